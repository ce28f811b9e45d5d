"""The `torchkiln` command. Exit status: 0 fine, 1 a check failed, 2 bad input."""

import argparse
from collections.abc import Sequence

from torchkiln.commands import archs, inspect, lock, profile, vendor
from torchkiln.errors import report_errors

COMMANDS = {"archs": archs, "inspect": inspect, "lock": lock, "profile": profile, "vendor": vendor}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="torchkiln", description="Build PyTorch with Bazel.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        command.add_arguments(
            subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        )
    args = parser.parse_args(argv)
    return report_errors(lambda: COMMANDS[args.command].run(args))
