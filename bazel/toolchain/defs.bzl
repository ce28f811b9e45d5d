"""A C and C++ toolchain whose every file is a declared input."""

load("//bazel/toolchain:private/gcc_toolchain.bzl", _gcc_toolchain = "gcc_toolchain")

gcc_toolchain = _gcc_toolchain
