"""How well scores serve as probabilities of the positive class."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Flags, Floats, chunks
from threshcli.stats.evaluation.analysis import FEWEST_SUBJECTS, Analysis
from threshcli.stats.evaluation.contingency import Contingency
from threshcli.stats.evaluation.influence import RankedRows
from threshcli.stats.evaluation.logistic import Coefficient, coefficient
from threshcli.stats.evaluation.normal import wald
from threshcli.stats.evaluation.ranking import gives_approximate_intervals, padded_limits
from threshcli.stats.evaluation.table_intervals import estimate
from threshcli.stats.results import Estimate, IntervalName, ReliabilityBin
from threshcli.stats.rows import Rows

BINS = 10
BIN_ROWS = 10  # fewer bins are made rather than smaller ones


class Calibration(NamedTuple):
    slope: Coefficient | None
    intercept: Coefficient | None

    @classmethod
    def of(cls, ranked: RankedRows, prevalence: float | None) -> "Calibration":
        return cls(_fit(ranked, prevalence, slope=True), _fit(ranked, prevalence, slope=False))


def calibration_slope(ranked: RankedRows, analysis: Analysis) -> Estimate:
    """Of a logistic regression of the label on the logit of the score."""
    return _wald_estimate(_fit(ranked, analysis.setting.prevalence, slope=True), ranked, analysis)


def calibration_intercept(ranked: RankedRows, analysis: Analysis) -> Estimate:
    """Of the same regression with the slope fixed at 1."""
    return _wald_estimate(_fit(ranked, analysis.setting.prevalence, slope=False), ranked, analysis)


def brier(ranked: RankedRows, analysis: Analysis) -> Estimate:
    """The mean squared gap between score and label, with the padded interval."""
    prevalence = analysis.setting.prevalence
    if not _weighable(ranked, prevalence):
        return Estimate(None)
    with_interval = gives_approximate_intervals(ranked, analysis)
    sums = ranked.sums(lambda at: ((1 - at.scores) ** 2, at.scores**2), with_interval)
    weights = ranked.class_weights(prevalence) / sums.sizes.sum()
    value = min(1.0, float(weights @ sums.totals[:2]))
    if not with_interval:
        return Estimate(value)
    variance = sums.variance(weights, np.full(2, value) if prevalence is None else sums.means)
    heaviest_subject = (weights * sums.sizes / np.maximum(sums.subjects, 1)).max()
    # One confident error lifts Wilson's lower limit too far, so that has a continuity correction.
    spread = variance, 1 / heaviest_subject, analysis.confidence
    low, _ = padded_limits(max(value - heaviest_subject / 2, 0), *spread)
    _, high = padded_limits(value, *spread)
    return Estimate.around(value, (low, high), ranked.method(IntervalName.PADDED_WILSON))


def reliability(ranked: RankedRows, analysis: Analysis) -> list[ReliabilityBin]:
    """Predicted against observed, in bins of about equal size that never split equal scores."""
    if not _weighable(ranked, analysis.setting.prevalence):
        return []
    weights, bins = ranked.class_weights(analysis.setting.prevalence), []
    for start, stop in pairwise(_bin_cuts(ranked.rows)):
        table = _bin_table(ranked, start, stop)
        predicted = weights @ _score_sums(ranked, start, stop) / (weights @ table.totals[:2])
        observed = estimate("ppv", table, analysis)
        bins.append(ReliabilityBin(float(predicted), observed, int(table.counts[:2].sum())))
    return bins


def _fit(ranked: RankedRows, prevalence: float | None, slope: bool) -> Coefficient | None:
    return coefficient(ranked, prevalence, slope) if _weighable(ranked, prevalence) else None


def _wald_estimate(fit: Coefficient | None, ranked: RankedRows, analysis: Analysis) -> Estimate:
    if fit is None:
        return Estimate(None)
    if not gives_approximate_intervals(ranked, analysis):
        return Estimate(fit.value)
    limits = wald(fit.centre, fit.variance, analysis.confidence)
    return Estimate.around(fit.value, limits, ranked.method(IntervalName.PADDED_WALD))


def _weighable(ranked: RankedRows, prevalence: float | None) -> bool:
    return prevalence is None or bool(ranked.sizes.all())


def _bin_cuts(rows: Rows) -> list[int]:
    """Places among the distinct scores. A bin of too few subjects joins its neighbour."""
    tally = rows.tally

    def below(cut: int) -> int:
        return int(tally.positives_below[cut]) + int(tally.negatives_below[cut])

    def subjects(start: int, stop: int) -> int:
        if rows.clusters is None:
            return below(stop) - below(start)
        return int(np.count_nonzero(np.bincount(rows.clusters[_inside(rows, start, stop)])))

    total, places = tally.positives + tally.negatives, range(len(tally.scores) + 1)
    count = max(1, min(BINS, total // BIN_ROWS))
    even = {bisect_left(places, total * (i + 1) // count, key=below) for i in range(count)}
    cuts = [0]
    for cut in sorted(even):
        if subjects(cuts[-1], cut) >= FEWEST_SUBJECTS:
            cuts.append(cut)
    return [*cuts[:-1], places[-1]]


def _inside(rows: Rows, start: int, stop: int) -> Flags:
    low, high = rows.tally.scores[start], rows.tally.scores[stop - 1]
    inside: Flags = (rows.scores >= low) & (rows.scores <= high)
    return inside


def _bin_table(ranked: RankedRows, start: int, stop: int) -> Contingency:
    """The table of a rule that flags one bin, whose PPV is the bin's observed rate."""
    rows = ranked.rows
    if rows.clusters is not None or rows.weights is not None:
        return Contingency.of_calls(rows, _inside(rows, start, stop))
    inside = [below[stop] - below[start] for below in ranked.below]
    return Contingency.of_counts(np.append(inside, ranked.sizes - inside))


def _score_sums(ranked: RankedRows, start: int, stop: int) -> Floats:
    sums, scores = np.zeros(2), ranked.rows.tally.scores
    for part in chunks(stop - start):
        first, last = start + part.start, start + part.stop
        for side, below in enumerate(ranked.below):
            sums[side] += np.einsum("i,i", np.diff(below[first : last + 1]), scores[first:last])
    return sums
