"""The locked threshold within each subgroup of the test data."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from threshcli.protocol.schema import Procedure
from threshcli.report.document import Table, Text
from threshcli.report.sections import estimates
from threshcli.report.wording import limits, number, sentences, with_limits
from threshcli.stats.metrics import TITLES
from threshcli.stats.results import Subgroup

_FIRST = "sensitivity", "specificity"
_IN_SUMMARY = 12
_SIDE_BY_SIDE = 3  # metrics; more would fit neither a phone nor a terminal
_SMALL = "* Small: under 30 subjects in a class."


def by_column(subgroups: Sequence[Subgroup]) -> list[list[Subgroup]]:
    return [list(groups) for _, groups in groupby(subgroups, lambda group: group.column)]


def name_of(group: Subgroup) -> str:
    return (group.value or "(empty)") + " *" * group.small


def in_brief(groups: list[Subgroup]) -> Table:
    shown, more = groups[:_IN_SUMMARY], len(groups[_IN_SUMMARY:])
    rows = [
        [
            Text(name_of(group)),
            Text(f"{estimates.cells_of(group.counts).total:,}", "quiet"),
            *(Text(with_limits(group.metrics[name])) for name in _FIRST),
        ]
        for group in shown
    ]
    note = sentences(_small(shown), f"The report has {more:,} more." if more else None)
    header = [f"By {groups[0].column}", "n", *(TITLES[name] for name in _FIRST)]
    return Table(header, rows, "<>>>", note)


def in_full(groups: list[Subgroup], procedure: Procedure) -> Iterator[Table]:
    def cell(group: Subgroup, name: str) -> Text:
        found = group.metrics[name]
        details = limits(found), estimates.fraction(name, group.counts, procedure)
        return Text(number(found.value), "strong", "\n".join(filter(None, details)))

    names = list(dict.fromkeys([*_FIRST, "auc", *groups[0].metrics]))
    for start in range(0, len(names), _SIDE_BY_SIDE):
        part = names[start : start + _SIDE_BY_SIDE]
        rows = [[Text(name_of(g)), *(cell(g, name) for name in part)] for g in groups]
        methods = dict.fromkeys(g.metrics[name].method for name in part for g in groups)
        named = "; ".join(filter(None, methods))
        note = sentences(
            f"With {estimates.interval_title(procedure)}s ({named})." if named else None,
            estimates.reweighting(part, procedure),
            _small(groups),
        )
        header = [groups[0].column, *(TITLES[name] for name in part)]
        yield Table(header, rows, "<" + ">" * len(part), note)


def _small(groups: list[Subgroup]) -> str:
    return _SMALL * any(group.small for group in groups)
