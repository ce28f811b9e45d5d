"""Compares two runs of upstream's tests, test by test.

    python3 benchmarks/upstream_suite.py OURS THEIRS

Each folder is a copy of bazel-testlogs/tests/upstream. The exit status is 1 if a test passes only
in THEIRS.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

STATES = ("passed", "failed", "expected to fail", "skipped")


class Outcome(NamedTuple):
    state: str
    reason: str = ""


Run = Mapping[tuple[str, str], Outcome]
"""By the target's name and the test's."""


def outcome(case: ElementTree.Element) -> Outcome:
    for child in case:
        reason = child.get("message", "").partition("\n")[0][:160]
        if child.tag in ("failure", "error"):
            return Outcome("failed", reason)
        if child.tag == "skipped":
            is_expected = child.get("type") == "pytest.xfail"
            return Outcome("expected to fail" if is_expected else "skipped", reason)
    return Outcome("passed")


def read(folder: Path) -> Run:
    found = {}
    for report in sorted(folder.glob("test_*/**/test.xml")):
        target = report.relative_to(folder).parts[0]
        for case in ElementTree.parse(report).iter("testcase"):
            name = f"{case.get('classname', '').rpartition('.')[2]}::{case.get('name')}"
            found[target, name] = outcome(case)
    return found


def print_counts(runs: Mapping[str, Run]) -> None:
    print(f"| file | build | {' | '.join(STATES)} |\n|---|---|{'---|' * len(STATES)}")
    targets = sorted({target for run in runs.values() for target, _ in run})
    for target in [*targets, "all"]:
        for build, run in runs.items():
            counts = Counter(each.state for key, each in run.items() if target in (key[0], "all"))
            print(f"| {target} | {build} | {' | '.join(f'{counts[s]:,}' for s in STATES)} |")


def lost(ours: Run, theirs: Run) -> dict[Outcome, list[str]]:
    """The tests that pass only in `theirs`, by what became of them in `ours`."""
    groups = defaultdict(list)
    for key, their in sorted(theirs.items()):
        our = ours.get(key, Outcome("absent"))
        if their.state == "passed" and our.state != "passed":
            groups[our].append("::".join(key))
    return groups


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ours", type=Path, metavar="OURS")
    parser.add_argument("theirs", type=Path, metavar="THEIRS")
    folders = vars(parser.parse_args())
    runs = {build: read(folder) for build, folder in folders.items()}
    for build, run in runs.items():
        if not run:
            parser.error(f"{folders[build]} has no results. Copy bazel-testlogs/tests/upstream.")
    print_counts(runs)
    groups = lost(runs["ours"], runs["theirs"])
    for (state, reason), names in sorted(groups.items()):
        print(f"\n{len(names)} pass only in THEIRS; in OURS {state}: {reason}", *names, sep="\n  ")
    return 1 if groups else 0


if __name__ == "__main__":
    sys.exit(main())
