"""`verify --recompute`: derive a lock's figures again from the recorded files."""

import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from threshcli.data.dataset import Dataset
from threshcli.data.sample import read_sample
from threshcli.data.source import opened
from threshcli.errors import InfeasibleError, InputError, IntegrityError
from threshcli.events import Evaluation, Lock
from threshcli.ledger.access import OpenLock
from threshcli.ledger.history import History
from threshcli.ledger.store import Ledger
from threshcli.stats.results import Assessment, Selection
from threshcli.stats.rows import Rows
from threshcli.steps.assessment import assess_lock
from threshcli.steps.selection import run_procedure

_TOLERANCE = 1e-6


def recompute_lock(
    locked: OpenLock, ledger: Ledger, history: History | None, offered: Sequence[Path]
) -> tuple[list[str], list[str]]:
    """What was derived again, and what could not be."""
    lock, done, unchecked = locked.lock, [], []
    if lock.data and lock.data.identity.path is None:
        unchecked.append("the threshold, as its data came through a pipe")
    else:
        _check_selection(lock, _rows(lock.data, lock, ledger, offered) if lock.data else None)
        if lock.procedure.method == "bagged":
            unchecked.append("the threshold itself, as it comes from resampling")
        what = "the counts" if lock.procedure.method == "bagged" else "the threshold"
        done.append(f"{what} from {lock.data.name}" if lock.data else what)
    for entry in history or ():
        if entry.lock == locked.hash:
            event = ledger.event(entry.hash, Evaluation)
            if event.data.identity.path is None:
                unchecked.append(f"evaluation {entry.short}, as its data came through a pipe")
                continue
            found = assess_lock(lock, _rows(event.data, lock, ledger, offered))
            _check_figures(event.assessment, found, event.data.name)
            done.append(f"evaluation {entry.short} from {event.data.name}")
    if lock.models:
        unchecked.append("the model, which `evaluate` checks")
    return done, unchecked


def _rows(data: Dataset, lock: Lock, ledger: Ledger, offered: Sequence[Path]) -> Rows:
    recorded, known = ledger.resolve(data.name), lock.data.labels if lock.data else ()
    for path in (recorded, *offered):
        with suppress(InputError), opened(str(path), data.format) as source:
            sample = read_sample(source, data.reading, ledger.relative, known=known)
            if sample.dataset.identity.content == data.identity.content:
                return sample.rows
    raise IntegrityError(
        f"{recorded} {'has changed since it was recorded' if recorded.exists() else 'is absent'}.",
        "Restore it, or say where it is now with --data FILE.",
    )


def _check_selection(lock: Lock, rows: Rows | None) -> None:
    procedure = replace(lock.procedure, resamples=0)
    fixed = replace(procedure, maximize=None, minimize=None, threshold=lock.threshold)
    try:
        found = run_procedure(fixed if procedure.method == "bagged" else procedure, rows)
    except InfeasibleError:
        raise _differs("the threshold", lock.threshold, "none") from None
    # A smooth estimator's optimum is found numerically, on the scale of the scores.
    slack = 0.0
    if rows is not None and procedure.method != "empirical":
        slack = _TOLERANCE * float(rows.tally.scores[-1] - rows.tally.scores[0])
    if not math.isclose(found.threshold, lock.threshold, rel_tol=0, abs_tol=slack):
        raise _differs("the threshold", lock.threshold, found.threshold)
    _check_figures(lock.selection, run_procedure(fixed, rows), "the selection data")


def _check_figures(
    recorded: Selection | Assessment, found: Selection | Assessment, where: str
) -> None:
    if recorded.counts != found.counts:
        raise _differs(f"the counts of {where}", recorded.counts, found.counts)
    for name in recorded.metrics.keys() & found.metrics.keys():
        was, now = recorded.metrics[name].value, found.metrics[name].value
        if not _close(was, now):
            raise _differs(f"{name} of {where}", was, now)


def _close(was: float | None, now: float | None) -> bool:
    if was is None or now is None:
        return was is now
    return math.isclose(was, now, rel_tol=_TOLERANCE, abs_tol=1e-9)


def _differs(what: str, recorded: object, found: object) -> IntegrityError:
    return IntegrityError(
        f"The ledger has {recorded} for {what}, but the data give {found}.",
        "Do not rely on this record until that is explained.",
    )
