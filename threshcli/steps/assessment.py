"""The figures of a lock on a test sample. Nothing here knows whether they may be shown."""

from typing import Any

from threshcli.data import fingerprints
from threshcli.events import Lock
from threshcli.protocol.interpretation import goals, pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.protocol.setting import setting
from threshcli.stats.classifier import Head
from threshcli.stats.evaluation import assess, judgeable, verdicts
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.levels import look_confidence
from threshcli.stats.evaluation.shift import SelectionData
from threshcli.stats.frame import Frame
from threshcli.stats.marks import parse_mark
from threshcli.stats.results import Assessment, Verdict, worst
from threshcli.stored.requests import digest_of


def analysis_of(
    procedure: Procedure, confidence: float | None = None, gated: bool = False
) -> Analysis:
    """What a procedure fixes of its evaluation. The arguments are those of `assess_lock`."""
    return Analysis(
        setting=setting(procedure),
        confidence=procedure.confidence if confidence is None else confidence,
        interval=procedure.interval,
        marks=pass_marks(procedure),
        accept_on="bound" if gated else procedure.accept_on,
        probability=procedure.probabilities,
        intervals="gate" if gated else "all",
        each=tuple(dict.fromkeys(filter(None, [procedure.per, *procedure.by]))),
        planned_exclusions=procedure.missing == "drop",
    )


def assess_lock(
    lock: Lock, frame: Frame, confidence: float | None = None, gated: bool = False
) -> Assessment:
    """All of a lock's figures on the test rows, and the verdict of its pass marks.

    `confidence` replaces the lock's level, for a planned look or after gates. `gated` leaves
    out the intervals that a gate does not allow, and judges every mark on its interval.
    """
    analysis = analysis_of(lock.procedure, confidence, gated)
    return assess.assess(_locked_heads(lock), frame, analysis)


def passes_gate(lock: Lock, frame: Frame, confidence: float) -> bool:
    """Whether every mark passes at this level. An undefined figure does not."""
    analysis = analysis_of(lock.procedure, confidence, gated=True)
    return assess.passes(_locked_heads(lock), frame, analysis)


def check_marks(procedure: Procedure, gating: bool = False) -> None:
    """Raises InputError for a mark that cannot be judged at every planned look, or by a gate."""
    strictest = look_confidence(procedure.confidence, max(len(procedure.looks), 1), look=1)
    analysis = analysis_of(procedure, strictest)
    if gating:
        judgeable.check_gateable(analysis)
    judgeable.check_judgeable(analysis, weighted=procedure.weight is not None)


def rejudge(lock: Lock, assessment: Assessment) -> Verdict | None:
    """The verdict of the lock's marks on the stored intervals, for a result of format 1.

    A mark that has no stored criterion is inconclusive.
    """
    judged = {parse_mark(c.mark): c.estimate for c in assessment.criteria}
    return worst(
        verdicts.verdict_on(judged[mark], mark.inequality, lock.procedure.accept_on)
        if mark in judged
        else "inconclusive"
        for mark in pass_marks(lock.procedure)
    )


def outcome_digest(lock: Lock, frame: Frame, assessment: Assessment) -> str:
    """Equal for two evaluations that called the same subjects the same, under the same terms.

    For one cutoff on one column, with nothing that format 1 lacked, it is that format's digest.
    """
    procedure = lock.procedure
    calls = []
    for locked in _locked_heads(lock):
        own = assess.calls_of(locked.head, frame, locked.baseline)
        calls += [own, own.baseline] if own.baseline else [own]
    outcomes: list[Any] = [_outcome(each) for each in calls]
    terms = sorted(procedure.accept), procedure.accept_on, procedure.confidence
    design = procedure.weight, procedure.cluster
    counts = next(iter(assessment.heads.values())).performance.counts
    if len(calls) == 1 and counts and not any(design):
        return digest_of(counts, outcomes[0], terms, procedure.interval)
    tables = [each.table.counts.tolist() for each in calls]
    return digest_of(tables, outcomes, terms, procedure.interval, design)


def _locked_heads(lock: Lock) -> list[assess.LockedHead]:
    baselines = {h.name: h for h in lock.baseline.classifier.heads} if lock.baseline else {}
    constraints = {role: goal.constraints for role, goal in goals(lock.procedure).items()}
    return [
        assess.LockedHead(
            head=head,
            baseline=baselines.get(head.name),
            selection_data=_selection_data(lock, head),
            constraints=constraints,
        )
        for head in lock.classifier.heads
    ]


def _selection_data(lock: Lock, head: Head) -> SelectionData | None:
    selected = lock.selection.heads.get(head.name)
    # Under weights, the rows tell of how each sample was drawn, and not of its population.
    if lock.data is None or selected is None or lock.procedure.weight:
        return None
    counts = selected.performance.sides.get("rule_out", selected.performance).counts
    if counts is None:
        return None
    positives, negatives = counts.tp + counts.fn, counts.fp + counts.tn
    subjects = lock.data.clusters or lock.data.subjects
    return SelectionData(
        positives=positives,
        negatives=negatives,
        rows_per_subject=(positives + negatives) / subjects if lock.data.repeated else 1.0,
        profile=selected.profile,
    )


def _outcome(calls: Calls) -> bytes | None:
    rows = calls.rows
    if rows.ids is None:
        return None
    return fingerprints.row_sum(rows.ids, rows.labels, *calls.flags.values())
