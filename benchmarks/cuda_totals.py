"""Turns the times that cuda_cold_build.py took into ratios."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sampling import ratio_of_sums

Steps = Mapping[str, float]
"""The CPU seconds of each step that one list of architectures needs."""


class Timed(NamedTuple):
    """A unit's steps, for each list."""

    nvcc: Sequence[Steps]
    ours: Sequence[Steps]


def seconds(steps: Steps, built: Steps | None = None) -> float:
    return sum(time for name, time in steps.items() if name not in (built or {}))


def report(lists: Sequence[str], sample: Sequence[Timed], count: int) -> Iterator[str]:
    """Each list from nothing, and from the list before it. nvcc always starts from nothing."""
    for index, archs in enumerate(lists):
        nvcc = [seconds(unit.nvcc[index]) for unit in sample]
        ours = [seconds(unit.ours[index]) for unit in sample]
        yield (
            f"{archs}: {sum(ours):.0f} s against {sum(nvcc):.0f} s,"
            f" {ratio_of_sums(nvcc, ours, count)} times faster"
        )
        if index:
            added = [seconds(unit.ours[index], unit.ours[index - 1]) for unit in sample]
            yield (
                f"{archs} after {lists[index - 1]}: {sum(added):.0f} s,"
                f" {ratio_of_sums(added, nvcc, count)} of nvcc's rebuild"
            )
