"""The ticks, titles and grid of a plot, and lines cut off at its edges."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from threshcli.report.drawing.scale import Scale
from threshcli.report.drawing.shapes import (
    GREY,
    RULE,
    TEXT,
    WIDTH,
    XY,
    Item,
    Label,
    Shape,
    fitted,
    length,
)

AXIS_HEIGHT = 38  # of the ticks and the title under a plot


def x_ticks(x: Scale) -> list[tuple[float, str]]:
    """The positions and texts of as many ticks as have room."""
    room = x.end - x.start
    if x.axis.words:
        ticks = x.ticks(0)
        ticks = ticks[:: math.ceil(len(ticks) * 30 / room) or 1]
        return [(x(value), fitted(word, room / len(ticks) - 3)) for value, word in ticks]
    for most in range(7, 1, -1):
        placed = [(x(value), text) for value, text in x.ticks(most)]
        if all(b - a > (length(s) + length(t)) / 2 + 9 for (a, s), (b, t) in pairwise(placed)):
            break
    return placed


def x_axis(x: Scale, y: float) -> list[Item]:
    return [*x_line(x, y), x_title(x, y)]


def x_line(x: Scale, y: float) -> Iterator[Item]:
    """With its ticks."""
    yield Shape([(x.start, y), (x.end, y)], GREY, weight=0.8)
    for position, text in x_ticks(x):
        yield Shape([(position, y), (position, y + 3.5)], GREY, weight=0.8)
        yield Label((_within(position, text), y + 12), text, "middle", GREY)


def x_title(x: Scale, y: float) -> Label:
    note = ", log scale" if x.axis.log else ""
    title = fitted(x.axis.label, WIDTH - 10 - length(note, TEXT), TEXT) + note
    return Label((_within((x.start + x.end) / 2, title), y + 28), title, "middle", size=TEXT)


def _within(middle: float, text: str) -> float:
    """As near to `middle` as the text can be centred without leaving the picture."""
    half = length(text, TEXT) / 2
    return min(max(middle, half), WIDTH - half)


def x_grid(x: Scale, top: float, bottom: float) -> Iterator[Item]:
    for position, _ in x_ticks(x):
        yield Shape([(position, top), (position, bottom)], RULE, weight=0.6)


def y_margin(y: Scale) -> float:
    """The room that the ticks and the title take to the left of a plot."""
    return 27 + max((length(text) for _, text in y.ticks(6)), default=0)


def y_axis(y: Scale, x: Scale) -> Iterator[Item]:
    """With its grid."""
    for value, text in y.ticks(6):
        yield Shape([(x.start, y(value)), (x.end, y(value))], RULE, weight=0.6)
        yield Shape([(x.start - 3.5, y(value)), (x.start, y(value))], GREY, weight=0.8)
        yield Label((x.start - 6, y(value)), text, "end", GREY)
    yield Shape([(x.start, y.start), (x.start, y.end)], GREY, weight=0.8)
    title = fitted(y.axis.label, y.start - y.end, TEXT)
    yield Label((8, (y.start + y.end) / 2), title, "middle", size=TEXT, upright=True)


def visible(xs: Sequence[float], ys: Sequence[float], x: Scale, y: Scale) -> list[list[XY]]:
    """The runs of a line that lie within the plot, as positions. A nan leaves a gap."""
    runs: list[list[XY]] = []
    positions = [(x(across), y(up)) for across, up in zip(xs, ys, strict=True)]
    for (x0, y0), (x1, y1) in pairwise(positions):
        if math.isnan(x0 + y0 + x1 + y1):
            continue
        (x_in, x_out), (y_in, y_out) = _crossings(x0, x1, x), _crossings(y0, y1, y)
        enters, leaves = max(0, x_in, y_in), min(1, x_out, y_out)
        if enters > leaves:
            continue
        first, last = ((x0 + t * (x1 - x0), y0 + t * (y1 - y0)) for t in (enters, leaves))
        if runs and math.dist(runs[-1][-1], first) < 1e-6:
            runs[-1].append(last)
        else:
            runs.append([first, last])
    return runs


def _crossings(a: float, b: float, scale: Scale) -> tuple[float, float]:
    """How far along the way from position a to b it enters and leaves the scale."""
    near, far = min(scale.start, scale.end) - 0.01, max(scale.start, scale.end) + 0.01
    if a == b:
        return (0, 1) if near <= a <= far else (1, 0)
    first, second = (near - a) / (b - a), (far - a) / (b - a)
    return min(first, second), max(first, second)
