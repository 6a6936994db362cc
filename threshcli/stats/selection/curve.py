"""The candidate thresholds, numbered from the strictest to the most lenient."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from threshcli import limits
from threshcli.errors import InputError
from threshcli.stats.arrays import Floats, Ints
from threshcli.stats.classifier import Comparator, equal_is_high, points_up
from threshcli.stats.metrics import Cells, as_written
from threshcli.stats.selection.rule import Rule
from threshcli.stats.tally import Tally


@dataclass(frozen=True)
class Curve:
    """Position -1 always flags nobody, and position `len` everybody; neither is a candidate."""

    tally: Tally
    comparator: Comparator
    given: Floats | None = None  # None: the observed scores and one infinity

    @classmethod
    def of(cls, tally: Tally, rule: Rule) -> "Curve":
        if rule.candidates:
            given = np.unique(rule.candidates)
        elif rule.step is not None:
            given = _multiples(tally, rule.comparator, rule.step)
        else:
            return cls(tally, rule.comparator)
        return cls(tally, rule.comparator, given[::-1] if points_up(rule.comparator) else given)

    def __len__(self) -> int:
        return len(self.tally.scores) + 1 if self.given is None else len(self.given)

    def only(self, positions: Ints) -> "Curve":
        return Curve(self.tally, self.comparator, self.thresholds(positions))

    def cuts(self, positions: Any) -> Any:
        if self.given is not None:
            return self._given_cuts[positions + 1]
        size = len(self.tally.scores)
        flagged = np.minimum(np.maximum(positions, 0), size)
        return size - flagged if points_up(self.comparator) else flagged

    def cells(self, positions: Any) -> Cells:
        return self.tally.cells_at(self.comparator, self.cuts(positions))

    def first_flagging(self, sizes: Floats) -> Ints:
        """The first position that flags at least each size; `len` if there is none."""
        low, high = np.zeros(len(sizes), np.int64), np.full(len(sizes), len(self))
        while (low < high).any():
            middle = (low + high) >> 1
            short = (self.cells(middle).flagged < sizes) & (low < high)
            low, high = np.where(short, middle + 1, low), np.where(short, high, middle)
        return low

    def thresholds(self, positions: Ints) -> Floats:
        if self.given is not None:
            return self.given[positions]
        return self._neighbours(positions, positions)[0]

    def settle(self, first: Ints, last: Ints, rule: Rule) -> Floats:
        """The one threshold that stands for each run of positions with the same counts."""
        if self.given is not None:
            return self.given[first if rule.tie == "fewest-positives" else last]
        chosen, beyond = self._neighbours(first, last)
        if rule.midpoint:
            return np.array(list(map(_halfway, chosen.tolist(), beyond.tolist())), dtype=float)
        return chosen

    def _neighbours(self, first: Ints, last: Ints) -> tuple[Floats, Floats]:
        """The scores on either side of a run: the one that is its threshold, then the other."""
        ends = self.cuts(first), self.cuts(last)
        below, above = self._score(np.minimum(*ends) - 1), self._score(np.maximum(*ends))
        return (above, below) if equal_is_high(self.comparator) else (below, above)

    def _score(self, index: Ints) -> Floats:
        scores = self.tally.scores
        found = np.where(index < 0, -np.inf, scores.take(index, mode="clip"))
        return np.where(index >= len(scores), np.inf, found)

    @cached_property
    def _given_cuts(self) -> Ints:
        nobody = np.inf if points_up(self.comparator) else -np.inf
        assert self.given is not None
        cuts: Ints = self.tally.cuts(self.comparator, np.r_[nobody, self.given, -nobody])
        return cuts


def _halfway(chosen: float, beyond: float) -> float:
    if math.isinf(chosen) or math.isinf(beyond):
        return chosen
    middle = float((as_written(chosen) + as_written(beyond)) / 2)
    # Between neighbouring doubles the middle can round to the far one, changing the counts.
    return chosen if middle == beyond else middle


def _multiples(tally: Tally, comparator: Comparator, step: float) -> Floats:
    """Multiples of the step as written, from flagging everybody to flagging nobody."""
    unit = as_written(step)
    first = math.floor(as_written(tally.scores[0]) / unit) - 1
    last = math.ceil(as_written(tally.scores[-1]) / unit) + 1
    if last - first > limits.STEPS:
        raise InputError(
            f"--step {step!r} makes more than {limits.STEPS:,} candidates for these scores.",
            "Use a larger step, or none.",
        )
    if max(-first, last) * unit.numerator > 2**53 or unit.denominator > 10**22:
        raise InputError(
            f"--step {step!r} is finer than these scores can be stored.", "Use a rounder step."
        )
    grid = np.arange(first, last + 1) * float(unit.numerator) / float(unit.denominator)
    cuts = tally.cuts(comparator, grid)
    return grid[cuts.searchsorted(0, "right") - 1 : cuts.searchsorted(len(tally.scores)) + 1]
