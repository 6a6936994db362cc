"""What a recorded look amounts to today. Merges and later looks can lower it, never raise it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from threshcli.events import FinalVerdict, Ruling, Status
from threshcli.ledger.entry import Entry, file_hashes
from threshcli.ledger.history import History
from threshcli.ledger.rules.merges import Conflict, is_same_look
from threshcli.messages.ledger_messages import LedgerCode
from threshcli.messages.notice import Notice
from threshcli.messages.ruling_messages import Reason, because
from threshcli.stats.results import worst

_STRONGEST_FIRST: tuple[Status, ...] = (
    "confirmatory",
    "amended",
    "secondary",
    "corrected",
    "gated",
    "exploratory",
)


class Standing(NamedTuple):
    """A look's status and verdict today. Every output takes them from here, not from the event."""

    status: Status
    because: str
    verdict: FinalVerdict | None = None
    verdict_because: str | None = None  # why it is lower than the pass marks alone would make it


def weaker(a: Status, b: Status) -> Status:
    return max(a, b, key=_STRONGEST_FIRST.index)


class Standings:
    """The standing of every evaluation and gate in a history, given its conflicts."""

    def __init__(self, history: History, conflicts: Iterable[Conflict] = ()) -> None:
        self._history, self._successors = history, successors(history)
        self._conflicts = {hash: conflict for conflict in conflicts for hash in conflict.events}
        self._rival_tests = _rival_tests(history)
        self._today: dict[str, Ruling] = {}
        self._unearned = _unearned_passes(history)
        for entry in history:  # each comes after the look that it builds on
            if entry.ruling:
                self._today[entry.hash] = self._ruling_today(entry, entry.ruling)

    def status(self, entry: Entry) -> Status:
        return self._today[entry.hash].status

    def of(self, entry: Entry, alone: bool = False) -> Standing:
        """With `alone`, the look is shown without the later one that has replaced it."""
        ruling = self._today[entry.hash]
        reason = ruling.text or because(ruling.reason, ruling.facts)
        own = Standing(ruling.status, reason, *self._verdict(entry))
        successor = self._successors.get(entry.hash)
        if successor is None or entry.verdict != "pass" or own.verdict == "blocked":
            return own
        verdict = self._verdict(successor)[0]
        if verdict == "pass" or (_reported_together(successor, entry) and not alone):
            return own
        why = because(Reason.SUPERSEDED, {"event": successor.mention})
        return own._replace(verdict=verdict, verdict_because=why)

    def warnings(self, entry: Entry) -> list[Notice]:
        """What has happened to a look since it was recorded."""
        found, today = [], self._today[entry.hash]
        if today is not entry.ruling:
            facts = {"status": today.status, "reason": today.reason, "facts": today.facts}
            found.append(Notice.of(LedgerCode.MERGED_LOOKS, **facts))
        if successor := self._successors.get(entry.hash):
            found.append(Notice.of(LedgerCode.SUPERSEDED, event=successor.mention))
        return found

    def _ruling_today(self, entry: Entry, recorded: Ruling) -> Ruling:
        rulings = [recorded]
        if conflict := self._conflicts.get(entry.hash):
            rulings.append(Ruling("exploratory", Reason.MERGED_LOOKS, conflict.facts))
        if rival := self._rival_tests.get(entry.hash):
            rulings.append(Ruling("secondary", Reason.MERGED_TESTS, {"event": rival.mention}))
        # A gate's level has counted the earlier ones, whatever became of them.
        if recorded.basis in self._today and recorded.status != "gated":
            basis = self._history[recorded.basis]
            facts: dict[str, Any] = {"event": basis.mention, "status": self.status(basis)}
            rulings.append(Ruling(self.status(basis), Reason.BASIS_LOWER, facts))
        return max(rulings, key=lambda ruling: _STRONGEST_FIRST.index(ruling.status))

    def _verdict(self, entry: Entry) -> tuple[FinalVerdict | None, str | None]:
        """Whatever came after it, and why that is lower than the pass marks alone would have it."""
        assert entry.ruling is not None
        if entry.ruling.reason == Reason.STAYS_BLOCKED:
            return "blocked", because(Reason.STAYS_BLOCKED, entry.ruling.facts)
        if entry.verdict != "pass":
            return entry.verdict, None
        if self.status(entry) == "exploratory":
            return "inconclusive", because(Reason.EXPLORATORY, {})
        if entry.hash in self._unearned:
            return "inconclusive", because(Reason.ORIGINAL_DID_NOT_PASS, {})
        return "pass", None


