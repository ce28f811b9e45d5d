"""Build a wheel for each manylinux policy, Python and CUDA version."""

import argparse
import itertools
import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from torchkiln.bazel import variants as tables
from torchkiln.bazel.starlark import Modules, own_rules
from torchkiln.commands import build
from torchkiln.errors import UserError
from torchkiln.inputs.lockfile import read_entries
from torchkiln.launcher import refusals, values, variables
from torchkiln.launcher.command_line import CommandLine, setting, switch
from torchkiln.workspace import folder as workspace

TAKES_BUILD_FLAGS = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    build.add_arguments(parser)
    parser.add_argument("--list", action="store_true", help="print each variant's flags, and stop")
    parser.add_argument("--cpu-only", action="store_true", help="leave the CUDA wheels out")
    parser.epilog = "Other options are build flags. One such as --python=3.12 fixes its axis."


def variants(line: CommandLine, cpu_only: bool) -> Iterator[list[str]]:
    """The flags of each variant, in an order that lets one reuse the objects of the last."""
    # The tables are the workspace's, which may be of an earlier release.
    rules, entries = Modules(line.workspace), read_entries(line.workspace)
    axes, cuda = values.axes(rules), switch(line.flags, "cuda")
    if (cpu := values.platform(line.flags)) and cpu != tables.BUILDER:
        axes["manylinux"], cpu_only = tables.PLATFORMS[cpu]["manylinux"], True
    values.check_choices(line.typed, axes)
    axes |= {name: [given] for name in axes if (given := setting(line.typed, name))}
    for policy in map(variables.policy_name, axes["manylinux"]):
        glibc = rules.value(tables.FILE, "MANYLINUX")[policy]["glibc"]
        backends: list[list[str]] = [] if cuda else [[]]
        for version in [] if cpu_only or cuda is False else axes["cuda_version"]:
            if tables.cuda_fits(entries, version, glibc):
                backends.append(["--config=cuda", f"--cuda_version={version}"])
        for backend, python in itertools.product(backends, axes["python"]):
            yield [f"--manylinux={policy}", f"--python={python}", *backend]


def run(args: argparse.Namespace) -> int:
    workspace.check_flags(args.build_flags)
    if args.list:
        root = workspace.find(Path.cwd()) or own_rules()
    else:
        root = workspace.find_or_create(Path.cwd(), args.build_flags)
    flags = workspace.given_flags(root, args.build_flags)
    line = CommandLine.parse(["build", *flags], root, os.environ.get("HOME"))
    line = line.adding(variables.variable_flags(line, os.environ))
    refusals.check_cross_build(line)
    chosen = list(variants(line, args.cpu_only))
    if not chosen:
        cause = "--cpu-only" if args.cpu_only else "that --manylinux, whose glibc is too old"
        raise UserError(f"there is no CUDA wheel with {cause}. Leave it or --config=cuda out.")
    if args.list:
        print(*map(shlex.join, chosen), sep="\n")
        return 0
    # The CUDA flags are for the other variants.
    builds = [
        [*line.typed, *each] + [variables.CUDA_OFF] * ("--config=cuda" not in each)
        for each in chosen
    ]
    return build.build_each(root, builds, args, variables.without_them(os.environ))
