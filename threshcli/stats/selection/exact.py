"""Exact arithmetic on arrays, for the few questions that floats cannot settle."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from threshcli.stats.arrays import Flags, run_starts
from threshcli.stats.classifier import COMPARE
from threshcli.stats.expression import Expression, Inequality, Operation, fold, metrics_in
from threshcli.stats.metrics import METRICS, Cells, Setting, as_written, measure

_COMPARED = 10**50  # values with a root in them are equal if they agree to 50 places
_CARRIED = 10**70
_isqrt = np.frompyfunc(math.isqrt, 1, 1)


@dataclass(frozen=True)
class Rationals:
    """Arrays of Python integers over each other, unreduced. A denominator of 0 is "undefined"."""

    top: Any
    bottom: Any
    rooted: bool = False

    @staticmethod
    def of(value: "Rationals | Fraction | int") -> "Rationals":
        if isinstance(value, Rationals):
            return value
        return Rationals(*np.array([[value.numerator], [value.denominator]], dtype=object))

    def _with(self, other: "Rationals", top: Any, bottom: Any) -> "Rationals":
        return Rationals(top, bottom, self.rooted or other.rooted)

    def __add__(self, value: "Rationals | int") -> "Rationals":
        other = self.of(value)
        if self.bottom is other.bottom:
            return self._with(other, self.top + other.top, self.bottom)
        top = self.top * other.bottom + other.top * self.bottom
        return self._with(other, top, self.bottom * other.bottom)

    def __sub__(self, other: "Rationals") -> "Rationals":
        return self + Rationals(-other.top, other.bottom, other.rooted)

    def __rsub__(self, value: int) -> "Rationals":
        return self.of(value) - self

    def __mul__(self, value: "Rationals | int") -> "Rationals":
        other = self.of(value)
        return self._with(other, self.top * other.top, self.bottom * other.bottom)

    __rmul__ = __mul__

    def __truediv__(self, value: "Rationals | int") -> "Rationals":
        other = self.of(value)
        top = np.where(other.top < 0, -other.bottom, other.bottom)
        return self * Rationals(top, abs(other.top) * other.defined, other.rooted)

    def __abs__(self) -> "Rationals":
        return Rationals(abs(self.top), self.bottom, self.rooted)

    def __pow__(self, exponent: float) -> "Rationals":
        assert exponent == 0.5
        top = _isqrt(abs(self.top) * self.bottom * _CARRIED**2)
        return Rationals(top, self.bottom * _CARRIED * (self.ranks() >= 0), rooted=True)

    def replaced_by(self, beaten: Callable[[Any, int], Any], other: "Rationals") -> "Rationals":
        """These values, or the other's where the sign of the difference says so."""
        gap = self - other
        swap = beaten(gap.top, 0)
        bottom = np.where(swap, other.bottom, self.bottom) * gap.defined
        return self._with(other, np.where(swap, other.top, self.top), bottom)

    @property
    def defined(self) -> Flags:
        return np.asarray(self.bottom != 0)

    def ranks(self) -> Any:
        """Integers with the same order, ties and signs as the values."""
        bottom = np.where(self.defined, self.bottom, 1)
        # Unequal fractions differ by at least one over the product of their denominators.
        scale = _COMPARED if self.rooted else 2 * bottom.max() ** 2
        return (2 * scale * self.top + bottom) // (2 * bottom)


_FUNCTIONS: dict[str, Callable[..., Rationals]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "abs": abs,
    "sqrt": lambda a: a**0.5,
    "min": lambda a, b: a.replaced_by(operator.gt, b),
    "max": lambda a, b: a.replaced_by(operator.lt, b),
}


def ranked(
    expression: Expression, cells: Cells, units: Sequence[Fraction], setting: Setting
) -> tuple[Any, Flags]:
    """The expression's exact ranks over tables of one sample, and where it is defined.

    The cells are whole numbers of the units of the sample's tally.
    """
    # Along a plateau the counts that matter stand still, so each run is worked out once.
    slopes = [METRICS[name].slopes or (1, 1) for name in metrics_in(expression)]
    starts = np.arange(len(cells.tp)) == 0
    for axis, sums in enumerate(zip((cells.tp, cells.fp), cells.costs[::-1], strict=True)):
        if any(slope[axis] for slope in slopes):
            starts |= run_starts(sums[0]) | run_starts(sums[1])

    def worth(whole: Any, unit: Rationals) -> Rationals:
        return Rationals(whole[starts].astype(np.int64).astype(object) * unit.top, unit.bottom)

    weight, _, *cost_units = map(Rationals.of, units)
    exact = Cells(*(worth(cell, weight) for cell in cells))
    if cost_units:
        exact = exact.with_costs(*map(worth, cells.costs, cost_units[::-1]))
    given = setting.cost_fp, setting.cost_fn, setting.prevalence
    cost_fp, cost_fn, prevalence = (x if x is None else Rationals.of(as_written(x)) for x in given)
    setting = setting._replace(cost_fp=cost_fp, cost_fn=cost_fn, prevalence=prevalence)
    values = fold(expression, lambda name: measure(name, exact, setting), Rationals.of, _FUNCTIONS)
    run = starts.cumsum() - 1
    return values.ranks()[run], np.broadcast_to(values.defined, values.top.shape)[run]


def holds(
    constraint: Inequality, cells: Cells, units: Sequence[Fraction], setting: Setting
) -> Flags:
    excess = Operation("-", (constraint.expression, constraint.bound))
    margin, defined = ranked(excess, cells, units, setting)
    met: Flags = defined & COMPARE[constraint.comparator](margin, 0)
    return met
