"""The phrases that messages about the ledger share: an event, and the evidence of an overlap."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NotRequired, TypedDict

SHORT_HASH = 12
MOST_LISTED = 3


class Mention(TypedDict):
    """What it takes to name an event to someone whose clone may lack it."""

    kind: str
    hash: str
    created: str
    signer: str
    files: list[str]
    lock: NotRequired[str]
    journalled: NotRequired[bool]


class Sign(StrEnum):
    """How two files were found to share subjects."""

    SAME_IDS = "same-ids"
    SHARED_IDS = "shared-ids"
    SKETCH = "sketch"
    AGREEING_LABELS = "agreeing-labels"
    SAME_FILE = "same-file"
    SAME_CONTENT = "same-content"
    SAME_PATH = "same-path"
    LABEL_ORDER = "label-order"
    SCORE_ORDER = "score-order"
    CORRELATED = "correlated"
    COPIED_ROWS = "copied-rows"


_EVIDENCE: dict[str, str] = {
    Sign.SAME_IDS: "the IDs are the very same",
    Sign.SHARED_IDS: "{count:,} IDs are in both",
    Sign.SKETCH: "the IDs match the sketch that the ledger keeps of the earlier ones",
    Sign.AGREEING_LABELS: "{count:,} IDs are in both, and their labels agree beyond chance",
    Sign.SAME_FILE: "it is the same file, read with another ID column",
    Sign.SAME_CONTENT: "the content is the same",
    Sign.SAME_PATH: "the path is the same, and neither IDs nor class sizes tell the files apart",
    Sign.LABEL_ORDER: "the labels come in the same irregular order",
    Sign.SCORE_ORDER: "the scores come in the same irregular order",
    Sign.CORRELATED: "the labels come in the same irregular order, and the scores correlate",
    Sign.COPIED_ROWS: "at least {count:,} rows are copies",
}


def evidence(sign: str, count: int = 0) -> str:
    if sign == Sign.SHARED_IDS and count == 1:
        return "1 ID is in both"
    return _EVIDENCE.get(sign, "a later release found it").format(count=count)


def some(phrases: Sequence[str], total: int | None = None) -> str:
    """The first few of a list, of which `phrases` may itself be only the start."""
    shown = phrases[:MOST_LISTED]
    more = (total or len(phrases)) - len(shown)
    return ", ".join(shown) + (f" and {more} more" if more else "")


def named(event: Mention) -> str:
    """A phrase to follow "the", which says who did it and when."""
    details = f"{event['created']}, by {event['signer']}"
    if event.get("journalled"):
        details += ", known from the journal"
    short = event["hash"][:SHORT_HASH]
    if event["kind"] == "lock":
        files = f" on {some(event['files'])}" if event["files"] else ""
        return f"lock {short}{files} ({details})"
    lock = f" under lock {event['lock'][:SHORT_HASH]}" if "lock" in event else ""
    return f"{_what(event)}{lock} ({details}, event {short})"


def briefly(event: Mention) -> str:
    """As `named`, for a sentence that a paper may quote."""
    return f"{_what(event)} (event {event['hash'][:SHORT_HASH]})"


def _what(event: Mention) -> str:
    files = some(event["files"]) or "no data"
    what = {
        "select": f"selection on {files}",
        "lock": f"lock on {files}",
        "evaluate": f"evaluation of {files}",
        "gate": f"gate on {files}",
        "override": "acknowledgement",
        "retire": "retirement of a key",
    }
    return what.get(event["kind"], "event of a later release")
