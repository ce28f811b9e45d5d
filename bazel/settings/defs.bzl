"""Declares build settings, selects by them, and refuses combinations of them."""

load(":private/flags.bzl", _refusal = "refusal", _switch = "switch")
load(":private/platforms.bzl", _constraints = "constraints")
load(
    ":private/selects.bzl",
    _by_manylinux = "by_manylinux",
    _by_platform = "by_platform",
    _by_python = "by_python",
    _by_python_flag = "by_python_flag",
    _by_variant = "by_variant",
    _for_default_python = "for_default_python",
    _per_platform = "per_platform",
)

by_manylinux = _by_manylinux
by_platform = _by_platform
by_python = _by_python
by_python_flag = _by_python_flag
by_variant = _by_variant
constraints = _constraints
for_default_python = _for_default_python
per_platform = _per_platform
refusal = _refusal
switch = _switch
