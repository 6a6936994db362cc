"""Estimates, with intervals, of any metric or expression of a 2×2 table."""

import math
from collections.abc import Callable
from itertools import product

import numpy as np

from threshcli.stats.classifier import points_up
from threshcli.stats.evaluation import melded
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.binomial import Limits, Proportion, expit, wilson
from threshcli.stats.evaluation.contingency import Contingency
from threshcli.stats.evaluation.draws import Figure, can_draw, drawn_limits
from threshcli.stats.evaluation.formulas import (
    FUNCTIONS,
    cells_of,
    figure_of,
    has_kink,
    kind_of,
    shared_confidence,
    smooth_parts,
)
from threshcli.stats.expression import Expression, Inequality, Operation, fold
from threshcli.stats.metrics import Setting
from threshcli.stats.results import Estimate, IntervalName

# The interval for each, and the two independent proportions that it compares.
_CONTRASTS: dict[str, tuple[Callable[[Proportion, Proportion, float], Limits], str, str]] = {
    "youden": (melded.difference, "sensitivity", "fpr"),
    "lr_pos": (melded.ratio, "sensitivity", "fpr"),
    "lr_neg": (melded.ratio, "fnr", "specificity"),
    "dor": (melded.odds_ratio, "sensitivity", "fpr"),
}


def estimate(expression: Expression, table: Contingency, analysis: Analysis) -> Estimate:
    """The figure, and its interval unless the analysis rules that kind out."""
    figure = figure_of(expression, analysis.setting)
    value = value_of(figure, table)
    if math.isnan(value):
        return Estimate(None)
    kind = kind_of(expression, analysis.setting)
    if analysis.intervals == "none":
        return Estimate(value)
    if kind == "given":
        target = float(analysis.setting.prevalence)
        return Estimate(target, target, target, IntervalName.GIVEN.value)
    if kind == "proportion":
        return _proportion_estimate(str(expression), value, table, analysis)
    if kind == "melded":
        limits = _melded_limits(str(expression), table, analysis)
        return Estimate.around(value, limits, table.method(IntervalName.MELDED))
    if kind == "kinked":
        return _kinked_estimate(expression, value, table, analysis)
    return drawn_estimate(figure, table, analysis)


def value_of(figure: Figure, table: Contingency) -> float:
    return float(figure(table.totals, table.costs.totals if table.costs else None))


def drawn_estimate(figure: Figure, table: Contingency, analysis: Analysis) -> Estimate:
    value = value_of(figure, table)
    if math.isnan(value):
        return Estimate(None)
    if analysis.intervals != "all" or not can_draw(analysis.confidence):
        return Estimate(value)
    name = IntervalName.GAMMA if table.weighted or table.costs else IntervalName.DIRICHLET
    limits = drawn_limits(figure, table, analysis.confidence)
    return Estimate.around(value, limits, table.method(name))


def one_sided_bound(constraint: Inequality, table: Contingency, analysis: Analysis) -> Estimate:
    """The figure and its one exact limit on the side of the constraint, if it has exact limits."""
    two_sided = analysis._replace(
        confidence=max(2 * analysis.confidence - 1, 0), interval="clopper-pearson", intervals="gate"
    )
    found = estimate(constraint.expression, table, two_sided)
    if points_up(constraint.comparator):
        return Estimate(found.value, low=found.low, method=found.method)
    return Estimate(found.value, high=found.high, method=found.method)


def proportion_of(name: str, table: Contingency, least_effect: float = 1.0) -> Proportion:
    """A metric's two sides, reduced to what as many independent rows would tell."""
    effect = max(least_effect, _design_effect(name, table))
    return table.proportion(*cells_of(name), effect)


def _design_effect(name: str, table: Contingency) -> float:
    figure = figure_of(name, Setting())
    return table.design_effect(lambda totals: figure(totals, None))


def _proportion_estimate(
    name: str, value: float, table: Contingency, analysis: Analysis
) -> Estimate:
    """F1 is 2J / (1 + J) of the Jaccard index J, and so are its limits."""
    share = proportion_of("jaccard" if name == "f1" else name, table)
    if table.weighted:
        method, (low, high) = IntervalName.FAY_FEUER, share.limits(analysis.confidence)
    elif analysis.interval == "clopper-pearson":
        method, (low, high) = IntervalName.CLOPPER_PEARSON, share.limits(analysis.confidence)
    elif analysis.intervals == "all":
        whole = share.part.total + share.rest.total
        method, (low, high) = (
            IntervalName.WILSON,
            wilson(share.part.total, whole, analysis.confidence),
        )
    else:
        return Estimate(value)
    if name == "f1":
        low, high = 2 * low / (1 + low), 2 * high / (1 + high)
    return Estimate.around(value, (low, high), table.method(method))


@np.errstate(divide="ignore")
def _melded_limits(name: str, table: Contingency, analysis: Analysis) -> Limits:
    if name == "balanced_accuracy":
        low, high = _melded_limits("youden", table, analysis)
        return (1 + low) / 2, (1 + high) / 2
    if name in ("ppv", "npv"):
        # At a given prevalence, a call multiplies the odds by its likelihood ratio.
        prevalence = float(analysis.setting.prevalence)
        ratios = _melded_limits("lr_pos" if name == "ppv" else "lr_neg", table, analysis)
        logits = np.log(ratios) + math.log(prevalence / (1 - prevalence))
        low, high = expit(logits if name == "ppv" else -logits[::-1])
        return low, high
    contrast, first, second = _CONTRASTS[name]
    # A subject may have rows in both classes, which neither proportion's own effect shows.
    joint = _design_effect(name, table)
    shares = proportion_of(first, table, joint), proportion_of(second, table, joint)
    return contrast(*shares, analysis.confidence)


def _kinked_estimate(
    expression: Expression, value: float, table: Contingency, analysis: Analysis
) -> Estimate:
    """By interval arithmetic. Draws would flatter a maximum, and never reach an abs of 0."""
    stricter = analysis._replace(confidence=shared_confidence(expression, analysis.confidence))
    parts = {part: estimate(part, table, stricter) for part in smooth_parts(expression)}
    known = {
        p: (e.low, e.high) for p, e in parts.items() if e.low is not None and e.high is not None
    }
    if analysis.intervals != "all" or len(known) < len(parts):
        return Estimate(value)

    def limits(part: Expression) -> Limits:
        if isinstance(part, Operation) and has_kink(part):
            return _range_of(part.function, [limits(argument) for argument in part.arguments])
        if part in known:
            return known[part]
        constant = float(fold(part, np.float64, np.float64, FUNCTIONS))
        return constant, constant

    with np.errstate(all="ignore"):
        return Estimate.around(value, limits(expression), table.method(IntervalName.BONFERRONI))


def _range_of(function: str, arguments: list[Limits]) -> Limits:
    """The least and the most that a function gives for arguments within their limits."""
    reaches_zero = arguments[-1][0] <= 0 <= arguments[-1][1]
    corners = [FUNCTIONS[function](*ends) for ends in product(*np.array(arguments))]
    if function == "abs" and reaches_zero:
        corners.append(0.0)
    if np.isnan(corners).any() or (function == "/" and reaches_zero):
        return -math.inf, math.inf
    return min(corners), max(corners)
