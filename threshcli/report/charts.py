"""The kinds of picture, as the numbers to be drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from threshcli.stats.classifier import Decision
from threshcli.stats.results import Estimate, Histogram, Stability


class Distributions(NamedTuple):
    histogram: Histogram
    decision: Decision
    score: str


class Resamples(NamedTuple):
    stability: Stability
    threshold: float


class Line(NamedTuple):
    label: str
    x: Sequence[float]
    y: Sequence[float]  # nan leaves a gap
    guide: bool = False  # there to compare with, and not a result


class Point(NamedTuple):
    label: str
    x: Estimate
    y: Estimate
    held_out: bool


class Curves(NamedTuple):
    x_label: str
    y_label: str
    lines: Sequence[Line]
    points: Sequence[Point] = ()
    cutoff: float | None = None
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None


class Interval(NamedTuple):
    label: str
    estimate: Estimate
    marks: Sequence[float] = ()


class Intervals(NamedTuple):
    x_label: str
    rows: Sequence[Interval]
    mark_label: str = "Pass mark"


Chart = Distributions | Resamples | Curves | Intervals
