"""`sync`: exchange the journal with a git remote, and note that remote in the ledger."""

from typing import NamedTuple

from threshcli import files
from threshcli.ledger.access import Access
from threshcli.ledger.remote import BRANCH, connect, unpushed


class Synced(NamedTuple):
    remote: str
    branch: str
    fetched: int  # events that were new to this clone
    pushed: int  # events that were new to the remote
    noted: bool  # the ledger has changed, and should be committed


def sync(access: Access, remote_name: str | None = None) -> Synced:
    """By default the remote is the one that the ledger notes, or else `origin`. No key is needed.

    Raises InputError if the ledger is not in a git work tree, or git fails.
    """
    ledger = access.existing_ledger()
    name = remote_name or ledger.remote_name() or "origin"
    with ledger.exclusive():
        remote = connect(ledger, name)
        known = len(ledger.read())
        if remote.has_branch():
            remote.fetch()
        while True:  # each round that fails has seen another clone succeed
            history = ledger.read()
            documents = unpushed(ledger, history, remote)
            if (remote.held and not documents) or remote.push(documents, "sync"):
                break
        noted = ledger.remote_name() != name
        if noted:
            files.write(ledger.remote_path, f"{name}\n".encode())
    return Synced(
        remote=name, branch=BRANCH, fetched=len(history) - known, pushed=len(documents), noted=noted
    )
