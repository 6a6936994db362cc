"""Many samples of the same rows at once: resamples, or what is left when folds are taken out."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from threshcli.stats.arrays import Floats, Ints


class Points(NamedTuple):
    """Positions on a curve, each in one sample, with what that sample flags there."""

    position: Ints
    flagged: Floats  # a row for each of `Tally.sums`, in whole units

    @classmethod
    def joined(cls, *parts: "Points") -> "Points":
        positions, flagged = zip(*parts, strict=True)
        return cls(np.concatenate(positions), np.concatenate(flagged, axis=1))

    def take(self, which: Ints) -> "Points":
        return Points(self.position.take(which), self.flagged.take(which, axis=1))


class Batch(Protocol):
    """Samples whose sums are worked out only where they are asked for."""

    totals: Floats  # a row for each of `Tally.sums`, and a column for each sample

    def between(
        self, samples: Ints, strict: Points, middle: Ints, lenient: Points
    ) -> Floats | None:
        """What each sample flags at a position between two that are known.

        None if the positions are closer together than the batch can afford to tell apart.
        """


class Outcomes(NamedTuple):
    """A row for each cutoff and a column for each sample; nan where the rule was infeasible."""

    thresholds: Floats
    gains: Floats  # on the sample that chose the threshold
    original_gains: Floats  # on all the rows
    work: int  # points visited, or the equivalent

    @classmethod
    def joined(cls, parts: Sequence["Outcomes"]) -> "Outcomes":
        *columns, work = zip(*parts, strict=True)
        return cls._make([*(np.concatenate(column, axis=1) for column in columns), sum(work)])


def winners(markers: Sequence[Outcomes]) -> Ints:
    """In each sample the best marker, or the first on a tie; -1 if none was feasible."""
    gains = np.array([marker.gains[0] for marker in markers])
    known = ~np.isnan(gains)
    rounding = 1e-13 * abs(gains).max(where=known, initial=0)
    first = (gains >= gains.max(axis=0, where=known, initial=-np.inf) - rounding).argmax(axis=0)
    return np.where(np.isnan([marker.thresholds[0] for marker in markers]).all(axis=0), -1, first)
