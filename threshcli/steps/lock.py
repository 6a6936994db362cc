"""`select` and `lock`: the same steps, ending in a different event."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from msgspec.structs import asdict, replace

from threshcli import files
from threshcli.data.dataset import Dataset, Roster
from threshcli.data.sample import DEFAULT_ID, Sample, read_roster, read_sample
from threshcli.data.source import opened
from threshcli.errors import InfeasibleError, InputError
from threshcli.events import Artifact, Lock, Origin, RuleSummary, Trial
from threshcli.ledger.access import Access
from threshcli.ledger.history import Entry, History, digest_of
from threshcli.ledger.output_paths import check_output
from threshcli.ledger.recording import recording
from threshcli.ledger.store import Ledger
from threshcli.ledger.subjects import Subjects, arrays_of
from threshcli.parallel import meanwhile
from threshcli.protocol import interpretation as meaning
from threshcli.protocol.schema import DEFAULTS, FileFormat, Procedure, Protocol
from threshcli.stats.results import Notice, Selection
from threshcli.steps.outcomes import Chosen
from threshcli.steps.overlaps import THROWAWAY, Survey, subjects_of, survey
from threshcli.steps.selection import reading_for, run_procedure, searched_rule


class _Inputs(NamedTuple):
    procedure: Procedure
    sample: Sample | None
    models: tuple[Artifact, ...]
    seals: tuple[Artifact, ...]
    training: Roster | None

    @property
    def data(self) -> Dataset | None:
        return self.sample and self.sample.dataset

    def request(self, locking: bool) -> str:
        """Options at their default are left out, so a later version's new ones change nothing."""
        options = {k: v for k, v in asdict(self.procedure).items() if v != DEFAULTS[k]}
        hashes = [sorted(file.sha256 for file in group) for group in (self.models, self.seals)]
        content = self.data and self.data.identity.content
        training = self.training and self.training.ids
        return digest_of("lock" if locking else "select", options, content, hashes, training)


@contextmanager
def selecting(
    data: str | None,
    protocol: Protocol,
    access: Access,
    lock_path: Path | None = None,
    curve_path: Path | None = None,
    protocol_path: Path | None = None,
) -> Iterator[Chosen]:
    """With `lock_path`, the choice is locked. Output files appear only if the block ends well."""
    ledger = access.find_ledger()
    history, subjects, attached = ledger.read(), subjects_of(ledger), protocol.attachments
    inputs = [data, protocol_path, access.key, attached.training, *attached.model, *attached.seal]
    with ExitStack() as outputs:
        # Opened first, so that an unwritable output is refused before anything is recorded.
        def output(path: Path, others: list[Path | None], is_lock: bool) -> IO[bytes]:
            check_output(path, [*inputs, *others], ledger, history, is_lock)
            return outputs.enter_context(files.staged(path))

        if curve_path and lock_path and curve_path.resolve() == lock_path.resolve():
            raise InputError("--curve and -o name the same file.", "Give each its own.")
        rule = curve_path and searched_rule(protocol.procedure)
        lock_file = lock_path and output(lock_path, [], True)
        curve_file = curve_path and output(curve_path, [lock_path], False)
        given = _read(data, protocol, ledger, subjects)
        entry = history.replay_of(given.request(lock_path is not None))
        event = None
        if entry is None:
            entry, event = _record(given, lock_path is not None, ledger, subjects, access.key)
        else:
            subjects.save(subjects.held)
        stored = event or _stored(entry, ledger)
        if isinstance(stored, Trial) and stored.infeasible:
            raise InfeasibleError(*stored.infeasible)
        if lock_file:
            lock_file.write(ledger.document(entry.hash))
            lock_file.flush()  # so that a full disk is met before the curve takes its place
        if curve_file and rule and given.sample:
            from threshcli.steps.curve_file import write_curve

            write_curve(curve_file, given.sample.rows.tally, rule)
        assert stored.selection is not None
        yield Chosen(entry.hash, stored, stored.selection, replayed=event is None)


def _stored(entry: Entry, ledger: Ledger) -> Trial | Lock:
    if entry.kind == "lock":
        return ledger.event(entry.hash, Lock)
    return ledger.event(entry.hash, Trial)


