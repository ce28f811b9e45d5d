"""Finds the list to build with, so that every GPU gets machine code."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from torchkiln.gpu.arch_list import DEFAULT_CUDA, TOOLKITS, resolve
from torchkiln.gpu.code import Arch


class Advice(NamedTuple):
    cuda_archs: str
    cuda_version: str


def _toolkits_by_preference() -> list[str]:
    """The default, then newer ones, then older ones; the nearest first."""
    versions = list(TOOLKITS)
    default = versions.index(DEFAULT_CUDA)
    return versions[default:] + versions[:default][::-1]


def advise(present: Iterable[Arch], gpus: Sequence[int]) -> Advice | None:
    """The GPUs added to what the file has, or the GPUs alone if no toolkit builds all of that."""
    wanted = [Arch(gpu) for gpu in gpus]
    # Suffixed code is mostly a few files' addition, which the plain list brings back.
    kept = [Arch(arch.number, arch.ptx) for arch in present]
    for archs in (kept + wanted, wanted):
        for cuda in _toolkits_by_preference():
            answer = resolve(" ".join(arch.name for arch in archs), cuda=cuda)
            if not answer["error"]:
                return Advice(answer["torch_cuda_arch_list"], cuda)
    return None
