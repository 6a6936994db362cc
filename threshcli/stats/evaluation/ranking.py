"""AUC and average precision, and the interval for any mean that lies between 0 and 1."""

from dataclasses import dataclass

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.evaluation import binomial
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.contingency import method_name
from threshcli.stats.evaluation.influence import (
    Levels,
    Ranked,
    Sums,
    Terms,
    class_sizes,
    class_weights,
    mean_rows_per_subject,
)
from threshcli.stats.evaluation.normal import wald
from threshcli.stats.evaluation.table_intervals import around
from threshcli.stats.results import Estimate
from threshcli.stats.rows import Rows

DELONG_SUBJECTS = 18  # in each class; with fewer, DeLong's interval is not given at all
DELONG_MISRANKED = 25


def auc_estimates(ranked: Ranked, analysis: Analysis) -> dict[str, Estimate]:
    """`auc`, and beside it `auc_small_sample` where DeLong's interval is given but too narrow."""
    rows = ranked.rows
    if not class_sizes(rows).all():
        return {"auc": Estimate(None)}
    sums = ranked.sums(placements(rows))
    auc, variance, subjects = float(sums.means[0]), delong_variance(sums), sums.subjects.min()
    padded = padded_estimate(auc, variance, subjects, rows, analysis)
    if subjects < DELONG_SUBJECTS or auc in (0, 1) or len(rows.tally.scores) == 1:
        return {"auc": padded}
    low, high = wald(auc, variance, analysis.confidence)
    delong = around(auc, (max(low, 0), min(high, 1)), named("DeLong", rows))
    if delong_suffices(auc, subjects):
        return {"auc": delong}
    return {"auc": delong, "auc_small_sample": padded}


def delong_suffices(auc: float, subjects: float) -> bool:
    """Like any Wald interval, it needs enough of the rarer outcome: misranked subjects."""
    return bool(subjects * min(auc, 1 - auc) >= DELONG_MISRANKED)


def placements(rows: Rows) -> Terms:
    """The share of the other class that a row is ranked correctly against, ties being a half."""
    positives, negatives = class_sizes(rows)

    def terms(at: Levels) -> tuple[Floats, Floats]:
        beaten = negatives - at.fp + 0.5 * at.negatives
        return beaten / negatives, (at.tp - 0.5 * at.positives) / positives

    return terms


def delong_variance(sums: Sums) -> float:
    unbiasing = np.sqrt(sums.subjects / np.maximum(sums.subjects - 1, 1))
    return sums.variance(unbiasing / sums.sizes, sums.means)


def average_precision(ranked: Ranked, analysis: Analysis) -> Estimate:
    rows, prevalence = ranked.rows, analysis.setting.prevalence
    if not class_sizes(rows).all():
        return Estimate(None)
    positive, negative = class_weights(rows, prevalence)
    terms = _Precisions(negative / positive, mean_rows_per_subject(rows))
    sums = ranked.sums(terms)
    positives = sums.sizes[0]
    value = min(1.0, max(0.0, float(sums.totals[:2].sum() / positives)))
    centres = np.array([value, 0]) if prevalence is None else sums.means
    variance = sums.variance(np.full(2, 1 / positives), centres)
    usual, cautious = (
        padded_limits(centre, variance, sums.subjects.min(), analysis.confidence)
        for centre in (value, terms.cautious_sum / positives)
    )
    return around(value, (cautious[0], usual[1]), named("padded Wilson", rows))


@dataclass
class _Precisions:
    """The slope, in each row's weight, of the sum of the precisions at the positives.

    That sum grows in proportion to the weights, so the slopes also add up to it. It flatters a
    small sample, whose top scores often include no negative; `cautious_sum` puts one above them.
    """

    negative_weight: float
    rows_per_subject: float
    gained: float = 0.0
    lost: float = 0.0
    cautious_sum: float = 0.0

    def __call__(self, at: Levels) -> tuple[Floats, Floats]:
        flagged = at.tp + self.negative_weight * at.fp
        precision, pull = at.tp / flagged, at.positives / flagged
        # A row is flagged at its own threshold and at every more lenient one.
        gains, losses = self.gained + pull.cumsum(), self.lost + (pull * precision).cumsum()
        self.gained, self.lost = gains[-1], losses[-1]
        flagged += self.negative_weight * self.rows_per_subject
        self.cautious_sum += np.einsum("i,i", at.positives, at.tp / flagged)
        return precision + gains - losses, -self.negative_weight * losses


def padded_estimate(
    value: float, variance: float, subjects: float, rows: Rows, analysis: Analysis
) -> Estimate:
    limits = padded_limits(value, variance, subjects, analysis.confidence)
    return around(value, limits, named("padded Wilson", rows))


def padded_limits(
    value: float, variance: float, subjects: float, confidence: float
) -> tuple[float, float]:
    """Wilson's interval for the proportion that has this mean and variance.

    Half a subject is first added at 0 and at 1, since a small sample often lacks the rare bad case
    that most of the variance comes from.
    """
    centre = (value * subjects + 0.5) / (subjects + 1)
    padding = (centre**2 + (1 - centre) ** 2) / 2
    size = centre * (1 - centre) / (variance + padding / (subjects + 1) ** 2)
    return binomial.limits(value * size, size, confidence, "wilson")


def named(method: str, rows: Rows) -> str:
    return method_name(method, rows.clusters is not None)
