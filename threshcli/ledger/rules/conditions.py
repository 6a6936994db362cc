"""The conditions of the rows in ordering.py. Each gives the facts that make it hold, or None."""

from collections.abc import Iterable, Mapping
from typing import Any

from threshcli.ledger.entry import Entry, file_hashes
from threshcli.ledger.rules.look import PendingLook, latest_look, sources_of
from threshcli.ledger.rules.recognition import Overlap
from threshcli.ledger.rules.standing import is_earlier_test, successors

Facts = dict[str, Any]

_SAME_AUC = 0.001


def selection_leak(look: PendingLook) -> Facts | None:
    """A test subject helped to choose this threshold, or its baseline."""
    return _first_overlap(sources_of(look.lock, look.history), look.shared)


def training_leak(look: PendingLook) -> Facts | None:
    """A test subject helped to fit the model, or its baseline."""
    return _first_overlap((look.history[hash] for hash in look.trained_on), look.trained_on)


def time_leak(look: PendingLook) -> Facts | None:
    """A test row is no later than the last selection row."""
    for lock in sources_of(look.lock, look.history):
        before = lock.data[0].period if lock.data else None
        for data in look.data:
            after = data.period
            if before and after and before.kind == after.kind and after.earliest <= before.latest:
                times = {"times": after.kind, "starts": after.earliest, "until": before.latest}
                return {"event": lock.mention, "file": data.name} | times
    return None


def selection_lost(look: PendingLook) -> Facts | None:
    """A selection leak can be neither found nor ruled out."""
    for lock in sources_of(look.lock, look.history):
        if lock.hash in look.lost:
            return {"event": lock.mention, "source": lock.data[0].name}
    return None


def training_lost(look: PendingLook) -> Facts | None:
    for lock in sources_of(look.lock, look.history):
        if lock.training and lock.hash in look.training_lost:
            return {"event": lock.mention, "source": lock.training.path or "its input"}
    return None


def gating_ended(look: PendingLook) -> Facts | None:
    """These subjects were gated, and then an evaluation showed their figures."""
    after_gates = (e for e in look.earlier_looks if e.ruling and e.ruling.status == "gated")
    return _first_overlap((entry for entry in after_gates if entry.kind == "evaluate"), look.shared)


def correction(look: PendingLook) -> Facts | None:
    """Only the labels differ from those of an evaluation under this lock."""
    if look.corrected_look is None:
        return None
    facts = {"event": look.corrected_look.mention, "favouring": look.result.errors_removed}
    if verdict := look.standings.of(look.corrected_look).verdict:
        return facts | {"verdict": verdict}
    return facts


def corrects_exploratory(look: PendingLook) -> Facts | None:
    if look.corrected_look and look.standings.status(look.corrected_look) == "exploratory":
        return correction(look)
    return None


def unmatched_correction(look: PendingLook) -> Facts | None:
    """A correction was asked for, and the row above found nothing to correct."""
    return None if look.correction is None else {"lock": look.lock.hash}


def labels_read(look: PendingLook) -> Facts | None:
    """Something other than a gate has read these labels, if only a `select`."""
    return _first_overlap(
        (entry for entry in look.earlier_looks if entry.kind != "gate"), look.shared
    )


def gated(look: PendingLook) -> Facts | None:
    return {"earlier": len(look.gates), "blocked": look.blocked} if look.is_gated else None


def stays_blocked(look: PendingLook) -> Facts | None:
    """A gate has blocked this lock on some of these subjects."""
    if (counts := gated(look)) is None:
        return None
    for gate in look.earlier_looks:
        if gate.verdict == "blocked" and (
            gate.lock == look.lock.hash or _is_same_but_for_name(look, gate)
        ):
            return {"event": gate.mention} | counts
    return None


def _is_same_but_for_name(look: PendingLook, gate: Entry) -> bool:
    """Whether the gate's lock differs only in name, and was judged on these very scores."""
    lock = look.history.get(gate.lock)
    return lock is not None and lock.is_twin_of(look.lock) and gate.hash in look.same_scores


