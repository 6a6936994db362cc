"""The range-splitting search: a rule's choice on many resamples at once, level by level.

A range of candidates is dropped when even its best corner cannot match a resample's best point so
far. The rest are halved. Only the points visited are ever drawn.
"""

from typing import Any

import numpy as np

from threshcli.stats.arrays import Flags, Floats, Ints
from threshcli.stats.metrics import Cells
from threshcli.stats.selection.bounds import UNBOUNDED, compliance, span
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.guarantee import RankTests, Secured
from threshcli.stats.selection.optimum import preferences
from threshcli.stats.selection.resamples import Batch, Outcomes, Points, flattery_of
from threshcli.stats.selection.rule import Rule

_NO_GAIN = -1e3 * UNBOUNDED


def search(secured: Secured, batch: Batch) -> Outcomes:
    leaders = _Leaders(secured.rule, batch)
    if secured.tests is None:
        visited = _split(len(secured.curve), batch, leaders)
    else:
        ranks = _TestedPoints(secured.tests, batch)
        visited = _split(len(secured.curve), batch, ranks)
        leaders.offer(*ranks.survivors())
    return Outcomes(*leaders.outcomes(secured.curve), visited)


def _split(end: int, batch: Batch, seeker: "_Leaders | _TestedPoints") -> int:
    """Halve every range that the seeker still wants. Returns the number of points visited."""
    size, visited = len(batch.positives), 0
    who = np.arange(size)
    strict = Points(np.full(size, -1), np.zeros(size), np.zeros(size))
    lenient = Points(np.full(size, end), batch.positives, batch.negatives)
    while len(who):
        visited += len(who)
        middle = batch.between(who, strict, (strict.position + lenient.position) >> 1, lenient)
        seeker.offer(who, middle)
        who = np.concatenate([who, who])
        strict, lenient = _join(strict, middle), _join(middle, lenient)
        # Where both ends are candidates with equal counts, nothing between them differs.
        varies = (strict.tp != lenient.tp) | (strict.fp != lenient.fp)
        varies |= (strict.position < 0) | (lenient.position == end)
        open_ = varies & (lenient.position - strict.position > 1)
        kept = np.flatnonzero(open_ & seeker.wants(who, strict, lenient))
        who, strict, lenient = who[kept], _take(strict, kept), _take(lenient, kept)
    return visited


class _TestedPoints:
    """The points at the ranks that Learn-then-Test tries, which each resample places anew."""

    def __init__(self, tests: RankTests, batch: Batch) -> None:
        self.tests, self.batch = tests, batch
        self.visited: list[tuple[Ints, Points]] = []
        # By side, resample and rank: the least size so far from that rank up to the next.
        # The last column takes the sizes below every rank.
        size = len(batch.positives)
        self.least = {side: np.full((size, len(r) + 1), np.inf) for side, r in tests.ranks.items()}

    def reached(self, side: str, who: Ints, points: Points) -> tuple[Floats, Ints]:
        """The points' sizes, and the highest rank that each reaches; -1 for none."""
        sizes = getattr(_cells(self.batch, who, points), side)
        return sizes, self.tests.ranks[side].searchsorted(sizes, "right") - 1

    def offer(self, who: Ints, points: Points) -> None:
        self.visited.append((who, points))
        for side, least in self.least.items():
            sizes, rank = self.reached(side, who, points)
            np.minimum.at(least, (who, rank), sizes)

    def wants(self, who: Ints, strict: Points, lenient: Points) -> Flags:
        wanted = np.full(len(who), not self.least)
        for side, least in self.least.items():
            ends = (strict, lenient) if side == "flagged" else (lenient, strict)
            (size, rank), (_, further) = (self.reached(side, who, end) for end in ends)
            wanted |= (further > rank) | ((rank >= 0) & (size <= least[who, rank]))
        return wanted

    def survivors(self) -> tuple[Ints, Points]:
        whos, parts = zip(*self.visited, strict=True)
        who, points = np.concatenate(whos), _join(*parts)
        tested = np.full(len(who), not self.least)
        for side, least in self.least.items():
            size, rank = self.reached(side, who, points)
            tested |= (rank >= 0) & (size == least[who, rank])
        kept = np.flatnonzero(tested)
        for constraint in self.tests.constraints:
            cells = _cells(self.batch, who[kept], _take(points, kept))
            kept = kept[self.tests.passes(constraint, cells)]
        return who[kept], _take(points, kept)


