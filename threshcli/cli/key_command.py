"""The `key show`, `key trust` and `key retire` commands."""

from typing import Annotated

import typer

from threshcli.cli import options as shared
from threshcli.cli.console import Console, write
from threshcli.ledger.access import Access
from threshcli.steps import signing_keys


def show(key: shared.KeyPath = None) -> None:
    """Print your allowed_signers line, making your key if you have none.

    Example: threshcli key show --key ~/.ssh/id_ed25519
    """
    write(signing_keys.show_key(key) + "\n")


def trust(
    line: Annotated[str, typer.Argument(metavar="LINE", help="What their `key show` prints.")],
    ledger: shared.LedgerPath = None,
    quiet: shared.Quiet = False,
) -> None:
    """Let another key record in this ledger.

    Example: threshcli key trust "$(cat colleague.pub)"
    """
    console = Console(quiet=quiet)
    name, holder = signing_keys.trust_key(line, Access([], ledger))
    console.note(f"{name} trusts {holder}. Commit its allowed_signers.")


def retire(
    line: Annotated[str, typer.Argument(metavar="LINE", help="The key's line, or its name.")],
    ledger: shared.LedgerPath = None,
    key: shared.KeyPath = None,
    quiet: shared.Quiet = False,
) -> None:
    """Keep what a key has signed, and accept nothing more from it.

    Example: threshcli key retire leaver@example.org
    """
    console = Console(quiet=quiet)
    name, holder = signing_keys.retire_key(line, Access([], ledger, key=key))
    console.note(f"The key of {holder} is retired. Commit {name}.")
