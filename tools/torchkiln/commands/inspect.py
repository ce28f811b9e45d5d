"""Show the GPU code in a wheel, library or object, and which GPUs can run it."""

import argparse
import json
from pathlib import Path

from torchkiln.errors import UserError
from torchkiln.gpu.arch_list import capabilities
from torchkiln.gpu.binary.reader import read_libraries
from torchkiln.gpu.list_argument import read_list
from torchkiln.gpu.report import as_json, as_text, make_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a wheel, shared library, static archive, object, fatbin, cubin or PTX file",
    )
    parser.add_argument(
        "--gpus",
        metavar="LIST",
        help="exit 1 unless these GPUs can run it: a list such as '8.0;9.0', native, @FILE or -",
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")


def run(args: argparse.Namespace) -> int:
    try:
        gpus = [] if args.gpus is None else capabilities(read_list(args.gpus))
    except UserError as error:
        raise UserError(f"--gpus: {error}") from None
    report = make_report(str(args.file), read_libraries(args.file), gpus)
    print(json.dumps(as_json(report), indent=2) if args.json else as_text(report))
    return 1 if report.unsupported else 0
