"""Opening a lock: signature first, then signer, hash and ledger, and only then its content."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from threshcli import files, limits
from threshcli.errors import InputError, IntegrityError, listed
from threshcli.events import Lock, Unsupported
from threshcli.ledger import sshsig
from threshcli.ledger.event_files import hash_of, normalised
from threshcli.ledger.history import History
from threshcli.ledger.rules.integrity import check_expected
from threshcli.ledger.store import Ledger, locate
from threshcli.stored.documents import load

DEFAULT_LOCK = Path("threshold.lock")
_DIGITS_ALONE = 32  # 128 bits, where a hash is all that vouches for a lock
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
    history: History  # empty if the lock is away from its ledger
    locks: list[OpenLock]


class _Signed(NamedTuple):
    """A lock file whose signature is valid, whoever made it."""

    path: Path
    document: bytes
    hash: str
    key: str


def open_locks(access: Access, use_cache: bool = True) -> Opened:
    """The locks that `access` names, once they and their ledger have passed every check.

    A lock that only the journal has will do, such as one that a CI job made, if the branch could
    take it back. Raises IntegrityError if a lock is edited, untrusted or not in the ledger, and
    InputError if it cannot be read or needs a later release.
    """
    return _in_ledger(_signed_locks(access), access.find_ledger(), use_cache)


def open_anywhere(access: Access, use_cache: bool = True) -> Opened:
    """As `open_locks`, but a list of signers or an expected hash may stand in for the ledger."""
    signed, ledger = _signed_locks(access), access.find_ledger()
    if not _is_away(signed, access, ledger):
        hint = ", or in its place give --allowed-signers or --expect-lock"
        return _in_ledger(signed, ledger, use_cache, hint)
    for file in signed:
        _check_vouched_for(file, access, ledger)
    return Opened(ledger, History(), [_parsed(file) for file in signed])


def open_on_branch(access: Access) -> Opened:
    """As `open_locks`, for a new event to build on: a journalled lock is put back on the branch."""
    opened = ledger, history, locks = open_locks(access)
    lost = [history[lock.hash] for lock in locks if history[lock.hash].journalled]
    for entry in lost:
        ledger.restore(entry)
    return Opened(ledger, ledger.read(), locks) if lost else opened


def check_on_branch(opened: Opened) -> None:
    """Raises IntegrityError if only the journal has a lock, since a fresh clone would refuse it."""
    for lock in opened.locks:
        if (entry := opened.history.get(lock.hash)) and entry.journalled:
            raise IntegrityError(
                f"{lock.path} is signed, but is not in the ledger {opened.ledger.name}.",
                "The journal has it: run the same `threshcli lock` again to restore it.",
            )


def _signed_locks(access: Access) -> list[_Signed]:
    signed = [_signed(path) for path in access.locks]
    hashes = [file.hash for file in signed]
    if len(set(hashes)) < len(hashes):
        raise InputError("The same lock was given twice.", "Give each once.")
    check_expected(access.expected, hashes)
    return signed


def _in_ledger(signed: list[_Signed], ledger: Ledger, use_cache: bool, hint: str = "") -> Opened:
    history = ledger.read(use_cache)
    for file in signed:
        if file.hash not in history and not ledger.exists():
            raise IntegrityError(
                f"There is no ledger at {ledger.name} to check {file.path} against.",
                f"Name the lock's ledger with --ledger DIR{hint}.",
            )
        if file.key not in ledger.trusted():
            raise ledger.untrusted(file.path, file.key)
        if file.hash not in history or not history[file.hash].replayable:
            fetch = "Run `threshcli sync`, pull" if ledger.remote_name() else "Fetch"
            raise IntegrityError(
                f"{file.path} is signed, but is not in the ledger {ledger.name}.",
                f"{fetch} the ledger's newest events, or name the lock's own ledger with --ledger.",
            )
    return Opened(ledger, history, [_parsed(file) for file in signed])


def _is_away(signed: list[_Signed], access: Access, ledger: Ledger) -> bool:
    if access.ledger or not (access.allowed_signers or access.expected):
        return False
    # A ledger that knows the signer is taken for the lock's own, so a re-signed edit is caught.
    return not any(ledger.events.holds(f.hash) or f.key in ledger.enrolled() for f in signed)


def _check_vouched_for(file: _Signed, access: Access, ledger: Ledger) -> None:
    if access.allowed_signers:
        if file.key not in ledger.trusted():
            raise ledger.untrusted(file.path, file.key)
    elif not any(text.lower().startswith(file.hash[:_DIGITS_ALONE]) for text in access.expected):
        raise InputError(
            f"Away from its ledger, only --expect-lock vouches for {file.path}, and a short hash "
            "can be forged.",
            f"Give at least {_DIGITS_ALONE} digits of the hash, from whoever made the lock.",
        )


def _parsed(file: _Signed) -> OpenLock:
    event = load(file.document, str(file.path))
    if isinstance(event, Unsupported):
        raise InputError(
            f"{file.path} was written by threshcli {event.origin.version}, and needs what this "
            f"release lacks: {listed(event.needs)}.",
            "Upgrade threshcli to read it.",
        )
    if not isinstance(event, Lock):
        raise IntegrityError(f"{file.path} is an event of the ledger, but not a lock.", _RESTORE)
    return OpenLock(file.path, file.hash, file.key, event)


def _signed(path: Path) -> _Signed:
    remedy = "Make a lock with `threshcli lock`, or name one with --lock FILE."
    content = files.read_limited(path, limits.LOCK_BYTES, remedy)
    if content is None:
        raise IntegrityError(f"{path} is over {limits.LOCK_BYTES:,} bytes: it is no lock.", remedy)
    document = normalised(content)
    if (key := sshsig.signed_by(document)) is None:
        raise IntegrityError(f"{path} has been edited, or was never signed.", _RESTORE)
    return _Signed(path=path, document=document, hash=hash_of(document), key=key)
