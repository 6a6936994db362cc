"""`verify --recompute`: derive a lock's figures again from the recorded files."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from threshcli.data.dataset import Dataset
from threshcli.data.pooling import pool
from threshcli.errors import InfeasibleError, IntegrityError
from threshcli.events import Evaluation, Gate, Lock
from threshcli.ledger.access import OpenLock
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.rules.look import follows_gates
from threshcli.ledger.rules.recognition import is_concealed
from threshcli.ledger.rules.standing import successors
from threshcli.ledger.store import Ledger
from threshcli.messages.ruling_messages import Reason
from threshcli.stats.classifier import Classifier
from threshcli.stats.frame import Frame
from threshcli.stats.results import Performance
from threshcli.steps.assessment import assess_lock, passes_gate, rejudge
from threshcli.steps.held_out import locked_reading
from threshcli.steps.merged_branches import look_event
from threshcli.steps.rereading import Rereader
from threshcli.steps.selection import describe, run_procedure

_TOLERANCE = 1e-6


class Recomputed(NamedTuple):
    derived: list[str]
    unchecked: list[str]


def recompute_lock(
    locked: OpenLock, ledger: Ledger, history: History, offered: Sequence[Any]
) -> Recomputed:
    """What was derived again, and what could not be.

    `offered` are files or frames to try where a recorded file is not in its place. Raises
    IntegrityError if a figure or a verdict differs, or a file that is needed is lost.
    """
    audit = _Audit(locked.lock, ledger, offered)
    audit.selection()
    replaced = successors(history)
    for entry in history.looks_under(locked.hash):
        audit.look(entry, superseded=entry.hash in replaced)
    if locked.lock.models:
        audit.unchecked.append("the model, which `evaluate` checks")
    return Recomputed(audit.derived, audit.unchecked)


class _Audit:
    def __init__(self, lock: Lock, ledger: Ledger, offered: Sequence[Any]) -> None:
        self.lock, self.ledger, self.rereader = lock, ledger, Rereader(ledger, offered)
        self.derived: list[str] = []
        self.unchecked: list[str] = []

    def selection(self) -> None:
        lock, procedure, frame = self.lock, self.lock.procedure, None
        if lock.data and not (frame := self._frame([lock.data], lock, "the threshold")):
            return
        source = f" from {lock.data.name}" if lock.data else ""
        if procedure.method == "bagged":
            self.derived.append(f"the counts{source}")
            self.unchecked.append("the threshold itself, as it comes from resampling")
        else:
            _check_classifier(lock, frame)
            self.derived.append(f"the threshold{source}")
        if frame is None:
            return
        for name, found in describe(procedure, lock.classifier, frame).heads.items():
            recorded = lock.selection.heads[name]
            _check_values(recorded.performance, found.performance, "the selection data")
        heads = lock.selection.heads.values()
        if any(search.stability for head in heads for search in head.searches):
            self.unchecked.append("the stability, as it comes from resampling")
        if any(head.cross_validation for head in heads):
            self.unchecked.append("the cross-validation")

    def look(self, entry: Entry, superseded: bool) -> None:
        lock, what = self.lock, f"{'gate' if entry.kind == 'gate' else 'evaluation'} {entry.short}"
        event = look_event(entry, self.ledger)
        if isinstance(event, Evaluation) and event.origin.format == 1:
            recorded = event.assessment
            _require_same(recorded.verdict, rejudge(lock, recorded), "verdict", what)
        if not (frame := self._frame(event.data, event, what, superseded)):
            return
        names, level = ", ".join(d.name for d in event.data), event.ruling.confidence
        if isinstance(event, Gate):
            assert level is not None
            passed = event.ruling.reason != Reason.STAYS_BLOCKED and passes_gate(lock, frame, level)
            _require_same(event.passed, passed, "a pass", names)
        else:
            self._evaluation(event, frame, what, names)
        self.derived.append(f"{what} from {names}")

    def _evaluation(self, event: Evaluation, frame: Frame, what: str, names: str) -> None:
        recorded, level = event.assessment, event.ruling.confidence
        after_gates = follows_gates(level, self.lock.procedure.looks)
        found = assess_lock(self.lock, frame, level, gated=after_gates)
        for name, head in recorded.heads.items():
            _check_values(head.performance, found.heads[name].performance, names)
        if event.origin.format == 1:
            self.unchecked.append(
                f"the intervals and subgroups of {what}, which an earlier release's methods gave; "
                "its verdict agrees with those intervals"
            )
            return
        for part in ("verdict", "confidence", "criteria", "heads"):
            _require_same(getattr(recorded, part), getattr(found, part), part, names)
        if event.comparisons:
            self.unchecked.append(f"the comparison of {what} with another lock")

    def _frame(
        self,
        data: Sequence[Dataset],
        event: Lock | Evaluation | Gate,
        what: str,
        superseded: bool = False,
    ) -> Frame | None:
        """None, and listed as unchecked, if the data cannot be expected to be there."""
        samples = []
        locked = None if isinstance(event, Lock) else locked_reading(self.lock)
        for dataset in data:
            if sample := self.rereader.sample(dataset, locked):
                # Under its recorded name. A gate has no hash by which pooling tells files apart.
                named = replace(dataset, sha256=None) if is_concealed(dataset) else dataset
                samples.append(sample._replace(dataset=named))
            elif superseded:
                self.unchecked.append(f"{what}, as a later look has replaced its data")
                return None
            elif dataset.path is None:
                self.unchecked.append(f"{what}, as its data were no file; give them with --data")
                return None
            else:
                path = self.ledger.resolve(dataset.path)
                state = "has changed since it was recorded" if path.exists() else "is absent"
                raise IntegrityError(
                    f"{path} {state}.", "Restore it, or say where it is now with --data FILE."
                )
        frame = pool(samples)
        if event.origin.format == 1:  # it widened a float32 score before comparing it
            return dataclasses.replace(frame, float32=frozenset())
        return frame


def _check_classifier(lock: Lock, frame: Frame | None) -> None:
    search_only = replace(lock.procedure, resamples=0, folds=None)
    try:
        found = run_procedure(search_only, frame).classifier
    except InfeasibleError:
        raise _differs("the threshold", _phrase(lock.classifier), "none") from None
    if found == lock.classifier:
        return
    # A smooth estimator's optimum is found numerically, on the scale of the scores.
    if frame and lock.procedure.method != "empirical":
        slack = _TOLERANCE * max(float(x.max() - x.min()) for x in frame.scores.values())
        was, now = (
            [cutoff.cut.threshold for cutoff in c.cutoffs] for c in (lock.classifier, found)
        )
        if len(was) == len(now) and math.dist(was, now) <= slack:
            return
    raise _differs("the threshold", _phrase(lock.classifier), _phrase(found))


def _phrase(classifier: Classifier) -> str:
    return ", ".join(classifier.describe())


def _check_values(recorded: Performance, found: Performance, where: str) -> None:
    """The counts and the estimates, which every release derives alike."""
    _require_same(recorded.counts, found.counts, "counts", where)
    for name in recorded.metrics.keys() & found.metrics.keys():
        _require_same(recorded.metrics[name].value, found.metrics[name].value, name, where)
    for role, side in found.sides.items():
        _check_values(recorded.sides[role], side, where)


def _require_same(recorded: Any, found: Any, what: str, where: str) -> None:
    differences = _differences(msgspec.to_builtins(recorded), msgspec.to_builtins(found), what)
    if difference := next(differences, None):
        path, was, now = difference
        raise _differs(f"{path} of {where}", was, now)


def _differences(was: Any, now: Any, path: str) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(was, list | tuple) and isinstance(now, list | tuple):
        was, now = dict(enumerate(was)), dict(enumerate(now))
    if isinstance(was, dict) and isinstance(now, dict):
        for key in {**was, **now}:
            yield from _differences(was.get(key), now.get(key), f"{path}.{key}".rstrip("."))
    elif isinstance(was, float) and isinstance(now, float):
        if not math.isclose(was, now, rel_tol=_TOLERANCE, abs_tol=1e-9):
            yield path, was, now
    elif was != now:
        yield path, was, now


def _differs(what: str, recorded: object, found: object) -> IntegrityError:
    return IntegrityError(
        f"The ledger has {recorded} for {what}, but the data give {found}.",
        "Do not rely on this record until that is explained.",
    )