def amendment(look: PendingLook) -> Facts | None:
    """The look says nothing that an earlier one, which still stands, has not said."""
    replaced = successors(look.history)
    # A look that only the journal has must not excuse one that this branch would hold against it.
    refused_anyway = any(_is_too_early(look, e) for e in look.earlier_looks if not e.journalled)
    for entry in look.earlier_looks:
        if entry.journalled and (refused_anyway or not entry.replayable):
            continue
        if entry.hash not in replaced and _repeats(look, entry):
            return {"event": entry.mention, "status": look.standings.status(entry)}
    return None


def _repeats(look: PendingLook, earlier: Entry) -> bool:
    """Whether the subjects, calls, terms and verdict are the same, and the AUCs nearly so."""
    lock, result = look.history.get(earlier.lock), look.result
    if earlier.kind != "evaluate" or lock is None or lock.terms != look.lock.terms:
        return False
    if (earlier.outcome, earlier.verdict) != (result.outcome, result.verdict):
        return False
    return all(
        a == b if a is None or b is None else abs(a - b) <= _SAME_AUC
        for a, b in zip(earlier.aucs, result.aucs, strict=False)
    )


def _is_too_early(look: PendingLook, entry: Entry) -> bool:
    return not look.history.precedes(look.lock, entry)


def late_lock(look: PendingLook) -> Facts | None:
    """Whoever made the lock could have known something of these labels."""
    facts = _first_overlap(
        (entry for entry in look.earlier_looks if _is_too_early(look, entry)), look.shared
    )
    return facts | {"lock": look.lock.hash} if facts else None


def unplanned_size(look: PendingLook) -> Facts | None:
    if not look.planned_sizes or (look.planned_number or 0) > look.looks_taken:
        return None
    sizes = list(look.planned_sizes[look.looks_taken :])
    return {"lock": look.lock.hash, "subjects": look.subjects, "sizes": sizes}


def rows_changed(look: PendingLook) -> Facts | None:
    latest = latest_look(look.lock, look.history)
    if look.planned_sizes and latest and look.extended_look is None:
        return {"event": latest.mention}
    return None


def already_tested(look: PendingLook) -> Facts | None:
    """This lock has had its look at these subjects, and planned no further one."""
    own = (entry for entry in look.earlier_looks if entry.lock == look.lock.hash)
    return _first_overlap(
        (e for e in own if not (e.ruling and e.ruling.look and look.extended_look)), look.shared
    )


def seen_elsewhere(look: PendingLook) -> Facts | None:
    """Whatever reread just the subjects of an interim look came after their first look."""
    interim = {data.ids or data.content for entry in look.looks_under_lock for data in entry.data}
    for entry in look.earlier_looks:
        if not (look.extended_look and interim.issuperset(d.ids or d.content for d in entry.data)):
            return {"event": entry.mention}
    return None


def tested_elsewhere(look: PendingLook) -> Facts | None:
    """This threshold has had its chance on other subjects."""
    if look.extended_look:  # that was ruled on at the first of the planned looks
        return None
    files = file_hashes(look.data)
    for entry in look.history:
        if is_earlier_test(look.history, entry, look.lock, files):
            return {"event": entry.mention}
    return None


def planned_look(look: PendingLook) -> Facts | None:
    if not look.planned_sizes:
        return None
    return {"look": look.planned_number, "looks": len(look.planned_sizes)}


def first_look(look: PendingLook) -> Facts | None:
    return {}


def _first_overlap(entries: Iterable[Entry], overlaps: Mapping[str, Overlap]) -> Facts | None:
    """The facts about the first of these events that shares subjects, if any does."""
    entry = next((entry for entry in entries if entry.hash in overlaps), None)
    if entry is None:
        return None
    sign, count, file = overlaps[entry.hash]
    return {"event": entry.mention, "file": file, "sign": sign.value, "count": count}
