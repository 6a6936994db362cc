"""`report`: gather what the ledger knows about one lock."""

from collections.abc import Iterator

from msgspec.structs import asdict

from threshcli.events import Evaluation, Lock
from threshcli.ledger import sshsig
from threshcli.ledger.access import Opened
from threshcli.ledger.history import SHORT_HASH, Entry, History
from threshcli.ledger.rules.merges import Conflict, standing
from threshcli.ledger.rules.recognition import evident_overlap
from threshcli.ledger.store import Ledger
from threshcli.steps.merged_branches import review_merges
from threshcli.steps.outcomes import Change, Dossier, Tested
from threshcli.steps.verify import logged


def compile_dossier(opened: Opened) -> Dossier:
    ledger, history, [locked] = opened
    assert history is not None
    conflicts, warnings = review_merges(ledger, history, rebuild=True)
    evaluations = [entry for entry in history if entry.lock == locked.hash]
    own = [history[locked.hash], *evaluations]
    return Dossier(
        hash=locked.hash,
        lock=locked.lock,
        fingerprint=sshsig.fingerprint(locked.key),
        tests=[_tested(entry, locked.lock, ledger, conflicts) for entry in evaluations],
        related=[logged(entry, conflicts) for entry in _related(own, history, conflicts)],
        warnings=warnings,
    )


def _tested(entry: Entry, lock: Lock, ledger: Ledger, conflicts: list[Conflict]) -> Tested:
    evaluation, original, changes = ledger.event(entry.hash, Evaluation), None, []
    if amends := evaluation.ruling.amends:
        original = ledger.event(amends, Evaluation)
        first_lock = ledger.event(original.lock, Lock)
        before, after = _particulars(first_lock, original), _particulars(lock, evaluation)
        changes = [Change(k, before[k], after[k]) for k in after if before[k] != after[k]]
    return Tested(entry.hash, evaluation, *standing(entry, conflicts), original, changes)


def _particulars(lock: Lock, evaluation: Evaluation) -> dict[str, str]:
    def spell(value: object) -> str:
        if isinstance(value, tuple):
            return ", ".join(map(str, value)) or "none"
        return "none" if value is None else str(value)

    facts = asdict(lock.procedure) | {
        "threshold": lock.threshold,
        "model": tuple(model.sha256[:SHORT_HASH] for model in lock.models),
        "seal": tuple(seal.sha256[:SHORT_HASH] for seal in lock.seals),
        "training data": lock.training and lock.training.ids[:SHORT_HASH],
        "selection data": lock.data and lock.data.identity.content[:SHORT_HASH],
        "test data": evaluation.data.identity.content[:SHORT_HASH],
    }
    return {name: spell(value) for name, value in facts.items()}


def _related(own: list[Entry], history: History, conflicts: list[Conflict]) -> Iterator[Entry]:
    ours = {entry.hash for entry in own}
    rivals = {hash for conflict in conflicts if ours & conflict.events for hash in conflict.events}
    looks = {
        entry.hash
        for entry in history
        if entry.hash in rivals
        or any(_share_subjects(entry, mine) for mine in own)
        or (entry.lock and history[entry.lock].classifier == own[0].classifier)
    }
    looks |= {history[hash].lock for hash in looks}
    for entry in history:
        # A lock without data touches no subjects, yet it may be a rival for this test set.
        unattached = entry.kind == "lock" and entry.data is None and own[0].data is None
        settles = ours.intersection(entry.settles)
        if entry.hash not in ours and (entry.hash in looks or unattached or settles):
            yield entry


def _share_subjects(a: Entry, b: Entry) -> bool:
    if a.data is None or b.data is None:
        return False
    x, y = a.data.identity, b.data.identity
    recorded = x.content in b.overlaps or y.content in a.overlaps
    return recorded or evident_overlap(a.data, b.data) is not None
