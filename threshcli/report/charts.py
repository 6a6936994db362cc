"""The kinds of picture, as the numbers and words to be drawn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from threshcli.stats.results import Estimate
from threshcli.stats.selection_results import Histogram, Spread

Marker = Literal["ring", "diamond", "square", "cross", "dot"]


class Axis(NamedTuple):
    label: str
    span: tuple[float, float] | None = None  # by default, that of what is drawn
    log: bool = False
    words: Sequence[tuple[float, str]] = ()  # where these stand, in place of numbers


class ScorePanel(NamedTuple):
    """The scores of everybody, of one group or of one head."""

    name: str
    axis: Axis
    histogram: Histogram
    thresholds: Sequence[float]  # one, or those that rule out and rule in
    upward: bool  # whether the higher scores are called positive
    cutoffs: str  # the thresholds in words


class Distributions(NamedTuple):
    """Scores by class."""

    panels: Sequence[ScorePanel]
    classes: tuple[str, str] = ("Positives", "Negatives")


class Resamples(NamedTuple):
    """The thresholds that resamples chose, and the one that was locked."""

    axis: Axis
    spread: Spread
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
    marker: Marker
    line: str = ""  # the label of the line that it lies on, whose colour it then takes


class Curves(NamedTuple):
    x: Axis
    y: Axis
    lines: Sequence[Line]
    points: Sequence[Point] = ()
    cutoffs: Sequence[float] = ()


class Interval(NamedTuple):
    label: str
    estimate: Estimate | None  # None makes the row a heading
    marks: Sequence[float] = ()
    pooled: bool = False


class Forest(NamedTuple):
    """Estimates with their intervals, one to a row, on one scale."""

    axis: Axis
    rows: Sequence[Interval]
    reference: float | None = None  # a value to compare every row with


class Zones(NamedTuple):
    """For each row, how many were ruled out, left undecided and ruled in."""

    rows: Sequence[tuple[str, Sequence[int]]]


class Box(NamedTuple):
    """A stage in the flow of subjects."""

    title: str
    lines: Sequence[str]


class Flow(NamedTuple):
    """A STARD diagram: who was read, left out and analysed, then each call and its outcomes."""

    read: Box
    excluded: Box
    analysed: Box
    branches: Sequence[tuple[Box, Box]]


Chart = Distributions | Resamples | Curves | Forest | Zones | Flow
