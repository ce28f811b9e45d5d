"""A zip file whose bytes depend on nothing but its members' names and contents."""

import base64
import hashlib
import io
import os
import stat
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

Content = Path | bytes

_FIRST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX = 3
_BLOCK_BYTES = 1 << 20


def is_elf(content: Content) -> bool:
    if isinstance(content, bytes):
        return False
    with content.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def read_listing(listing: Path) -> dict[str, Path]:
    """Pairs of lines: a member's name, and its file. A folder stands for all that is under it."""
    lines = listing.read_text(encoding="utf-8").splitlines()
    members = {}
    for name, path in zip(lines[::2], map(Path, lines[1::2]), strict=True):
        if not path.is_dir():
            members[name] = path
        for folder, _, files in os.walk(path):
            for file in (Path(folder, file) for file in files):
                members[f"{name}/{file.relative_to(path)}"] = file
    return members


def add(archive: zipfile.ZipFile, name: str, content: Content) -> tuple[str, int]:
    """Adds a member. Returns its hash, as a wheel's RECORD spells it, and its size."""
    info = zipfile.ZipInfo(name, _FIRST_ZIP_DATE)
    info.create_system = _UNIX
    info.compress_type = zipfile.ZIP_DEFLATED
    info.external_attr = (stat.S_IFREG | (0o755 if is_elf(content) else 0o644)) << 16
    info.file_size = len(content) if isinstance(content, bytes) else content.stat().st_size
    digest = hashlib.sha256()
    source = io.BytesIO(content) if isinstance(content, bytes) else content.open("rb")
    with source, archive.open(info, "w") as member:
        while block := source.read(_BLOCK_BYTES):
            digest.update(block)
            member.write(block)
    encoded = base64.urlsafe_b64encode(digest.digest()).rstrip(b"=").decode()
    return f"sha256={encoded}", info.file_size


def write(output: Path, members: Iterable[tuple[str, Content]]) -> None:
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in members:
            add(archive, name, content)


if __name__ == "__main__":
    write(Path(sys.argv[1]), sorted(read_listing(Path(sys.argv[2])).items()))
