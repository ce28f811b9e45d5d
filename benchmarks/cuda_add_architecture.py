"""Times going from `8.0` to `8.0;9.0` for ten ATen files, beside plain nvcc's rebuild.

    python3 benchmarks/cuda_add_architecture.py [NAME...]

The figures are the CPU time of the actions, user and system, as Bazel measures it.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

WORKSPACE = Path(__file__).resolve().parent.parent
PACKAGE = "tests/cuda_rules"
OUTPUTS = WORKSPACE / "bazel-out/k8-fastbuild/bin" / PACKAGE


@dataclass(frozen=True)
class Cost:
    actions: int
    seconds: float


def build(targets: Sequence[str], archs: str) -> dict[str, Cost]:
    """Builds without the disk cache, and returns what each kind of CUDA action took."""
    with tempfile.NamedTemporaryFile("r") as events:
        command = [
            str(WORKSPACE / "tools/bazel"),
            "build",
            "--config=lean",
            "--disk_cache=",
            "--experimental_record_metrics_for_all_mnemonics",
            f"--build_event_json_file={events.name}",
            f"--cuda_archs={archs}",
            *(f"//{PACKAGE}:{target}" for target in targets),
        ]
        result = subprocess.run(command, cwd=WORKSPACE, capture_output=True, text=True)
        if result.returncode:
            sys.exit(result.stderr)
        lines = Path(events.name).read_text().splitlines()
    metrics = next(e["buildMetrics"] for e in map(json.loads, lines) if "buildMetrics" in e)
    return {
        kind["mnemonic"]: Cost(
            int(kind["actionsExecuted"]),
            sum(float(kind[time].rstrip("s")) for time in ("userTime", "systemTime")),
        )
        for kind in metrics["actionSummary"].get("actionData", [])
        if kind["mnemonic"].startswith("Cuda") and "userTime" in kind
    }


def report(title: str, costs: dict[str, Cost]) -> float:
    if not costs:
        sys.exit(f"{title}: Bazel compiled nothing, or did not time it.")
    total = sum(cost.seconds for cost in costs.values())
    parts = [f"{cost.actions} {kind} {cost.seconds:.1f} s" for kind, cost in sorted(costs.items())]
    print(f"{title:<16}{total:7.1f} s   {', '.join(parts)}", flush=True)
    return total


def main() -> None:
    known = re.findall(r'(\w+)\.cu"', (WORKSPACE / PACKAGE / "aten.bzl").read_text())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {' '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"{unknown[0]} is not one of {', '.join(known)}")
    for name in names:
        shutil.rmtree(OUTPUTS / "_cuda" / f"{name}_split", ignore_errors=True)
        (OUTPUTS / f"{name}_plain.o").unlink(missing_ok=True)
    split = [f"{name}_split" for name in names]
    report("8.0", build(split, "8.0"))
    added = report("adding 9.0", build(split, "8.0;9.0"))
    plain = report("nvcc, 8.0;9.0", build([f"{name}_plain" for name in names], "8.0;9.0"))
    print(f"Adding 9.0 takes {added / plain:.2f} of nvcc's rebuild.")


if __name__ == "__main__":
    main()
