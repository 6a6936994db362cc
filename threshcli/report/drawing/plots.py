"""Charts with two axes: scores by class, resampled thresholds, and curves."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise

from threshcli.report.charts import Axis, Curves, Distributions, Point, Resamples, ScorePanel
from threshcli.report.drawing import axes
from threshcli.report.drawing.scale import Scale, densities, scale
from threshcli.report.drawing.shapes import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE_BLUE,
    PALE_ORANGE,
    PURPLE,
    TEXT,
    WASH,
    WIDTH,
    XY,
    Drawing,
    Item,
    Label,
    Shape,
    fitted,
    length,
    marker,
    rectangle,
    swatch,
    under_legend,
)

_STROKES = (BLUE, ()), (ORANGE, (6, 3)), (GREEN, (8, 2, 2, 2)), (PURPLE, (2, 2))
_KEY = [(-9, 0), (9, 0)]
_CUTOFF = Shape([(0, -6), (0, 6)], INK, weight=1.2)
_MOST_STACKED = 3  # more panels stand two abreast


def distributions(chart: Distributions) -> Drawing:
    """Each panel has the positives' density above its midline, and the negatives' below."""
    count = len(chart.panels)
    columns = 1 if count <= _MOST_STACKED else 2
    height = 165 if count == 1 else 96 if columns == 1 else 56
    pitch = (WIDTH - 14) / columns
    items: list[Item] = []
    for position, panel in enumerate(chart.panels):
        row, column = divmod(position, columns)
        left, top = 14 + column * pitch, 18 + row * (height + 44)
        x = scale(panel.axis, panel.histogram.edges, left + 8, left + pitch - 10)
        items += [*_score_panel(panel, x, top, top + height), *axes.x_line(x, top + height)]
    items.append(axes.x_title(x._replace(start=22, end=WIDTH - 10), top + height))
    items.append(Label((7, (18 + top + height) / 2), "Density", "middle", size=TEXT, upright=True))
    keys = {
        chart.classes[0]: swatch(PALE_ORANGE, ORANGE),
        chart.classes[1]: swatch(PALE_BLUE, BLUE),
        "Called positive" if len(panel.thresholds) == 1 else "Undecided": swatch(WASH),
    }
    return under_legend(keys, Drawing(top + height + axes.AXIS_HEIGHT, items))


def _score_panel(panel: ScorePanel, x: Scale, top: float, bottom: float) -> Iterator[Item]:
    cuts = [x.clamped(threshold) for threshold in panel.thresholds]
    shaded = cuts if len(cuts) == 2 else [*cuts, x.end if panel.upward else x.start]
    yield Shape(rectangle(min(shaded), top, max(shaded), bottom), fill=WASH)

    histogram = panel.histogram
    edges = [x.clamped(edge) for edge in histogram.edges]
    above, below = densities(histogram.positives, edges), densities(histogram.negatives, edges)
    unit = (bottom - top - 8) / (max(above) + max(below))
    middle = top + 4 + unit * max(above)
    for heights, stroke, fill in (
        ([-unit * density for density in above], ORANGE, PALE_ORANGE),
        ([unit * density for density in below], BLUE, PALE_BLUE),
    ):
        if any(heights):
            yield Shape(_stairs(edges, [middle + h for h in heights], middle), stroke, fill, 0.8)
    yield Shape([(x.start, middle), (x.end, middle)], GREY, weight=0.8)
    for threshold in filter(x.holds, panel.thresholds):
        yield _CUTOFF._replace(points=[(x(threshold), top), (x(threshold), bottom)])

    room = x.end - x.start
    cutoffs = fitted(panel.cutoffs, room * 0.65 if panel.name else room)
    if panel.name:
        name = fitted(panel.name, (room - length(cutoffs) - 8) / 1.1)
        yield Label((x.start, top - 8), name, bold=True)
        yield Label((x.end, top - 8), cutoffs, "end")
    else:
        half = length(cutoffs) / 2
        over = min(max(sum(cuts) / len(cuts), x.start + half), x.end - half)
        yield Label((over, top - 8), cutoffs, "middle")


def _stairs(edges: Sequence[float], tops: Sequence[float], base: float) -> list[XY]:
    steps = [(x, y) for ends, y in zip(pairwise(edges), tops, strict=True) for x in ends]
    return [(edges[0], base), *steps, (edges[-1], base)]


def resamples(chart: Resamples) -> Drawing:
    """Bins may differ in width, so a bar's area is its share of the resamples."""
    x = scale(chart.axis, [*chart.spread.edges, chart.threshold], 8, WIDTH - 10)
    edges = [x.clamped(edge) for edge in chart.spread.edges]
    heights = densities(chart.spread.counts, edges)
    y = scale(Axis(""), [0, max(heights) * 1.05], 130, 6)
    bars = _stairs(edges, [y(height) for height in heights], y.start)
    items = [Shape(bars, BLUE, PALE_BLUE, 0.8), *axes.x_axis(x, y.start)]
    keys = {"Resamples": swatch(PALE_BLUE, BLUE)}
    if x.holds(chart.threshold):
        keys["Locked cutoff"] = _CUTOFF
        items.append(_upright(chart.threshold, x, y))
    return under_legend(keys, Drawing(y.start + axes.AXIS_HEIGHT, items))


