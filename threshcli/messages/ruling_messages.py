"""Why a look was refused, or got its status or verdict.

Each reason up to FIRST_LOOK is a row of the table in ledger/rules/ordering.py, which gives the
facts that its sentence states.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any

from threshcli.messages.mentions import SHORT_HASH, briefly, evidence, named

SIZE_TOLERANCE = 0.05  # of a planned look


class Reason(StrEnum):
    CORRECTS_EXPLORATORY = "corrects-exploratory"
    SELECTION_LEAK = "selection-leak"
    TRAINING_LEAK = "training-leak"
    TIME_LEAK = "time-leak"
    SELECTION_LOST = "selection-lost"
    TRAINING_LOST = "training-lost"
    GATING_ENDED = "gating-ended"
    CORRECTION = "correction"
    NO_CORRECTION = "no-correction"
    FIGURES_SEEN = "figures-seen"
    STAYS_BLOCKED = "stays-blocked"
    GATE = "gate"
    REVEAL = "reveal"
    AMENDMENT = "amendment"
    LATE_LOCK = "late-lock"
    UNPLANNED_SIZE = "unplanned-size"
    ROWS_CHANGED = "rows-changed"
    ALREADY_TESTED = "already-tested"
    SEEN_ELSEWHERE = "seen-elsewhere"
    TESTED_ELSEWHERE = "tested-elsewhere"
    PLANNED_LOOK = "planned-look"
    FIRST_LOOK = "first-look"

    # What lowers a status afterwards.
    OVERRIDDEN = "overridden"
    THROWAWAY = "throwaway"
    BASIS_LOWER = "basis-lower"
    MERGED_LOOKS = "merged-looks"
    MERGED_TESTS = "merged-tests"

    # What withholds a pass.
    EXPLORATORY = "exploratory"
    ORIGINAL_DID_NOT_PASS = "original-did-not-pass"
    SUPERSEDED = "superseded"


_CAUSES = {
    Reason.CORRECTS_EXPLORATORY: (
        "It corrects the labels of the exploratory {event}{whose_verdict}."
    ),
    Reason.SELECTION_LEAK: (
        "Subjects of {file} were used to select the threshold of the {event}. The evidence: "
        "{evidence}."
    ),
    Reason.TRAINING_LEAK: (
        "Subjects of {file} were named by --training in the {event}. The evidence: {evidence}."
    ),
    Reason.TIME_LEAK: (
        "{file} starts at {starts}, but the selection data of the {event} run until {until}."
    ),
    Reason.SELECTION_LOST: (
        "The selection subjects of the {event} are not in this machine's cache, and {source} no "
        "longer has them, so the test data cannot be checked against them."
    ),
    Reason.TRAINING_LOST: (
        "The training subjects of the {event} are not in this machine's cache, and {source} does "
        "not have them, so the test data cannot be checked against them."
    ),
    Reason.GATING_ENDED: (
        "Subjects of {file} had their last look in the {event}, which showed the figures after "
        "their gates. The evidence: {evidence}."
    ),
    Reason.CORRECTION: "It corrects the labels of the {event}{whose_verdict}.",
    Reason.NO_CORRECTION: (
        "--correction is for changed labels alone, but lock {lock} has no evaluation that is known "
        "to have exactly these IDs, scores and other columns."
    ),
    Reason.FIGURES_SEEN: (
        "Subjects of {file} had their labels read in the {event}, so a gate on them can promise "
        "nothing. The evidence: {evidence}."
    ),
    Reason.STAYS_BLOCKED: (
        "This lock was blocked on these subjects by the {event}, and stays blocked. A new model "
        "needs a lock of its own, with --model or --model-id."
    ),
    Reason.GATE: (
        "Only gates have read these subjects. The level allows for those before this one: "
        "{earlier} in all, {blocked} blocked."
    ),
    Reason.REVEAL: (
        "This is the last look at subjects that only gates had read. The level allows for those "
        "gates: {earlier} in all, {blocked} blocked."
    ),
    Reason.AMENDMENT: "It has the subjects, predictions and verdict of the {status} {event}.",
    Reason.LATE_LOCK: (
        "Subjects of {file} were seen in the {event}, and lock {lock} did not come before that. "
        "The evidence: {evidence}."
    ),
    Reason.UNPLANNED_SIZE: (
        "The test data have {subjects:,} subjects, which is not within "
        f"{SIZE_TOLERANCE:.0%} "
        "of a look that lock {lock} has still to take ({sizes})."
    ),
    Reason.ROWS_CHANGED: (
        "A planned look must hold the rows of the one before, but those of the {event} were not "
        "all found unchanged."
    ),
    Reason.ALREADY_TESTED: (
        "Subjects of {file} were already tested, with other rows, scores or labels, in the "
        "{event}. The evidence: {evidence}."
    ),
    Reason.SEEN_ELSEWHERE: (
        "The lock came first, but these subjects had their first look in the {event}."
    ),
    Reason.TESTED_ELSEWHERE: "This threshold had its first test in the {event}.",
    Reason.PLANNED_LOOK: "This is look {look} of the {looks} that the lock planned.",
    Reason.FIRST_LOOK: "The lock came before the first look at these subjects.",
    Reason.OVERRIDDEN: "A refusal was overridden. {refusal}",
    Reason.THROWAWAY: (
        "The ledger was begun in a CI job, so it cannot show that this look is the first."
    ),
    Reason.BASIS_LOWER: "It builds on the {event}, which is {status}.",
    Reason.MERGED_LOOKS: (
        "The {event} and the {other} looked at the same subjects on separate branches."
    ),
    Reason.MERGED_TESTS: (
        "This threshold was also tested on another branch, in the {event}, and neither test came "
        "first."
    ),
    Reason.EXPLORATORY: "The pass marks are met, but an exploratory result never passes.",
    Reason.ORIGINAL_DID_NOT_PASS: (
        "The pass marks are met, but corrected labels pass only if the original ones did, and "
        "every earlier correction: reading only the errors again flatters any test."
    ),
    Reason.SUPERSEDED: "The {event} has replaced this result, and did not pass.",
}

_RECOVER = "Give a file with exactly those subjects as --selection-data FILE."
_REMEDIES = {
    Reason.SELECTION_LEAK: "Evaluate on subjects that were held out from selection.",
    Reason.TRAINING_LEAK: "Evaluate on subjects that the model never saw.",
    Reason.TIME_LEAK: "Under --time, evaluate only rows later than every selection row.",
    Reason.SELECTION_LOST: _RECOVER,
    Reason.TRAINING_LOST: _RECOVER,
    Reason.GATING_ENDED: "Test on fresh subjects.",
    Reason.NO_CORRECTION: (
        "Change only labels, in a file with IDs. If 0.1.0 recorded the evaluation, give its file "
        "as --selection-data FILE."
    ),
    Reason.FIGURES_SEEN: "Gate on fresh subjects, and let nothing but `gate` read them.",
    Reason.LATE_LOCK: (
        "Evaluate on fresh subjects, or with a lock made before that look. Next time, "
        "`threshcli gate` lets one test set judge many models."
    ),
    Reason.UNPLANNED_SIZE: (
        "Evaluate when the test set has a planned size. If only labels have changed since a look, "
        "give --correction REASON."
    ),
    Reason.ROWS_CHANGED: (
        "Restore those rows. If they are there in another order, give that look's file as "
        "--selection-data FILE. If their labels have changed, take this look with the earlier "
        "labels, and then give --correction REASON."
    ),
    Reason.ALREADY_TESTED: (
        "That result stands: `threshcli report` shows it. If only labels have changed, give "
        "--correction REASON. Next time, `threshcli gate` lets one test set judge many models."
    ),
}

OVERRIDE_HINT = "To record an exploratory result instead, add --override REASON."
TERMS_HINT = (
    "To amend that result, lock again with its pass marks, confidence, interval and other terms."
)
FORMAT_1_TERMS_HINT = "Without pass marks, the default of version 0.1.0 was --interval wilson."
COHORT_HINT = "If these are other people who were given the same numbers, add --cohort NAME."
COHORT_LABELS_HINT = (
    "--cohort separates only whole numbers, and needs the earlier file's labels: if it has moved, "
    "give it as --selection-data FILE."
)
ROW_NUMBERS_HINT = (
    "These IDs look like row numbers that restart in each file. If they are, lock again with "
    "--no-id; for an unrelated study, use its own --ledger."
)


def because(reason: str, facts: Mapping[str, Any]) -> str:
    """The sentence of a reason, with its facts filled in."""
    if reason not in _CAUSES:
        return "A later release gave the reason. Upgrade threshcli to read it."
    # A refusal or a conflict must be traced to someone; a status need not be.
    name = named if reason in _REMEDIES or reason == Reason.MERGED_LOOKS else briefly
    events = {key: name(facts[key]) for key in facts.keys() & {"event", "other"}}
    return _CAUSES[Reason(reason)].format_map(_worded(facts) | events)


def remedy(reason: Reason) -> str:
    return _REMEDIES[reason]


def _worded(facts: Mapping[str, Any]) -> dict[str, Any]:
    words = dict(facts)
    words["whose_verdict"] = f", whose verdict was {facts['verdict']}" if "verdict" in facts else ""
    for name in facts.keys() & {"starts", "until"}:
        words[name] = _moment(facts[name], facts["times"])
    if "lock" in facts:
        words["lock"] = facts["lock"][:SHORT_HASH]
    if "sign" in facts:
        words["evidence"] = evidence(facts["sign"], facts["count"])
    if "sizes" in facts:
        words["sizes"] = " or ".join(f"{size:,}" for size in facts["sizes"]) or "none is left"
    if "refusal" in facts:
        words["refusal"] = because(facts["refusal"], facts["facts"])
    return words


def _moment(time: float, kind: str) -> str:
    if kind == "number":
        return repr(time).removesuffix(".0")
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=time)
    return moment.isoformat().removesuffix("+00:00").removesuffix("T00:00:00")
