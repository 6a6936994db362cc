"""`select` and `lock`: the same steps, ending in a different event."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple

from msgspec.structs import replace

from threshcli import files
from threshcli.data.dataset import Dataset
from threshcli.errors import InfeasibleError, InputError
from threshcli.events import Lock, Trial
from threshcli.ledger.access import Access
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.output_paths import check_output
from threshcli.ledger.recording import Recorder, recording
from threshcli.ledger.store import Ledger
from threshcli.ledger.subjects import Subjects
from threshcli.protocol.interpretation import goals
from threshcli.protocol.schema import Protocol
from threshcli.stats.frame import Frame
from threshcli.stats.selection_results import Selection
from threshcli.steps.assessment import check_marks
from threshcli.steps.lock_inputs import Inputs, input_paths, read_inputs
from threshcli.steps.outcomes import Chosen
from threshcli.steps.overlaps import selection_overlaps
from threshcli.steps.rereading import subjects_of
from threshcli.steps.selection import run_procedure
from threshcli.stored.requests import selection_requests


class SelectionRequest(NamedTuple):
    data: Any  # a path, "-", a frame or None
    protocol: Protocol
    protocol_path: Path | None = None
    lock_path: Path | None = None  # None to try the rule without locking it
    curve_path: Path | None = None

    @property
    def kind(self) -> Literal["select", "lock"]:
        return "lock" if self.lock_path else "select"


@contextmanager
def selecting(request: SelectionRequest, access: Access) -> Iterator[Chosen]:
    """Run the rule and record it, or replay the event that already did.

    The lock and the curve appear only if the block ends well. Raises InfeasibleError, once the
    attempt is recorded, if no threshold meets the rule.
    """
    ledger = access.find_ledger()
    history, subjects = ledger.read(), subjects_of(ledger)
    with ExitStack() as outputs:
        # Opened first, so that an unwritable output is refused before anything is recorded.
        lock_file, curve_file = _open_outputs(outputs, request, access, ledger, history)
        inputs = read_inputs(request.data, request.protocol, access, ledger, subjects)
        chosen = _choose(request, inputs, access, ledger, history, subjects)
        if lock_file:
            lock_file.write(ledger.document(chosen.hash))
            lock_file.flush()  # so that a full disk is met before the curve takes its place
        if curve_file and inputs.sample:
            from threshcli.steps.curve_file import write_curve

            write_curve(curve_file, request.protocol.procedure, inputs.sample.frame)
        yield chosen


def _open_outputs(
    outputs: ExitStack, request: SelectionRequest, access: Access, ledger: Ledger, history: History
) -> tuple[IO[bytes] | None, IO[bytes] | None]:
    lock_path, curve_path = request.lock_path, request.curve_path
    inputs = [*input_paths(request.data, request.protocol), request.protocol_path, access.key]
    lock_file = curve_file = None
    if lock_path:
        check_output(lock_path, inputs, ledger, history, is_lock=True)
        lock_file = outputs.enter_context(files.staged(lock_path))
    if curve_path:
        check_output(curve_path, inputs, ledger, history)
        if lock_path and files.resolved(curve_path) == files.resolved(lock_path):
            raise InputError("--curve and -o name the same file.", "Give each its own.")
        if not goals(request.protocol.procedure):
            raise InputError(
                "A fixed threshold has no curve of candidates.", "Use --maximize or --minimize."
            )
        curve_file = outputs.enter_context(files.staged(curve_path))
    return lock_file, curve_file


def _choose(
    request: SelectionRequest,
    inputs: Inputs,
    access: Access,
    ledger: Ledger,
    history: History,
    subjects: Subjects,
) -> Chosen:
    procedure, sample = request.protocol.procedure, inputs.sample
    frame = sample.frame if sample else None
    digests = selection_requests(
        request.kind,
        request.protocol,
        sample.dataset if sample else None,
        inputs.models,
        inputs.seals,
        inputs.training,
        inputs.baseline,
        history.format_1_data,
    )
    if earlier := history.replay_of(digests):
        subjects.save()
        return _replay(earlier, ledger, frame)
    if sample and sample.objection:
        raise sample.objection
    check_marks(procedure)
    selection, refusal = None, None
    try:
        selection = run_procedure(procedure, frame)
    except InfeasibleError as error:
        refusal = error
    with recording(ledger, access.key) as recorder:
        # A parallel job may have recorded the same request meanwhile.
        if not (earlier := recorder.history.replay_of(digests)):
            subjects.save()
            event = _event(request, inputs, selection, digests[0], recorder, subjects)
            entry = recorder.add(event)
    if earlier:
        return _replay(earlier, ledger, frame)
    if refusal:
        raise refusal
    assert event.selection is not None
    return Chosen(entry.hash, event, event.selection, replayed=False)


def _replay(entry: Entry, ledger: Ledger, frame: Frame | None) -> Chosen:
    ledger.restore(entry)
    event: Trial | Lock
    if entry.kind == "lock":
        event = ledger.event(entry.hash, Lock)
    else:
        event = ledger.event(entry.hash, Trial)
    if event.selection is None:
        run_procedure(event.procedure, frame)  # this says which constraint cannot be met
        raise InfeasibleError(f"No threshold met this rule in the {entry}.")
    return Chosen(entry.hash, event, event.selection, replayed=True)


def _event(
    request: SelectionRequest,
    inputs: Inputs,
    selection: Selection | None,
    digest: str,
    recorder: Recorder,
    subjects: Subjects,
) -> Trial | Lock:
    data: Dataset | None = inputs.sample.dataset if inputs.sample else None
    origin, locking = recorder.origin(), request.kind == "lock"
    overlaps, warnings = selection_overlaps(
        subjects, data, inputs.training, recorder.history, locking, origin
    )
    if selection:
        selection = replace(selection, warnings=[*warnings, *selection.warnings])
    if selection and locking:
        return Lock(
            origin=origin,
            request=digest,
            procedure=request.protocol.procedure,
            data=data,
            selection=selection,
            overlaps=overlaps,
            models=inputs.models,
            seals=inputs.seals,
            training=inputs.training,
            baseline=inputs.baseline,
        )
    return Trial(
        origin=origin,
        request=digest,
        procedure=request.protocol.procedure,
        data=data,
        selection=_without_profiles(selection) if selection else None,
        overlaps=overlaps,
    )


def _without_profiles(selection: Selection) -> Selection:
    """Only a lock's report draws on them, and trials are many."""
    heads = {name: replace(head, profile=None) for name, head in selection.heads.items()}
    return replace(selection, heads=heads)
