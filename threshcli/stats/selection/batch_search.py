"""The range-splitting search, which is ours: a rule's choice in many samples at once.

A range of candidates is dropped when even its best corner cannot match a sample's best point so
far. The rest are halved, level by level. Only the points visited are ever worked out.
"""

from typing import Any, NamedTuple

import numpy as np

from threshcli.stats.arrays import Flags, Floats, Ints
from threshcli.stats.floats import value
from threshcli.stats.metrics import Cells
from threshcli.stats.selection.batches import Batch, Outcomes, Points
from threshcli.stats.selection.bounds import UNBOUNDED, compliance, span
from threshcli.stats.selection.choice import cutoffs_cross
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.guarantee import PlainSearch, RankTests
from threshcli.stats.selection.optimum import preferences
from threshcli.stats.selection.rule import Rule

_NO_GAIN = -1e3 * UNBOUNDED


class _Picks(NamedTuple):
    """By sample, a threshold and what it flags; nan where there is none."""

    thresholds: Floats
    flagged: Floats


def search(curve: Curve, searches: list[PlainSearch], batch: Batch) -> Outcomes:
    """Run the searches that `plain_searches` gave, together, so that they see the same samples."""
    samples = _Samples(curve, batch)
    seekers = [
        _TestedPoints(rule, samples, tests) if tests else _Leaders(rule, samples)
        for rule, tests, _ in searches
    ]
    visited = _split(samples, seekers)
    picks = [seeker.picks() for seeker in seekers]
    if len(picks) > 1:
        picks = _uncrossed(curve, *picks)
    thresholds = np.array([pick.thresholds for pick in picks])
    infeasible = np.isnan(thresholds).any(axis=0)
    gains, original_gains = np.empty((2, *thresholds.shape))
    for n, pick in enumerate(picks):
        gain, setting = searches[n].rule.objective.gain, searches[n].rule.setting
        gains[n] = value(gain, samples.cells(np.arange(samples.count), pick.flagged), setting)
        original = curve.tally.cells(curve.comparator, pick.thresholds)
        original_gains[n] = value(gain, original, setting)
    for found in (thresholds, gains, original_gains):
        found[:, infeasible] = np.nan
    return Outcomes(thresholds=thresholds, gains=gains, original_gains=original_gains, work=visited)


def _uncrossed(curve: Curve, rule_out: _Picks, rule_in: _Picks, merged: _Picks) -> list[_Picks]:
    crossed = cutoffs_cross(curve.comparator, rule_out.thresholds, rule_in.thresholds)
    return [
        _Picks._make(np.where(crossed, *pair) for pair in zip(merged, own, strict=True))
        for own in (rule_out, rule_in)
    ]


class _Samples:
    """A batch on a curve. Arrays named `ids` say which sample each point belongs to."""

    def __init__(self, curve: Curve, batch: Batch) -> None:
        self.curve, self.batch, self.count = curve, batch, batch.totals.shape[1]

    def cells(self, ids: Ints, flagged: Any) -> Cells:
        worth = self.curve.tally.worth
        cleared = self.batch.totals.take(ids, axis=1) - flagged
        return Cells.split(worth(cleared), worth(flagged), flag_high=True)

    def greatest(self, ids: Ints, values: Any) -> Floats:
        greatest = np.full(self.count, _NO_GAIN)
        np.maximum.at(greatest, ids, values)
        return greatest


def _split(samples: _Samples, seekers: "list[_Leaders | _TestedPoints]") -> int:
    """Halve every range that a seeker still wants. Returns the number of points visited."""
    end, totals, visited = len(samples.curve), samples.batch.totals, 0
    ids = np.arange(samples.count)
    strict = Points(np.full(len(ids), -1), np.zeros_like(totals))
    lenient = Points(np.full(len(ids), end), totals)
    while len(ids):
        positions = (strict.position + lenient.position) >> 1
        if (flagged := samples.batch.between(ids, strict, positions, lenient)) is None:
            break
        visited += len(ids)
        middle = Points(positions, flagged)
        for seeker in seekers:
            seeker.offer(ids, middle)
        ids = np.concatenate([ids, ids])
        strict, lenient = Points.joined(strict, middle), Points.joined(middle, lenient)
        # Where both ends are candidates with equal counts, nothing between them differs.
        varies = (strict.flagged != lenient.flagged).any(axis=0)
        varies |= (strict.position < 0) | (lenient.position == end)
        wanted = np.logical_or.reduce([seeker.wants(ids, strict, lenient) for seeker in seekers])
        kept = np.flatnonzero(varies & (lenient.position - strict.position > 1) & wanted)
        ids, strict, lenient = ids.take(kept), strict.take(kept), lenient.take(kept)
    return visited


