"""The 2×2 table and the tables of metrics, for selection and test data alike."""

from collections.abc import Iterable, Mapping

from threshcli.protocol import interpretation as meaning
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Table, Text, Tone
from threshcli.report.wording import given, limits, number, percent
from threshcli.stats.expression import metrics_in
from threshcli.stats.metrics import METRICS, TITLES, Cells
from threshcli.stats.results import Counts, Estimate

Metrics = Mapping[str, Estimate]

USUAL = "sensitivity", "specificity", "ppv", "npv"
_COUNTS = Cells._fields


def cells_of(counts: Counts) -> Cells:
    return Cells(counts.tp, counts.fp, counts.fn, counts.tn)


def trusted(metrics: Metrics) -> dict[str, Estimate]:
    """With one AUC: where there is a small-sample interval, DeLong's is too narrow."""
    found = dict(metrics)
    if small_sample := found.pop("auc_small_sample", None):
        found["auc"] = small_sample
    return found


def plain_name(metric: str) -> str:
    return "auc" if metric == "auc_small_sample" else metric


def of_rule(procedure: Procedure) -> list[str]:
    goal = meaning.objective(procedure)
    expressions = [goal.expression] if goal else []
    expressions += [constraint.expression for constraint in meaning.constraints(procedure)]
    return [name for expression in expressions for name in metrics_in(expression)]


def leading(procedure: Procedure, metrics: Metrics, tested: bool) -> list[str]:
    """The few that matter, starting with those that the study itself named."""
    marks = meaning.pass_marks(procedure) if tested else ()
    names = [plain_name(str(mark.expression)) for mark in marks]
    names += [*of_rule(procedure), *USUAL, "cost", *["total_cost"] * tested, "auc"]
    names += ["brier", "calibration_slope", "calibration_intercept"]
    return [name for name in dict.fromkeys(names) if name in metrics]


def remaining(metrics: Metrics, shown: Iterable[str]) -> list[str]:
    left_out = {*shown, *_COUNTS}
    return [name for name in metrics if name not in left_out]


def value_of(name: str, estimate: Estimate, marks: Iterable[float] = ()) -> str:
    if name in _COUNTS and estimate.value is not None:
        return f"{estimate.value:,.0f}"
    return number(estimate.value, marks)


def fraction(name: str, counts: Counts, procedure: Procedure) -> str:
    """Empty unless dividing these raw counts gives the metric."""
    metric = METRICS.get(name)
    if not metric or not metric.fraction or _reweighted(name, procedure):
        return ""
    return "{:,}/{:,}".format(*metric.fraction(cells_of(counts)))


def two_by_two(counts: Counts) -> Table:
    def cell(count: int, tone: Tone = "plain") -> Text:
        return Text(f"{count:,}", tone)

    c = cells_of(counts)
    rows = [
        [Text("Called positive"), cell(c.tp, "strong"), cell(c.fp), cell(c.flagged, "quiet")],
        [Text("Called negative"), cell(c.fn), cell(c.tn, "strong"), cell(c.cleared, "quiet")],
        [Text("Total", "quiet"), *(cell(n, "quiet") for n in (c.positives, c.negatives, c.total))],
    ]
    return Table(["", "Truly positive", "Truly negative", "Total"], rows, "<>>>", narrow=True)


def apparent(names: list[str], metrics: Metrics, counts: Counts, procedure: Procedure) -> Table:
    """Selection figures have no interval: it would lend them a trust that they do not deserve."""
    floors = meaning.constraints(procedure)
    rows = [
        [
            Text(TITLES[name]),
            Text(value_of(name, metrics[name], (float(f.bound) for f in floors)), "strong"),
            Text(fraction(name, counts, procedure), "quiet"),
        ]
        for name in names
    ]
    header = ["Selection data", "Apparent (optimistic)", "Fraction"]
    return Table(header, rows, "<>>", reweighting(names, procedure), narrow=True)


def with_intervals(
    names: list[str], metrics: Metrics, counts: Counts, procedure: Procedure
) -> Table:
    def row(name: str) -> list[Text]:
        found, marks = metrics[name], marks_on(name, procedure)
        return [
            Text(TITLES[name]),
            Text(value_of(name, found, marks), "strong"),
            Text(limits(found, marks)),
            Text(fraction(name, counts, procedure), "quiet"),
            Text(found.method or "", "quiet"),
        ]

    header = ["", "Estimate", interval_title(procedure), "Fraction", "Method"]
    return Table(header, list(map(row, names)), "<>>><", reweighting(names, procedure))


def interval_title(procedure: Procedure) -> str:
    return f"{percent(procedure.confidence)} interval"


def marks_on(name: str, procedure: Procedure) -> list[float]:
    marks = meaning.pass_marks(procedure)
    return [float(mark.bound) for mark in marks if plain_name(str(mark.expression)) == name]


def reweighting(names: Iterable[str], procedure: Procedure) -> str:
    titles = [TITLES[name] for name in names if _reweighted(name, procedure)]
    if not titles or procedure.prevalence is None:
        return ""
    return f"Reweighted to a prevalence of {given(procedure.prevalence)}: {', '.join(titles)}."


def _reweighted(name: str, procedure: Procedure) -> bool:
    depends = METRICS[name].reweighted if name in METRICS else name != "auc"
    return depends and procedure.prevalence is not None
