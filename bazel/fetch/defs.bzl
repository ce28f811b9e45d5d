"""Repositories made from pinned files."""

load("//bazel/fetch:private/pinned_repository.bzl", _pinned_repository = "pinned_repository")

pinned_repository = _pinned_repository
