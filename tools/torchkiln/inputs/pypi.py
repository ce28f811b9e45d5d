"""Python wheels, through pip and whatever index it is set up to use."""

import importlib.util
import json
import subprocess
import sys
import tempfile
import urllib.parse
from collections.abc import Iterator
from pathlib import Path

from torchkiln.bazel.variants import DEFAULT_PYTHON
from torchkiln.errors import UserError
from torchkiln.inputs import transport
from torchkiln.inputs.model import Pin, Request
from torchkiln.inputs.transport import Source

_POLICIES = [*(f"manylinux_2_{minor}" for minor in range(28, 16, -1)), "manylinux2014"]

# A site's rules on where its users install, which would stop pip here.
WITHOUT_SITE_RULES = {"PIP_REQUIRE_VENV": "0", "PIP_REQUIRE_VIRTUALENV": "0", "PIP_USER": "0"}


def pip_command() -> list[str | Path]:
    """A pip command line. An interpreter without pip installed still ships it as a wheel."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    ensurepip = importlib.util.find_spec("ensurepip")
    if ensurepip and ensurepip.origin:
        for wheel in Path(ensurepip.origin).parent.glob("_bundled/pip-*.whl"):
            return [sys.executable, wheel / "pip"]
    raise UserError(f"{sys.executable} has no pip. Install it (the package is often python3-pip).")


def _pip(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    options = ["--disable-pip-version-check", "--no-input", "--quiet"]
    return transport.run_client([*pip_command(), *options, *arguments], WITHOUT_SITE_RULES)


def _for_platforms(platforms: list[str], python: str) -> list[str]:
    return [
        "--only-binary=:all:",
        f"--python-version={python or DEFAULT_PYTHON}",
        *(f"--platform={platform}" for platform in platforms),
    ]


def sources() -> Iterator[Source]:
    yield Source("pip's index", _download, "check `pip config list` and the variables PIP_*")


def _download(pin: Pin, destination: Path) -> None:
    *_, abi, platforms = pin.file_name.removesuffix(".whl").split("-")
    python = f"3.{abi[3:]}" if abi.startswith("cp3") else ""
    wanted = _for_platforms(platforms.split("."), python)
    with tempfile.TemporaryDirectory(dir=destination.parent) as folder:
        # A version can have several wheels that fit. The hash makes pip take the pinned one.
        requirement = Path(folder, "requirement.txt")
        requirement.write_text(f"{pin.name}=={pin.version} --hash=sha256:{pin.sha256}\n")
        options = ["--no-deps", "--no-cache-dir", f"--dest={folder}", *wanted]
        result = _pip("download", *options, "-r", requirement)
        if result.returncode:
            # After it fails to connect, pip also reports that it found no such version.
            missing = [] if "Retrying" in result.stderr else ["No matching distribution"]
            raise transport.classify(result.stderr, destination, missing)
        next(Path(folder).glob("*.whl")).rename(destination)


def parse_report(report: str) -> list[Pin]:
    """The pins in the output of `pip install --report`."""
    pins = []
    for item in json.loads(report)["install"]:
        source = item["download_info"]
        file_name = urllib.parse.unquote(source["url"].rpartition("/")[2])
        digest = source["archive_info"].get("hashes", {}).get("sha256")
        if not digest:
            raise UserError(f"pip's index gives no SHA-256 for {file_name}. Use another index.")
        pins.append(
            Pin(item["metadata"]["name"].lower(), item["metadata"]["version"], file_name, digest)
        )
    return pins


def resolve(request: Request, scratch: Path) -> list[Pin]:
    options = ["--dry-run", "--ignore-installed", "--report=-", f"--target={scratch / 'unused'}"]
    if not request.closure:
        options.append("--no-deps")
    tags = [f"{policy}_{request.platform}" for policy in _POLICIES]
    options += _for_platforms(tags, request.python)
    result = _pip("install", *options, *request.packages)
    if result.returncode:
        raise UserError(f"pip failed: {transport.last_lines(result.stderr)}")
    return parse_report(result.stdout)
