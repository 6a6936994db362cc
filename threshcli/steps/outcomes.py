"""What each step hands over to be shown."""

from typing import NamedTuple

from threshcli.events import Evaluation, Lock, Status, Trial
from threshcli.ledger.history import Entry
from threshcli.stats.results import Comparison, Notice, Selection


class Chosen(NamedTuple):
    """Of `select` and `lock`."""

    hash: str
    event: Trial | Lock
    selection: Selection
    replayed: bool


class Evaluated(NamedTuple):
    """Of `evaluate`, for one lock."""

    lock: Lock
    evaluation: Evaluation
    comparison: Comparison | None  # with the first lock, Holm-adjusted; None if they cannot pair
    replayed: bool
    since: list[Notice]  # what has come to light since it was recorded


class Logged(NamedTuple):
    entry: Entry
    status: Status | None = None  # an evaluation's status today, which a merge may have lowered
    because: str = ""


class Log(NamedTuple):
    events: list[Logged]
    warnings: list[Notice]


class Verified(NamedTuple):
    ledger: str | None  # None if the lock is away from its ledger
    events: int
    lock_hash: str | None
    signer: str | None  # the name that the trusted list gives the lock's key
    acknowledged: int  # conflicts between merged branches that an override covers
    recomputed: list[str]
    unchecked: list[str]
    warnings: list[Notice]


class Change(NamedTuple):
    what: str
    before: str
    after: str


class Tested(NamedTuple):
    """One evaluation of a lock, as the report tells it."""

    hash: str
    evaluation: Evaluation
    status: Status  # today's, which a merge may have lowered
    because: str
    original: Evaluation | None  # the earlier evaluation that this one repeats
    changes: list[Change]  # since that one


class Dossier(NamedTuple):
    """All that the ledger knows about one lock."""

    hash: str
    lock: Lock
    fingerprint: str  # of the key that signed it
    tests: list[Tested]  # in order; empty before the look
    related: list[Logged]  # every other rule tried, lock made and look taken on these subjects
    warnings: list[Notice]
