"""The fields that an entry of `inputs.bzl` may have. docs/inputs.md says what each means."""

import difflib
from collections.abc import Mapping

_FIELDS: dict[str, type] = {
    "batched": list,
    "bundles": dict,
    "closure": bool,
    "cmake_modules": list,
    "compared": list,
    "cut_from": str,
    "debian_patches": list,
    "debian_patches_left_out": dict,
    "development": bool,
    "folder": str,
    "glibc": str,
    "homepage": str,
    "installed": dict,
    "keep": list,
    "kind": str,
    "license": str,
    "omit": list,
    "packages": list,
    "patches": str,
    "platform": str,
    "prebuilt": bool,
    "purpose": str,
    "python": str,
    "registry": str,
    "remove": list,
    "root": str,
    "standalone": str,
    "submodule": str,
    "suite": str,
    "unpatchable": dict,
    "version_files": dict,
}

_KINDS = ("rules", "tool")


def check_fields(entry: Mapping[str, object]) -> None:
    for name, value in entry.items():
        if name not in _FIELDS:
            close = difflib.get_close_matches(name, _FIELDS, n=1)
            hint = f"did you mean {close[0]!r}" if close else "docs/inputs.md lists the fields"
            raise ValueError(f"there is no field {name!r} ({hint})")
        if not isinstance(value, _FIELDS[name]):
            raise ValueError(f"{name} must be a {_FIELDS[name].__name__}")
    if entry.get("kind", _KINDS[0]) not in _KINDS:
        raise ValueError(f"kind must be {' or '.join(_KINDS)}")
