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


class Artifact(Record, frozen=True):
    path: str
    sha256: str


class View(Record, frozen=True):
    """One score column against one label column."""

    score: str
    label: str | None  # None for unlabelled data, which all count as `negatives`
    tally: str  # a digest of the scores by class
    label_order: str  # a digest of the sequence of labels; empty where that is too regular to tell
    positives: int
    negatives: int
    labels: tuple[str, ...] = ()  # the labels that were found
    excluded: Excluded = Excluded()
    censored: int = 0  # scores outside the assay's range


class Dataset(Record, frozen=True):
    """One file as it was read. It is enough to recognise its subjects, and to read it again."""

    path: str | None  # relative to the ledger's parent folder; None for a pipe or a frame
    sha256: str | None  # of the bytes; None for a frame
    content: str  # a digest of all the columns in use, in any row order
    views: tuple[View, ...]
    reading: Reading
    rows: int
    subjects: int
    format: FileFormat = FileFormat()
    repeated: bool = False  # some subjects, or clusters, have several observations
    clusters: int | None = None  # under --cluster, how many there are
    ids: str | None = None  # a digest of the set of IDs
    sketch: str | None = None  # a few bits about the IDs, which show a large overlap
    cohort: str | None = None
    joined: Artifact | None = None  # the file of --join
    period: Period | None = None
    stamped: bool = False  # `apply` wrote it

    @property
    def name(self) -> str:
        return self.path or ("standard input" if self.sha256 else "a data frame")


class Roster(Record, frozen=True):
    """A file of which only the IDs were read."""

    path: str | None
    ids: str
    subjects: int
    column: str
    format: FileFormat
