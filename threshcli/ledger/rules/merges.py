"""Looks at the same subjects on branches that did not know of each other."""

from collections.abc import Iterable, Set
from typing import Any, NamedTuple

from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.messages.ruling_messages import Reason, because


class Conflict(NamedTuple):
    first: Entry
    second: Entry
    acknowledged: bool

    @property
    def events(self) -> set[str]:
        return {self.first.hash, self.second.hash}

    @property
    def facts(self) -> dict[str, Any]:
        return {"event": self.first.mention, "other": self.second.mention}

    def __str__(self) -> str:
        return because(Reason.MERGED_LOOKS, self.facts)


def rival_looks(history: History, about: Set[str] | None = None) -> list[tuple[Entry, Entry]]:
    """The pairs that conflict if they share subjects: a test, and a look that it did not count.

    With `about`, only the pairs of those tests.
    """
    tests = {e.hash for e in history if e.ruling and (about is None or e.hash in about)}
    looks = {entry.hash for entry in history if entry.read_outcomes}
    return [pair for pair in history.concurrent_pairs(tests, looks) if not is_same_look(*pair)]


def is_same_look(a: Entry, b: Entry) -> bool:
    """The same command on the same content is one look, on however many branches."""
    return (a.request, a.verdict) == (b.request, b.verdict)


def conflicts(history: History, overlapping: Iterable[tuple[Entry, Entry]]) -> list[Conflict]:
    """Of the rival looks that were found to share subjects."""
    settled = [set(entry.settles) for entry in history.branch if entry.settles]
    return [
        Conflict(a, b, any({a.hash, b.hash} <= events for events in settled))
        for a, b in overlapping
    ]
