"""Forest plots of a look: overall, by head, by subgroup and against a baseline."""

from collections.abc import Iterable, Iterator, Sequence

from threshcli.protocol.interpretation import pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.report.charts import Axis, Forest, Interval
from threshcli.report.document import Figure
from threshcli.report.sections import measures
from threshcli.report.sections.measures import Measure
from threshcli.report.wording import (
    in_sentence,
    interval_title,
    marks_on,
    number,
    p_value,
    sentences,
    series,
    with_limits,
)
from threshcli.stats.metrics import MAY_EXCEED_ONE, TITLES
from threshcli.stats.results import (
    Assessment,
    Estimate,
    HeadAssessment,
    Performance,
    Subgroup,
)

_OFF_THE_SCALE = {*MAY_EXCEED_ONE, "net_benefit", "brier", "auc_delong"}
_MOST_ROWS = 24  # of one metric
_MOST_METRICS = 3  # of heads or subgroups
_MOST_ROWS_TOGETHER = 18  # beyond this, each metric has a figure of its own


def _shares(wanted: Iterable[Measure], performances: Sequence[Performance]) -> list[Measure]:
    """Those that are defined and can stand on one scale, each once."""
    return [
        measure
        for measure in dict.fromkeys(wanted)
        if measure.name not in _OFF_THE_SCALE
        and measure.name in TITLES
        and any(_estimate(measure, performance).value is not None for performance in performances)
    ]


def _estimate(measure: Measure, performance: Performance) -> Estimate:
    return measure.of(performance) or Estimate(None)


def _marked(procedure: Procedure, each: bool = False, diff: bool = False) -> list[Measure]:
    return [
        Measure(mark.inequality.subject, mark.role)
        for mark in pass_marks(procedure)
        if (mark.each, mark.diff) == (each, diff)
    ]


def weighs_precision(procedure: Procedure) -> bool:
    """Whether the rule is in terms of precision and recall, rather than of specificity."""
    named = {m.name for m in [*measures.of_rule(procedure), *_marked(procedure)]}
    return bool(named & {"ppv", "f1", "f2", "jaccard"}) and "specificity" not in named


def _axis(what: str, assessment: Assessment) -> Axis:
    return Axis(f"{what} and {interval_title(assessment.confidence)}")


def estimates(assessment: Assessment, procedure: Procedure) -> Iterator[Figure]:
    """For one head, its leading metrics. For several, every head under each metric."""
    if len(assessment.heads) > 1:
        yield from _by_head(assessment, procedure)
        return
    [(head, found)] = assessment.heads.items()
    performance = found.performance
    # A signed index would stretch the scale, and so would a band's undecided share.
    aside = {Measure("youden"), Measure("mcc"), Measure("kappa"), measures.UNDECIDED}
    aside -= set(_marked(procedure))
    wanted = [m for m in measures.tested(procedure, performance, head) if m not in aside]
    order = {"rule_out": 0, "rule_in": 1, None: 2}
    rows = [
        Interval(m.title, _estimate(m, performance), m.marks(procedure, head))
        for m in sorted(_shares(wanted, [performance]), key=lambda m: order[m.role])
    ]
    if measures.UNDECIDED in aside and (undecided := measures.UNDECIDED.of(performance)):
        rows.append(Interval(f"Left undecided: {with_limits(undecided)}", None))
    if sum(row.estimate is not None for row in rows) > 1:
        marked = any(row.marks for row in rows)
        description = sentences(
            f"Points are estimates, and lines their {interval_title(assessment.confidence)}s.",
            "The whole interval must meet its pass mark."
            if marked and procedure.accept_on == "bound"
            else None,
        )
        title = "Estimates against their pass marks" if marked else "Estimates"
        yield Figure(title, description, Forest(_axis("Estimate", assessment), rows))


