"""The `key show` and `key trust` commands."""

from typing import Annotated

import typer

from threshcli.cli import options as shared
from threshcli.cli.console import Console, write


def show(key: shared.KeyPath = None, ledger: shared.LedgerPath = None) -> None:
    """Print your allowed_signers line, making your key if you have none.

    Example: threshcli key show --key ~/.ssh/id_ed25519
    """
    from threshcli.ledger.keys import load_key

    write(load_key(key).line + "\n")


def trust(
    line: Annotated[str, typer.Argument(metavar="LINE", help="What their `key show` prints.")],
    ledger: shared.LedgerPath = None,
    quiet: shared.Quiet = False,
) -> None:
    """Let another key record in this ledger.

    Example: threshcli key trust "$(cat colleague.pub)"
    """
    from threshcli.ledger import signers
    from threshcli.ledger.access import Access

    name, key = signers.parse_one(line)
    store = Access([], ledger).existing_ledger()
    with store.exclusive():
        if key not in store.enrolled():
            store.enrol(signers.line(name, key))
        name = store.enrolled()[key]
    Console(quiet=quiet).note(f"{store.name} trusts {name}. Commit its allowed_signers.")
