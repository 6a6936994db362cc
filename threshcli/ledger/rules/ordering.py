"""The decision table: whether a look may be recorded, and with which status.

For a look that is not a replay, the first row of TABLE that applies decides. A row's test gives the
facts that make it apply, or None, and messages/ruling_messages.py words them under its reason.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from threshcli.errors import OrderingError
from threshcli.events import Ruling, Status
from threshcli.ledger.entry import Entry, file_hashes
from threshcli.ledger.rules.look import Command, Look, latest_look, sources_of
from threshcli.ledger.rules.recognition import Overlap
from threshcli.ledger.rules.standing import is_earlier_test, successors, weaker
from threshcli.messages import ruling_messages
from threshcli.messages.ruling_messages import Reason

Facts = dict[str, Any]

_SAME_AUC = 0.001


def _selection_leak(look: Look) -> Facts | None:
    locks = sources_of(look.lock, look.history)
    return _first_overlap(look, (lock for lock in locks if lock.hash in look.shared))


def _training_leak(look: Look) -> Facts | None:
    for hash, overlap in look.trained_on.items():
        return _overlap_facts(look.history[hash], overlap)
    return None


def _time_leak(look: Look) -> Facts | None:
    for lock in sources_of(look.lock, look.history):
        before = lock.data[0].period if lock.data else None
        for data in look.data:
            after = data.period
            if before and after and before.kind == after.kind and after.earliest <= before.latest:
                times = {"times": after.kind, "starts": after.earliest, "until": before.latest}
                return {"event": lock.mention, "file": data.name} | times
    return None


def _selection_lost(look: Look) -> Facts | None:
    for lock in sources_of(look.lock, look.history):
        if lock.hash in look.lost:
            return {"event": lock.mention, "source": lock.data[0].name}
    return None


def _training_lost(look: Look) -> Facts | None:
    for lock in sources_of(look.lock, look.history):
        if lock.training and lock.hash in look.training_lost:
            return {"event": lock.mention, "source": lock.training.path or "its input"}
    return None


def _gating_ended(look: Look) -> Facts | None:
    gated = (e for e in look.seen if e.ruling and e.ruling.status == "gated")
    return _first_overlap(look, (entry for entry in gated if entry.kind == "evaluate"))


def _correction(look: Look) -> Facts | None:
    if look.relabels is None:
        return None
    facts = {"event": look.relabels.mention, "favouring": look.result.favouring}
    if verdict := look.standings.of(look.relabels).verdict:
        return facts | {"verdict": verdict}
    return facts


def _corrects_exploratory(look: Look) -> Facts | None:
    if look.relabels and look.standings.status(look.relabels) == "exploratory":
        return _correction(look)
    return None


def _no_correction(look: Look) -> Facts | None:
    return None if look.correction is None else {"lock": look.lock.hash}


def _figures_seen(look: Look) -> Facts | None:
    return _first_overlap(look, (entry for entry in look.seen if entry.kind != "gate"))


def _gated(look: Look) -> Facts | None:
    return {"earlier": len(look.gates), "blocked": look.blocked} if look.is_gated else None


def _stays_blocked(look: Look) -> Facts | None:
    if (gated := _gated(look)) is None:
        return None
    for gate in look.seen:
        if gate.verdict == "blocked" and (gate.lock == look.lock.hash or _retitles(look, gate)):
            return {"event": gate.mention} | gated
    return None


def _retitles(look: Look, gate: Entry) -> bool:
    """Whether the gate's lock differs only in name, and was judged on these very scores."""
    lock = look.history.get(gate.lock)
    if lock is None or (lock.classifier, lock.terms) != (look.lock.classifier, look.lock.terms):
        return False
    return gate.hash in look.same_scores


def _amendment(look: Look) -> Facts | None:
    replaced = successors(look.history)
    # A look that only the journal has must not excuse one that this branch would hold against it.
    refused_anyway = any(_is_too_early(look, e) for e in look.seen if not e.journalled)
    for entry in look.seen:
        if entry.journalled and (refused_anyway or not entry.replayable):
            continue
        if entry.hash not in replaced and _repeats(look, entry):
            return {"event": entry.mention, "status": look.standings.status(entry)}
    return None


