"""Variances of figures of the scores, from each row's contribution to them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats, Ints, chunks
from threshcli.stats.evaluation.contingency import times, unit_weights
from threshcli.stats.metrics import Number
from threshcli.stats.results import IntervalName
from threshcli.stats.rows import Rows
from threshcli.stats.sorting import ranks_of

_TINY = 1e-300


class Levels(NamedTuple):
    """A run of distinct scores, and the table with each of them as the threshold."""

    scores: Floats
    positives: Floats
    negatives: Floats
    tp: Floats
    fp: Floats


Terms = Callable[[Levels], tuple[Floats, Floats]]  # what a positive and a negative there add


class Sums(NamedTuple):
    """Of four things: the terms of positives and of negatives, then the weight of each class."""

    totals: Floats
    products: Floats  # the sum of each subject's outer product of them

    @staticmethod
    def independent_products(ones: Floats, terms: Floats, squares: Floats) -> Floats:
        """Where each row is a subject, from each class's sums of 1, the term and its square."""
        products = np.diag(np.append(squares, ones))
        products[[0, 1, 2, 3], [2, 3, 0, 1]] = np.tile(terms, 2)
        return products

    @property
    def sizes(self) -> Floats:
        return self.totals[2:]

    @property
    def means(self) -> Floats:
        return self.totals[:2] / np.maximum(self.sizes, _TINY)

    @property
    def subjects(self) -> Floats:
        """How many subjects of equal size each class is worth (Kish's effective size)."""
        return self.sizes * (self.sizes / np.maximum(self.products.diagonal()[2:], _TINY))

    def variance(self, weights: Floats, centres: Floats) -> float:
        """Of the sum of weight × (term − centre), with a weight and a centre for each class."""
        slopes = np.append(weights, -weights * centres)
        return max(0.0, float(slopes @ self.products @ slopes))


@dataclass(frozen=True)
class Ranked:
    """Rows seen from the most lenient threshold to the strictest."""

    rows: Rows
    upward: bool = True

    @cached_property
    def below(self) -> Sequence[Number]:
        """The weight of the positives, and of the negatives, under each distinct score and all."""
        tally = self.rows.tally
        if self.rows.weights is None:
            return tally.positives_below, tally.negatives_below
        return tally.worth(tally.sums)[:2]

    @property
    def auc(self) -> float | None:
        return self.rows.tally.auc(">=" if self.upward else "<=")

    @cached_property
    def weights(self) -> Floats | None:
        return unit_weights(self.rows)

    @cached_property
    def sizes(self) -> Floats:
        """The weight of each class."""
        return np.array([below[-1] for below in self.below], dtype=float)

    def class_weights(self, prevalence: float | None) -> Floats:
        """What a positive and a negative count for. A target prevalence needs both classes."""
        if prevalence is None:
            return np.ones(2)
        shares = np.array([prevalence, 1 - prevalence], dtype=float)
        weights: Floats = shares * self.sizes.sum() / self.sizes
        return weights

    @property
    def mean_rows_per_subject(self) -> float:
        return self.rows.observation_count / self.rows.cluster_count

    def method(self, name: IntervalName) -> str:
        return name.spelled(by_subject=self.rows.clusters is not None)

    @cached_property
    def placements(self) -> Sums:
        """Of the terms of the AUC, which is their mean in either class."""
        return self.sums(self.placement)

    def placement(self, at: Levels) -> tuple[Floats, Floats]:
        """The share of the other class that a row is ranked rightly against, ties being a half."""
        positives, negatives = self.sizes
        beaten = negatives - at.fp + 0.5 * at.negatives
        return beaten / negatives, (at.tp - 0.5 * at.positives) / positives

    def levels(self) -> Iterator[Levels]:
        step = 1 if self.upward else -1
        scores = self.rows.tally.scores[::step]
        for part in chunks(len(scores), 1 << 14):
            edges = slice(part.start, part.stop + 1)
            tp, fp = (below[::step][edges].astype(float) for below in self.below)
            if self.upward:
                tp, fp = self.sizes[0] - tp, self.sizes[1] - fp
            yield Levels(
                scores=scores[part],
                positives=tp[:-1] - tp[1:],
                negatives=fp[:-1] - fp[1:],
                tp=tp[:-1],
                fp=fp[:-1],
            )

    def sums(self, terms: Terms) -> Sums:
        if self.rows.clusters is not None or self.rows.weights is not None:
            return self.row_sums(self.by_row(terms))
        sums, squares = np.zeros(2), np.zeros(2)
        for levels in self.levels():
            counts = levels.positives, levels.negatives
            for side, values in enumerate(terms(levels)):
                weighted = counts[side] * values
                sums[side] += weighted.sum()
                squares[side] += np.einsum("i,i", weighted, values)  # `@` would start threads
        products = Sums.independent_products(self.sizes, sums, squares)
        return Sums(np.append(sums, self.sizes), products)

    def row_sums(self, terms: Floats) -> Sums:
        """From a term for each row."""
        rows = self.rows
        side, masses = (~rows.labels).astype(np.intp), times(rows.counts, self.weights)
        if rows.clusters is not None:
            side += 2 * rows.clusters
            length = 2 * rows.cluster_count
            parts = [np.bincount(side, each, length) for each in (times(masses, terms), masses)]
            subjects = np.hstack([part.reshape(-1, 2) for part in parts], dtype=float)
            return Sums(subjects.sum(axis=0), subjects.T @ subjects)
        totals = [np.bincount(side, each, 2) for each in (times(masses, terms), masses)]
        squared = times(masses, self.weights)
        moments = [np.bincount(side, times(squared, each), 2) for each in (None, terms, terms**2)]
        products = Sums.independent_products(*np.array(moments, dtype=float))
        return Sums(np.concatenate(totals, dtype=float), products)

    def by_row(self, terms: Terms) -> Floats:
        by_level = np.empty((len(self.rows.tally.scores), 2))
        start = 0
        for levels in self.levels():
            stop = start + len(levels.scores)
            by_level[start:stop, 0], by_level[start:stop, 1] = terms(levels)
            start = stop
        return by_level.take(self._places)

    @cached_property
    def _places(self) -> Ints:
        """Twice each row's level, plus one for a negative."""
        rows = self.rows
        levels = ranks_of(rows.scores, rows.order)
        return 2 * (levels if self.upward else len(rows.tally.scores) - 1 - levels) + ~rows.labels
