"""What the ledger keeps about a data file: hashes and aggregates, never a row or an ID."""

import unicodedata
from typing import Literal

from threshcli.protocol.schema import FileFormat, JoinExtra, Texts
from threshcli.stats.classifier import Cutoff
from threshcli.stats.results import Record

Class = Literal["positives", "negatives"]


def same_name(a: str, b: str) -> bool:
    return column_key(a) == column_key(b)


def column_key(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


class Pair(Record, frozen=True, omit_defaults=True):
    """A score column to be read against a label column."""

    score: str
    label: str
    head: str = ""
    baseline: bool = False
    levels: Texts = ()
    na: Texts = ()
    probability: bool = False
    per: str | None = None  # the column of groups that have their own cutoffs
    # Cutoffs that are already fixed say which groups are known, and which cells leave a call in
    # doubt. A Dataset keeps them only if such cells were dropped.
    cutoffs: tuple[Cutoff, ...] = ()
    known_positive: Texts = ()  # the labels of the lock's selection data
    known_negative: Texts = ()


class Reading(Record, frozen=True, omit_defaults=True):
    """Which columns to read, and how. A Dataset's is enough to read its file again."""

    pairs: tuple[Pair, ...]  # by head or marker, and then the baseline's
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
    only_class: Class | None = None  # what a lone label means
    drop_missing: bool = False
    join_extra: JoinExtra = "missing"
    # The rest is settled by reading a file, so a Dataset's has neither.
    optional: tuple[Literal["id", "by", "label"], ...] = ()  # used if the file has them
    aliases: tuple[tuple[str, str], ...] = ()  # a lock's name for a column, and the name read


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
    positive_labels: Texts = ()  # as found in the file; none under --positive-if
    negative_labels: Texts = ()  # just "*" if there were many
    excluded: Excluded = Excluded()
    censored: int = 0  # scores outside the assay's range


class Dataset(Record, frozen=True):
    """One file as it was read. It is enough to recognise its subjects, and to read it again."""

    path: str | None  # relative to the ledger's parent folder; None for a pipe or a frame
    sha256: str | None  # of the bytes; None for a frame
    content: str  # a digest of all the columns in use, in any row order
    views: tuple[View, ...]  # one for each of the reading's pairs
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
    spellings: tuple[tuple[str, str], ...] = ()  # a column's name, and the file's if that differs

    def spelling(self, column: str) -> str:
        """A column's name with the capitals and spaces that the file gave it."""
        return dict(self.spellings).get(column, column)

    @property
    def name(self) -> str:
        return self.path or ("a data frame" if self.sha256 is None else "standard input")


class Roster(Record, frozen=True):
    """A file of which only the IDs were read."""

    path: str | None
    ids: str
    subjects: int
    column: str
    format: FileFormat
