"""The rules for other workspaces. docs/bazel.md describes them."""

load("//bazel/cuda:defs.bzl", _cuda_library = "cuda_library")
load("//third_party/pytorch:extension.bzl", _torch_extension = "torch_extension")

cuda_library = _cuda_library
torch_extension = _torch_extension
