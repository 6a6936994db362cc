"""The exact chance that a proportion passes its marks, at every size of its denominator."""

import math
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Flags, Floats
from threshcli.stats.classifier import COMPARE, points_up
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.binomial import at_least, wilson
from threshcli.stats.evaluation.normal import critical_z
from threshcli.stats.expression import Inequality
from threshcli.stats.metrics import Number

LARGEST = 10**8


class Demand(NamedTuple):
    """A pass mark on a curve's proportion."""

    inequality: Inequality
    complement: bool  # it is set on one minus that proportion


class Curve(NamedTuple):
    """Power at ascending sizes from 0. Past the last it is taken to stay the same."""

    sizes: Floats
    power: Floats

    @classmethod
    def of(cls, marks: list[Demand], expected: float, analysis: Analysis) -> "Curve":
        """At every size up to 10,000, and beyond that at those of four significant digits."""
        sizes, power = [np.zeros(1)], [np.zeros(1)]
        while (start := sizes[-1][-1]) < LARGEST and power[-1].min() < 1 - 1e-9:
            step = 10 ** max(0, len(str(int(start))) - 4)
            sizes.append(start + step * np.arange(1.0, 1001))
            power.append(_power(sizes[-1], marks, expected, analysis))
        return cls(np.concatenate(sizes), np.concatenate(power))

    def floor(self) -> "Curve":
        """The least power at each size or any larger. Power itself rises in a sawtooth."""
        return Curve(self.sizes, np.minimum.accumulate(self.power[::-1])[::-1])

    def at(self, sizes: Number) -> Number:
        return np.interp(sizes, self.sizes, self.power)

    def size_for(self, power: Number) -> Number:
        """The smallest size from which the power stays that high, or infinity."""
        return np.append(self.sizes, np.inf)[self.floor().power.searchsorted(power)]


def binomial_blocks(trials: float, chance: float, most: int) -> tuple[Floats, Floats]:
    """The likely counts and their chances. If there are over `most`, neighbours are pooled."""
    mean = trials * chance
    reach = 8 * math.sqrt(mean * (1 - chance)) + 8
    ends = max(0, mean - reach), min(trials, mean + reach) + 1
    edges = np.unique(np.linspace(*ends, most + 1).astype(np.int64)).astype(float)
    return (edges[:-1] + edges[1:] - 1) / 2, -np.diff(at_least(edges, trials, chance))


def _power(sizes: Floats, marks: list[Demand], expected: float, analysis: Analysis) -> Floats:
    fewest, most = np.zeros_like(sizes), sizes
    for mark, complement in marks:
        needed = _needed(sizes, mark, analysis)
        if points_up(mark.comparator) != complement:
            fewest = np.maximum(fewest, needed)
        else:
            most = np.minimum(most, sizes - needed)
    inside = at_least(fewest, sizes, expected) - at_least(most + 1, sizes, expected)
    power: Floats = np.maximum(inside, 0)
    return power


def _needed(sizes: Floats, mark: Inequality, analysis: Analysis) -> Floats:
    """The fewest favourable outcomes with which the mark passes; size + 1 if none will do."""
    upward, bound = points_up(mark.comparator), float(mark.bound)
    rate = bound if upward else 1 - bound

    def passes(favourable: Floats, whole: Floats) -> Flags:
        counted = np.clip(favourable, 0, whole)
        part = counted if upward else whole - counted
        if analysis.accept_on == "estimate":
            met = COMPARE[mark.comparator](part / whole, bound)
        elif analysis.interval == "wilson":
            low, high = wilson(part, whole, analysis.confidence)
            met = COMPARE[mark.comparator](low if upward else high, bound)
        else:  # Clopper-Pearson's limit meets the mark just when the exact test rejects it
            met = at_least(counted, whole, rate) <= (1 - analysis.confidence) / 2
        passing: Flags = (met & (favourable >= 0)) | (favourable > whole)
        return passing

    # Start from the normal approximation and let the gate's own rule correct it.
    z = critical_z(analysis.confidence) if analysis.accept_on == "bound" else 0
    needed: Floats = np.ceil(sizes * rate + z * np.sqrt(sizes * rate * (1 - rate)))
    needed = np.minimum(needed, sizes + 1)
    enough = passes(needed, sizes)
    rising, falling = np.flatnonzero(~enough), np.flatnonzero(enough)
    while len(rising):
        needed[rising] += 1
        rising = rising[~passes(needed[rising], sizes[rising])]
    while len(falling := falling[passes(needed[falling] - 1, sizes[falling])]):
        needed[falling] -= 1
    return needed
