from pathlib import Path
from xml.etree import ElementTree

import pytest
from plot import Comparison, comparisons, render

from torchkiln.errors import UserError

PAGE = """\
## Alone

| measure | figure |
|---|---|
| wall time | 89 |

## Beside <make>

| on this | ours, s | make, s | note |
|---|---|---|---|
| all | 500 ± 4% | 2,000 ± 17% | x |
| one | 0.003 | 0.002 | y |
"""


def test_only_tables_with_a_peer_are_read():
    assert list(comparisons(PAGE)) == [Comparison("Beside <make>", [("all", 0.25), ("one", 1.5)])]


def test_bars_are_to_the_scale_of_the_peers_line():
    svg = ElementTree.fromstring(render(PAGE))
    _background, *bars = svg.findall("{*}rect")
    whole = float(svg.find("{*}line").get("x1")) - float(bars[0].get("x"))
    shares = [float(bar.get("width")) / whole for bar in bars]
    assert shares == pytest.approx([0.25, 1.5], abs=0.01)


@pytest.mark.parametrize("cell", ["soon", "0", "2 to 3"])
def test_a_cell_that_is_no_time_is_refused(cell):
    with pytest.raises(UserError, match="is not a time"):
        render(PAGE.replace("0.002", cell))


def test_the_manuals_picture_shows_its_tables():
    page = Path("docs/performance.md").read_text(encoding="utf-8")
    drawn = Path("docs/comparison.svg").read_text(encoding="utf-8")
    assert drawn == render(page), "run benchmarks/plot.py"
