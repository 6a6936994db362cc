"""Judging pass marks."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from threshcli.stats.classifier import COMPARE, Head
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.comparison import difference
from threshcli.stats.evaluation.performance import figure
from threshcli.stats.evaluation.subgroups import split
from threshcli.stats.expression import Inequality
from threshcli.stats.marks import Mark
from threshcli.stats.results import OTHER, Criterion, Estimate, Verdict
from threshcli.stats.terms import AcceptOn


def judge(
    head: Head, calls: Calls, worst_cases: Sequence[Calls], analysis: Analysis
) -> list[Criterion]:
    """A criterion for each mark on this head, and under `each.` for each subgroup.

    A pass that does not also hold in each of the `worst_cases` is inconclusive.
    """
    criteria = list(_criteria(head, calls, analysis))
    for case in worst_cases:
        at_worst = {(c.mark, c.subgroup): c for c in _criteria(head, case, analysis)}
        criteria = [_confirmed(c, at_worst.pop((c.mark, c.subgroup), None)) for c in criteria]
        # A subgroup that only its excluded subjects make large enough to judge.
        criteria += [_withheld(c, Estimate(None)) for c in at_worst.values() if c.verdict != "pass"]
    return criteria


def verdict_on(estimate: Estimate, inequality: Inequality, accept_on: AcceptOn) -> Verdict:
    """A pass if the whole interval meets the mark, and a fail if none of it does."""
    ends = [estimate.value] if accept_on == "estimate" else [estimate.low, estimate.high]
    bound, met = float(inequality.bound), []
    for end in ends:
        if end is None:
            return "inconclusive"
        # A Youden index of 0.7 - 0.2 is on a mark of 0.5, though its float falls just short.
        on_mark = math.isclose(end, bound, rel_tol=1e-14, abs_tol=2e-16)
        met.append(COMPARE[inequality.comparator](bound if on_mark else end, bound))
    if all(met):
        return "pass"
    return "inconclusive" if any(met) else "fail"


def _criteria(head: Head, calls: Calls, analysis: Analysis) -> Iterator[Criterion]:
    marks = [mark for mark in dict.fromkeys(analysis.marks) if mark.head in (None, head.name)]

    def criterion(mark: Mark, part: Calls | None, subgroup: tuple[str, str] | None) -> Criterion:
        found = _estimate(mark, part, analysis) if part else Estimate(None)
        verdict = verdict_on(found, mark.inequality, analysis.accept_on)
        return Criterion(
            mark=str(mark),
            verdict="inconclusive" if subgroup and subgroup[1] == OTHER else verdict,
            estimate=found,
            head=head.name or None,
            subgroup=subgroup,
        )

    yield from (criterion(mark, calls, None) for mark in marks if not mark.each)
    if each := [mark for mark in marks if mark.each]:
        for column in analysis.each:
            for value, part in _subgroups(head, calls, column):
                yield from (criterion(mark, part, (column, value)) for mark in each)


def _subgroups(head: Head, calls: Calls, column: str) -> Iterator[tuple[str, Calls | None]]:
    """None stands for a group that cannot be measured, such as one with a cutoff and no rows."""
    groups = split(calls.rows, column)
    for value, members in groups.items():
        yield value, calls.take(members)
    if not groups:
        yield OTHER, None
    elif head.group_column == column and OTHER not in groups:
        for locked in head.by_group:
            if locked is not None and locked not in groups:
                yield locked, None


def _estimate(mark: Mark, calls: Calls, analysis: Analysis) -> Estimate:
    expression = mark.inequality.expression
    if not mark.diff:
        return figure(expression, mark.role, calls, analysis)
    assert calls.baseline is not None
    return difference(expression, mark.role, calls, calls.baseline, analysis)


def _confirmed(criterion: Criterion, at_worst: Criterion | None) -> Criterion:
    if criterion.verdict != "pass" or (at_worst and at_worst.verdict == "pass"):
        return criterion
    return _withheld(at_worst or replace(criterion, estimate=Estimate(None)), criterion.estimate)


def _withheld(at_worst: Criterion, estimate: Estimate) -> Criterion:
    return replace(
        at_worst, verdict="inconclusive", estimate=estimate, worst_case=at_worst.estimate
    )
