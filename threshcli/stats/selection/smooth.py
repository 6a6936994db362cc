"""The binormal and kernel estimators: optimise the counts expected under fitted distributions.

Each class is first merged into bins much narrower than a kernel. A bin keeps its mean and variance,
so the class keeps its own, and a resample is only a new row of counts.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from threshcli.errors import InfeasibleError, InputError
from threshcli.parallel import in_order
from threshcli.stats.arrays import Floats, Ints, chunks, run_starts
from threshcli.stats.classifier import points_up
from threshcli.stats.floats import value
from threshcli.stats.metrics import Cells, Number
from threshcli.stats.selection.batches import Outcomes
from threshcli.stats.selection.rule import Rule
from threshcli.stats.tally import Tally

_REACH = 4  # standard deviations searched beyond the outermost scores
_BINS_PER_BANDWIDTH = 5
_WINDOW = 64  # bins nearest a threshold; those further off lie wholly on their side of it
_ZOOM = np.linspace(0, 1, 9)  # each round narrows the search to a quarter
_ROUNDS, _RESAMPLE_ROUNDS = 12, 4
_TERMS_PER_POINT = 15


class _Mixture(NamedTuple):
    """One class as a sum of normal curves, with a row for each sample."""

    centres: Floats  # ascending; one row serves for all samples if they share their centres
    sizes: Floats
    spread: Floats

    @property
    def window(self) -> int:
        return min(self.sizes.shape[1], _WINDOW)

    def split(self, thresholds: Floats) -> tuple[Floats, Floats]:
        """The expected numbers below and above, exact in either tail."""
        from scipy.special import ndtr

        rows, count = np.arange(len(self.sizes))[:, None], self.sizes.shape[1]
        first = np.zeros(thresholds.shape, np.intp)
        if count > _WINDOW:
            first = (self.centres[0].searchsorted(thresholds) - _WINDOW // 2).clip(
                0, count - _WINDOW
            )
        centres = sliding_window_view(self.centres, self.window, 1)[rows % len(self.centres), first]
        sizes = sliding_window_view(self.sizes, self.window, 1)[rows, first]
        z = (thresholds[..., None] - centres) / self.spread[:, None, None]
        passed, tails = z >= 0, ndtr(-abs(z)) * sizes
        crossing = np.where(passed, -tails, tails).sum(axis=2)
        running = np.pad(self.sizes.cumsum(axis=1), ((0, 0), (1, 0)))
        below = running[rows, first + passed.sum(axis=2)]
        return below + crossing, running[:, -1:] - below - crossing


class _Bins:
    """One class of the original sample."""

    def __init__(self, scores: Floats, below: Ints, method: str) -> None:
        total = int(below[-1])

        def nth(rank: Number) -> Number:
            return scores[below.searchsorted(below.dtype.type(rank), "right") - 1]

        least, most = nth(0), nth(total - 1)
        if not 1e-100 < most / 2 - least / 2 < 1e100:
            raise InputError(
                f"--method {method} needs two different scores of ordinary size in each class.",
                "Use --method empirical.",
            )
        self.kernel = method == "kernel"
        self._merge(scores, below, np.inf)
        deviation = _moments(self.means, self.variances, self.sizes[None])[1]
        self.bandwidth = _silverman(deviation, nth, total)
        self._merge(scores, below, self.bandwidth[0] / _BINS_PER_BANDWIDTH)

    def _merge(self, scores: Floats, below: Ints, width: float) -> None:
        def bins(part: slice) -> list[Any]:
            sizes = np.diff(below[part.start : part.stop + 1])
            held = np.flatnonzero(sizes)
            values, sizes = scores[part][held], sizes[held].astype(float)
            starts = np.flatnonzero(run_starts(np.floor(values / width)))
            merged = np.add.reduceat(sizes, starts)
            means = np.add.reduceat(values * sizes, starts) / merged
            values -= means.repeat(np.diff(starts, append=len(values)))
            variances = np.add.reduceat(values * values * sizes, starts) / merged
            return [held[starts] + part.start, merged, means, variances]

        columns = zip(*in_order(bins, chunks(len(scores), 1 << 18)), strict=True)
        cuts, self.sizes, self.means, self.variances = map(np.concatenate, columns)
        self.cuts = np.append(cuts, len(scores))

    def fit(self, counts: Ints | None = None) -> _Mixture:
        """To the original sample, or to rows of resampled counts."""
        sizes = self.sizes[None] if counts is None else counts.astype(float)
        mean, deviation = _moments(self.means, self.variances, sizes)
        if not self.kernel:
            return _Mixture(mean[:, None], sizes.sum(axis=1, keepdims=True), deviation)
        if counts is None:
            return _Mixture(self.means[None], sizes, self.bandwidth)
        running = sizes.cumsum(axis=1)

        def nth(rank: Number) -> Number:
            return self.means[(running <= rank[:, None]).sum(axis=1)]

        return _Mixture(self.means[None], sizes, _silverman(deviation, nth, running[:, -1]))

    def grid(self, points: int) -> Floats:
        """Thresholds over the whole range, and more of them where the scores are."""
        reach = _REACH * self.fit().spread[0]
        shares = self.sizes.cumsum() / self.sizes.sum()
        dense = self.means[shares.searchsorted(np.linspace(0.01, 0.99, points))]
        return np.append(np.linspace(self.means[0] - reach, self.means[-1] + reach, points), dense)

    def split(self, counts: Ints | Floats, thresholds: Floats) -> tuple[Floats, Floats]:
        below = (counts * (self.means < thresholds[:, None])).sum(axis=1, dtype=float)
        return below, counts.sum(axis=-1) - below


def _moments(means: Floats, variances: Floats, sizes: Floats) -> tuple[Floats, Floats]:
    """The mean and the sample standard deviation; nan if there is no spread."""
    total = sizes.sum(axis=1)
    mean = sizes @ means / total
    squares = (sizes * ((means - mean[:, None]) ** 2 + variances)).sum(axis=1)
    return mean, np.sqrt(np.where(squares > 0, squares, np.nan) / (total - 1))


def _silverman(deviation: Floats, nth: Callable[[Number], Number], size: Number) -> Floats:
    """Silverman's rule-of-thumb bandwidth: 0.9 min(SD, IQR / 1.34) n^(-1/5).

    `nth` gives the score of a rank from 0; quartiles lie between two.
    """

    def quantile(share: float) -> Number:
        rank, beyond = np.divmod((size - 1) * share, 1)
        return nth(rank) * (1 - beyond) + nth(rank + (beyond > 0)) * beyond

    quartile_range = quantile(0.75) - quantile(0.25)
    robust = np.where(quartile_range > deviation * 1e-9, quartile_range / 1.34, np.inf)
    bandwidth: Floats = 0.9 * np.minimum(deviation, robust) * size**-0.2
    return bandwidth


class Smoother:
    """A rule on the two classes of one sample, each smoothed by the rule's method."""

    def __init__(self, tally: Tally, rule: Rule) -> None:
        self.tally, self.rule = tally, rule
        self.classes = [_Bins(tally.scores, counts, rule.method) for counts in tally.sums]
        self.cuts = [bins.cuts for bins in self.classes]

    def optimum(self) -> float:
        [found] = self._optima([bins.fit() for bins in self.classes], self._grid(128), _ROUNDS)
        if np.isnan(found):
            raise InfeasibleError("The objective is undefined everywhere.", "Check its divisions.")
        return float(found)

    def outcomes(self, counts: list[Ints]) -> Outcomes:
        pairs = list(zip(self.classes, counts, strict=True))
        fits, grid = [bins.fit(drawn) for bins, drawn in pairs], self._grid(12)
        found = self._optima(fits, grid, _RESAMPLE_ROUNDS)
        resampled = self._cells([bins.split(drawn, found) for bins, drawn in pairs])
        original = self._cells([bins.split(bins.sizes, found) for bins in self.classes])
        gain, setting = self.rule.objective.gain, self.rule.setting
        gains = np.where(np.isnan(found), np.nan, value(gain, resampled, setting))
        terms = (
            (len(grid) + _RESAMPLE_ROUNDS * len(_ZOOM))
            * sum(fit.window for fit in fits)
            * len(found)
        )
        return Outcomes(
            thresholds=found[None],
            gains=gains[None],
            original_gains=value(gain, original, setting)[None],
            work=terms // _TERMS_PER_POINT + sum(c.size for c in counts),
        )

    def misfit(self) -> list[float]:
        """For each class, the Kolmogorov distance between its scores and their normal fit."""
        from scipy.special import ndtr

        distances = []
        for bins, below in zip(self.classes, self.tally.sums, strict=True):
            fit, total = bins.fit(), below[-1]
            ranks = np.linspace(0, total - 1, 500).astype(below.dtype)
            at = below.searchsorted(ranks, "right") - 1
            fitted = ndtr((self.tally.scores[at] - fit.centres[0]) / fit.spread[0])
            # Tied scores are no misfit: the curve need only pass through their step.
            gaps = np.maximum(below[at] / total - fitted, fitted - below[at + 1] / total)
            distances.append(float(gaps.max()))
        return distances

    def _grid(self, points: int) -> Floats:
        return np.array(sorted({x for bins in self.classes for x in bins.grid(points)}))

    def _cells(self, splits: list[tuple[Floats, Floats]]) -> Cells:
        low, high = zip(*splits, strict=True)
        return Cells.split(low, high, points_up(self.rule.comparator))

    def _optima(self, fits: list[_Mixture], start: Floats, rounds: int) -> Floats:
        """For each sample, the best of a grid, refined, or else an infinity."""
        rule, rows = self.rule, np.arange(len(fits[0].sizes))
        highest = points_up(rule.comparator) == (rule.tie == "fewest-positives")

        def best(grid: Floats) -> tuple[Ints, Floats]:
            cells = self._cells([fit.split(grid) for fit in fits])
            gains = np.nan_to_num(value(rule.objective.gain, cells, rule.setting), nan=-np.inf)
            at = grid.shape[1] - 1 - gains[:, ::-1].argmax(1) if highest else gains.argmax(1)
            return at, np.where(np.isfinite(gains[rows, at]), grid[rows, at], np.nan)

        grid = np.tile(start, (len(rows), 1))
        for _ in range(rounds):
            at = best(grid)[0]
            low, high = (grid[rows, np.clip(at + step, 0, grid.shape[1] - 1)] for step in (-1, 1))
            grid = low[:, None] + (high - low)[:, None] * _ZOOM
        infinity = np.full((len(rows), 1), np.inf)
        return best(np.hstack([-infinity, grid, infinity]))[1]
