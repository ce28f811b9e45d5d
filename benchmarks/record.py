"""Keeps a benchmark's measurements in a file, so that a run of many hours can stop and go on."""

import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from cpu_time import Usage

from torchkiln.errors import UserError

_HEADING = "torchkiln CPU seconds 1, on "
_LINE = re.compile(r"([0-9a-f]{64}) (\d+\.\d\d)(?: (\d+))?\n")


def _processor() -> str:
    found = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return found[1] if found else "an unknown processor"


class Record:
    """A heading, then a line for each command: its hash, its seconds, and perhaps its megabytes.

    With `None` for a path it keeps nothing.
    """

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._usages: dict[str, Usage] = {}
        if path is None:
            return
        heading = _HEADING + _processor() + "\n"
        if not path.exists() or not path.stat().st_size:
            path.write_text(heading)
        text = path.read_text(errors="replace")
        if not text.startswith(heading):
            raise UserError(f"{path} is not a record made on this processor. Name a new file.")
        for key, seconds, megabytes in _LINE.findall(text):
            self._usages[key] = Usage(float(seconds), int(megabytes or 0))

    def usage(self, words: Sequence[str], measure: Callable[[], Usage]) -> Usage:
        """What is on record for `words`, or else what `measure` gives."""
        key = hashlib.sha256("\0".join(words).encode()).hexdigest()
        if key not in self._usages:
            usage = self._usages[key] = measure()
            if self._path:
                with self._path.open("a") as file:
                    file.write(f"{key} {usage.seconds:.2f} {usage.megabytes}\n")
        return self._usages[key]
