"""Scores by class and the cutoffs, drawn with characters."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from threshcli.report.charts import Distributions, ScorePanel
from threshcli.report.drawing.scale import Scale, densities, scale
from threshcli.report.drawing.text_width import shorten, width

CUTOFF = "│"
LABEL_WIDTH = 10
_COLUMNS = 62
_BARS = " ▁▂▃▄▅▆▇█"
_HEIGHT = 2  # lines for each class
_MOST_PANELS = 3


class Row(NamedTuple):
    series: str  # "axis", or the label of its class in small letters
    label: str
    text: str


def sketch(chart: Distributions) -> list[Row]:
    """For each panel a pointer, rows for each class, and the scale. Nothing for many panels."""
    if len(chart.panels) > _MOST_PANELS:
        return []
    # A condition's name would not fit the margin. Unlabelled scores have only the second name.
    labels = ("Positives", "Negatives") if all(chart.classes) else chart.classes
    return [row for panel in chart.panels for row in _panel(panel, labels)]


def _panel(panel: ScorePanel, labels: tuple[str, str]) -> Iterator[Row]:
    histogram = panel.histogram
    x = scale(panel.axis, histogram.edges, 0, _COLUMNS)
    edges = [x.clamped(edge) for edge in histogram.edges]
    cuts = sorted(round(x.clamped(threshold)) for threshold in panel.thresholds)
    yield Row("axis", shorten(panel.name, LABEL_WIDTH), _pointer(panel, x, cuts))
    for label, counts in zip(labels, (histogram.positives, histogram.negatives), strict=True):
        if not any(counts):
            continue
        heights = _by_column(densities(counts, edges), edges)
        for level in reversed(range(_HEIGHT)):
            bars = [_bar(height / max(heights), level) for height in heights]
            for cut in reversed(cuts):
                bars.insert(cut, CUTOFF)
            yield Row(label.lower(), "" if level else label, "".join(bars))
    yield Row("axis", "log scale" if x.axis.log else "", _ticks(x, cuts))


def _by_column(heights: Sequence[float], edges: Sequence[float]) -> list[float]:
    """The height of the bin at each column's middle. A narrower bin shows in its own column."""
    padded = [0, *heights, 0]
    columns = [padded[bisect_right(edges, column + 0.5)] for column in range(_COLUMNS)]
    for height, left, right in zip(heights, edges, edges[1:], strict=False):
        own = min(int((left + right) / 2), _COLUMNS - 1)
        columns[own] = max(columns[own], height)
    return columns


def _bar(share: float, level: int) -> str:
    steps = len(_BARS) - 1
    height = math.ceil(share * steps * _HEIGHT)
    return _BARS[min(max(height - level * steps, 0), steps)]


def _pointer(panel: ScorePanel, x: Scale, cuts: Sequence[int]) -> str:
    """An arrow from each cutoff to the side that it decides, with words wherever they fit."""
    if len(cuts) == 2:
        below, above = ("ruled out", "ruled in") if panel.upward else ("ruled in", "ruled out")
        left = next(text for text in (f"{below} ←┐", "←┐", "┐") if len(text) <= cuts[0] + 1)
        right = f"┌→ {above}" if cuts[1] + len(above) < _COLUMNS else "┌→"
        return left.rjust(cuts[0] + 1).ljust(cuts[1] + 1) + right
    [cut] = cuts
    words = "called positive" if x.holds(panel.thresholds[0]) else "cutoff off the scale"
    arrow, start = ("┌→", cut) if panel.upward else ("←┐" if cut else "┐", max(cut - 1, 0))
    fits_before, fits_after = len(words) < start, start + len(f"{arrow} {words}") <= _COLUMNS + 2
    if fits_after and (panel.upward or not fits_before):
        return f"{' ' * start}{arrow} {words}"
    return f"{words} ".rjust(start) + arrow


def _ticks(x: Scale, cuts: Sequence[int]) -> str:
    """Each text is centred on its value, and left out if it would touch the one before."""
    line = ""
    for value, whole in x.ticks(6):
        text = shorten(whole, 20)
        middle = x(value) + sum(cut < round(x(value)) for cut in cuts)
        start = min(max(round(middle - (width(text) - 1) / 2), 0), _COLUMNS + 2 - width(text))
        if not line or start > width(line):
            line += " " * (start - width(line)) + text
    return line
