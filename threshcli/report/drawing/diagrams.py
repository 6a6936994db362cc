"""Charts that are read row by row: forest plots, zones and the flow of subjects."""

from collections.abc import Iterator, Sequence

from threshcli.report.charts import Axis, Box, Flow, Forest, Interval, Zones
from threshcli.report.drawing import axes
from threshcli.report.drawing.scale import Scale, scale
from threshcli.report.drawing.shapes import (
    BLUE,
    GREY,
    INK,
    LINE_HEIGHT,
    ORANGE,
    PALE_BLUE,
    PALE_ORANGE,
    RULE,
    WASH,
    WHITE,
    WIDTH,
    XY,
    Drawing,
    Item,
    Label,
    Shape,
    fitted,
    length,
    marker,
    moved,
    rectangle,
    swatch,
    under_legend,
    wrapped,
)
from threshcli.report.wording import ZONE_TITLES, with_limits

_NAME_ROOM = 92
_PASS_MARK = Shape([(0, -7), (0, 7)], ORANGE, weight=2)
_ZONES = dict(zip(ZONE_TITLES.values(), (PALE_BLUE, RULE, PALE_ORANGE), strict=True))
_ARROW = 18


def forest(chart: Forest) -> Drawing:
    """Each row has its name, its interval, and the same in figures."""
    estimates = [row.estimate for row in chart.rows if row.estimate]
    values = [value for e in estimates for value in (e.value, e.low, e.high)]
    values += [chart.reference, *(mark for row in chart.rows for mark in row.marks)]
    left = _name_width([row.label for row in chart.rows if row.estimate]) + 12
    figures = min(max(length(with_limits(estimate)) for estimate in estimates), 130)
    x = scale(chart.axis, values, left, WIDTH - figures - 12).to_round_ends()
    items: list[Item] = []
    bottom = 2.0
    for row in chart.rows:
        height = 7 + LINE_HEIGHT * len(_name(row.label) if row.estimate else [row.label])
        items += _interval(row, x, bottom + height / 2)
        bottom += height
    behind = list(axes.x_grid(x, 2, bottom + 2))
    if chart.reference is not None:
        line = [(x.clamped(chart.reference), y) for y in (2, bottom + 2)]
        behind.append(Shape(line, GREY, dashes=(3, 2)))
    keys = {"Pass mark": _PASS_MARK} if any(row.marks for row in chart.rows) else {}
    items = [*behind, *items, *axes.x_axis(x, bottom + 2)]
    return under_legend(keys, Drawing(bottom + 2 + axes.AXIS_HEIGHT, items))


def _name(text: str) -> list[str]:
    return wrapped(text, _NAME_ROOM, most=2)


def _name_width(texts: Sequence[str]) -> float:
    return max(length(line) for text in texts for line in _name(text))


def _name_labels(text: str, y: float, bold: bool = False) -> Iterator[Label]:
    lines = _name(text)
    for position, line in enumerate(lines):
        yield Label((1, y + 11.5 * (position - (len(lines) - 1) / 2)), line, bold=bold)


def _interval(row: Interval, x: Scale, y: float) -> Iterator[Item]:
    if (estimate := row.estimate) is None:
        yield Shape(rectangle(0, y - 8, WIDTH, y + 8), fill=WASH)
        yield Label((1, y), fitted(row.label, WIDTH / 1.1), bold=True)
        return
    yield from _name_labels(row.label, y, row.pooled)
    yield Label((WIDTH - 1, y), fitted(with_limits(estimate).replace("-", "−"), 130), "end")
    for mark in row.marks:
        yield from moved([_PASS_MARK], x.clamped(mark), y)
    if estimate.value is None:
        return
    middle = x.clamped(estimate.value)
    if estimate.low is None or estimate.high is None:
        yield marker("dot", (middle, y))
        return
    low, high = x.clamped(estimate.low), x.clamped(estimate.high)
    if row.pooled:
        yield Shape([(low, y), (middle, y - 5), (high, y), (middle, y + 5)], INK, INK, 0.6)
    else:
        yield Shape([(low, y), (high, y)], BLUE, weight=1.6)
        yield marker("dot", (middle, y))


