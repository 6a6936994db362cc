"""`report`: gather what the ledger knows about one lock."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from threshcli.events import Evaluation, Lock
from threshcli.ledger import sshsig
from threshcli.ledger.access import Opened
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.rules.merges import Conflict
from threshcli.ledger.rules.recognition import evident_overlap
from threshcli.ledger.rules.standing import standing_look
from threshcli.messages.notice import Notice
from threshcli.stats.sweep import RowCurves
from threshcli.steps.amendments import Original, original_of
from threshcli.steps.merged_branches import logged, review_merges, tested
from threshcli.steps.outcomes import Logged, Tested


class Dossier(NamedTuple):
    """All that the ledger knows about one lock."""

    hash: str
    lock: Lock
    fingerprint: str  # of the key that signed it
    tests: list[Tested]  # its evaluations and gates, in order
    standing: Tested | None  # the one whose verdict counts, if this branch has any
    journalled: set[str]  # the hashes of those that this branch lacks
    originals: dict[str, Original]  # by the hash of the look that amends or corrects
    rivals: dict[str, Lock]  # the locks that its evaluations were compared with, by hash
    related: list[Logged]  # every other rule tried, lock made and look taken on these subjects
    gates: list[Logged]  # every gate on its test subjects, under any lock, in order
    curves: dict[str, RowCurves]  # from rows, by the hash of the lock or of an evaluation
    warnings: list[Notice]


def compile_dossier(opened: Opened, data: Sequence[Any] = ()) -> Dossier:
    """Gathers the record of the one lock that is open, with each look as it stands today.

    `data` are paths or frames to draw curves from: the lock's selection data, or data evaluated
    under it. Raises OrderingError for subjects that only a gate has read, and IntegrityError for
    any other data.
    """
    ledger, history, [locked] = opened
    merged = review_merges(ledger, history, rebuild=True)
    # A journalled look by a key that is not trusted is only listed, among the related events.
    looks = [entry for entry in history.looks_under(locked.hash) if entry.replayable]
    own = [history[locked.hash], *looks]
    tests = [tested(entry, ledger, merged) for entry in looks]
    stands = standing_look(history, locked.hash)
    evaluations = {test.hash: test.event for test in tests if isinstance(test.event, Evaluation)}
    compared = [hash for evaluation in evaluations.values() for hash in evaluation.comparisons]
    gates = [entry for entry in history if entry.kind == "gate"]

    curves = {}
    if data:
        from threshcli.steps.row_curves import curves_from_rows

        shown = [entry for entry in own if entry.kind != "gate"]
        seen = [entry for entry in history if entry.kind != "gate" and entry.read_outcomes]
        unseen = [gate for gate in gates if not any(_share_subjects(gate, e) for e in seen)]
        curves = curves_from_rows(data, locked.lock, shown, unseen, ledger)
    return Dossier(
        hash=locked.hash,
        lock=locked.lock,
        fingerprint=sshsig.fingerprint(locked.key),
        tests=tests,
        standing=next((test for test in tests if stands and test.hash == stands.hash), None),
        journalled={entry.hash for entry in looks if entry.journalled},
        originals={
            hash: original
            for hash, evaluation in evaluations.items()
            if (original := original_of(locked.lock, evaluation, ledger, history))
        },
        rivals={hash: ledger.event(hash, Lock) for hash in compared if hash in history},
        related=[logged(e, merged) for e in _related(own, history, merged.conflicts)],
        gates=[
            logged(gate, merged)
            for gate in gates
            if any(_share_subjects(gate, look) for look in looks)
        ],
        curves=curves,
        warnings=merged.warnings,
    )


def _related(own: list[Entry], history: History, conflicts: list[Conflict]) -> Iterator[Entry]:
    """`own` are the lock's entry and then those of its looks."""
    ours = {entry.hash for entry in own}
    rivals = {hash for conflict in conflicts if ours & conflict.events for hash in conflict.events}
    twins = {entry.hash for entry in history if entry.classifier == own[0].classifier}
    bearing = {
        entry.hash
        for entry in history
        if entry.hash in rivals
        or entry.lock in twins
        or any(_share_subjects(entry, mine) for mine in own)
    }
    bearing |= {history[hash].lock for hash in bearing}
    for entry in history:
        # A lock without data touches no subjects, yet it may be a rival for this test set.
        unattached = entry.kind == "lock" and not entry.data and not own[0].data
        settles = ours.intersection(entry.settles)
        if entry.hash not in ours and (entry.hash in bearing or unattached or settles):
            yield entry


def _share_subjects(a: Entry, b: Entry) -> bool:
    """As far as the ledger shows. A cohort that either names keeps their numbers apart."""
    return any(
        x.content in b.overlaps
        or y.content in a.overlaps
        or (evident_overlap(x, y) and evident_overlap(y, x))
        for x in a.data
        for y in b.data
    )
