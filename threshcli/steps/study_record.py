"""`report`: gather what the ledger knows about one lock."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import asdict

from threshcli.data.dataset import Dataset
from threshcli.events import Evaluation, Lock
from threshcli.ledger import sshsig
from threshcli.ledger.access import Opened
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.rules.merges import Conflict
from threshcli.ledger.rules.recognition import evident_overlap
from threshcli.ledger.rules.standing import standing_look
from threshcli.ledger.store import Ledger
from threshcli.messages.mentions import SHORT_HASH
from threshcli.messages.notice import Notice
from threshcli.stats.sweep import RowCurves
from threshcli.steps.merged_branches import logged, review_merges, tested
from threshcli.steps.outcomes import Logged, Tested


class Change(NamedTuple):
    what: str  # an option's name, or a phrase such as "test data"
    before: str
    after: str


class Original(NamedTuple):
    """The earlier evaluation that a look amends or corrects, and what has changed since."""

    event: Evaluation
    lock: Lock
    changes: list[Change]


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
            if (original := _original(locked.lock, evaluation, ledger, history))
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


def _original(lock: Lock, look: Evaluation, ledger: Ledger, history: History) -> Original | None:
    entry = history.get(look.ruling.amends or look.ruling.corrects)
    if entry is None or entry.lock not in history:
        return None
    event, its_lock = ledger.event(entry.hash, Evaluation), ledger.event(entry.lock, Lock)
    before, after = _particulars(its_lock), _particulars(lock)
    changes = [
        Change(what, before[what], now) for what, now in after.items() if before[what] != now
    ]
    # Content covers the columns in use, so a new --by changes it though the file is the same.
    files = {
        "selection data": ([its_lock.data], [lock.data]),
        "test data": (event.data, look.data),
    }
    for what, pair in files.items():
        old, new = ([data for data in datasets if data] for datasets in pair)
        if not _same_data(old, new):
            changes.append(Change(what, _spelled(old), _spelled(new)))
    return Original(event=event, lock=its_lock, changes=changes)


def _particulars(lock: Lock) -> dict[str, str]:
    baseline = lock.baseline.classifier.describe() if lock.baseline else None
    facts = asdict(lock.procedure) | {
        "cutoffs": lock.classifier.describe(),
        "baseline": baseline,
        "model": sorted(model.sha256[:SHORT_HASH] for model in lock.models),
        "seal": sorted(seal.sha256[:SHORT_HASH] for seal in lock.seals),
        "training data": lock.training.ids[:SHORT_HASH] if lock.training else None,
    }
    return {name: _spelled(value) for name, value in facts.items()}


def _spelled(value: object) -> str:
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case Dataset():
            return f"{value.name} ({value.content[:SHORT_HASH]})"
        case dict():
            return ", ".join(f"{name}={cutoff}" for name, cutoff in value.items())
        case tuple() | list():
            return ", ".join(map(_spelled, value)) or "none"
    return str(value)


def _same_data(old: Sequence[Dataset], new: Sequence[Dataset]) -> bool:
    def same(a: Dataset, b: Dataset) -> bool:
        one_file = (a.sha256, a.format.sheet, a.joined) == (b.sha256, b.format.sheet, b.joined)
        if a.content == b.content or (a.sha256 and one_file):
            return True
        # With other columns in use, only what both readings cover can be compared.
        digests = [(data.ids, data.views[0].tally) for data in (a, b)]
        return a.reading != b.reading and digests[0] == digests[1]

    return len(old) == len(new) and all(any(same(a, b) for b in new) for a in old)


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
