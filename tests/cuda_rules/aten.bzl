"""The ATen files that are compared with plain nvcc: quick ones, so that the test stays cheap."""

load("//bazel/cuda:defs.bzl", "cuda_library")
load("//third_party/pytorch:cuda.bzl", "TORCH_CUDA_COPTS")
load("//third_party/pytorch:library.bzl", "CAPABILITY_DEFINES", "COPTS", "DEFINES")
load(":comparison.bzl", "compile_both_ways")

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

TWO_SOURCES = ["Repeat", "cub"]

ATEN_FLAGS = dict(
    copts = TORCH_CUDA_COPTS,
    host_copts = COPTS + ["-fvisibility=hidden"],
    local_defines = DEFINES + CAPABILITY_DEFINES + ["USE_CUDA"],
    deps = ["//third_party/fmt", "//third_party/pytorch:aten_kernel_headers"],
)

# buildifier: disable=unnamed-macro
def aten_objects():
    """Compiles each of the files both ways, and two and ten of them as a batch."""
    compile_both_ways(ATEN_SOURCES, **ATEN_FLAGS)
    for name, members in {"batch_of_ten": ATEN_SOURCES.keys(), "batch_of_two": TWO_SOURCES}.items():
        srcs = [ATEN_SOURCES[member] for member in members]
        cuda_library(name = name, srcs = srcs, batch_size = len(srcs), tags = ["manual"], **ATEN_FLAGS)
