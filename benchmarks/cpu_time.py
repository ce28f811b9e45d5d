"""Measures the CPU time of a command, its children included."""

import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from torchkiln.errors import UserError


def cpu_seconds(words: Sequence[str], folder: Path, variables: Mapping[str, str]) -> float:
    process = subprocess.Popen(words, cwd=folder, env=variables)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise UserError(f"this failed: {shlex.join(words)}")
    return usage.ru_utime + usage.ru_stime
