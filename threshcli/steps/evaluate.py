"""`evaluate`: check the locks and the order of events, record the look, then hand over results."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from threshcli import progress
from threshcli.data.ids import are_row_numbers
from threshcli.data.sample import Sample
from threshcli.data.source import opened
from threshcli.errors import InputError
from threshcli.events import Evaluation, Origin, Ruling, Status
from threshcli.ledger.access import Access, OpenLock, open_locks
from threshcli.ledger.history import Entry, History, digest_of
from threshcli.ledger.rules import integrity, ordering
from threshcli.ledger.rules.merges import rests_on, standing
from threshcli.ledger.rules.recognition import both_have_ids
from threshcli.ledger.store import Ledger
from threshcli.ledger.subjects import Subjects, Unrecoverable, arrays_of
from threshcli.parallel import meanwhile
from threshcli.protocol.schema import FileFormat
from threshcli.stats.results import Comparison, Notice
from threshcli.steps import assessment as measuring
from threshcli.steps.held_out import Allowances, check_models, read_test_set
from threshcli.steps.merged_branches import review_merges
from threshcli.steps.outcomes import Evaluated
from threshcli.steps.overlaps import THROWAWAY, Survey, subjects_of, survey

_LOST = "are neither cached nor in their file, so some may be in this test set."


class Request(NamedTuple):
    data: str
    format: FileFormat = FileFormat()
    allowances: Allowances = Allowances()
    models: Sequence[Path] = ()
    model_ids: Sequence[str] = ()
    selection_data: Sequence[Path] = ()
    frozen: bool = False
    override: str | None = None


class _Job:
    """One lock on the test file."""

    def __init__(self, locked: OpenLock, sample: Sample, model_checked: bool | None) -> None:
        self.hash, self.lock = locked.hash, locked.lock
        self.sample, self.model_checked = sample, model_checked
        self.request = digest_of("evaluate", locked.hash, sample.dataset.identity.content)
        self.recorded: Evaluation | None = None


class _Study(NamedTuple):
    ledger: Ledger
    history: History
    subjects: Subjects

    def today(self, entry: Entry) -> tuple[Status, list[Notice]]:
        """An earlier evaluation's status after any merges, and what they have brought to light."""
        merged = review_merges(self.ledger, self.history, True, self.subjects, rests_on(entry))
        status, because = standing(entry, merged.conflicts)
        if entry.ruling and status != entry.ruling.status:
            return status, [Notice("merged-looks", f"This result is now {status}. {because}")]
        return status, merged.warnings


def evaluate(request: Request, access: Access) -> list[Evaluated]:
    ledger, history, locks = open_locks(access)
    assert history is not None
    for path in request.selection_data:
        if not path.exists():
            raise InputError(f"There is no file {path}.", "Check --selection-data.")
    models = check_models([x.lock for x in locks], request.models, request.model_ids, ledger)
    with opened(request.data, request.format) as source:
        samples = [read_test_set(source, x.lock, request.allowances, ledger) for x in locks]
    integrity.check_stamps(samples[0].stamps, [x.hash for x in locks], source.name)
    jobs = list(map(_Job, locks, samples, models))
    subjects = subjects_of(ledger, request.selection_data)
    for sample in samples:
        subjects.held |= arrays_of(sample.dataset.identity, sample.rows)
    if fresh := [job for job in jobs if not history.replay_of(job.request)]:
        if request.frozen:
            raise ordering.frozen(fresh[0].sample.dataset, history[fresh[0].hash], history)
        history = _record(jobs, request.override, ledger, subjects, access.key)
    else:
        subjects.save(subjects.held)
    return _results(jobs, _Study(ledger, history, subjects))


def _record(
    jobs: list[_Job], override: str | None, ledger: Ledger, subjects: Subjects, key: Path | None
) -> History:
    from threshcli.ledger.recording import recording

    # In this order, so that no progress bar is drawn over a passphrase prompt.
    with recording(ledger, key) as recorder, progress.task("Evaluating"):
        history = recorder.history
        for job in jobs:
            if not history.replay_of(job.request):
                study = _Study(ledger, history, subjects)
                job.recorded = _evaluation(job, jobs[0], override, study, recorder.origin())
                recorder.add(job.recorded)
        subjects.save(subjects.held)
    return history


