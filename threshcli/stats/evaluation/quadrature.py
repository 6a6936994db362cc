"""Quantiles of a beta variable, and of a sum of two variables, by numerical integration.

Melded intervals need a quadrature in any case, and Clopper-Pearson's limits come from the same
table. SciPy's inverse beta is wrong at some large counts (1,000 in 10 billion), and importing it
takes half as long as a whole small run.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.metrics import Number

_STEPS = np.linspace(0, 1, 1025)
_GAUSS_NODES = 0.5 + math.sqrt(0.15) * np.array([[-1], [0], [1]])  # three-point Gauss-Legendre
_GAUSS_WEIGHTS = np.array([5, 8, 5]) / 18
_BISECTIONS = 22
_TINY = 1e-300


class Distribution(NamedTuple):
    """A variable's values at ascending knots, and its chance of lying between each two."""

    values: Floats
    chances: Floats

    def mapped(self, rising: Callable[[Floats], Floats]) -> "Distribution":
        """The distribution of an increasing function of the variable."""
        return Distribution(rising(self.values), self.chances)

    def log_cdf(self) -> Floats:
        """At each knot. The logarithm is nearly straight in a tail, so it interpolates well."""
        logs: Floats = np.log(np.append(0, self.chances.cumsum()) + _TINY)
        return logs

    def quantiles(self, *chances: float) -> Floats:
        found: Floats = np.interp(np.log(chances), self.log_cdf(), self.values)
        return found


class LogitBeta:
    """The logit of a Beta(a, b) variable, whose density is smooth and has one peak.

    Places are kept as offsets from the peak, log(a / b), which stay precise at any count.
    """

    def __init__(self, a: float, b: float) -> None:
        self._a, self._b, self._peak = a, b, math.log(a / b)
        spread = math.sqrt(1 / a + 1 / b)
        unit = min(spread, 1)
        # The knots are densest at the peak, and reach to where the density is e^-80 of it.
        left, right = (math.asinh(min(13 * spread + 80 / n, 600) / unit) for n in (a, b))
        self._knots = unit * np.sinh((left + right) * _STEPS - left)
        areas = self._area(self._knots[:-1], self._knots[1:])
        self._total = float(areas.sum())
        self._offsets = Distribution(self._knots, areas / self._total)

    @property
    def distribution(self) -> Distribution:
        return self._offsets.mapped(lambda offsets: offsets + self._peak)

    def quantile(self, chance: float) -> float:
        """For a chance from 1e-20 to a half: read from the table, then refined by Newton."""
        offset = float(self._offsets.quantiles(chance)[0])
        knot = int(self._knots.searchsorted(offset))
        wanted = (chance - self._offsets.chances[:knot].sum()) * self._total
        for _ in range(2):
            offset += (wanted - self._area(self._knots[knot], offset)[0]) / self._density(offset)
        return float(offset + self._peak)

    def _density(self, offsets: Number) -> Number:
        """As a share of the density at the peak."""
        size = self._a + self._b
        p, q = self._a / size, self._b / size
        return np.exp(-size * np.log1p(q * np.expm1(-p * offsets) + p * np.expm1(q * offsets)))

    def _area(self, starts: Number, stops: Number) -> Number:
        widths = stops - starts
        return widths * (_GAUSS_WEIGHTS @ self._density(starts + widths * _GAUSS_NODES))


logit_beta = lru_cache(maxsize=64)(LogitBeta)  # a table's metrics share a few of them


def quantile_of_sum(first: Distribution, second: Distribution, chance: float) -> float:
    """A lower quantile of the sum of two independent variables, to about four digits."""
    if not chance or -math.inf in (first.values[-1], second.values[-1]):
        return -math.inf
    # The sum is under `low` only if a term is under its own first quantile, and under `high`
    # whenever both are under their second.
    ranges = [term.quantiles(chance / 2, math.sqrt(chance)) for term in (first, second)]
    low, high = ranges[0] + ranges[1]
    # The wider term's distribution function changes slowly over the narrower term's knots.
    narrow, wide = (first, second) if np.ptp(ranges[0]) < np.ptp(ranges[1]) else (second, first)
    middles, log_cdf = (narrow.values[:-1] + narrow.values[1:]) / 2, wide.log_cdf()
    for _ in range(_BISECTIONS):
        total = (low + high) / 2
        if narrow.chances @ np.exp(np.interp(total - middles, wide.values, log_cdf)) < chance:
            low = total
        else:
            high = total
    return float(low)
