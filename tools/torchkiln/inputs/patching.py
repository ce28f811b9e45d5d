"""Applies patches with the pinned GNU patch."""

import codecs
import subprocess
from collections.abc import Iterable
from pathlib import Path

from torchkiln.errors import UserError
from torchkiln.inputs.transport import last_lines

MAX_PATCH_BYTES = 64 << 20

_SUFFIXES = {".diff", ".patch"}
_OPTIONS = ["--strip=1", "--forward", "--batch", "--no-backup-if-mismatch", "--reject-file=-"]


def patches_in(folder: Path) -> list[Path]:
    """A user's patches: in the order of the folder's `series` file, or else of their names."""
    if not folder.is_dir():
        raise UserError(f"--patches: {folder} is not a folder. Give the folder of the patches.")
    series = folder / "series"
    if series.is_file():
        lines = series.read_text(encoding="utf-8-sig", errors="replace").splitlines()
        found = [folder / words[0] for line in lines if (words := line.partition("#")[0].split())]
        if missing := [path for path in found if not path.is_file()]:
            raise UserError(f"--patches: {series} lists {missing[0].name}, which is not there.")
        return found
    found = sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")
    )
    if not found:
        raise UserError(f"--patches: {folder} has no file that ends in .patch or .diff.")
    return found


def _text(patch: Path) -> bytes:
    """The patch as an editor or a Windows shell may have saved it, made plain."""
    if patch.stat().st_size > MAX_PATCH_BYTES:
        raise UserError(f"{patch} is larger than the limit of {MAX_PATCH_BYTES >> 20} MiB.")
    data = patch.read_bytes()
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", errors="replace").encode()
    # GNU patch itself takes off the carriage returns of a patch that has them throughout.
    newline = b"\r\n" if b"\r\n" in data else b"\n"
    return data.removeprefix(codecs.BOM_UTF8).removesuffix(newline) + newline


def apply(program: Path, patches: Iterable[Path], tree: Path, advice: str) -> None:
    """Applies `patches` at the top of `tree`. `advice` ends the error for one that does not."""
    for patch in patches:
        result = subprocess.run(
            [program, *_OPTIONS],
            input=_text(patch),
            cwd=tree,
            env={"LC_ALL": "C"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        if result.returncode:
            said = last_lines(result.stdout.decode(errors="replace")).rstrip(".")
            raise UserError(f"{patch} does not apply: {said}. {advice}")
