"""`evaluate` and `gate`: read the test data, rule on the look, record it, and only then answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from threshcli import progress
from threshcli.data.dataset import Dataset
from threshcli.errors import InputError, OrderingError
from threshcli.events import Evaluation, Gate, Origin, Ruling
from threshcli.ledger.access import Access, open_on_branch
from threshcli.ledger.entry import Entry, aucs_of, file_hashes
from threshcli.ledger.history import History
from threshcli.ledger.rules.integrity import check_understood
from threshcli.ledger.rules.look import Command, Measured, PendingLook, follows_gates
from threshcli.ledger.rules.ordering import rule_on
from threshcli.ledger.store import Ledger
from threshcli.messages.ledger_messages import LedgerCode
from threshcli.messages.notice import Notice
from threshcli.messages.ruling_messages import Reason
from threshcli.parallel import meanwhile
from threshcli.stats.classifier import ROLES
from threshcli.stats.results import Assessment, Comparison
from threshcli.steps import assessment, lock_comparison
from threshcli.steps.held_out import HeldOut, LookRequest, check_new_look, read_held_out
from threshcli.steps.look_facts import Context, begin_look, survey_look
from threshcli.steps.merged_branches import look_event, review_merges, tested_event
from threshcli.steps.outcomes import Evaluated, Tested
from threshcli.steps.rereading import subjects_of
from threshcli.steps.row_digests import concealed, inputs_digest, rows_digest
from threshcli.stored.requests import look_requests

Recorded = dict[str, Evaluation | Gate]  # by the hash of the event


@dataclass
class _Job:
    """One lock's look."""

    test: HeldOut
    data: tuple[Dataset, ...]  # as its event has them
    requests: list[str]


def evaluate(request: LookRequest, access: Access) -> list[Evaluated]:
    """Each lock's figures on the test data, recorded now or replayed.

    Raises OrderingError if ledger/rules/ordering.py refuses any lock's look, IntegrityError for an
    edited lock, a broken seal or another model, and InputError for bad data. Then nothing is
    recorded.
    """
    return _take_looks("evaluate", request, access)


def gate(request: LookRequest, access: Access) -> Evaluated:
    """Whether one lock's pass marks are met, and nothing else. It raises as `evaluate` does."""
    [result] = _take_looks("gate", request, access)
    return result


def _take_looks(command: Command, request: LookRequest, access: Access) -> list[Evaluated]:
    ledger, history, locks = open_on_branch(access)
    check_understood(history)
    if command == "gate":
        assessment.check_marks(locks[0].lock.procedure, gating=True)
    context = Context(command, request, ledger, subjects_of(ledger, request.selection_data))
    jobs = [_job(test, context, history) for test in read_held_out(request, locks, ledger, history)]
    recorded: Recorded = {}
    if fresh := [job for job in jobs if not _replay_of(job, history)]:
        for job in fresh:
            if job.test.broken_seal and request.correction is None:
                raise job.test.broken_seal
        if request.frozen:
            raise _frozen(fresh[0], history)
        check_new_look([job.test for job in jobs])
        history, recorded = _record(jobs, context, access.key)
    else:
        context.subjects.save()
    return _results(jobs, history, recorded, context)


def _job(test: HeldOut, context: Context, history: History) -> _Job:
    data = tuple(map(concealed, test.samples)) if context.command == "gate" else test.data
    for sample, recorded in zip(test.samples, data, strict=True):
        context.subjects.hold(sample, recorded)
    requests = look_requests(context.command, test.hash, data, history.format_1_data)
    return _Job(test, data, requests)


def _replay_of(job: _Job, history: History) -> Entry | None:
    """A gate's request leaves out the labels, so its pass replays only if it still holds."""
    entry = history.replay_of(job.requests)
    if entry is None or (entry.kind, entry.verdict) != ("gate", "pass"):
        return entry
    assert entry.ruling is not None and entry.ruling.confidence is not None
    test = job.test
    still_passes = assessment.passes_gate(test.lock, test.pooled.frame, entry.ruling.confidence)
    return entry if still_passes else None


def _frozen(job: _Job, history: History) -> OrderingError:
    names = ", ".join(data.name for data in job.data)
    if earlier := history.looks_under(job.test.hash):
        return OrderingError(
            f"--frozen allows only replays, and {names} differs from the data of the {earlier[0]}.",
            "Restore those data. If these are new subjects, test them once without --frozen and "
            "commit the ledger.",
        )
    return OrderingError(
        f"--frozen allows only replays, and the {history[job.test.hash]} has not been evaluated.",
        f"Test {names} once without --frozen, and commit the ledger.",
    )


def _record(jobs: list[_Job], context: Context, key: Path | None) -> tuple[History, Recorded]:
    from threshcli.ledger.recording import Recorder, record_look

    make: Callable[[_Job, History, Origin], Evaluation | Gate]
    if context.command == "gate":
        make = partial(_gate, context)
    else:
        make = partial(_evaluation, context, jobs[0].test)

    def work(recorder: Recorder) -> tuple[History, Recorded]:
        history, recorded = recorder.history, {}
        check_understood(history)
        with progress.task("Evaluating"):
            for job in jobs:
                if not _replay_of(job, history):  # a parallel job may have come first
                    event = make(job, history, recorder.origin())
                    recorded[recorder.add(event).hash] = event
        context.subjects.save()
        return history, recorded

    return record_look(context.ledger, key, work)