def _unearned_passes(history: History) -> set[str]:
    """The corrected looks that may not pass, as an earlier reading of their labels did not."""
    first: dict[str, str] = {}  # for each look, the first at those very subjects and scores
    missed: set[str] = set()  # of those, each that missed a mark under any of its labels
    unearned: set[str] = set()
    for entry in history:
        if not (ruling := entry.ruling):
            continue
        original = first[entry.hash] = first.get(ruling.amends or ruling.corrects or "", entry.hash)
        builds_on_less = ruling.basis not in first or ruling.basis in unearned
        if ruling.status == "corrected" and (original in missed or builds_on_less):
            unearned.add(entry.hash)
        if entry.verdict != "pass":
            missed.add(original)
    return unearned


def successors(history: History) -> dict[str, Entry]:
    """For each look that a correction or a later look has replaced, the one that stands."""
    first: dict[str, str] = {}  # the look that each one's series began with
    repeated: dict[str, str] = {}  # the look that each one is, or is an amendment of
    latest: dict[str, Entry] = {}  # by series
    for entry in history:
        if ruling := entry.ruling:
            series = first[entry.hash] = first.get(ruling.basis or "", entry.hash)
            repeated[entry.hash] = repeated.get(ruling.amends or "", entry.hash)
            is_new = repeated[entry.hash] == entry.hash
            if is_new and look_number(entry) >= look_number(latest.get(series, entry)):
                latest[series] = entry
    return {
        hash: latest[series]
        for hash, series in first.items()
        if latest[series].hash != repeated[hash]
    }


def look_number(entry: Entry) -> int:
    """Of a gate or a planned look; otherwise 0."""
    return (entry.ruling.look or 0) if entry.ruling else 0


def standing_look(history: History, lock: str) -> Entry | None:
    """The look that speaks for a lock on this branch: its first, or what has replaced that.

    A lock may have other first looks, at other subjects, here or in the journal. The worst verdict
    among them stands, and on a tie an evaluation before a gate.
    """
    looks = [entry for entry in history.looks_under(lock) if entry.replayable]
    first = next((entry for entry in looks if not entry.journalled), None)
    if first is None:
        return None
    replaced, standings = successors(history), Standings(history)

    def latest(entry: Entry) -> Entry:
        successor = replaced.get(entry.hash, entry)
        return successor if _reported_together(successor, entry) else entry

    others = (
        entry
        for entry in looks
        if entry.ruling and entry.ruling.status in ("confirmatory", "gated")
        if entry.ruling.basis is None
    )
    candidates = [latest(entry) for entry in (first, *others)]
    verdict = worst(standings.of(entry).verdict for entry in candidates)
    tied = (entry for entry in candidates if standings.of(entry).verdict == verdict)
    return min(tied, key=lambda entry: (entry.journalled, entry.kind == "gate"))


def failed_test(history: History, lock: str) -> Notice | None:
    """A warning for whoever applies a lock that failed, or was blocked, in a look that stands.

    Only a pass that has replaced the look clears it. A lock that has had no look answers for those
    that differ from it only in name.
    """
    looks = history.looks_under(lock)
    if not looks and lock in history:
        twins = {e.hash for e in history if e.kind == "lock" and e.is_twin_of(history[lock])}
        looks = [entry for entry in history if entry.ruling and entry.lock in twins]
    replaced, standings = successors(history), Standings(history)
    for entry in looks:
        successor = replaced.get(entry.hash, entry)
        cleared = _reported_together(successor, entry) and standings.of(successor).verdict == "pass"
        if cleared:
            continue
        for look in (successor, entry):
            if (verdict := standings.of(look).verdict) in ("fail", "blocked"):
                return Notice.of(LedgerCode.FAILED_TEST, event=look.mention, verdict=verdict)
    return None


def is_earlier_test(history: History, test: Entry, lock: Entry, files: set[str]) -> bool:
    """Whether `test` tried the lock's threshold, so that a test of `files` is a second chance.

    A gate that was passed is no lost chance. Nor is a test of another file, if the lock had sealed
    these files beforehand. `files` are the hashes of their bytes.
    """
    tested = history.get(test.lock)
    if tested is None or test.ruling is None or (test.kind, test.verdict) == ("gate", "pass"):
        return False
    baseline = history.get(tested.baseline) or tested
    if lock.classifier not in (tested.classifier, baseline.classifier):
        return False
    sealed = files.intersection(lock.seals)
    is_another_file = bool(sealed) and sealed.isdisjoint(file_hashes(test.data))
    return not (is_another_file and history.precedes(lock, test))


def _rival_tests(history: History) -> dict[str, Entry]:
    """For an evaluation, a test of the same threshold that it did not know of."""
    rivals, tests = {}, {entry.hash for entry in history if entry.ruling}
    for a, b in history.concurrent_pairs(tests, tests):
        if not is_same_look(a, b):
            for entry, other in ((a, b), (b, a)):
                lock = history.get(entry.lock)
                if lock and is_earlier_test(history, other, lock, file_hashes(entry.data)):
                    rivals[entry.hash] = other
    return rivals


def _reported_together(successor: Entry, entry: Entry) -> bool:
    """Whether a lock's report shows both."""
    return successor.lock == entry.lock and not successor.journalled
