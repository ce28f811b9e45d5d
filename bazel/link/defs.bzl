"""Shared libraries that sit side by side in a package."""

load("//bazel/link:private/shared_library.bzl", _shared_library = "shared_library")

shared_library = _shared_library
