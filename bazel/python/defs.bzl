"""Python targets on the pinned interpreter."""

load("//bazel/python:private/pytest_test.bzl", _pytest_test = "pytest_test")
load("//bazel/python:private/wheel_library.bzl", _wheel_library = "wheel_library")

pytest_test = _pytest_test
wheel_library = _wheel_library
