"""Python targets on the pinned interpreter."""

load("//bazel/python:private/extension.bzl", _EXTENSION_SUFFIX = "EXTENSION_SUFFIX")
load("//bazel/python:private/pytest_test.bzl", _pytest_test = "pytest_test")
load("//bazel/python:private/wheel_library.bzl", _wheel_library = "wheel_library")

EXTENSION_SUFFIX = _EXTENSION_SUFFIX
pytest_test = _pytest_test
wheel_library = _wheel_library
