"""The decision table: whether a look may be recorded, and with which status.

For a look that is not a replay, the first row of TABLE that applies decides. Its condition, from
conditions.py, gives the facts that messages/ruling_messages.py words under its reason.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from threshcli.errors import OrderingError
from threshcli.events import Ruling, Status
from threshcli.ledger.rules import conditions as when
from threshcli.ledger.rules.conditions import Facts
from threshcli.ledger.rules.look import Command, PendingLook
from threshcli.ledger.rules.recognition import Overlap, is_other_cohort
from threshcli.ledger.rules.standing import weaker
from threshcli.messages import ruling_messages
from threshcli.messages.ruling_messages import Reason


class Row(NamedTuple):
    reason: Reason
    commands: tuple[Command, ...]
    condition: Callable[[PendingLook], Facts | None]
    status: Status | None  # None for a refusal


EVALUATE: tuple[Command, ...] = ("evaluate",)
GATE: tuple[Command, ...] = ("gate",)
BOTH = EVALUATE + GATE
REFUSED = None

# fmt: off
TABLE = (
    Row(Reason.CORRECTS_EXPLORATORY, EVALUATE, when.corrects_exploratory, "exploratory"),
    Row(Reason.SELECTION_LEAK,       BOTH,     when.selection_leak,       REFUSED),
    Row(Reason.TRAINING_LEAK,        BOTH,     when.training_leak,        REFUSED),
    Row(Reason.TIME_LEAK,            BOTH,     when.time_leak,            REFUSED),
    Row(Reason.SELECTION_LOST,       BOTH,     when.selection_lost,       REFUSED),
    Row(Reason.TRAINING_LOST,        BOTH,     when.training_lost,        REFUSED),
    Row(Reason.GATING_ENDED,         BOTH,     when.gating_ended,         REFUSED),
    Row(Reason.CORRECTION,           EVALUATE, when.correction,           "corrected"),
    Row(Reason.NO_CORRECTION,        EVALUATE, when.unmatched_correction, REFUSED),
    Row(Reason.FIGURES_SEEN,         GATE,     when.labels_read,          REFUSED),
    Row(Reason.STAYS_BLOCKED,        BOTH,     when.stays_blocked,        "gated"),
    Row(Reason.GATE,                 GATE,     when.gated,                "gated"),
    Row(Reason.REVEAL,               EVALUATE, when.gated,                "gated"),
    Row(Reason.AMENDMENT,            EVALUATE, when.amendment,            "amended"),
    Row(Reason.LATE_LOCK,            EVALUATE, when.late_lock,            REFUSED),
    Row(Reason.UNPLANNED_SIZE,       EVALUATE, when.unplanned_size,       REFUSED),
    Row(Reason.ROWS_CHANGED,         EVALUATE, when.rows_changed,         REFUSED),
    Row(Reason.ALREADY_TESTED,       EVALUATE, when.already_tested,       REFUSED),
    Row(Reason.SEEN_ELSEWHERE,       EVALUATE, when.seen_elsewhere,       "secondary"),
    Row(Reason.TESTED_ELSEWHERE,     EVALUATE, when.tested_elsewhere,     "secondary"),
    Row(Reason.PLANNED_LOOK,         EVALUATE, when.planned_look,         "confirmatory"),
    Row(Reason.FIRST_LOOK,           EVALUATE, when.first_look,           "confirmatory"),
)
# fmt: on


def rule_on(look: PendingLook) -> Ruling:
    """The look's ruling. Raises OrderingError for a refusal, unless that is overridden.

    An override makes a refused look exploratory, and a throwaway ledger makes any look so. A look
    that builds on an earlier one is no stronger than that.
    """
    row, facts = next(
        (row, facts)
        for row in TABLE
        if look.command in row.commands and (facts := row.condition(look)) is not None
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


def _with_basis(ruling: Ruling, look: PendingLook) -> Ruling:
    if look.is_gated:
        own = [entry.hash for entry in look.earlier_looks if entry.lock == look.lock.hash]
        return replace(ruling, extends=own[-1] if own else None)
    if look.corrected_look:
        return replace(ruling, corrects=look.corrected_look.hash)
    if ruling.reason == Reason.AMENDMENT:
        status = weaker(ruling.status, ruling.facts["status"])
        return replace(ruling, status=status, amends=ruling.facts["event"]["hash"])
    if look.extended_look is None:
        return ruling
    ruling, status = (
        replace(ruling, extends=look.extended_look.hash),
        look.standings.status(look.extended_look),
    )
    if weaker(ruling.status, status) == ruling.status:
        return ruling
    facts = {"event": look.extended_look.mention, "status": status}
    return replace(ruling, status=status, reason=Reason.BASIS_LOWER.value, facts=facts)


def _refusal(look: PendingLook, reason: Reason, facts: Facts) -> OrderingError:
    remedies = [ruling_messages.remedy(reason)]
    if reason == Reason.LATE_LOCK:
        remedies += _hints_about_terms(look, facts)
    if "sign" in facts and Overlap(facts["sign"]).by_ids:
        remedies += _hints_about_ids(look, reason, facts)
    if look.command == "evaluate":
        remedies.append(ruling_messages.OVERRIDE_HINT)
    return OrderingError(ruling_messages.because(reason, facts), " ".join(remedies))


def _hints_about_terms(look: PendingLook, facts: Facts) -> Iterator[str]:
    """The same threshold was evaluated, so an amendment may have been meant."""
    other = look.history[facts["event"]["hash"]]
    tested = look.history.get(other.lock) if other.kind == "evaluate" else None
    if tested and tested.classifier == look.lock.classifier and tested.terms != look.lock.terms:
        yield ruling_messages.TERMS_HINT
        if tested.origin.format == 1:
            yield ruling_messages.FORMAT_1_TERMS_HINT


def _hints_about_ids(look: PendingLook, reason: Reason, facts: Facts) -> Iterator[str]:
    """Equal IDs may name other people, unless the rest of their rows is equal too."""
    other = look.history[facts["event"]["hash"]]
    new = next(data for data in look.data if data.name == facts["file"])
    if any(new.content == old.content for old in other.data):
        return
    if look.numbered and other.read_outcomes and reason != Reason.TRAINING_LEAK:
        if not new.cohort:
            yield ruling_messages.COHORT_HINT
        elif all(is_other_cohort(new, old) for old in other.data):
            yield ruling_messages.COHORT_LABELS_HINT
    if look.row_numbers:
        yield ruling_messages.ROW_NUMBERS_HINT
