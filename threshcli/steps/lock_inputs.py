"""Reading all that a lock rests on: the data, the model, the seals, training IDs and a baseline."""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from threshcli import files, progress
from threshcli.data.dataset import Artifact, Roster, same_name
from threshcli.data.reading import DEFAULT_ID, selection_reading
from threshcli.data.sample import Sample, read_roster, read_sample
from threshcli.data.source import opened
from threshcli.errors import InputError, quoted
from threshcli.ledger.access import Access, open_on_branch
from threshcli.ledger.store import Ledger
from threshcli.ledger.subjects import Subjects
from threshcli.parallel import meanwhile
from threshcli.protocol.baselines import copied_classifier
from threshcli.protocol.interpretation import targets
from threshcli.protocol.schema import Baseline, FileFormat, Protocol


class Inputs(NamedTuple):
    sample: Sample | None
    models: tuple[Artifact, ...]
    seals: tuple[Artifact, ...]
    training: Roster | None
    baseline: Baseline | None


def input_paths(data: Any, protocol: Protocol) -> list[str]:
    attached = protocol.attachments
    beside = attached.training, attached.join, attached.baseline
    return files.paths_among([data, *beside, *attached.model, *attached.seal])


def read_inputs(
    data: Any, protocol: Protocol, access: Access, ledger: Ledger, subjects: Subjects
) -> Inputs:
    """The subjects that are read go to `subjects`, to be cached once the event is recorded."""
    attached = protocol.attachments

    def pinned(paths: tuple[str, ...]) -> tuple[Artifact, ...]:
        return tuple(
            Artifact(ledger.relative(path), files.sha256(path)) for path in map(Path, paths)
        )

    hashing = meanwhile(lambda: (pinned(attached.model), pinned(attached.seal)))
    sample, training = _sample(data, protocol, ledger), None
    if sample:
        subjects.hold(sample)
        for column in protocol.procedure.by:
            if column not in sample.dataset.reading.by:
                progress.notify(
                    f"{sample.dataset.name} has no column {quoted(column)}. The test data will "
                    "need it, for --by."
                )
    if attached.training:
        column = protocol.procedure.id or DEFAULT_ID
        with opened(attached.training, FileFormat(encoding=protocol.format.encoding)) as source:
            training, ids = read_roster(source, column, ledger.relative)
        subjects.hold_roster(training, ids)
    models, seals = hashing.result()
    # Another sheet of the same workbook may be the test set.
    if sample and not protocol.format.sheet:
        for seal in seals:
            if seal.sha256 == sample.dataset.sha256:
                raise InputError(
                    f"--seal names the selection data, {seal.path}.", "Seal the test file."
                )
    baseline = _baseline(protocol, models, access)
    return Inputs(sample=sample, models=models, seals=seals, training=training, baseline=baseline)


def _sample(data: Any, protocol: Protocol, ledger: Ledger) -> Sample | None:
    procedure, attached = protocol.procedure, protocol.attachments
    if data is None:
        if procedure.time:
            raise InputError("--time compares test rows with selection rows.", "Give DATA too.")
        if attached.join or attached.cohort:
            raise InputError(
                "--join and --cohort describe DATA, and there is none.", "Give them to `evaluate`."
            )
        return None
    if len(attached.cohort) > 1:
        raise InputError("There is one file, and several --cohort names.", "Give one.")
    with ExitStack() as sources:
        source = sources.enter_context(opened(data, protocol.format))
        joined = None
        if attached.join:
            joined = sources.enter_context(opened(attached.join, protocol.format))
        reading, cohort = selection_reading(procedure), next(iter(attached.cohort), None)
        return read_sample(source, reading, ledger.relative, join=joined, cohort=cohort)


def _baseline(protocol: Protocol, models: tuple[Artifact, ...], access: Access) -> Baseline | None:
    procedure, attached = protocol.procedure, protocol.attachments
    if protocol.baseline or attached.baseline is None:
        return protocol.baseline
    if not os.path.exists(attached.baseline):
        raise InputError(
            f"--baseline {quoted(attached.baseline)} is neither a rule nor a lock.",
            "Write a rule like 'bmi>=30', in quotes, or give the path of a lock.",
        )
    [champion] = open_on_branch(access._replace(locks=[Path(attached.baseline)])).locks
    theirs = champion.lock
    classifier = copied_classifier(theirs.classifier, procedure, attached.baseline_score)
    our_model = {*(model.sha256 for model in models), *procedure.model_id}
    their_model = {*(model.sha256 for model in theirs.models), *theirs.procedure.model_id}
    if not our_model or our_model != their_model:
        ours = [marker.score for target in targets(procedure) for marker in target.markers]
        for head in classifier.heads:
            if any(same_name(head.score, column) for column in ours):
                raise InputError(
                    f"The baseline lock also reads {quoted(head.score)}, so its cutoff would be "
                    "applied to this model's scores.",
                    "Say where its own scores are with --baseline-score COL. If both locks are "
                    "for one model, name it in both with --model or --model-id.",
                )
    return Baseline(classifier, champion.hash, theirs.procedure.na)
