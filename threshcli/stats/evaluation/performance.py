"""The figures of a policy's calls: one at a time for a pass mark, or together for a result."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from threshcli.stats.classifier import ROLES, Role
from threshcli.stats.evaluation import calibration, ranking
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.contingency import Contingency
from threshcli.stats.evaluation.influence import RankedRows
from threshcli.stats.evaluation.table_intervals import estimate
from threshcli.stats.expression import Expression
from threshcli.stats.metrics import METRICS, PROBABILITY_METRICS, available
from threshcli.stats.results import Counts, Estimate, Performance, Totals, Zone

E = TypeVar("E")

# The figures that no cutoff changes.
OF_SCORES: dict[Expression, Callable[[RankedRows, Analysis], Estimate]] = {
    "auc": ranking.auc,
    "average_precision": ranking.average_precision,
    "brier": calibration.brier,
    "calibration_slope": calibration.calibration_slope,
    "calibration_intercept": calibration.calibration_intercept,
}
_MAIN = "sensitivity", "specificity", "ppv", "npv", "flag_rate", "cost", "auc"
# In a band's table, the pairs of cells that make up each zone.
_ZONES = {"ruled_out": (1, 3), "undecided": (2,), "ruled_in": (0,)}


def figure(expression: Expression, role: Role | None, calls: Calls, analysis: Analysis) -> Estimate:
    """One figure, with the very interval that `performance` gives it."""
    if expression in OF_SCORES:
        return _of_scores(OF_SCORES[expression], calls, analysis)
    if expression == "undecided_rate":
        return _undecided_rate(calls.table, analysis)
    return estimate(expression, calls.table_of(role), analysis)


def all_metrics(analysis: Analysis) -> list[str]:
    of_scores = ["auc", "auc_delong", "average_precision"]
    return [*METRICS, *of_scores, *(PROBABILITY_METRICS if analysis.probability else ())]


def main_metrics(analysis: Analysis) -> list[str]:
    """The usual few, and any other that has a pass mark."""
    wanted = {*_MAIN, *(mark.inequality.subject for mark in analysis.marks)}
    return [name for name in all_metrics(analysis) if name in wanted]


def performance(calls: Calls, analysis: Analysis, names: Sequence[str]) -> Performance:
    """With those of the named metrics that apply."""
    if not calls.rows.labelled:
        return _without_labels(calls, analysis)
    found = of_table(calls.table, analysis, names)
    metrics = dict(found.metrics)
    for name in names:
        if name in OF_SCORES:
            metrics[name] = _of_scores(OF_SCORES[name], calls, analysis)
        elif name == "auc_delong" and (delong := _of_scores(ranking.auc_delong, calls, analysis)):
            metrics[name] = delong
    return replace(found, metrics=metrics)


def apparent(calls: Calls, analysis: Analysis, auc_interval: bool) -> Performance:
    """On selection data, where an interval that ignores the choice of cutoff would mislead."""
    values_only = analysis._replace(intervals="none")
    if not calls.rows.labelled:
        return _without_labels(calls, values_only)
    found = of_table(calls.table, values_only)
    auc = ranking.auc(calls.ranked, analysis if auc_interval else values_only)
    return replace(found, metrics=found.metrics | {"auc": auc})


def of_table(
    table: Contingency, analysis: Analysis, names: Sequence[str] = (*METRICS,)
) -> Performance:
    """From the four cells of one cutoff, or the eight of a band. Counts are rounded."""
    if len(table.counts) == 4:
        defined = available(analysis.setting)
        return Performance(
            counts=Counts(*map(round, table.counts.tolist())),
            metrics={name: estimate(name, table, analysis) for name in names if name in defined},
            totals=Totals(*table.totals.tolist()) if table.weighted else None,
        )
    sides = {role: of_table(table.of_call(at), analysis, names) for at, role in enumerate(ROLES)}
    metrics = {"undecided_rate": _undecided_rate(table, analysis)}
    if "prevalence" in names:
        metrics["prevalence"] = sides["rule_out"].metrics["prevalence"]
    zones = {name: _zone(table.flagging(*pairs), analysis) for name, pairs in _ZONES.items()}
    return Performance(counts=None, metrics=metrics, sides=sides, zones=zones)


def enclosing(first: Performance, second: Performance) -> Performance:
    """The first, with each interval widened to hold the second's too."""

    def zone(name: str, own: Zone) -> Zone:
        other = second.zones[name]
        ratio = _hull(own.likelihood_ratio, other.likelihood_ratio)
        return replace(own, risk=_hull(own.risk, other.risk), likelihood_ratio=ratio)

    return replace(
        first,
        metrics={name: _hull(own, second.metrics[name]) for name, own in first.metrics.items()},
        sides={role: enclosing(own, second.sides[role]) for role, own in first.sides.items()},
        zones={name: zone(name, own) for name, own in first.zones.items()},
    )


def _of_scores(measure: Callable[[RankedRows, Analysis], E], calls: Calls, analysis: Analysis) -> E:
    """Worked out once for all the locks that cut the same scores of the same subjects."""
    rows = calls.rows
    known = rows.memo(_no_figures_yet, rows.tally, rows.weights, rows.cluster_keys)
    if (key := (measure, calls.upward, analysis)) not in known:
        known[key] = measure(calls.ranked, analysis)
    found: E = known[key]
    return found


def _no_figures_yet(*depended_on: object) -> dict[Any, Any]:
    return {}


def _without_labels(calls: Calls, analysis: Analysis) -> Performance:
    """Only how many were flagged can be told."""

    def of_cutoff(role: Role | None) -> Performance:
        return Performance(None, {"flag_rate": figure("flag_rate", role, calls, analysis)})

    if not calls.is_band:
        return of_cutoff(None)
    metrics = {"undecided_rate": _undecided_rate(calls.table, analysis)}
    return Performance(counts=None, metrics=metrics, sides={r: of_cutoff(r) for r in ROLES})


def _hull(own: Estimate, other: Estimate) -> Estimate:
    if own.low is None or own.high is None or other.low is None or other.high is None:
        return own
    return replace(own, low=min(own.low, other.low), high=max(own.high, other.high))


def _undecided_rate(band: Contingency, analysis: Analysis) -> Estimate:
    return estimate("flag_rate", band.flagging(*_ZONES["undecided"]), analysis)


def _zone(table: Contingency, analysis: Analysis) -> Zone:
    """From the table of a rule that flags just this zone."""
    return Zone(
        positives=round(table.counts[0]),
        negatives=round(table.counts[1]),
        risk=estimate("ppv", table, analysis),
        likelihood_ratio=estimate("lr_pos", table, analysis),
    )
