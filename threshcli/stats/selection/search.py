"""The range-splitting search: a rule's choice on many resamples at once, level by level.

A range of candidates is dropped when even its best corner cannot match a resample's best point so
far. The rest are halved. Only the points visited are ever drawn.
"""

from typing import Any, NamedTuple

import numpy as np

from threshcli.stats.arrays import Flags, Floats, Ints
from threshcli.stats.figures import value
from threshcli.stats.metrics import Cells
from threshcli.stats.selection.bounds import UNBOUNDED, compliance, span
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.optimum import preferences
from threshcli.stats.selection.resamples import Batch, Points
from threshcli.stats.selection.rule import Rule

_NO_GAIN = -1e3 * UNBOUNDED


class Outcomes(NamedTuple):
    """Each resample's threshold and its gain there; nan where the rule was infeasible."""

    thresholds: Floats
    gains: Floats
    work: int  # points visited, or the equivalent


def search(curve: Curve, rule: Rule, batch: Batch) -> Outcomes:
    size, end = len(batch.positives), len(curve)
    leaders, visited = _Leaders(rule, batch), 0
    who = np.arange(size)
    strict = Points(np.full(size, -1), np.zeros(size), np.zeros(size))
    lenient = Points(np.full(size, end), batch.positives, batch.negatives)
    while len(who):
        visited += len(who)
        middle = batch.between(who, strict, (strict.position + lenient.position) >> 1, lenient)
        leaders.offer(who, middle)
        who, strict, lenient = np.tile(who, 2), _join(strict, middle), _join(middle, lenient)
        # Where both ends are candidates with equal counts, nothing between them differs.
        varies = (strict.tp != lenient.tp) | (strict.fp != lenient.fp)
        varies |= (strict.position < 0) | (lenient.position == end)
        open_ = varies & (lenient.position - strict.position > 1)
        kept = np.flatnonzero(open_ & leaders.could_match(who, strict, lenient))
        who, strict, lenient = who[kept], _take(strict, kept), _take(lenient, kept)
    return Outcomes(*leaders.outcomes(curve), visited)


class _Leaders:
    """The points that are best so far in their resample, on the gain and then the tie rule.

    Gains within rounding error of each other count as tied.
    """

    def __init__(self, rule: Rule, batch: Batch) -> None:
        self.rule, self.batch, self.size = rule, batch, len(batch.positives)
        self.who: Ints = np.arange(0)
        self.points = Points(np.arange(0), np.empty(0), np.empty(0))
        self.low, self.high, self.first_key, self.second_key = np.full((4, self.size), _NO_GAIN)

    def cells(self, who: Ints, at: Points) -> Cells:
        batch = self.batch
        return Cells(at.tp, at.fp, batch.positives[who] - at.tp, batch.negatives[who] - at.fp)

    def greatest(self, who: Ints, values: Any) -> Floats:
        greatest = np.full(self.size, _NO_GAIN)
        np.maximum.at(greatest, who, values)
        return greatest

    def offer(self, who: Ints, points: Points) -> None:
        rule = self.rule
        who, points = np.concatenate([self.who, who]), _join(self.points, points)
        cells = self.cells(who, points)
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

    def could_match(self, who: Ints, strict: Points, lenient: Points) -> Flags:
        rule = self.rule
        ends = self.cells(who, strict), self.cells(who, lenient)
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
        thresholds, gains = np.full((2, self.size), np.nan)
        thresholds[who] = curve.settle(first.astype(np.int64), last.astype(np.int64), rule)
        gains[who] = value(rule.objective.gain, self.cells(who, self.points), rule.setting)
        return thresholds, gains


def _join(a: Points, b: Points) -> Points:
    return Points._make(np.concatenate(pair) for pair in zip(a, b, strict=True))


def _take(points: Points, which: Ints) -> Points:
    return Points._make(array.take(which) for array in points)
