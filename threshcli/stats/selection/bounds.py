"""Interval arithmetic: the least and the most an expression can be over a run of candidates.

Every span is widened past any rounding error, so whatever it rules out is truly out. A span of nan
means "undefined throughout", which loses every comparison.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Flags
from threshcli.stats.classifier import is_strict, points_up
from threshcli.stats.expression import Expression, Inequality, fold
from threshcli.stats.metrics import METRICS, Cells, Number, Setting, measure

UNBOUNDED = 1e150  # finite, so that 0 times it is 0, and small enough to square
_ROUNDING = 1e-14


class Span(NamedTuple):
    low: Number
    high: Number
    doubtful: Number = np.False_  # it may be undefined in truth


@np.errstate(all="ignore")
def span(expression: Expression, strict: Cells, lenient: Cells, setting: Setting) -> Span:
    """Bounds between two tables. For a single table, pass the same object twice."""
    return fold(expression, lambda n: _metric(n, strict, lenient, setting), _number, _FUNCTIONS)


def compliance(
    constraints: Iterable[Inequality], strict: Cells, lenient: Cells, setting: Setting
) -> tuple[Flags, Flags, Flags]:
    """Whether all the constraints may hold, probably hold, and surely hold.

    "Probably" takes a value within rounding error of its bound to be equal to it.
    """
    possibly, probably, surely = np.ones((3, len(strict.tp)), dtype=bool)
    for constraint in constraints:
        found, bound = span(constraint.expression, strict, lenient, setting), constraint.bound
        sides = (found, _number(bound))
        margin = _subtract(*sides if points_up(constraint.comparator) else sides[::-1])
        reaches, clears = margin.high >= 0, margin.low > 0
        possibly &= reaches
        probably &= (clears if is_strict(constraint.comparator) else reaches) & ~margin.doubtful
        surely &= clears & ~margin.doubtful
    return possibly, probably, surely


def _metric(name: str, strict: Cells, lenient: Cells, setting: Setting) -> Span:
    """Each metric moves one way in tp and one way in fp, so its extremes are at corners."""
    metric = METRICS[name]

    def corner(tp_slope: int, fp_slope: int) -> Number:
        tps, fps = (lenient if slope > 0 else strict for slope in (tp_slope, fp_slope))
        cells = Cells(tps.tp, fps.fp, tps.fn, fps.tn)
        if metric.needs_costs:
            cells = cells.with_costs(fps.costs[0], tps.costs[1])
        return measure(name, cells, setting)

    if strict is lenient:
        low = high = corner(0, 0)
    elif metric.slopes is None:
        low, high = _extremes([corner(tp, fp) for tp in (-1, 1) for fp in (-1, 1)])
    else:
        low, high = corner(-metric.slopes[0], -metric.slopes[1]), corner(*metric.slopes)
    has_low, has_high = np.isfinite(low), np.isfinite(high)
    if not (has_low.all() and has_high.all()):
        unknown = np.where(has_low | has_high, UNBOUNDED, np.nan)
        low, high = np.where(has_low, low, -unknown), np.where(has_high, high, unknown)
    if metric.subtracts:
        return Span(low - _ROUNDING * (1 + abs(low)), high + _ROUNDING * (1 + abs(high)))
    return Span(low * (1 - _ROUNDING), high * (1 + _ROUNDING))


def _number(number: Fraction) -> Span:
    value = np.float64(number)
    return Span(value - abs(value) * _ROUNDING, value + abs(value) * _ROUNDING)


def _extremes(values: list[Number]) -> tuple[Number, Number]:
    return reduce(np.minimum, values), reduce(np.maximum, values)


def _rising(function: Callable[[Number, Number], Number]) -> Callable[[Span, Span], Span]:
    return lambda a, b: Span(
        function(a.low, b.low), function(a.high, b.high), a.doubtful | b.doubtful
    )


def _subtract(a: Span, b: Span) -> Span:
    return Span(a.low - b.high, a.high - b.low, a.doubtful | b.doubtful)


def _multiply(a: Span, b: Span) -> Span:
    extremes = _extremes([x * y for x in a[:2] for y in b[:2]])
    low, high = (np.clip(end, -UNBOUNDED, UNBOUNDED) for end in extremes)
    return Span(low, high, a.doubtful | b.doubtful)


def _divide(a: Span, b: Span) -> Span:
    crosses = (b.low <= 0) & (b.high >= 0)
    unknown = np.where(b.low == b.high, np.nan, UNBOUNDED)
    low, high = np.where(crosses, -unknown, 1 / b.high), np.where(crosses, unknown, 1 / b.low)
    return _multiply(a, Span(low, high, b.doubtful | crosses))


def _absolute(a: Span) -> Span:
    nearest = np.maximum(np.maximum(a.low, -a.high), 0)
    return Span(nearest, np.maximum(-a.low, a.high), a.doubtful)


def _root(a: Span) -> Span:
    high = np.sqrt(a.high)
    low = np.minimum(np.sqrt(np.maximum(a.low, 0)), high)
    return Span(low * (1 - _ROUNDING), high * (1 + _ROUNDING), a.doubtful | (a.low < 0))


_FUNCTIONS: dict[str, Callable[..., Span]] = {
    "+": _rising(np.add),
    "-": _subtract,
    "*": _multiply,
    "/": _divide,
    "abs": _absolute,
    "sqrt": _root,
    "min": _rising(np.minimum),
    "max": _rising(np.maximum),
}
