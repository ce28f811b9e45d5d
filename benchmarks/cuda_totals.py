"""Chooses the units that cuda_cold_build.py times, and turns their times into ratios."""

import math
import random
import statistics
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

Steps = Mapping[str, float]
"""The CPU seconds of each step that one list of architectures needs."""


class Timed(NamedTuple):
    """A unit's steps, for each list."""

    nvcc: Sequence[Steps]
    ours: Sequence[Steps]


def spread_sample(count: int, share: float, seed: int) -> list[int]:
    """Evenly spaced indices: each is as likely as another, and each target gets its share."""
    size = max(1, round(share * count))
    start = random.Random(seed).randrange(count)
    return [(start + index * count) // size for index in range(size)]


def seconds(steps: Steps, built: Steps | None = None) -> float:
    return sum(time for name, time in steps.items() if name not in (built or {}))


def _ratio(above: Sequence[float], below: Sequence[float], count: int) -> str:
    """The ratio of two sums over `count` units, with two standard errors if these are a sample."""
    ratio = sum(above) / sum(below)
    if len(above) in (1, count):
        return f"{ratio:.2f}"
    spread = statistics.stdev(a - ratio * b for a, b in zip(above, below, strict=True))
    error = spread / statistics.mean(below) * math.sqrt(1 / len(above) - 1 / count)
    return f"{ratio:.2f} ± {2 * error:.2f}"


def report(lists: Sequence[str], sample: Sequence[Timed], count: int) -> Iterator[str]:
    """Each list from nothing, and from the list before it. nvcc always starts from nothing."""
    for index, archs in enumerate(lists):
        nvcc = [seconds(unit.nvcc[index]) for unit in sample]
        ours = [seconds(unit.ours[index]) for unit in sample]
        yield (
            f"{archs}: {sum(ours):.0f} s against {sum(nvcc):.0f} s,"
            f" {_ratio(nvcc, ours, count)} times faster"
        )
        if index:
            added = [seconds(unit.ours[index], unit.ours[index - 1]) for unit in sample]
            yield (
                f"{archs} after {lists[index - 1]}: {sum(added):.0f} s,"
                f" {_ratio(added, nvcc, count)} of nvcc's rebuild"
            )
