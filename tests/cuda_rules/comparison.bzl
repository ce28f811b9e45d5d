"""Compiles sources both ways, and tests that the results agree."""

load("//bazel/cuda:defs.bzl", "cuda_library")
load("//bazel/python:defs.bzl", "pytest_test")
load(":plain_nvcc.bzl", "plain_nvcc")

_CUOBJDUMP = "//third_party/cuda:cuobjdump"

# buildifier: disable=unnamed-macro
def compile_both_ways(srcs, **kwargs):
    """Declares `NAME_split` and `NAME_plain` for each source.

    Args:
      srcs: the label of each source, by NAME.
      **kwargs: `copts`, `deps`, `host_copts` and `local_defines`.
    """
    for name, src in srcs.items():
        cuda_library(name = name + "_split", srcs = [src], tags = ["manual"], **kwargs)
        plain_nvcc(name = name + "_plain", src = src, tags = ["manual"], **kwargs)

def batch_test(name, batch, compared, **kwargs):
    """Tests that a batch has the machine code of its files.

    Args:
      name: the test.
      batch: a `cuda_library` of one batch.
      compared: the names of its files, from `compile_both_ways`.
      **kwargs: as for any test.
    """
    apart = [":%s_split" % source for source in compared]
    pytest_test(
        name = name,
        size = "small",
        srcs = ["test_batches.py"],
        data = apart + [batch, _CUOBJDUMP],
        env = {
            "APART": " ".join(["$(rootpath %s)" % target for target in apart]),
            "BATCH": "$(rootpath %s)" % batch,
            "CUOBJDUMP": "$(rootpath %s)" % _CUOBJDUMP,
        },
        deps = [":gpu_objects"],
        **kwargs
    )

def plain_nvcc_test(name, compared, **kwargs):
    """Tests that `cuda_library` gives the machine code and kernel names of one nvcc call.

    Args:
      name: the test.
      compared: names from `compile_both_ways`.
      **kwargs: as for any test.
    """
    objects = [":%s_%s" % (source, way) for source in compared for way in ["split", "plain"]]
    pytest_test(
        name = name,
        size = "small",
        srcs = ["test_plain_nvcc.py"],
        data = objects + [_CUOBJDUMP, "//bazel/cuda:archs"],
        env = {
            "CUOBJDUMP": "$(rootpath %s)" % _CUOBJDUMP,
            "OBJECTS": " ".join(["$(rootpath %s)" % target for target in objects]),
        },
        deps = [":gpu_objects"],
        **kwargs
    )
