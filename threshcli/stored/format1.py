"""Format 1, as version 0.1.0 wrote it: its records, its defaults and its request digests.

Signed files and replays depend on every line, so nothing here may change, and nothing here may
import a working type. `upgrade.py` turns these records into the working ones.
"""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import msgspec

Comparator = Literal[">=", ">", "<=", "<"]
Direction = Literal["higher", "lower"]
Tie = Literal["fewest-positives", "most-positives"]
Verdict = Literal["pass", "fail", "inconclusive"]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value with a closed set of fields."""


class Procedure(Record, frozen=True):
    maximize: str | None = None
    minimize: str | None = None
    threshold: float | None = None
    bayes: bool = False
    require: tuple[str, ...] = ()
    guarantee: float | None = None
    cost_fp: float | None = None
    cost_fn: float | None = None
    prevalence: float | None = None
    direction: Direction = "higher"
    strict: bool = False
    tie: Tie = "fewest-positives"
    candidates: tuple[float, ...] = ()
    step: float | None = None
    midpoint: bool = False
    method: Literal["empirical", "bagged", "binormal", "kernel"] = "empirical"
    resamples: int | None = None
    seed: int = 0
    score: str = "score"
    label: str = "label"
    positive: str | None = None
    positive_if: str | None = None
    id: str | None = None
    no_id: bool = False
    count: str | None = None
    by: tuple[str, ...] = ()
    fold: str | None = None
    time: str | None = None
    missing: Literal["refuse", "drop"] = "refuse"
    probability: bool = False
    accept: tuple[str, ...] = ()
    accept_on: Literal["bound", "estimate"] = "bound"
    confidence: float = 0.95
    interval: Literal["wilson", "clopper-pearson"] | None = None
    model_id: tuple[str, ...] = ()
    title: str | None = None
    rationale: str | None = None
    population: str | None = None

    @property
    def interval_in_effect(self) -> Literal["wilson", "clopper-pearson"]:
        return self.interval or ("clopper-pearson" if self.accept else "wilson")


class FileFormat(Record, frozen=True):
    delimiter: str | None = None
    decimal: str | None = None
    encoding: str = "utf-8"
    sheet: str | None = None
    no_header: bool = False


class Reading(Record, frozen=True):
    score: str
    label: str
    positive: str | None = None
    positive_if: str | None = None
    id: str | None = None
    count: str | None = None
    by: tuple[str, ...] = ()
    fold: str | None = None
    time: str | None = None
    drop_missing: bool = False
    probability: bool = False


class Excluded(Record, frozen=True):
    positives: int = 0
    negatives: int = 0
    unlabelled: int = 0


class Period(Record, frozen=True):
    kind: Literal["number", "date"]
    earliest: float
    latest: float


class Identity(Record, frozen=True):
    path: str | None
    sha256: str
    content: str
    scores: str
    ids: str | None
    label_order: str
    label_column: str
    positives: int
    negatives: int


class Dataset(Record, frozen=True):
    identity: Identity
    reading: Reading
    format: FileFormat
    rows: int
    subjects: int
    repeated: bool
    labels: tuple[str, ...]
    excluded: Excluded
    period: Period | None
    stamped: bool


class Roster(Record, frozen=True):
    path: str | None
    ids: str
    subjects: int
    column: str
    format: FileFormat


class Notice(Record, frozen=True):
    code: str
    message: str


class Counts(Record, frozen=True):
    tp: int
    fp: int
    fn: int
    tn: int


class Estimate(Record, frozen=True):
    value: float | None
    low: float | None = None
    high: float | None = None
    method: str | None = None


class Histogram(Record, frozen=True):
    edges: list[float]
    positives: list[int]
    negatives: list[int]


class Profile(Record, frozen=True):
    thresholds: list[float]
    tp: list[int]
    fp: list[int]


class Spread(Record, frozen=True):
    edges: list[float]
    counts: list[int]


class Stability(Record, frozen=True):
    low: float | None
    high: float | None
    resamples: int
    optimism: float | None
    infeasible: float
    spread: Spread


class Fold(Record, frozen=True):
    fold: str
    threshold: float | None
    counts: Counts | None


class CrossValidation(Record, frozen=True):
    folds: list[Fold]
    counts: Counts
    metrics: dict[str, Estimate]


class Selection(Record, frozen=True):
    threshold: float
    comparator: Comparator
    counts: Counts | None = None
    metrics: dict[str, Estimate] = {}
    objective: float | None = None
    tied: list[float] = []
    tied_count: int = 0
    guaranteed: list[str] = []
    stability: Stability | None = None
    cross_validation: CrossValidation | None = None
    warnings: list[Notice] = []
    histogram: Histogram | None = None
    profile: Profile | None = None


class Subgroup(Record, frozen=True):
    column: str
    value: str
    small: bool
    counts: Counts
    metrics: dict[str, Estimate]


class Criterion(Record, frozen=True):
    metric: str
    comparator: Comparator
    mark: float
    verdict: Verdict
    estimate: Estimate


class ReliabilityBin(Record, frozen=True):
    predicted: float
    observed: Estimate
    subjects: int


class Shift(Record, frozen=True):
    aspect: Literal["prevalence", "positive scores", "negative scores"]
    size: float
    p: float
    matters: bool


class Assessment(Record, frozen=True):
    counts: Counts
    metrics: dict[str, Estimate]
    verdict: Verdict | None = None
    criteria: list[Criterion] = []
    subgroups: list[Subgroup] = []
    reliability: list[ReliabilityBin] = []
    shift: list[Shift] = []
    warnings: list[Notice] = []


class Comparison(Record, frozen=True):
    differences: dict[str, Estimate]
    mcnemar_p: float | None
    delong_p: float | None
    between: Estimate | None = None


class Origin(Record, frozen=True):
    created: str
    signer: str
    version: str
    parents: tuple[str, ...]
    throwaway: bool = False


class Artifact(Record, frozen=True):
    path: str
    sha256: str


class RuleSummary(Record, frozen=True):
    objective: str
    costs: dict[str, float] | None
    constraints: tuple[str, ...]


class _Event(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind"):
    pass


class Trial(_Event, frozen=True, tag="select"):
    request: str
    rule: RuleSummary
    procedure: Procedure
    data: Dataset | None
    overlaps: tuple[str, ...]
    origin: Origin
    selection: Selection | None
    infeasible: tuple[str, str] | None = None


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


class Ruling(Record, frozen=True):
    status: Literal["confirmatory", "secondary", "amended", "exploratory"]
    because: str
    amends: str | None = None
    override: str | None = None


class Evaluation(_Event, frozen=True, tag="evaluate"):
    lock: str
    ruling: Ruling
    model_checked: bool | None
    data: Dataset
    overlaps: tuple[str, ...]
    request: str
    outcome: str
    origin: Origin
    warnings: list[Notice]
    notes: list[str]
    assessment: Assessment
    comparisons: dict[str, Comparison]


class Acknowledgement(_Event, frozen=True, tag="override"):
    reason: str
    events: tuple[str, ...]
    origin: Origin


Event = Trial | Lock | Evaluation | Acknowledgement

PADDED_AUC = "auc_small_sample"  # a second name for the interval that marks on `auc` were judged by
DEFAULTS: Mapping[str, Any] = msgspec.structs.asdict(Procedure())


def digest_of(*values: Any) -> str:
    """SHA-256 of the values as a MessagePack list, with each mapping sorted by key."""
    return hashlib.sha256(msgspec.msgpack.encode(values, order="deterministic")).hexdigest()


def selection_request(
    kind: str,
    options: Mapping[str, Any],
    content: str | None,
    hashes: Sequence[Sequence[str]],
    training: str | None,
) -> str:
    """The digest by which a `select` or a `lock` replays. Options at their default are left out.

    `hashes` are the sorted ones of the models, and then of the seals.
    """
    given = {name: value for name, value in options.items() if value != DEFAULTS[name]}
    return digest_of(kind, given, content, hashes, training)


def evaluation_request(lock: str, content: str) -> str:
    """The digest by which an `evaluate` replays."""
    return digest_of("evaluate", lock, content)
