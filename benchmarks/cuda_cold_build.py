"""Compares the CPU time of compiling CUDA sources with one nvcc call per file.

    PYTHONPATH=tools python3 benchmarks/cuda_cold_build.py [TARGET] [--share 0.1] [--cuda_archs 9.0]

It runs the actions of TARGET's batches and files outside Bazel. nvcc gets the same files and flags.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_inputs import build_compile_inputs
from cuda_totals import Steps, Timed, report, seconds
from cuda_units import Unit, time_steps, units
from sampling import parse_with_sample, spread_sample

from torchkiln.bazel.client import BazelClient
from torchkiln.errors import report_errors
from torchkiln.inputs.lockfile import find_workspace


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", default="//:torch", metavar="TARGET")
    parser.add_argument(
        "--cuda_archs",
        action="append",
        help="a list of machine code, as in 8.0;9.0. A further one is also timed as an addition",
    )
    parser.add_argument("--cuda_version", help="the toolkit")
    parser.add_argument("--ours_only", action="store_true", help="only shows that they compile")
    return parser


def main() -> int:
    parser = argument_parser()
    args = parse_with_sample(parser)

    lists = args.cuda_archs or ["9.0"]
    flags = ["--config=cuda"]
    if args.cuda_version:
        flags.append(f"--cuda_version={args.cuda_version}")
    workspace = find_workspace(Path.cwd())
    bazels = [BazelClient(workspace, [*flags, f"--cuda_archs={archs}"]) for archs in lists]
    every = list(zip(*(units(bazel.action_graph(args.target)) for bazel in bazels), strict=True))
    if not every:
        parser.error(f"{args.target} has no CUDA source")
    sample = [every[index] for index in spread_sample(len(every), args.share, args.seed)]
    execroot = build_compile_inputs(bazels[-1], (unit[0].label for unit in sample))

    def measure(unit: Sequence[Unit], is_ours: bool) -> list[Steps]:
        steps = Unit.our_steps if is_ours else Unit.nvcc_steps
        with tempfile.TemporaryDirectory() as scratch:
            return time_steps([steps(each, execroot, Path(scratch)) for each in unit])

    print(f"{len(sample)} of {len(every)} units. CPU seconds for {', '.join(lists)}:", flush=True)
    sides = {"ours": True} if args.ours_only else {"nvcc": False, "ours": True}
    timed = []
    # A unit's two sides run at the same time, and so meet the same load.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [[pool.submit(measure, unit, side) for side in sides.values()] for unit in sample]
        for unit, futures in zip(sample, jobs, strict=True):
            print(*(Path(path).stem for path in unit[0].sources))
            timed.append([future.result() for future in futures])
            for name, times in zip(sides, timed[-1], strict=True):
                print(f"  {name}", *(f"{seconds(steps):6.0f}" for steps in times), flush=True)
    if not args.ours_only:
        print(*report(lists, [Timed(*each) for each in timed], len(every)), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(main))
