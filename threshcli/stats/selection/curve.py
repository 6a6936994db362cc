"""The candidate thresholds, numbered from the strictest to the most lenient."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from threshcli import limits
from threshcli.errors import InputError
from threshcli.stats.arrays import Flags, Floats, Ints
from threshcli.stats.classifier import Comparator, equal_is_high, points_up
from threshcli.stats.metrics import Cells, as_written
from threshcli.stats.rows import Censoring
from threshcli.stats.selection.gaps import Gap
from threshcli.stats.selection.rule import Rule
from threshcli.stats.tally import Tally


@dataclass(frozen=True)
class Curve:
    """Position -1 always flags nobody, and position `len` everybody; neither is a candidate.

    No candidate leaves in doubt the call of a score that is outside the assay's range.
    """

    tally: Tally
    comparator: Comparator
    given: Floats | None = None  # None: the observed scores and one infinity
    censoring: Censoring | None = None

    @classmethod
    def of(cls, tally: Tally, rule: Rule, censoring: Censoring | None = None) -> "Curve":
        if rule.candidates:
            given = np.array(sorted(set(rule.candidates)), dtype=float)
        elif rule.step is not None:
            given = _multiples(tally, rule.comparator, rule.step)
        else:
            return cls(tally, rule.comparator, censoring=censoring)
        if censoring:
            given = given[~np.logical_or(*doubts(censoring, rule.comparator, given))]
        return cls(tally, rule.comparator, given[::-1] if points_up(rule.comparator) else given)

    def __len__(self) -> int:
        listed = self._listed_cuts
        return len(self.tally.scores) + 1 if listed is None else len(listed) - 2

    def on(self, tally: Tally) -> "Curve":
        """The same candidates, on another tally of the same scores."""
        return replace(self, tally=tally)

    def only(self, positions: Ints) -> "Curve":
        return replace(self, given=self.thresholds(positions))

    def cuts(self, positions: Any) -> Any:
        if self._listed_cuts is not None:
            return self._listed_cuts[positions + 1]
        size = len(self.tally.scores)
        flagged = np.minimum(np.maximum(positions, 0), size)
        return size - flagged if points_up(self.comparator) else flagged

    def cells(self, positions: Any) -> Cells:
        return self.tally.cells_at(self.comparator, self.cuts(positions))

    def whole_cells(self, positions: Any) -> Cells:
        """The same tables, as whole numbers of the tally's units."""
        return Cells.split(*self.tally.sides(self.cuts(positions)), points_up(self.comparator))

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
        cuts = self.cuts(positions)
        return self._neighbours(cuts, cuts)[0]

    def settle(self, first: Ints, last: Ints, rule: Rule) -> Floats:
        """The one threshold that stands for each run of positions with the same counts."""
        if self.given is not None:
            return self.given[first if rule.tie == "fewest-positives" else last]
        ends = self.cuts(first), self.cuts(last)
        if rule.midpoint:
            return np.array([gap.middle() for gap in self._gaps(*ends)], dtype=float)
        if rule.round and rule.method == "empirical":  # an estimate is rounded last of all
            return np.array([gap.shortest(gap.closed) for gap in self._gaps(*ends)], dtype=float)
        return self._neighbours(*ends)[0]

    def shortest(self, threshold: float) -> float:
        """The shortest decimal that makes the same calls."""
        cuts = self.tally.cuts(self.comparator, np.array([threshold]))
        return self._gaps(cuts, cuts)[0].shortest(threshold)

    def _gaps(self, cuts: Ints, other_cuts: Ints) -> list[Gap]:
        ends = (scores.tolist() for scores in self._neighbours(cuts, other_cuts))
        return [Gap(a, b, self.tally.as_compared) for a, b in zip(*ends, strict=True)]

    def _neighbours(self, cuts: Ints, other_cuts: Ints) -> tuple[Floats, Floats]:
        """The scores on either side of a run of cuts: its threshold, then the other."""
        lowest, highest = np.minimum(cuts, other_cuts), np.maximum(cuts, other_cuts)
        below, above = self._score(lowest - 1), self._score(highest)
        if self.censoring:
            size = len(self.tally.scores)
            ends = lowest == size, highest == 0
            return _beside_limits(self.censoring, self.comparator, below, above, *ends)
        return (above, below) if equal_is_high(self.comparator) else (below, above)

    def _score(self, index: Ints) -> Floats:
        scores = self.tally.scores
        found = np.where(index < 0, -np.inf, scores.take(index, mode="clip"))
        return np.where(index >= len(scores), np.inf, found)

    @cached_property
    def _listed_cuts(self) -> Ints | None:
        """The cut of each position from -1 to `len`, unless every cut is a candidate."""
        scores, step = self.tally.scores, -1 if points_up(self.comparator) else 1
        if self.given is not None:
            cuts = self.tally.cuts(self.comparator, self.given[::step])
        elif self.censoring:
            first = scores.searchsorted(self.censoring.highest_below, "right")
            last = scores.searchsorted(self.censoring.lowest_above)
            cuts = np.r_[0, max(first, 1) : min(last + 1, len(scores)), len(scores)]
        else:
            return None
        listed: Ints = np.r_[0, cuts, len(scores)][::step]
        return listed


def doubts(censoring: Censoring, comparator: Comparator, thresholds: Any) -> tuple[Flags, Flags]:
    """Whether a threshold leaves in doubt a score below the range, and one above it."""
    finite = np.isfinite(thresholds)
    is_high = np.greater_equal if equal_is_high(comparator) else np.greater
    return (
        finite & is_high(censoring.highest_below, thresholds),
        finite & ~is_high(censoring.lowest_above, thresholds),
    )


def _beside_limits(
    censoring: Censoring,
    comparator: Comparator,
    below: Floats,
    above: Floats,
    all_low: Flags,
    all_high: Flags,
) -> tuple[Floats, Floats]:
    """A run's neighbours, where a score outside the range may be anywhere beyond its limit."""
    below = np.where(np.isinf(below), below, np.maximum(below, censoring.highest_below))
    above = np.where(np.isinf(above), above, np.minimum(above, censoring.lowest_above))
    if censoring.above:
        below[all_low] = np.inf
    if censoring.below:
        above[all_high] = -np.inf
    chosen, other = (above, below) if equal_is_high(comparator) else (below, above)
    # Next to ">5000" the threshold is 5000, not the double that stands for that cell.
    limit = np.nextafter(chosen, other)
    stands_in = np.isin(chosen, [kind.held for side in censoring for kind in side])
    return np.where(stands_in & (limit != other), limit, chosen), other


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
