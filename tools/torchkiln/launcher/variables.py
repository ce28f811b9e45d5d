"""Turns the variables that recipes for PyTorch set into flags. A flag beats a variable."""

import re
import shlex
from collections.abc import Iterator, Mapping

from torchkiln.bazel.variants import BLAS, BUILDER
from torchkiln.errors import UserError, notice
from torchkiln.launcher.command_line import CommandLine, setting, switch

CUDA_OFF = "--@torchkiln//bazel/cuda:cuda=false"

# For each variable: its flag, and that flag's default.
_SWITCHES = {
    "USE_CUSPARSELT": ("cusparselt", True),
    "USE_DISTRIBUTED": ("distributed", True),
    "USE_FLASH_ATTENTION": ("cuda_attention", True),
    "USE_KINETO": ("kineto", True),
    "USE_MAGMA": ("magma", False),
    "USE_MEM_EFF_ATTENTION": ("cuda_attention", True),
    "USE_MKLDNN": ("onednn", True),
    "USE_MPI": ("mpi", False),
    "USE_PYTORCH_QNNPACK": ("qnnpack", True),
    "USE_XNNPACK": ("xnnpack", True),
    "_GLIBCXX_USE_CXX11_ABI": ("cxx11_abi", True),
}
_SETTINGS = {
    "BLAS": "blas",
    "MANYLINUX_VERSION": "manylinux",
    "PYTORCH_BUILD_VERSION": "build_version",
    "TORCH_CUDA_ARCH_LIST": "cuda_archs",
    "TORCH_NVCC_FLAGS": "cuda_copt",
    "USE_CUSTOM_DEBINFO": "debug_sources",
}
_COMPILER_FLAGS = {
    "CPPFLAGS": "copt",
    "CFLAGS": "conlyopt",
    "CXXFLAGS": "cxxopt",
    "LDFLAGS": "linkopt",
}

NAMES = [
    *_SWITCHES,
    *_SETTINGS,
    *_COMPILER_FLAGS,
    "DEBUG",
    "MAX_JOBS",
    "PYTORCH_BUILD_NUMBER",
    "REL_WITH_DEB_INFO",
    "USE_CUDA",
    "USE_NATIVE_ARCH",
]

Variables = Mapping[str, str]
_Wish = tuple[str, list[str]]
"""A variable, and the flags that it adds."""


def that_are_set(environment: Variables) -> dict[str, str]:
    """A blank variable counts as unset."""
    return {name: value.strip() for name, value in environment.items() if value.strip()}


def without_them(environment: Variables) -> dict[str, str]:
    """For a later step, once they have become flags."""
    return {name: value for name, value in environment.items() if name not in NAMES}


def is_on(name: str, value: str) -> bool:
    if value.upper() not in ("1", "ON", "TRUE", "Y", "YES", "0", "OFF", "FALSE", "N", "NO"):
        raise UserError(f"{name} is {value!r}. Set it to 1 or 0, or unset it.")
    return value.upper() in ("1", "ON", "TRUE", "Y", "YES")


def policy_name(typed: str) -> str:
    """As in a wheel's tag or an image's name: manylinux_2_28, 2.28, manylinux2014_x86_64."""
    bare = re.sub(rf"^(manylinux)?_?|_{BUILDER}$", "", typed.strip().lower()).replace(".", "_")
    return "2014" if bare == "2_17" else bare


