"""Paired comparison of two decisions on the same subjects."""

import math

import numpy as np

from threshcli.stats.classifier import Role
from threshcli.stats.evaluation import melded
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.binomial import Amount, Proportion
from threshcli.stats.evaluation.calls import Calls, at_cutoff
from threshcli.stats.evaluation.contingency import Contingency
from threshcli.stats.evaluation.draws import Figure
from threshcli.stats.evaluation.formulas import cells_of, figure_of, is_paired_proportion
from threshcli.stats.evaluation.normal import two_sided_p, wald
from threshcli.stats.evaluation.performance import main_metrics
from threshcli.stats.evaluation.ranking import auc_subjects, delong_variance
from threshcli.stats.evaluation.table_intervals import drawn_estimate, estimate, value_of
from threshcli.stats.expression import Expression
from threshcli.stats.metrics import Number, Setting, available
from threshcli.stats.results import Comparison, Difference, Discordant, Estimate, IntervalName

_ALSO_COMPARED = "accuracy", "youden", "f1"
# Like any Wald interval, DeLong's needs many events: here, subjects whom the scores rank apart. One
# who falls from the top to a random rank adds a third to the variance, in units of 1 / subjects².
_ENOUGH_VARIANCE = 25 / 3
# For each cell of a paired table, its cell in the other decision's own table, and in this one's.
_BEFORE, _AFTER = np.array([0, 1, 2, 3, 0, 1, 2, 3]), np.array([0, 1, 0, 1, 2, 3, 2, 3])


def compare(calls: Calls, other: Calls, analysis: Analysis) -> Comparison:
    """These calls' figures minus the other's. The rows are aligned and have equal labels.

    If either is a band, each of its cutoffs is compared, under names such as "rule_out.npv".
    """
    roles = list(other.flags if other.is_band else calls.flags)
    names = list(dict.fromkeys([*main_metrics(analysis), *_ALSO_COMPARED]))
    tables = {role: _paired_table(calls, other, role) for role in roles}
    differences = {
        at_cutoff(role, name): _table_difference(name, table, analysis)
        for role, table in tables.items()
        for name in names
        if name in available(analysis.setting)
    }
    auc = differences["auc"] = _auc_difference(calls, other, analysis)
    discordant = {
        at_cutoff(role, name): pairs
        for role, table in tables.items()
        for name, pairs in _discordant_pairs(table).items()
    }
    single = tables.get(None)
    return Comparison(
        differences=differences,
        mcnemar_p=_mcnemar("accuracy", single) if single else None,
        delong_p=auc.p,
        between=_between(calls, other, single, analysis) if single else None,
        pairs=calls.rows.observation_count,
        discordant=discordant,
    )


def difference(
    expression: Expression, role: Role | None, calls: Calls, other: Calls, analysis: Analysis
) -> Estimate:
    """One difference, with the very interval that `compare` gives it."""
    if expression == "auc":
        found = _auc_difference(calls, other, analysis)
        return Estimate(found.value, found.low, found.high, found.method)
    return _table_estimate(expression, _paired_table(calls, other, role), analysis)


def holm(p: list[float | None]) -> list[float | None]:
    """Holm's step-down adjustment. A missing p-value is not counted as a test."""
    ascending = sorted((value, place) for place, value in enumerate(p) if value is not None)
    adjusted, highest = list(p), 0.0
    for rank, (value, place) in enumerate(ascending):
        adjusted[place] = highest = min(1.0, max(highest, value * (len(ascending) - rank)))
    return adjusted


def _paired_table(calls: Calls, other: Calls, role: Role | None) -> Contingency:
    return Contingency.of_calls(calls.rows, other.flagged(role), calls.flagged(role))


def _same_scores(calls: Calls, other: Calls) -> bool:
    return bool(np.array_equal(calls.rows.scores, other.rows.scores))


def _discordant_pairs(table: Contingency) -> dict[str, Discordant]:
    counts = table.counts.astype(np.int64).tolist()
    return {
        "positives": Discordant(gained=counts[2], lost=counts[4]),
        "negatives": Discordant(gained=counts[5], lost=counts[3]),
    }


