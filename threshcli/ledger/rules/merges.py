"""Looks at the same subjects on branches that did not know of each other. No I/O."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from threshcli.events import Status
from threshcli.ledger.history import Entry, History


class Conflict(NamedTuple):
    first: Entry
    second: Entry
    acknowledged: bool

    @property
    def events(self) -> set[str]:
        return {self.first.hash, self.second.hash}

    def __str__(self) -> str:
        return (
            f"The {self.first} and the {self.second} looked at the same subjects on separate "
            "branches."
        )


def rival_looks(history: History) -> Iterator[tuple[Entry, Entry]]:
    """The pairs that conflict if they share subjects. The same evaluation twice is one look."""
    for a, b in history.concurrent_pairs():
        if a.data and b.data and "evaluate" in (a.kind, b.kind) and a.request != b.request:
            yield a, b


def conflicts(history: History, share: Callable[[Entry, Entry], bool]) -> list[Conflict]:
    settled = [set(entry.settles) for entry in history if entry.settles]
    return [
        Conflict(a, b, any({a.hash, b.hash} <= events for events in settled))
        for a, b in rival_looks(history)
        if share(a, b)
    ]


def rests_on(entry: Entry) -> set[str]:
    """The events whose conflicts lower an evaluation: itself, and the one that it repeats."""
    assert entry.ruling is not None
    return {entry.hash, entry.ruling.amends or entry.hash}


def standing(entry: Entry, found: Sequence[Conflict]) -> tuple[Status, str]:
    """An evaluation's status today, and why. A merge can lower the one that was recorded."""
    assert entry.ruling is not None
    for conflict in found:
        if rests_on(entry) & conflict.events:
            return "exploratory", str(conflict)
    return entry.ruling.status, entry.ruling.because
