"""Results as plain data, for `--json`, `--get` and a .json report. Scripts rely on these keys."""

import json
import math
from typing import Any

import msgspec

from threshcli.data.dataset import Dataset
from threshcli.errors import InputError, quoted, suggestion
from threshcli.events import Evaluation, Lock
from threshcli.stats.results import Plan, Selection
from threshcli.steps.outcomes import Chosen, Dossier, Evaluated, Log, Logged, Verified

Data = dict[str, Any]


def plain(value: Any) -> Any:
    return msgspec.to_builtins(value)


def of_choice(chosen: Chosen) -> Data:
    locked = {"lock_hash": chosen.hash} if isinstance(chosen.event, Lock) else {}
    return _selection(chosen.selection, chosen.event.data) | locked


def _selection(selection: Selection, data: Dataset | None) -> Data:
    left_out = {"histogram", "profile"} | (set() if data else {"counts", "metrics"})
    fields = {key: value for key, value in plain(selection).items() if key not in left_out}
    return fields | (_excluded(data) if data else {})


def _excluded(data: Dataset) -> Data:
    return {"excluded": data.excluded.total, "excluded_by_class": plain(data.excluded)}


def of_evaluations(results: list[Evaluated]) -> Data:
    first, *others = (_evaluation(result.lock, result.evaluation) for result in results)
    if not others:
        return first
    unpaired: Data = {"differences": {}, "mcnemar_p": None, "delong_p": None, "between": None}
    comparisons = [plain(result.comparison) or unpaired for result in results[1:]]
    return first | {"others": others, "comparisons": comparisons}


def _evaluation(lock: Lock, evaluation: Evaluation) -> Data:
    ruling, assessment = evaluation.ruling, evaluation.assessment
    return {
        "threshold": lock.threshold,
        "comparator": lock.comparator,
        "lock_hash": evaluation.lock,
        "status": ruling.status,
        "because": ruling.because,
        "override": ruling.override,
        "model_checked": evaluation.model_checked,
        **plain(assessment),
        **_excluded(evaluation.data),
        "notes": evaluation.notes,
        "warnings": plain(evaluation.all_warnings),
    }


def of_dossier(dossier: Dossier) -> Data:
    lock = dossier.lock
    tests = [
        _evaluation(lock, test.evaluation)
        | {
            "status": test.status,
            "because": test.because,
            "event": test.hash,
            "data": plain(test.evaluation.data),
            "origin": plain(test.evaluation.origin),
            "amends": test.evaluation.ruling.amends,
            "changes": [change._asdict() for change in test.changes],
            "comparisons": plain(test.evaluation.comparisons),
        }
        for test in dossier.tests
    ]
    return {
        "threshold": lock.threshold,
        "comparator": lock.comparator,
        "lock_hash": dossier.hash,
        "status": tests[0]["status"] if tests else "not evaluated",
        "verdict": tests[0]["verdict"] if tests else None,
        "fingerprint": dossier.fingerprint,
        "lock": plain(lock),
        "evaluations": tests,
        "related": list(map(_logged, dossier.related)),
        "warnings": plain(dossier.warnings),
    }


def of_log(log: Log) -> Data:
    return {"events": list(map(_logged, log.events)), "warnings": plain(log.warnings)}


def _logged(logged: Logged) -> Data:
    entry = logged.entry
    reason = entry.summary if entry.kind == "override" else entry.ruling and entry.ruling.override
    return {
        "hash": entry.hash,
        "kind": entry.kind,
        **plain(entry.origin),
        "data": entry.data and entry.data.name,
        "rule": entry.summary if entry.kind in ("select", "lock") else None,
        "decision": entry.decision or None,
        "lock_hash": entry.hash if entry.kind == "lock" else entry.lock or None,
        "status": logged.status,
        "verdict": entry.verdict,
        "override": reason,
    }


def of_verification(verified: Verified) -> Data:
    return {key: plain(value) for key, value in verified._asdict().items()}


def of_plan(plan: Plan) -> Data:
    return dict(plain(plan))


def as_json(data: Any, indent: int | None = 2) -> str:
    return json.dumps(_strict(data), indent=indent, allow_nan=False)


def pick(data: Data, path: str) -> str:
    """One bare value, by keys and list positions joined with dots."""
    value: Any = data
    for step in path.split("."):
        if isinstance(value, list | tuple):
            value = {str(position): item for position, item in enumerate(value)}
        known = list(value) if isinstance(value, dict) else []
        if step not in known:
            offer = f"{suggestion(step, known)}There: {', '.join(known[:50])}." if known else ""
            raise InputError(f"--get {quoted(path)}: the result has no {quoted(step)}.", offer)
        value = value[step]
    value = _strict(value)
    return value if isinstance(value, str) else as_json(value, indent=None)


def _strict(value: Any) -> Any:
    """JSON has no infinity."""
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_strict, value))
    return repr(value) if isinstance(value, float) and math.isinf(value) else value
