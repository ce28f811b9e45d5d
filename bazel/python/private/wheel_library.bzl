"""The library of a repository that holds unpacked wheels."""

load("@rules_python//python:defs.bzl", "py_library")

def wheel_library(name, **kwargs):
    """A `py_library` of every file in the calling repository.

    Args:
      name: the library.
      **kwargs: as for `py_library`.
    """
    py_library(
        name = name,
        data = native.glob(["**"], exclude = ["**/__pycache__/**", "*.bazel"]),
        imports = ["."],
        visibility = ["//visibility:public"],
        **kwargs
    )
