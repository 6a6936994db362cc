"""The rule that a lock must come before the first look at its test subjects. No I/O.

For a look that is not a replay, the first of these that applies decides:

1. The lock's own selection subjects cannot be recovered: refused.
2. It repeats an earlier evaluation in all that matters: amended, or that one's status.
3. The subjects were in this lock's selection or training data: refused.
4. They were read by an event that does not descend from this lock: refused.
5. They were evaluated under this lock already, with other content: refused.
6. Some rows are not later than the selection data: refused.
7. They were first seen after this lock but elsewhere, or the classifier was first tried on other
   subjects and this file is not sealed: secondary.
8. Otherwise: confirmatory.

An override turns a refusal into an exploratory result, and so does a throwaway ledger.
"""

from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import replace

from threshcli.data.dataset import Dataset, Period
from threshcli.errors import OrderingError
from threshcli.events import Ruling, Status
from threshcli.ledger.history import Entry, History
from threshcli.ledger.rules.recognition import Overlap
from threshcli.stats.results import Verdict

_SAME_AUC = 0.001
_OVERRIDE = "To record an exploratory result instead, add --override REASON."
_RESTARTED_IDS = (
    "These IDs look like row numbers that restart in each file. If they are, lock again with "
    "--no-id; for an unrelated study, use its own --ledger."
)


class Look(NamedTuple):
    """An evaluation that is about to be recorded, and what is known of its subjects."""

    lock: Entry
    data: Dataset
    outcome: str = ""
    verdict: Verdict | None = None
    auc: float | None = None
    shared: Mapping[str, Overlap] = MappingProxyType({})  # by event
    trained_on: Overlap | None = None
    selection_lost: bool = False
    sealed: bool = False
    row_numbers: bool = False  # its IDs look like row numbers


def rule_on(
    look: Look, history: History, status_of: Callable[[Entry], Status], override: str | None = None
) -> Ruling:
    """Raises OrderingError. `status_of` gives an earlier evaluation's status as it stands now."""
    try:
        ruling = replace(_in_order(look, history, status_of), override=override)
    except OrderingError as refusal:
        if override is None:
            raise OrderingError(refusal.cause, f"{refusal.remedy} {_OVERRIDE}") from None
        return Ruling("exploratory", f"A refusal was overridden. {refusal.cause}", None, override)
    if history.throwaway:
        because = "The ledger was begun in a CI job, so it cannot show that this look is the first."
        return replace(ruling, status="exploratory", because=because)
    return ruling


def frozen(data: Dataset, lock: Entry, history: History) -> OrderingError:
    if other := next((entry for entry in history if entry.lock == lock.hash), None):
        return OrderingError(
            f"--frozen allows only replays, and {data.name} differs from the data of the {other}.",
            "Restore those data. If these are new subjects, evaluate them once without --frozen "
            "and commit the ledger.",
        )
    return OrderingError(
        f"--frozen allows only replays, and the {lock} has not been evaluated.",
        f"Evaluate {data.name} once without --frozen, and commit the ledger.",
    )


def _in_order(look: Look, history: History, status_of: Callable[[Entry], Status]) -> Ruling:
    if look.selection_lost and look.lock.data:
        raise OrderingError(
            f"The selection subjects of the {look.lock} are not in this machine's cache, and "
            f"{look.lock.data.name} no longer has them, so {look.data.name} cannot be checked "
            "against them.",
            "Give a file with exactly those subjects as --selection-data FILE.",
        )
    if original := next((entry for entry in history if _repeats(look, entry)), None):
        status = status_of(original)
        because = f"It has the subjects, predictions and verdict of the {status} {original}."
        return Ruling("amended" if status == "confirmatory" else status, because, original.hash)
    for refusal in _leaks(look, history):
        raise refusal
    if elsewhere := next((entry for entry in history if entry.hash in look.shared), None):
        because = (
            f"The lock came first, but these subjects had their first look in the {elsewhere}."
        )
        return Ruling("secondary", because)
    for entry in () if look.sealed else history:
        if entry.lock and history[entry.lock].classifier == look.lock.classifier:
            return Ruling("secondary", f"This threshold had its first test in the {entry}.")
    return Ruling("confirmatory", "The lock came before the first look at these subjects.")


def _repeats(look: Look, earlier: Entry) -> bool:
    if earlier.hash not in look.shared or earlier.kind != "evaluate":
        return False
    if (earlier.outcome, earlier.verdict) != (look.outcome, look.verdict):
        return False
    if earlier.auc is None or look.auc is None:
        return earlier.auc == look.auc
    return abs(earlier.auc - look.auc) <= _SAME_AUC


def _leaks(look: Look, history: History) -> Iterator[OrderingError]:
    lock = look.lock

    def leak(what: str, overlap: Overlap, remedy: str) -> OrderingError:
        hint = f" {_RESTARTED_IDS}" if overlap.by_ids and look.row_numbers else ""
        cause = f"Subjects of {look.data.name} {what}. The evidence: {overlap.evidence}."
        return OrderingError(cause, remedy + hint)

    if overlap := look.shared.get(lock.hash):
        what = f"were used to select the threshold of the {lock}"
        yield leak(what, overlap, "Evaluate on subjects that were held out from selection.")
    if look.trained_on:
        what = f"were named by --training in the {lock}"
        yield leak(what, look.trained_on, "Evaluate on subjects that the model never saw.")
    seen = [entry for entry in history if entry.hash in look.shared]
    for entry in seen:
        if not history.precedes(lock, entry):
            what = f"were seen in the {entry}, and lock {lock.short} did not come before that"
            remedy = "Evaluate on fresh subjects, or with a lock made before that look."
            yield leak(what, look.shared[entry.hash], remedy)
    for entry in seen:
        if entry.lock == lock.hash:
            what = f"were already tested, with other rows, scores or labels, in the {entry}"
            remedy = "That result stands: `threshcli report` shows it."
            yield leak(what, look.shared[entry.hash], remedy)
    before, after = lock.data and lock.data.period, look.data.period
    if before and after and after.earliest <= before.latest:
        yield OrderingError(
            f"{look.data.name} starts at {_moment(after, after.earliest)}, but the selection data "
            f"of the {lock} run until {_moment(before, before.latest)}.",
            "Under --time, evaluate only rows later than every selection row.",
        )


def _moment(period: Period, time: float) -> str:
    if period.kind == "number":
        return repr(time).removesuffix(".0")
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=time)
    return moment.isoformat().removesuffix("+00:00").removesuffix("T00:00:00")
