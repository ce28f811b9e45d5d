"""Compares the CPU time of compiling CUDA sources with one nvcc call per file.

    PYTHONPATH=tools python3 benchmarks/cuda_cold_build.py [TARGET] [--share 0.1] [--cuda_archs 9.0]

It runs the actions of TARGET's batches and files outside Bazel. nvcc gets the same files and flags,
and compiles all of upstream's attention kernels.
"""

import argparse
import os
import random
import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from compile_inputs import build_compile_inputs
from cpu_time import Command

from torchkiln.bazel.action_graph import Action, ActionGraph
from torchkiln.bazel.client import BazelClient
from torchkiln.cuda.nvcc import value_of, with_value
from torchkiln.errors import report_errors
from torchkiln.inputs.lockfile import find_workspace

_STEPS = ("CudaPtx", "CudaCubin", "CudaHost", "CudaFatbin")


@dataclass(frozen=True)
class Unit:
    """A batch, or a file that is compiled alone."""

    label: str
    sources: Sequence[str]
    actions: Sequence[Action]
    """In the order in which they must run."""
    outputs: Sequence[str]

    def our_seconds(self, execroot: Path, scratch: str) -> float:
        moved = {path: f"{scratch}/{Path(path).name}" for path in self.outputs}
        total, stub = 0.0, ""
        for action in self.actions:
            words = [moved.get(word, word) for word in action["arguments"]]
            if action["mnemonic"] == "CudaPtx":
                stub = value_of(words, "--stub")
            elif action["mnemonic"] == "CudaHost":
                words = with_value(words, "--stub", stub)
            total += Command(words, execroot, {}).measure().seconds
        return total

    def nvcc_seconds(self, execroot: Path, scratch: str) -> float:
        words = self.actions[0]["arguments"]
        toolkit = value_of(words, "--toolkit")
        command = [f"{toolkit}/bin/nvcc", "--dont-use-profile", f"-ldir={toolkit}/nvvm/libdevice"]
        command += ["-ccbin", value_of(words, "--host-compiler"), "-o", f"{scratch}/object", "-c"]
        command.append("-DATTENTION_ALL_KERNELS")
        for arch in re.findall(r"code=sm_(\w+)", " ".join(self.actions[-1]["arguments"])):
            command.append(f"-gencode=arch=compute_{arch},code=sm_{arch}")
        for option, _, value in (word.partition("=") for word in words):
            if option == "--nvcc-flag":
                command.append(value)
            elif option in ("--host-flag", "--preprocessor-flag") and not value.startswith("-std="):
                command.append("-Xcompiler=" + value.replace(",", "\\,"))
        variables = {
            "LD_LIBRARY_PATH": value_of(words, "--host-libraries"),
            "NVVMIR_LIBRARY_DIR": f"{toolkit}/nvvm/libdevice",
            "PATH": f"{toolkit}/bin:{toolkit}/nvvm/bin",
        }
        calls = [Command([*command, path], execroot, variables) for path in self.sources]
        return sum(call.measure().seconds for call in calls)


def units(graph: ActionGraph) -> list[Unit]:
    by_source = defaultdict(list)
    for action in (action for step in _STEPS for action in graph.with_mnemonic(step)):
        output = value_of(action["arguments"], "--output")
        by_source[re.sub(r"\.cu\.[^/]*$", "", output)].append(action)
    found = []
    for _, actions in sorted(by_source.items()):
        read = graph.inputs(actions[0])
        sources = sorted(path for path in read if path.endswith(".cu") and "/_batches/" not in path)
        outputs = [graph.path(output) for action in actions for output in action["outputIds"]]
        found.append(Unit(graph.label(actions[0]), sources, actions, outputs))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", default="//:torch", metavar="TARGET")
    parser.add_argument("--share", type=float, default=1, help="how many of the units to sample")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cuda_archs", default="9.0", help="a list of machine code, as in 8.0;9.0")
    args = parser.parse_args()
    if not 0.01 <= args.share <= 1:
        parser.error("--share must be between 0.01 and 1")

    bazel = BazelClient(
        find_workspace(Path.cwd()), ("--config=cuda", f"--cuda_archs={args.cuda_archs}")
    )
    every = units(bazel.action_graph(args.target))
    if not every:
        parser.error(f"{args.target} has no CUDA source")
    sample = random.Random(args.seed).sample(every, max(1, round(args.share * len(every))))
    execroot = build_compile_inputs(bazel, (unit.label for unit in sample))

    def seconds(job: tuple[Unit, bool]) -> float:
        unit, is_ours = job
        with tempfile.TemporaryDirectory() as scratch:
            return (unit.our_seconds if is_ours else unit.nvcc_seconds)(execroot, scratch)

    # A unit's two sides run at the same time, and so meet the same load.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        times = list(pool.map(seconds, [(unit, side) for unit in sample for side in (False, True)]))
    print(f"{'nvcc, s':>8}{'ours, s':>9}  files")
    for unit, theirs, ours in zip(sample, times[::2], times[1::2], strict=True):
        print(f"{theirs:8.0f}{ours:9.0f} ", *(Path(path).stem for path in unit.sources))
    ratio = sum(times[::2]) / sum(times[1::2])
    print(f"{ratio:.2f} times faster, from {len(sample)} of {len(every)} units")
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(main))
