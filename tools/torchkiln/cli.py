"""The `torchkiln` command. Exit status: 0 fine, 1 a check failed, 2 bad input."""

import argparse
from collections.abc import Sequence

from torchkiln.commands import archs, audit, inspect, lock, profile, vendor
from torchkiln.errors import report_errors

COMMANDS = {
    module.__name__.rpartition(".")[2]: module
    for module in (archs, audit, inspect, lock, profile, vendor)
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="torchkiln", description="Build PyTorch with Bazel.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        # A short form of one of our options could be the start of a Bazel flag.
        exact = hasattr(command, "TAKES_BUILD_FLAGS")
        text = command.__doc__
        command.add_arguments(
            subparsers.add_parser(name, help=text, description=text, allow_abbrev=not exact)
        )
    args, args.build_flags = parser.parse_known_args(argv)
    if args.build_flags and not hasattr(COMMANDS[args.command], "TAKES_BUILD_FLAGS"):
        parser.error(f"unrecognized arguments: {' '.join(args.build_flags)}")
    return report_errors(lambda: COMMANDS[args.command].run(args))
