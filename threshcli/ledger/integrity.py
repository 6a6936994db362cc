"""The rules behind exit 3 that concern a test file or a model. Nothing lifts them. No I/O."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from threshcli.errors import InputError, IntegrityError, listed, quoted
from threshcli.ledger.events import Lock
from threshcli.ledger.history import SHORT_HASH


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


def check_seal(lock: Lock, name: str, sha256: str) -> None:
    if sha256 not in {seal.sha256 for seal in lock.seals}:
        raise IntegrityError(
            f"{name} is not the test file that was sealed on {lock.origin.created}: its bytes "
            f"differ from those of {listed(seal.path for seal in lock.seals)}.",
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


def check_model(
    lock: Lock, given: Mapping[str, str], ids: Sequence[str], in_place: Mapping[str, str]
) -> bool | None:
    """Whether the model could be checked. The mappings are from paths to hashes.

    `given` are those named now; `in_place` are the recorded paths that still exist.
    """
    locked = {model.sha256 for model in lock.models}
    strangers = [path for path, sha256 in given.items() if sha256 not in locked]
    strangers += [name for name in ids if name not in lock.procedure.model_id]
    elsewhere = [model for model in lock.models if model.sha256 not in given.values()]
    strangers += [m.path for m in elsewhere if in_place.get(m.path, m.sha256) != m.sha256]
    if strangers:
        raise IntegrityError(
            f"The model {quoted(strangers[0])} is not the one locked on {lock.origin.created}.",
            "A threshold belongs to its model. Restore that model, or lock again for the new one.",
        )
    if lock.models:
        return all(model.path in in_place for model in elsewhere)
    return set(ids) == set(lock.procedure.model_id) if lock.procedure.model_id else None
