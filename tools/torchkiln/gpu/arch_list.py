"""A typed face for `archs.bzl`, the parser that Bazel's `--cuda_archs` uses too."""

from importlib import resources
from typing import Any

from torchkiln.errors import UserError

DEFAULT_CUDA = "12.6"


def _load_parser() -> dict[str, Any]:
    source = resources.files("torchkiln.gpu").joinpath("archs.bzl").read_text(encoding="utf-8")
    names: dict[str, Any] = {}
    exec(compile(source, "archs.bzl", "exec"), names)
    return names


_PARSER = _load_parser()

MAX_LENGTH: int = _PARSER["MAX_LENGTH"]
PTX_MODES: list[str] = _PARSER["PTX_MODES"]
TOOLKITS: dict[str, list[str]] = _PARSER["TOOLKITS"]


def resolve(text: str, ptx: str = "none", cuda: str = DEFAULT_CUDA) -> dict[str, Any]:
    """The parser's whole answer, as `resolve_archs` in `archs.bzl` describes it."""
    answer: dict[str, Any] = _PARSER["resolve_archs"](text, ptx, cuda)
    return answer


def arch_names(text: str, ptx: str = "none", cuda: str = DEFAULT_CUDA) -> list[str]:
    """What the list builds, as `torch.cuda.get_arch_list()` names it."""
    answer = resolve(text, ptx, cuda)
    if answer["error"]:
        raise UserError(answer["error"])
    return list(answer["names"])


def capabilities(text: str) -> list[int]:
    """The GPUs in a list, in order and without repeats: 86 for 8.6."""
    answer = _PARSER["resolve_gpus"](text)
    if answer["error"]:
        raise UserError(answer["error"])
    return [int(gpu) for gpu in answer["gpus"]]
