"""Runs a workspace's `tools/bazel`, for the commands that need Bazel."""

import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from torchkiln.action_graph import ActionGraph
from torchkiln.errors import UserError

_SHOWN_LINES = 12


def clean_environment() -> dict[str, str]:
    """Ours, without what `bazel run` set up for this process."""
    dropped = ("PYTHON", "RUNFILES_", "BUILD_WORK")
    return {name: value for name, value in os.environ.items() if not name.startswith(dropped)}


@dataclass(frozen=True)
class BazelClient:
    workspace: Path
    flags: Sequence[str] = ()
    """The user's build flags."""

    def command(self, *arguments: str) -> list[str]:
        return [sys.executable, str(self.workspace / "tools/bazel"), *arguments]

    def output(self, *arguments: str) -> str:
        """What a command prints. Its progress is shown only if it fails."""
        result = subprocess.run(
            self.command(*arguments),
            cwd=self.workspace,
            env=clean_environment(),
            capture_output=True,
            text=True,
            check=False,
        )
        if result.returncode:
            lines = result.stderr.strip().splitlines()
            causes = [line for line in lines if line.startswith(("ERROR", "Error", "torchkiln:"))]
            shown = "\n".join(list(dict.fromkeys(causes or lines))[-_SHOWN_LINES:])
            raise UserError(f"bazel {arguments[0]} failed:\n{shown}")
        return result.stdout

    def action_graph(self, target: str) -> ActionGraph:
        options = ["--output=jsonproto", "--include_param_files", *self.flags]
        return ActionGraph(self.output("aquery", *options, f"deps({target})"))
