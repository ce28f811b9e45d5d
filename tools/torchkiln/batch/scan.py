"""Runs ctags over a source tree and writes its `clashes.bzl`."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from torchkiln import starlark_data
from torchkiln.batch.clashes import CTAGS_OPTIONS, find_clashes, parse_tags
from torchkiln.errors import UserError

_SUFFIXES = {".c", ".cc", ".cpp"}


def write_clashes(root: Path, folders: Sequence[str], ctags: Path) -> None:
    sources = sorted(
        str(path.relative_to(root))
        for folder in folders
        for path in (root / folder).rglob("*")
        if path.suffix in _SUFFIXES and not path.stem.endswith(("_test", "_unittest"))
    )
    result = subprocess.run(
        [ctags, *CTAGS_OPTIONS, "-L-"],
        input="\n".join(sources),
        cwd=root,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode:
        raise UserError(f"ctags failed in {root}: {result.stderr.strip()}")
    clashes = find_clashes(parse_tags(result.stdout.splitlines()))
    (root / "clashes.bzl").write_text(
        '"""For each source file, the names that it and another file both define."""\n\n'
        f"CLASHES = {starlark_data.render(clashes)}\n",
        encoding="utf-8",
    )
