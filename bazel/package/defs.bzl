"""Lays sources, generated files and libraries out as one installed tree, and packs it."""

load("//bazel/package:private/archives.bzl", _wheel = "wheel", _zip_archive = "zip_archive")
load("//bazel/package:private/header_tree.bzl", _header_tree = "header_tree")
load("//bazel/package:private/image.bzl", _oci_image = "oci_image")
load("//bazel/package:private/linked_tree.bzl", _linked_tree = "linked_tree")

header_tree = _header_tree
linked_tree = _linked_tree
oci_image = _oci_image
wheel = _wheel
zip_archive = _zip_archive
