"""Asks nvcc which commands it would run, and runs chosen ones.

Taking the commands from `nvcc --dryrun` gives every nvcc flag its usual meaning, in any version.
"""

import argparse
import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

Command = list[str]

_STEP_PREFIX = "#$ "


def argument_parser() -> argparse.ArgumentParser:
    """The options that every action takes."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--toolkit", type=Path, required=True, help="the folder above bin/nvcc")
    parser.add_argument("--host-compiler", required=True)
    parser.add_argument("--host-libraries", required=True, help="the folder of libstdc++.so.6")
    parser.add_argument("--environment", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--host-flag", action="append", default=[])
    parser.add_argument("--nvcc-flag", action="append", default=[])
    parser.add_argument("--output", type=Path, required=True)
    return parser


def parse_steps(dry_run: str) -> list[Command]:
    """The commands in the output of `nvcc --dryrun`, without its settings and clean-ups."""
    steps = []
    for line in dry_run.splitlines():
        if line.startswith(_STEP_PREFIX):
            program = line.split()[1]
            if "=" not in program and program != "rm":
                steps.append(shlex.split(line.removeprefix(_STEP_PREFIX)))
    return steps


def step_of(steps: Sequence[Command], program: str) -> Command:
    """The first step that runs `program`."""
    for step in steps:
        if Path(step[0]).name == program:
            return step
    sys.exit(f"nvcc would not run {program}. Remove the copts that choose its phase or output.")


def value_of(command: Command, option: str) -> str:
    """The word after `option`."""
    return command[command.index(option) + 1]


def with_value(command: Command, option: str, value: str | Path) -> Command:
    """`command` with another word after `option`."""
    index = command.index(option) + 1
    return [*command[:index], str(value), *command[index + 1 :]]


class Nvcc:
    """One toolkit and host compiler, with a scratch folder for the files between steps."""

    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.scratch = scratch
        self.host_compiler: str = options.host_compiler
        self._host_flags: list[str] = options.host_flag
        self._flags: list[str] = options.nvcc_flag
        self._toolkit: Path = options.toolkit
        self._environment = dict(pair.split("=", 1) for pair in options.environment) | {
            "LC_ALL": "C",
            "LD_LIBRARY_PATH": options.host_libraries,
            "NVVMIR_LIBRARY_DIR": f"{self._toolkit}/nvvm/libdevice",
            "PATH": f"{self._toolkit}/bin:{self._toolkit}/nvvm/bin",
            "PWD": "/proc/self/cwd",  # What GCC writes into debug information.
            "TMPDIR": str(scratch),
        }

    def steps(self, *arguments: str) -> list[Command]:
        """What nvcc would run for `arguments`."""
        command = [
            f"{self._toolkit}/bin/nvcc",
            "--dont-use-profile",
            f"--libdevice-directory={self._toolkit}/nvvm/libdevice",
            f"--compiler-bindir={self.host_compiler}",
            "--dryrun",
            # Otherwise the files are named after the process, and the names reach the object.
            "--keep",
            f"--keep-dir={self.scratch}",
            *self._flags,
            *arguments,
        ]
        result = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        for line in (result.stdout + result.stderr).splitlines():
            if not line.startswith(_STEP_PREFIX):
                print(line, file=sys.stderr)
        if result.returncode:
            sys.exit(1)
        return parse_steps(result.stderr)

    def run(self, step: Command) -> None:
        """Runs a step, and exits if it fails. Host flags join here, past nvcc's splitting."""
        program, *arguments = step
        if program == self.host_compiler:
            arguments = [*self._host_flags, *arguments]
        status = subprocess.call([program, *arguments], env=self._environment)
        if status == -signal.SIGKILL:
            sys.exit(
                f"{Path(program).name} was killed, most likely for lack of memory. "
                "Raise the target's memory_mb, or lower --jobs."
            )
        if status < 0:
            sys.exit(f"{Path(program).name} crashed: {signal.strsignal(-status)}.")
        if status:
            sys.exit(status)


@contextlib.contextmanager
def open_nvcc(options: argparse.Namespace) -> Iterator[Nvcc]:
    """The scratch folder is named after the output, so it is the same on every machine."""
    scratch = Path(f"{os.fspath(options.output)}.tmp")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield Nvcc(options, scratch)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
