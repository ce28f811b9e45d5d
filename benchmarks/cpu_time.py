"""Measures the CPU time and the memory of a command, its children included."""

import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from torchkiln.errors import UserError


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: int
    """The peak of the largest process."""


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    folder: Path
    variables: Mapping[str, str]

    def measure(self) -> Usage:
        process = subprocess.Popen(self.words, cwd=self.folder, env=self.variables)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise UserError(f"this failed: {shlex.join(self.words)}")
        return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 // 10**6)
