"""What the ledger keeps about a data file: hashes and aggregates, never a row or an ID."""

import unicodedata
from typing import Literal

from threshcli.protocol.schema import FileFormat
from threshcli.stats.results import Record


def same_name(a: str, b: str) -> bool:
    return column_key(a) == column_key(b)


def column_key(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


class Reading(Record, frozen=True, omit_defaults=True):
    """Which columns were read, and how. It is enough to read the file again."""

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

    @property
    def other_columns(self) -> list[str]:
        """Those in use beside the score and the label."""
        return [name for name in (self.id, self.count, self.fold, self.time, *self.by) if name]


class Excluded(Record, frozen=True):
    """Subjects dropped under `--missing drop`, by class."""

    positives: int = 0
    negatives: int = 0
    unlabelled: int = 0

    @property
    def total(self) -> int:
        return self.positives + self.negatives + self.unlabelled


class Period(Record, frozen=True):
    """The range of the time column. Dates are seconds since 1970, in UTC."""

    kind: Literal["number", "date"]
    earliest: float
    latest: float


class Identity(Record, frozen=True):
    """What it takes to recognise the same subjects again."""

    path: str | None  # relative to the ledger's parent folder; None for a pipe
    sha256: str  # of the bytes
    content: str  # of all the columns in use, in any row order
    scores: str  # of the scores by class
    ids: str | None  # of the set of IDs
    label_order: str  # of the sequence of labels; empty where that is too regular to tell
    label_column: str
    positives: int
    negatives: int


class Dataset(Record, frozen=True):
    identity: Identity
    reading: Reading
    format: FileFormat
    rows: int
    subjects: int
    repeated: bool  # some IDs have several rows
    labels: tuple[str, ...]
    excluded: Excluded
    period: Period | None
    stamped: bool  # `apply` wrote it

    @property
    def name(self) -> str:
        return self.identity.path or "standard input"


class Roster(Record, frozen=True):
    """A file of which only the IDs were read."""

    path: str | None
    ids: str
    subjects: int
    column: str
    format: FileFormat
