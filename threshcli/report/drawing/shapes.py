"""What every picture is made of, and the house style.

Lengths are pixels from the top left corner. A picture is as wide as a phone's screen, and its text
is 7 to 8 points at the width of a journal's column.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Literal, NamedTuple

from threshcli.report.charts import Marker
from threshcli.report.drawing.text_width import shorten, width, wrap

WIDTH = 340
COLUMN_MM = 89
TEXT, SMALL_TEXT, LINE_HEIGHT = 11, 10, 13

# From Okabe and Ito's palette. Position, dashes and shapes repeat whatever colour says.
BLUE, ORANGE, GREEN, PURPLE = "#0072b2", "#d55e00", "#009e73", "#cc79a7"
PALE_BLUE, PALE_ORANGE, WASH, WHITE = "#b3d5e8", "#f0b88c", "#f1f3f6", "#ffffff"
INK, GREY, RULE = "#1b2430", "#5b6675", "#dde2e8"

XY = tuple[float, float]
Anchor = Literal["start", "middle", "end"]


class Shape(NamedTuple):
    """A line through the points or, with a fill, the polygon that they bound."""

    points: Sequence[XY]
    stroke: str | None = None
    fill: str | None = None
    weight: float = 1
    dashes: Sequence[float] = ()


class Label(NamedTuple):
    """One line of text, centred on the height of its point."""

    at: XY
    text: str
    anchor: Anchor = "start"
    color: str = INK
    size: float = SMALL_TEXT
    bold: bool = False
    upright: bool = False  # it reads from the bottom up

    @property
    def baseline(self) -> XY:
        (x, y), drop = self.at, 0.35 * self.size
        return (x + drop, y) if self.upright else (x, y + drop)


Item = Shape | Label


class Drawing(NamedTuple):
    height: float
    items: Sequence[Item]  # the later lie over the earlier


def rectangle(left: float, top: float, right: float, bottom: float) -> list[XY]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def marker(kind: Marker, at: XY) -> Shape:
    """A ring is larger than the others, so that they can lie within it."""

    def polygon(corners: int, radii: Sequence[float], turn: float = 0) -> list[XY]:
        angles = (turn + math.tau * n / corners for n in range(corners))
        spokes = zip(angles, cycle(radii))
        return [(at[0] + r * math.cos(angle), at[1] + r * math.sin(angle)) for angle, r in spokes]

    match kind:
        case "ring":
            circle = polygon(20, [5.5])
            return Shape([*circle, *circle[:2]], INK, weight=1.3)
        case "diamond":
            return Shape(polygon(4, [4.6]), fill=ORANGE)
        case "square":
            return Shape(polygon(4, [4.4], math.pi / 4), fill=GREEN)
        case "cross":
            return Shape(polygon(8, [5.5, 1.3], math.pi / 4), fill=ORANGE)
        case "dot":
            return Shape(polygon(12, [3]), fill=BLUE)


def length(text: str, size: float = SMALL_TEXT) -> float:
    """About the length of a label, whose font only the reader's program knows."""
    narrow = sum(character in " .,:;'()|fijlrtI" for character in text)
    broad = sum(character.isupper() or character in "mw%<=>≤≥" for character in text)
    return size * (0.6 * width(text) - 0.26 * narrow + 0.16 * broad)


def fitted(text: str, room: float, size: float = SMALL_TEXT) -> str:
    """The text on one line, shortened if it is longer than the room."""
    return shorten(text, _characters(text, room, size))


def wrapped(text: str, room: float, most: int) -> list[str]:
    """The text on no more than `most` lines."""
    lines = wrap(shorten(text, 200), _characters(text, room, SMALL_TEXT))
    if len(lines) > most:
        lines[most - 1 :] = [fitted(" ".join(lines[most - 1 :]), room)]
    return lines


def _characters(text: str, room: float, size: float) -> int:
    sample = shorten(text, 200) or " "
    return max(int(room * width(sample) / max(length(sample, size), 1)), 3)


def moved(items: Iterable[Item], right: float, down: float) -> list[Item]:
    def shifted(point: XY) -> XY:
        return point[0] + right, point[1] + down

    return [
        item._replace(at=shifted(item.at))
        if isinstance(item, Label)
        else item._replace(points=[shifted(point) for point in item.points])
        for item in items
    ]


def under_legend(keys: dict[str, Shape], drawing: Drawing) -> Drawing:
    """Puts a legend above the drawing, where it hides nothing. Keys are centred on the origin."""
    keys = {name: key for name, key in keys.items() if name}
    if not keys:
        return drawing
    items: list[Item] = []
    x, y = 2.0, 8.0
    for name, key in keys.items():
        text = fitted(name, WIDTH - 30)
        if x + 22 + length(text) > WIDTH:
            x, y = 2, y + 15
        items += [*moved([key], x + 9, y), Label((x + 22, y), text)]
        x += 34 + length(text)
    return Drawing(drawing.height + y + 10, [*items, *moved(drawing.items, 0, y + 10)])


def swatch(fill: str, stroke: str | None = None) -> Shape:
    return Shape(rectangle(-8, -4.5, 8, 4.5), stroke, fill)
