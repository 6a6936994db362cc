"""The binormal and kernel estimators: optimise the counts expected under fitted distributions."""

from typing import NamedTuple

import numpy as np

from threshcli.errors import InfeasibleError, InputError
from threshcli.stats.arrays import Floats, Ints, run_starts
from threshcli.stats.decision import points_up
from threshcli.stats.figures import value
from threshcli.stats.metrics import Cells
from threshcli.stats.selection.rule import Method, Rule
from threshcli.stats.tally import Tally

_REACH = 4  # standard deviations searched beyond the outermost centres
_BINS_PER_BANDWIDTH = 8


class _Mixture(NamedTuple):
    """One class as a sum of normal curves."""

    centres: Floats
    sizes: Floats
    spread: float

    def split(self, thresholds: Floats) -> tuple[Floats, Floats]:
        """The expected numbers below and above. The small tail is exact, and the other follows."""
        from scipy.special import ndtr

        z = (thresholds[:, None] - self.centres) / self.spread
        tail = ndtr(-abs(z))
        below, above = np.where(z < 0, tail, 1 - tail), np.where(z < 0, 1 - tail, tail)
        return (below * self.sizes).sum(axis=1), (above * self.sizes).sum(axis=1)

    def grid(self) -> Floats:
        reach = _REACH * self.spread
        shares = self.sizes.cumsum() / self.sizes.sum()
        dense = self.centres[shares.searchsorted(np.linspace(0.01, 0.99, 32))]
        return np.append(np.linspace(self.centres[0] - reach, self.centres[-1] + reach, 48), dense)


def smooth_optimum(tally: Tally, rule: Rule) -> float:
    below = tally.positives_below, tally.negatives_below
    positives, negatives = (_fit(tally.scores, counts, rule.method) for counts in below)
    upward = points_up(rule.comparator)

    def best(thresholds: Floats) -> int:
        low, high = zip(positives.split(thresholds), negatives.split(thresholds), strict=True)
        cells = Cells(*high, *low) if upward else Cells(*low, *high)
        gains = value(rule.objective.gain, cells, rule.setting)
        if np.isnan(gains).all():
            raise InfeasibleError("The objective is undefined everywhere.", "Check its divisions.")
        tied = np.flatnonzero(gains == np.nanmax(gains))
        return int(tied[-1 if upward == (rule.tie == "fewest-positives") else 0])

    grid = np.unique(np.r_[positives.grid(), negatives.grid()])
    for _ in range(7):
        at = best(grid)
        ends = grid[max(at - 1, 0)], grid[min(at + 1, len(grid) - 1)]
        grid = np.unique(np.r_[np.linspace(*ends, 17), grid[at]])
    finalists = np.array([-np.inf, grid[best(grid)], np.inf])
    return float(finalists[best(finalists)])


def _fit(scores: Floats, below: Ints, method: Method) -> _Mixture:
    held = np.flatnonzero(below[1:] != below[:-1])
    scores, sizes = scores[held], (below[held + 1] - below[held]).astype(float)
    if len(scores) < 2:
        raise InputError(
            f"--method {method} needs at least two different scores in each class.",
            "Use --method empirical.",
        )
    total = sizes.sum()
    mean = (scores * sizes).sum() / total
    deviation = float(np.sqrt((sizes * (scores - mean) ** 2).sum() / (total - 1)))
    if method == "binormal":
        return _Mixture(np.array([mean]), np.array([total]), deviation)
    # Silverman's rule of thumb. Scores much closer than the bandwidth merge at their mean.
    lower, upper = scores[sizes.cumsum().searchsorted([total / 4, total * 3 / 4])]
    bandwidth = 0.9 * min(deviation, (upper - lower) / 1.34 or deviation) * total**-0.2
    starts = np.flatnonzero(run_starts(np.floor(scores * (_BINS_PER_BANDWIDTH / bandwidth))))
    merged = np.add.reduceat(sizes, starts)
    return _Mixture(np.add.reduceat(scores * sizes, starts) / merged, merged, bandwidth)
