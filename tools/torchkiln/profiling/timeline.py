"""A build's actions as an SVG picture: time runs to the right, with a lane for each core."""

from collections.abc import Iterable

from torchkiln.profiling.report import by_library, duration, library
from torchkiln.profiling.svg import add, document, picture
from torchkiln.profiling.trace import Action, Build

# Okabe and Ito's palette, which readers with colour blindness can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442")
_OTHER = "#999999"
_WIDTH, _MARGIN, _ROW, _TICKS = 1000, 40, 20, 5


def lanes(actions: Iterable[Action]) -> list[list[Action]]:
    """Puts each action in the first lane that is free when it starts."""
    found: list[list[Action]] = []
    for action in sorted(actions, key=lambda action: action.start):
        free = (lane for lane in found if lane[-1].start + lane[-1].seconds <= action.start)
        if lane := next(free, None):
            lane.append(action)
        else:
            found.append([action])
    return found


def render(build: Build) -> str:
    ran = [action for action in build.actions if not action.is_cache_hit]
    colours = dict(zip((name for name, _ in by_library(ran)), _COLOURS, strict=False))
    rows = lanes(ran)
    axis = _ROW * (len(rows) + 2)
    scale = (_WIDTH - 2 * _MARGIN) / (build.seconds or 1)
    svg = picture(_WIDTH, axis + _ROW * (len(colours) + 2))
    for index, lane in enumerate(rows, start=1):
        for action in lane:
            bar = add(
                svg,
                "rect",
                x=round(_MARGIN + action.start * scale, 2),
                y=index * _ROW,
                width=round(action.seconds * scale, 2),
                height=_ROW - 2,
                fill=colours.get(library(action), _OTHER),
            )
            add(bar, "title", f"{action.description}: {duration(action.seconds)}")
    for tick in range(_TICKS + 1):
        time = build.seconds * tick / _TICKS
        add(svg, "text", duration(time), x=_MARGIN + time * scale, y=axis, text_anchor="middle")
    for index, (name, colour) in enumerate([*colours.items(), ("others", _OTHER)], start=1):
        add(svg, "rect", x=_MARGIN, y=axis + index * _ROW - 11, width=12, height=12, fill=colour)
        add(svg, "text", name, x=_MARGIN + 18, y=axis + index * _ROW)
    return document(svg)