class _Leaders:
    """The points that are best so far in their sample, on the gain and then the tie rule.

    Gains within rounding error of each other count as tied.
    """

    def __init__(self, rule: Rule, samples: _Samples) -> None:
        self.rule, self.samples = rule, samples
        self.ids: Ints = np.arange(0)
        self.points = Points(np.arange(0), samples.batch.totals[:, :0])
        self.low, self.high, self.first_key, self.second_key = np.full((4, samples.count), _NO_GAIN)

    def _contenders(self, ids: Ints, points: Points) -> tuple[Ints, Floats, Floats]:
        """The feasible points that may match their sample's leader, with their gains' bounds."""
        rule, cells = self.rule, self.samples.cells(ids, points.flagged)
        gain = span(rule.objective.gain, cells, cells, rule.setting)
        allowed = compliance(rule.constraints, cells, cells, rule.setting)[1] & ~gain.doubtful
        kept = np.flatnonzero(allowed & (gain.high >= self.low.take(ids)))
        return kept, gain.low[kept], gain.high[kept]

    def offer(self, ids: Ints, points: Points) -> None:
        greatest = self.samples.greatest
        ids, points = np.concatenate([self.ids, ids]), Points.joined(self.points, points)
        kept, low, high = self._contenders(ids, points)
        ids, points = ids.take(kept), points.take(kept)
        self.low, self.high = greatest(ids, low), greatest(ids, high)
        kept = np.flatnonzero(high >= self.low[ids])
        first, second = preferences(points.flagged[0], points.flagged[1], self.rule.tie)
        self.first_key = greatest(ids[kept], first[kept])
        kept = kept[first[kept] == self.first_key[ids[kept]]]
        self.second_key = greatest(ids[kept], second[kept])
        kept = kept[second[kept] == self.second_key[ids[kept]]]
        self.ids, self.points = ids[kept], points.take(kept)

    def wants(self, ids: Ints, strict: Points, lenient: Points) -> Flags:
        rule = self.rule
        ends = self.samples.cells(ids, strict.flagged), self.samples.cells(ids, lenient.flagged)
        most = span(rule.objective.gain, *ends, rule.setting).high
        wanted: Flags = most > (self.high + (self.high - self.low) / 2).take(ids)
        # A range that can only tie is wanted if the tie rule might prefer a point in it.
        level = np.flatnonzero(~wanted & (most >= self.low.take(ids)))
        first, second = preferences(lenient.flagged[0, level], strict.flagged[1, level], rule.tie)
        lead = first - self.first_key[ids[level]]
        wanted[level] = (lead > 0) | ((lead == 0) & (second >= self.second_key[ids[level]]))
        return wanted & compliance(rule.constraints, *ends, rule.setting)[0]

    def picks(self) -> _Picks:
        samples, ids, position = self.samples, self.ids, self.points.position.astype(float)
        first, last = -samples.greatest(ids, -position), samples.greatest(ids, position)
        found = np.flatnonzero(last != _NO_GAIN)
        ends = first[found].astype(np.int64), last[found].astype(np.int64)
        picks = _Picks(np.full(samples.count, np.nan), np.full_like(samples.batch.totals, np.nan))
        picks.thresholds[found] = samples.curve.settle(*ends, self.rule)
        picks.flagged[:, ids] = self.points.flagged
        return picks


class _TestedPoints:
    """The points at the ranks that Learn-then-Test tries, which each sample places anew."""

    def __init__(self, rule: Rule, samples: _Samples, tests: RankTests) -> None:
        self.rule, self.samples, self.tests = rule, samples, tests
        self.visited: list[tuple[Ints, Points]] = []
        # By side, sample and rank: the least size so far from that rank up to the next.
        # The last column takes the sizes below every rank.
        self.least = {
            side: np.full((samples.count, len(ranks) + 1), np.inf)
            for side, ranks in tests.ranks.items()
        }

    def _reached(self, side: str, ids: Ints, points: Points) -> tuple[Floats, Ints]:
        """The points' sizes, and the highest rank that each reaches; -1 for none."""
        sizes = getattr(self.samples.cells(ids, points.flagged), side)
        return sizes, self.tests.ranks[side].searchsorted(sizes, "right") - 1

    def offer(self, ids: Ints, points: Points) -> None:
        self.visited.append((ids, points))
        for side, least in self.least.items():
            sizes, rank = self._reached(side, ids, points)
            np.minimum.at(least, (ids, rank), sizes)

    def wants(self, ids: Ints, strict: Points, lenient: Points) -> Flags:
        wanted = np.full(len(ids), not self.least)
        for side, least in self.least.items():
            ends = (strict, lenient) if side == "flagged" else (lenient, strict)
            (size, rank), (_, further) = (self._reached(side, ids, end) for end in ends)
            wanted |= (further > rank) | ((rank >= 0) & (size <= least[ids, rank]))
        return wanted

    def picks(self) -> _Picks:
        each_ids, each_points = zip(*self.visited, strict=True)
        ids, points = np.concatenate(each_ids), Points.joined(*each_points)
        tested = np.full(len(ids), not self.least)
        for side, least in self.least.items():
            size, rank = self._reached(side, ids, points)
            tested |= (rank >= 0) & (size == least[ids, rank])
        kept = np.flatnonzero(tested)
        for constraint in self.tests.constraints:
            cells = self.samples.cells(ids[kept], points.take(kept).flagged)
            kept = kept[self.tests.passes(constraint, cells)]
        leaders = _Leaders(self.rule, self.samples)
        leaders.offer(ids[kept], points.take(kept))
        return leaders.picks()
