"""The counting kernel: one sort, after which any threshold's table is a look-up."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import cycle
from typing import Any

import numpy as np

from threshcli.stats.amounts import Amounts
from threshcli.stats.arrays import Flags, Floats, Ints, chunks, count_type, each_chunk, side_by_side
from threshcli.stats.classifier import Comparator, Cut, equal_is_high, points_up
from threshcli.stats.memo import Memo
from threshcli.stats.metrics import Cells, Number
from threshcli.stats.results import Counts
from threshcli.stats.sorting import Runs, sort


@dataclass(frozen=True)
class Tally:
    """The distinct scores, ascending, and how many of each class lie below each.

    The two counts have one more entry than the scores: the size of the class. They may be 32-bit,
    so convert them before multiplying. A cut is an index into them.
    """

    scores: Floats
    positives_below: Ints
    negatives_below: Ints
    amounts_below: tuple[Ints, ...] = ()  # if the rows have weights or costs; see `sums`
    units: tuple[Fraction, ...] = (Fraction(1), Fraction(1))  # what 1 is worth in each of `sums`
    float32: bool = False

    @classmethod
    def of(cls, scores: Floats, labels: Flags, runs: Runs | None = None) -> "Tally":
        """For rows that count alike. `runs` are those of the scores, if they are at hand."""
        runs = runs or Runs.of(scores)
        below = runs.starts()
        if 2 * np.count_nonzero(labels) <= len(labels):  # the rarer class is quicker to count
            positives = _counts_below(runs.distinct, scores, labels)
            return cls(runs.distinct, positives, np.subtract(below, positives, out=below))
        negatives = _counts_below(runs.distinct, scores, ~labels)
        return cls(runs.distinct, np.subtract(below, negatives, out=below), negatives)

    @classmethod
    def of_ordered(
        cls, runs: Runs, positive: Flags, counts: Ints | None, amounts: Amounts | None
    ) -> "Tally":
        """For rows that carry more than a label. All the columns are by ascending score."""
        columns = [counts, counts, *(amounts.values if amounts else ())]
        positives, negatives, *summed = running_totals(positive, columns, runs.edges)
        return cls(
            scores=runs.distinct,
            positives_below=positives,
            negatives_below=negatives,
            amounts_below=tuple(summed),
            units=amounts.units if amounts else cls.units,
        )

    @property
    def positives(self) -> int:
        return int(self.positives_below[-1])

    @property
    def negatives(self) -> int:
        return int(self.negatives_below[-1])

    @property
    def sums(self) -> tuple[Ints, ...]:
        """The running totals that metrics are made of, as whole numbers of `units`.

        They are the weight of the positives and that of the negatives, which without sampling
        weights are their counts. With costs by row, the costs of erring on each class follow.
        """
        return self.amounts_below or (self.positives_below, self.negatives_below)

    @np.errstate(over="ignore")
    def as_compared(self, thresholds: Any) -> Any:
        """Against float32 scores a threshold is a float32, as in `Cut.for_float32`."""
        if not self.float32:
            return thresholds
        narrowed = np.asarray(thresholds, dtype=np.float32).astype(float)
        return np.where(np.isinf(narrowed), thresholds, narrowed)

    def cuts(self, comparator: Comparator, thresholds: Any) -> Any:
        """How many distinct scores fall on the low side of each threshold."""
        side: Any = "left" if equal_is_high(comparator) else "right"
        return self.scores.searchsorted(self.as_compared(thresholds), side)

    def sides(self, cuts: Any) -> tuple[list[Number], list[Number]]:
        """Each of `sums` below and above the cuts, in floats, which hold them exactly."""
        low = [below[cuts].astype(float) for below in self.sums]
        return low, [float(below[-1]) - part for below, part in zip(self.sums, low, strict=True)]

    def worth(self, sums: Sequence[Number]) -> Sequence[Number]:
        """Whole numbers of `units`, as the weights and costs that they stand for."""
        if not self.amounts_below:
            return sums
        return [whole * float(unit) for whole, unit in zip(sums, self.units, strict=True)]

    def cells_at(self, comparator: Comparator, cuts: Any) -> Cells:
        """The table at each cut, in sampling weights if there are any."""
        low, high = self.sides(cuts)
        return Cells.split(self.worth(low), self.worth(high), points_up(comparator))

    def cells(self, comparator: Comparator, thresholds: Any) -> Cells:
        return self.cells_at(comparator, self.cuts(comparator, thresholds))

    def counts_at(self, comparator: Comparator, cuts: Any) -> Cells:
        """The table at each cut, in observations."""
        low = self.positives_below[cuts].astype(float), self.negatives_below[cuts].astype(float)
        high = self.positives - low[0], self.negatives - low[1]
        return Cells.split(low, high, points_up(comparator))

    def counts(self, cut: Cut) -> Counts:
        at = self.cuts(cut.comparator, cut.threshold)
        return Counts(*map(int, self.counts_at(cut.comparator, at)))

    def auc(self, comparator: Comparator) -> float | None:
        """The chance that a positive outranks a negative, ties counting a half. It is weighted."""
        pairs = int(self.sums[0][-1]) * int(self.sums[1][-1])
        if not pairs:
            return None
        rising = min(self._rising_pairs, pairs)
        return (rising if points_up(comparator) else pairs - rising) / pairs

    @cached_property
    def _rising_pairs(self) -> float:
        positives, negatives = self.sums[:2]

        def twice(part: slice) -> float:
            edges = slice(part.start, part.stop + 1)
            below = negatives[edges].astype(float)
            return float(((below[:-1] + below[1:]) * np.diff(positives[edges])).sum())

        return sum(each_chunk(twice, len(self.scores))) / 2


def running_totals(
    positive: Flags, columns: Sequence[Ints | None], edges: Flags | None = None
) -> list[Ints]:
    """The sum of each column before each row and after the last, or only at `edges`.

    Even columns are summed over the positives, and odd ones over the negatives. None is all ones.
    """
    rows = len(positive)
    length = rows + 1 if edges is None else np.count_nonzero(edges)

    def running_total(values: Ints | None, odd: bool) -> Ints:
        kind = count_type(rows if values is None else int(values.sum()))
        totals: Ints = np.zeros(length, kind)
        done, total = 1, 0
        for part in chunks(rows):
            held = (~positive[part] if odd else positive[part]).astype(kind)
            if values is not None:
                held *= values[part]
            held[0] += total
            running = held.cumsum(dtype=kind)
            total = running[-1]
            if edges is not None and length <= rows:
                running = running[edges[1:][part]]
            totals[done : done + len(running)] = running
            done += len(running)
        return totals

    # A column that is given twice for one class is summed once.
    memo, jobs = Memo(), zip(columns, cycle([False, True]))
    return side_by_side(lambda job: memo(running_total, *job), jobs, rows)


def _counts_below(distinct: Floats, scores: Floats, held: Flags) -> Ints:
    """How many of the rows that are `held` lie below each distinct score, and then in all."""
    parts = each_chunk(lambda part: scores[part].compress(held[part]), len(scores))
    own = np.concatenate([scores[:0], *parts])
    sort(own)
    counts: Ints = np.zeros(len(distinct) + 1, count_type(len(scores)))
    for places in each_chunk(lambda part: _places(distinct, own[part]), len(own)):
        np.add.at(counts[1:], places, counts.dtype.type(1))
    return counts.cumsum(out=counts)


def _places(distinct: Floats, ascending: Floats) -> Ints:
    """`searchsorted`, a few at a time, so that each search is short and stays in the cache."""
    places = np.empty(len(ascending), np.intp)
    for part in chunks(len(ascending), 1 << 11):
        sought = ascending[part]
        first, last = distinct.searchsorted((sought[0], sought[-1]))
        np.add(first, distinct[first:last].searchsorted(sought), out=places[part])
    return places
