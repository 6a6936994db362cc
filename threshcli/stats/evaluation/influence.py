"""Variances of figures of the scores, from each row's contribution to them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats, Ints, chunks, gathered
from threshcli.stats.evaluation.contingency import times, unit_weights
from threshcli.stats.metrics import Number
from threshcli.stats.results import IntervalName
from threshcli.stats.rows import Rows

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


class Ordered(NamedTuple):
    """The rows from the most lenient score to the strictest, where terms are summed row by row."""

    order: Ints
    ties: Ints | None  # how many rows have each distinct score, unless that is always one
    sides: Ints  # twice the row's cluster if there are any, plus one for a negative
    masses: Floats | None  # each row's count times its weight
    weights: Floats | None
    subjects: Number | None  # for each cluster, the weight of its positives and of its negatives

    @classmethod
    def of(cls, rows: Rows, upward: bool, weights: Floats | None) -> "Ordered":
        order = rows.order if upward else rows.order[::-1]
        ties = subjects = None
        if len(rows.tally.scores) < len(order):
            ties = np.diff(rows.rows_below(slice(None)))[:: 1 if upward else -1]
        sides: Ints = (~rows.labels).view(np.uint8)
        weights = None if weights is None else gathered(weights, order)
        masses = times(None if rows.counts is None else gathered(rows.counts, order), weights)
        sides = gathered(sides if rows.clusters is None else 2 * rows.clusters + sides, order)
        if rows.clusters is not None:
            subjects = np.bincount(sides, masses, 2 * rows.cluster_count).reshape(-1, 2)
        return cls(
            order=order, ties=ties, sides=sides, masses=masses, weights=weights, subjects=subjects
        )

    def sums(self, terms: Floats) -> Sums:
        if self.subjects is None:
            return self._independent_sums(terms)
        summed = np.bincount(self.sides, times(self.masses, terms), self.subjects.size)
        summed = summed.reshape(-1, 2)
        totals, products = np.zeros(4), np.zeros((4, 4))
        for part in chunks(len(summed), 1 << 13):
            block = np.vstack([summed[part].T, self.subjects[part].T], dtype=float)
            totals += block.sum(axis=1)
            products += block @ block.T
        return Sums(totals, products)

    def _independent_sums(self, terms: Floats) -> Sums:
        moments = np.zeros((5, 2))
        for part in chunks(len(terms), 1 << 14):
            term, side = terms[part], self.sides[part].astype(np.intp)
            mass = np.ones(len(term)) if self.masses is None else self.masses[part]
            square = mass if self.weights is None else mass * self.weights[part]
            columns = mass * term, mass, square, square * term, square * term * term
            moments += [np.bincount(side, column, 2) for column in columns]
        return Sums(moments[:2].ravel(), Sums.independent_products(*moments[2:]))


@dataclass(frozen=True)
class RankedRows:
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

    def sums(self, terms: Terms, with_variance: bool = True) -> Sums:
        """Without the variance they are quicker, and their `products` mean nothing."""
        if with_variance and (self.rows.clusters is not None or self.rows.weights is not None):
            return self.ordered.sums(self.by_row(terms))
        sums, squares = np.zeros(2), np.zeros(2)
        for levels in self.levels():
            counts = levels.positives, levels.negatives
            for side, values in enumerate(terms(levels)):
                weighted = counts[side] * values
                sums[side] += weighted.sum()
                squares[side] += np.einsum("i,i", weighted, values)  # `@` would start threads
        products = Sums.independent_products(self.sizes, sums, squares)
        return Sums(np.append(sums, self.sizes), products)

    @cached_property
    def ordered(self) -> Ordered:
        return Ordered.of(self.rows, self.upward, self.weights)

    def by_row(self, terms: Terms) -> Floats:
        """Each row's term, in the order of `ordered`."""
        ordered, found = self.ordered, np.empty(len(self.rows.scores))
        level = row = 0
        for levels in self.levels():
            positive, negative = terms(levels)
            if ordered.ties is not None:
                ties = ordered.ties[level : level + len(levels.scores)]
                positive, negative = positive.repeat(ties), negative.repeat(ties)
            part = slice(row, row + len(positive))
            found[part] = np.where(ordered.sides[part] & 1, negative, positive)
            level, row = level + len(levels.scores), part.stop
        return found

    def sums_of_gain(self, other: "RankedRows") -> Sums:
        """Of each row's placement here less that under another score."""
        before = np.empty(len(self.rows.scores))
        before[other.ordered.order] = other.by_row(other.placement)
        gains = self.by_row(self.placement)
        gains -= gathered(before, self.ordered.order)
        return self.ordered.sums(gains)
