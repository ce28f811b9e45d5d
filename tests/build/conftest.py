"""Tests in this folder run Bazel themselves, so they run outside it: see tools/test."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest


def json_objects(text):
    """Bazel's JSON execution log is a run of objects with nothing between them."""
    decoder = json.JSONDecoder()
    position = 0
    while (position := text.find("{", position)) >= 0:
        value, position = decoder.raw_decode(text, position)
        yield value


@dataclass
class Bazel:
    workspace: Path
    scratch: Path

    def run(self, command, *arguments, check=True, env=None):
        # What `bazel run` set up for this process must not reach the Bazel that it starts.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "RUNFILES_", "BUILD_WORK"))
        }
        result = subprocess.run(
            [self.workspace / "tools/bazel", command, *map(str, arguments)],
            cwd=self.workspace,
            env=inherited | (env or {}),
            capture_output=True,
            text=True,
            check=False,
        )
        if check and result.returncode:
            pytest.fail(f"bazel {command} exited {result.returncode}:\n{result.stderr[-4000:]}")
        return result

    def spawns(self, command, *arguments):
        """The execution log of a command: what it ran, and what it took from the disk cache."""
        log = self.scratch / "execution.json"
        self.run(command, f"--execution_log_json_file={log}", *arguments)
        return list(json_objects(log.read_text()))


@pytest.fixture(scope="session")
def bazel(tmp_path_factory):
    workspace = os.environ.get("BUILD_WORKSPACE_DIRECTORY") or Path(__file__).resolve().parents[2]
    return Bazel(Path(workspace), tmp_path_factory.mktemp("bazel"))
