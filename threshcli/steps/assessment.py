"""The figures of a lock on a test sample. Nothing here knows whether they may be shown."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from threshcli.data import fingerprints
from threshcli.data.sample import Sample
from threshcli.events import Lock
from threshcli.protocol.interpretation import goals, pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.protocol.setting import setting
from threshcli.stats.classifier import Head
from threshcli.stats.evaluation import assess, judgeable, verdicts
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.comparison import compare, holm
from threshcli.stats.evaluation.levels import look_confidence
from threshcli.stats.evaluation.shift import SelectionData
from threshcli.stats.frame import Frame
from threshcli.stats.marks import parse_mark
from threshcli.stats.metrics import METRICS
from threshcli.stats.results import Assessment, Comparison, Verdict
from threshcli.stored.requests import digest_of


def analysis_of(
    procedure: Procedure, confidence: float | None = None, exact_only: bool = False
) -> Analysis:
    """What a procedure fixes of its evaluation. The arguments are those of `assess_lock`."""
    return Analysis(
        setting=setting(procedure),
        confidence=procedure.confidence if confidence is None else confidence,
        interval=procedure.interval,
        marks=pass_marks(procedure),
        accept_on="bound" if exact_only else procedure.accept_on,
        probability=procedure.probabilities,
        intervals="gate" if exact_only else "all",
        each=tuple(dict.fromkeys(filter(None, [procedure.per, *procedure.by]))),
        planned_exclusions=procedure.missing == "drop",
    )


def assess_lock(
    lock: Lock, frame: Frame, confidence: float | None = None, exact_only: bool = False
) -> Assessment:
    """All of a lock's figures on the test rows, and the verdict of its pass marks.

    `confidence` replaces the lock's level, for a planned look or after gates. `exact_only` leaves
    out the intervals that a gate does not allow, and judges every mark on its interval.
    """
    analysis = analysis_of(lock.procedure, confidence, exact_only)
    return assess.assess(_locked_heads(lock), frame, analysis)


def passes_gate(lock: Lock, frame: Frame, confidence: float) -> bool:
    """Whether every mark passes at this level. An undefined figure does not."""
    analysis = analysis_of(lock.procedure, confidence, exact_only=True)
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
    return verdicts.worst(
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


def compare_locks(first: Lock, its: Sample, later: Lock, other: Sample) -> Comparison | None:
    """The later lock minus the first, on the rows that both could use.

    Heads are compared by name, under names such as "toxic.sensitivity". The result is None if the
    locks do not judge the same outcomes of the same subjects.
    """
    ours, theirs = first.procedure, later.procedure
    if (ours.count, ours.weight, ours.cluster) != (theirs.count, theirs.weight, theirs.cluster):
        return None
    found = {}
    for name, (old, new) in _matched_heads(first, later).items():
        before, after = assess.calls_of(old, its.frame), assess.calls_of(new, other.frame)
        if not np.array_equal(its.kept, other.kept):
            before, after = before.take(other.kept[its.kept]), after.take(its.kept[other.kept])
        if len(before.rows.labels) and np.array_equal(before.rows.labels, after.rows.labels):
            found[name] = _comparable(compare(after, before, analysis_of(ours)), ours, theirs)
    if "" in found or not found:
        return found.get("")
    differences = {
        f"{head}.{name}": difference
        for head, comparison in found.items()
        for name, difference in comparison.differences.items()
    }
    return Comparison(differences, pairs=next(iter(found.values())).pairs)


def holm_adjusted(comparisons: Sequence[Comparison | None]) -> list[Comparison | None]:
    """With each p-value adjusted for the number of locks that were compared on that figure."""
    known = [comparison or Comparison({}) for comparison in comparisons]
    mcnemar, delong = holm([c.mcnemar_p for c in known]), holm([c.delong_p for c in known])
    by_name = {
        name: holm([c.differences[name].p if name in c.differences else None for c in known])
        for name in {name for comparison in known for name in comparison.differences}
    }

    def adjusted(place: int, own: Comparison) -> Comparison:
        differences = {n: replace(d, p=by_name[n][place]) for n, d in own.differences.items()}
        return replace(
            own, differences=differences, mcnemar_p=mcnemar[place], delong_p=delong[place]
        )

    return [adjusted(place, own) if own else None for place, own in enumerate(comparisons)]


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


def _matched_heads(first: Lock, later: Lock) -> dict[str, tuple[Head, Head]]:
    olds, news = first.classifier.heads, later.classifier.heads
    if len(olds) == len(news) == 1:
        return {"": (olds[0], news[0])}
    return {old.name: (old, new) for old in olds for new in news if old.name == new.name}


def _comparable(found: Comparison, ours: Procedure, theirs: Procedure) -> Comparison:
    """Under other costs or another prevalence, the two locks' figures do not mean the same."""
    same_costs = (ours.cost_fp, ours.cost_fn) == (theirs.cost_fp, theirs.cost_fn)
    unlike = {
        name
        for name, metric in METRICS.items()
        if (metric.needs_costs and not same_costs)
        or (metric.reweighted and ours.prevalence != theirs.prevalence)
    }
    differences = {
        name: difference
        for name, difference in found.differences.items()
        if name.rpartition(".")[2] not in unlike
    }
    return replace(found, differences=differences)
