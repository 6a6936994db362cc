"""Variances of figures of the scores, from each row's contribution to them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats, Ints, chunks
from threshcli.stats.rows import Rows
from threshcli.stats.sorting import ranks_of


class Levels(NamedTuple):
    """A run of distinct scores, and the table with each of them as the threshold."""

    scores: Floats
    positives: Floats
    negatives: Floats
    tp: Floats
    fp: Floats


Terms = Callable[[Levels], tuple[Floats, Floats]]  # what a positive and a negative there add


class Sums(NamedTuple):
    """Of four things: the terms of positives and of negatives, then the count of each."""

    totals: Floats
    products: Floats  # the sum of each subject's outer product of them

    @classmethod
    def of_moments(cls, sizes: Floats, sums: Floats, squares: Floats) -> "Sums":
        products = np.diag(np.append(squares, sizes))
        products[[0, 1, 2, 3], [2, 3, 0, 1]] = np.tile(sums, 2)
        return cls(np.append(sums, sizes), products)

    @classmethod
    def of_rows(cls, rows: Rows, terms: Floats) -> "Sums":
        side = (~rows.labels).astype(np.intp)
        weighted = terms if rows.weights is None else terms * rows.weights
        if rows.clusters is None:
            moments = [np.bincount(side, w, 2) for w in (rows.weights, weighted, weighted * terms)]
            return cls.of_moments(*np.array(moments, dtype=float))
        side += 2 * rows.clusters
        length = 2 * (int(rows.clusters.max()) + 1)
        parts = [np.bincount(side, w, length).reshape(-1, 2) for w in (weighted, rows.weights)]
        subjects = np.hstack(parts, dtype=float)
        return cls(subjects.sum(axis=0), subjects.T @ subjects)

    @property
    def sizes(self) -> Floats:
        return self.totals[2:]

    @property
    def means(self) -> Floats:
        return self.totals[:2] / np.maximum(self.sizes, 1)

    @property
    def subjects(self) -> Floats:
        """How many subjects of equal size each class is worth (Kish's effective size)."""
        return self.sizes * (self.sizes / np.maximum(self.products.diagonal()[2:], 1))

    def variance(self, weights: Floats, centres: Floats) -> float:
        """Of the sum of weight × (term − centre), with a weight and a centre for each class."""
        slopes = np.append(weights, -weights * centres)
        return max(0.0, float(slopes @ self.products @ slopes))


@dataclass(frozen=True)
class Ranked:
    """Rows seen from the most lenient threshold to the strictest."""

    rows: Rows
    upward: bool = True

    def levels(self) -> Iterator[Levels]:
        tally = self.rows.tally
        step = 1 if self.upward else -1
        scores = tally.scores[::step]
        for part in chunks(len(scores), 1 << 14):
            edges = slice(part.start, part.stop + 1)
            tp = tally.positives_below[::step][edges].astype(float)
            fp = tally.negatives_below[::step][edges].astype(float)
            if self.upward:
                tp, fp = tally.positives - tp, tally.negatives - fp
            yield Levels(scores[part], tp[:-1] - tp[1:], fp[:-1] - fp[1:], tp[:-1], fp[:-1])

    def sums(self, terms: Terms) -> Sums:
        if self.rows.clusters is not None:
            return Sums.of_rows(self.rows, self.by_row(terms))
        sums, squares = np.zeros(2), np.zeros(2)
        for levels in self.levels():
            counts = levels.positives, levels.negatives
            for side, values in enumerate(terms(levels)):
                weighted = counts[side] * values
                sums[side] += weighted.sum()
                squares[side] += np.einsum("i,i", weighted, values)  # `@` would start threads
        return Sums.of_moments(class_sizes(self.rows), sums, squares)

    def by_row(self, terms: Terms) -> Floats:
        by_level = np.concatenate([np.column_stack(terms(levels)) for levels in self.levels()])
        return by_level.take(self._places)

    @cached_property
    def _places(self) -> Ints:
        """Twice each row's level, plus one for a negative."""
        rows = self.rows
        levels = ranks_of(rows.scores, rows.order)
        return 2 * (levels if self.upward else len(rows.tally.scores) - 1 - levels) + ~rows.labels


def class_sizes(rows: Rows) -> Floats:
    return np.array([rows.tally.positives, rows.tally.negatives], dtype=float)


def mean_rows_per_subject(rows: Rows) -> float:
    if rows.clusters is None or rows.subjects is None:
        return 1.0
    return float(class_sizes(rows).sum()) / len(rows.subjects)


def class_weights(rows: Rows, prevalence: float | None) -> Floats:
    """What a positive and a negative count for. A target prevalence needs both classes."""
    if prevalence is None:
        return np.ones(2)
    sizes = class_sizes(rows)
    weights: Floats = np.array([prevalence, 1 - prevalence], dtype=float) * sizes.sum() / sizes
    return weights
