"""Which events count as the ledger's own, given who signed them. No I/O."""

from collections.abc import Collection, Iterable, Mapping
from graphlib import TopologicalSorter

from threshcli.errors import IntegrityError
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History


def retirements(entries: Iterable[Entry]) -> list[Entry]:
    """Those on this branch. One that is only in the journal retires nobody."""
    return [entry for entry in entries if entry.retires and not entry.journalled]


def check_retired_keys(history: History) -> None:
    """Raises IntegrityError unless all that a retired key signed came before its retirement."""
    for retirement in retirements(history):
        for entry in history:
            if entry.key != retirement.retires or entry.journalled or entry is retirement:
                continue
            if not history.precedes(entry, retirement):
                raise IntegrityError(
                    f"The {entry} is signed by a key that was retired on "
                    f"{retirement.origin.created}, and did not come before that.",
                    f"Take events/{entry.hash}.yaml, and any event that follows it, out of the "
                    "ledger, and have someone with a trusted key run those commands again.",
                )


def restorable(
    journalled: Mapping[str, Entry], branch: Mapping[str, Entry], trusted: Collection[str]
) -> set[str]:
    """The journalled events that could join the branch with their ancestors, and keep it valid."""
    retired = retirements(branch.values())
    sound = set(branch)
    parents = {hash: entry.origin.parents for hash, entry in journalled.items()}
    for hash in TopologicalSorter(parents).static_order():
        entry = journalled.get(hash)
        if entry is None or entry.key not in trusted or not sound.issuperset(parents[hash]):
            continue
        if all(hash in other.origin.counted for other in retired if other.retires == entry.key):
            sound.add(hash)
    return sound - branch.keys()
