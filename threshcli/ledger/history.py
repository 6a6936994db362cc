"""The ledger in memory: its entries, and which came before which."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from heapq import heapify, heappop, heappush

from threshcli.data.dataset import Dataset
from threshcli.errors import IntegrityError
from threshcli.ledger.entry import Entry
from threshcli.messages.mentions import SHORT_HASH


class History:
    """The entries of this branch and of the journal, each after all that it knew of.

    The clock only breaks ties. Raises IntegrityError if the branch lacks an event that another of
    its events depends on. A journalled entry may have lost its parents or its lock.
    """

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries: dict[str, Entry] = {}
        # Sets of entries are integers, with a bit for each entry.
        self._bit: dict[str, int] = {}
        self._ancestors: dict[str, int] = {}
        known = {entry.hash: entry for entry in entries}
        _check_complete(known)
        for entry in _earliest_first(known):
            self.add(entry)

    def add(self, entry: Entry) -> None:
        ancestors = 0
        for earlier in _known_to(entry):
            if earlier in self._entries:
                ancestors |= self._ancestors[earlier] | self._bit[earlier]
        self._bit[entry.hash] = 1 << len(self._entries)
        self._ancestors[entry.hash] = ancestors
        self._entries[entry.hash] = entry

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, hash: str) -> bool:
        return hash in self._entries

    def __getitem__(self, hash: str) -> Entry:
        return self._entries[hash]

    def get(self, hash: str | None) -> Entry | None:
        return self._entries.get(hash or "")

    @property
    def branch(self) -> list[Entry]:
        """The entries that the ledger's own folder holds."""
        return [entry for entry in self if not entry.journalled]

    @property
    def format_1_data(self) -> list[Dataset]:
        return [data for entry in self if entry.origin.format == 1 for data in entry.data]

    @property
    def throwaway(self) -> bool:
        return any(entry.origin.throwaway for entry in self.branch)

    def heads(self) -> tuple[str, ...]:
        """The parents of this branch's next event."""
        branch = self.branch
        parents = {parent for entry in branch for parent in entry.origin.parents}
        return tuple(sorted({entry.hash for entry in branch} - parents))

    def precedes(self, earlier: Entry, later: Entry) -> bool:
        return bool(self._ancestors[later.hash] & self._bit[earlier.hash])

    def concurrent_pairs(self, these: Set[str], those: Set[str]) -> Iterator[tuple[Entry, Entry]]:
        """The pairs of one of `these` events and one of `those` that did not know of each other."""
        ordered = list(self)
        of_these, of_those = (sum(self._bit[hash] for hash in some) for some in (these, those))
        for entry in ordered:
            partners = of_those if entry.hash in these else 0
            if entry.hash in those:
                partners |= of_these
            concurrent = partners & (self._bit[entry.hash] - 1) & ~self._ancestors[entry.hash]
            while concurrent:
                index = concurrent.bit_length() - 1
                concurrent ^= 1 << index
                yield ordered[index], entry

    def looks_under(self, lock: str) -> list[Entry]:
        """The evaluations and gates of a lock."""
        return [entry for entry in self if entry.ruling and entry.lock == lock]

    def replay_of(self, requests: Iterable[str]) -> Entry | None:
        """The event that answers any of these requests, from this branch if it has one.

        Where branches each made the same lock, it is the one that was tested. Where a gate has
        both verdicts, because its labels changed, it is the block.
        """
        wanted = set(requests)
        same = [entry for entry in self if entry.request in wanted and entry.replayable]
        tested = {entry.lock for entry in self} if len(same) > 1 else set()

        def preference(entry: Entry) -> tuple[bool, ...]:
            return entry.verdict != "blocked", entry.journalled, entry.hash not in tested

        return min(same, key=preference, default=None)


def _known_to(entry: Entry) -> tuple[str, ...]:
    return entry.origin.parents + entry.origin.counted


def _check_complete(known: dict[str, Entry]) -> None:
    branch = {hash: entry for hash, entry in known.items() if not entry.journalled}
    for entry in branch.values():
        for needed in (*entry.origin.parents, entry.lock):
            if needed and needed not in branch:
                raise IntegrityError(
                    f"Event {needed[:SHORT_HASH]} is missing from the ledger; it came before the "
                    f"{entry}.",
                    f"Restore events/{needed}.yaml from version control. A `git revert` must "
                    "keep the ledger: check its folder out again from the commit before.",
                )


def _earliest_first(known: dict[str, Entry]) -> Iterator[Entry]:
    followers, waiting = defaultdict(list), {}
    for entry in known.values():
        earlier = known.keys() & _known_to(entry)
        waiting[entry.hash] = len(earlier)
        for hash in earlier:
            followers[hash].append(entry)
    ready = [(entry.origin.created, hash) for hash, entry in known.items() if not waiting[hash]]
    heapify(ready)
    while ready:
        hash = heappop(ready)[1]
        yield known[hash]
        for follower in followers[hash]:
            waiting[follower.hash] -= 1
            if not waiting[follower.hash]:
                heappush(ready, (follower.origin.created, follower.hash))
