"""conda-forge, through py-rattler. The caller makes `rattler` importable first."""

import asyncio
import re
from collections.abc import Iterator
from pathlib import Path

from torchkiln.bazel.variants import PLATFORM, PLATFORMS
from torchkiln.errors import UserError
from torchkiln.inputs import mirrors, transport
from torchkiln.inputs.model import Pin, Request
from torchkiln.inputs.transport import Source

MIRROR_VARIABLE = "TORCHKILN_CONDA_MIRROR"

_CHANNEL = "conda-forge"

# The oldest machine that the pinned tools must run on, whichever machine writes the lock.
_MACHINE = {"__glibc": "2.28", "__linux": "4.18", "__unix": "0", "__cuda": "12.99"}


def _mirrors() -> list[mirrors.Mirror]:
    return mirrors.named_by(MIRROR_VARIABLE, PLATFORM["conda"] + "/")


def sources() -> Iterator[Source]:
    default = Source(_CHANNEL, _download, f"set {MIRROR_VARIABLE} to a mirror")
    yield from [mirror.source() for mirror in _mirrors()] or [default]


def _download(pin: Pin, destination: Path) -> None:
    import rattler.package_streaming

    url = f"{rattler.Channel(_CHANNEL).base_url.rstrip('/')}/{pin.path}"
    try:
        client = rattler.Client.default_client()
        asyncio.run(rattler.package_streaming.download_to_path(client, url, destination))
    except Exception as error:  # rattler's errors share no narrower class.
        raise transport.classify(str(error), destination, missing=["404 Not Found"]) from None


def extract(package: Path, destination: Path) -> None:
    import rattler.package_streaming

    try:
        rattler.package_streaming.extract(package, destination)
    except Exception as error:
        raise UserError(
            f"could not unpack {package.name} into {destination}: {error}. Is the disk full?"
        ) from None


def resolve(request: Request, scratch: Path) -> list[Pin]:
    import rattler

    machine = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in _MACHINE.items()
    ]
    solving = rattler.solve(
        [mirror.with_credentials() for mirror in _mirrors()[:1]] or [_CHANNEL],
        request.packages,
        gateway=rattler.Gateway(cache_dir=scratch / "repodata"),
        platforms=[PLATFORMS[request.platform]["conda"], "noarch"],
        virtual_packages=machine,
    )
    try:
        records = asyncio.run(solving)
    except Exception as error:
        raise UserError(f"conda-forge has no solution: {error}") from None
    named = {re.split(r"[ =<>!]", package)[0] for package in request.packages}
    return [
        Pin(
            record.name.normalized,
            str(record.version),
            f"{record.subdir}/{record.file_name}",
            (record.sha256 or b"").hex(),
        )
        for record in records
        if request.closure or record.name.normalized in named
    ]
