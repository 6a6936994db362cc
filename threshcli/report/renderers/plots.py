"""Charts as inline SVG. They are drawn at a phone's width, and only ever scaled up."""

import io
import math
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure

from threshcli.report.charts import Chart, Curves, Distributions, Intervals, Point, Resamples
from threshcli.report.renderers.text_width import shorten, width
from threshcli.stats.classifier import points_up
from threshcli.stats.results import Estimate

# From Okabe and Ito's palette. Dashes, hatching and shapes repeat whatever colour says.
_BLUE, _ORANGE, _GREEN = "#0072b2", "#d55e00", "#009e73"
_INK, _GREY, _RULE = "#1b2430", "#5b6675", "#e3e7ec"
_STROKES = (_BLUE, "-"), (_ORANGE, "--"), (_GREEN, "-.")
_WIDTH, _HEIGHT, _ROW = 340, 250, 27  # points, as are the margins
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 14, 8, 40
_LEGEND_ROW, _LEGEND_KEY, _LETTER, _SMALL_LETTER = 17, 30, 6.4, 5.5
_LARGEST = 1e300
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "threshcli",
    "text.parse_math": False,
    "font.family": "DejaVu Sans",
    "font.size": 11,
    "text.color": _INK,
    "axes.edgecolor": _GREY,
    "axes.labelcolor": _GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.limits": (-3, 5),
    "axes.axisbelow": True,
    "axes.grid": True,
    "grid.color": _RULE,
    "xtick.color": _GREY,
    "ytick.color": _GREY,
    "hatch.linewidth": 0.6,
    "legend.fontsize": 10,
    "legend.frameon": False,
    "legend.borderpad": 0,
    "legend.borderaxespad": 0.2,
    "legend.columnspacing": 1.0,
    "legend.handlelength": 1.5,
    "legend.handletextpad": 0.5,
}
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


@contextmanager
def house_style() -> Iterator[None]:
    """Sets aside the user's matplotlibrc, so that the same ledger gives the same bytes."""
    defaults = {k: v for k, v in matplotlib.rcParamsDefault.items() if k != "backend"}
    with matplotlib.rc_context(defaults | _STYLE), warnings.catch_warnings():
        # The browser draws the text, in fonts of its own, and a flat axis is widened anyway.
        warnings.simplefilter("ignore", UserWarning)
        yield


def svg(chart: Chart, prefix: str) -> str:
    """`prefix` keeps this picture's IDs apart from those of others on the page."""
    height, left = float(_HEIGHT), float(_LEFT)
    figure = Figure(frameon=False)
    axes = figure.add_axes((0, 0, 1, 1))
    axes.locator_params(nbins=5)
    match chart:
        case Distributions():
            _distributions(axes, chart)
        case Resamples():
            _resamples(axes, chart)
        case Curves():
            _curves(axes, chart)
        case Intervals():
            left = 12 + _LETTER * _intervals(axes, chart)
            height = _TOP + _BOTTOM + _LEGEND_ROW + _ROW * len(chart.rows)
    top = _TOP + _LEGEND_ROW * _legend(axes)
    figure.set_size_inches(_WIDTH / 72, height / 72)
    inside = (_WIDTH - left - _RIGHT) / _WIDTH, (height - top - _BOTTOM) / height
    axes.set_position((left / _WIDTH, _BOTTOM / height, *inside))
    out = io.StringIO()
    FigureCanvasSVG(figure).print_svg(out, metadata=_NO_METADATA)  # type: ignore[no-untyped-call]
    return _inline(out.getvalue(), prefix)


def _inline(document: str, prefix: str) -> str:
    def rename(tag: re.Match[str]) -> str:
        return re.sub(r'(?<= id=")|(?<=url\(#)|(?<=href="#)', f"{prefix}-", tag[0])

    picture = re.sub(r"<style.*?</style>", "", document[document.index("<svg") :], flags=re.S)
    return re.sub(r"<[^>]+>", rename, picture)


