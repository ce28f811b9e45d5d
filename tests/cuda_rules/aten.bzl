"""The ATen files that are compared with plain nvcc: quick ones, so that the test stays cheap."""

ATEN_SOURCES = {
    path.rpartition("/")[2].removesuffix(".cu"): "@torchkiln_pytorch//:aten/src/ATen/" + path
    for path in [
        "cuda/Sleep.cu",
        "cuda/cub.cu",  # CUB's scans.
        "native/cuda/ActivationHardsigmoidKernel.cu",
        "native/cuda/Bucketization.cu",
        "native/cuda/FillKernel.cu",
        "native/cuda/LegacyThrustHelpers.cu",  # Thrust's sorts and scans.
        "native/cuda/RangeFactories.cu",
        "native/cuda/Repeat.cu",
        "native/cuda/Col2Im.cu",
        "native/quantized/cuda/IntReprQuant.cu",
    ]
}
