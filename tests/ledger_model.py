"""The ledger's rules over plain sets of subjects, with no digests, files or git."""

from dataclasses import dataclass, field
from typing import NamedTuple

BEDS = 6  # in a ward
RANKS = ["confirmatory", "amended", "secondary", "corrected", "gated", "exploratory"]


class Data(NamedTuple):
    subjects: frozenset = frozenset()
    shift: float = 0  # stands for a refitted model
    relabelled: int | None = None  # the subject whose label is changed
    split: bool = False  # a file for each ward

    @property
    def rows(self):
        return {(n, self.shift, n % 2 ^ (n == self.relabelled)) for n in self.subjects}


@dataclass(eq=False, repr=False)  # printing each ancestor's ancestors would take minutes
class Event:
    kind: str
    request: tuple
    data: Data
    knew: set = field(default_factory=set)  # the events that it names as earlier
    hash: str = ""
    text: bytes = b""
    # Of a lock.
    threshold: float = 0
    training: frozenset = frozenset()
    baseline: "Event | None" = None
    planned: bool = False  # a look at one ward, and then at two
    # Of an evaluation or a gate.
    lock: "Event | None" = None
    calls: frozenset = frozenset()
    correcting: bool = False
    status: str = ""
    verdict: str = ""
    number: int = 0
    basis: "Event | None" = None
    amends: bool = False

    @property
    def classifier(self):
        return self.threshold, self.data.rows

    @property
    def terms(self):
        return self.planned, self.baseline and self.baseline.threshold


class Model:
    """What one clone knows: its events, which of them the branch has, and their statuses today."""

    def __init__(self, known, branch, today):
        self.known, self.branch, self.today = known, branch, today
        self._pasts = {}

    def past(self, event):
        if event not in self._pasts:
            earlier = event.knew & set(self.known)
            self._pasts[event] = earlier.union(*map(self.past, earlier))
        return self._pasts[event]

    def sharing(self, look):
        return [e for e in self.known if e is not look and e.data.subjects & look.data.subjects]

    def concurrent(self, a, b):
        return a.request != b.request and a not in self.past(b) and b not in self.past(a)

    def tests_of(self, lock):
        """The looks that gave its threshold a chance, as a lock or as a baseline."""
        return [
            e
            for e in self.known
            if e.lock in self.known and (e.kind, e.verdict) != ("gate", "pass")
            if any(x and x.classifier == lock.classifier for x in (e.lock, e.lock.baseline))
        ]

    def lowest(self, look):
        """The status that merges and the look it builds on leave to a recorded look."""
        statuses = [look.status]
        if any(self.concurrent(look, other) for other in self.sharing(look)):
            statuses.append("exploratory")
        tests = self.tests_of(look.lock) if look.lock in self.known else []
        if any(self.concurrent(look, other) for other in tests):
            statuses.append("secondary")
        if look.basis in self.known and look.status != "gated":
            statuses.append(self.lowest(look.basis))
        return weakest(*statuses)

    def allowed(self, look):
        """The statuses that a new look may get; None stands for a refusal."""
        lock, seen = look.lock, self.sharing(look)
        own = [event for event in self.known if event.lock is lock]
        same_inputs = [e for e in own if e.kind == "evaluate" and e.data[:2] == look.data[:2]]
        original = same_inputs[0] if look.correcting and same_inputs else None
        if original and self.today[original] == "exploratory":
            return {"exploratory"}
        for source in filter(None, [lock, lock.baseline]):
            if (source.data.subjects | source.training) & look.data.subjects:
                return {None}
        if any((event.kind, event.status) == ("evaluate", "gated") for event in seen):
            return {None}
        if look.correcting:
            return {"corrected" if original else None}
        only_gates = all(event.kind == "gate" for event in seen)
        if look.kind == "gate":
            return {"gated" if only_gates else None}
        if seen and only_gates and not lock.planned:
            return {"gated"}
        late = [event for event in seen if lock not in self.past(event)]
        amendable = [
            event
            for event in seen
            if self.repeats(look, event) and (event in self.branch or self.branch.isdisjoint(late))
        ]
        if amendable:
            return {weakest("amended", self.today[event]) for event in amendable}
        if late:
            return {None}
        if lock.planned and len(look.data.subjects) > 2 * BEDS:
            return {None}
        if lock.planned and own:
            return self.allowed_later_look(look, own, seen)
        if set(own) & set(seen):
            return {None}
        return {"secondary" if seen or self.tests_of(lock) else "confirmatory"}

    def allowed_later_look(self, look, own, seen):
        latest = max(reversed(own), key=lambda event: event.number)
        held = [
            event
            for event in (latest, latest.basis if latest.correcting else None)
            if event and event.data.rows <= look.data.rows
        ]
        if len(look.data.subjects) <= latest.number * BEDS or not held:
            return {None}
        interim = [event.data.subjects for event in own]
        others = [event for event in seen if event.data.subjects not in interim]
        return {weakest(self.today[held[0]], "secondary" if others else "confirmatory")}

    def repeats(self, look, event):
        if event.kind != "evaluate" or event.lock not in self.known or self.is_replaced(event):
            return False
        theirs, ours = ((e.data.subjects, e.data.relabelled, e.calls) for e in (event, look))
        return theirs == ours and event.lock.terms == look.lock.terms

    def is_replaced(self, event):
        series = [e for e in self.known if e.lock and not e.amends and root(e) is root(event)]
        while event.amends:
            event = event.basis
        return event is not max(reversed(series), key=lambda e: e.number, default=event)


def root(event):
    return root(event.basis) if event.basis else event


def weakest(*statuses):
    return max(statuses, key=RANKS.index)
