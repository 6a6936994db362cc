"""The hashes that tie the record to its files, who signed, and what none of it can show."""

from collections.abc import Iterator

from threshcli.data.dataset import Dataset
from threshcli.report.document import Fact, Text
from threshcli.report.sections.event_log import when_and_who
from threshcli.report.wording import counted
from threshcli.steps.study_record import Dossier


def facts(dossier: Dossier) -> Iterator[Fact]:
    lock = dossier.lock
    yield Fact("Lock", dossier.hash, "code")
    yield Fact("Signed", f"{when_and_who(lock.origin)}, with threshcli {lock.origin.version}")
    yield Fact("Key", dossier.fingerprint, "code")
    if lock.data:
        yield from _data("Selection data", lock.data)
    if training := lock.training:
        size = counted(training.subjects, "subject")
        yield Fact("Training data", f"{training.path or 'not a file'}: the IDs of {size}")
    for model in lock.models:
        yield from _file("Model", model.path, model.sha256)
    yield from (Fact("Model ID", name) for name in lock.procedure.model_id)
    if not (lock.models or lock.procedure.model_id):
        yield Fact("Model", "The lock names none, so none was checked.")
    if lock.baseline and lock.baseline.lock:
        yield Fact("Baseline lock", lock.baseline.lock, "code")
    for seal in lock.seals:
        yield from _file("Sealed file", seal.path, seal.sha256)
    for test in dossier.tests:
        for file in test.event.data:
            yield from _data("Test data", file)
        checked = "; the model matched the lock" if test.model_checked else ""
        yield Fact("Look", when_and_who(test.event.origin) + checked)
        yield Fact("", test.hash, "code")


def _data(label: str, data: Dataset) -> Iterator[Fact]:
    yield from _file(label, data.name, data.sha256)
    if data.joined:
        yield from _file("Joined with", data.joined.path, data.joined.sha256)


def _file(label: str, path: str, sha256: str | None) -> Iterator[Fact]:
    yield Fact(label, path)
    if sha256:
        yield Fact("", sha256, "code")


def limits(dossier: Dossier) -> Iterator[Text]:
    yield Text(
        "threshcli stops honest mistakes and makes edits evident. It cannot prove that nobody "
        "opened the test labels elsewhere, that the scores came from the named model, or that the "
        "holder of the key did not delete the ledger or its newest event. For stronger evidence, "
        "sync the ledger to a protected branch, or let a custodian hold the labels."
    )
    yield Text(
        "Intervals cover sampling error for these scores and these cutoffs. They do not cover "
        "wrong labels, a biased sample, or use in another population or at another time."
    )
    if dossier.lock.procedure.weight:
        yield Text(
            "Weighted intervals allow for one heavy error that went unsampled. If the errors "
            "themselves were under-sampled, nothing in the data shows it."
        )
