"""Times this build beside PyPI's wheel.

    tools/bazel run //benchmarks:run_time

The two take turns, each in a new process. A figure is the median of the rounds.
"""

import json
import os
import statistics
import subprocess
import tempfile

BUILDS = ("ours", "upstream")
ROUNDS = 7


def measure(build: str, bytecode: str) -> dict[str, float]:
    # Both then import from compiled bytecode, as an installed wheel does.
    environment = os.environ | {"PYTHONPATH": "", "PYTHONPYCACHEPREFIX": bytecode}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return dict(
        json.loads(subprocess.check_output(f"benchmarks/workloads_{build}", env=environment))
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as bytecode:
        _warm_up, *rounds = [{b: measure(b, bytecode) for b in BUILDS} for _ in range(ROUNDS + 1)]
    print(f"{'':<18}{'ours, ms':>11}{'PyPI, ms':>11}  ratio  range of the rounds")
    ratios = []
    for name in rounds[0]["ours"]:
        ours, theirs = (statistics.median(each[b][name] for each in rounds) for b in BUILDS)
        paired = [each["ours"][name] / each["upstream"][name] for each in rounds]
        ratios.append(ours / theirs)
        times = f"{ours * 1e3:11.4g}{theirs * 1e3:11.4g}"
        print(f"{name:<18}{times}  {ratios[-1]:5.2f}  {min(paired):.2f} to {max(paired):.2f}")
    print(f"geometric mean: {statistics.geometric_mean(ratios):.2f}")


if __name__ == "__main__":
    main()