def _by_head(assessment: Assessment, procedure: Procedure) -> Iterator[Figure]:
    performances = {head: found.performance for head, found in assessment.heads.items()}
    every = list(performances.values())
    wanted = measures.essential(every[0], [*_marked(procedure), *measures.of_rule(procedure)])
    if weighs_precision(procedure):
        wanted = [Measure("ppv") if m == Measure("specificity") else m for m in wanted]
    panels = {
        m.title: [
            Interval(head, _estimate(m, performance), m.marks(procedure, head))
            for head, performance in performances.items()
        ]
        for m in _shares(wanted, every)[:_MOST_METRICS]
    }
    yield from _figures(panels, "by outcome", assessment, {})


def by_subgroup(assessment: Assessment, head: str, procedure: Procedure) -> Iterator[Figure]:
    """For each column, every subgroup under each metric, above the pooled estimate."""
    found = assessment.heads[head]
    columns: dict[str, list[Subgroup]] = {}
    for subgroup in found.subgroups:
        columns.setdefault(subgroup.column, []).append(subgroup)
    wanted = measures.essential(found.performance, _marked(procedure, each=True))
    shown = _shares(wanted, [found.performance])[:_MOST_METRICS]
    for column, subgroups in columns.items():
        if len(subgroups) < 2:
            continue
        panels = {m.title: _subgroup_rows(m, subgroups, found, head, procedure) for m in shown}
        tests = found.heterogeneity if column == "file" else {}
        notes = {
            Measure.parse(key).title: f"Test of heterogeneity: {p_value(p)}."
            for key, p in tests.items()
        }
        ending = f"of {head} by {column}" if head else f"by {column}"
        yield from _figures(panels, ending, assessment, notes)


def _subgroup_rows(
    measure: Measure,
    subgroups: Sequence[Subgroup],
    whole: HeadAssessment,
    head: str,
    procedure: Procedure,
) -> list[Interval]:
    each = measure.marks(procedure, head, each=True)
    overall = measure.marks(procedure, head)
    rows = [
        Interval(group.value, _estimate(measure, group.performance), each) for group in subgroups
    ]
    return [*rows, Interval("Overall", _estimate(measure, whole.performance), overall, pooled=True)]


def _figures(
    panels: dict[str, list[Interval]], ending: str, assessment: Assessment, notes: dict[str, str]
) -> Iterator[Figure]:
    """The rows of each metric under its heading, in one figure if that is not too tall."""
    together = 0 < sum(map(len, panels.values())) <= _MOST_ROWS_TOGETHER
    for titles in [list(panels)] if together else [[title] for title in panels]:
        rows, words = [], []
        for title in titles:
            if len(titles) > 1:
                rows.append(Interval(title, None))
            rows += _extremes(panels[title])
            words += [_range(title, panels[title]), notes.get(title, "")]
        named = series([titles[0], *map(in_sentence, titles[1:])])
        what = "Estimate" if len(titles) > 1 else titles[0]
        chart = Forest(_axis(what, assessment), rows)
        yield Figure(f"{named} {ending}", sentences(*words), chart)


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
    differences = {
        Measure.parse(key): Estimate(found.value, found.low, found.high)
        for key, found in against.comparison.differences.items()
        if found.value is not None
    }
    usual = [m for m in differences if m.name in ("sensitivity", "specificity", "auc")]
    rows = [
        Interval(m.title, differences[m], marks_on(m.name, procedure, head, m.role, diff=True))
        for m in dict.fromkeys([*_marked(procedure, diff=True), *usual])
        if m in differences and m.name not in _OFF_THE_SCALE
    ]
    if rows:
        stated = (f"{in_sentence(r.label)} {with_limits(r.estimate)}" for r in rows if r.estimate)
        description = f"This lock minus the baseline, on the same subjects: {series(stated)}."
        title = (
            f"Difference from the baseline for {head}" if head else "Difference from the baseline"
        )
        yield Figure(title, description, Forest(_axis("Difference", assessment), rows, 0))