def _between(calls: Calls, other: Calls, table: Contingency, analysis: Analysis) -> Estimate | None:
    """For two thresholds on one score, the share of subjects between them."""
    if not _same_scores(calls, other):
        return None
    # The pairs of cells in which the calls differ, or in which they agree.
    inside = (1, 2) if calls.upward == other.upward else (0, 3)
    return estimate("flag_rate", table.flagging(*inside), analysis)


def _mcnemar(name: str, table: Contingency) -> float | None:
    """The exact p-value. It goes with Fay and Lumbard's interval, so it needs equal weights."""
    discordant, gains = _discordance(name, table)
    return gains.sign_test() if _equally_weighted(gains.part, gains.rest, discordant.rest) else None


def _equally_weighted(*sides: Amount) -> bool:
    heaviest = max(side.unseen for side in sides)
    return all(math.isclose(side.squares, side.total * heaviest) for side in sides)


def _with_p(found: Estimate, p: float | None) -> Difference:
    return Difference(value=found.value, low=found.low, high=found.high, method=found.method, p=p)


def _table_difference(name: str, table: Contingency, analysis: Analysis) -> Difference:
    found, p = _table_estimate(name, table, analysis), None
    if found.value is not None and is_paired_proportion(name, analysis.setting):
        p = _mcnemar(name, table)
    return _with_p(found, p)


def _table_estimate(expression: Expression, table: Contingency, analysis: Analysis) -> Estimate:
    change = _change(figure_of(expression, analysis.setting))
    value = value_of(change, table)
    if math.isnan(value) or not is_paired_proportion(expression, analysis.setting):
        return drawn_estimate(change, table, analysis)
    discordant, gains = _discordance(str(expression), table)
    sides = gains.part, gains.rest, discordant.rest
    if _equally_weighted(*sides):
        limits = melded.paired_difference(discordant, gains, analysis.confidence)
        return Estimate.around(value, limits, table.method(IntervalName.FAY_LUMBARD))
    limits = melded.weighted_change(*sides, analysis.confidence)
    return Estimate.around(value, limits, table.method(IntervalName.MELDED))


def _change(figure: Figure) -> Figure:
    def of_call(cells: Number, places: Number) -> Number:
        if cells is None:
            return None
        return np.array([cells[places == own].sum(axis=0) for own in range(4)])

    @np.errstate(invalid="ignore")
    def after_minus_before(totals: Number, costs: Number) -> Number:
        after, before = (figure(of_call(totals, p), of_call(costs, p)) for p in (_AFTER, _BEFORE))
        return after - before

    return after_minus_before


def _discordance(name: str, table: Contingency) -> tuple[Proportion, Proportion]:
    """The share of a proportion's subjects that the calls differ on, and of those the gains."""
    part, rest = cells_of(name)
    gains, losses = part[_AFTER] & rest[_BEFORE], rest[_AFTER] & part[_BEFORE]
    discordant, everyone = gains | losses, (part | rest)[_AFTER]
    change = _change(figure_of(name, Setting()))
    effect = table.design_effect(lambda totals: change(totals, None))
    return (
        table.proportion(discordant, everyone & ~discordant, effect),
        table.proportion(gains, losses, effect, among=everyone),
    )


def _auc_difference(calls: Calls, other: Calls, analysis: Analysis) -> Difference:
    """By the paired test of DeLong et al. (1988), whose p-value has the interval's variance.

    A small sample often lacks the few subjects on whom one score fails, and the variance with them.
    Adding one such subject's is ours.
    """
    after, before = calls.ranked, other.ranked
    aucs = after.auc, before.auc
    if aucs[0] is None or aucs[1] is None:
        return Difference(None)
    if calls.upward == other.upward and _same_scores(calls, other):
        return Difference(value=0.0, low=0.0, high=0.0, method=IntervalName.SAME_SCORE.value)
    change = aucs[0] - aucs[1]
    if analysis.intervals != "all":
        return Difference(change)
    variance, name = delong_variance(after.sums_of_gain(before)), IntervalName.PAIRED_DELONG
    one_subject = 1 / auc_subjects(after) ** 2  # ranked first by one score, and last by the other
    if variance < _ENOUGH_VARIANCE * one_subject:
        variance, name = variance + one_subject, IntervalName.PADDED_PAIRED_DELONG
    low, high = wald(change, variance, analysis.confidence)
    found = Estimate.around(change, (max(low, -1), min(high, 1)), after.method(name))
    return _with_p(found, two_sided_p(change, variance))
