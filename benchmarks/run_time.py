"""Times this build beside PyPI's wheel.

    tools/bazel run //benchmarks:run_time

A round starts a process for each. The two take turns in bursts so short that a change in the
machine's speed meets both. A figure is the median of the rounds, with its confidence interval.
"""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence

BUILDS = ("ours", "upstream")
ROUNDS = 31
# Without this many of 31 rounds at each end, their range holds the true median 97 times in 100.
TRIMMED = 9
BURSTS = 9
# Longer than OpenMP's threads spin when they have no work.
PAUSE_SECONDS = 0.02

Pair = tuple[float, float]


class Worker:
    """A running `workloads.py`."""

    def __init__(self, build: str, bytecode: str) -> None:
        # Both then import from compiled bytecode, as an installed wheel does.
        environment = os.environ | {"PYTHONPATH": "", "PYTHONPYCACHEPREFIX": bytecode}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self.process = subprocess.Popen(
            f"benchmarks/workloads_{build}",
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.import_seconds = float(self._read())
        self.names = self._read().split(",")

    def _read(self) -> str:
        assert self.process.stdout
        return str(self.process.stdout.readline().strip())

    def seconds(self, name: str) -> float:
        time.sleep(PAUSE_SECONDS)
        print(name, file=self.process.stdin, flush=True)
        return float(self._read())


def middle(pairs: Sequence[Pair]) -> Pair:
    """The pair with the median ratio."""
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[len(pairs) // 2]


def one_round(bytecode: str) -> dict[str, Pair]:
    ours, theirs = (Worker(build, bytecode) for build in BUILDS)
    times = {"import": (ours.import_seconds, theirs.import_seconds)}
    for name in ours.names:
        times[name] = middle([(ours.seconds(name), theirs.seconds(name)) for _ in range(BURSTS)])
    for worker in (ours, theirs):
        worker.process.communicate()
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as bytecode:
        _warm_up, *rounds = [one_round(bytecode) for _ in range(ROUNDS + 1)]
    print(f"{'':<18}{'ours, ms':>11}{'PyPI, ms':>11}  ratio  97% interval")
    ratios = []
    for name in rounds[0]:
        pairs = [each[name] for each in rounds]
        ours, theirs = middle(pairs)
        ratios.append(ours / theirs)
        lowest, *_, highest = sorted(first / second for first, second in pairs)[TRIMMED:-TRIMMED]
        times = f"{ours * 1e3:11.4g}{theirs * 1e3:11.4g}"
        print(f"{name:<18}{times}  {ratios[-1]:5.2f}  {lowest:.2f} to {highest:.2f}")
    print(f"geometric mean: {statistics.geometric_mean(ratios):.2f}")


if __name__ == "__main__":
    main()
