"""How each look stands today, once merged and journalled branches are taken into account."""

from collections.abc import Set
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from threshcli.events import Evaluation, Gate
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.rules.merges import Conflict, conflicts, rival_looks
from threshcli.ledger.rules.recognition import Finding
from threshcli.ledger.rules.standing import Standings
from threshcli.ledger.store import Ledger
from threshcli.messages.ledger_messages import Gap, LedgerCode
from threshcli.messages.notice import Notice
from threshcli.steps.outcomes import Logged, Tested

if TYPE_CHECKING:
    from threshcli.ledger.subjects import Subjects


class Merged(NamedTuple):
    conflicts: list[Conflict]
    warnings: list[Notice]  # about pairs of looks that could not be compared
    standings: Standings


def review_merges(
    ledger: Ledger,
    history: History,
    *,
    rebuild: bool = True,
    subjects: "Subjects | None" = None,
    about: Set[str] | None = None,
) -> Merged:
    """Compares the subjects of the looks that did not know of each other.

    Without `rebuild`, no data file is read: only digests and the cache are compared. With `about`,
    only the standings of those events are sure to be right.
    """
    rivals = rival_looks(history, None if about is None else _with_bases(about, history))
    overlapping, unchecked = [], []
    for a, b in rivals:
        subjects = subjects or _subjects(ledger, rebuild)
        findings = _findings(subjects, a, b)
        if any(finding.overlap for finding in findings):
            overlapping.append((a, b))
        elif any(finding.gap in (Gap.LOST, Gap.SKETCH_ONLY) for finding in findings):
            unchecked.append((a, b))
    warnings = []
    if unchecked:
        gap = Gap.MERGED if rebuild else Gap.MERGED_UNREAD
        events = {entry.hash: entry.mention for pair in unchecked for entry in pair}
        facts = {"gap": gap.value, "events": list(events.values())}
        warnings.append(Notice.of(LedgerCode.OVERLAP_UNCHECKED, **facts))
    found = conflicts(history, overlapping)
    return Merged(found, warnings, Standings(history, found))


def logged(entry: Entry, merged: Merged) -> Logged:
    standing = merged.standings.of(entry) if entry.ruling else None
    return Logged(entry, standing, entry.journalled)


def look_event(entry: Entry, ledger: Ledger) -> Evaluation | Gate:
    if entry.kind == "gate":
        return ledger.event(entry.hash, Gate)
    return ledger.event(entry.hash, Evaluation)


def tested(entry: Entry, ledger: Ledger, merged: Merged) -> Tested:
    """For a report, which shows the lock's later looks too, and the model as the look found it."""
    event = look_event(entry, ledger)
    return tested_event(entry, event, merged, event.model_checked)


def tested_event(
    entry: Entry, event: Evaluation | Gate, merged: Merged, model_checked: bool | None
) -> Tested:
    warnings = merged.standings.warnings(entry)
    warnings += [w for w in event.warnings if w.code != LedgerCode.MODEL_UNCHECKED]  # format 1
    if model_checked is False:
        warnings.append(Notice.of(LedgerCode.MODEL_UNCHECKED))
    if isinstance(event, Evaluation):
        warnings += event.assessment.warnings
    return Tested(
        hash=entry.hash,
        event=event,
        standing=merged.standings.of(entry),
        model_checked=model_checked,
        warnings=warnings,
    )


def _with_bases(hashes: Set[str], history: History) -> set[str]:
    wanted = set(hashes)
    for entry in reversed(list(history)):
        if entry.hash in wanted and entry.ruling and entry.ruling.basis:
            wanted.add(entry.ruling.basis)
    return wanted


def _subjects(ledger: Ledger, rebuild: bool) -> "Subjects":
    if rebuild:
        from threshcli.steps.rereading import subjects_of

        return subjects_of(ledger)
    from threshcli.ledger.subjects import Subjects

    return Subjects(ledger.cache)


def _findings(subjects: "Subjects", a: Entry, b: Entry) -> list[Finding]:
    from threshcli.ledger.shared_subjects import compare_peers

    return [compare_peers(subjects, x, y) for x, y in product(a.data, b.data)]
