"""Reads the file that `--execution_log_json_file` writes."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def read_spawns(path: Path) -> Iterator[dict[str, Any]]:
    """Each program that a build ran or took from a cache, without its long list of inputs."""
    lines: list[str] = []
    with path.open(encoding="utf-8") as log:
        for line in log:
            # The objects have nothing between them, and only their last line is not indented.
            if line.startswith("}"):
                spawn = json.loads("".join(lines) + "}")
                spawn.pop("inputs", None)
                yield spawn
                lines = [line[1:]]
            else:
                lines.append(line)
