"""Intervals for any smooth function of a table's cells, from fixed draws. The method is ours.

Each cell is drawn from the gamma distribution with its mean and variance (Fay and Feuer 1997),
which for counts makes the shares Dirichlet. For each limit, one more row goes in every cell that
pulls towards it, so that for a proportion this would be Clopper and Pearson's interval.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.evaluation.binomial import Limits
from threshcli.stats.evaluation.contingency import Contingency, Statistic, by_class, slopes
from threshcli.stats.metrics import Number

HIGHEST_CONFIDENCE = 0.9995  # beyond it, enough draws would take too long
_BEYOND = 200  # how many draws lie beyond each limit

# Of a table's totals, and of its costs if it has any.
Figure = Callable[[Number, Number], Number]


class _Drawn(NamedTuple):
    """A table's cells, drawn for each limit."""

    lower: Floats | None
    upper: Floats | None


def can_draw(confidence: float) -> bool:
    return confidence <= HIGHEST_CONFIDENCE + 1e-12


@np.errstate(all="ignore")
def drawn_limits(figure: Figure, table: Contingency, confidence: float) -> Limits:
    """The same table always gives the same limits. A draw with no value counts against both."""
    draws = math.ceil(round(_BEYOND / ((1 - confidence) / 2), 3))
    costs = table.costs.totals[:, None] if table.costs else None

    def resized(totals: Number, costs: Number) -> Number:
        """Counts are those expected of a sample of this size."""
        factor = table.totals.sum() / totals.sum(axis=0)
        return figure(totals * factor, None if costs is None else costs * factor)

    unseen = _unseen_weights(table)
    totals = _draw(table, unseen, lambda cells: resized(cells, costs), draws, stream=0)
    spent = _Drawn(None, None)
    if table.costs:
        padded = (table.totals + unseen)[:, None]
        dearest = _unseen_costs(table, table.costs, unseen)
        spent = _draw(table.costs, dearest, lambda cells: resized(padded, cells), draws, stream=1)
    low, high = resized(totals.lower, spent.lower), resized(totals.upper, spent.upper)
    return _near_lowest(low), -_near_lowest(-high)


def _near_lowest(values: Floats) -> float:
    known = np.where(np.isnan(values), -np.inf, values)
    # Rounded, or the arithmetic of a perfect table could give a correlation just over 1.
    return float(f"{np.partition(known, _BEYOND - 1)[_BEYOND - 1]:.13g}")


def _draw(
    table: Contingency, unseen: Floats, statistic: Statistic, draws: int, stream: int
) -> _Drawn:
    effect = table.design_effect(statistic)
    filled = table.totals > 0
    scales = effect * np.divide(table.squares, table.totals, np.ones(len(filled)), where=filled)
    cells = scales[:, None] * _gammas(tuple(table.totals / scales), draws, 2 * stream)
    one_more = (effect * unseen)[:, None] * _gammas((1.0,) * len(filled), draws, 2 * stream + 1)
    raising = slopes(statistic, table.totals + (unseen + 1e-9) / 2)[:, None] > 0
    return _Drawn(cells + one_more * ~raising, cells + one_more * raising)


def _unseen_weights(table: Contingency) -> Floats:
    cell = np.arange(len(table.counts))
    return np.array([table.unseen_weight(cell == each, cell % 2 == each % 2) for each in cell])


def _unseen_costs(table: Contingency, costs: Contingency, unseen_weights: Floats) -> Floats:
    """The dearest row of each cell's class, or a row of mean cost and the unseen weight."""
    pairs = len(table.counts) // 2
    dearest = costs.heaviest.reshape(-1, 2).max(axis=0)
    mean = by_class(costs.totals) / np.maximum(by_class(table.totals), 1e-300)
    unseen: Floats = np.maximum(np.tile(dearest, pairs), np.tile(mean, pairs) * unseen_weights)
    return unseen


@lru_cache(maxsize=4)  # independent rows use the same draws for every metric
def _gammas(shapes: tuple[float, ...], draws: int, stream: int) -> Floats:
    generator = np.random.default_rng(stream)
    return np.array([generator.standard_gamma(shape, draws) for shape in shapes])
