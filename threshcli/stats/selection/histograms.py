"""Small aggregates that reports draw from. Their cut points are round numbers, not scores."""

import math
from itertools import pairwise

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.classifier import Decision
from threshcli.stats.results import Histogram, Profile, Spread
from threshcli.stats.tally import Tally

_LARGEST = 1e300  # leaves room to subtract and to round outwards


def histogram(tally: Tally) -> Histogram:
    inner = _quantiles(tally, np.array([0.002, 0.998]))
    closest = np.diff(tally.scores).min() if 1 < len(tally.scores) <= 50 else 0
    edges = _round_edges(inner[0], inner[-1], bins=50, narrowest=min(closest, _LARGEST))
    cuts = np.r_[0, tally.cuts(">=", edges[1:-1]), len(tally.scores)].astype(np.int64)
    below = tally.positives_below, tally.negatives_below
    return Histogram(edges, *(np.diff(counts[cuts]).tolist() for counts in below))


def spread(thresholds: Floats) -> Spread:
    if not len(thresholds):
        return Spread([], [])
    thresholds = thresholds.clip(-_LARGEST, _LARGEST)
    edges = _round_edges(thresholds.min(), thresholds.max(), bins=30)
    return Spread(edges, np.histogram(thresholds, edges)[0].tolist())


def profile(tally: Tally, decision: Decision) -> Profile:
    shares = np.r_[0, 0.002, 0.005, np.linspace(0.01, 0.99, 45), 0.995, 0.998, 1]
    marks = _quantiles(tally, shares).tolist()
    thresholds = {_round_between(low, high) for low, high in pairwise(marks)}
    ordered = sorted(filter(math.isfinite, thresholds | {decision.threshold}))
    cells = tally.cells(decision.comparator, ordered)
    return Profile(ordered, cells.tp.astype(np.int64).tolist(), cells.fp.astype(np.int64).tolist())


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
