"""The counting kernel: one sort, after which any threshold's table is a look-up."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from threshcli.parallel import meanwhile
from threshcli.stats.arrays import Flags, Floats, Ints, chunks, run_starts
from threshcli.stats.classifier import Comparator, Decision, equal_is_high, points_up
from threshcli.stats.metrics import Cells
from threshcli.stats.results import Counts
from threshcli.stats.sorting import order_of


@dataclass(frozen=True)
class Tally:
    """The distinct scores, ascending, and how many of each class lie below each.

    The two counts have one more entry than the scores: the size of the class. They may be 32-bit,
    so convert them before multiplying.
    """

    scores: Floats
    positives_below: Ints
    negatives_below: Ints

    @classmethod
    def of(cls, scores: Floats, labels: Flags, weights: Ints | None = None) -> "Tally":
        if weights is not None:
            order = order_of(scores)
            scores, labels, weights = scores[order], labels[order], weights[order]
            starts = np.flatnonzero(run_starts(scores))
            per_class = (np.add.reduceat(weights * held, starts) for held in (labels, ~labels))
            return cls.from_counts(scores[starts], *per_class)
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
    def from_counts(cls, scores: Floats, positives: Ints, negatives: Ints) -> "Tally":
        """From each class's count at ascending distinct scores."""
        held = (positives + negatives) > 0
        kind = count_type(int(positives.sum() + negatives.sum()))
        below = (np.append(0, at[held]).cumsum(dtype=kind) for at in (positives, negatives))
        return cls(scores[held], *below)

    @property
    def positives(self) -> int:
        return int(self.positives_below[-1])

    @property
    def negatives(self) -> int:
        return int(self.negatives_below[-1])

    def cuts(self, comparator: Comparator, thresholds: Any) -> Any:
        """How many distinct scores fall on the low side of each threshold."""
        return self.scores.searchsorted(
            thresholds, "left" if equal_is_high(comparator) else "right"
        )

    def cells_at(self, comparator: Comparator, cuts: Any) -> Cells:
        """The table at each cut, in floats, which are exact below the limit on subjects."""
        low = self.positives_below[cuts].astype(float), self.negatives_below[cuts].astype(float)
        high = self.positives - low[0], self.negatives - low[1]
        return Cells.split(low, high, points_up(comparator))

    def cells(self, comparator: Comparator, thresholds: Any) -> Cells:
        return self.cells_at(comparator, self.cuts(comparator, thresholds))

    def counts(self, decision: Decision) -> Counts:
        return Counts(*map(int, self.cells(decision.comparator, decision.threshold)))

    def auc(self, comparator: Comparator) -> float | None:
        """The chance that a positive outranks a negative, ties counting a half."""
        pairs = self.positives * self.negatives
        if not pairs:
            return None
        wins = self._rising_pairs if points_up(comparator) else pairs - self._rising_pairs
        return wins / pairs

    @cached_property
    def _rising_pairs(self) -> float:
        twice = 0.0
        for part in chunks(len(self.scores)):
            edges = slice(part.start, part.stop + 1)
            below = self.negatives_below[edges].astype(float)
            twice += float(((below[:-1] + below[1:]) * np.diff(self.positives_below[edges])).sum())
        return twice / 2


def count_type(total: int) -> type[np.integer[Any]]:
    return np.int32 if total < 2**31 - 1 else np.int64
