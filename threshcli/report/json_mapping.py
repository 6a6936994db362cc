"""Each command's result as plain data, for `--json`, `--get`, `--metrics` and Python.

Scripts rely on these keys, so each is spelled out here or in `json_figures`: a change to a working
type changes none of them. docs/json.md lists them all.
"""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from threshcli.data.dataset import Dataset
from threshcli.errors import InputError, quoted, suggestion
from threshcli.events import Evaluation, Lock, Origin
from threshcli.protocol.interpretation import rule_summary
from threshcli.protocol.schema import Procedure, options_of
from threshcli.report import json_figures as figures
from threshcli.report.averages import averages
from threshcli.report.json_figures import Data, fields, present
from threshcli.report.sections.samples import excluded_from
from threshcli.stats.classifier import comparator_of, points_up
from threshcli.stats.results import Comparison, HeadAssessment, Plan, worst
from threshcli.stats.selection_results import HeadSelection, Selection
from threshcli.steps.outcomes import Chosen, Evaluated, Log, Logged, Tested, Verified

if TYPE_CHECKING:
    from threshcli.steps.study_record import Dossier


def of_choice(chosen: Chosen) -> Data:
    """Of `select` and `lock`."""
    data = of_selection(chosen.selection, chosen.event.procedure, chosen.event.data)
    if isinstance(chosen.event, Lock):
        data["lock_hash"] = chosen.hash
    return data


def of_selection(selection: Selection, procedure: Procedure, data: Dataset | None) -> Data:
    heads = {
        head.name: figures.head_selection(selection.heads.get(head.name))
        for head in selection.classifier.heads
    }
    return {
        **figures.decision(selection.classifier),
        **_by_head(heads, selection.heads, [data] if data else [], procedure),
        "warnings": figures.warnings(selection.warnings),
    }


def _by_head(
    heads: dict[str, Data],
    found: Mapping[str, HeadSelection | HeadAssessment],
    data: Sequence[Dataset],
    procedure: Procedure,
) -> Data:
    """Named heads go under `heads`. The keys of the one unnamed head stand at the top level."""
    if data:
        heads = {name: own | _exclusions(data, n) for n, (name, own) in enumerate(heads.items())}
    if not procedure.heads:
        return heads[""]
    if not found:
        return {"heads": heads}
    means = averages([head.performance for head in found.values()], procedure.prevalence)
    return {"heads": heads, "averages": {kind: figures.performance(means[kind]) for kind in means}}


def _exclusions(data: Sequence[Dataset], head: int) -> Data:
    excluded = excluded_from(data, head)
    return {
        "excluded": excluded.total,
        "excluded_by_class": fields(excluded, "positives", "negatives", "unlabelled"),
        "censored": sum(file.views[head].censored for file in data),
    }


def of_evaluations(results: Sequence[Evaluated]) -> Data:
    """The first lock's result, with the others under it. `verdict` is the worst of them all."""
    first, *others = (_look(result.lock, result.tested) for result in results)
    if not others:
        return first
    verdicts = [result.tested.standing.verdict for result in results]
    return first | {
        "verdict": worst(verdicts),
        "verdicts": verdicts,
        "others": others,
        "comparisons": [figures.comparison(r.comparison or Comparison({})) for r in results[1:]],
    }


def of_gate(result: Evaluated) -> Data:
    """It has the verdict, and nothing else that depends on the labels."""
    return _look(result.lock, result.tested)


def _look(lock: Lock, test: Tested) -> Data:
    event, standing = test.event, test.standing
    data = {
        **figures.decision(lock.classifier),
        "lock_hash": event.lock,
        **fields(standing, "status", "because", "verdict", "verdict_because"),
        **fields(event.ruling, "look", "confidence"),
        "model_checked": test.model_checked,
    }
    if isinstance(event, Evaluation):
        data |= _evaluation(event, lock.procedure)
    if cohorts := [file.cohort for file in event.data if file.cohort]:
        data["cohorts"] = cohorts
    return data | {"warnings": figures.warnings(test.warnings)}


def _evaluation(event: Evaluation, procedure: Procedure) -> Data:
    found = event.assessment
    heads = {name: figures.head_assessment(head) for name, head in found.heads.items()}
    return {
        **fields(event.ruling, "override", "correction"),
        "confidence": found.confidence,
        "criteria": [figures.criterion(criterion) for criterion in found.criteria],
        **_by_head(heads, found.heads, event.data, procedure),
        "notes": [note.message for note in found.notes],
    }


def of_dossier(dossier: "Dossier") -> Data:
    """Of `report`. `status` and `verdict` are those of the look that stands."""
    stands = dossier.standing
    no_result = "journalled" if dossier.tests else "not evaluated"
    return {
        **figures.decision(dossier.lock.classifier),
        "lock_hash": dossier.hash,
        "status": stands.standing.status if stands else no_result,
        "verdict": stands.standing.verdict if stands else None,
        "stands": stands.hash if stands else None,
        "fingerprint": dossier.fingerprint,
        "lock": _lock(dossier.lock),
        "evaluations": [_recorded_look(dossier, test) for test in dossier.tests],
        "related": [_logged(logged) for logged in dossier.related],
        "warnings": figures.warnings(dossier.warnings),
    }


