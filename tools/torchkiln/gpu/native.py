"""Asks the driver which GPUs this machine has."""

import re
import subprocess

from torchkiln.errors import UserError

_QUERY = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
_TIMEOUT_SECONDS = 60


def _no_answer(cause: str) -> UserError:
    return UserError(
        f"native needs this machine's GPUs, but nvidia-smi {cause}. "
        "List the architectures instead, as in 8.0;9.0."
    )


def parse_answer(output: str) -> str:
    """nvidia-smi's lines as a list such as `8.0;9.0`, lowest first whatever the slots' order."""
    found: set[tuple[int, int]] = set()
    for line in filter(None, map(str.strip, output.splitlines())):
        if capability := re.fullmatch(r"(\d{1,2})\.(\d)", line):
            found.add((int(capability[1]), int(capability[2])))
        elif line != "compute_cap" and not line.startswith("WARNING"):
            raise _no_answer(f"answered {line[:200]!r}")
    if not found:
        raise _no_answer("lists none")
    return ";".join(f"{major}.{minor}" for major, minor in sorted(found))


def native_archs() -> str:
    """The compute capabilities of this machine's GPUs, such as `8.0;9.0`."""
    try:
        result = subprocess.run(
            _QUERY,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
            check=False,
        )
    except FileNotFoundError:
        raise _no_answer("is not on PATH") from None
    except OSError as error:
        raise _no_answer(f"can't be started ({error.strerror})") from None
    except subprocess.TimeoutExpired:
        raise _no_answer(f"gave no answer in {_TIMEOUT_SECONDS} s") from None
    if result.returncode != 0:
        said = " ".join((result.stdout + result.stderr).split())[:200]
        raise _no_answer(f"failed ({said or f'status {result.returncode}'})")
    return parse_answer(result.stdout)
