"""A look that is about to be recorded: the facts that were gathered, and what follows from them."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from threshcli.data.dataset import Dataset
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.rules.recognition import Overlap
from threshcli.ledger.rules.standing import Standings, look_number
from threshcli.messages.ruling_messages import SIZE_TOLERANCE
from threshcli.stats.evaluation.levels import gate_confidence, look_confidence, reveal_confidence
from threshcli.stats.results import Verdict

Command = Literal["evaluate", "gate"]


class Level(NamedTuple):
    """Where a gate or a planned look stands in its series, and the confidence that it needs."""

    look: int | None = None
    confidence: float | None = None  # None for the lock's own


class Measured(NamedTuple):
    """What an evaluation found, as far as the rules may know."""

    outcome: str = ""  # a digest of who was called what
    verdict: Verdict | None = None
    aucs: tuple[float | None, ...] = ()
    errors_removed: int = 0  # of a correction: how many fewer errors the lock makes


@dataclass(frozen=True)
class PendingLook:
    command: Command
    history: History
    lock: Entry
    data: tuple[Dataset, ...]
    confidence: float = 0.95
    planned_sizes: tuple[int, ...] = ()
    override: str | None = None
    correction: str | None = None

    # What is known of the subjects, by the hash of each earlier event.
    standings: Standings = field(default_factory=lambda: Standings(History()))
    shared: Mapping[str, Overlap] = field(default_factory=dict)
    lost: Set[str] = frozenset()  # its subjects could not be recovered
    maybe_shared: Set[str] = frozenset()  # even a large overlap could have been missed
    trained_on: Mapping[str, Overlap] = field(default_factory=dict)
    training_lost: Set[str] = frozenset()
    numbered: bool = False  # some IDs are whole numbers
    row_numbers: bool = False  # they look like 1, 2, 3 and so on

    # What is known of the rows.
    corrected_look: Entry | None = None  # under --correction: it has all but these labels
    extended_look: Entry | None = None  # the latest planned look, if its rows are here unchanged
    same_scores: Set[str] = frozenset()  # the gates that blocked exactly these IDs and scores
    result: Measured = field(default_factory=Measured)

    @cached_property
    def earlier_looks(self) -> list[Entry]:
        """The earlier looks at any of these subjects."""
        return [e for e in self.history if e.hash in self.shared and e.read_outcomes]

    @cached_property
    def looks_under_lock(self) -> list[Entry]:
        """The earlier looks under this lock, at any subjects."""
        return self.history.looks_under(self.lock.hash)

    @cached_property
    def gates(self) -> list[Entry]:
        """The earlier gates that count: all that are not known to have read other subjects."""
        counted = self.shared.keys() | self.maybe_shared
        gates = (e for e in self.history if e.kind == "gate" and e.hash in counted)
        return list({(gate.request, gate.verdict): gate for gate in gates}.values())

    @property
    def blocked(self) -> int:
        return sum(gate.verdict == "blocked" for gate in self.gates)

    @property
    def is_gated(self) -> bool:
        """Whether it is a gate, or the evaluation that ends a run of gates."""
        if self.command == "gate":
            return True
        only_gates = bool(self.earlier_looks) and all(
            entry.kind == "gate" for entry in self.earlier_looks
        )
        return only_gates and not self.planned_sizes

    @property
    def subjects(self) -> int:
        return sum(data.subjects for data in self.data)

    @property
    def planned_number(self) -> int | None:
        """Which of the planned looks has about this size, from 1."""
        misses = [abs(self.subjects - size) / size for size in self.planned_sizes]
        if not misses or min(misses) > SIZE_TOLERANCE:
            return None
        return misses.index(min(misses)) + 1

    @property
    def looks_taken(self) -> int:
        return max(map(look_number, self.looks_under_lock), default=0)

    @property
    def level(self) -> Level:
        """This does not depend on the result, which is computed at it."""
        earlier = len(self.gates)
        if self.command == "gate":
            return Level(earlier + 1, gate_confidence(self.confidence, earlier, self.blocked))
        if self.is_gated:
            return Level(earlier + 1, reveal_confidence(self.confidence, earlier, self.blocked))
        if self.corrected_look and self.corrected_look.ruling:
            return Level(self.corrected_look.ruling.look, self.corrected_look.ruling.confidence)
        if number := self.planned_number:
            return Level(number, look_confidence(self.confidence, len(self.planned_sizes), number))
        return Level()


def follows_gates(confidence: float | None, planned_sizes: tuple[int, ...]) -> bool:
    """Whether gates set an evaluation's level, so that it has only the intervals they allow."""
    return confidence is not None and not planned_sizes


def sources_of(lock: Entry, history: History) -> list[Entry]:
    """The locks whose selection and training subjects may not be tested: it, and its baseline."""
    baseline = history.get(lock.baseline)
    return [lock, baseline] if baseline else [lock]


def latest_look(lock: Entry, history: History) -> Entry | None:
    """The furthest that a lock has got in its planned looks."""
    return max(reversed(history.looks_under(lock.hash)), key=look_number, default=None)
