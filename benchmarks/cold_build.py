"""Compares the CPU time of compiling PyTorch's own code with upstream's CMake build.

    PYTHONPATH=tools python3 benchmarks/cold_build.py PEER [--share 0.1] [--record FILE]

PEER is the root of a Debian system in which upstream's build is configured: docs/performance.md
says how. Both sides use the pinned GCC, each with its own flags. It needs root, for chroot.
After a whole run, Ninja finishes upstream's build from the objects that were timed.
"""

import argparse
import os
import random
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from cmake_peer import Peer
from compile_inputs import build_compile_inputs, build_whole
from cpu_time import Command
from record import Record
from sampling import parse_with_sample
from totals import Result, part, report

from torchkiln.bazel.action_graph import Action, ActionGraph
from torchkiln.bazel.client import BazelClient
from torchkiln.errors import report_errors
from torchkiln.inputs.lockfile import find_workspace

_T = TypeVar("_T")


def sample(population: Sequence[_T], share: float, chance: random.Random) -> list[_T]:
    """With the same seed, a larger share has all of a smaller one, so a record serves both."""
    return chance.sample(population, len(population))[: round(share * len(population))]


def own_actions(graph: ActionGraph, mnemonic: str) -> list[Action]:
    return [a for a in graph.with_mnemonic(mnemonic) if "torchkiln_pytorch//" in graph.label(a)]


def early_compiles(graph: ActionGraph) -> list[Action]:
    """All but stage 2's few compiles, whose sources need the whole build."""
    late = set(map(id, graph.following(own_actions(graph, "CppLink"))))
    return [action for action in graph.with_mnemonic("CppCompile") if id(action) not in late]


def our_sample(graph: ActionGraph, share: float, chance: random.Random) -> list[Action]:
    compiles = own_actions(graph, "CppCompile")
    if share == 1:
        return compiles
    early = set(map(id, early_compiles(graph)))
    return sample([action for action in compiles if id(action) in early], share, chance)


def our_compile(action: Action, execroot: Path) -> Command:
    words = list(action["arguments"])
    for option in {"-o", "-MF"}.intersection(words):
        words[words.index(option) + 1] = os.devnull
    variables = {each["key"]: each["value"] for each in action["environmentVariables"]}
    return Command(words, execroot, variables)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, metavar="PEER")
    parser.add_argument("--build", default="b/build", help="CMake's build folder, under PEER")
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="keeps the times, to go on later"
    )
    args = parse_with_sample(parser)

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
        usage = record.usage(job.words, job.measure)
        return Result(side, part(job.words), usage, record.processor(job.words))

    chance.shuffle(jobs)  # Both sides then meet the same load, and the same machines.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda job: measure(*job), jobs))
    print(*report(results, counts), sep="\n", flush=True)
    if args.share == 1:
        rest = peer.ninja().measure()
        print(f"all that Ninja had left to build: {rest.seconds / 60:.1f} CPU-minutes more")
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(main))
