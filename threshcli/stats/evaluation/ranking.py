"""AUC and average precision, and the interval for any mean that lies between 0 and 1."""

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.evaluation import binomial
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.influence import (
    Levels,
    Ranked,
    Sums,
    Terms,
    class_sizes,
    class_weights,
)
from threshcli.stats.evaluation.normal import wald
from threshcli.stats.evaluation.table import method_name
from threshcli.stats.evaluation.table_metrics import around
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
    padded = bounded_estimate(auc, variance, subjects, rows, analysis)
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
    sums = ranked.sums(_precision_terms(negative / positive))
    positives = sums.sizes[0]
    value = min(1.0, max(0.0, float(sums.totals[:2].sum() / positives)))
    centres = np.array([value, 0]) if prevalence is None else sums.means
    variance = sums.variance(np.full(2, 1 / positives), centres)
    return bounded_estimate(value, variance, sums.subjects.min(), rows, analysis)


def _precision_terms(negative_weight: float) -> Terms:
    """The slope, in each row's weight, of the sum of the precisions at the positives.

    That sum grows in proportion to the weights, so the slopes also add up to it.
    """
    gained = lost = 0.0

    def terms(at: Levels) -> tuple[Floats, Floats]:
        nonlocal gained, lost
        per_flagged = 1 / (at.tp + negative_weight * at.fp)
        precision = at.tp * per_flagged
        pull = at.positives * per_flagged
        # A row is flagged at its own threshold and at every more lenient one.
        gains, losses = gained + pull.cumsum(), lost + (pull * precision).cumsum()
        gained, lost = gains[-1], losses[-1]
        return precision + gains - losses, -negative_weight * losses

    return terms


def bounded_estimate(
    value: float, variance: float, subjects: float, rows: Rows, analysis: Analysis
) -> Estimate:
    """Wilson's interval for the proportion that has this mean and variance.

    Half a subject is first added at 0 and at 1, since a small sample often lacks the rare bad case
    that most of the variance comes from.
    """
    centre = (value * subjects + 0.5) / (subjects + 1)
    padding = (centre**2 + (1 - centre) ** 2) / 2
    size = centre * (1 - centre) / (variance + padding / (subjects + 1) ** 2)
    limits = binomial.limits(value * size, size, analysis.confidence, "wilson")
    return around(value, limits, named("padded Wilson", rows))


def named(method: str, rows: Rows) -> str:
    return method_name(method, rows.clusters is not None)
