"""Forest plots of a look: overall, by head, by subgroup and against a baseline."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from threshcli.protocol.interpretation import goals, pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.report.charts import Axis, Forest, Interval
from threshcli.report.document import Figure
from threshcli.report.wording import (
    in_sentence,
    interval_title,
    marks_on,
    number,
    p_value,
    sentences,
    series,
    title_of,
    with_limits,
)
from threshcli.stats.classifier import Role
from threshcli.stats.expression import metrics_in
from threshcli.stats.metrics import MAY_EXCEED_ONE
from threshcli.stats.results import (
    Assessment,
    Comparison,
    Estimate,
    HeadAssessment,
    Performance,
    Subgroup,
)

_MOST_ROWS = 24  # of one metric
_MOST_METRICS = 3  # of heads or subgroups
_MOST_ROWS_TOGETHER = 18  # beyond this, each metric has a figure of its own


class Measure(NamedTuple):
    """A metric, at one cutoff of a band if it has a role."""

    name: str
    role: Role | None = None

    @property
    def title(self) -> str:
        return title_of(self.name, self.role)

    @property
    def key(self) -> str:
        """As differences and tests of heterogeneity are named."""
        return f"{self.role}.{self.name}" if self.role else self.name

    def of(self, performance: Performance) -> Estimate:
        side = performance.sides.get(self.role) if self.role else performance
        return (side.metrics if side else {}).get(self.name, Estimate(None))


_OF_A_CUT = [Measure("sensitivity"), Measure("specificity")]
_OF_A_BAND = [
    Measure("sensitivity", "rule_out"),
    Measure("specificity", "rule_in"),
    Measure("undecided_rate"),
]
_PREDICTIVE = [
    Measure("ppv"),
    Measure("npv"),
    Measure("npv", "rule_out"),
    Measure("ppv", "rule_in"),
]


def _shares(measures: Sequence[Measure], performances: Sequence[Performance]) -> list[Measure]:
    """Those that are defined and can stand on one scale, each once."""
    return [
        measure
        for measure in dict.fromkeys(measures)
        if measure.name not in MAY_EXCEED_ONE
        and any(measure.of(performance).value is not None for performance in performances)
    ]


def _marked(procedure: Procedure, each: bool = False, diff: bool = False) -> list[Measure]:
    return [
        Measure(mark.inequality.expression, mark.role)
        for mark in pass_marks(procedure)
        if isinstance(mark.inequality.expression, str) and (mark.each, mark.diff) == (each, diff)
    ]


def _of_rule(procedure: Procedure) -> list[Measure]:
    goal = goals(procedure).get(None)
    if goal is None:
        return []
    expressions = [goal.objective.expression, *(c.expression for c in goal.constraints)]
    return [Measure(name) for expression in expressions for name in metrics_in(expression)]


def _usual(performance: Performance) -> list[Measure]:
    return _OF_A_BAND if performance.sides else _OF_A_CUT


def _axis(what: str, assessment: Assessment) -> Axis:
    return Axis(f"{what} and {interval_title(assessment.confidence)}")


def estimates(assessment: Assessment, procedure: Procedure) -> Iterator[Figure]:
    """For one head, its leading metrics. For several, every head under each metric."""
    if len(assessment.heads) > 1:
        yield from _by_head(assessment, procedure)
        return
    [(head, found)] = assessment.heads.items()
    performance = found.performance
    wanted = [*_usual(performance), *_PREDICTIVE, *_marked(procedure), Measure("auc")]
    order = {"rule_out": 0, "rule_in": 1, None: 2}
    rows = [
        Interval(m.title, m.of(performance), marks_on(m.name, procedure, head, m.role))
        for m in sorted(_shares(wanted, [performance]), key=lambda m: order[m.role])
    ]
    if len(rows) > 1:
        marked = any(row.marks for row in rows)
        description = sentences(
            "Test data, at the locked cutoffs." if performance.sides else "Test data.",
            "The whole interval must meet its pass mark."
            if marked and procedure.accept_on == "bound"
            else None,
        )
        title = "Estimates against their pass marks" if marked else "Estimates"
        yield Figure(title, description, Forest(_axis("Estimate", assessment), rows))


def _by_head(assessment: Assessment, procedure: Procedure) -> Iterator[Figure]:
    performances = {head: found.performance for head, found in assessment.heads.items()}
    every = list(performances.values())
    wanted = [*_marked(procedure), *_of_rule(procedure), *_usual(every[0])]
    panels = {
        m.title: [
            Interval(head, m.of(performance), marks_on(m.name, procedure, head, m.role))
            for head, performance in performances.items()
        ]
        for m in _shares(wanted, every)[:_MOST_METRICS]
    }
    yield from _figures(panels, "by head", _axis("Estimate", assessment), {})


def by_subgroup(assessment: Assessment, head: str, procedure: Procedure) -> Iterator[Figure]:
    """For each column, every subgroup under each metric, above the pooled estimate."""
    found = assessment.heads[head]
    columns: dict[str, list[Subgroup]] = {}
    for subgroup in found.subgroups:
        columns.setdefault(subgroup.column, []).append(subgroup)
    wanted = [*_marked(procedure, each=True), *_usual(found.performance)]
    measures = _shares(wanted, [found.performance])[:_MOST_METRICS]
    for column, subgroups in columns.items():
        if len(subgroups) < 2:
            continue
        panels = {m.title: _subgroup_rows(m, subgroups, found, head, procedure) for m in measures}
        tests = found.heterogeneity if column == "file" else {}
        notes = {
            m.title: f"Heterogeneity of {in_sentence(m.title)}: {p_value(tests[m.key])}."
            for m in measures
            if m.key in tests
        }
        ending = f"of {head} by {column}" if head else f"by {column}"
        yield from _figures(panels, ending, _axis("Estimate", assessment), notes)


def _subgroup_rows(
    measure: Measure,
    subgroups: Sequence[Subgroup],
    whole: HeadAssessment,
    head: str,
    procedure: Procedure,
) -> list[Interval]:
    each = marks_on(measure.name, procedure, head, measure.role, each=True)
    overall = marks_on(measure.name, procedure, head, measure.role)
    rows = [Interval(group.value, measure.of(group.performance), each) for group in subgroups]
    return [*rows, Interval("Overall", measure.of(whole.performance), overall, pooled=True)]


def _figures(
    panels: dict[str, list[Interval]], ending: str, axis: Axis, notes: dict[str, str]
) -> Iterator[Figure]:
    """The rows of each metric under its heading, in one figure if that is not too tall."""
    together = 0 < sum(map(len, panels.values())) <= _MOST_ROWS_TOGETHER
    for titles in [list(panels)] if together else [[title] for title in panels]:
        rows, words = [], ["Test data."]
        for title in titles:
            if len(titles) > 1:
                rows.append(Interval(title, None))
            rows += _extremes(panels[title])
            words += [_range(title, panels[title]), notes.get(title, "")]
        named = series([titles[0], *map(in_sentence, titles[1:])])
        yield Figure(f"{named} {ending}", sentences(*words), Forest(axis, rows))


def _value(row: Interval) -> float | None:
    return row.estimate.value if row.estimate and not row.pooled else None


def _extremes(rows: Sequence[Interval]) -> list[Interval]:
    """Of too many rows, the lowest and the highest."""
    parts = [row for row in rows if not row.pooled]
    if len(parts) <= _MOST_ROWS:
        return list(rows)
    ranked = sorted((r for r in parts if _value(r) is not None), key=lambda r: _value(r) or 0)
    if (hidden := len(ranked) - _MOST_ROWS) > 0:
        half = _MOST_ROWS // 2
        ranked[half:-half] = [Interval(f"{hidden:,} more lie between these", None)]
    return [*ranked, *(row for row in rows if row.pooled)]


def _range(title: str, rows: Sequence[Interval]) -> str:
    values = [value for row in rows if (value := _value(row)) is not None]
    if not values:
        return ""
    return f"{title} runs from {number(min(values))} to {number(max(values))}."


def against_baseline(assessment: Assessment, head: str, procedure: Procedure) -> Iterator[Figure]:
    against = assessment.heads[head].baseline
    if against is None:
        return
    wanted = [*_OF_A_CUT, *_OF_A_BAND, *_marked(procedure, diff=True), Measure("auc")]
    rows = [
        Interval(m.title, difference, marks_on(m.name, procedure, head, m.role, diff=True))
        for m in dict.fromkeys(wanted)
        if m.name not in MAY_EXCEED_ONE and (difference := _difference(m, against.comparison))
    ]
    if rows:
        stated = (f"{in_sentence(r.label)} {with_limits(r.estimate)}" for r in rows if r.estimate)
        description = f"Test data, paired. This lock minus the baseline: {series(stated)}."
        title = (
            f"Difference from the baseline for {head}" if head else "Difference from the baseline"
        )
        yield Figure(title, description, Forest(_axis("Difference", assessment), rows, 0))


def _difference(measure: Measure, comparison: Comparison) -> Estimate | None:
    found = comparison.differences.get(measure.key)
    if found is None or found.value is None:
        return None
    return Estimate(found.value, found.low, found.high)
