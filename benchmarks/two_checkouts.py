"""Compares the CPU time of the optimised build's compiles with those of another checkout.

    PYTHONPATH=tools python3 benchmarks/two_checkouts.py OTHER [--share 0.05]

It shows what a change of flags or patches costs, with no whole build of either side.
"""

import argparse
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cold_build import early_compiles, our_compile
from compile_inputs import build_compile_inputs
from cpu_time import Command
from sampling import parse_with_sample, ratio_of_sums, spread_sample

from torchkiln.bazel.action_graph import Action
from torchkiln.bazel.client import BazelClient
from torchkiln.cuda.nvcc import value_of
from torchkiln.errors import report_errors
from torchkiln.inputs.lockfile import find_workspace


class Checkout:
    def __init__(self, folder: Path) -> None:
        self._bazel = BazelClient(find_workspace(folder))
        self._graph = self._bazel.action_graph("//:torch")
        self.compiles = {self._name(action): action for action in early_compiles(self._graph)}

    def _name(self, action: Action) -> str:
        """The same in any checkout, whatever it calls its output folders."""
        source = re.sub(r"^bazel-out/[^/]*/bin/", "", value_of(action["arguments"], "-c"))
        tool = " (tool)" if "-exec-" in value_of(action["arguments"], "-o") else ""
        return f"{self._graph.label(action)}{tool} {source}"

    def commands(self, objects: list[str]) -> dict[str, Command]:
        """The compiles of those objects that this checkout has, ready to run."""
        actions = {name: self.compiles[name] for name in objects if name in self.compiles}
        execroot = build_compile_inputs(self._bazel, map(self._graph.label, actions.values()))
        return {name: our_compile(action, execroot) for name, action in actions.items()}


def seconds(command: Command | None) -> float:
    return command.measure().seconds if command else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="OTHER")
    args = parse_with_sample(parser)

    other, this = Checkout(args.other.resolve()), Checkout(Path.cwd())
    every = sorted(other.compiles.keys() | this.compiles.keys())
    print(f"{len(other.compiles)} compiles there, {len(this.compiles)} here, {len(every)} objects")
    sample = [every[index] for index in spread_sample(len(every), args.share, args.seed)]
    sides = [other.commands(sample), this.commands(sample)]

    # An object's two compiles run at the same time, and so meet the same load.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        times = list(pool.map(seconds, [side.get(name) for name in sample for side in sides]))
    there, here = times[::2], times[1::2]
    print(f"{'there, s':>8}{'here, s':>9}")
    for name, theirs, ours in zip(sample, there, here, strict=True):
        print(f"{theirs:8.1f}{ours:9.1f}  {name}")
    print(f"{ratio_of_sums(here, there, len(every))} of the other's time")
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(main))
