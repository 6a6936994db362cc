"""Weights and costs in fixed point, so that their sums are whole numbers and compare exactly."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats, Ints

DIGITS = 14  # kept of a column's total; doubles then hold every sum exactly
_MANY_DIVISORS = 5040


class Amounts(NamedTuple):
    """What each row adds to each of `Tally.sums`, as a multiple of that sum's unit.

    A row adds to the even sums if it is positive, and to the odd ones if it is negative.
    """

    values: tuple[Ints, ...]
    units: tuple[Fraction, ...]

    @classmethod
    def of(
        cls,
        counts: Ints | None,
        weights: Floats | None,
        cost_fn: Floats | None,
        cost_fp: Floats | None,
    ) -> "Amounts":
        """Weights are scaled to a mean of 1. A cost that no column gives is 1 a row."""
        if counts is None:
            size = next(len(column) for column in (weights, cost_fn, cost_fp) if column is not None)
            counts = np.broadcast_to(np.int64(1), size)
        shares, unit = counts, Fraction(1)
        if weights is not None:
            shares = _proportional(weights * counts)
            unit = Fraction(int(counts.sum()), int(shares.sum()))
        values, units = [shares, shares], [unit, unit]
        if cost_fn is not None or cost_fp is not None:
            for costs in (cost_fn, cost_fp):
                fixed, step = (shares, Fraction(1)) if costs is None else _fixed(costs * shares)
                values.append(fixed)
                units.append(unit * step)
        return cls(tuple(values), tuple(units))


def _fixed(values: Floats) -> tuple[Ints, Fraction]:
    """The nearest multiples of a power of ten, and that power."""
    places = DIGITS - math.ceil(math.log10(max(values.sum(), 1e-290)))
    scaled = values * 10.0**places
    return np.rint(scaled, out=scaled).astype(np.int64), Fraction(10) ** -places


def _proportional(weights: Floats) -> Ints:
    """Whole numbers in the ratios of the weights, none of them 0."""
    shares, step = _fixed(weights)
    if not np.allclose(shares[:1000] * float(step), weights[:1000], rtol=5e-16, atol=0):
        # Weights that were divided by their sum are no short decimals, but their ratios are simple.
        lightest = max(weights.min(), weights.max() / 10**DIGITS)
        shares = _fixed(weights / lightest * _MANY_DIVISORS)[0]
    return np.maximum(shares, 1, out=shares)
