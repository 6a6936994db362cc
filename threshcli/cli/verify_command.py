"""The `verify` and `log` commands."""

from pathlib import Path
from typing import Annotated

from threshcli.cli import options as shared
from threshcli.cli.console import Console, write
from threshcli.cli.options import LEDGER, option
from threshcli.protocol import values

Recompute = Annotated[
    bool, option(LEDGER, "Derive the figures again from the recorded files.", "--recompute")
]
Moved = Annotated[
    list[Path] | None,
    option(LEDGER, "Where a recorded file is now. Repeatable.", "--data", metavar="FILE"),
]
Override = Annotated[
    str | None,
    option(LEDGER, "Acknowledge two looks that a merge joined.", "--override", metavar="REASON"),
]


def verify(
    lock: shared.LockPath = None,
    expect_lock: shared.Expected = None,
    allowed_signers: shared.AllowedSigners = None,
    ledger: shared.LedgerPath = None,
    recompute: Recompute = False,
    data: Moved = None,
    override: Override = None,
    key: shared.KeyPath = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
) -> None:
    """Check the whole ledger, and the lock if there is one.

    Example: threshcli verify --recompute
    """
    from threshcli.ledger.access import DEFAULT_LOCK, Access
    from threshcli.report import json_mapping as plain
    from threshcli.report import summaries
    from threshcli.steps import verify as step

    console = Console(json, get, quiet)
    needs_lock = lock or expect_lock or recompute or DEFAULT_LOCK.exists()
    locks = [lock or DEFAULT_LOCK] if needs_lock else []
    access = Access(locks, ledger, expect_lock or (), allowed_signers, key)
    reason = None if override is None else values.reason(override)
    found = step.verify(access, recompute, reason, data or ())
    text = console.format(
        lambda: plain.of_verification(found), lambda: summaries.of_verification(found)
    )
    console.summary(text, found.warnings)


def log(
    ledger: shared.LedgerPath = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
) -> None:
    """Show the ledger's history, oldest first.

    Example: threshcli log --json
    """
    from threshcli.ledger.access import Access
    from threshcli.report import json_mapping as plain
    from threshcli.report import summaries
    from threshcli.steps import verify as step

    console, history = Console(json, get, quiet), step.log(Access([], ledger))
    write(console.format(lambda: plain.of_log(history), lambda: summaries.of_log(history)))
    console.warn(history.warnings)
