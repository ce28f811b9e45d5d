"""Shared libraries and programs that sit side by side in a package."""

load("//bazel/link:private/link.bzl", _packaged_program = "packaged_program", _shared_library = "shared_library")

packaged_program = _packaged_program
shared_library = _shared_library
