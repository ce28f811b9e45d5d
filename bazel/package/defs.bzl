"""Lays sources, generated files and libraries out as one installed tree, and packs it."""

load("//bazel/package:private/archives.bzl", _VersionInfo = "VersionInfo", _wheel = "wheel", _zip_archive = "zip_archive")
load("//bazel/package:private/header_tree.bzl", _header_tree = "header_tree")
load("//bazel/package:private/image.bzl", _oci_image = "oci_image")
load("//bazel/package:private/linked_tree.bzl", _linked_tree = "linked_tree")
load("//bazel/package:private/pep440.bzl", _normal_version = "normal_version")
load("//bazel/package:private/tuning.bzl", _TUNING_ATTRS = "TUNING_ATTRS", _is_tuned = "is_tuned", _is_unoptimised = "is_unoptimised")

TUNING_ATTRS = _TUNING_ATTRS
VersionInfo = _VersionInfo
header_tree = _header_tree
is_tuned = _is_tuned
is_unoptimised = _is_unoptimised
linked_tree = _linked_tree
normal_version = _normal_version
oci_image = _oci_image
wheel = _wheel
zip_archive = _zip_archive