def _upright(threshold: float, x: Scale, y: Scale) -> Shape:
    return _CUTOFF._replace(points=[(x(threshold), y.start), (x(threshold), y.end)])


def curves(chart: Curves) -> Drawing:
    """The plot is square where both axes have the same span, as in a ROC curve."""
    xs = [value for line in chart.lines for value in line.x] + [p.x.value for p in chart.points]
    ys = [value for line in chart.lines for value in line.y] + [p.y.value for p in chart.points]
    square = chart.x.span is not None and chart.x.span == chart.y.span
    y = scale(chart.y, ys, 272 if square else 190, 8)
    left = axes.y_margin(y)
    x = scale(chart.x, xs, left, left + y.start - y.end if square else WIDTH - 12)
    items = [*axes.x_grid(x, y.end, y.start), *axes.y_axis(y, x), *axes.x_axis(x, y.start)]
    keys: dict[str, Shape] = {}
    strokes = cycle(_STROKES)
    for line in chart.lines:
        color, dashes = (GREY, (1.5, 2.5)) if line.guide else next(strokes)
        style = Shape(_KEY, color, weight=1 if line.guide else 1.7, dashes=dashes)
        items += [style._replace(points=run) for run in axes.visible(line.x, line.y, x, y)]
        keys[line.label] = style
    for threshold in filter(x.holds, chart.cutoffs):
        items.append(_upright(threshold, x, y))
        keys["Locked cutoff"] = _CUTOFF
    for point in chart.points:
        key = marker(point.marker, (0, 0))
        paint = keys[point.line].stroke if point.line else key.fill
        if shapes := _point(point, paint, x, y):
            items += shapes
            keys[point.label] = key._replace(fill=GREY) if point.line else key
    return under_legend(keys, Drawing(y.start + axes.AXIS_HEIGHT, items))


def _point(point: Point, color: str | None, x: Scale, y: Scale) -> list[Shape]:
    """The marker over its intervals, or nothing if it is undefined."""
    if point.x.value is None or point.y.value is None:
        return []
    across, down = x.clamped(point.x.value), y.clamped(point.y.value)
    symbol = marker(point.marker, (across, down))._replace(fill=color)
    bars = []
    if point.x.low is not None and point.x.high is not None:
        bars.append([(x.clamped(point.x.low), down), (x.clamped(point.x.high), down)])
    if point.y.low is not None and point.y.high is not None:
        bars.append([(across, y.clamped(point.y.low)), (across, y.clamped(point.y.high))])
    return [*(Shape(bar, color, weight=1.1) for bar in bars), symbol]
