"""Refuses the flags that Bazel would accept and that would change nothing."""

import re
from collections.abc import Iterator, Mapping, Sequence

from torchkiln.bazel.variants import BLAS, BUILDER, BUILDER_ONLY, PLATFORM
from torchkiln.errors import UserError, notice
from torchkiln.launcher import fixed_variables, variables
from torchkiln.launcher.bazelrc import values
from torchkiln.launcher.command_line import CommandLine, setting, switch
from torchkiln.launcher.values import platform

_PINNED_COMPILER = "The compiler is pinned, and takes flags from --copt."
_FOREIGN_FLAGS = {
    "compiler": _PINNED_COMPILER,
    "cpu": "Use --config=aarch64, or to tune for one CPU, --copt=-march=NAME.",
    "crosstool_top": _PINNED_COMPILER,
    "host_cpu": "The pinned tools run on this machine's.",
    "python_path": "Choose the Python with --python.",
    "python_top": "Choose the Python with --python.",
}

_CUDA_FLAGS = (
    "cuda_archs",
    "cuda_attention",
    "cuda_copt",
    "cuda_extra_archs",
    "cuda_ptx",
    "cuda_version",
)

# For each optional input: the switch that it needs, and that switch's default.
_OPTIONAL = {
    "cudnn": ("cuda", False),
    "cudnn_frontend": ("cuda", False),
    "cusparselt": ("cuda", False),
    "cutlass": ("cuda", False),
    "gloo": ("distributed", True),
    "ideep": ("onednn", True),
    "magma": ("magma", False),
    "mpi": ("mpi", False),
    "nccl": ("cuda", False),
    "onednn": ("onednn", True),
    "tensorpipe": ("distributed", True),
    "xnnpack": ("xnnpack", True),
}

_SHIPPED = r"(\w+_)?wheel|libtorch_archive|builder_image"
_PRODUCTS = rf"{_SHIPPED}|libtorch|package|python|sbom|torch(audio|vision)?"


def _names(line: CommandLine, products: str) -> bool:
    """Whether one of the targets is such a product of ours."""
    repository = r"@+torchkiln[~+]?" if line.is_guest else r"(@+(torchkiln)?)?"
    pattern = rf"{repository}(//)?(third_party/(pytorch|torch\w+))?:?({products})"
    return any(re.fullmatch(pattern, target) for target in line.targets)


def _check_foreign_flags(flags: Sequence[str]) -> None:
    for name, fix in _FOREIGN_FLAGS.items():
        if (value := setting(flags, name)) not in (None, PLATFORM["bazel_cpu"]):
            raise UserError(
                f"--{name}={value} would change nothing that is built. Leave it out. {fix}"
            )
    for flag in ("--action_env", "--define", "--repo_env"):
        for name in (value.partition("=")[0] for value in values(flags, [flag])):
            if name in (*variables.NAMES, *fixed_variables.NAMES):
                raise UserError(
                    f"{flag}={name} reaches no part of the build. "
                    f"Set {name} in the environment, where the launcher reads it."
                )
    for flag in ("--cuda_copt", "--per_file_copt"):
        if any(re.search(r"-m(arch=|avx|fma)", each) for each in values(flags, [flag])):
            raise UserError(
                f"{flag} would tune some files for one CPU, and the wheel's tag could not say so. "
                "Use --copt."
            )


def check_cross_build(line: CommandLine) -> None:
    """Bazel refuses these too, but only after their downloads."""
    cpu = platform(line.flags)
    if cpu not in (None, BUILDER):
        for flag, message in BUILDER_ONLY.items():
            if switch(line.flags, flag):
                raise UserError(message.format(cpu=cpu))


def _replaced_inputs(flags: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each input that the flags replace or patch, after the flag that does."""
    for value in values(flags, ["--repo_env"]):
        if found := re.match(r"TORCHKILN_(PATCHES|PREFIX|SOURCE)_(\w+)=.", value):
            yield f"--{found[1].lower()}={found[2].lower()}", found[2].lower()


def _needed_flag(line: CommandLine, name: str) -> str | None:
    """What must be added for PyTorch to use that input."""
    if name in BLAS:
        return None if (setting(line.flags, "blas") or BLAS[0]) == name else f"--blas={name}"
    flag, default = _OPTIONAL.get(name, ("", True))
    if flag == "cuda":  # `USE_CUDA=0` and the CPU wheels of a matrix have said what they want.
        return (
            "--config=cuda"
            if switch(line.flags, flag) is None and _names(line, _PRODUCTS)
            else None
        )
    return None if line.is_on(flag, default) else f"--{flag}=true"


def _unused(line: CommandLine, flags: Sequence[str]) -> dict[str, str]:
    """For each of `flags` that PyTorch would be built without, what is missing."""
    unused = {
        flag: needed
        for flag, name in _replaced_inputs(flags)
        if (needed := _needed_flag(line, name))
        and not any(name in target for target in line.targets)
    }
    if switch(line.flags, "cuda") is None and _names(line, _PRODUCTS):
        given = [name for name in _CUDA_FLAGS if setting(flags, name) is not None]
        given += [name for name in ("cusparselt", "magma") if switch(flags, name)]
        unused |= {f"--{name}": "--config=cuda" for name in given}
    return unused


def _name_hidden_variant(flags: Sequence[str]) -> None:
    version = setting(flags, "build_version")
    mode = setting(flags, "compilation_mode")
    if version and mode in ("dbg", "fastbuild") and not re.search("debug|lean", version):
        notice(f"this build is not optimised, and its given version, {version}, does not say so")


def check(typed: CommandLine, line: CommandLine, environment: Mapping[str, str]) -> None:
    """`line` is `typed` with the flags that the variables add."""
    fixed_variables.check(line, environment)
    if not line.is_guest:
        _check_foreign_flags(line.flags)
        _name_hidden_variant(line.flags)
    if not line.builds:
        return
    if _names(line, _PRODUCTS):
        check_cross_build(line)
    # A bazelrc holds defaults for many builds, and a container sets TORCH_CUDA_ARCH_LIST for all.
    meant = line.typed if _names(line, _SHIPPED) else typed.typed
    for flag, needed in _unused(line, meant).items():
        way_out = "set USE_CUDA=0 to build for the CPU" if "cuda" in needed else "leave it out"
        raise UserError(
            f"{flag} does nothing for PyTorch without {needed}. Add that, or {way_out}."
        )
    for flag, needed in _unused(line, line.flags).items():
        notice(f"{flag} does nothing for PyTorch without {needed}")
