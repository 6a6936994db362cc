"""Everything that is measured on a test set for a locked classifier."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from threshcli.messages.evaluation_messages import EvaluationCode as Code
from threshcli.messages.notice import Notice
from threshcli.parallel import meanwhile
from threshcli.stats.classifier import Head, Role, comparator_of
from threshcli.stats.evaluation import data_warnings
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calibration import reliability
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.comparison import compare
from threshcli.stats.evaluation.performance import all_metrics, figure, performance
from threshcli.stats.evaluation.shift import SelectionData, shifts
from threshcli.stats.evaluation.subgroups import heterogeneity, split, subgroups
from threshcli.stats.evaluation.verdicts import judge, verdict_on
from threshcli.stats.evaluation.worst_case import Exclusions
from threshcli.stats.expression import Inequality, metrics_in
from threshcli.stats.frame import Frame
from threshcli.stats.metrics import METRICS
from threshcli.stats.results import (
    FILE,
    OTHER,
    AgainstBaseline,
    Assessment,
    Criterion,
    HeadAssessment,
    Performance,
    worst,
)

_OF_CALLS = {"flag_rate", "undecided_rate"}  # the metrics that no label bears on


class LockedHead(NamedTuple):
    """A head, and what else its lock says of it."""

    head: Head
    baseline: Head | None = None
    selection_data: SelectionData | None = None
    constraints: Mapping[Role | None, Sequence[Inequality]] = {}  # that selection had to meet


def assess(heads: Sequence[LockedHead], frame: Frame, analysis: Analysis) -> Assessment:
    """Each head's figures on the test rows, the verdict of the pass marks, and warnings.

    The frame has every column that the heads and their baselines read, and `check_judgeable` has
    allowed the marks. Nothing is raised: a figure that the data do not define is None.
    """
    found, criteria, notices = {}, [], []
    for locked in heads:
        test = _HeadTest(locked, frame, analysis)
        figures = found[locked.head.name] = test.figures()
        criteria += test.criteria()
        notices += [*test.warnings(figures), *test.missed_constraints()]
    return Assessment(
        heads=found,
        confidence=analysis.confidence,
        verdict=worst(criterion.verdict for criterion in criteria),
        criteria=criteria,
        warnings=[notice for notice in notices if notice.code != Code.CONSTRAINT_SHORT],
        notes=[notice for notice in notices if notice.code == Code.CONSTRAINT_SHORT],
    )


def passes(heads: Sequence[LockedHead], frame: Frame, analysis: Analysis) -> bool:
    """Whether `assess` would give a pass. Only what the marks need is measured."""
    criteria = [c for locked in heads for c in _HeadTest(locked, frame, analysis).criteria()]
    return worst(criterion.verdict for criterion in criteria) == "pass"


def calls_of(head: Head, frame: Frame, baseline: Head | None = None) -> Calls:
    rival = calls_of(baseline, frame) if baseline else None
    return Calls.of(frame.rows(head.score, head.label), head.policy, rival)


@dataclass(frozen=True)
class _HeadTest:
    """One head on the test data."""

    locked: LockedHead
    frame: Frame
    analysis: Analysis

    @cached_property
    def calls(self) -> Calls:
        return calls_of(self.locked.head, self.frame, self.locked.baseline)

    @cached_property
    def exclusions(self) -> Exclusions | None:
        dropped, locked = self.calls.rows.dropped, self.locked
        if dropped is None or not len(dropped.unlabelled):
            return None
        return Exclusions(
            kept=self.calls,
            dropped=dropped,
            policy=locked.head.policy,
            baseline=locked.baseline.policy if locked.baseline else None,
            probability=self.analysis.probability,
        )

    @cached_property
    def worst_cases(self) -> list[Calls]:
        return self.exclusions.as_errors() if self.exclusions else []

    def criteria(self) -> list[Criterion]:
        marks, cases = self.analysis.marks, []
        if self.exclusions and marks and not self.analysis.planned_exclusions:
            cases += self.worst_cases
            if any(_OF_CALLS.intersection(metrics_in(m.inequality.expression)) for m in marks):
                cases += self.exclusions.called_alike()
        return judge(self.locked.head, self.calls, cases, self.analysis)

    def figures(self) -> HeadAssessment:
        calls, analysis = self.calls, self.analysis
        # Where figures are summed row by row, sorting the rows can overlap the other work.
        if calls.rows.repeated or calls.baseline:
            meanwhile(lambda: calls.rows.order)
        shift = []
        if earlier := self.locked.selection_data:
            comparator = comparator_of(self.locked.head.policy)
            shift = shifts(calls, comparator, earlier, analysis.setting.prevalence is not None)
        return HeadAssessment(
            performance=performance(calls, analysis, all_metrics(analysis)),
            subgroups=subgroups(calls, analysis),
            reliability=reliability(calls.ranked, analysis) if analysis.probability else [],
            shift=shift,
            worst_case=self._worst_case(),
            baseline=self._against_baseline(),
            heterogeneity=heterogeneity(calls, FILE) if FILE in calls.rows.groups else {},
        )

    def warnings(self, figures: HeadAssessment) -> Iterator[Notice]:
        calls, name = self.calls, self.locked.head.name
        yield from data_warnings.data_notices(calls, name, both_classes=True)
        yield from data_warnings.exclusion_notices(calls, name)
        if self.analysis.probability:
            prevalence = self.analysis.setting.prevalence
            yield from data_warnings.calibration_notices(calls, prevalence, name)
        yield from data_warnings.shift_notices(figures.shift, name)

    def missed_constraints(self) -> Iterator[Notice]:
        """A cutoff for each group had to meet the constraints within its own group."""
        if not any(self.locked.constraints.values()):
            return
        column = self.locked.head.group_column
        if column is None:
            yield from self._missed_in(self.calls, {})
            return
        for group, members in split(self.calls.rows, column).items():
            if group != OTHER:
                yield from self._missed_in(self.calls.take(members), {"group": group})

    def _missed_in(self, calls: Calls, place: dict[str, str]) -> Iterator[Notice]:
        head = self.locked.head.name
        for role, constraints in self.locked.constraints.items():
            for constraint in constraints:
                found = figure(constraint.expression, role, calls, self.analysis)
                if verdict_on(found, constraint, "estimate") != "fail":
                    continue
                facts = {
                    "constraint": str(constraint),
                    "value": found.value,
                    "bound": float(constraint.bound),
                    **place,
                }
                if verdict_on(found, constraint, "bound") == "fail":
                    yield data_warnings.notice(Code.CONSTRAINT_MISSED, head, **facts)
                else:
                    facts["within_interval"] = found.low is not None
                    yield data_warnings.notice(Code.CONSTRAINT_SHORT, head, **facts)

    def _worst_case(self) -> Performance | None:
        """With the figures of the scores only if they have a mark, as they take another sort."""
        if not self.worst_cases:
            return None
        marked = [mark.inequality.subject for mark in self.analysis.marks]
        names = [n for n in all_metrics(self.analysis) if n in METRICS or n in marked]
        return performance(self.worst_cases[0], self.analysis, names)

    def _against_baseline(self) -> AgainstBaseline | None:
        rival = self.calls.baseline
        if rival is None:
            return None
        analysis = self.analysis._replace(probability=False)  # its scores may be on any scale
        return AgainstBaseline(
            performance=performance(rival, analysis, [*METRICS, "auc"]),
            comparison=compare(self.calls, rival, analysis),
        )
