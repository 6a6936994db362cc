"""The four kinds of event. Together with the records they hold, they are format version 1."""

from typing import Literal

from msgspec import Struct

from threshcli.data.dataset import Dataset, Roster
from threshcli.protocol.schema import Direction, Procedure
from threshcli.stats.classifier import Comparator, Decision
from threshcli.stats.results import Assessment, Comparison, Notice, Record, Selection
from threshcli.stats.selection.rule import Tie

FORMAT = 1
Status = Literal["confirmatory", "secondary", "amended", "exploratory"]


class Origin(Record, frozen=True):
    """Where an event stands. Only `parents` orders events; the time is for people."""

    created: str
    signer: str
    version: str
    parents: tuple[str, ...]
    throwaway: bool = False  # it began a ledger in CI, with a key made on the spot


class Artifact(Record, frozen=True):
    path: str
    sha256: str


class RuleSummary(Record, frozen=True):
    objective: str
    costs: dict[str, float] | None
    constraints: tuple[str, ...]


class _Event(Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind"):
    pass


class Trial(_Event, frozen=True, tag="select"):
    """A rule was run on data: by `select`, or by a `lock` that found it infeasible."""

    request: str  # a digest of the options and content; a rerun with the same one is a replay
    rule: RuleSummary
    procedure: Procedure
    data: Dataset | None
    overlaps: tuple[str, ...]  # content digests of earlier data found to share some subjects
    origin: Origin
    selection: Selection | None
    infeasible: tuple[str, str] | None = None  # cause and remedy


class Lock(_Event, frozen=True, tag="lock"):
    threshold: float
    comparator: Comparator
    direction: Direction
    tie_rule: Tie
    tie_steps: str
    rule: RuleSummary
    procedure: Procedure
    models: tuple[Artifact, ...]
    seals: tuple[Artifact, ...]
    training: Roster | None
    data: Dataset | None
    overlaps: tuple[str, ...]
    request: str
    origin: Origin
    selection: Selection

    @property
    def decision(self) -> Decision:
        return Decision(self.comparator, self.threshold)


class Ruling(Record, frozen=True):
    status: Status
    because: str
    amends: str | None = None  # the earlier evaluation that this one repeats
    override: str | None = None  # the reason that the user gave


class Evaluation(_Event, frozen=True, tag="evaluate"):
    lock: str
    ruling: Ruling
    model_checked: bool | None  # None where the lock names no model
    data: Dataset
    overlaps: tuple[str, ...]
    request: str
    outcome: str  # a digest of who was called what, and of the terms of the gate
    origin: Origin
    warnings: list[Notice]
    notes: list[str]  # on selection constraints that the test sample missed
    assessment: Assessment
    comparisons: dict[str, Comparison]  # by the hash of the lock that was compared with

    @property
    def all_warnings(self) -> list[Notice]:
        return [*self.warnings, *self.assessment.warnings]


class Acknowledgement(_Event, frozen=True, tag="override"):
    """Someone has seen that merged branches looked at the same subjects."""

    reason: str
    events: tuple[str, ...]
    origin: Origin


Event = Trial | Lock | Evaluation | Acknowledgement