def _repeats(look: Look, earlier: Entry) -> bool:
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


def _is_too_early(look: Look, entry: Entry) -> bool:
    return not look.history.precedes(look.lock, entry)


def _late_lock(look: Look) -> Facts | None:
    facts = _first_overlap(look, (entry for entry in look.seen if _is_too_early(look, entry)))
    return facts | {"lock": look.lock.hash} if facts else None


def _unplanned_size(look: Look) -> Facts | None:
    if not look.planned_sizes or (look.planned_number or 0) > look.looks_taken:
        return None
    sizes = list(look.planned_sizes[look.looks_taken :])
    return {"lock": look.lock.hash, "subjects": look.subjects, "sizes": sizes}


def _rows_changed(look: Look) -> Facts | None:
    latest = latest_look(look.lock, look.history)
    if look.planned_sizes and latest and look.holds is None:
        return {"event": latest.mention}
    return None


def _already_tested(look: Look) -> Facts | None:
    own = (entry for entry in look.seen if entry.lock == look.lock.hash)
    return _first_overlap(look, (e for e in own if not (e.ruling and e.ruling.look and look.holds)))


def _seen_elsewhere(look: Look) -> Facts | None:
    """Whatever reread just the subjects of an interim look came after their first look."""
    interim = {data.ids or data.content for entry in look.own for data in entry.data}
    for entry in look.seen:
        if not (look.holds and interim.issuperset(d.ids or d.content for d in entry.data)):
            return {"event": entry.mention}
    return None


def _tested_elsewhere(look: Look) -> Facts | None:
    if look.holds:  # that was ruled on at the first of the planned looks
        return None
    files = file_hashes(look.data)
    for entry in look.history:
        if is_earlier_test(look.history, entry, look.lock, files):
            return {"event": entry.mention}
    return None


def _planned_look(look: Look) -> Facts | None:
    if not look.planned_sizes:
        return None
    return {"look": look.planned_number, "looks": len(look.planned_sizes)}


class Row(NamedTuple):
    reason: Reason
    commands: tuple[Command, ...]
    test: Callable[[Look], Facts | None]
    status: Status | None  # None for a refusal


EVALUATE: tuple[Command, ...] = ("evaluate",)
GATE: tuple[Command, ...] = ("gate",)
BOTH = EVALUATE + GATE
REFUSED = None

# fmt: off
TABLE = (
    Row(Reason.CORRECTS_EXPLORATORY, EVALUATE, _corrects_exploratory, "exploratory"),
    Row(Reason.SELECTION_LEAK,       BOTH,     _selection_leak,       REFUSED),
    Row(Reason.TRAINING_LEAK,        BOTH,     _training_leak,        REFUSED),
    Row(Reason.TIME_LEAK,            BOTH,     _time_leak,            REFUSED),
    Row(Reason.SELECTION_LOST,       BOTH,     _selection_lost,       REFUSED),
    Row(Reason.TRAINING_LOST,        BOTH,     _training_lost,        REFUSED),
    Row(Reason.GATING_ENDED,         BOTH,     _gating_ended,         REFUSED),
    Row(Reason.CORRECTION,           EVALUATE, _correction,           "corrected"),
    Row(Reason.NO_CORRECTION,        EVALUATE, _no_correction,        REFUSED),
    Row(Reason.FIGURES_SEEN,         GATE,     _figures_seen,         REFUSED),
    Row(Reason.STAYS_BLOCKED,        BOTH,     _stays_blocked,        "gated"),
    Row(Reason.GATE,                 GATE,     _gated,                "gated"),
    Row(Reason.REVEAL,               EVALUATE, _gated,                "gated"),
    Row(Reason.AMENDMENT,            EVALUATE, _amendment,            "amended"),
    Row(Reason.LATE_LOCK,            EVALUATE, _late_lock,            REFUSED),
    Row(Reason.UNPLANNED_SIZE,       EVALUATE, _unplanned_size,       REFUSED),
    Row(Reason.ROWS_CHANGED,         EVALUATE, _rows_changed,         REFUSED),
    Row(Reason.ALREADY_TESTED,       EVALUATE, _already_tested,       REFUSED),
    Row(Reason.SEEN_ELSEWHERE,       EVALUATE, _seen_elsewhere,       "secondary"),
    Row(Reason.TESTED_ELSEWHERE,     EVALUATE, _tested_elsewhere,     "secondary"),
    Row(Reason.PLANNED_LOOK,         EVALUATE, _planned_look,         "confirmatory"),
    Row(Reason.FIRST_LOOK,           EVALUATE, lambda look: {},       "confirmatory"),
)
# fmt: on