def _legend(axes: Axes) -> int:
    """Above the plot, where it hides nothing. Gives the number of its rows."""
    handles, labels = axes.get_legend_handles_labels()
    entries = dict(zip(labels, handles, strict=True))
    if not entries:
        return 0
    sizes = [_LEGEND_KEY + _SMALL_LETTER * width(label) for label in entries]
    columns = len(sizes) if sum(sizes) <= _WIDTH else int(_WIDTH // max(sizes)) or 1
    axes.figure.legend(entries.values(), entries, loc="upper left", ncols=columns)
    return math.ceil(len(entries) / columns)


def _cutoff(axes: Axes, threshold: float | None) -> None:
    low, high = axes.get_xlim()
    if threshold is not None and low <= threshold <= high:
        axes.axvline(threshold, color=_INK, linewidth=1.2, label="Cutoff", clip_on=False)


def _distributions(axes: Axes, chart: Distributions) -> None:
    histogram, decision = chart.histogram, chart.decision
    for label, counts, color, fill, hatch in (
        ("Negatives", histogram.negatives, _BLUE, f"{_BLUE}40", ""),
        ("Positives", histogram.positives, _ORANGE, "none", "/////"),
    ):
        if total := sum(counts):
            shares = [100 * count / total for count in counts]
            bars = axes.stairs(shares, histogram.edges, fill=True, label=label)
            bars.set(facecolor=fill, edgecolor=color, hatch=hatch, linewidth=1.2)
    low, high = axes.set_xlim(histogram.edges[0], histogram.edges[-1])
    _cutoff(axes, decision.threshold)
    cut = min(max(decision.threshold, low), high)
    axes.axvspan(cut, high if points_up(decision.comparator) else low, color=f"{_INK}0d", lw=0)
    axes.grid(False)
    axes.set(xlabel=f"{shorten(chart.score, 18)} (shaded: called positive)", ylabel="% of class")


def _resamples(axes: Axes, chart: Resamples) -> None:
    spread = chart.stability.spread
    axes.stairs(spread.counts, spread.edges, fill=True, color=f"{_BLUE}99", label="Resamples")
    if abs(chart.threshold) < _LARGEST:
        axes.axvline(chart.threshold, color=_INK, linewidth=1.2, label="Cutoff")
    axes.locator_params("x", nbins=4)
    axes.grid(False, axis="x")
    axes.set(xlabel="Threshold chosen", ylabel="Resamples")


def _curves(axes: Axes, chart: Curves) -> None:
    strokes = iter(_STROKES)
    for line in chart.lines:
        color, dashes = (_GREY, ":") if line.guide else next(strokes)
        label = shorten(line.label, 40)
        axes.plot(
            line.x,
            line.y,
            color=color,
            linestyle=dashes,
            lw=1.2 if line.guide else 1.8,
            label=label,
        )
    for point in chart.points:
        _point(axes, point)
    for limit, span in ((axes.set_xlim, chart.x_range), (axes.set_ylim, chart.y_range)):
        if span:
            margin = (span[1] - span[0]) / 50
            limit(span[0] - margin, span[1] + margin)
    _cutoff(axes, chart.cutoff)
    axes.set(xlabel=shorten(chart.x_label, 40), ylabel=chart.y_label)


def _point(axes: Axes, point: Point) -> None:
    x, y = point.x.value, point.y.value
    if x is None or y is None:
        return
    color, marker, size = (_ORANGE, "D", 5) if point.held_out else (_BLUE, "o", 11)
    face = color if point.held_out else "none"  # a ring, so that one can lie within the other
    axes.plot(
        [*_ends(point.x), math.nan, x, x], [y, y, math.nan, *_ends(point.y)], color=color, lw=1.2
    )
    axes.plot(
        x, y, marker, color=color, mfc=face, mew=1.5, ms=size, label=point.label, clip_on=False
    )


def _ends(estimate: Estimate) -> list[float]:
    return [math.nan if end is None else end for end in (estimate.low, estimate.high)]


def _intervals(axes: Axes, chart: Intervals) -> int:
    """Gives the width of the longest label."""
    low, high = _range_of(chart)
    for y, row in enumerate(chart.rows):
        if row.estimate.value is not None:
            ends = [min(max(end, low), high) for end in _ends(row.estimate)]
            axes.plot(ends, [y, y], color=_BLUE, linewidth=2.4, solid_capstyle="butt")
            axes.plot(row.estimate.value, y, "o", color=_BLUE, ms=7, label="Estimate")
        for mark in row.marks:
            axes.plot(mark, y, "|", color=_ORANGE, ms=16, mew=2, label=chart.mark_label)
    labels = [shorten(row.label, 19) for row in chart.rows]
    axes.set_yticks(range(len(labels)), labels, color=_INK)
    axes.set(xlim=(low, high), ylim=(len(labels) - 0.5, -0.5), xlabel=chart.x_label)
    axes.tick_params("y", length=0)
    axes.grid(False, axis="y")
    axes.spines["left"].set_visible(False)
    return max(map(width, labels))


def _range_of(chart: Intervals) -> Sequence[float]:
    ends = [x for row in chart.rows for x in (row.estimate.value, *_ends(row.estimate), *row.marks)]
    finite = [x for x in ends if x is not None and abs(x) < _LARGEST] or [0.0]
    low, high = min(finite), max(finite)
    margin = (high - low or abs(high) or 1) / 12
    return low - margin, high + margin
