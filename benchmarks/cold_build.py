"""Compares the CPU time of compiling PyTorch's own code with upstream's CMake build.

    PYTHONPATH=tools python3 benchmarks/cold_build.py PEER [--share 0.1] [--record FILE]

PEER is the root of a Debian system in which upstream's build is configured: docs/performance.md
says how. Both sides use the pinned GCC, each with its own flags. It needs root, for chroot.
"""

import argparse
import json
import math
import os
import random
import shlex
import shutil
import statistics
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from compile_inputs import build_compile_inputs
from cpu_time import cpu_seconds
from record import Record

from torchkiln.action_graph import Action, ActionGraph
from torchkiln.bazel_client import BazelClient
from torchkiln.errors import report_errors
from torchkiln.inputs.lockfile import find_workspace

_DEPENDENCIES = ("/third_party/", "/qnnpack/", "/confu-deps/", "/debian/")
_PEER_GCC = "opt/pinned-gcc"

_T = TypeVar("_T")


@dataclass(frozen=True)
class Compile:
    words: Sequence[str]
    folder: Path
    variables: Mapping[str, str]

    def cpu_seconds(self) -> float:
        words = list(self.words)
        for option in {"-o", "-MF"}.intersection(words):
            words[words.index(option) + 1] = os.devnull
        return cpu_seconds(words, self.folder, self.variables)


def sample(population: Sequence[_T], share: float, chance: random.Random) -> list[_T]:
    """With the same seed, a larger share has all of a smaller one, so a record serves both."""
    return chance.sample(population, len(population))[: round(share * len(population))]


def own_actions(graph: ActionGraph, mnemonic: str) -> list[Action]:
    return [a for a in graph.with_mnemonic(mnemonic) if "torchkiln_pytorch//" in graph.label(a)]


def our_sample(graph: ActionGraph, share: float, chance: random.Random) -> list[Action]:
    """A sample has none of stage 2's few compiles, whose sources need the whole build."""
    compiles = own_actions(graph, "CppCompile")
    if share == 1:
        return compiles
    late = set(map(id, graph.following(own_actions(graph, "CppLink"))))
    return sample([action for action in compiles if id(action) not in late], share, chance)


def our_compile(action: Action, execroot: Path) -> Compile:
    variables = {each["key"]: each["value"] for each in action["environmentVariables"]}
    return Compile(action["arguments"], execroot, variables)


def peer_compiles(root: Path, build: str) -> list[Compile]:
    # Debian's headers have a folder that only its own GCC knows.
    gcc = [f"/{_PEER_GCC}/bin/x86_64-conda-linux-gnu-gcc", "--sysroot=/", "-w"]
    gcc += ["-idirafter", "/usr/include/x86_64-linux-gnu"]
    entries = json.loads((root / build / "compile_commands.json").read_bytes())
    return [
        Compile(
            [
                "chroot",
                str(root),
                "env",
                "-C",
                e["directory"],
                *gcc,
                *shlex.split(e["command"])[1:],
            ],
            root,
            {"PATH": "/usr/sbin:/usr/bin"},
        )
        for e in entries
        if not any(folder in e["file"] for folder in _DEPENDENCIES)
    ]


def estimate(name: str, times: Sequence[float], count: int) -> tuple[float, float]:
    """Prints the total in minutes. Returns it, and its relative standard error."""
    total = statistics.mean(times) * count / 60
    spread = statistics.stdev(times) / statistics.mean(times)
    error = spread * math.sqrt(1 / len(times) - 1 / count)
    print(
        f"{name}: {total:.0f} CPU-minutes ± {2 * error:.0%}, from {len(times)} of {count} compiles"
    )
    return total, error


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, metavar="PEER")
    parser.add_argument("--build", default="b/build", help="CMake's build folder, under PEER")
    parser.add_argument("--share", type=float, default=1, help="how much of each side to sample")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="keeps the times, to go on later"
    )
    args = parser.parse_args()
    if not 0.01 <= args.share <= 1:
        parser.error("--share must be between 0.01 and 1")

    record = Record(args.record)
    chance = random.Random(args.seed)
    peer = peer_compiles(args.peer.absolute(), args.build)
    jobs = [("CMake", job) for job in sample(peer, args.share, chance)]

    bazel = BazelClient(find_workspace(Path.cwd()))
    graph = bazel.action_graph("//:torch")
    actions = our_sample(graph, args.share, chance)
    execroot = build_compile_inputs(bazel, map(graph.label, actions))
    jobs += [("torchkiln", our_compile(action, execroot)) for action in actions]
    counts = {"CMake": len(peer), "torchkiln": len(own_actions(graph, "CppCompile"))}
    if not (args.peer / _PEER_GCC).exists():
        shutil.copytree(execroot / "external/torchkiln_gcc", args.peer / _PEER_GCC, symlinks=True)

    chance.shuffle(jobs)  # Both sides then meet the same load.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        seconds = pool.map(lambda job: record.seconds(job[1].words, job[1].cpu_seconds), jobs)
        times = list(zip((name for name, _ in jobs), seconds, strict=True))
    (theirs, their_error), (ours, our_error) = (
        estimate(name, [time for side, time in times if side == name], count)
        for name, count in counts.items()
    )
    print(f"{theirs / ours:.1f} times faster, ± {2 * math.hypot(their_error, our_error):.0%}")
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(main))
