"""The two score distributions and the cutoff, drawn with characters."""

import math
from bisect import bisect_left
from typing import NamedTuple

from threshcli.report.charts import Distributions
from threshcli.report.wording import given
from threshcli.stats.decision import points_up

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
    """Rows for the positives, as many for the negatives, and then the axis."""
    histogram, threshold = chart.histogram, chart.decision.threshold
    edges, bins = histogram.edges, len(histogram.positives)
    stretch = max((ROOM - 1) // bins, 1)
    size = bins * stretch
    cut = _column(threshold, edges, stretch)
    rows = []
    for label, counts in (("Positives", histogram.positives), ("Negatives", histogram.negatives)):
        for level in reversed(range(_HEIGHT)):
            bars = "".join(_bar(count, max(counts), level) * stretch for count in counts)
            rows.append(Row(label.lower(), "" if level else label, bars[:cut], "│", bars[cut:]))
    return [*rows, Row("axis", "", _axis(chart, cut, size + 1))]


def _column(threshold: float, edges: list[float], stretch: int) -> int:
    if not edges[0] < threshold <= edges[-1]:
        return 0 if threshold <= edges[0] else (len(edges) - 1) * stretch
    bin = bisect_left(edges, threshold) - 1
    return round((bin + (threshold - edges[bin]) / (edges[bin + 1] - edges[bin])) * stretch)


def _bar(count: int, tallest: int, level: int) -> str:
    steps = len(_BARS) - 1
    height = math.ceil(count / tallest * steps * _HEIGHT) if count else 0
    return _BARS[min(max(height - level * steps, 0), steps)]


def _axis(chart: Distributions, cut: int, size: int) -> str:
    """The ends of the scale, where the pointer to the flagged side leaves room for them."""
    edges, threshold = chart.histogram.edges, chart.decision.threshold
    words = "called positive" if edges[0] <= threshold <= edges[-1] else "cutoff off the scale"
    if points_up(chart.decision.comparator):
        pointer, start = f"└→ {words}", cut
        if cut + len(pointer) > ROOM:
            pointer, start = f"{words} └→", cut - len(words) - 1
    else:
        pointer, start = f"{words} ←┘", cut - len(words) - 2
        if start < 0:
            pointer = f"←┘ {words}"[cut == 0 :]
            start = max(cut - 1, 0)
    low, high = given(edges[0]), given(edges[-1])
    line = (low if len(low) < start else "").ljust(start) + pointer
    return line + high.rjust(size - len(line)) if len(line) + len(high) < size else line