class _Leaders:
    """The points that are best so far in their resample, on the gain and then the tie rule.

    Gains within rounding error of each other count as tied.
    """

    def __init__(self, rule: Rule, batch: Batch) -> None:
        self.rule, self.batch, self.size = rule, batch, len(batch.positives)
        self.who: Ints = np.arange(0)
        self.points = Points(np.arange(0), np.empty(0), np.empty(0))
        self.low, self.high, self.first_key, self.second_key = np.full((4, self.size), _NO_GAIN)

    def greatest(self, who: Ints, values: Any) -> Floats:
        greatest = np.full(self.size, _NO_GAIN)
        np.maximum.at(greatest, who, values)
        return greatest

    def offer(self, who: Ints, points: Points) -> None:
        rule = self.rule
        who, points = np.concatenate([self.who, who]), _join(self.points, points)
        cells = _cells(self.batch, who, points)
        gain = span(rule.objective.gain, cells, cells, rule.setting)
        allowed = compliance(rule.constraints, cells, cells, rule.setting)[1] & ~gain.doubtful
        kept = np.flatnonzero(allowed & (gain.high >= self.low[who]))
        self.low = self.greatest(who[kept], gain.low[kept])
        self.high = self.greatest(who[kept], gain.high[kept])
        kept = kept[gain.high[kept] >= self.low[who[kept]]]
        first, second = preferences(points.tp, points.fp, rule.tie)
        self.first_key = self.greatest(who[kept], first[kept])
        kept = kept[first[kept] == self.first_key[who[kept]]]
        self.second_key = self.greatest(who[kept], second[kept])
        kept = kept[second[kept] == self.second_key[who[kept]]]
        self.who, self.points = who[kept], _take(points, kept)

    def wants(self, who: Ints, strict: Points, lenient: Points) -> Flags:
        rule = self.rule
        ends = _cells(self.batch, who, strict), _cells(self.batch, who, lenient)
        most = span(rule.objective.gain, *ends, rule.setting).high
        beats = most > (self.high + (self.high - self.low) / 2)[who]
        first, second = preferences(lenient.tp, strict.fp, rule.tie)
        lead = first - self.first_key[who]
        preferred = (lead > 0) | ((lead == 0) & (second >= self.second_key[who]))
        promising: Flags = beats | (preferred & (most >= self.low[who]))
        return promising & compliance(rule.constraints, *ends, rule.setting)[0]

    def outcomes(self, curve: Curve) -> tuple[Floats, Floats]:
        rule, who, position = self.rule, self.who, self.points.position.astype(float)
        first, last = -self.greatest(who, -position)[who], self.greatest(who, position)[who]
        thresholds, flattery = np.full((2, self.size), np.nan)
        thresholds[who] = curve.settle(first.astype(np.int64), last.astype(np.int64), rule)
        original = curve.tally.cells(curve.comparator, thresholds[who])
        flattery[who] = flattery_of(rule, _cells(self.batch, who, self.points), original)
        return thresholds, flattery


def _cells(batch: Batch, who: Ints, at: Points) -> Cells:
    return Cells(at.tp, at.fp, batch.positives[who] - at.tp, batch.negatives[who] - at.fp)


def _join(*parts: Points) -> Points:
    return Points._make(np.concatenate(arrays) for arrays in zip(*parts, strict=True))


def _take(points: Points, which: Ints) -> Points:
    return Points._make(array.take(which) for array in points)
