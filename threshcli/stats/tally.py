"""The counting kernel: one sort, after which any threshold's table is a look-up."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from threshcli.parallel import meanwhile
from threshcli.stats.amounts import Amounts
from threshcli.stats.arrays import Flags, Floats, Ints, chunks, run_starts
from threshcli.stats.classifier import Comparator, Cut, equal_is_high, points_up
from threshcli.stats.metrics import Cells, Number
from threshcli.stats.results import Counts
from threshcli.stats.sorting import order_of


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
    def of(cls, scores: Floats, labels: Flags, counts: Ints | None = None) -> "Tally":
        if counts is not None:
            return cls.of_ordered(order_of(scores), scores, labels, counts, None)
        kind = count_type(len(scores))
        sorting = meanwhile(lambda: np.sort(scores.compress(labels)))
        distinct = np.sort(scores)
        below = np.arange(len(scores) + 1, dtype=kind)
        if not (first := run_starts(distinct)).all():
            distinct, below = distinct[first], below[np.append(first, True)]
        positives = sorting.result()
        stretches = np.diff(distinct.searchsorted(positives), prepend=-1, append=len(distinct))
        positives_below = np.arange(len(positives) + 1, dtype=kind).repeat(stretches)
        below -= positives_below
        return cls(distinct, positives_below, below)

    @classmethod
    def of_ordered(
        cls,
        order: Ints,
        scores: Floats,
        labels: Flags,
        counts: Ints | None,
        amounts: Amounts | None,
    ) -> "Tally":
        """For rows that carry more than a label. `order` sorts them by score."""
        sorting = meanwhile(lambda: scores.take(order))
        positive = labels.take(order)
        kind = count_type(len(order) if counts is None else int(counts.sum()))
        below = running_totals(order, positive, (counts, counts), kind)
        values = amounts.values if amounts else ()
        for start in range(0, len(values), 2):
            below += running_totals(order, positive, values[start : start + 2], np.int64)
        scores = sorting.result()
        if not (edges := np.append(run_starts(scores), True)).all():
            scores = scores.compress(edges[:-1])
            for n, totals in enumerate(below):  # one at a time, so each is freed before the next
                below[n] = totals.compress(edges)
        positives, negatives, *summed = below
        return cls(
            scores=scores,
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
        twice, (positives, negatives) = 0.0, self.sums[:2]
        for part in chunks(len(self.scores)):
            edges = slice(part.start, part.stop + 1)
            below = negatives[edges].astype(float)
            twice += float(((below[:-1] + below[1:]) * np.diff(positives[edges])).sum())
        return twice / 2


def running_totals(
    order: Ints, positive: Flags, values: Sequence[Ints | None], kind: type[np.integer[Any]]
) -> list[Ints]:
    """For positives and for negatives, the sum of their values before each place in `order`.

    `positive` is in that order already. Values of None are ones.
    """
    totals: list[Ints] = [np.zeros(len(order) + 1, kind) for _ in values]
    for part in chunks(len(order)):
        rows, held = order[part], positive[part]
        first, second = (1 if own is None else own.take(rows) for own in values)
        both = (first * held).astype(kind), (second * ~held).astype(kind)
        for running, added in zip(totals, both, strict=True):
            added[0] += running[part.start]
            added.cumsum(out=running[part.start + 1 : part.stop + 1])
    return totals


def count_type(total: int) -> type[np.integer[Any]]:
    return np.int32 if total < 2**31 - 1 else np.int64
