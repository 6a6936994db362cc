"""The kinds of event, as the program works with them. `stored` has the formats that are signed."""

from typing import Any, Literal

from threshcli.data.dataset import Artifact, Dataset, Roster
from threshcli.messages.notice import Notice
from threshcli.protocol.schema import Baseline, Procedure
from threshcli.stats.classifier import Classifier
from threshcli.stats.results import Assessment, Comparison, Record
from threshcli.stats.selection_results import Selection

Status = Literal["confirmatory", "secondary", "amended", "corrected", "gated", "exploratory"]
FinalVerdict = Literal["pass", "fail", "inconclusive", "blocked"]
Reach = Literal["ledger", "clone", "remote"]  # how far earlier looks were sought


class Origin(Record, frozen=True):
    """Where an event stands. Only hashes order events; the time is for people."""

    created: str
    signer: str
    version: str
    parents: tuple[str, ...]
    counted: tuple[str, ...] = ()  # journalled looks that it knew of, which its branch lacked
    reach: Reach = "ledger"
    throwaway: bool = False  # it began a ledger in CI, with a key made on the spot
    format: int = 2  # of the document that it was read from


class Trial(Record, frozen=True):
    """A rule was run on data: by `select`, or by a `lock` that found it infeasible."""

    origin: Origin
    request: str  # a digest of the options and content; a rerun with the same one is a replay
    procedure: Procedure
    data: Dataset | None
    selection: Selection | None  # None if the rule was infeasible
    overlaps: tuple[str, ...] = ()  # content digests of earlier data found to share some subjects


class Lock(Record, frozen=True):
    origin: Origin
    request: str
    procedure: Procedure  # with every default filled in
    data: Dataset | None
    selection: Selection
    overlaps: tuple[str, ...] = ()
    models: tuple[Artifact, ...] = ()
    seals: tuple[Artifact, ...] = ()
    training: Roster | None = None
    baseline: Baseline | None = None

    @property
    def classifier(self) -> Classifier:
        return self.selection.classifier


class Ruling(Record, frozen=True):
    """The status that a look was given when it was recorded."""

    status: Status
    reason: str  # the code of the rule that decided
    facts: dict[str, Any] = {}  # what that rule's sentence states, such as an event's hash
    text: str | None = None  # format 1 stored the sentence itself
    amends: str | None = None  # the earlier evaluation that this one repeats
    corrects: str | None = None  # the earlier evaluation whose labels this one corrects
    extends: str | None = None  # this lock's earlier planned look or gate, which this one replaces
    override: str | None = None  # the user's reason
    correction: str | None = None  # the user's reason
    look: int | None = None  # of a gate or a planned look: its number, from 1
    confidence: float | None = None  # and the level at which it was judged

    @property
    def basis(self) -> str | None:
        """The earlier look that this one builds on."""
        return self.amends or self.corrects or self.extends


class Evaluation(Record, frozen=True):
    origin: Origin
    request: str
    lock: str
    ruling: Ruling
    data: tuple[Dataset, ...]  # a file each, pooled
    outcome: str  # a digest of who was called what, and of the terms of the pass marks
    assessment: Assessment  # its verdict is the marks' own, before the status has lowered it
    model_checked: bool | None = None  # None where the lock names no model
    overlaps: tuple[str, ...] = ()
    warnings: list[Notice] = []
    comparisons: dict[str, Comparison] = {}  # by the hash of the lock that was compared with
    inputs_digest: str | None = None  # of the rows without their labels, if they have IDs
    rows_digest: str | None = None  # of the whole rows, if a later planned look must hold them


class Gate(Record, frozen=True):
    """A look that showed one bit. Its `data` have no counts, and no digest of the outcomes."""

    origin: Origin
    request: str
    lock: str
    ruling: Ruling
    data: tuple[Dataset, ...]
    passed: bool
    model_checked: bool | None = None
    overlaps: tuple[str, ...] = ()
    warnings: list[Notice] = []  # never about the scores


class Acknowledgement(Record, frozen=True):
    """Someone has seen that merged branches looked at the same subjects."""

    origin: Origin
    reason: str
    events: tuple[str, ...]


class Retirement(Record, frozen=True):
    """What this key signed before stays valid, and nothing else by it is."""

    origin: Origin
    key: str
    name: str


class Unsupported(Record, frozen=True):
    """An event of a later release, of which only the envelope is understood."""

    origin: Origin
    kind: str
    needs: tuple[str, ...]  # the features that this release lacks
    lock: str | None = None
    data: tuple[Dataset, ...] = ()


Event = Trial | Lock | Evaluation | Gate | Acknowledgement | Retirement | Unsupported
