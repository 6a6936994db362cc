"""Warnings about the ledger, models and overlap between files."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from threshcli.messages.mentions import Mention, evidence, named, some
from threshcli.messages.ruling_messages import because


class LedgerCode(StrEnum):
    THROWAWAY = "throwaway-ledger"
    OVERLAP_UNCHECKED = "overlap-unchecked"
    SHARED_NUMBERS = "shared-numbers"
    SPENT_TEST_DATA = "spent-test-data"
    TRAINING_OVERLAP = "training-overlap"
    MODEL_UNCHECKED = "model-unchecked"
    SEAL_UNUSED = "seal-unused"
    OVERRIDE_UNUSED = "override-unused"
    MERGED_LOOKS = "merged-looks"
    SUPERSEDED = "superseded"
    FAILED_TEST = "failed-test"


class Gap(StrEnum):
    """Why an overlap could not be ruled out."""

    LOST = "lost"
    SKETCH_ONLY = "sketch-only"
    NO_IDS = "no-ids"
    IDS_ONLY = "ids-only"
    TRAINING = "training"
    MERGED = "merged"
    MERGED_UNREAD = "merged-unread"


_GAPS: dict[str, str] = {
    Gap.LOST: (
        "The subjects of the {events} are neither cached nor in their file, so some may be in this "
        "test set."
    ),
    Gap.SKETCH_ONLY: (
        "The subjects of the {events} are neither cached nor in their file. Their sketch shows no "
        "large overlap with this test set, but a smaller one went unchecked."
    ),
    Gap.IDS_ONLY: (
        "Only the IDs of the {events} could be recovered, so its rows were not sought under other "
        "IDs."
    ),
    Gap.NO_IDS: (
        "No copy of {files} was found, but without IDs in both files, subjects that were rescored "
        "and reordered cannot be recognised."
    ),
    Gap.TRAINING: "The selection data have no IDs, so they were not compared with --training.",
    Gap.MERGED: (
        "Merged branches hold the {events}, which may share some subjects. Their files are gone or "
        "changed."
    ),
    Gap.MERGED_UNREAD: (
        "Merged branches hold the {events}, which may share some subjects. `verify --recompute` "
        "reads their files."
    ),
}


def _overlap_unchecked(
    gap: str, events: list[Mention] | None = None, files: list[str] | None = None, total: int = 0
) -> str:
    phrases = [named(event) for event in events or []]
    sentence = _GAPS.get(gap, "A later release could not rule out an overlap.")
    return sentence.format(events=some(phrases, total), files=some(files or [], total))


def _throwaway() -> str:
    return (
        "This ledger was begun in CI with a key made on the spot, so its evaluations are "
        "exploratory. Commit a ledger and replay with --frozen, or give CI a key and run "
        "`threshcli sync`."
    )


def _shared_numbers(cohort: str, file: str, shared: int, other: str, more: int = 0) -> str:
    others = f", and some with {more} more of the study's files" if more else ""
    return (
        f"{file} has {shared:,} of its ID numbers in common with {other}{others}. They were taken "
        f"for other subjects, because it is the cohort {cohort} and their labels do not agree "
        "beyond chance."
    )


def _spent_test_data(event: Mention) -> str:
    if event["kind"] == "gate":
        return (
            f"Some of these subjects were read by the {named(event)}. Once their labels are used "
            "for selection, they can gate nothing more, and a new lock needs fresh subjects."
        )
    return (
        f"Some of these subjects were a test set, in the {named(event)}. Selecting on them is "
        "fine, but a new lock needs fresh subjects for its test."
    )


def _training_overlap(sign: str, count: int) -> str:
    return (
        f"The selection data share subjects with the training data: {evidence(sign, count)}. "
        "Unless their scores are out-of-fold, they are too good and will misplace the threshold."
    )


def _model_unchecked() -> str:
    return "The locked model was not checked, as it was absent. --model and --model-id name it."


def _seal_unused(files: list[str]) -> str:
    return f"The lock also sealed {some(files)}, which this look leaves out."


def _override_unused() -> str:
    return "Nothing was refused, so --override changed nothing."


def _merged_looks(status: str, reason: str, facts: dict[str, Any]) -> str:
    return f"This result is now {status}. {because(reason, facts)}"


def _superseded(event: Mention) -> str:
    return f"This result has been replaced by the {named(event)}, which stands."


def _failed_test(event: Mention, verdict: str) -> str:
    outcome = "was blocked by" if verdict == "blocked" else "failed its pass marks in"
    return f"This lock {outcome} the {named(event)}."


WORDING: dict[str, Callable[..., str]] = {
    LedgerCode.THROWAWAY: _throwaway,
    LedgerCode.OVERLAP_UNCHECKED: _overlap_unchecked,
    LedgerCode.SHARED_NUMBERS: _shared_numbers,
    LedgerCode.SPENT_TEST_DATA: _spent_test_data,
    LedgerCode.TRAINING_OVERLAP: _training_overlap,
    LedgerCode.MODEL_UNCHECKED: _model_unchecked,
    LedgerCode.SEAL_UNUSED: _seal_unused,
    LedgerCode.OVERRIDE_UNUSED: _override_unused,
    LedgerCode.MERGED_LOOKS: _merged_looks,
    LedgerCode.SUPERSEDED: _superseded,
    LedgerCode.FAILED_TEST: _failed_test,
}