def _lock(lock: Lock) -> Data:
    procedure, training = lock.procedure, lock.training
    upward = points_up(comparator_of(lock.classifier.heads[0].policy))
    return {
        **figures.decision(lock.classifier),
        "direction": "higher" if upward else "lower",
        "tie_rule": procedure.tie,
        "rule": rule_summary(procedure),
        "procedure": fields(procedure, *options_of(Procedure)),
        "models": [fields(model, "path", "sha256") for model in lock.models],
        "seals": [fields(seal, "path", "sha256") for seal in lock.seals],
        "training": fields(training, "path", "subjects") if training else None,
        "baseline": lock.baseline.classifier.describe() if lock.baseline else None,
        "data": _file(lock.data) if lock.data else None,
        "origin": _origin(lock.origin),
        "selection": of_selection(lock.selection, procedure, lock.data),
    }


def _recorded_look(dossier: "Dossier", test: Tested) -> Data:
    event, original = test.event, dossier.originals.get(test.hash)
    changes = original.changes if original else []
    compared = event.comparisons if isinstance(event, Evaluation) else {}
    return _look(dossier.lock, test) | {
        "event": test.hash,
        "journalled": test.hash in dossier.journalled,
        "data": [_file(file) for file in event.data],
        "origin": _origin(event.origin),
        **fields(event.ruling, "amends", "corrects"),
        "changes": [fields(change, "what", "before", "after") for change in changes],
        "comparisons": {hash: figures.comparison(found) for hash, found in compared.items()},
    }


def _file(data: Dataset) -> Data:
    return fields(data, "path", "sha256", "rows", "subjects", "cohort")


def _origin(origin: Origin) -> Data:
    return fields(origin, "created", "signer", "version", "parents", "throwaway", "reach")


def of_log(log: Log) -> Data:
    events = [_logged(logged) for logged in log.events]
    return {"events": events, "warnings": figures.warnings(log.warnings)}


def _logged(logged: Logged) -> Data:
    entry, standing = logged.entry, logged.standing
    override = entry.ruling.override if entry.ruling else None
    return {
        **fields(entry, "hash", "kind"),
        **_origin(entry.origin),
        "data": ", ".join(file.name for file in entry.data) or None,
        "rule": entry.summary if entry.kind in ("select", "lock") else None,
        "decision": entry.decision or None,
        "lock_hash": entry.hash if entry.kind == "lock" else entry.lock or None,
        "status": standing.status if standing else None,
        "verdict": standing.verdict if standing else None,
        "override": entry.summary if entry.kind == "override" else override,
        "journalled": logged.journalled,
        **present(retired=entry.summary if entry.kind == "retire" else None),
    }


def of_verification(verified: Verified) -> Data:
    return {
        **fields(verified, "ledger", "events", "lock_hash", "signer", "acknowledged"),
        **fields(verified, "recomputed", "unchecked"),
        "warnings": figures.warnings(verified.warnings),
    }


def of_plan(plan: Plan) -> Data:
    return fields(
        plan,
        "positives",
        "negatives",
        "subjects",
        "power",
        "flagged",
        "cleared",
        "exact",
        "confidence",
    )


def as_json(data: Any, indent: int | None = 2) -> str:
    return json.dumps(strict(data), indent=indent, allow_nan=False)


def strict(value: Any) -> Any:
    """As JSON reads back: tuples are lists, and an infinity is "inf" or "-inf"."""
    if isinstance(value, dict):
        return {key: strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [strict(item) for item in value]
    return repr(value) if isinstance(value, float) and math.isinf(value) else value


def pick(data: Data, path: str) -> str:
    """One bare value, by keys and list positions joined with dots.

    Raises:
        InputError: If the result has nothing at that path.
    """
    value, steps = strict(data), path.split(".")
    while steps:
        if isinstance(value, list):
            value = {str(position): item for position, item in enumerate(value)}
        known = list(value) if isinstance(value, dict) else []
        # A key may hold dots itself, as "rule_out.npv" does.
        length = next((n for n in range(len(steps), 0, -1) if ".".join(steps[:n]) in known), 0)
        if not length:
            offer = f"{suggestion(steps[0], known)}There: {', '.join(known[:50])}." if known else ""
            raise InputError(f"--get {quoted(path)}: the result has no {quoted(steps[0])}.", offer)
        value, steps = value[".".join(steps[:length])], steps[length:]
    return value if isinstance(value, str) else as_json(value, indent=None)


def flat(data: Data) -> dict[str, float]:
    """A result's finite numbers by name, as MLflow and DVC take them.

    A name is the JSON path without `metrics`, `counts` and `value`, such as `sensitivity.low`.
    `passed` is 1 for a pass and 0 for any other verdict.
    """
    numbers = dict(_numbers(data, ()))
    if data.get("verdict"):
        numbers["passed"] = int(data["verdict"] == "pass")
    return numbers


def _numbers(value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, float]]:
    if isinstance(value, dict):
        for key, item in value.items():
            unnamed = key in ("metrics", "counts", "value") and path[-1:] != ("heads",)
            yield from _numbers(item, path if unnamed else (*path, key))
    elif isinstance(value, list) and path[-1] in _ITEM_NAMES:
        for position, item in enumerate(value):
            names = [item[key] for key in _ITEM_NAMES[path[-1]] if key in item]
            yield from _numbers(item, (*path, *(names or [str(position)])))
    elif type(value) in (int, float) and math.isfinite(value):
        yield _NOT_IN_NAMES.sub(lambda found: f"_{ord(found[0]):x}_", ".".join(path)), value


# The lists that `flat` enters, and the keys that name their items.
_ITEM_NAMES: dict[str, tuple[str, ...]] = {
    "cutoffs": ("head", "group", "role"),
    "subgroups": ("column", "value"),
    "ranking": ("score",),
    "others": (),
    "comparisons": (),
    "evaluations": (),
}
_NOT_IN_NAMES = re.compile(r"[^\w. -]")
