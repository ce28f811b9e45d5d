"""Estimates the ratio of two builds' times from some compiles, each timed on both sides."""

import math
import random
import statistics
from collections.abc import Sequence


def spread_sample(count: int, share: float, seed: int) -> list[int]:
    """Evenly spaced indices: each is as likely as another, and each target gets its share."""
    size = max(1, round(share * count))
    start = random.Random(seed).randrange(count)
    return [(start + index * count) // size for index in range(size)]


def ratio_of_sums(above: Sequence[float], below: Sequence[float], count: int) -> str:
    """The ratio of two sums over `count` units, with two standard errors if these are a sample."""
    ratio = sum(above) / sum(below)
    if len(above) in (1, count):
        return f"{ratio:.2f}"
    spread = statistics.stdev(a - ratio * b for a, b in zip(above, below, strict=True))
    error = spread / statistics.mean(below) * math.sqrt(1 / len(above) - 1 / count)
    return f"{ratio:.2f} ± {2 * error:.2f}"
