"""Keeps a benchmark's measurements in a file, so that a run of many hours can stop and go on."""

import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from cpu_time import Usage

from torchkiln.errors import UserError

_HEADING = "torchkiln CPU seconds 1, on "
_LINE = re.compile(rf"{_HEADING}(.*)\n|([0-9a-f]{{64}}) (\d+\.\d\d)(?: (\d+))?\n")


def _processor(cpuinfo: str) -> str:
    """Virtual machines give one name to processors of different generations."""
    facts = dict(re.findall(r"^(.*?)\s*: (.*)", cpuinfo, re.MULTILINE))
    name = facts.get("model name", "an unknown processor")
    return f"{name}, family {facts.get('cpu family')}, model {facts.get('model')}"


def _key(words: Sequence[str]) -> str:
    return hashlib.sha256("\0".join(words).encode()).hexdigest()


class Record:
    """A line for each command: its hash, its seconds, and perhaps its megabytes.

    A heading names the processor of the lines below it. With `None` for a path it keeps nothing.
    """

    def __init__(self, path: Path | None, cpuinfo: Path = Path("/proc/cpuinfo")) -> None:
        self._path = path
        self._here = _processor(cpuinfo.read_text())
        self._usages: dict[str, Usage] = {}
        self._processors: dict[str, str] = {}
        text = path.read_text(errors="replace") if path and path.exists() else ""
        if text and not text.startswith(_HEADING):
            raise UserError(f"{path} is not a benchmark's record. Name a new file.")
        processor = ""
        for heading, key, seconds, megabytes in _LINE.findall(text):
            processor = heading or processor
            if key:
                self._usages[key] = Usage(float(seconds), int(megabytes or 0))
                self._processors[key] = processor
        if processor != self._here:
            self._append(_HEADING + self._here)

    def _append(self, line: str) -> None:
        if self._path:
            with self._path.open("a") as file:
                file.write(f"{line}\n")

    def usage(self, words: Sequence[str], measure: Callable[[], Usage]) -> Usage:
        """What is on record for `words`, or else what `measure` gives."""
        key = _key(words)
        if key not in self._usages:
            usage = self._usages[key] = measure()
            self._append(f"{key} {usage.seconds:.2f} {usage.megabytes}")
        return self._usages[key]

    def processor(self, words: Sequence[str]) -> str:
        """Where the usage of `words` was measured."""
        return self._processors.get(_key(words), self._here)