def _gate(context: Context, job: _Job, history: History, origin: Origin) -> Gate:
    test = job.test
    if history.throwaway:
        raise InputError(
            "This ledger was begun in CI with a key made on the spot, so it cannot count gates.",
            "Start the ledger on your own machine, run `threshcli sync`, and give CI a key.",
        )
    if test.lock.procedure.looks:
        raise InputError("This lock plans its looks.", "Use `evaluate`, or lock without --looks.")
    frame = test.pooled.frame
    look, overlaps, warnings = survey_look(begin_look(test, history, context), test, context)
    ruling = rule_on(look)
    assert ruling.confidence is not None
    may_pass = ruling.reason != Reason.STAYS_BLOCKED
    return Gate(
        origin=origin,
        request=job.requests[0],
        lock=test.hash,
        ruling=ruling,
        data=job.data,
        passed=may_pass and assessment.passes_gate(test.lock, frame, ruling.confidence),
        model_checked=test.model_checked,
        overlaps=overlaps,
        warnings=[*warnings, *_remarks(test, ruling, history)],
    )


def _evaluation(
    context: Context, first: HeldOut, job: _Job, history: History, origin: Origin
) -> Evaluation:
    test, lock, frame = job.test, job.test.lock, job.test.pooled.frame
    look = begin_look(test, history, context)
    if test.broken_seal and not look.corrected_look:
        raise test.broken_seal
    surveying = meanwhile(partial(survey_look, look, test, context))
    if any(entry.kind == "gate" for entry in history):  # only then do subjects set the level
        look = surveying.result().look
    try:
        found = _assess(look, test)
        outcome, inputs = assessment.outcome_digest(lock, frame, found), inputs_digest(test.samples)
    finally:  # the survey must end while the ledger is held, and its errors come first
        look, overlaps, warnings = surveying.result()
    result = Measured(
        outcome=outcome,
        verdict=found.verdict,
        aucs=aucs_of(found),
        errors_removed=_errors_removed(look, found, context.ledger),
    )
    ruling = rule_on(replace(look, result=result))
    comparison = None if test is first else _compare(first, test)
    return Evaluation(
        origin=origin,
        request=job.requests[0],
        lock=test.hash,
        ruling=ruling,
        data=job.data,
        outcome=outcome,
        assessment=found,
        model_checked=test.model_checked,
        overlaps=overlaps,
        warnings=[*warnings, *_remarks(test, ruling, history)],
        comparisons={first.hash: comparison} if comparison else {},
        inputs_digest=inputs,
        rows_digest=rows_digest(test.samples) if lock.procedure.looks else None,
    )


def _assess(look: PendingLook, test: HeldOut) -> Assessment:
    confidence = look.level.confidence
    exact_only = follows_gates(confidence, look.planned_sizes)
    if exact_only and test.lock.procedure.accept:
        assessment.check_marks(test.lock.procedure, gating=True)
    return assessment.assess_lock(test.lock, test.pooled.frame, confidence, exact_only)


def _errors_removed(look: PendingLook, corrected: Assessment, ledger: Ledger) -> int:
    if look.corrected_look is None:
        return 0
    return _errors(ledger.event(look.corrected_look.hash, Evaluation).assessment) - _errors(
        corrected
    )


def _errors(found: Assessment) -> int:
    """Over all heads: positives called negative or ruled out, and the reverse."""
    total = 0
    for head in found.heads.values():
        whole = head.performance
        lenient, strict = (whole.sides.get(role, whole).counts for role in ROLES)
        assert lenient is not None and strict is not None
        total += lenient.fn + strict.fp
    return total


def _remarks(test: HeldOut, ruling: Ruling, history: History) -> list[Notice]:
    remarks = []
    if history.throwaway:
        remarks.append(Notice.of(LedgerCode.THROWAWAY))
    if ruling.override and ruling.reason != Reason.OVERRIDDEN:
        remarks.append(Notice.of(LedgerCode.OVERRIDE_UNUSED))
    read = file_hashes(test.data)
    left_out = [seal.path for seal in test.lock.seals if seal.sha256 not in read]
    if left_out and not test.broken_seal:
        remarks.append(Notice.of(LedgerCode.SEAL_UNUSED, files=left_out))
    return remarks


def _compare(first: HeldOut, later: HeldOut) -> Comparison | None:
    return lock_comparison.compare_locks(first.lock, first.pooled, later.lock, later.pooled)


def _results(
    jobs: list[_Job], history: History, recorded: Recorded, context: Context
) -> list[Evaluated]:
    first, results = jobs[0].test, []
    for job in jobs:
        entry, test = history.replay_of(job.requests), job.test
        assert entry is not None and entry.ruling is not None
        if test.broken_seal and not entry.ruling.correction:
            raise test.broken_seal
        for needed in filter(None, [history.get(entry.ruling.basis), entry]):
            context.ledger.restore(needed)
        today = _today(entry, recorded.get(entry.hash), test, history, context)
        comparison = None
        if test is not first and isinstance(today.event, Evaluation):
            comparison = today.event.comparisons.get(first.hash) or _compare(first, test)
        results.append(Evaluated(test.lock, today, entry.hash not in recorded, comparison))
    adjusted = lock_comparison.holm_adjusted([result.comparison for result in results])
    return [r._replace(comparison=c) for r, c in zip(results, adjusted, strict=True)]


def _today(
    entry: Entry, event: Evaluation | Gate | None, test: HeldOut, history: History, context: Context
) -> Tested:
    """With the status, verdict, warnings and model check of this run, not the recorded ones."""
    merged = review_merges(context.ledger, history, subjects=context.subjects, about={entry.hash})
    found = tested_event(
        entry, event or look_event(entry, context.ledger), merged, test.model_checked
    )
    return found._replace(
        standing=merged.standings.of(entry, alone=True),
        warnings=[*merged.warnings, *found.warnings],
    )
