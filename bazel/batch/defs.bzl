"""Compiles several C++ sources as one unit, so that their headers are parsed once."""

load("//bazel/batch:private/batched_library.bzl", _UneditedInfo = "UneditedInfo", _batched_library = "batched_library")
load("//bazel/batch:private/plan.bzl", _plan_batches = "plan_batches")

UneditedInfo = _UneditedInfo
batched_library = _batched_library
plan_batches = _plan_batches
