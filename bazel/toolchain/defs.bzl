"""A C and C++ toolchain whose every file is a declared input."""

load("//bazel/toolchain:private/configured_cc.bzl", _configured_cc = "configured_cc")
load("//bazel/toolchain:private/gcc_toolchain.bzl", _gcc_toolchain = "gcc_toolchain")

configured_cc = _configured_cc
gcc_toolchain = _gcc_toolchain
