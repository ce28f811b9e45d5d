"""Adds up the compiles that cold_build.py timed: by side, by part of PyTorch and by processor."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cpu_time import Usage


class Result(NamedTuple):
    side: str
    part: str
    usage: Usage
    processor: str


def part(words: Sequence[str]) -> str:
    """The part of PyTorch that a compile belongs to, by macros that both builds define."""
    if any(word.startswith("-DCPU_CAPABILITY=") for word in words):
        return "CPU kernels"
    return "Python bindings" if "-DTHP_BUILD_MAIN_LIB" in words else "the rest"


def _estimate(times: Sequence[float], count: int) -> tuple[float, float]:
    """The minutes of all `count` compiles, and the relative standard error of that."""
    spread = statistics.stdev(times) / statistics.mean(times)
    return statistics.mean(times) * count / 60, spread * math.sqrt(1 / len(times) - 1 / count)


def _shares(results: Sequence[Result], chosen: Sequence[Result]) -> str:
    shares = []
    for side, count in sorted(Counter(result.side for result in results).items()):
        times = [result.usage.seconds for result in chosen if result.side == side]
        shares.append(f"{side} {sum(times) / 60:.1f} CPU-minutes in {len(times)} of {count}")
    return "; ".join(shares)


def report(results: Sequence[Result], counts: Mapping[str, int]) -> Iterator[str]:
    """`counts` has each side's number of compiles, timed or not: the peer's, and then ours."""
    # A run that moved between machines is fair only if each took a like share of both sides.
    for name in sorted({result.processor for result in results}):
        yield f"on {name}: {_shares(results, [r for r in results if r.processor == name])}"
    for name in sorted({result.part for result in results}):
        yield f"{name}: {_shares(results, [r for r in results if r.part == name])}"
    estimates = []
    for side, count in counts.items():
        usages = [result.usage for result in results if result.side == side]
        times = [usage.seconds for usage in usages]
        total, error = _estimate(times, count)
        estimates.append((total, error))
        yield (
            f"{side}: {total:.1f} CPU-minutes ± {2 * error:.0%},"
            f" from {len(times)} of {count} compiles;"
            f" at most {max(times):.0f} s and {max(usage.megabytes for usage in usages)} MB for one"
        )
    (theirs, their_error), (ours, our_error) = estimates
    yield f"{theirs / ours:.2f} times faster, ± {2 * math.hypot(their_error, our_error):.0%}"
