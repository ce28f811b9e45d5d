"""Writes an OCI image archive: `image.py OUTPUT SPEC`. The `oci_image` rule writes SPEC."""

import json
import sys
import tarfile
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from torchkiln.files import sha256

Json = dict[str, Any]
Member = tuple[tarfile.TarInfo, Path | None]

_MEDIA = "application/vnd.oci.image."


def _entry(name: str, kind: bytes, mode: int, link: str = "") -> tarfile.TarInfo:
    """It belongs to root and is dated 1970, as a new TarInfo is."""
    info = tarfile.TarInfo(name)
    info.type, info.mode, info.linkname = kind, mode, link
    return info


def _files(files: Mapping[str, Path]) -> Iterator[Member]:
    """Bazel hides symbolic links from an action, so equal files become hard links."""
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents} - {"."}
    yield from ((_entry(name, tarfile.DIRTYPE, 0o755), None) for name in sorted(folders))
    first: dict[str, str] = {}
    for name, path in sorted(files.items()):
        with path.open("rb") as stream:
            mode = 0o755 if stream.read(4).startswith((b"\x7fELF", b"#!")) else 0o644
        if (original := first.setdefault(sha256(path), name)) != name:
            yield _entry(name, tarfile.LNKTYPE, mode, original), None
        else:
            info = _entry(name, tarfile.REGTYPE, mode)
            info.size = path.stat().st_size
            yield info, path


def _write_tar(output: Path, members: Iterable[Member]) -> None:
    with tarfile.open(output, "w") as archive:
        for info, path in members:
            if path is None:
                archive.addfile(info)
            else:
                with path.open("rb") as stream:
                    archive.addfile(info, stream)


def _blob(draft: Path, kind: str) -> Json:
    """Files `draft` under its hash, and returns its descriptor."""
    digest, size = sha256(draft), draft.stat().st_size
    draft.rename(draft.parent / "blobs/sha256" / digest)
    return {"mediaType": _MEDIA + kind, "digest": f"sha256:{digest}", "size": size}


def _json_blob(draft: Path, kind: str, value: Json) -> Json:
    draft.write_text(json.dumps(value, sort_keys=True))
    return _blob(draft, f"{kind}.v1+json")


def _layers(spec: Json) -> Iterator[Iterable[Member]]:
    for files in spec["layers"]:
        yield _files({name: Path(path) for name, path in files.items()})
    entries = [_entry(name, tarfile.SYMTYPE, 0o777, to) for name, to in spec["links"].items()]
    entries += [_entry(name, tarfile.DIRTYPE, 0o1777) for name in spec["writable"]]
    yield [(entry, None) for entry in entries]


def write(output: Path, spec: Json) -> None:
    """The layers are not compressed: nearly all of their bytes already are."""
    with tempfile.TemporaryDirectory(dir=output.parent) as folder:
        layout, draft, layers = Path(folder), Path(folder, "draft"), []
        (layout / "blobs/sha256").mkdir(parents=True)
        for members in _layers(spec):
            _write_tar(draft, members)
            layers.append(_blob(draft, "layer.v1.tar"))
        start = {"Cmd": ["bash"], "Env": spec["environment"], "WorkingDir": spec["working_folder"]}
        root = {"type": "layers", "diff_ids": [layer["digest"] for layer in layers]}
        config = {"architecture": "amd64", "os": "linux", "config": start, "rootfs": root}
        manifest = {
            "schemaVersion": 2,
            "mediaType": _MEDIA + "manifest.v1+json",
            "config": _json_blob(draft, "config", config),
            "layers": layers,
        }
        index = {"schemaVersion": 2, "manifests": [_json_blob(draft, "manifest", manifest)]}
        (layout / "index.json").write_text(json.dumps(index))
        (layout / "oci-layout").write_text(json.dumps({"imageLayoutVersion": "1.0.0"}))
        found = {str(path.relative_to(layout)): path for path in layout.rglob("*")}
        _write_tar(output, _files({name: path for name, path in found.items() if path.is_file()}))


if __name__ == "__main__":
    write(Path(sys.argv[1]), json.loads(Path(sys.argv[2]).read_bytes()))
