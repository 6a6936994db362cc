"""Class-stratified resamples, of rows or of whole subjects."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.random import Generator

from threshcli.stats.arrays import Floats, Ints
from threshcli.stats.decision import points_up
from threshcli.stats.figures import value
from threshcli.stats.metrics import Cells
from threshcli.stats.rows import Rows
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.rule import Rule
from threshcli.stats.tally import Tally


class Points(NamedTuple):
    """Positions on a curve, with a resample's counts there."""

    position: Ints
    tp: Floats
    fp: Floats


class Outcomes(NamedTuple):
    """For each resample; nan where the rule was infeasible."""

    thresholds: Floats
    flattery: Floats  # the gain at that threshold, less the original sample's gain there
    work: int  # points visited, or the equivalent


def flattery_of(rule: Rule, resampled: Cells, original: Cells) -> Floats:
    gain, setting = rule.objective.gain, rule.setting
    flattery: Floats = value(gain, resampled, setting) - value(gain, original, setting)
    return flattery


class Batch(Protocol):
    """Resamples whose counts are revealed only where they are asked for."""

    positives: Floats
    negatives: Floats

    def between(self, who: Ints, strict: Points, middle: Ints, lenient: Points) -> Points: ...


class Resampler(Protocol):
    rows_drawn: int  # how many values one resample of a batch materialises

    def batch(self, curve: Curve, size: int, random: Generator) -> Batch: ...

    def binned(self, cuts: list[Ints], size: int, random: Generator) -> list[Ints]:
        """For each class, a row per resample of its counts between that class's cuts."""


def resampler(rows: Rows) -> Resampler:
    return _OfRows(rows.tally) if rows.clusters is None else _OfSubjects(rows, rows.clusters)


class _OfRows:
    rows_drawn = 0

    def __init__(self, tally: Tally) -> None:
        self.tally = tally

    def batch(self, curve: Curve, size: int, random: Generator) -> Batch:
        return _Splitting(curve, size, random)

    def binned(self, cuts: list[Ints], size: int, random: Generator) -> list[Ints]:
        classes = zip((self.tally.positives_below, self.tally.negatives_below), cuts, strict=True)
        return [random.multinomial(b[-1], np.diff(b[at]) / b[-1], size) for b, at in classes]


class _Splitting:
    """Given a resample's counts at both ends of a range, those inside are binomial draws."""

    def __init__(self, curve: Curve, size: int, random: Generator) -> None:
        self.curve, self.random = curve, random
        self.positives = np.full(size, float(curve.tally.positives))
        self.negatives = np.full(size, float(curve.tally.negatives))

    def between(self, who: Ints, strict: Points, middle: Ints, lenient: Points) -> Points:
        cuts = [self.curve.cuts(at) for at in (strict.position, middle, lenient.position)]

        def draw(below: Ints, start: Floats, end: Floats) -> Floats:
            first, inner, last = (below.take(cut) for cut in cuts)
            share = abs(inner - first) / np.maximum(abs(last - first), 1)
            return start + self.random.binomial((end - start).astype(np.int64), share)

        tally = self.curve.tally
        tp = draw(tally.positives_below, strict.tp, lenient.tp)
        return Points(middle, tp, draw(tally.negatives_below, strict.fp, lenient.fp))


class _Class(NamedTuple):
    """One class's rows in order of score."""

    subjects: Ints
    weights: Ints | None
    below: Ints  # how many of the rows lie below each cut


class _OfSubjects:
    """Subjects are drawn within three strata: all rows positive, all negative, and mixed."""

    def __init__(self, rows: Rows, clusters: Ints) -> None:
        self.rows_drawn = len(clusters)
        kinds = np.zeros(int(clusters.max()) + 1, dtype=np.int8)
        kinds[clusters[rows.labels]] = 1
        kinds[clusters[~rows.labels]] += 2
        self.strata = np.bincount(kinds).cumsum().tolist()
        numbers = np.empty(len(kinds), dtype=np.int64)
        numbers[np.argsort(kinds, kind="stable")] = np.arange(len(kinds))
        self.classes = []
        for held in (np.flatnonzero(rows.labels), np.flatnonzero(~rows.labels)):
            order = held[np.argsort(rows.scores[held])]
            below = np.append(rows.scores[order].searchsorted(rows.tally.scores), len(order))
            weights = None if rows.weights is None else rows.weights[order]
            self.classes.append(_Class(numbers[clusters[order]], weights, below))

    def running_totals(self, size: int, random: Generator) -> list[Ints]:
        """For each class, a row per resample of the cumulative count along its rows."""
        total = self.strata[-1]
        spans = zip(self.strata, self.strata[1:], strict=False)
        drawn = np.hstack([random.integers(a, b, (size, b - a)) for a, b in spans if b > a])
        drawn += total * np.arange(size)[:, None]
        copies = np.bincount(drawn.ravel(), minlength=size * total).reshape(size, total)
        # Small integers keep the random look-ups below within the processor's cache.
        copies = copies.astype(np.min_scalar_type(copies.max()))
        totals: list[Ints] = []
        for subjects, weights, _ in self.classes:
            running = np.zeros((size, len(subjects) + 1), dtype=np.int64)
            running[:, 1:] = copies.take(subjects, axis=1)
            if weights is not None:
                running[:, 1:] *= weights
            totals.append(running.cumsum(axis=1, out=running))
        return totals

    def batch(self, curve: Curve, size: int, random: Generator) -> Batch:
        return _Drawn(curve, self.running_totals(size, random), [c.below for c in self.classes])

    def binned(self, cuts: list[Ints], size: int, random: Generator) -> list[Ints]:
        drawn = zip(self.running_totals(size, random), self.classes, cuts, strict=True)
        return [np.diff(running[:, held.below[at]]) for running, held, at in drawn]


class _Drawn:
    def __init__(self, curve: Curve, totals: list[Ints], below: list[Ints]) -> None:
        self.curve, self.totals, self.below = curve, totals, below
        self.positives, self.negatives = (total[:, -1].astype(float) for total in totals)

    def between(self, who: Ints, strict: Points, middle: Ints, lenient: Points) -> Points:
        cuts = self.curve.cuts(middle)
        tp, fp = (
            total[who, below[cuts]].astype(float)
            for total, below in zip(self.totals, self.below, strict=True)
        )
        if points_up(self.curve.comparator):
            return Points(middle, self.positives[who] - tp, self.negatives[who] - fp)
        return Points(middle, tp, fp)
