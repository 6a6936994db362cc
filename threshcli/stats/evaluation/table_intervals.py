"""Estimates, with intervals, of the metrics of a 2×2 table."""

import math
from collections.abc import Callable

from threshcli.stats.evaluation import binomial
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.contingency import Statistic, Table
from threshcli.stats.evaluation.normal import wald
from threshcli.stats.floats import figure
from threshcli.stats.metrics import METRICS, Cells, Setting, available
from threshcli.stats.results import Estimate

# The variance of each ratio's logarithm.
_LOG_VARIANCES: dict[str, Callable[[Cells], float]] = {
    "lr_pos": lambda c: c.fn / (c.tp * c.positives) + c.tn / (c.fp * c.negatives),
    "lr_neg": lambda c: c.tp / (c.fn * c.positives) + c.fp / (c.tn * c.negatives),
    "dor": lambda c: sum(1 / count for count in c),
}


def main_metrics(analysis: Analysis) -> list[str]:
    """The usual few, and any other that the study gave costs for or set a pass mark on."""
    wanted = {"sensitivity", "specificity", "ppv", "npv", "flag_rate", "cost"}
    wanted |= {str(mark.expression) for mark in analysis.accept}
    return [name for name in available(analysis.setting) if name in wanted]


def statistic_of(name: str, setting: Setting) -> Statistic:
    return lambda counts: figure(name, Cells(*counts), setting)


def estimate(name: str, table: Table, analysis: Analysis) -> Estimate:
    metric, statistic = METRICS[name], statistic_of(name, analysis.setting)
    value = float(statistic(table.counts))
    if math.isnan(value):
        return Estimate(None)
    target = analysis.setting.prevalence
    if name == "prevalence" and target is not None:
        return Estimate(float(target), float(target), float(target), "given")
    effective = Cells(*table.counts / table.design_effect(statistic))
    if metric.fraction and not (metric.reweighted and target is not None):
        part, whole = metric.fraction(effective)
        limits = binomial.limits(part, whole, analysis.confidence, analysis.interval)
        return around(value, limits, table.named(binomial.METHOD_NAMES[analysis.interval]))
    if name in _LOG_VARIANCES and min(effective) >= 0.5:
        low, high = wald(math.log(value), _LOG_VARIANCES[name](effective), analysis.confidence)
        return around(value, (math.exp(low), math.exp(high)), table.named("log method"))
    return drawn_estimate(statistic, table, analysis)


def for_gating(table: Table, analysis: Analysis) -> dict[str, Estimate]:
    """The log method errs mostly on one side, so a ratio's pass mark is judged on draws."""
    marked = {mark.subject for mark in analysis.accept} & _LOG_VARIANCES.keys()
    return {n: drawn_estimate(statistic_of(n, analysis.setting), table, analysis) for n in marked}


def drawn_estimate(statistic: Statistic, table: Table, analysis: Analysis) -> Estimate:
    value = float(statistic(table.counts))
    if math.isnan(value):
        return Estimate(None)
    limits = table.drawn_limits(statistic, analysis.confidence, analysis.seed)
    return around(value, limits, table.named("Dirichlet"))


def around(value: float, limits: tuple[float, float], method: str) -> Estimate:
    """An estimate whose interval reaches it: at a zero cell, every draw lies to one side."""
    return Estimate(
        float(value), float(min(limits[0], value)), float(max(limits[1], value)), method
    )
