"""Repositories made from pinned files."""

load("//bazel/fetch:private/pinned_repository.bzl", _pinned_repository = "pinned_repository")
load(":private/edited_files.bzl", _edited_files = "edited_files")
load(":private/file_list.bzl", _file_list = "file_list")

edited_files = _edited_files
file_list = _file_list
pinned_repository = _pinned_repository
