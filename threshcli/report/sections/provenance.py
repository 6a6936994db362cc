"""The hashes that tie the record to its files, and who signed."""

from collections.abc import Iterator

from threshcli.data.dataset import Dataset
from threshcli.report.document import Fact
from threshcli.report.sections.event_log import when_and_who
from threshcli.report.wording import counted
from threshcli.steps.outcomes import Dossier


def facts(dossier: Dossier) -> Iterator[Fact]:
    lock = dossier.lock
    yield Fact("Lock", dossier.hash, "code")
    yield Fact("Signed", f"{when_and_who(lock.origin)}, with threshcli {lock.origin.version}")
    yield Fact("Key", dossier.fingerprint, "code")
    if lock.data:
        yield from _data("Selection data", lock.data)
    if training := lock.training:
        size = counted(training.subjects, "subject")
        yield Fact("Training data", f"{training.path or 'standard input'}: the IDs of {size}")
    for model in lock.models:
        yield from _file("Model", model.path, model.sha256)
    yield from (Fact("Model ID", name) for name in lock.procedure.model_id)
    if not (lock.models or lock.procedure.model_id):
        yield Fact("Model", "The lock names none, so none was checked.")
    for seal in lock.seals:
        yield from _file("Sealed file", seal.path, seal.sha256)
    for test in dossier.tests:
        yield from _data("Test data", test.evaluation.data)
        checked = "; the model matched the lock" * bool(test.evaluation.model_checked)
        yield Fact("Evaluated", when_and_who(test.evaluation.origin) + checked)
        yield Fact("", test.hash, "code")


def _data(label: str, data: Dataset) -> list[Fact]:
    return _file(label, data.name, data.identity.sha256)


def _file(label: str, path: str, sha256: str) -> list[Fact]:
    return [Fact(label, path), Fact("", sha256, "code")]
