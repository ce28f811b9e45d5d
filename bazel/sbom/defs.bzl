"""A bill of materials from the build graph."""

load(":private/sbom.bzl", _sbom = "sbom")

sbom = _sbom
