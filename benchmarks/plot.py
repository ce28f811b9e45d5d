"""Draws docs/comparison.svg from the tables of docs/performance.md.

    PYTHONPATH=tools python3 benchmarks/plot.py

It draws each table whose second and third columns are headed `ours, UNIT` and `PEER, UNIT`.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from torchkiln.errors import UserError, report_errors
from torchkiln.files import write_atomically
from torchkiln.inputs.lockfile import find_workspace
from torchkiln.profiling.svg import add, document, picture

_WIDTH, _LEFT, _RIGHT, _ROW = 760, 250, 60, 22
_FASTER, _SLOWER = "#0072b2", "#e69f00"


@dataclass(frozen=True)
class Comparison:
    title: str
    shares: Sequence[tuple[str, float]]
    """Each row's name, and our time divided by the peer's."""


def _time(cell: str) -> float:
    found = re.fullmatch(r"(\d[\d,]*(?:\.\d+)?)(?: ± \d+%)?", cell)
    if not found or not (time := float(found[1].replace(",", ""))):
        raise UserError(f"{cell!r} is not a time. Write one above zero, such as 1,155 or 3.5 ± 4%.")
    return time


def comparisons(page: str) -> Iterator[Comparison]:
    title = ""
    for block in page.split("\n\n"):
        if block.startswith("#"):
            title = block.strip("# \n")
        elif re.match(r"\|[^|]*\| ours, ", block):
            _heading, _rule, *rows = (line.split("|")[1:4] for line in block.splitlines())
            shares = [
                (name.strip(), _time(ours.strip()) / _time(peer.strip()))
                for name, ours, peer in rows
            ]
            yield Comparison(title, shares)


def render(page: str) -> str:
    tables = list(comparisons(page))
    shares = [share for table in tables for _, share in table.shares]
    scale = (_WIDTH - _LEFT - _RIGHT) / max([1, *shares])
    bottom = _ROW * (len(tables) + len(shares) + 1)
    svg = picture(_WIDTH, bottom + _ROW)
    y = 0
    for table in tables:
        y += _ROW
        add(svg, "text", table.title, x=10, y=y, font_weight="bold")
        for name, share in table.shares:
            y += _ROW
            width, fill = round(share * scale), _FASTER if share <= 1 else _SLOWER
            add(svg, "text", name, x=_LEFT - 8, y=y, text_anchor="end")
            add(svg, "rect", x=_LEFT, y=y - 13, width=width, height=_ROW - 5, fill=fill)
            add(svg, "text", f"{share:.2f}", x=_WIDTH - 10, y=y, text_anchor="end")
    level = _LEFT + round(scale)
    add(svg, "line", x1=level, x2=level, y1=_ROW, y2=bottom - 10, stroke="black")
    add(
        svg,
        "text",
        "the peer's time; shorter is faster",
        x=level,
        y=bottom + 6,
        text_anchor="middle",
    )
    return document(svg)


def main() -> int:
    docs = find_workspace(Path.cwd()) / "docs"
    page = (docs / "performance.md").read_text(encoding="utf-8")
    write_atomically(docs / "comparison.svg", render(page))
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(main))
