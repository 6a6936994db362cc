"""Small aggregates that reports draw from. Their cut points are round numbers, not scores.

Between any two cut points of one sample, and between them and its thresholds, lie no subjects or
at least five. So subtracting one aggregate from another singles nobody out.
"""

import math
from bisect import bisect_left, insort
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from threshcli.stats.arrays import Floats, Ints
from threshcli.stats.classifier import Comparator
from threshcli.stats.evaluation.analysis import FEWEST_SUBJECTS
from threshcli.stats.rows import Rows
from threshcli.stats.selection_results import Histogram, Profile, Spread
from threshcli.stats.tally import Tally

_LARGEST = 1e300  # leaves room to subtract and to round outwards
_BINS = 50


def summarise_scores(
    rows: Rows, comparator: Comparator, thresholds: Sequence[float] = ()
) -> tuple[Histogram | None, Profile | None]:
    """Neither is given for too few subjects, and no profile under sampling weights."""
    if rows.subject_count < FEWEST_SUBJECTS:
        return None, None
    partition = _Partition(rows, rows.tally.cuts(comparator, np.array(thresholds)).tolist())
    histogram = _histogram(rows.tally, partition)
    if rows.weights is not None:
        return histogram, None
    return histogram, _profile(rows.tally, comparator, thresholds, partition)


def spread(thresholds: Floats, rows: Rows) -> Spread:
    """Resamples choose observed scores, so a narrow bin would show one subject's."""
    if not len(thresholds) or rows.subject_count < FEWEST_SUBJECTS:
        return Spread([], [])
    thresholds = thresholds.clip(-_LARGEST, _LARGEST)
    edges = _round_edges(thresholds.min(), thresholds.max(), bins=30)
    first, *inner, last = rows.tally.cuts(">=", edges).tolist()
    partition = _Partition(rows, [first, last])
    if not partition.enough(first, last):
        return Spread([], [])
    admitted = partition.admit(inner)
    edges = [edges[0], *np.array(edges[1:-1])[admitted].tolist(), edges[-1]]
    return Spread(edges, np.histogram(thresholds, edges)[0].tolist())


class _Partition:
    """The cuts of a tally at which counts are disclosed."""

    def __init__(self, rows: Rows, cuts: list[int]) -> None:
        self.rows, self.tally = rows, rows.tally
        self.cuts = sorted({0, *cuts, len(self.tally.scores)})
        self.ids = rows.ids if rows.subject_count < rows.observation_count else None

    def admit(self, cuts: Sequence[int]) -> list[bool]:
        """Take in each cut that leaves enough subjects on both sides, and say which did."""
        admitted = []
        for cut in cuts:
            at = bisect_left(self.cuts, cut)
            known = self.cuts[at] == cut
            before = self.cuts[max(at - 1, 0)]
            after = self.cuts[min(at + known, len(self.cuts) - 1)]
            admitted.append(self.enough(before, cut) and self.enough(cut, after))
            if admitted[-1] and not known:
                insort(self.cuts, cut)
        return admitted

    def enough(self, cut: int, later_cut: int) -> bool:
        if cut == later_cut:
            return True
        if self.ids is None:
            size = _size_below(self.tally, later_cut) - _size_below(self.tally, cut)
            return size >= FEWEST_SUBJECTS
        start, stop = self.rows.rows_below([cut, later_cut])
        between = self.rows.order[start:stop]
        parts = between[:100], between  # the first nearly always settles it
        return any(len(set(self.ids[part].tolist())) >= FEWEST_SUBJECTS for part in parts)


def _size_below(tally: Tally, cut: int) -> int:
    return int(tally.positives_below.item(cut) + tally.negatives_below.item(cut))


def _nth(tally: Tally, rank: float) -> float:
    """The score of a rank from 0, in both classes together."""
    cut = bisect_left(
        range(len(tally.scores)), True, key=lambda c: _size_below(tally, c + 1) > rank
    )
    return float(np.clip(tally.scores[min(cut, len(tally.scores) - 1)], -_LARGEST, _LARGEST))


