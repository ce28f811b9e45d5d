"""Checks the values of our flags. Bazel does so too, but only once downloads are under way."""

import re
from collections.abc import Sequence

from torchkiln.bazel import variants
from torchkiln.bazel.starlark import Modules, own
from torchkiln.errors import UserError
from torchkiln.gpu.arch_list import PTX_MODES, resolve
from torchkiln.inputs.lockfile import MANIFEST
from torchkiln.launcher.command_line import setting
from torchkiln.launcher.machine import is_native
from torchkiln.launcher.variables import policy_name


def axes(rules: Modules) -> dict[str, list[str]]:
    """The values of a matrix's flags, the default first. Any release's workspace has them."""
    toolkits = (re.fullmatch(r"cuda_(\d+)_(\d+)", name) for name in rules.value(MANIFEST, "INPUTS"))
    return {
        "manylinux": list(rules.value(variants.FILE, "MANYLINUX")),
        "python": list(rules.value(variants.FILE, "PYTHON")),
        "cuda_version": [".".join(match.groups()) for match in toolkits if match],
    }


def platform(flags: Sequence[str]) -> str | None:
    """The row of the table that is built for. Only Bazel knows a workspace's own platform."""
    label = setting(flags, "platforms") or f"//bazel/settings:{variants.BUILDER}"
    cpu = label.partition("//bazel/settings:")[2]
    return cpu if cpu in variants.PLATFORMS else None


def check_choices(flags: Sequence[str], choices: dict[str, list[str]]) -> None:
    for name, known in choices.items():
        given = setting(flags, name)
        if (
            given is not None
            and (policy_name(given) if name == "manylinux" else given) not in known
        ):
            raise UserError(f"--{name}: {given!r} is not offered. Choose from {', '.join(known)}.")


def check(flags: Sequence[str]) -> None:
    """Against this release's rules."""
    check_choices(flags, axes(own()) | {"cuda_ptx": PTX_MODES})
    for name in ("blas", "cpu_capabilities", "manylinux"):
        if (cpu := platform(flags)) and (given := setting(flags, name)) is not None:
            value = policy_name(given) if name == "manylinux" else given
            if error := own().value(variants.FILE, "not_offered")(name, value, cpu):
                raise UserError(error)
    archs = setting(flags, "cuda_archs")
    toolkit = setting(flags, "cuda_version") or variants.DEFAULT_CUDA
    if (
        archs is not None
        and not is_native(archs)
        and (error := resolve(archs, cuda=toolkit)["error"])
    ):
        raise UserError(f"--cuda_archs: {error}")
    if version := setting(flags, "build_version"):
        _, error = own().value("bazel/package/private/pep440.bzl", "normal_version")(version)
        if error:
            raise UserError(error)
