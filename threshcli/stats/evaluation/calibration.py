"""How well scores serve as probabilities of the positive class."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats, chunks
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.contingency import Table
from threshcli.stats.evaluation.influence import Ranked, class_sizes, class_weights
from threshcli.stats.evaluation.logistic import Coefficient, coefficient
from threshcli.stats.evaluation.normal import wald
from threshcli.stats.evaluation.ranking import named, padded_estimate
from threshcli.stats.evaluation.table_intervals import around, estimate
from threshcli.stats.results import Estimate, ReliabilityBin
from threshcli.stats.rows import Rows
from threshcli.stats.tally import Tally

BINS = 10
BIN_ROWS = 10  # fewer bins are made rather than smaller ones


class Calibration(NamedTuple):
    slope: Coefficient | None
    intercept: Coefficient | None

    @classmethod
    def of(cls, ranked: Ranked, prevalence: float | None) -> "Calibration":
        if not _weighable(ranked.rows, prevalence):
            return cls(None, None)
        return cls(*(coefficient(ranked, prevalence, slope) for slope in (True, False)))

    def estimates(self, rows: Rows, confidence: float) -> dict[str, Estimate]:
        def interval(fit: Coefficient | None) -> Estimate:
            if fit is None:
                return Estimate(None)
            method = "Wald" if fit.value == fit.centre else "padded Wald"
            limits = wald(fit.centre, fit.variance, confidence)
            return around(fit.value, limits, named(method, rows))

        return {
            "calibration_slope": interval(self.slope),
            "calibration_intercept": interval(self.intercept),
        }


def brier(ranked: Ranked, analysis: Analysis) -> Estimate:
    rows, prevalence = ranked.rows, analysis.setting.prevalence
    if not _weighable(rows, prevalence):
        return Estimate(None)
    sums = ranked.sums(lambda at: ((1 - at.scores) ** 2, at.scores**2))
    weights = class_weights(rows, prevalence) / sums.sizes.sum()
    value = min(1.0, float(weights @ sums.totals[:2]))
    variance = sums.variance(weights, np.full(2, value) if prevalence is None else sums.means)
    heaviest_subject = (weights * sums.sizes / np.maximum(sums.subjects, 1)).max()
    return padded_estimate(value, variance, 1 / heaviest_subject, rows, analysis)


def reliability(rows: Rows, analysis: Analysis) -> list[ReliabilityBin]:
    """Predicted against observed, in bins of about equal size that never split equal scores."""
    if not _weighable(rows, analysis.setting.prevalence):
        return []
    tally, weights = rows.tally, class_weights(rows, analysis.setting.prevalence)
    bins = []
    for start, stop in pairwise(_bin_cuts(tally)):
        table = _bin_table(rows, start, stop)
        inside = table.counts[:2]
        predicted = weights @ _score_sums(tally, start, stop) / (weights @ inside)
        observed = estimate("ppv", table, analysis)
        bins.append(ReliabilityBin(float(predicted), observed, int(inside.sum())))
    return bins


def _weighable(rows: Rows, prevalence: float | None) -> bool:
    return prevalence is None or bool(class_sizes(rows).all())


def _bin_cuts(tally: Tally) -> list[int]:
    def below(cut: int) -> int:
        return int(tally.positives_below[cut]) + int(tally.negatives_below[cut])

    total, cuts = tally.positives + tally.negatives, range(len(tally.scores) + 1)
    count = max(1, min(BINS, total // BIN_ROWS))
    return sorted({bisect_left(cuts, total * i // count, key=below) for i in range(count + 1)})


def _bin_table(rows: Rows, start: int, stop: int) -> Table:
    """The table of a rule that flags one bin, whose PPV is the bin's observed rate."""
    tally = rows.tally
    if rows.clusters is not None:
        low, high = tally.scores[start], tally.scores[stop - 1]
        return Table.of_calls(rows, (rows.scores >= low) & (rows.scores <= high))
    inside = [
        below[stop] - below[start] for below in (tally.positives_below, tally.negatives_below)
    ]
    return Table(np.append(inside, class_sizes(rows) - inside))


def _score_sums(tally: Tally, start: int, stop: int) -> Floats:
    sums = np.zeros(2)
    for part in chunks(stop - start):
        first, last = start + part.start, start + part.stop
        for side, below in enumerate((tally.positives_below, tally.negatives_below)):
            sums[side] += np.einsum(
                "i,i", np.diff(below[first : last + 1]), tally.scores[first:last]
            )
    return sums
