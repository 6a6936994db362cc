"""AUC and average precision, and the interval for any mean that lies between 0 and 1."""

from dataclasses import dataclass

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.binomial import Limits, wilson
from threshcli.stats.evaluation.influence import Levels, RankedRows, Sums
from threshcli.stats.evaluation.normal import wald
from threshcli.stats.results import Estimate, IntervalName

_DELONG_SUBJECTS = 2  # in each class, for a variance


def auc(ranked: RankedRows, analysis: Analysis) -> Estimate:
    """With the padded interval, on the variance of DeLong et al. (1988)."""
    value = ranked.auc
    if value is None or analysis.intervals == "none":
        return Estimate(value)
    variance = delong_variance(ranked.placements)
    limits = padded_limits(value, variance, auc_subjects(ranked), analysis.confidence)
    return Estimate.around(value, limits, ranked.method(IntervalName.PADDED_WILSON))


def auc_delong(ranked: RankedRows, analysis: Analysis) -> Estimate | None:
    """With the Wald interval that other software reports, where that has any width."""
    value = ranked.auc
    if value is None or analysis.intervals != "all" or ranked.weights is not None:
        return None
    variance = delong_variance(ranked.placements)
    tied = len(ranked.rows.tally.scores) == 1
    if ranked.placements.subjects.min() < _DELONG_SUBJECTS or value in (0, 1) or tied:
        return None
    low, high = wald(value, variance, analysis.confidence)
    return Estimate.around(value, (max(low, 0), min(high, 1)), ranked.method(IntervalName.DELONG))


def auc_subjects(ranked: RankedRows) -> float:
    """How many subjects the smaller class is worth.

    Unless the weights plainly follow the class, and not the score, a subject that went unsampled
    may weigh as much as any row.
    """
    subjects = float(ranked.placements.subjects.min())
    weights, labels = ranked.weights, ranked.rows.labels
    if weights is None:
        return subjects
    if ranked.auc not in (0, 1) and not np.ptp(weights[labels]) and not np.ptp(weights[~labels]):
        return subjects
    return min(subjects, float(ranked.sizes.min() / weights.max()))


def delong_variance(sums: Sums) -> float:
    unbiasing = np.sqrt(sums.subjects / np.maximum(sums.subjects - 1, 1))
    return sums.variance(unbiasing / sums.sizes, sums.means)


def average_precision(ranked: RankedRows, analysis: Analysis) -> Estimate:
    """The mean of the precisions at the positives' scores, with the padded interval."""
    prevalence = analysis.setting.prevalence
    if not ranked.sizes.all():
        return Estimate(None)
    positive, negative = ranked.class_weights(prevalence)
    terms = _Precisions(negative / positive, ranked.mean_rows_per_subject)
    with_interval = gives_approximate_intervals(ranked, analysis)
    sums = ranked.sums(terms, with_interval)
    positives = sums.sizes[0]
    value = min(1.0, max(0.0, float(sums.totals[:2].sum() / positives)))
    if not with_interval:
        return Estimate(value)
    centres = np.array([value, 0]) if prevalence is None else sums.means
    variance = sums.variance(np.full(2, 1 / positives), centres)
    usual, cautious = (
        padded_limits(centre, variance, sums.subjects.min(), analysis.confidence)
        for centre in (value, terms.cautious_sum / positives)
    )
    return Estimate.around(
        value, (cautious[0], usual[1]), ranked.method(IntervalName.PADDED_WILSON)
    )


def gives_approximate_intervals(ranked: RankedRows, analysis: Analysis) -> bool:
    """Their coverage is known neither under sampling weights nor at a gate's levels."""
    return analysis.intervals == "all" and ranked.weights is None


@dataclass
class _Precisions:
    """The slope, in each row's weight, of the sum of the precisions at the positives.

    That sum grows in proportion to the weights, so the slopes also add up to it. It is too high
    in a small sample, whose top scores often include no negative; `cautious_sum` puts one on top.
    """

    negative_weight: float
    rows_per_subject: float
    gained: float = 0.0
    lost: float = 0.0
    cautious_sum: float = 0.0

    def __call__(self, at: Levels) -> tuple[Floats, Floats]:
        # A sum of weights can round away a very light row at the top.
        flagged = np.maximum(at.tp + self.negative_weight * at.fp, 1e-100)
        precision, pull = at.tp / flagged, at.positives / flagged
        # A row is flagged at its own threshold and at every more lenient one.
        gains, losses = self.gained + pull.cumsum(), self.lost + (pull * precision).cumsum()
        self.gained, self.lost = gains[-1], losses[-1]
        flagged += self.negative_weight * self.rows_per_subject
        self.cautious_sum += np.einsum("i,i", at.positives, at.tp / flagged)
        return precision + gains - losses, -self.negative_weight * losses


def padded_limits(value: float, variance: float, subjects: float, confidence: float) -> Limits:
    """Wilson's interval for the proportion that has this mean and variance. The method is ours.

    Half a subject is first added at 0 and at 1, since a small sample often lacks the rare bad case
    that most of the variance comes from.
    """
    if confidence == 1:
        return 0.0, 1.0
    centre = (value * subjects + 0.5) / (subjects + 1)
    padding = (centre**2 + (1 - centre) ** 2) / 2
    size = centre * (1 - centre) / (variance + padding / (subjects + 1) ** 2)
    low, high = wilson(value * size, size, confidence)
    return float(low), float(high)
