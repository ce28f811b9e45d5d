"""The cache outside the checkout. An entry appears whole and verified, or not at all."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from torchkiln.errors import UserError
from torchkiln.files import exclusive, sha256
from torchkiln.inputs import registries, unpack
from torchkiln.inputs.model import LockedInput, Pin
from torchkiln.inputs.transport import TransferError, VanishedError

CACHE_VARIABLE = "TORCHKILN_CACHE"
VENDOR_VARIABLE = "TORCHKILN_VENDOR_DIR"

_ATTEMPTS = 3
_PARALLEL_DOWNLOADS = 4


def default_root() -> Path:
    if chosen := os.environ.get(CACHE_VARIABLE, "").strip():
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "torchkiln")


class Cache:
    def __init__(self, root: Path) -> None:
        self.root = root

    def download(self, locked: LockedInput, pin: Pin) -> Path:
        """The verified file of `pin`. A cached copy that has gone bad is fetched again."""
        if vendored := os.environ.get(VENDOR_VARIABLE, "").strip():
            return _vendored(Path(vendored).expanduser(), pin)
        return _store(self.root / "downloads", pin, lambda path: _fetch(locked, pin, path))

    def export(self, locked: LockedInput, pin: Pin, folder: Path) -> Path:
        """Copies the file of `pin` into a vendor folder."""
        return _store(folder, pin, lambda path: shutil.copyfile(self.download(locked, pin), path))

    def unpack(self, locked: LockedInput, destination: Path) -> None:
        """Unpacks all of an input's files into one tree."""
        with ThreadPoolExecutor(_PARALLEL_DOWNLOADS) as pool:
            archives = list(pool.map(lambda pin: self.download(locked, pin), locked.pins))
        is_conda = locked.registry == "conda-forge"
        for archive in archives:
            (unpack.unpack_conda if is_conda else unpack.unpack)(archive, destination)

    def tool(self, locked: LockedInput, prepare: Callable[[], None] | None = None) -> Path:
        """The unpacked tree of an input that runs outside Bazel.

        `prepare` is called only when the tree has yet to be made.
        """
        digest = hashlib.sha256("".join(pin.sha256 for pin in locked.pins).encode()).hexdigest()
        path = self.root / "tools" / f"{locked.name}-{digest[:16]}"
        if not path.is_dir():
            if prepare:
                prepare()
            with exclusive(path) as scratch:
                if not path.is_dir():
                    print(f"torchkiln: installing {locked.name}", file=sys.stderr)
                    self.unpack(locked, scratch / "tree")
                    (scratch / "tree").rename(path)
        return path

    def add_to_python_path(self, locked: LockedInput) -> None:
        """Makes the wheels of an input importable in this process."""
        sys.path.insert(0, str(self.tool(locked)))


def _matches(path: Path, pin: Pin) -> bool:
    return path.is_file() and sha256(path) == pin.sha256


def _place(folder: Path, pin: Pin) -> Path:
    return folder / pin.sha256 / pin.file_name


def _store(folder: Path, pin: Pin, write: Callable[[Path], object]) -> Path:
    path = _place(folder, pin)
    if not _matches(path, pin):
        with exclusive(path) as scratch:
            if not _matches(path, pin):
                write(scratch / pin.file_name)
                (scratch / pin.file_name).replace(path)
    return path


def _vendored(folder: Path, pin: Pin) -> Path:
    # Repository rules run in folders of their own, where a relative path would mean another place.
    if not folder.is_absolute():
        raise UserError(f"{VENDOR_VARIABLE} is {str(folder)!r}. Give an absolute path.")
    path = _place(folder, pin)
    if not _matches(path, pin):
        raise UserError(
            f"{pin.file_name} is {'damaged in' if path.exists() else 'missing from'} {folder}. "
            f"Run `torchkiln vendor` again where there is a network, or unset {VENDOR_VARIABLE}."
        )
    return path


def _fetch(locked: LockedInput, pin: Pin, destination: Path) -> None:
    sys.stderr.write(f"torchkiln: downloading {pin.name} {pin.version}\n")
    for attempts_left in reversed(range(_ATTEMPTS)):
        destination.unlink(missing_ok=True)
        try:
            registries.client(locked.registry).download(pin, destination)
            break
        except VanishedError:
            raise UserError(
                f"{pin.file_name} is no longer in its registry ({locked.registry}). "
                f"Run `torchkiln lock {locked.name}` to pin the current version."
            ) from None
        except TransferError as error:
            if not attempts_left:
                raise UserError(
                    f"could not download {pin.file_name} in {_ATTEMPTS} tries: {error}. "
                    "Check the network and run the command again; finished downloads are kept."
                ) from None
    if (actual := sha256(destination)) != pin.sha256:
        raise UserError(
            f"{pin.file_name} has SHA-256 {actual}, but the lock says {pin.sha256}. "
            "The file was discarded. Check the mirror; if the change is one that you expect, "
            f"run `torchkiln lock {locked.name}`."
        )
