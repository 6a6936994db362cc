"""Running a procedure on selection data. This part records nothing."""

from threshcli import progress
from threshcli.errors import InputError, listed
from threshcli.parallel import in_order
from threshcli.protocol.given_cutoffs import given_classifier
from threshcli.protocol.interpretation import Target, goals, targets
from threshcli.protocol.schema import Procedure
from threshcli.protocol.setting import setting
from threshcli.stats.classifier import ByGroup, Classifier, Comparator, Head
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.expression import Objective
from threshcli.stats.frame import Frame
from threshcli.stats.selection import description, select
from threshcli.stats.selection.problem import Problem, ScoreColumn
from threshcli.stats.selection.rule import Resampling, Rule
from threshcli.stats.selection_results import Selection


def run_procedure(procedure: Procedure, frame: Frame | None) -> Selection:
    """The classifier that a procedure gives or chooses, with the evidence from any data.

    Raises InfeasibleError if no threshold meets the rule, and InputError for unfit data.
    """
    if given := given_classifier(procedure):
        return Selection(given) if frame is None else describe(procedure, given, frame)
    if frame is None:
        raise InputError(
            "This rule needs selection data.", "Give a file, or - for standard input, as DATA."
        )
    plan = Resampling(
        resamples=procedure.resamples,
        seed=procedure.seed,
        confidence=procedure.confidence,
        folds=procedure.folds,
        repeats=procedure.repeats,
    )

    def of_head(job: tuple[Target, Problem]) -> tuple[Target, select.Selected]:
        target, problem = job
        return target, select.select(problem, plan, _analysis(procedure), target.name)

    jobs = problems(procedure, frame)
    with progress.task("Selecting"):
        # One head stays on this thread, where its progress can be shown.
        found = list(in_order(of_head, jobs)) if len(jobs) > 1 else [of_head(jobs[0])]
    heads = (
        Head(
            name=target.name,
            score=own.score,
            label=target.label,
            policy=own.policy,
            levels=procedure.levels,
        )
        for target, own in found
    )
    return Selection(
        classifier=Classifier(tuple(heads)),
        heads={target.name: own.evidence for target, own in found},
        warnings=[notice for _, own in found for notice in own.warnings],
    )


def describe(procedure: Procedure, classifier: Classifier, frame: Frame) -> Selection:
    """The apparent figures of a fixed classifier. Raises InputError for a group that it lacks."""
    heads, warnings = {}, []
    for head in classifier.heads:
        rows, policy = frame.rows(head.score, head.label), head.policy
        if isinstance(policy, ByGroup):
            _check_groups(rows.groups[policy.column].levels, policy)
        calls = Calls.of(rows, policy)
        heads[head.name], own = description.describe(calls, policy, _analysis(procedure), head.name)
        warnings += own
    return Selection(classifier, heads, warnings)


def problems(procedure: Procedure, frame: Frame) -> list[tuple[Target, Problem]]:
    """What each head has to choose from. Raises InputError if the cutoffs are given."""
    if not goals(procedure):
        raise InputError(
            "A fixed threshold has no curve of candidates.", "Use --maximize or --minimize."
        )
    groups = len(frame.groups[procedure.per].levels) if procedure.per else 1
    runs = groups * sum(len(target.markers) for target in targets(procedure))

    def problem(target: Target) -> Problem:
        markers = (
            ScoreColumn(score, frame.rows(score, target.label), _rule(procedure, comparator, runs))
            for score, comparator in target.markers
        )
        return Problem(tuple(markers), procedure.per)

    return [(target, problem(target)) for target in targets(procedure)]


def _rule(procedure: Procedure, comparator: Comparator, runs: int) -> Rule:
    by_role = goals(procedure)
    single = by_role.get(None)
    return Rule(
        # A band has no one objective. Youden's index settles it if its cutoffs cross.
        objective=single.objective if single else Objective("youden"),
        comparator=comparator,
        constraints=tuple(c for goal in by_role.values() for c in goal.constraints),
        band=() if single else tuple(goal.objective for goal in by_role.values()),
        setting=setting(procedure),
        guarantee=procedure.guarantee,
        runs=runs,
        tie=procedure.tie,
        candidates=procedure.candidates,
        step=procedure.step,
        midpoint=procedure.midpoint,
        round=procedure.round,
        method=procedure.method,
    )


def _analysis(procedure: Procedure) -> Analysis:
    return Analysis(
        setting=setting(procedure),
        confidence=procedure.confidence,
        interval=procedure.interval,
        probability=procedure.probabilities,
    )


def _check_groups(groups: list[str], policy: ByGroup) -> None:
    if unknown := [group for group in groups if group not in policy.policies]:
        raise InputError(
            f"No cutoff is given for {listed(unknown)} in the column {listed([policy.column])}.",
            "Give a cutoff for every group.",
        )
