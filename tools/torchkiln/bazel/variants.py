"""A typed face for this release's tables of variants."""

from collections.abc import Mapping
from typing import Any

from torchkiln.bazel.starlark import own

FILE = "bazel/settings/variants.bzl"

BLAS: list[str] = own().value(FILE, "offered")("blas")
BUILDER: str = own().value(FILE, "BUILDER")
BUILDER_ONLY: dict[str, str] = own().value(FILE, "BUILDER_ONLY")
PLATFORMS: dict[str, dict[str, Any]] = own().value(FILE, "PLATFORMS")
PLATFORM = PLATFORMS[BUILDER]
DEFAULT_CUDA: str = own().value(FILE, "DEFAULT_CUDA")
DEFAULT_PYTHON: str = own().value(FILE, "DEFAULT_PYTHON")


def cuda_fits(entries: Mapping[str, Any], version: str, glibc: str) -> bool:
    """Whether a toolkit's libraries, as a manifest's `entries` have them, run on this glibc."""
    names = [name for name in own().value(FILE, "cuda_inputs")(version) if name in entries]
    return not own().value(FILE, "too_new")(entries, names, glibc)
