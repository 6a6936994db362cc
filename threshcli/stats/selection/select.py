"""The selection of one head, from start to finish: choose, resample, cross-validate, describe.

The way to the threshold is `choice.choose`, for each group and marker. It reads `Rows.tally`, where
the scores are sorted, and ends in `optimum.tied_best`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from threshcli.errors import InfeasibleError, InputError
from threshcli.messages.notice import Notice
from threshcli.messages.selection_messages import SelectionCode, in_place
from threshcli.parallel import in_order
from threshcli.stats.classifier import ROLES, Band, ByGroup, Cut, Policy, points_up
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.data_warnings import FEW_SUBJECTS
from threshcli.stats.evaluation.table_intervals import one_sided_bound
from threshcli.stats.results import defined
from threshcli.stats.selection import diagnostics
from threshcli.stats.selection.choice import Choice
from threshcli.stats.selection.description import (
    GroupFigures,
    describe,
    describe_group,
    placed,
    stored_groups,
)
from threshcli.stats.selection.markers import best_first, choose_on_each, ranking
from threshcli.stats.selection.problem import Problem
from threshcli.stats.selection.rule import Resampling
from threshcli.stats.selection.stability import bagged, resampled, stabilities
from threshcli.stats.selection_results import HeadSelection, Ranked, Search, Stability

_TIES_LISTED = 100
_GROUPS_WARNED = 3  # for each code; the others are counted


class Selected(NamedTuple):
    score: str
    policy: Policy
    evidence: HeadSelection
    warnings: list[Notice]


class _Part(NamedTuple):
    """The choice for one group, or for everybody."""

    marker: int
    policy: Cut | Band
    searches: list[Search]
    ranking: list[Ranked]
    warnings: list[Notice]
    figures: GroupFigures | None = None


def select(problem: Problem, plan: Resampling, analysis: Analysis, head: str = "") -> Selected:
    """Choose a policy, with the evidence on it.

    `problem` has the rows and the rule, `plan` says how to repeat the rule on other samples, and
    `analysis` how to measure the result.
    Raises InputError or InfeasibleError, naming the head and the group at fault.
    """
    first = problem.markers[0]
    if first.rule.guarantee is not None and problem.rows.repeated:
        raise InputError(
            "--guarantee needs independent subjects, but some IDs or clusters repeat.",
            "Keep one row per subject, or drop --guarantee.",
        )
    policy: Policy
    if problem.per:
        parts = _select_groups(problem, problem.per, plan, analysis, head)
        policy = ByGroup(problem.per, {group: part.policy for group, part in parts.items()})
    else:
        with named(head, None):
            parts = {"": _select_part(problem, plan, analysis)}
        policy = parts[""].policy
    # Several groups never go with several markers, so any part tells the marker.
    best, ranked = next((part.marker, part.ranking) for part in parts.values())
    locked = problem.markers[best]
    calls, cross_validation = Calls.of(locked.rows, policy), None
    if plan.folds or locked.rows.folds:
        from threshcli.stats.selection.folds import cross_validate

        with named(head, None):
            cross_validation = cross_validate(problem, calls, plan, analysis)
    evidence, warnings = describe(
        calls,
        policy,
        analysis,
        head,
        auc_interval=cross_validation is not None and not ranked,
        groups={group: part.figures for group, part in parts.items() if part.figures},
    )
    evidence = replace(
        evidence,
        searches=[search for part in parts.values() for search in part.searches],
        ranking=ranked,
        cross_validation=cross_validation,
    )
    own = _abridged(notice for part in parts.values() for notice in part.warnings)
    if cross_validation and cross_validation.infeasible:
        runs = cross_validation.fold_count * cross_validation.repeats
        own.append(
            Notice.of(SelectionCode.FOLDS_INFEASIBLE, failed=cross_validation.infeasible, runs=runs)
        )
    return Selected(locked.score, policy, evidence, warnings + placed(own, head=head))


@contextmanager
def named(head: str, group: str | None) -> Iterator[None]:
    """Say in a refusal where it arose."""
    try:
        yield
    except (InputError, InfeasibleError) as error:
        raise type(error)(in_place(error.cause, head, group), error.remedy) from None


def _select_groups(
    problem: Problem, column: str, plan: Resampling, analysis: Analysis, head: str
) -> dict[str, _Part]:
    storable = set(stored_groups(problem.rows, column))

    def of_group(job: tuple[str | None, object, Problem]) -> tuple[str, _Part]:
        group, _, own = job
        assert group is not None
        with named(head, group):
            part = _select_part(own, plan, analysis)
        searches, warnings = [replace(s, group=group) for s in part.searches], part.warnings
        figures = None
        if group in storable:
            figures = describe_group(problem.rows, column, group, own.rows, part.policy, analysis)
        else:  # its evidence would tell of a few subjects
            searches, warnings = [Search(group=group, role=s.role) for s in searches], []
        tally = own.rows.tally
        if min(size for size in (tally.positives, tally.negatives) if size) < FEW_SUBJECTS:
            warnings = [Notice.of(SelectionCode.SMALL_GROUP, fewest=FEW_SUBJECTS), *warnings]
        warnings = placed(warnings, group=group)
        return group, part._replace(searches=searches, warnings=warnings, figures=figures)

    return dict(in_order(of_group, problem.parts()))


def _select_part(problem: Problem, plan: Resampling, analysis: Analysis) -> _Part:
    choices = choose_on_each(problem.markers)
    best = best_first(choices)[0]
    choice = choices[best]
    stability: list[Stability] = []
    warnings: list[Notice] = []
    outcomes = resampled(choices, plan) if plan.resamples != 0 else None
    if outcomes:
        if choice.rule.method == "bagged":
            choice = bagged(choice, outcomes[best])
        stability = stabilities(choice, outcomes[best], outcomes, plan.confidence)
        warnings += diagnostics.of_stability(choice, stability)
    elif plan.resamples != 0:
        warnings.append(Notice.of(SelectionCode.STABILITY_SKIPPED))
    return _Part(
        marker=best,
        policy=choice.policy,
        searches=list(_searches(choice, stability, analysis)),
        ranking=ranking(problem.markers, choices, outcomes),
        warnings=[*diagnostics.of_choice(choice), *warnings],
    )


def _searches(choice: Choice, stability: list[Stability], analysis: Analysis) -> Iterator[Search]:
    rule = choice.rule
    plain = bool(rule.constraints) and rule.guarantee is None
    calls = Calls.of(choice.rows, choice.policy) if plain else None
    for n, (side, optimum) in enumerate(zip(rule.sides, choice.optima, strict=True)):
        role, bounds = ROLES[n] if rule.band else None, {}
        if calls:
            table = calls.table_of(role)
            bounds = {str(c): one_sided_bound(c, table, analysis) for c in side.constraints}
        ascending = optimum.tied[::-1] if points_up(rule.comparator) else optimum.tied
        yield Search(
            objective=defined(choice.objectives[n]),
            tied=optimum.curve.thresholds(ascending[:_TIES_LISTED]).tolist(),
            tied_count=len(optimum.tied),
            guaranteed=list(choice.searches[n].demands),
            bounds=bounds,
            stability=stability[n] if stability else None,
            role=role,
        )


def _abridged(notices: Iterable[Notice]) -> list[Notice]:
    """Of a warning that many groups share, the first few and the number of the others."""
    kept, groups = [], Counter[str]()
    seen = set()
    for notice in notices:
        if (place := (notice.code, notice.facts.get("group"))) not in seen:
            seen.add(place)
            groups[notice.code] += 1
        if groups[notice.code] <= _GROUPS_WARNED and notice not in kept:
            kept.append(notice)
    return kept + [
        Notice.of(SelectionCode.MORE_GROUPS, warning=code, others=count - _GROUPS_WARNED)
        for code, count in groups.items()
        if count > _GROUPS_WARNED
    ]
