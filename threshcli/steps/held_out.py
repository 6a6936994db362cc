"""Reading a test file the way a lock says, and checking it and the model."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import replace

from threshcli import files
from threshcli.data.dataset import Reading, same_name
from threshcli.data.sample import DEFAULT_ID, Sample, read_sample
from threshcli.data.source import Source
from threshcli.errors import InputError, quoted
from threshcli.events import Lock
from threshcli.ledger.rules import integrity
from threshcli.ledger.store import Ledger
from threshcli.steps.selection import reading_for


class Allowances(NamedTuple):
    """What a test file may do otherwise than the lock says."""

    columns: Mapping[str, str] = MappingProxyType({})  # by role, such as score
    drop_missing: bool = False


def check_renamed(role: str, locked: str | None, given: str, names: Sequence[str]) -> None:
    if locked and not same_name(locked, given) and any(same_name(locked, n) for n in names):
        raise InputError(
            f"The lock's {role} column is {quoted(locked)}, and this file has it, so "
            f"--{role} {quoted(given)} cannot take its place.",
            f"Drop --{role}, or make a lock for the other column.",
        )


def read_test_set(source: Source, lock: Lock, allowed: Allowances, ledger: Ledger) -> Sample:
    if lock.seals:
        integrity.check_seal(lock, source.name, files.sha256(source.path))
    procedure = lock.procedure
    if procedure.no_id and "id" in allowed.columns:
        raise InputError("The lock was made with --no-id.", "Drop --id, or lock again.")
    locked = _locked_reading(lock)
    reading = replace(
        locked, **allowed.columns, drop_missing=locked.drop_missing or allowed.drop_missing
    )
    known = lock.data.labels if lock.data else ()
    sample = read_sample(source, reading, ledger.relative, not procedure.no_id, known)
    if lock.seals:  # again, in case the file was replaced since
        integrity.check_seal(lock, source.name, sample.dataset.identity.sha256)
    for role, given in allowed.columns.items():
        implied = DEFAULT_ID if role == "id" else None
        check_renamed(role, getattr(locked, role) or implied, given, sample.columns)
    before, after = lock.data and lock.data.period, sample.dataset.period
    if before and after and before.kind != after.kind:
        raise InputError(
            f"The times in {source.name} are {after.kind}s, but the lock's are {before.kind}s.",
            "Write both the same way.",
        )
    return sample


def _locked_reading(lock: Lock) -> Reading:
    """Where the lock has subjects to keep out of the test set, the test file must have IDs."""
    selection_id = lock.data and lock.data.reading.id
    needed_id = selection_id or (lock.training and lock.training.column) or lock.procedure.id
    return replace(reading_for(lock.procedure), id=needed_id, fold=None)


def check_models(
    locks: Sequence[Lock], paths: Sequence[Path], ids: Sequence[str], ledger: Ledger
) -> list[bool | None]:
    """For each lock, whether its model could be checked; None if it names none."""
    given = {str(path): files.sha256(path) for path in paths}
    integrity.check_named_models(locks, given, ids)
    unnamed = {m.path for lock in locks for m in lock.models if m.sha256 not in given.values()}
    in_place = {
        name: files.sha256(path) for name in unnamed if (path := ledger.resolve(name)).exists()
    }
    return [integrity.check_model(lock, given.values(), ids, in_place) for lock in locks]
