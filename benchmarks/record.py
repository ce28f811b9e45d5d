"""Keeps a benchmark's measurements in a file, so that a run of many hours can stop and go on."""

import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from torchkiln.errors import UserError

_HEADING = "torchkiln CPU seconds 1, on "


def _processor() -> str:
    found = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return found[1] if found else "an unknown processor"


class Record:
    """A heading, then a line for each command: its hash and its seconds. `None` keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._seconds: dict[str, float] = {}
        if path is None:
            return
        heading = _HEADING + _processor() + "\n"
        if not path.exists() or not path.stat().st_size:
            path.write_text(heading)
        text = path.read_text(errors="replace")
        if not text.startswith(heading):
            raise UserError(f"{path} is not a record made on this processor. Name a new file.")
        for key, seconds in re.findall(r"([0-9a-f]{64}) (\d+\.\d\d)\n", text):
            self._seconds[key] = float(seconds)

    def seconds(self, words: Sequence[str], measure: Callable[[], float]) -> float:
        """The time on record for `words`, or else the one that `measure` gives."""
        key = hashlib.sha256("\0".join(words).encode()).hexdigest()
        if key not in self._seconds:
            self._seconds[key] = measure()
            if self._path:
                with self._path.open("a") as file:
                    file.write(f"{key} {self._seconds[key]:.2f}\n")
        return self._seconds[key]
