"""What is asked for (`Request`) and what was found for it (`Pin`)."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from torchkiln.bazel.variants import BUILDER, PLATFORMS

REGISTRIES = ("conda-forge", "debian-binary", "debian-packaging", "debian-source", "pypi")

_WITH_PATCHES = "with Debian's patches"


@dataclass(frozen=True)
class Request:
    """The part of an entry in `inputs.bzl` that decides which files get pinned."""

    registry: str
    packages: list[str]
    suite: str = ""
    """The Debian suite."""
    closure: bool = True
    """Whether the packages' own dependencies are pinned too. Debian's never are."""
    omit: tuple[str, ...] = ()
    """Patterns of package names to leave out of the closure."""
    python: str = ""
    """The Python that wheels are for, if not the default one."""
    platform: str = BUILDER
    """The row of `PLATFORMS` whose machine code conda packages and wheels hold."""
    debian_patches: tuple[str, ...] = ()
    """Patterns of Debian's patches to apply."""

    def __post_init__(self) -> None:
        if self.registry not in REGISTRIES:
            raise ValueError(f"registry {self.registry!r} is not one of {', '.join(REGISTRIES)}")
        if not isinstance(self.packages, list) or not self.packages:
            raise ValueError("packages must be a list of one or more names")
        for package in self.packages:
            if not re.fullmatch(r"\w[\w.+~*=<>!, -]*", package):
                raise ValueError(f"{package!r} is not a package name with an optional version")
        if self.registry.startswith("debian") and not re.fullmatch(r"[a-z-]+", self.suite):
            raise ValueError('a Debian input needs a suite, such as "trixie"')
        if self.platform not in PLATFORMS:
            raise ValueError(f"platform {self.platform!r} is not one of {', '.join(PLATFORMS)}")
        if self.debian_patches and self.registry != "debian-source":
            raise ValueError("only an input of debian-source can have debian_patches")

    def summary(self) -> str:
        """One line that changes when the request does. The lock keeps it to notice an edit."""
        parts = [f"{self.registry} {self.suite}".strip(), "; ".join(self.packages)]
        if not self.closure:
            parts.append("without dependencies")
        if self.omit:
            parts.append("without " + " ".join(self.omit))
        if self.python:
            parts.append(f"for Python {self.python}")
        if self.platform != BUILDER:
            parts.append(f"for {self.platform}")
        if self.debian_patches:
            parts.append(_WITH_PATCHES)
        return ": ".join(parts)


@dataclass(frozen=True)
class Pin:
    """One file of a registry. `path` is relative to the registry's root: a pin has no host."""

    name: str
    version: str
    path: str
    sha256: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w.+~!-]* \w[\w.+~!-]*", f"{self.name} {self.version}"):
            raise ValueError(f"{self.name!r} {self.version!r} is not a name and a version")
        if not re.fullmatch(r"[0-9a-f]{64}", self.sha256):
            raise ValueError(f"the SHA-256 of {self.name} is not 64 lower-case hex digits")
        if not re.fullmatch(r"(\w[\w.+~!-]*/)*\w[\w.+~!-]*", self.path):
            raise ValueError(f"the path of {self.name}, {self.path!r}, is not a relative path")

    @property
    def file_name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class LockedInput:
    """An entry of the lock."""

    name: str
    registry: str
    request: str
    pins: tuple[Pin, ...]
    packaging: Pin | None = None
    """Debian's own tarball for a source, which has its patches."""

    @property
    def files(self) -> tuple[Pin, ...]:
        """What a build needs. Debian replaces its own tarball more often than upstream's."""
        is_applied = self.request.endswith(_WITH_PATCHES)
        return (*self.pins, self.packaging) if self.packaging and is_applied else self.pins
