"""What each step hands over to be shown."""

from typing import NamedTuple

from threshcli.events import Evaluation, Gate, Lock, Trial
from threshcli.ledger.entry import Entry
from threshcli.ledger.rules.standing import Standing
from threshcli.messages.notice import Notice
from threshcli.stats.results import Comparison
from threshcli.stats.selection_results import Selection


class Chosen(NamedTuple):
    """Of `select` and `lock`."""

    hash: str
    event: Trial | Lock
    selection: Selection
    replayed: bool


class Tested(NamedTuple):
    """One look under a lock, as it stands today."""

    hash: str
    event: Evaluation | Gate
    standing: Standing
    model_checked: bool | None
    warnings: list[Notice]  # all of them: those recorded that still hold, and any since


class Evaluated(NamedTuple):
    """Of `evaluate` and `gate`, for one lock."""

    lock: Lock
    tested: Tested
    replayed: bool
    comparison: Comparison | None = None  # with the first lock, Holm-adjusted


class Logged(NamedTuple):
    entry: Entry
    standing: Standing | None = None  # of a look
    journalled: bool = False  # it is known from the journal, and this branch lacks it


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
