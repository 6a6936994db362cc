"""Opening a lock: signature first, then signer, hash and ledger, and only then its content."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from threshcli import files, limits
from threshcli.errors import InputError, IntegrityError
from threshcli.events import Lock
from threshcli.ledger import sshsig
from threshcli.ledger.history import History
from threshcli.ledger.rules.integrity import check_expected
from threshcli.ledger.store import Ledger, hash_of, locate, normalised
from threshcli.stored.yaml_text import load

DEFAULT_LOCK = Path("threshold.lock")
_RESTORE = "Restore it from version control, or run the same `threshcli lock` again."


class Access(NamedTuple):
    """Where the locks and the ledger are, and whom to trust."""

    locks: Sequence[Path] = (DEFAULT_LOCK,)
    ledger: Path | None = None
    expected: Sequence[str] = ()
    allowed_signers: Path | None = None
    key: Path | None = None

    def find_ledger(self) -> Ledger:
        return Ledger(locate(self.ledger, next(iter(self.locks), None)), self.allowed_signers)

    def existing_ledger(self) -> Ledger:
        if not (ledger := self.find_ledger()).exists():
            raise InputError(
                f"There is no ledger at {ledger.name}.",
                "`threshcli select` or `threshcli lock` starts one; --ledger DIR names another.",
            )
        return ledger


class OpenLock(NamedTuple):
    path: Path
    hash: str
    key: str
    lock: Lock


class Opened(NamedTuple):
    ledger: Ledger
    history: History | None  # None if the lock is away from its ledger
    locks: list[OpenLock]


def open_locks(access: Access, may_be_away: bool = False, use_cache: bool = True) -> Opened:
    signed = [(path, *_signed(path)) for path in access.locks]
    hashes = [hash_of(document) for _, document, _ in signed]
    if len(set(hashes)) < len(hashes):
        raise InputError("The same lock was given twice.", "Give each once.")
    check_expected(access.expected, hashes)
    ledger = access.find_ledger()
    vouched = may_be_away and not access.ledger and bool(access.allowed_signers or access.expected)
    # A ledger that knows the signer is taken for the lock's own, so a re-signed edit is caught.
    away = vouched and not any(
        ledger.holds(hash) or key in ledger.enrolled()
        for (_, _, key), hash in zip(signed, hashes, strict=True)
    )
    if not away and not ledger.exists():
        hint = ", or in its place give --allowed-signers or --expect-lock" if may_be_away else ""
        raise IntegrityError(
            f"There is no ledger at {ledger.name} to check {access.locks[0]} against.",
            f"Name the lock's ledger with --ledger DIR{hint}.",
        )
    history = None if away else ledger.read(use_cache)
    locks = []
    for (path, document, key), hash in zip(signed, hashes, strict=True):
        if (access.allowed_signers or not away) and key not in ledger.trusted():
            raise ledger.untrusted(path, key)
        if history is not None and hash not in history:
            raise IntegrityError(
                f"{path} is signed, but is not in the ledger {ledger.name}.",
                "Fetch the ledger's newest events, or name the lock's own ledger with --ledger.",
            )
        if not isinstance(lock := load(document, str(path)), Lock):
            raise IntegrityError(f"{path} is an event of the ledger, but not a lock.", _RESTORE)
        locks.append(OpenLock(path, hash, key, lock))
    return Opened(ledger, history, locks)


def _signed(path: Path) -> tuple[bytes, str]:
    remedy = "Make a lock with `threshcli lock`, or name one with --lock FILE."
    content = files.read_limited(path, limits.LOCK_BYTES, remedy)
    if content is None:
        raise IntegrityError(f"{path} is over {limits.LOCK_BYTES:,} bytes: it is no lock.", remedy)
    document = normalised(content)
    if (key := sshsig.signed_by(document)) is None:
        raise IntegrityError(f"{path} has been edited, or was never signed.", _RESTORE)
    return document, key
