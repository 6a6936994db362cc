"""The `verify` and `log` commands."""

from pathlib import Path
from typing import Annotated

from threshcli.api.study import Study
from threshcli.cli import options as shared
from threshcli.cli.console import Console
from threshcli.cli.options import LEDGER, option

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
    verbose: shared.Verbose = False,
) -> None:
    """Check the whole ledger, and the lock if there is one.

    Example: threshcli verify --recompute
    """
    console = Console(json, get, quiet, verbose)
    verified = Study(ledger, key, allowed_signers).verify(
        lock=lock,
        expect_lock=expect_lock or (),
        recompute=recompute,
        data=data or (),
        override=override,
    )
    console.prepare(verified)
    console.show(verified)


def log(
    ledger: shared.LedgerPath = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
) -> None:
    """Show the ledger's history, oldest first.

    Example: threshcli log --json
    """
    Console(json, get, quiet).show_in_full(Study(ledger).log())
