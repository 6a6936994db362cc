"""An expression of a 2×2 table as a function of its cells, and which interval suits it."""

import operator
from collections.abc import Callable
from typing import Literal

import numpy as np

from threshcli.stats.arrays import Flags
from threshcli.stats.evaluation.draws import Figure
from threshcli.stats.expression import Expression, Operation, fold, metrics_in
from threshcli.stats.metrics import METRICS, Cells, Number, Setting, measure

Kind = Literal["given", "proportion", "melded", "drawn", "kinked"]

FUNCTIONS: dict[str, Callable[..., Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "min": np.minimum,
    "max": np.maximum,
}
_MELDED = "youden", "balanced_accuracy", "lr_pos", "lr_neg", "dor"


def kind_of(expression: Expression, setting: Setting) -> Kind:
    if not isinstance(expression, str):
        return "kinked" if has_kink(expression) else "drawn"
    name = "jaccard" if expression == "f1" else expression
    if METRICS[name].reweighted and setting.prevalence is not None:
        if name == "prevalence":
            return "given"
        return "melded" if name in ("ppv", "npv") else "drawn"
    if METRICS[name].fraction:
        return "proportion"
    return "melded" if name in _MELDED else "drawn"


def is_paired_proportion(expression: Expression, setting: Setting) -> bool:
    """Whether it is a proportion of subjects that are the same whatever the calls."""
    same_subjects = "sensitivity", "specificity", "fnr", "fpr", "accuracy", "flag_rate"
    return expression in same_subjects and kind_of(expression, setting) == "proportion"


def has_kink(expression: Expression) -> bool:
    if not isinstance(expression, Operation):
        return False
    return expression.function in ("abs", "min", "max") or any(map(has_kink, expression.arguments))


def smooth_parts(expression: Expression) -> list[Expression]:
    """The largest parts with a metric and no kink, each once."""
    if isinstance(expression, Operation) and has_kink(expression):
        parts = (part for argument in expression.arguments for part in smooth_parts(argument))
        return list(dict.fromkeys(parts))
    return [expression] if metrics_in(expression) else []


def shared_confidence(expression: Expression, confidence: float) -> float:
    """The level for each smooth part, at which all of them hold together (Bonferroni)."""
    return 1 - (1 - confidence) / len(smooth_parts(expression))


def cells_of(name: str) -> tuple[Flags, Flags]:
    """Which cells a proportion counts, and which make up the rest of its denominator."""
    fraction = METRICS[name].fraction
    assert fraction is not None
    part, whole = fraction(Cells(*np.eye(4)))
    return part > 0, whole > part


def figure_of(expression: Expression, setting: Setting) -> Figure:
    """It gives nan for 0/0 and inf for x/0."""

    @np.errstate(all="ignore")
    def figure(totals: Number, costs: Number) -> Number:
        cells = Cells(*totals)
        if costs is not None:
            spent = Cells(*costs)
            cells = cells.with_costs(spent.fp, spent.fn)
        return fold(expression, lambda name: measure(name, cells, setting), np.float64, FUNCTIONS)

    return figure
