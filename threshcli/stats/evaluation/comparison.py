"""Paired comparison of two locks on the same subjects."""

import numpy as np

from threshcli.stats.classifier import Decision, points_up
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.binomial import at_least
from threshcli.stats.evaluation.contingency import Statistic, Table
from threshcli.stats.evaluation.influence import Ranked, Sums, class_sizes
from threshcli.stats.evaluation.normal import two_sided_p, wald
from threshcli.stats.evaluation.ranking import delong_suffices, delong_variance, named, placements
from threshcli.stats.evaluation.table_intervals import (
    around,
    drawn_estimate,
    estimate,
    main_metrics,
    statistic_of,
)
from threshcli.stats.metrics import Number
from threshcli.stats.results import Comparison, Estimate
from threshcli.stats.rows import Rows

_ALSO_COMPARED = "accuracy", "youden", "f1"


def compare(
    first: Rows,
    first_decision: Decision,
    later: Rows,
    later_decision: Decision,
    analysis: Analysis,
    same_score: bool,
) -> Comparison:
    """The rows are aligned and have equal labels. The p-values are not adjusted."""
    calls = first_decision.flags(first.scores), later_decision.flags(later.scores)
    table = Table.of_calls(first, *calls)
    differences = {
        name: drawn_estimate(_difference(statistic_of(name, analysis.setting)), table, analysis)
        for name in dict.fromkeys([*main_metrics(analysis), *_ALSO_COMPARED])
    }
    upward = points_up(first_decision.comparator), points_up(later_decision.comparator)
    same_direction = upward[0] == upward[1]
    between = delong_p = None
    if same_score:
        inside = (calls[0] != calls[1]) == same_direction
        between = estimate("flag_rate", Table.of_calls(first, inside), analysis)
    if not class_sizes(first).all():
        differences["auc"] = Estimate(None)
    elif same_score and same_direction:
        differences["auc"] = Estimate(0.0, 0.0, 0.0, "same score")
    else:
        ranked = Ranked(first, upward[0]), Ranked(later, upward[1])
        differences["auc"], delong_p = _paired_delong(*ranked, analysis.confidence)
    return Comparison(differences, _mcnemar(table), delong_p, between)


def holm(p: list[float | None]) -> list[float | None]:
    """Holm's step-down adjustment. A missing p-value is not counted as a test."""
    ascending = sorted((value, place) for place, value in enumerate(p) if value is not None)
    adjusted, highest = list(p), 0.0
    for rank, (value, place) in enumerate(ascending):
        adjusted[place] = highest = min(1.0, max(highest, value * (len(ascending) - rank)))
    return adjusted


def _difference(statistic: Statistic) -> Statistic:
    @np.errstate(invalid="ignore")
    def later_minus_first(cells: Number) -> Number:
        later = cells[[0, 1, 4, 5]] + cells[[2, 3, 6, 7]]
        return statistic(later) - statistic(cells[:4] + cells[4:])

    return later_minus_first


def _mcnemar(table: Table) -> float:
    """Exact, on the rows that just one of the locks calls rightly."""

    def discordant(cells: Number) -> tuple[Number, Number]:
        return cells[2] + cells[5], cells[3] + cells[4]

    effect = table.design_effect(lambda cells: np.subtract(*discordant(cells)))
    gains, losses = discordant(table.counts / effect)
    return min(1.0, 2 * float(at_least(max(gains, losses), gains + losses, 0.5)))


def _paired_delong(
    first: Ranked, later: Ranked, confidence: float
) -> tuple[Estimate, float | None]:
    before, after = (ranked.by_row(placements(ranked.rows)) for ranked in (first, later))
    sums = Sums.of_rows(first.rows, after - before)
    change, variance, subjects = float(sums.means[0]), delong_variance(sums), sums.subjects.min()
    p = two_sided_p(change, variance) if subjects > 1 and (variance or not change) else None
    method = "paired DeLong"
    aucs = (ranked.rows.tally.auc(">=") or 0.0 for ranked in (first, later))
    if not variance or not all(delong_suffices(auc, subjects) for auc in aucs):
        # As if one more subject had been ranked perfectly by one score, at random by the other.
        method, variance = "padded paired DeLong", variance + 0.25 / subjects**2
    low, high = wald(change, variance, confidence)
    return around(change, (max(low, -1), min(high, 1)), named(method, first.rows)), p
