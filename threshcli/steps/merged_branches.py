"""What merges have done to the recorded statuses."""

from collections.abc import Set
from typing import TYPE_CHECKING, NamedTuple

from threshcli.ledger.history import Entry, History
from threshcli.ledger.rules.merges import Conflict, conflicts, rival_looks
from threshcli.ledger.store import Ledger
from threshcli.stats.results import Notice

if TYPE_CHECKING:
    from threshcli.ledger.subjects import Subjects


class Merged(NamedTuple):
    conflicts: list[Conflict]
    warnings: list[Notice]


def review_merges(
    ledger: Ledger,
    history: History,
    rebuild: bool,
    subjects: "Subjects | None" = None,
    about: Set[str] | None = None,
) -> Merged:
    """Without `rebuild`, no data file is read: only hashes and the cache are compared.

    With `about`, only the conflicts of those events are sought.
    """
    if not any(rival_looks(history)):
        return Merged([], [])
    from threshcli.ledger.subjects import Subjects, Unrecoverable

    if rebuild and subjects is None:
        from threshcli.steps.overlaps import subjects_of

        subjects = subjects_of(ledger)
    known, unchecked = subjects or Subjects(ledger.cache), []

    def share(a: Entry, b: Entry) -> bool:
        assert a.data and b.data
        if about is not None and about.isdisjoint((a.hash, b.hash)):
            return False
        try:
            return known.overlap(a.data, b.data) is not None
        except Unrecoverable:
            unchecked.append(f"the {a} and the {b}")
            return False

    found = conflicts(history, share)
    if not unchecked:
        return Merged(found, [])
    more = f" (and {len(unchecked) - 1} more pairs)" if unchecked[1:] else ""
    remedy = (
        "Their files are gone or changed." if rebuild else "`verify --recompute` reads their files."
    )
    message = f"Merged branches hold {unchecked[0]}{more}, which may share some subjects. {remedy}"
    return Merged(found, [Notice("overlap-unchecked", message)])
