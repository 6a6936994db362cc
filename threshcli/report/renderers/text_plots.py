"""The two score distributions and the cutoff, drawn with characters."""

import math
from bisect import bisect_left
from typing import NamedTuple

from threshcli.report.charts import Distributions
from threshcli.report.wording import given
from threshcli.stats.classifier import points_up

ROOM = 64
_BARS = " ▁▂▃▄▅▆▇█"
_HEIGHT = 2  # lines for each class


class Row(NamedTuple):
    series: str  # "positives", "negatives" or "axis"
    label: str
    left: str  # of the cutoff
    mark: str = ""
    right: str = ""


def sketch(chart: Distributions) -> list[Row]:
    """A pointer, rows for the positives, as many for the negatives, and the ends of the scale."""
    histogram, threshold = chart.histogram, chart.decision.threshold
    edges, bins = histogram.edges, len(histogram.positives)
    stretch = max((ROOM - 1) // bins, 1)
    size = bins * stretch
    cut = _column(threshold, edges, stretch)
    rows = [Row("axis", "", _pointer(chart, cut))]
    for label, counts in (("Positives", histogram.positives), ("Negatives", histogram.negatives)):
        for level in reversed(range(_HEIGHT)):
            bars = "".join(_bar(count, max(counts), level) * stretch for count in counts)
            rows.append(Row(label.lower(), "" if level else label, bars[:cut], "│", bars[cut:]))
    low, high = given(edges[0]), given(edges[-1])
    return [*rows, Row("axis", "", f"{low} {high.rjust(size - len(low))}")]


def _column(threshold: float, edges: list[float], stretch: int) -> int:
    if not edges[0] < threshold <= edges[-1]:
        return 0 if threshold <= edges[0] else (len(edges) - 1) * stretch
    bin = bisect_left(edges, threshold) - 1
    return round((bin + (threshold - edges[bin]) / (edges[bin + 1] - edges[bin])) * stretch)


def _bar(count: int, tallest: int, level: int) -> str:
    steps = len(_BARS) - 1
    height = math.ceil(count / tallest * steps * _HEIGHT) if count else 0
    return _BARS[min(max(height - level * steps, 0), steps)]


def _pointer(chart: Distributions, cut: int) -> str:
    """An arrow from the cutoff to the flagged side, with words wherever they fit."""
    edges, threshold = chart.histogram.edges, chart.decision.threshold
    words = "called positive" if edges[0] <= threshold <= edges[-1] else "cutoff off the scale"
    upward = points_up(chart.decision.comparator)
    arrow, start = ("┌→", cut) if upward else ("←┐" if cut else "┐", max(cut - 1, 0))
    fits_before, fits_after = len(words) < start, start + len(f"{arrow} {words}") <= ROOM
    if fits_after and (upward or not fits_before):
        return f"{' ' * start}{arrow} {words}"
    return f"{words} ".rjust(start) + arrow
