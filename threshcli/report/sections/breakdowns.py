"""Several performances in one table: a row for each subgroup, site or head."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from threshcli.protocol.interpretation import pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.report.averages import averages
from threshcli.report.document import Fact, Table, Text
from threshcli.report.sections import measures
from threshcli.report.sections.estimates import for_head, without_empty_columns
from threshcli.report.sections.measures import Measure, cells_of
from threshcli.report.wording import (
    in_sentence,
    interval_title,
    left_to_report,
    limits,
    p_value,
    sentences,
    series,
    with_limits,
)
from threshcli.stats.results import Performance, Subgroup

_IN_SUMMARY = 12
_SIDE_BY_SIDE = 3  # metrics; more would fit neither a phone nor a terminal
_ON_ONE_LINE = 2  # metrics with their intervals


class _Row(NamedTuple):
    name: str
    performance: Performance
    head: str = ""


def _sizes(performance: Performance) -> list[Text]:
    """Its positives and its negatives. An average, and data without labels, have neither."""
    counts = performance.sides["rule_in"].counts if performance.sides else performance.counts
    if counts is None:
        return [Text(""), Text("")]
    cells = cells_of(counts)
    return [Text(f"{cells.positives:,}", "quiet"), Text(f"{cells.negatives:,}", "quiet")]


def _cells(row: _Row, shown: Sequence[Measure], procedure: Procedure, brief: bool) -> list[Text]:
    cells = []
    for measure in shown:
        found = measure.of(row.performance)
        marks = [*measure.marks(procedure, row.head), *measure.marks(procedure, row.head, True)]
        if found is None:
            cells.append(Text(""))
        elif brief and len(shown) <= _ON_ONE_LINE:
            cells.append(Text(with_limits(found, marks)))
        else:
            fraction = "" if brief else measure.fraction(row.performance, procedure)
            detail = "\n".join(filter(None, [limits(found, marks), fraction]))
            cells.append(Text(measure.spell(found, marks), "strong", detail))
    return cells


def _note(
    rows: Sequence[_Row], shown: Sequence[Measure], procedure: Procedure, confidence: float | None
) -> str:
    estimates = (measure.of(row.performance) for measure in shown for row in rows)
    methods = dict.fromkeys(found.method for found in estimates if found and found.method)
    intervals = None
    if methods and confidence:
        intervals = f"With {interval_title(confidence)}s ({'; '.join(methods)})."
    return sentences(intervals, measures.weighting(shown, procedure))


def _in_parts(shown: Sequence[Measure]) -> Iterator[list[Measure]]:
    """As many as fit side by side. Every part of a band's keeps the undecided share."""
    always = [measure for measure in shown if measure == measures.UNDECIDED]
    rest, room = [m for m in shown if m not in always], _SIDE_BY_SIDE - len(always)
    for start in range(0, len(rest), room):
        yield [*always, *rest[start : start + room]]


def by_column(subgroups: Sequence[Subgroup]) -> list[list[Subgroup]]:
    return [list(groups) for _, groups in groupby(subgroups, lambda group: group.column)]


def _subgroup_rows(groups: Sequence[Subgroup], head: str) -> list[_Row]:
    rows = []
    for group in groups:
        name = group.value or "(empty)"
        rows.append(_Row(f"{name} *" if group.small else name, group.performance, head))
    return rows


def _small(groups: Sequence[Subgroup]) -> str | None:
    return "* Under 30 subjects in a class." if any(group.small for group in groups) else None


def _judged_in_each(procedure: Procedure) -> list[Measure]:
    return [Measure(m.inequality.subject, m.role) for m in pass_marks(procedure) if m.each]


def subgroups_in_brief(groups: list[Subgroup], procedure: Procedure, head: str) -> Table:
    listed, more = groups[:_IN_SUMMARY], len(groups[_IN_SUMMARY:])
    first = groups[0].performance
    shown = measures.essential(first, _judged_in_each(procedure))[:_SIDE_BY_SIDE]
    shown = shown or measures.measured([Measure("flag_rate")], first)
    rows = [
        [
            Text(row.name),
            *_sizes(row.performance),
            *_cells(row, shown, procedure, brief=True),
        ]
        for row in _subgroup_rows(listed, head)
    ]
    note = sentences(_small(listed), left_to_report(more))
    corner = f"{head}, by {groups[0].column}" if head else f"By {groups[0].column}"
    header = [corner, "Pos.", "Neg.", *(measure.title for measure in shown)]
    return without_empty_columns(Table(header, rows, "<>>" + ">" * len(shown), note))


def subgroups_in_full(
    groups: list[Subgroup], procedure: Procedure, head: str, confidence: float | None
) -> Iterator[Table]:
    """`confidence` is None for selection data, which have no intervals."""
    first, column = groups[0].performance, groups[0].column
    wanted = [*measures.essential(first, _judged_in_each(procedure)), Measure("auc")]
    wanted += [*measures.leading(procedure, first), Measure("flag_rate")]
    shown = [m for m in measures.measured(wanted, first) if m.name != "auc_delong"]
    rows = _subgroup_rows(groups, head)
    stage = "test data" if confidence else "selection data"
    for part in _in_parts(shown):
        note = sentences(_note(rows, part, procedure, confidence), _small(groups))
        yield Table(
            header=[column, *(measure.title for measure in part)],
            rows=[[Text(row.name), *_cells(row, part, procedure, brief=False)] for row in rows],
            align="<" + ">" * len(part),
            note=note,
            title=for_head(f"{_titles(part)} by {column}, in the {stage}", head),
        )


def _titles(shown: Sequence[Measure]) -> str:
    first, *rest = (measure.title for measure in shown)
    return series([first, *map(in_sentence, rest)])


def heterogeneity(p_values: Mapping[str, float]) -> Iterator[Fact]:
    if p_values:
        tests = (
            f"{in_sentence(Measure.parse(key).title)} {p_value(p)}" for key, p in p_values.items()
        )
        yield Fact("Sites", f"Test of a difference between the files: {', '.join(tests)}")


def heads(
    performances: Mapping[str, Performance], procedure: Procedure, confidence: float | None
) -> list[Table]:
    """With micro and macro averages, the chief metrics first. Selection data have no level."""
    first = next(iter(performances.values()))
    named = [*measures.of_marks(procedure), *measures.of_rule(procedure)]
    wanted = measures.measured([*named, *measures.leading(procedure, first)], first)
    rows = [_Row(name, performance, name) for name, performance in performances.items()]
    means = averages(list(performances.values()), procedure.prevalence)
    rows += [_Row(f"{kind.capitalize()} average", mean) for kind, mean in means.items()]
    stage = "test data" if confidence else "selection data"
    tables = []
    for part in _in_parts([measure for measure in wanted if measure.name != "auc_delong"]):
        note = sentences(
            None if confidence else "Apparent figures, on the selection data.",
            _note(rows, part, procedure, confidence),
            "Micro pools the outcomes' tables; macro is the mean of their figures.",
        )
        table = Table(
            header=["Outcome", "Positives", *(measure.title for measure in part)],
            rows=[
                [Text(row.name), _sizes(row.performance)[0], *_cells(row, part, procedure, True)]
                for row in rows
            ],
            align="<>" + ">" * len(part),
            note=note,
            title=f"{_titles(part)} of each outcome, in the {stage}",
        )
        tables.append(without_empty_columns(table))
    return tables
