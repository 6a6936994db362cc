"""What has changed between an evaluation and the one that amends or corrects it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from threshcli.data.dataset import Dataset
from threshcli.events import Evaluation, Lock
from threshcli.ledger.history import History
from threshcli.ledger.store import Ledger
from threshcli.messages.mentions import SHORT_HASH


class Change(NamedTuple):
    what: str  # an option's name, or a phrase such as "test data"
    before: str
    after: str


class Original(NamedTuple):
    """The earlier evaluation that a look amends or corrects, and what has changed since."""

    event: Evaluation
    lock: Lock
    changes: list[Change]


def original_of(lock: Lock, look: Evaluation, ledger: Ledger, history: History) -> Original | None:
    """None unless the look amends or corrects an evaluation that this branch has."""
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