def _number(name: str, value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", value):
        raise UserError(f"{name} is {value!r}. Set it to a whole number, or unset it.")
    return int(value)


def _value(name: str, variables: Variables) -> str:
    """A variable's value as its flag takes it."""
    value = variables[name]
    if name == "BLAS" and value.lower() not in BLAS:
        raise UserError(f"BLAS is {value!r}. Set it to {' or '.join(BLAS)}, or unset it.")
    if name == "PYTORCH_BUILD_VERSION":
        number = _number("PYTORCH_BUILD_NUMBER", variables.get("PYTORCH_BUILD_NUMBER", "1"))
        return f"{value}.post{number}" if number > 1 else value  # As upstream does.
    readings = {
        "BLAS": value.lower(),
        "MANYLINUX_VERSION": policy_name(value),
        "USE_CUSTOM_DEBINFO": value.replace(";", ","),
    }
    return readings.get(name, value)


def _unless_given(name: str, flags: list[str], wanted: object, given: object) -> Iterator[_Wish]:
    if given is None:
        yield name, flags
    elif given != wanted:
        notice(f"{name} asks for {shlex.join(flags)}, and a flag overrides it")


def _lacking(name: str, flag: str) -> UserError:
    return UserError(f"{name} asks for --{flag}, which these rules do not have. Unset it.")


def _switches(line: CommandLine, variables: Variables) -> Iterator[_Wish]:
    asked: dict[str, tuple[str, bool]] = {}
    for name in sorted(_SWITCHES.keys() & variables.keys()):
        (flag, default), on = _SWITCHES[name], is_on(name, variables[name])
        first, first_on = asked.setdefault(flag, (name, on))
        if on != first_on:
            raise UserError(f"{first} and {name} both set --{flag}. Give them one value.")
        if flag not in line.aliases and on != default:
            raise _lacking(name, flag)
        if flag in line.aliases and first == name:
            flags = [f"--{flag}={str(on).lower()}"]
            yield from _unless_given(name, flags, on, switch(line.flags, flag))
    if "USE_CUDA" in variables:
        on = is_on("USE_CUDA", variables["USE_CUDA"])
        flags = ["--config=cuda" if on else CUDA_OFF]
        yield from _unless_given("USE_CUDA", flags, on, switch(line.flags, "cuda"))
    if is_on("USE_NATIVE_ARCH", variables.get("USE_NATIVE_ARCH", "0")):
        given = switch(line.flags, "native")
        yield from _unless_given("USE_NATIVE_ARCH", ["--config=native"], True, given)


def _settings(line: CommandLine, variables: Variables) -> Iterator[_Wish]:
    if "PYTORCH_BUILD_VERSION" not in variables and (
        _number("PYTORCH_BUILD_NUMBER", variables.get("PYTORCH_BUILD_NUMBER", "1")) > 1
    ):
        raise UserError("PYTORCH_BUILD_NUMBER needs PYTORCH_BUILD_VERSION. Set both, or neither.")
    wanted = {
        name: (flag, _value(name, variables))
        for name, flag in _SETTINGS.items()
        if name in variables
    }
    if is_on("REL_WITH_DEB_INFO", variables.get("REL_WITH_DEB_INFO", "0")):
        wanted["REL_WITH_DEB_INFO"] = ("debug_sources", "**")
    for name, (flag, value) in wanted.items():
        if flag not in line.aliases:
            raise _lacking(name, flag)
        adds_up = flag in ("cuda_copt", "debug_sources")
        given = None if adds_up else setting(line.flags, flag)
        yield from _unless_given(name, [f"--{flag}={value}"], value, given)


def _compiler_flags(name: str, variables: Variables) -> list[str]:
    try:
        words = shlex.split(variables[name])
    except ValueError as error:
        raise UserError(f"{name} cannot be read ({error}). Mend its quotes, or unset it.") from None
    for word in words:
        if "/" in word and not re.match(r"-D|-f\w+-prefix-map=", word):
            raise UserError(
                f"{name} has {word}, and the build reads no file of this machine. Take that out, "
                f"or unset {name}. For an installed library, use --prefix."
            )
    # To upstream, CFLAGS is for C++ too unless CXXFLAGS is set.
    flag = "copt" if name == "CFLAGS" and "CXXFLAGS" not in variables else _COMPILER_FLAGS[name]
    return [f"--{flag}={word}" for word in words]


def _whole_build(line: CommandLine, variables: Variables) -> Iterator[_Wish]:
    """Those whose flags reach every target of the workspace."""
    if is_on("DEBUG", variables.get("DEBUG", "0")):
        given = setting(line.typed, "compilation_mode")
        yield from _unless_given("DEBUG", ["--compilation_mode=dbg"], "dbg", given)
    if "MAX_JOBS" in variables:
        jobs = str(max(1, _number("MAX_JOBS", variables["MAX_JOBS"])))
        yield from _unless_given("MAX_JOBS", [f"--jobs={jobs}"], jobs, setting(line.flags, "jobs"))
    for name in filter(variables.__contains__, _COMPILER_FLAGS):
        yield name, _compiler_flags(name, variables)


def variable_flags(line: CommandLine, environment: Variables) -> list[str]:
    """The flags that the variables add to `line`. Each is announced."""
    variables = that_are_set(environment)
    wishes = [*_switches(line, variables), *_settings(line, variables)]
    wishes += [] if line.is_guest else _whole_build(line, variables)
    for name, flags in wishes:
        shown = (
            f"{flag}={shlex.quote(value)}" for flag, _, value in (f.partition("=") for f in flags)
        )
        notice(f"using {' '.join(shown)}, from {name}")
    return [flag for _, flags in wishes for flag in flags]