def zones(chart: Zones) -> Drawing:
    """A bar for each row, divided by share, with each part's count on it where that fits."""
    left = _name_width([name for name, _ in chart.rows]) + 10
    x = scale(Axis("Share of the row (%)"), [0, 100], left, WIDTH - 12)
    items: list[Item] = []
    for position, (name, counts) in enumerate(chart.rows):
        y, share = 15 + 28 * position, 0.0
        items += _name_labels(name, y)
        for count, fill in zip(counts, _ZONES.values(), strict=True):
            if not count:
                continue
            start, share = x(share), share + 100 * count / sum(counts)
            items.append(Shape(rectangle(start, y - 11, x(share), y + 11), GREY, fill, 0.5))
            if length(text := f"{count:,}") + 2 < x(share) - start:
                items.append(Label(((start + x(share)) / 2, y), text, "middle"))
    bottom = 4 + 28 * len(chart.rows)
    keys = {name: swatch(fill, GREY)._replace(weight=0.5) for name, fill in _ZONES.items()}
    return under_legend(keys, Drawing(bottom + axes.AXIS_HEIGHT, [*items, *axes.x_axis(x, bottom)]))


def flow(chart: Flow) -> Drawing:
    """The trunk runs down the middle, with the exclusions to its right."""
    middle = WIDTH / 2
    items, bottom = _boxes([chart.read], [middle], 200, top=3)
    aside, end = _boxes([chart.excluded], [WIDTH - 76], 146, bottom + 8, WASH)
    level, top = (bottom + 8 + end) / 2, end + 10
    items += [*aside, *_arrow((middle, level), (WIDTH - 149, level))]
    items += _arrow((middle, bottom), (middle, top))
    analysed, bottom = _boxes([chart.analysed], [middle], 200, top)
    items += analysed
    if not chart.branches:
        return Drawing(bottom + 2, items)

    pitch = (WIDTH + 2) / len(chart.branches)
    middles = [pitch * (n + 0.5) - 1 for n in range(len(chart.branches))]
    fork = [(middles[0], bottom + 10), (middles[-1], bottom + 10)]
    items += [Shape([(middle, bottom), (middle, bottom + 10)], GREY), Shape(fork, GREY)]
    bottom += 10
    for stage in zip(*chart.branches, strict=True):
        for x in middles:
            items += _arrow((x, bottom), (x, bottom + _ARROW))
        boxes, bottom = _boxes(stage, middles, pitch - 8, bottom + _ARROW)
        items += boxes
    return Drawing(bottom + 2, items)


def _boxes(
    boxes: Sequence[Box], middles: Sequence[float], width: float, top: float, fill: str = WHITE
) -> tuple[list[Item], float]:
    """Boxes side by side, all as tall as the tallest, and where they end."""
    texts = [
        [(line, True) for line in wrapped(box.title, (width - 8) / 1.1, most=3)]
        + [(line, False) for text in box.lines for line in wrapped(text, width - 8, most=3)]
        for box in boxes
    ]
    bottom = top + 10 + LINE_HEIGHT * max(map(len, texts))
    items: list[Item] = []
    for x, lines in zip(middles, texts, strict=True):
        items.append(Shape(rectangle(x - width / 2, top, x + width / 2, bottom), GREY, fill))
        for position, (line, bold) in enumerate(lines):
            items.append(Label((x, top + 11.5 + LINE_HEIGHT * position), line, "middle", bold=bold))
    return items, bottom


def _arrow(tail: XY, tip: XY) -> list[Item]:
    """It points down or to the right."""
    x, y = tip
    head = [(x - 3, y - 6), (x + 3, y - 6)] if tail[0] == x else [(x - 6, y - 3), (x - 6, y + 3)]
    return [Shape([tail, tip], GREY), Shape([tip, *head], fill=GREY)]
