"""Compares the CPU time of compiling PyTorch's own code with upstream's CMake build.

    PYTHONPATH=tools python3 benchmarks/cold_build.py PEER [--share 0.1] [--record FILE]

PEER is the root of a Debian system in which upstream's build is configured: docs/performance.md
says how. Both sides use the pinned GCC, each with its own flags. It needs root, for chroot.
After a whole run, Ninja finishes upstream's build from the objects that were timed.
"""

import argparse
import math
import os
import random
import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from cmake_peer import Peer
from compile_inputs import build_compile_inputs, build_whole
from cpu_time import Command, Usage
from record import Record

from torchkiln.action_graph import Action, ActionGraph
from torchkiln.bazel_client import BazelClient
from torchkiln.errors import report_errors
from torchkiln.inputs.lockfile import find_workspace

_T = TypeVar("_T")


class Result(NamedTuple):
    side: str
    usage: Usage
    processor: str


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


def our_compile(action: Action, execroot: Path) -> Command:
    words = list(action["arguments"])
    for option in {"-o", "-MF"}.intersection(words):
        words[words.index(option) + 1] = os.devnull
    variables = {each["key"]: each["value"] for each in action["environmentVariables"]}
    return Command(words, execroot, variables)


def estimate(name: str, usages: Sequence[Usage], count: int) -> tuple[float, float]:
    """Prints the total in minutes. Returns it, and its relative standard error."""
    times = [usage.seconds for usage in usages]
    total = statistics.mean(times) * count / 60
    spread = statistics.stdev(times) / statistics.mean(times)
    error = spread * math.sqrt(1 / len(times) - 1 / count)
    print(
        f"{name}: {total:.1f} CPU-minutes ± {2 * error:.0%}, from {len(times)} of {count} compiles;"
        f" at most {max(times):.0f} s and {max(usage.megabytes for usage in usages)} MB for one"
    )
    return total, error


def print_processors(results: Sequence[Result]) -> None:
    """A run that moved between machines is fair only if each took a like share of both sides."""
    sides = Counter(result.side for result in results)
    for processor in sorted({result.processor for result in results}):
        shares = []
        for side, count in sorted(sides.items()):
            times = [r.usage.seconds for r in results if (r.side, r.processor) == (side, processor)]
            shares.append(f"{side} {sum(times) / 60:.1f} CPU-minutes in {len(times)} of {count}")
        print(f"on {processor}:", "; ".join(shares))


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
    peer = Peer(args.peer, args.build)
    their_compiles = peer.own_compiles()
    jobs = [("CMake", job) for job in sample(their_compiles, args.share, chance)]

    bazel = BazelClient(find_workspace(Path.cwd()))
    graph = bazel.action_graph("//:torch")
    actions = our_sample(graph, args.share, chance)
    if args.share == 1:
        execroot = build_whole(bazel, "//:torch")
    else:
        execroot = build_compile_inputs(bazel, map(graph.label, actions))
    jobs += [("torchkiln", our_compile(action, execroot)) for action in actions]
    counts = {"CMake": len(their_compiles), "torchkiln": len(own_actions(graph, "CppCompile"))}
    peer.install(execroot / "external/torchkiln_gcc")

    def measure(side: str, job: Command) -> Result:
        return Result(side, record.usage(job.words, job.measure), record.processor(job.words))

    chance.shuffle(jobs)  # Both sides then meet the same load, and the same machines.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda job: measure(*job), jobs))
    print_processors(results)
    (theirs, their_error), (ours, our_error) = (
        estimate(name, [result.usage for result in results if result.side == name], count)
        for name, count in counts.items()
    )
    print(f"{theirs / ours:.2f} times faster, ± {2 * math.hypot(their_error, our_error):.0%}")
    if args.share == 1:
        sys.stdout.flush()
        rest = peer.ninja().measure()
        print(f"all that Ninja had left to build: {rest.seconds / 60:.1f} CPU-minutes more")
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(main))
