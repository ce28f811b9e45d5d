"""Upstream's CMake and Ninja build, in a Debian system under a folder, with the pinned GCC."""

import json
import os
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

from cpu_time import Command

from torchkiln.errors import UserError

_DEPENDENCIES = ("/third_party/", "/qnnpack/", "/confu-deps/", "/debian/")
_GCC = "opt/pinned-gcc"


class Peer:
    def __init__(self, root: Path, build: str = "b/build") -> None:
        self._root, self._build = root.absolute(), build
        self._database = self._root / build / "compile_commands.json"
        if not self._database.is_file():
            raise UserError(
                f"{self._database} is missing. docs/performance.md says how to make it."
            )
        if os.geteuid():
            raise UserError("upstream's build runs in a chroot. Run this as root.")

    def _inside(self, *words: str) -> Command:
        chroot = ["chroot", str(self._root), "env", "-C", f"/{self._build}"]
        return Command([*chroot, *words], self._root, {"PATH": "/usr/sbin:/usr/bin"})

    def install(self, gcc: Path) -> None:
        """Makes the GCC under the folder `gcc` the compiler of all that follows."""
        if not (self._root / _GCC).exists():
            partial = self._root / f"{_GCC}.partial"
            shutil.rmtree(partial, ignore_errors=True)
            shutil.copytree(gcc, partial, symlinks=True).rename(self._root / _GCC)
        for name in ("cc", "c++"):
            compiler = self._root / "usr/bin" / name
            compiler.unlink(missing_ok=True)  # Debian's link would lead out of the folder.
            shutil.copy(Path(__file__).with_name("peer_compiler.sh"), compiler)

    def own_compiles(self) -> list[Command]:
        """Each leaves its object where peer_compiler.sh will find it for Ninja."""
        compiles = []
        for entry in json.loads(self._database.read_bytes()):
            if not any(folder in entry["file"] for folder in _DEPENDENCIES):
                words = shlex.split(entry["command"])
                output = words[words.index("-o") + 1]
                words[words.index("-o") + 1] += ".timed"
                headers = ["-MD", "-MT", output, "-MF", f"{output}.timed.d"]
                compiles.append(self._inside(*words, *headers))
        return compiles

    def ninja(self, *arguments: str) -> Command:
        """Ninja may run CMake again, which reads /proc/cpuinfo."""
        ninja = self._inside("ninja", "--quiet", f"-j{os.cpu_count()}", *arguments)
        return replace(ninja, words=["unshare", f"--mount-proc={self._root}/proc", *ninja.words])

    def clean(self) -> None:
        """Removes all that Ninja has built or generated, and the objects that were timed for it."""
        self.ninja("-t", "clean").measure()
        self.ninja("build.ninja").measure()  # Cleaning removes files that configuring writes.
        for timed in (self._root / self._build).rglob("*.o.timed"):
            timed.unlink()

    def source(self, name: str) -> Path:
        """The file of PyTorch's tree that has this relative path."""
        for entry in json.loads(self._database.read_bytes()):
            if entry["file"].endswith(f"/{name}"):
                return self._root / str(entry["file"]).lstrip("/")
        raise UserError(f"{self._database} has no {name}. Configure PyTorch 2.6.0 there.")