def _histogram(tally: Tally, partition: _Partition) -> Histogram:
    # The outer edges would show the extreme scores, so they lie a few subjects in from them.
    size, inner = tally.positives + tally.negatives, _quantiles(tally, np.array([0.002, 0.998]))
    least, most = sorted(_nth(tally, n) for n in (FEWEST_SUBJECTS - 1, size - FEWEST_SUBJECTS))
    low, high = inner[[0, -1]].clip(least, most).tolist()
    if log := _suits_logarithms(tally) and low < high:
        edges = _logarithmic_edges(low, high)
    else:
        closest = np.diff(tally.scores).min() if 1 < len(tally.scores) <= _BINS else 0
        edges = _round_edges(low, high, _BINS, narrowest=min(closest, _LARGEST))
    inside = np.array(edges[1:-1])
    inside = inside[partition.admit(tally.cuts(">=", inside).tolist())]
    cuts: Ints = np.r_[0, tally.cuts(">=", inside), len(tally.scores)]
    return Histogram(
        edges=[edges[0], *inside.tolist(), edges[-1]],
        positives=np.diff(tally.positives_below[cuts]).tolist(),
        negatives=np.diff(tally.negatives_below[cuts]).tolist(),
        log=log,
    )


def _suits_logarithms(tally: Tally) -> bool:
    """Whether the scores are all positive, with a long tail to the right."""
    if len(tally.scores) < 20 or not 1e-100 < tally.scores[0] < tally.scores[-1] < 1e100:
        return False
    size = tally.positives + tally.negatives
    low, median, high, top = (_nth(tally, share * size) for share in (0.01, 0.5, 0.85, 0.99))
    return top - median > 5 * (median - low) and top > 2.5 * high


def _logarithmic_edges(low: float, high: float) -> list[float]:
    """Edges of two significant digits, about equally spaced in the logarithm."""
    wide = math.log10(high / low) / _BINS
    step = next((s for s in (0.05, 0.1, 0.2, 0.5) if s >= wide), math.ceil(wide))
    first, last = (math.floor(math.log10(end) / step) for end in (low, high))
    return [float(f"{10 ** (n * step):.2g}") for n in range(first, last + 2)]


def _profile(
    tally: Tally, comparator: Comparator, locked: Sequence[float], partition: _Partition
) -> Profile:
    shares = np.r_[0, 0.002, 0.005, np.linspace(0.01, 0.99, 45), 0.995, 0.998, 1]
    marks = _quantiles(tally, shares).tolist()
    wanted = {*locked, *(_round_between(low, high) for low, high in pairwise(marks))}
    thresholds = np.array(sorted(filter(math.isfinite, wanted)))
    thresholds = thresholds[partition.admit(tally.cuts(comparator, thresholds).tolist())]
    cells = tally.counts_at(comparator, tally.cuts(comparator, thresholds))
    tp, fp = (counts.astype(np.int64).tolist() for counts in (cells.tp, cells.fp))
    return Profile(thresholds.tolist(), tp, fp)


def _quantiles(tally: Tally, shares: Floats) -> Floats:
    """The distinct scores at these shares of either class."""
    found = [
        below.searchsorted(np.ceil(shares * below[-1]).clip(1).astype(below.dtype)) - 1
        for below in (tally.positives_below, tally.negatives_below)
        if below[-1]
    ]
    return np.array(sorted(set(tally.scores[np.concatenate(found)].clip(-_LARGEST, _LARGEST))))


def _round_between(low: float, high: float) -> float:
    gap = high - low
    return round(low + gap / 2, 1 - math.floor(math.log10(gap))) + 0.0


def _round_edges(low: float, high: float, bins: int, narrowest: float = 0) -> list[float]:
    """Edges at multiples of 1, 2 or 5 times a power of ten that take in both ends."""
    size = max(abs(low), abs(high))
    least = max((high - low or size or 1) / bins, narrowest * 0.99, size * 1e-12, 1e-300)
    power = math.floor(math.log10(least))
    unit = next(unit for unit in (1, 2, 5, 10) if unit * 10.0**power >= least)
    first, last = (math.floor(end / (unit * 10.0**power)) for end in (low, high))
    edges = [float(f"{n * unit}e{power}") for n in range(first - 1, last + 3)]
    edges = edges[sum(edge <= low for edge in edges) - 1 : sum(edge <= high for edge in edges) + 1]
    # Probabilities end at 1, not a bin later. On a scale of a few steps, the top one keeps its bin.
    return edges[:-1] if low < high == edges[-2] and narrowest < least else edges
