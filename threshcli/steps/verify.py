"""`verify` and `log`. Without `--recompute`, neither reads any data."""

from collections.abc import Sequence
from pathlib import Path

from threshcli.errors import OrderingError
from threshcli.events import Acknowledgement
from threshcli.ledger import sshsig
from threshcli.ledger.access import Access, Opened, open_locks
from threshcli.ledger.history import Entry
from threshcli.ledger.rules.merges import Conflict, standing
from threshcli.ledger.store import Ledger
from threshcli.stats.results import Notice
from threshcli.steps.merged_branches import Merged, review_merges
from threshcli.steps.outcomes import Log, Logged, Verified

_NOTHING_TO_SETTLE = Notice("override-unused", "Nothing was refused, so nothing was recorded.")


def logged(entry: Entry, conflicts: list[Conflict]) -> Logged:
    return Logged(entry, *standing(entry, conflicts)) if entry.ruling else Logged(entry)


def log(access: Access) -> Log:
    ledger = access.existing_ledger()
    history = ledger.read()
    conflicts, warnings = review_merges(ledger, history, rebuild=False)
    return Log([logged(entry, conflicts) for entry in history], warnings)


def verify(
    access: Access, recompute: bool = False, override: str | None = None, moved: Sequence[Path] = ()
) -> Verified:
    """With no locks in `access`, only the ledger is checked."""
    if access.locks:
        ledger, history, locks = open_locks(access, may_be_away=True, use_cache=not recompute)
    else:
        ledger = access.existing_ledger()
        ledger, history, locks = Opened(ledger, ledger.read(use_cache=not recompute), [])
    done: tuple[list[str], list[str]] = ([], [])
    if recompute and locks:
        from threshcli.steps.recompute import recompute_lock

        done = recompute_lock(locks[0], ledger, history, moved)
    merged = review_merges(ledger, history, recompute) if history else Merged([], [])
    if unsettled := [conflict for conflict in merged.conflicts if not conflict.acknowledged]:
        if override is None:
            raise OrderingError(
                f"{unsettled[0]} An evaluation in such a pair counts as exploratory."
                + (f" There are {len(unsettled)} such pairs." if unsettled[1:] else ""),
                "Once you have seen why, record that with: threshcli verify --override REASON",
            )
        _acknowledge(ledger, unsettled, override, access.key)
    unused = [_NOTHING_TO_SETTLE] if override and not unsettled else []
    key = locks[0].key if locks else None
    return Verified(
        ledger=None if history is None else ledger.name,
        events=len(history or ()) + bool(unsettled),
        lock_hash=locks[0].hash if locks else None,
        signer=key and ledger.trusted().get(key, sshsig.fingerprint(key)),
        acknowledged=len(merged.conflicts),
        recomputed=done[0],
        unchecked=done[1],
        warnings=[*merged.warnings, *unused],
    )


def _acknowledge(ledger: Ledger, conflicts: list[Conflict], reason: str, key: Path | None) -> None:
    from threshcli.ledger.recording import recording

    events = sorted({hash for conflict in conflicts for hash in conflict.events})
    with recording(ledger, key) as recorder:
        recorder.add(Acknowledgement(reason, tuple(events), recorder.origin()))