def _evaluation(
    job: _Job, first: _Job, override: str | None, study: _Study, origin: Origin
) -> Evaluation:
    """Raises OrderingError."""
    lock, rows, data, history = job.lock, job.sample.rows, job.sample.dataset, study.history
    surveying = meanwhile(partial(survey, study.subjects, data, history))
    assessment = measuring.assess_lock(lock, rows)
    outcome = measuring.outcome_digest(lock, rows, assessment.counts)
    seen = surveying.result()
    look, warnings = _look(job, seen, history, study.subjects)
    auc = assessment.metrics["auc"].value
    look = look._replace(outcome=outcome, verdict=assessment.verdict, auc=auc)
    ruling = ordering.rule_on(look, history, lambda entry: study.today(entry)[0], override)
    comparison = None if job is first else _compare(first, job)
    return Evaluation(
        lock=job.hash,
        ruling=ruling,
        model_checked=job.model_checked,
        data=data,
        overlaps=seen.partial,
        request=job.request,
        outcome=outcome,
        origin=origin,
        warnings=[*warnings, *_about(ruling, job, seen, history)],
        notes=measuring.missed_constraints(lock, assessment.counts),
        assessment=assessment,
        comparisons={first.hash: comparison} if comparison else {},
    )


def _look(
    job: _Job, seen: Survey, history: History, subjects: Subjects
) -> tuple[ordering.Look, list[Notice]]:
    """What is known of the test subjects, and what could not be checked."""
    data, training, ids = job.sample.dataset, job.lock.training, job.sample.rows.subjects
    doubts, trained_on = [], None
    if lost := [entry for entry in seen.lost if entry.hash != job.hash]:
        doubts.append(f"The subjects of the {_some(lost)} {_LOST}")
    blind = [
        entry.data.name
        for entry in history
        if entry.data and entry.hash not in seen.shared
        if not both_have_ids(entry.data, data)
    ]
    if blind:
        names = _some(list(dict.fromkeys(blind)))
        doubts.append(
            f"No copy of {names} was found, but without IDs in both files, subjects that were "
            "rescored and reordered cannot be recognised."
        )
    if training:
        try:
            trained_on = subjects.shared_ids(data, training)
        except Unrecoverable:
            name = training.path or "standard input"
            doubts.append(f"The training subjects of {name} {_LOST}")
    look = ordering.Look(
        history[job.hash],
        data,
        shared=seen.shared,
        trained_on=trained_on,
        selection_lost=len(lost) < len(seen.lost),
        sealed=bool(job.lock.seals),
        row_numbers=ids is not None and bool(seen.shared or trained_on) and are_row_numbers(ids),
    )
    return look, [Notice("overlap-unchecked", doubt) for doubt in doubts]


def _some(items: Sequence[Entry | str]) -> str:
    more = f" and {len(items) - 3} more" if items[3:] else ""
    return ", ".join(map(str, items[:3])) + more


def _about(ruling: Ruling, job: _Job, seen: Survey, history: History) -> Iterator[Notice]:
    scores = job.sample.dataset.identity.scores
    twins = (entry for entry in history if entry.data and entry.data.identity.scores == scores)
    if twin := next((entry for entry in twins if entry.hash not in seen.shared), None):
        yield Notice(
            "same-scores",
            f"The scores and labels are exactly those of the {twin}, but under other IDs. If these "
            "are the same subjects renamed, this result is not held out.",
        )
    if history.throwaway:
        yield THROWAWAY
    if job.model_checked is False:
        yield Notice(
            "model-unchecked",
            "The locked model was not checked, as it is absent. --model and --model-id name it.",
        )
    if ruling.override and ruling.status != "exploratory":
        yield Notice("override-unused", "Nothing was refused, so --override changed nothing.")


def _compare(first: _Job, later: _Job) -> Comparison | None:
    return measuring.compare_locks(first.lock, first.sample, later.lock, later.sample)


def _results(jobs: list[_Job], study: _Study) -> list[Evaluated]:
    results = []
    for job in jobs:
        evaluation, since = job.recorded, list[Notice]()
        if evaluation is None:
            entry = study.history.replay_of(job.request)
            assert entry is not None
            evaluation, since = study.ledger.event(entry.hash, Evaluation), study.today(entry)[1]
        comparison = None
        if job is not jobs[0]:
            comparison = evaluation.comparisons.get(jobs[0].hash) or _compare(jobs[0], job)
        results.append(Evaluated(job.lock, evaluation, comparison, job.recorded is None, since))
    return _holm_adjusted(results) if len(results) > 2 else results


def _holm_adjusted(results: list[Evaluated]) -> list[Evaluated]:
    from threshcli.stats.evaluation.comparison import holm

    found = [result.comparison for result in results]
    mcnemar = holm([c.mcnemar_p if c else None for c in found])
    delong = holm([c.delong_p if c else None for c in found])
    return [
        result._replace(comparison=c and replace(c, mcnemar_p=m, delong_p=d))
        for result, c, m, d in zip(results, found, mcnemar, delong, strict=True)
    ]
