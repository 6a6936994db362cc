"""Rows counted by class and call, and how far the counts can be trusted."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple

from threshcli.stats.arrays import Flags, Floats, Ints
from threshcli.stats.classifier import Decision
from threshcli.stats.metrics import Number
from threshcli.stats.results import Counts
from threshcli.stats.rows import Rows

DRAWS = 4000

Statistic = Callable[[Number], Number]  # of a table's cells, which run along the first axis


class Table(NamedTuple):
    """Cells in the order tp, fp, fn, tn. A second call doubles them: flagged by it, then not."""

    counts: Floats
    products: Floats | None = None  # if IDs repeat, the sum of each subject's cells' outer product

    @classmethod
    def of(cls, rows: Rows, decision: Decision) -> "Table":
        if rows.clusters is None:
            return cls(np.array(astuple(rows.tally.counts(decision)), dtype=float))
        return cls.of_calls(rows, decision.flags(rows.scores))

    @classmethod
    def of_calls(cls, rows: Rows, *calls: Flags) -> "Table":
        cell: Ints = (~rows.labels).astype(np.uint8)
        for place, flags in enumerate(calls, 1):
            cell += (~flags).view(np.uint8) << place
        width = 2 << len(calls)
        if rows.clusters is None:
            return cls(np.bincount(cell, rows.weights, width).astype(float))
        length = (int(rows.clusters.max()) + 1) * width
        by_subject = np.bincount(rows.clusters * width + cell, rows.weights, length)
        cells = by_subject.reshape(-1, width).astype(float, copy=False)
        return cls(cells.sum(axis=0), cells.T @ cells)

    def as_counts(self) -> Counts:
        return Counts(*map(int, self.counts))

    def named(self, method: str) -> str:
        return method_name(method, self.products is not None)

    def rows_per_subject(self) -> Floats:
        """For positives and for negatives, the size of the subject that a typical row is in."""
        if self.products is None:
            return np.ones(2)
        sizes = [self.products[c::2, c::2].sum() / max(self.counts[c::2].sum(), 1) for c in (0, 1)]
        return np.maximum(sizes, 1)

    def design_effect(self, statistic: Statistic) -> float:
        """How many rows tell as much about a statistic as one independent row would."""
        if self.products is None:
            return 1.0
        # Half a subject whose rows all agree goes in each cell. Without it, a sample with few
        # errors could not show that errors come in clusters, and would pass for independent.
        sizes = np.tile(self.rows_per_subject(), len(self.counts) // 2)
        counts = self.counts + sizes / 2
        products = self.products + np.diag(sizes * sizes / 2)
        slopes = self._slopes(statistic, counts)
        independent = float(slopes * slopes @ counts)
        return max(1.0, float(slopes @ products @ slopes) / independent) if independent else 1.0

    def drawn_limits(
        self, statistic: Statistic, confidence: float, seed: int
    ) -> tuple[float, float]:
        """Quantiles of a statistic over Dirichlet draws of the cells.

        Jeffreys' prior of 1/2 a cell leaves dips in coverage at small counts. So each limit takes
        3/4 in the cells that pull towards it and 1/4 in the rest: halfway to Clopper-Pearson.
        """
        counts = self.counts / self.design_effect(statistic)
        cells, extra = _gammas(tuple(counts + 0.25), seed), _gammas((0.5,) * len(counts), seed + 1)
        raising = self._slopes(statistic, counts + 0.5)[:, None] > 0
        low, high = (statistic(self._resized(cells + extra * s)) for s in (~raising, raising))
        outside = int(DRAWS * (1 - confidence) / 2)
        return float(np.sort(low)[outside]), float(np.sort(high)[-1 - outside])

    def _slopes(self, statistic: Statistic, counts: Floats) -> Floats:
        """By the complex step, which is exact to rounding and needs no formula per metric."""
        steps = counts * 1e-20
        stepped = self._resized(counts[:, None] + 1j * np.diag(steps))
        slopes: Floats = statistic(stepped).imag / steps
        return slopes

    def _resized(self, cells: Number) -> Number:
        return cells * (self.counts.sum() / cells.sum(axis=0))


def method_name(method: str, by_subject: bool) -> str:
    return f"{method}, by subject" if by_subject else method


@lru_cache(maxsize=2)  # independent rows use the same draws for every metric
def _gammas(shapes: tuple[float, ...], seed: int) -> Floats:
    generator = np.random.default_rng(seed)
    return np.array([generator.standard_gamma(shape, DRAWS) for shape in shapes])
