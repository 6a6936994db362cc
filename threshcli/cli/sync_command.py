"""The `sync` command."""

from typing import Annotated

import typer

from threshcli.api.study import Study
from threshcli.cli import options as shared
from threshcli.cli.console import Console

Remote = Annotated[
    str | None,
    typer.Argument(metavar="REMOTE", help="A git remote. By default origin.", show_default=False),
]


def sync(
    remote: Remote = None, ledger: shared.LedgerPath = None, quiet: shared.Quiet = False
) -> None:
    """Share looks with every clone, through a branch of a git remote.

    Example: threshcli sync origin
    """
    console = Console(quiet=quiet)
    synced = Study(ledger).sync(remote)
    console.note(
        f"Events fetched from the branch {synced.branch} of {synced.remote}: {synced.fetched:,}. "
        f"Pushed to it: {synced.pushed:,}."
    )
    if synced.noted:
        console.note("The ledger now names that remote. Commit it, so that every clone syncs.")
