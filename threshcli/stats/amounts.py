"""Weights and costs in fixed point, so that their sums are whole numbers and compare exactly."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats, Ints, each_chunk, gathered

DIGITS = 14  # kept of a column's total; doubles then hold every sum exactly
_MANY_DIVISORS = 5040


class Amounts(NamedTuple):
    """What each row adds to each of `Tally.sums`, as a multiple of that sum's unit.

    A row adds to the even sums if it is positive, and to the odd ones if it is negative. The
    rows are by ascending score.
    """

    values: tuple[Ints | None, ...]  # None is all ones
    units: tuple[Fraction, ...]

    @classmethod
    def of(
        cls,
        order: Ints,
        counts: Ints | None,
        weights: Floats | None,
        cost_fn: Floats | None,
        cost_fp: Floats | None,
    ) -> "Amounts":
        """`order` sorts the columns by score, but `counts` are in that order already.

        Weights are scaled to a mean of 1. A cost that no column gives is 1 a row.
        """
        shares, unit = counts, Fraction(1)
        if weights is not None:
            observations = len(order) if counts is None else int(counts.sum())
            shares = _proportional(_times(gathered(weights, order), counts))
            unit = Fraction(observations, int(shares.sum()))
        values, units = [shares, shares], [unit, unit]
        if cost_fn is not None or cost_fp is not None:
            for costs in (cost_fn, cost_fp):
                fixed, step = shares, Fraction(1)
                if costs is not None:
                    fixed, step = _fixed(_times(gathered(costs, order), shares))
                values.append(fixed)
                units.append(unit * step)
        return cls(tuple(values), tuple(units))


def _times(values: Floats, factors: Ints | None) -> Floats:
    return values if factors is None else np.multiply(values, factors, out=values)


def _places(values: Floats) -> int:
    return DIGITS - math.ceil(math.log10(max(values.sum(), 1e-290)))


def _fixed(values: Floats) -> tuple[Ints, Fraction]:
    """The nearest multiples of a power of ten, written over the values; and that power."""
    places, fixed = _places(values), values.view(np.int64)

    def convert(part: slice) -> None:
        fixed[part] = np.rint(values[part] * 10.0**places)

    each_chunk(convert, len(values))
    return fixed, Fraction(10) ** -places


def _proportional(weights: Floats) -> Ints:
    """Whole numbers in the ratios of the weights, none of them 0, written over them."""
    some = weights[:: len(weights) // 1000 + 1]
    if not np.allclose(some.round(_places(weights)), some, rtol=5e-16, atol=0):
        # Weights that were divided by their sum are no short decimals, but their ratios are simple.
        weights *= _MANY_DIVISORS / max(weights.min(), weights.max() / 10**DIGITS)
    shares = _fixed(weights)[0]
    return np.maximum(shares, 1, out=shares)