def rule_on(look: Look) -> Ruling:
    """The look's ruling. Raises OrderingError for a refusal, unless that is overridden.

    An override makes a refused look exploratory, and a throwaway ledger makes any look so. A look
    that builds on an earlier one is no stronger than that.
    """
    row, facts = next(
        (row, facts)
        for row in TABLE
        if look.command in row.commands and (facts := row.test(look)) is not None
    )
    ruling = Ruling(
        status=row.status or "exploratory",
        reason=row.reason.value,
        facts=facts,
        override=look.override,
        correction=look.correction,
        look=look.level.look,
        confidence=look.level.confidence,
    )
    if row.status is REFUSED:
        if look.override is None:
            raise _refusal(look, row.reason, facts)
        overridden = {"refusal": row.reason.value, "facts": facts}
        return replace(ruling, reason=Reason.OVERRIDDEN.value, facts=overridden)
    ruling = _with_basis(ruling, look)
    if look.history.throwaway:
        return replace(ruling, status="exploratory", reason=Reason.THROWAWAY.value)
    return ruling


def _with_basis(ruling: Ruling, look: Look) -> Ruling:
    if look.is_gated:
        own = [entry.hash for entry in look.seen if entry.lock == look.lock.hash]
        return replace(ruling, extends=own[-1] if own else None)
    if look.relabels:
        return replace(ruling, corrects=look.relabels.hash)
    if ruling.reason == Reason.AMENDMENT:
        status = weaker(ruling.status, ruling.facts["status"])
        return replace(ruling, status=status, amends=ruling.facts["event"]["hash"])
    if look.holds is None:
        return ruling
    ruling, status = replace(ruling, extends=look.holds.hash), look.standings.status(look.holds)
    if weaker(ruling.status, status) == ruling.status:
        return ruling
    facts = {"event": look.holds.mention, "status": status}
    return replace(ruling, status=status, reason=Reason.BASIS_LOWER.value, facts=facts)


def _refusal(look: Look, reason: Reason, facts: Facts) -> OrderingError:
    remedies = [ruling_messages.remedy(reason)]
    if "sign" in facts and Overlap(facts["sign"]).by_ids:
        if reason != Reason.TRAINING_LEAK and _cohort_may_help(look, facts):
            remedies.append(ruling_messages.COHORT_HINT)
        if look.row_numbers:
            remedies.append(ruling_messages.ROW_NUMBERS_HINT)
    if look.command == "evaluate":
        remedies.append(ruling_messages.OVERRIDE_HINT)
    return OrderingError(ruling_messages.because(reason, facts), " ".join(remedies))


def _cohort_may_help(look: Look, facts: Facts) -> bool:
    other = look.history[facts["event"]["hash"]]
    contents = {data.content for data in other.data}
    unnamed = (data for data in look.data if data.name == facts["file"] and not data.cohort)
    return look.numbered and other.read_outcomes and any(d.content not in contents for d in unnamed)


def _first_overlap(look: Look, entries: Iterable[Entry]) -> Facts | None:
    for entry in entries:
        return _overlap_facts(entry, look.shared[entry.hash])
    return None


def _overlap_facts(entry: Entry, overlap: Overlap) -> Facts:
    sign, count, file = overlap
    return {"event": entry.mention, "file": file, "sign": sign.value, "count": count}
