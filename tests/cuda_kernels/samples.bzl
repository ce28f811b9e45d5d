"""Compiles single files with the flags of PyTorch's kernels."""

load("//bazel/cuda:defs.bzl", "cuda_library")
load("//bazel/python:defs.bzl", "pytest_test")
load("//tests/cuda_rules:aten.bzl", "ATEN_FLAGS")
load("//tests/cuda_rules:plain_nvcc.bzl", "plain_nvcc")
load("//third_party/pytorch:release.bzl", "RELEASE")
load("//third_party/pytorch:shared_ptx.bzl", "same_ptx")

_FOLDER = "aten/src/ATen/native/transformers/cuda/"
_UPSTREAM = Label("@torchkiln_pytorch_as_shipped//:files")
_CUOBJDUMP = "//third_party/cuda:cuobjdump"

def _flags(copts = [], deps = []):
    return ATEN_FLAGS | dict(copts = ATEN_FLAGS["copts"] + copts, deps = ATEN_FLAGS["deps"] + deps)

def kernel_sample(name, copts = [], deps = [], **kwargs):
    """A `cuda_library` with the flags of PyTorch's kernels.

    Args:
      name: the library.
      copts: more than their flags.
      deps: more than ATen's headers.
      **kwargs: as for `cuda_library`.
    """
    cuda_library(name = name, tags = ["manual"], **(_flags(copts, deps) | kwargs))

def upstream_sample(name, src, copts = [], deps = []):
    """The object of one nvcc call with those flags, and with attention's headers as upstream has them."""
    first = ["-I%s/aten/src" % _UPSTREAM.workspace_root]
    plain_nvcc(name = name, src = src, tags = ["manual"], **_flags(first + copts, [Label(":upstream_headers")] + deps))

def beside_upstream(name, kernels, **kwargs):
    """Tests attention's kernels against one nvcc call on upstream's source, without our patches.

    Args:
      name: the test. `NAME_ours` is our side alone.
      kernels: generated sources, from the folder of attention.
      **kwargs: as for any test.
    """
    objects = []
    for path in kernels:
        stem = path.rpartition("/")[2].removesuffix(".cu")
        is_split = _FOLDER + path in RELEASE.attention.flash_split
        ways = {"_ours": same_ptx("efficient" if _FOLDER + path in RELEASE.attention.efficient else "flash")}
        if not is_split:
            ways["_unshared"] = {}  # As with a user's patches: each architecture keeps only its own tile sizes.
        for way, alike in ways.items():
            kernel_sample(
                name = stem + way,
                srcs = ["@torchkiln_pytorch//:" + _FOLDER + path],
                memory_mb = 5500,
                own_arch_define = "" if is_split else RELEASE.attention.own_arch_define,
                same_ptx = alike,
                deps = ["//third_party/cutlass"],
            )
            objects += [stem + way, stem + "_upstream"]
        upstream_sample(name = stem + "_upstream", src = _UPSTREAM.same_package_label(_FOLDER + path), deps = ["//third_party/cutlass"])
    native.filegroup(name = name + "_ours", srcs = [target for target in objects if target.endswith("_ours")], tags = ["manual"])
    pytest_test(
        name = name,
        size = "small",
        srcs = ["test_pruned.py"],
        data = depset(objects).to_list() + [_CUOBJDUMP],
        env = {
            "CUOBJDUMP": "$(rootpath %s)" % _CUOBJDUMP,
            "OBJECTS": " ".join(["$(rootpath %s)" % target for target in objects]),
        },
        deps = ["//tests/cuda_rules:gpu_objects"],
        **kwargs
    )
