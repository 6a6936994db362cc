"""Class-stratified resamples, of rows or of whole subjects."""

from itertools import pairwise
from typing import NamedTuple, Protocol

import numpy as np
from numpy.random import Generator

from threshcli.parallel import in_order
from threshcli.stats.arrays import Floats, Ints
from threshcli.stats.classifier import points_up
from threshcli.stats.floats import value
from threshcli.stats.metrics import Cells
from threshcli.stats.rows import Rows
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.rule import Rule
from threshcli.stats.tally import Tally

_STRIDE = 32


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
    """One class's rows in order of score, padded to whole strides with a subject never drawn."""

    subjects: Ints
    weights: Ints | None
    below: Ints  # how many of the rows lie below each cut


class _Totals:
    """Running totals along each resample's rows. Only every few are stored; the rest are summed."""

    def __init__(self, held: _Class, copies: Ints) -> None:
        counts = copies.take(held.subjects, axis=1)
        counts = counts if held.weights is None else counts * held.weights
        self.below, self.strides = held.below, counts.reshape(len(copies), -1, _STRIDE)
        self.through = self.strides.sum(axis=2, dtype=np.int64).cumsum(axis=1)
        self.whole = self.through[:, -1].astype(float)

    def at(self, who: Ints, cuts: Ints) -> Ints:
        stride, into = np.divmod(self.below[cuts], _STRIDE)
        later = self.strides[who, stride] * (np.arange(_STRIDE) >= into[..., None])
        totals: Ints = self.through[who, stride] - later.sum(axis=-1, dtype=np.int64)
        return totals


class _OfSubjects:
    """Subjects are drawn within three strata: all rows positive, all negative, and mixed."""

    def __init__(self, rows: Rows, clusters: Ints) -> None:
        self.rows_drawn, total = len(clusters), int(clusters.max()) + 1
        kinds = np.zeros(total, dtype=np.int8)
        kinds[clusters[rows.labels]] = 1
        kinds[clusters[~rows.labels]] += 2
        self.strata = np.bincount(kinds).cumsum().tolist()
        numbers = np.empty(total, dtype=clusters.dtype)
        numbers[np.argsort(kinds, kind="stable")] = np.arange(total)
        tally = rows.tally if rows.weights is None else Tally.of(rows.scores, rows.labels)

        def arrange(label: bool) -> _Class:
            order = rows.order[(rows.labels == label)[rows.order]]
            padding = 0, _STRIDE - len(order) % _STRIDE
            return _Class(
                np.pad(numbers[clusters[order]].astype(np.intp), padding, constant_values=total),
                None if rows.weights is None else np.pad(rows.weights[order], padding),
                tally.positives_below if label else tally.negatives_below,
            )

        self.classes = list(in_order(arrange, (True, False)))

    def totals(self, size: int, random: Generator) -> list[_Totals]:
        # Single bytes keep the random look-ups within the processor's cache. No subject is ever
        # drawn 256 times: that chance is under 1e-500.
        copies = np.zeros((size, self.strata[-1] + 1), np.uint8)
        for start, stop in pairwise(self.strata):
            drawn = random.integers(start, max(stop, start + 1), (size, stop - start))
            drawn += copies.shape[1] * np.arange(size)[:, None]
            np.add.at(copies.ravel(), drawn.ravel(), np.uint8(1))
        return [_Totals(held, copies) for held in self.classes]

    def batch(self, curve: Curve, size: int, random: Generator) -> Batch:
        return _Drawn(curve, self.totals(size, random))

    def binned(self, cuts: list[Ints], size: int, random: Generator) -> list[Ints]:
        drawn = zip(self.totals(size, random), cuts, strict=True)
        return [np.diff(totals.at(np.arange(size)[:, None], at)) for totals, at in drawn]


class _Drawn:
    def __init__(self, curve: Curve, totals: list[_Totals]) -> None:
        self.curve, self.totals = curve, totals
        self.positives, self.negatives = (held.whole for held in totals)

    def between(self, who: Ints, strict: Points, middle: Ints, lenient: Points) -> Points:
        tp, fp = (held.at(who, self.curve.cuts(middle)).astype(float) for held in self.totals)
        if points_up(self.curve.comparator):
            return Points(middle, self.positives[who] - tp, self.negatives[who] - fp)
        return Points(middle, tp, fp)
