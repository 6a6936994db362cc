"""What an event of format 2 says of itself and its data. The working types explain each field.

As in `format2.py`, no default may ever change, and nothing here may import a working type.
"""

from typing import Any, Literal

from msgspec import Struct

Comparator = Literal[">=", ">", "<=", "<"]
Role = Literal["rule_out", "rule_in"]
Texts = tuple[str, ...]


class Record(Struct, frozen=True):
    """An immutable value. A field that it does not know is passed over."""


class Cutoff(Record, frozen=True, kw_only=True):
    group: str | None = None
    role: Role | None = None
    comparator: Comparator
    threshold: float


class Origin(Record, frozen=True):
    created: str
    signer: str
    version: str
    parents: Texts
    counted: Texts = ()
    reach: Literal["ledger", "clone", "remote"] = "ledger"
    throwaway: bool = False


class Ruling(Record, frozen=True):
    status: Literal["confirmatory", "secondary", "amended", "corrected", "gated", "exploratory"]
    reason: str
    facts: dict[str, Any] = {}
    amends: str | None = None
    corrects: str | None = None
    extends: str | None = None
    override: str | None = None
    correction: str | None = None
    look: int | None = None
    confidence: float | None = None


class Notice(Record, frozen=True):
    code: str
    facts: dict[str, Any] = {}


class Artifact(Record, frozen=True):
    path: str
    sha256: str


class Excluded(Record, frozen=True):
    positives: int = 0
    negatives: int = 0
    unlabelled: int = 0


class View(Record, frozen=True, kw_only=True):
    score: str
    label: str | None = None
    tally: str
    label_order: str
    positives: int
    negatives: int
    positive_labels: Texts = ()
    negative_labels: Texts = ()
    excluded: Excluded = Excluded()
    censored: int = 0


class Pair(Record, frozen=True):
    score: str
    label: str
    head: str = ""
    baseline: bool = False
    levels: Texts = ()
    na: Texts = ()
    probability: bool = False
    per: str | None = None
    cutoffs: tuple[Cutoff, ...] = ()
    known_positive: Texts = ()
    known_negative: Texts = ()


class Reading(Record, frozen=True):
    pairs: tuple[Pair, ...]
    id: str | None = None
    count: str | None = None
    time: str | None = None
    fold: str | None = None
    cluster: str | None = None
    weight: str | None = None
    cost_fp: str | None = None
    cost_fn: str | None = None
    by: Texts = ()
    labelled: bool = True
    positive: Texts = ()
    negative: Texts = ()
    exclude: Texts = ()
    positive_if: str | None = None
    only_class: Literal["positives", "negatives"] | None = None
    drop_missing: bool = False
    join_extra: Literal["missing", "ignore"] = "missing"


class FileFormat(Record, frozen=True):
    delimiter: str | None = None
    decimal: str | None = None
    encoding: str = "utf-8"
    sheet: str | None = None
    no_header: bool = False


class Period(Record, frozen=True):
    kind: Literal["number", "date"]
    earliest: float
    latest: float


class Dataset(Record, frozen=True, kw_only=True):
    path: str | None = None
    sha256: str | None = None
    content: str
    views: tuple[View, ...]
    reading: Reading
    rows: int
    subjects: int
    format: FileFormat = FileFormat()
    repeated: bool = False
    clusters: int | None = None
    ids: str | None = None
    sketch: str | None = None
    cohort: str | None = None
    joined: Artifact | None = None
    period: Period | None = None
    stamped: bool = False
    spellings: tuple[tuple[str, str], ...] = ()


class Roster(Record, frozen=True, kw_only=True):
    path: str | None = None
    ids: str
    subjects: int
    column: str
    format: FileFormat = FileFormat()