def _read(data: str | None, protocol: Protocol, ledger: Ledger, subjects: Subjects) -> _Inputs:
    procedure, attached, format = protocol
    if data is None and procedure.time:
        raise InputError("--time compares test rows with selection rows.", "Give DATA too.")

    def pinned(paths: tuple[str, ...]) -> tuple[Artifact, ...]:
        return tuple(Artifact(ledger.relative(Path(p)), files.sha256(Path(p))) for p in paths)

    hashing = meanwhile(lambda: (pinned(attached.model), pinned(attached.seal)))
    sample = training = None
    if data is not None:
        with opened(data, format) as source:
            reading = reading_for(procedure)
            sample = read_sample(source, reading, ledger.relative, default_id=not procedure.no_id)
        subjects.held |= arrays_of(sample.dataset.identity, sample.rows)
    if attached.training:
        with opened(attached.training, FileFormat(encoding=format.encoding)) as source:
            training, ids = read_roster(source, procedure.id or DEFAULT_ID, ledger.relative)
        subjects.held[training.ids] = [ids]
    models, seals = hashing.result()
    if sample and not format.sheet:  # another sheet of the same workbook may be the test set
        for seal in seals:
            if seal.sha256 == sample.dataset.identity.sha256:
                cause = f"--seal names the selection data, {seal.path}."
                raise InputError(cause, "Seal the test file.")
    return _Inputs(procedure, sample, models, seals, training)


def _record(
    given: _Inputs, locking: bool, ledger: Ledger, subjects: Subjects, key: Path | None
) -> tuple[Entry, Trial | Lock | None]:
    """The event is None if a parallel job recorded the same request first."""
    outcome: Selection | InfeasibleError
    try:
        outcome = run_procedure(given.procedure, given.sample and given.sample.rows)
    except InfeasibleError as refusal:
        outcome = refusal
    request = given.request(locking)
    with recording(ledger, key) as recorder:
        history = recorder.history
        if twin := history.replay_of(request):
            return twin, None
        subjects.save(subjects.held)
        # A lock's report lists the other rules tried on its subjects; a trial has no report.
        earlier = (entry for entry in history if locking or entry.kind == "evaluate")
        seen = survey(subjects, given.data, earlier) if given.data else Survey({}, [], ())
        origin = recorder.origin()
        if isinstance(outcome, Selection):
            notices = _notices(given, seen, history, subjects, origin)
            outcome = replace(outcome, warnings=[*notices, *outcome.warnings])
        event = _event(given, outcome, locking, request, seen.partial, origin)
        return recorder.add(event), event


def _notices(
    given: _Inputs, seen: Survey, history: History, subjects: Subjects, origin: Origin
) -> Iterator[Notice]:
    if origin.throwaway or history.throwaway:
        yield THROWAWAY
    if given.data is None:
        return
    if spent := next((hash for hash in seen.shared if history[hash].kind == "evaluate"), None):
        yield Notice(
            "spent-test-data",
            f"Some of these subjects were a test set, in the {history[spent]}. Selecting on them "
            "is fine, but a new lock needs fresh subjects for its test.",
        )
    if given.training and given.data.identity.ids is None:
        message = "The selection data have no IDs, so they were not compared with --training."
        yield Notice("overlap-unchecked", message)
    elif given.training and (overlap := subjects.shared_ids(given.data, given.training)):
        yield Notice(
            "training-overlap",
            f"The selection data share subjects with the training data: {overlap.evidence}. Unless "
            "their scores are out-of-fold, they are too good and will misplace the threshold.",
        )


def _event(
    given: _Inputs,
    outcome: Selection | InfeasibleError,
    locking: bool,
    request: str,
    overlaps: tuple[str, ...],
    origin: Origin,
) -> Trial | Lock:
    procedure, rule = given.procedure, _summary(given.procedure)
    trial = request, rule, procedure, given.data, overlaps, origin
    if isinstance(outcome, InfeasibleError):
        return Trial(*trial, None, (outcome.cause, outcome.remedy))
    if not locking:
        # Only a lock's report draws on the profile, and trials are many.
        return Trial(*trial, replace(outcome, profile=None))
    edge = "strictest" if procedure.tie == "fewest-positives" else "most lenient"
    return Lock(
        threshold=outcome.threshold,
        comparator=outcome.comparator,
        direction=procedure.direction,
        tie_rule=procedure.tie,
        tie_steps=f"drop tied thresholds that another dominates, then take the {edge}",
        rule=rule,
        procedure=procedure,
        models=given.models,
        seals=given.seals,
        training=given.training,
        data=given.data,
        overlaps=overlaps,
        request=request,
        origin=origin,
        selection=outcome,
    )


def _summary(procedure: Procedure) -> RuleSummary:
    cost_fp, cost_fn, _ = meaning.setting(procedure)
    objective = (
        "cost_fp / (cost_fp + cost_fn)" if procedure.bayes else "a cutoff given from outside"
    )
    if goal := procedure.maximize or procedure.minimize:
        objective = f"{'maximize' if procedure.maximize else 'minimize'} {goal}"
    costs = None if cost_fp is None else {"fp": cost_fp, "fn": cost_fn}
    return RuleSummary(objective, costs, procedure.require)
