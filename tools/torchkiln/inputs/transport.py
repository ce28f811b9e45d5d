"""What the registries share: running their clients, and plain downloads from a mirror."""

import errno
import http.client
import os
import shutil
import subprocess
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Sequence
from pathlib import Path

from torchkiln.errors import UserError

_TIMEOUT_SECONDS = 120


class VanishedError(Exception):
    """The registry answered that it does not have the file."""


class TransferError(Exception):
    """The download failed in a way that another try may mend."""


def classify(message: str, destination: Path, missing: Sequence[str]) -> Exception:
    """The exception for a client's failure, of which we have only the text."""
    for code in (errno.ENOSPC, errno.EDQUOT):
        if os.strerror(code) in message:
            return OSError(code, os.strerror(code), str(destination))
    if any(marker in message for marker in missing):
        return VanishedError()
    return TransferError(last_lines(message))


def last_lines(output: str) -> str:
    return " ".join(line.strip() for line in output.strip().splitlines()[-3:])


def run_client(command: Sequence[str | Path]) -> subprocess.CompletedProcess[str]:
    """Runs a package client, in a locale where its messages can be recognised."""
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        env={**os.environ, "LC_ALL": "C"},
        check=False,
    )


def mirror_setting(variable: str) -> str | None:
    """The address in an environment variable, without its trailing slash."""
    value = os.environ.get(variable, "").strip()
    if not value:
        return None
    if urllib.parse.urlsplit(value).scheme not in ("http", "https", "file"):
        raise UserError(f"{variable} must start with https://, http:// or file://.")
    return value.rstrip("/")


def download_from_mirror(mirror: str, path: str, destination: Path) -> None:
    url = f"{mirror}/{urllib.parse.quote(path)}"
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            with destination.open("wb") as stream:
                shutil.copyfileobj(response, stream, 1 << 20)
            expected = response.headers.get("Content-Length", "")
    except urllib.error.HTTPError as error:
        if error.code in (404, 410):
            raise VanishedError from None
        raise TransferError(f"the mirror answered {error.code} {error.reason}") from None
    except urllib.error.URLError as error:
        if isinstance(error.reason, FileNotFoundError):
            raise VanishedError from None
        raise TransferError(str(error.reason)) from None
    except (http.client.HTTPException, ConnectionError, TimeoutError) as error:
        raise TransferError(f"the connection broke ({type(error).__name__})") from None
    size = destination.stat().st_size
    if expected.isdigit() and size != int(expected):
        raise TransferError(f"the download was cut after {size} of {expected} bytes")
