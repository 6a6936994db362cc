"""`verify` and `log`. Without `--recompute`, neither reads any data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from threshcli.errors import InputError, OrderingError
from threshcli.events import Acknowledgement
from threshcli.ledger import sshsig
from threshcli.ledger.access import Access, Opened, check_on_branch, open_anywhere
from threshcli.ledger.rules.merges import Conflict
from threshcli.ledger.store import Ledger
from threshcli.messages.ledger_messages import LedgerCode
from threshcli.messages.notice import Notice
from threshcli.steps.merged_branches import logged, review_merges
from threshcli.steps.outcomes import Log, Verified


def log(access: Access) -> Log:
    """Every event, oldest first, each look with its standing today."""
    ledger = access.existing_ledger()
    history = ledger.read()
    merged = review_merges(ledger, history, rebuild=False)
    return Log([logged(entry, merged) for entry in history], merged.warnings)


def verify(
    access: Access, recompute: bool = False, override: str | None = None, moved: Sequence[Any] = ()
) -> Verified:
    """Check every event, and the lock if `access` has one. `moved` are for `recompute`.

    Raises IntegrityError if anything is altered, and OrderingError if merged branches looked at
    the same subjects, unless `override` acknowledges that.
    """
    if moved and not recompute:
        raise InputError("Only --recompute reads data.", "Add it, or drop --data.")
    ledger, history, locks = _open(access, use_cache=not recompute)
    derived: list[str] = []
    unchecked: list[str] = []
    if recompute and locks:
        from threshcli.steps.recompute import recompute_lock

        derived, unchecked = recompute_lock(locks[0], ledger, history, moved)
    merged = review_merges(ledger, history, rebuild=recompute)
    warnings, events = list(merged.warnings), len(history.branch)
    unsettled = [conflict for conflict in merged.conflicts if not conflict.acknowledged]
    if unsettled and override is None:
        more = f" There are {len(unsettled)} such pairs." if unsettled[1:] else ""
        raise OrderingError(
            f"{unsettled[0]} A look in such a pair counts as exploratory.{more}",
            "Once you have seen why, record that with: threshcli verify --override REASON",
        )
    if override and unsettled:
        _acknowledge(ledger, unsettled, override, access.key)
        events += 1
    elif override:
        warnings.append(Notice.of(LedgerCode.OVERRIDE_UNUSED))
    key = locks[0].key if locks else None
    return Verified(
        ledger=None if locks and not history else ledger.name,
        events=events,
        lock_hash=locks[0].hash if locks else None,
        signer=ledger.trusted().get(key, sshsig.fingerprint(key)) if key else None,
        acknowledged=len(merged.conflicts),
        recomputed=derived,
        unchecked=unchecked,
        warnings=warnings,
    )


def _open(access: Access, use_cache: bool) -> Opened:
    if access.locks:
        opened = open_anywhere(access, use_cache)
        check_on_branch(opened)
        return opened
    ledger = access.existing_ledger()
    return Opened(ledger, ledger.read(use_cache), [])


def _acknowledge(ledger: Ledger, conflicts: list[Conflict], reason: str, key: Path | None) -> None:
    from threshcli.ledger.recording import recording

    events = sorted({hash for conflict in conflicts for hash in conflict.events})
    with recording(ledger, key) as recorder:
        recorder.add(Acknowledgement(recorder.origin(), reason, tuple(events)))
