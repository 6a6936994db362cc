"""Pass marks for which no interval could keep its promise."""

from threshcli.errors import InputError
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.draws import HIGHEST_CONFIDENCE, can_draw
from threshcli.stats.evaluation.formulas import (
    has_kink,
    is_paired_proportion,
    kind_of,
    shared_confidence,
    smooth_parts,
)
from threshcli.stats.expression import Expression, metrics_in
from threshcli.stats.marks import Mark
from threshcli.stats.metrics import METRICS, Setting, available

_EXACT = (
    "Set it on a proportion such as sensitivity, or on f1, youden, balanced_accuracy, a likelihood "
    "ratio, dor or auc. A diff. mark may be on sensitivity, specificity or accuracy."
)


def check_judgeable(analysis: Analysis, weighted: bool) -> None:
    """Raises InputError for a mark that could not be judged at the analysis's level."""
    for mark in analysis.marks:
        _check_form(mark)
        _check_data(mark, analysis.setting, weighted)
        if analysis.accept_on == "bound" and _needs_draws(mark, analysis.setting):
            _check_level(mark, analysis.confidence)


def check_gateable(analysis: Analysis) -> None:
    """Raises InputError unless every mark has an interval that holds at a gate's strict levels."""
    if not analysis.marks:
        raise InputError("This lock has no pass mark for a gate to judge.", "Lock with --accept.")
    if analysis.accept_on == "estimate":
        raise InputError(
            "A gate judges intervals, and this lock judges the estimate.",
            "Lock without --accept-on estimate.",
        )
    if analysis.interval == "wilson":
        raise InputError(
            "Wilson's interval passes a false claim too often for a gate.",
            "Lock without --interval wilson.",
        )
    for mark in analysis.marks:
        expression = mark.inequality.expression
        is_auc = expression == "auc" and not mark.diff
        inexact = _needs_draws(mark, analysis.setting) or has_kink(expression)
        if not is_auc and (inexact or not _of_table(expression)):
            raise InputError(f"{mark} has no interval that holds at a gate's levels.", _EXACT)


def _of_table(expression: Expression) -> bool:
    return expression == "undecided_rate" or set(metrics_in(expression)) <= METRICS.keys()


def _check_form(mark: Mark) -> None:
    expression = mark.inequality.expression
    others = [name for name in metrics_in(expression) if name not in METRICS]
    if "auc_delong" in others:
        raise InputError(
            f"{mark}: DeLong's interval is too narrow in small samples to judge by.",
            "Set the mark on auc.",
        )
    if others and not isinstance(expression, str):
        raise InputError(
            f"{mark}: {others[0]} has no interval as part of an expression.",
            "Give it a mark of its own.",
        )
    if mark.diff and (has_kink(expression) or (others and others != ["auc"])):
        raise InputError(
            f"{mark}: there is no interval for that difference.",
            "Compare auc, or metrics of the 2×2 table without min, max or abs.",
        )


def _check_data(mark: Mark, setting: Setting, weighted: bool) -> None:
    expression = mark.inequality.expression
    if weighted and not _of_table(expression) and expression != "auc":
        raise InputError(
            f"{mark}: under --weight, it has no interval that is known to cover.",
            "Set the mark on auc, or on a metric of the 2×2 table.",
        )
    names = [name for name in metrics_in(expression) if name in METRICS]
    costed = [name for name in names if METRICS[name].needs_costs]
    if setting.costs_by_row and costed and (costed != names or set(costed) - {*available(setting)}):
        raise InputError(
            f"{mark} has no interval when a column gives the costs.",
            "Set a mark on cost or total_cost alone.",
        )


def _needs_draws(mark: Mark, setting: Setting) -> bool:
    expression = mark.inequality.expression
    if not _of_table(expression):
        return False
    if mark.diff:
        return not is_paired_proportion(expression, setting)
    parts = ["flag_rate"] if expression == "undecided_rate" else smooth_parts(expression)
    return any(kind_of(part, setting) == "drawn" for part in parts)


def _check_level(mark: Mark, confidence: float) -> None:
    level = shared_confidence(mark.inequality.expression, confidence)
    if not can_draw(level):
        raise InputError(
            f"{mark} would be judged at a level of {level:.10g}, and its interval can be drawn "
            f"only up to {HIGHEST_CONFIDENCE}.",
            f"Lower --confidence, or plan fewer --looks. {_EXACT}",
        )
