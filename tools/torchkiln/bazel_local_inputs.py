"""`--source`, `--prefix` and `--patches`: flags that choose what a repository holds.

Bazel's build settings are read after repositories are fetched, so these become `--repo_env`.
"""

import difflib
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from torchkiln.errors import UserError

_FLAGS = ("--patches", "--prefix", "--source")
_DEFAULT_INPUT = "pytorch"


def _repo_env(flag: str, value: str, names: Collection[str] | None) -> str:
    named = re.fullmatch(r"\s*([\w-]+)\s*=(.*)", value, re.DOTALL)
    name, folder = (named[1].lower(), named[2]) if named else (_DEFAULT_INPUT, value)
    if not folder.strip() or (flag == "--prefix" and not named):
        raise UserError(f"{flag} takes an input and a folder, as in {flag}=nccl=/opt/nccl.")
    if names is not None and name not in names:
        close = difflib.get_close_matches(name, names, n=1)
        hint = f"Did you mean {close[0]}?" if close else "See third_party/inputs.bzl."
        raise UserError(f"{flag}: there is no input called {name!r}. {hint}")
    path = Path(folder.strip()).expanduser().absolute()
    if not path.is_dir():
        raise UserError(f"{flag}: {path} is not a folder.")
    return f"--repo_env=TORCHKILN_{flag[2:].upper()}_{name.upper()}={path}"


def translate(words: Sequence[str], names: Collection[str] | None = None) -> Iterator[str]:
    """`words` with each of the three flags spelled for Bazel. `names` are the known inputs."""
    remaining = iter(words)
    for word in remaining:
        flag, equals, value = word.partition("=")
        if word == "--":
            yield from (word, *remaining)
        elif flag in _FLAGS:
            yield _repo_env(flag, value if equals else next(remaining, ""), names)
        else:
            yield word
