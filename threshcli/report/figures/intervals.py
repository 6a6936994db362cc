"""Figures of the locked threshold alone: its stability, and its estimates on test data."""

from collections.abc import Iterator

from threshcli.events import Lock
from threshcli.protocol.schema import Procedure
from threshcli.report.charts import Curves, Interval, Intervals, Line, Point, Resamples
from threshcli.report.document import Figure
from threshcli.report.sections import estimates
from threshcli.report.sections import selection_results as selection
from threshcli.report.sections import subgroup_tables as subgroups
from threshcli.report.wording import given, in_sentence, number, sentences, series, with_limits
from threshcli.stats.metrics import METRICS, TITLES
from threshcli.stats.results import Assessment, Estimate, Subgroup

_UNIT = 0.0, 1.0
_MOST_SUBGROUPS = 20


def stability(lock: Lock) -> Iterator[Figure]:
    if (found := lock.selection.stability) and found.spread.counts:
        description = sentences(
            selection.threshold_range(found, lock.procedure), "Only finite thresholds are drawn."
        )
        yield Figure("Stability of the threshold", description, Resamples(found, lock.threshold))


def against_marks(metrics: estimates.Metrics, procedure: Procedure) -> Iterator[Figure]:
    """Shares stand together. Any other metric with a pass mark has a scale of its own."""
    names = estimates.leading(procedure, metrics, tested=True)
    names = [name for name in names if metrics[name].value is not None]
    shares = [n for n in names if n == "auc" or (n in METRICS and METRICS[n].fraction)]
    others = [[n] for n in names if n not in shares and estimates.marks_on(n, procedure)]
    for group in filter(None, [shares, *others]):
        rows = [Interval(TITLES[n], metrics[n], estimates.marks_on(n, procedure)) for n in group]
        values = (f"{in_sentence(row.label)} {number(row.estimate.value)}" for row in rows)
        marked = [f"{in_sentence(row.label)} {given(mark)}" for row in rows for mark in row.marks]
        description = sentences(
            f"Test data: {series(values)}.",
            f"Pass marks: {series(marked)}." if marked else None,
        )
        title = "Estimates against their pass marks" if marked else "Estimates"
        yield Figure(title, description, Intervals(_scale(procedure), rows))


def by_subgroup(
    groups: list[Subgroup], whole: Assessment, procedure: Procedure
) -> Iterator[Figure]:
    for name in ("sensitivity", "specificity") if 1 < len(groups) <= _MOST_SUBGROUPS else ():
        values = [value for g in groups if (value := g.metrics[name].value) is not None]
        if (overall := whole.metrics[name].value) is None or not values:
            continue
        rows = [Interval(subgroups.name_of(g), g.metrics[name], [overall]) for g in groups]
        description = (
            f"Test data. It runs from {number(min(values))} to {number(max(values))} in the "
            f"subgroups, and is {number(overall)} overall."
        )
        title = f"{TITLES[name]} by {groups[0].column}"
        yield Figure(title, description, Intervals(_scale(procedure), rows, "Overall"))


def calibration(found: Assessment) -> Iterator[Figure]:
    if not found.reliability:
        return
    points = [Point("Test", Estimate(b.predicted), b.observed, True) for b in found.reliability]
    ideal = Line("Ideal", _UNIT, _UNIT, guide=True)
    chart = Curves("Predicted probability", "Observed share", [ideal], points, None, _UNIT, _UNIT)
    slope, intercept = (found.metrics[f"calibration_{part}"] for part in ("slope", "intercept"))
    description = (
        f"Test data, in bins of similar scores. The slope is {with_limits(slope)} and the "
        f"intercept {with_limits(intercept)}; ideally they are 1 and 0."
    )
    yield Figure("Calibration", description, chart)


def _scale(procedure: Procedure) -> str:
    return f"Estimate and {estimates.interval_title(procedure)}"
