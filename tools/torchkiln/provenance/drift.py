"""Compares each regenerated file with the one that upstream ships. `//:drift` runs this."""

import difflib
import hashlib
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from torchkiln.errors import report_errors
from torchkiln.provenance.meaning import meaning
from torchkiln.provenance.table import TABLE, Row, read_table

_SHOWN_LINES = 20


@dataclass(frozen=True)
class Result:
    path: str
    verdict: str
    failure: str = ""


def changes(name: str, shipped: str, ours: str) -> list[str]:
    """The lines that differ by more than formatting."""
    lines = difflib.unified_diff(meaning(name, shipped), meaning(name, ours), n=0, lineterm="")
    return [line for line in list(lines)[2:] if not line.startswith("@@")]


def fingerprint(changed: Sequence[str]) -> str:
    """Names one difference, so that listing it excuses no other."""
    return hashlib.sha256("\n".join(changed).encode()).hexdigest()[:12]


def compare(row: Row, shipped: Path, ours: Path) -> Iterator[Result]:
    """A result for each file of the row under `shipped`, and for each listed drift that is gone."""
    files = (path.relative_to(shipped).as_posix() for path in shipped.rglob("*") if path.is_file())
    paths = sorted(filter(row.covers, files))
    if not any((ours / path).is_file() for path in paths):
        yield Result(row.files[0], "missing", "No file of the row was both shipped and made.")
        return
    unseen = set(row.drift)
    for path in paths:
        if not (ours / path).is_file():
            failure = "" if row.only_used else f"{row.target} does not make it."
            yield Result(path, "not made", failure)
            continue
        theirs, mine = ((tree / path).read_text(encoding="utf-8") for tree in (shipped, ours))
        if theirs == mine:
            yield Result(path, "identical")
        elif not (changed := changes(path, theirs, mine)):
            yield Result(path, "formatting")
        elif (key := fingerprint(changed)) in row.drift:
            unseen.discard(key)
            yield Result(path, "listed")
        else:
            shown = "\n".join(f"    {line[:200]}" for line in changed[:_SHOWN_LINES])
            advice = f"Patch the generator, or list {key} with its reason in {TABLE}."
            yield Result(path, "differs", f"{advice}\n{shown}")
    for key in sorted(unseen):
        yield Result(row.files[0], "stale", f"The drift {key} is gone. Take it out of {TABLE}.")


def report(table: Path, repositories: Path) -> int:
    """Prints the report. `repositories` holds `torchkiln_NAME` and `torchkiln_NAME_as_shipped`."""
    failures = []
    for name, rows in read_table(table).items():
        ours = repositories / f"torchkiln_{name}"
        for row in (row for row in rows if row.is_regenerated):
            results = list(compare(row, ours.with_name(f"{ours.name}_as_shipped"), ours))
            counts = Counter(result.verdict for result in results)
            print(f"{name}, stage {row.stage}, {row.generator}")
            print("   ", ", ".join(f"{count} {verdict}" for verdict, count in counts.items()))
            for reason in dict.fromkeys(row.drift.values()):
                print("    listed:", reason)
            failures += [f"{name}: {each.path}: {each.failure}" for each in results if each.failure]
    for failure in failures:
        print("FAILED", failure)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(report_errors(lambda: report(TABLE, Path(".."))))
