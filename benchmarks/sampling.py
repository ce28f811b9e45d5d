"""Estimates the ratio of two builds' times from some compiles, each timed on both sides."""

import argparse
import math
import random
import statistics
from collections.abc import Sequence


def parse_with_sample(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """The command line, with `--share` and `--seed` beside the parser's own options."""
    parser.add_argument("--share", type=float, default=1, help="how much of the build to sample")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if not 0.01 <= args.share <= 1:
        parser.error("--share must be between 0.01 and 1")
    return args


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
