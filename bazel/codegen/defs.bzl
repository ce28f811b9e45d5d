"""Generated files, as actions."""

load("//bazel/codegen:private/codegen.bzl", _codegen = "codegen")
load("//bazel/codegen:private/configure_file.bzl", _configure_file = "configure_file")

codegen = _codegen
configure_file = _configure_file
