"""The ledger in memory: a short entry for each event, and which came before which."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush
from typing import Any, Literal

import msgspec

from threshcli.data.dataset import Dataset, column_key
from threshcli.errors import IntegrityError
from threshcli.events import Acknowledgement, Evaluation, Event, Lock, Origin, Ruling
from threshcli.stats.results import Verdict

SHORT_HASH = 12


class Entry(msgspec.Struct, frozen=True, gc=False):
    """All that the rules and the log need of an event, so that few events are ever parsed."""

    hash: str
    key: str
    kind: Literal["select", "lock", "evaluate", "override"]
    origin: Origin
    request: str = ""
    data: Dataset | None = None
    overlaps: tuple[str, ...] = ()
    summary: str = ""  # the rule in words, or the reason for an override
    decision: str = ""  # such as "score >= 0.68"; empty if the rule was infeasible
    classifier: str = ""  # of a lock: a digest of threshold, comparator, columns, model and data
    attached: tuple[str, ...] = ()  # of a lock: the paths of its models, seals and training data
    settles: tuple[str, ...] = ()  # of an override: the events that it acknowledges
    lock: str = ""  # this and the rest are of an evaluation
    ruling: Ruling | None = None
    verdict: Verdict | None = None
    outcome: str = ""
    auc: float | None = None

    @property
    def short(self) -> str:
        return self.hash[:SHORT_HASH]

    def __str__(self) -> str:
        """A phrase to follow "the" in a message."""
        when = f"{self.origin.created}, by {self.origin.signer}"
        name = self.data and self.data.name
        if self.kind == "lock":
            return f"lock {self.short}{f' on {name}' if name else ''} ({when})"
        what = {
            "select": f"selection on {name or 'no data'}",
            "evaluate": f"evaluation of {name} under lock {self.lock[:SHORT_HASH]}",
            "override": "acknowledgement",
        }
        return f"{what[self.kind]} ({when}, event {self.short})"


def digest_of(*values: Any) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(values, order="deterministic")).hexdigest()


def entry_for(event: Event, hash: str, key: str) -> Entry:
    if isinstance(event, Acknowledgement):
        return Entry(
            hash, key, "override", event.origin, summary=event.reason, settles=event.events
        )
    common = event.origin, event.request, event.data, event.overlaps
    if isinstance(event, Evaluation):
        found = event.assessment
        return Entry(
            hash,
            key,
            "evaluate",
            *common,
            lock=event.lock,
            ruling=event.ruling,
            verdict=found.verdict,
            outcome=event.outcome,
            auc=found.metrics["auc"].value,
        )
    chosen, procedure = event.selection, event.procedure
    summary = " with ".join(filter(None, [event.rule.objective, ", ".join(event.rule.constraints)]))
    decision = f"{procedure.score} {chosen.comparator} {chosen.threshold!r}" if chosen else ""
    if not isinstance(event, Lock):
        return Entry(hash, key, "select", *common, summary, decision)
    classifier = digest_of(
        event.decision,
        [column_key(procedure.score), column_key(procedure.label), procedure.positive_if],
        sorted([*(model.sha256 for model in event.models), *procedure.model_id]),
        event.data and event.data.identity.scores,
    )
    attached = [file.path for file in (*event.models, *event.seals)]
    paths = tuple(filter(None, [*attached, event.training.path if event.training else None]))
    return Entry(hash, key, "lock", *common, summary, decision, classifier, paths)


class History:
    """Entries in an order in which parents come first. The clock only breaks ties."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries: dict[str, Entry] = {}
        self._bit: dict[str, int] = {}
        self._ancestors: dict[str, int] = {}
        for entry in _parents_first(list(entries)):
            self.add(entry)

    def add(self, entry: Entry) -> None:
        ancestors = 0
        for parent in entry.origin.parents:
            ancestors |= self._ancestors[parent] | self._bit[parent]
        self._bit[entry.hash], self._ancestors[entry.hash] = 1 << len(self._entries), ancestors
        self._entries[entry.hash] = entry

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, hash: str) -> bool:
        return hash in self._entries

    def __getitem__(self, hash: str) -> Entry:
        return self._entries[hash]

    def precedes(self, earlier: Entry, later: Entry) -> bool:
        return bool(self._ancestors[later.hash] & self._bit[earlier.hash])

    def concurrent_pairs(self) -> Iterator[tuple[Entry, Entry]]:
        """Events on merged branches that did not know of each other."""
        ordered = list(self)
        for entry in ordered:
            strangers = (self._bit[entry.hash] - 1) & ~self._ancestors[entry.hash]
            while strangers:
                index = strangers.bit_length() - 1
                strangers ^= 1 << index
                yield ordered[index], entry

    def heads(self) -> tuple[str, ...]:
        return tuple(sorted(self._entries.keys() - {p for e in self for p in e.origin.parents}))

    def replay_of(self, request: str) -> Entry | None:
        """If merged branches each made the same lock, the one that was evaluated is the one."""
        same = [entry for entry in self if entry.request == request]
        evaluated = {entry.lock for entry in self} if len(same) > 1 else set()
        return min(same, key=lambda entry: entry.hash not in evaluated, default=None)

    @property
    def throwaway(self) -> bool:
        return any(entry.origin.throwaway for entry in self)


def _parents_first(entries: list[Entry]) -> Iterator[Entry]:
    known = {entry.hash: entry for entry in entries}
    children, waiting = defaultdict(list), {}
    for entry in entries:
        for needed in (*entry.origin.parents, entry.lock or entry.hash):
            if needed not in known:
                raise IntegrityError(
                    f"Event {needed[:SHORT_HASH]} is missing from the ledger; it came before the "
                    f"{entry}.",
                    f"Restore events/{needed}.yaml from version control.",
                )
        waiting[entry.hash] = len(entry.origin.parents)
        for parent in entry.origin.parents:
            children[parent].append(entry)
    ready = [(entry.origin.created, entry.hash) for entry in entries if not entry.origin.parents]
    heapify(ready)
    while ready:
        hash = heappop(ready)[1]
        yield known[hash]
        for child in children[hash]:
            waiting[child.hash] -= 1
            if not waiting[child.hash]:
                heappush(ready, (child.origin.created, child.hash))
