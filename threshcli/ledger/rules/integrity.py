"""The checks of locks, test files and models that no override lifts."""

import math
import re
from collections.abc import Collection, Mapping, Sequence, Set
from contextlib import suppress
from itertools import combinations

from threshcli.data.dataset import Artifact
from threshcli.errors import InputError, IntegrityError, listed, quoted
from threshcli.events import Lock
from threshcli.ledger.history import History
from threshcli.messages.mentions import SHORT_HASH


def check_expected(expected: Sequence[str], hashes: Sequence[str]) -> None:
    for prefix in expected:
        if not re.fullmatch(rf"[0-9a-fA-F]{{{SHORT_HASH},64}}", prefix):
            raise InputError(
                f"--expect-lock {quoted(prefix)} is not a lock hash.",
                f"Give at least its first {SHORT_HASH} hexadecimal digits.",
            )
        if not any(hash.startswith(prefix.lower()) for hash in hashes):
            raise IntegrityError(
                f"The lock's hash is {' or '.join(hashes)}, not the expected {prefix}.",
                "Fetch the lock that was agreed on.",
            )


def check_understood(history: History) -> None:
    """A later release's event may bear on any look. Outside this branch, it must be trusted."""
    for entry in history:
        if entry.kind == "unsupported" and entry.replayable:
            raise InputError(
                f"The ledger has an {entry}, written by threshcli {entry.origin.version}. It needs "
                f"what this release lacks: {listed(entry.needs or [entry.summary])}.",
                "Upgrade threshcli, so that no look goes uncounted.",
            )


def unsealed_file(lock: Lock, files: Sequence[Artifact]) -> Artifact | None:
    """Which of a test file and the file joined to it breaks the lock's seals, if either does.

    One sealed file is enough, unless the other has taken the place of one that was sealed.
    """
    hashes, paths = {seal.sha256 for seal in lock.seals}, {seal.path for seal in lock.seals}
    unsealed = [file for file in files if file.sha256 not in hashes]
    for file in unsealed:
        if file.path in paths:
            return file
    return files[0] if lock.seals and len(unsealed) == len(files) else None


def broken_seal(lock: Lock, name: str, only_line_ends: bool) -> IntegrityError:
    cause = f"{name} is not the test file that was sealed on {lock.origin.created}"
    if only_line_ends:
        return IntegrityError(
            f"{cause}: its line ends have been changed, as git's core.autocrlf does.",
            "Mark it -text in .gitattributes, and restore the bytes that were sealed.",
        )
    return IntegrityError(
        f"{cause}: its bytes differ from those of {listed(seal.path for seal in lock.seals)}.",
        "Evaluate the sealed file. If it needed correcting, first lock again with a new seal.",
    )


def check_stamps(stamps: Sequence[str], hashes: Sequence[str], name: str) -> None:
    for stamp in stamps:
        if not any(_is_stamp_of(stamp, hash) for hash in hashes):
            raise IntegrityError(
                f"{name} was stamped by lock {quoted(stamp)}, not by {hashes[0][:SHORT_HASH]}.",
                "Evaluate it with the lock that made its predictions.",
            )


def _is_stamp_of(stamp: str, hash: str) -> bool:
    # A spreadsheet rewrites a stamp that happens to look like a number, to six digits.
    with suppress(ValueError):
        if math.isclose(float(stamp.replace(",", ".")), float(hash[:SHORT_HASH]), rel_tol=1e-5):
            return True
    return len(stamp) >= SHORT_HASH and hash.startswith(stamp.lower())


def check_named_models(locks: Sequence[Lock], files: Mapping[str, str], ids: Sequence[str]) -> None:
    """Each model named now must be that of one of the locks. `files` maps paths to hashes."""
    hashes = {model.sha256 for lock in locks for model in lock.models}
    names = {name for lock in locks for name in lock.procedure.model_id}
    for flag, given, locked in (
        ("--model", files, hashes),
        ("--model-id", {name: name for name in ids}, names),
    ):
        if given and not locked:
            raise IntegrityError(
                f"The lock of {locks[0].origin.created} was made without {flag}, so "
                f"{listed(given)} cannot be checked against it.",
                f"Drop {flag}, or lock again with it before the look.",
            )
        for name, identity in given.items():
            if identity not in locked:
                raise _another_model(name, locks[0])


def check_model(
    lock: Lock, hashes: Collection[str], ids: Sequence[str], in_place: Mapping[str, str]
) -> bool | None:
    """Whether the lock's model could be checked; None if it names none.

    `hashes` and `ids` were named now. `in_place` has the hash at each recorded path that exists.
    """
    unnamed = [model for model in lock.models if model.sha256 not in hashes]
    for model in unnamed:
        if in_place.get(model.path, model.sha256) != model.sha256:
            raise _another_model(model.path, lock)
    if lock.models:
        return all(model.path in in_place for model in unnamed)
    return set(ids) >= set(lock.procedure.model_id) if lock.procedure.model_id else None


def check_one_model_a_column(locks: Sequence[Lock], columns: Sequence[Set[str]]) -> None:
    """`columns` are the score columns that each lock reads. One column is one model's work."""
    for (a, of_a), (b, of_b) in combinations(zip(locks, columns, strict=True), 2):
        files = [{model.sha256 for model in lock.models} for lock in (a, b)]
        names = [set(lock.procedure.model_id) for lock in (a, b)]
        if of_a & of_b and any(x and y and x != y for x, y in (files, names)):
            raise InputError(
                f"Two of these locks name different models, but both would read the scores in "
                f"{listed(sorted(of_a & of_b))}.",
                "Give each model its own column, and lock each with --score.",
            )


def _another_model(name: str, lock: Lock) -> IntegrityError:
    return IntegrityError(
        f"The model {quoted(name)} is not the one locked on {lock.origin.created}.",
        "A threshold belongs to its model. Restore that model, or lock again for the new one.",
    )
