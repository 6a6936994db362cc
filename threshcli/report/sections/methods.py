"""The methods paragraph, and the limits of the record."""

from collections.abc import Iterator

from threshcli.data.dataset import Dataset
from threshcli.events import Lock
from threshcli.messages.mentions import SHORT_HASH
from threshcli.report.document import Text
from threshcli.report.sections import estimates
from threshcli.report.sections import procedure as rule
from threshcli.report.sections.test_results import with_reason
from threshcli.report.wording import (
    condition,
    counted,
    given,
    in_sentence,
    percent,
    sentences,
    series,
    size_of,
)
from threshcli.stats.metrics import TITLES
from threshcli.steps.outcomes import Dossier, Tested

_STANDINGS = {
    "confirmatory": "The lock came before the first recorded look at these subjects, so the "
    "analysis is confirmatory.",
    "secondary": "The analysis is secondary: the lock came first, but this was not the first "
    "look at these subjects, or not the first test of this threshold.",
    "amended": "The analysis is an amendment: it repeats a confirmatory evaluation with the same "
    "subjects, predictions and verdict.",
    "exploratory": "The analysis is exploratory, as the record does not establish it as a first "
    "look at held-out subjects.",
}
LIMITS = (
    Text(
        "threshcli stops honest mistakes and makes edits evident. It cannot prove that nobody "
        "opened the test labels elsewhere, that the scores came from the named model, or that the "
        "holder of the key did not delete the ledger or its newest event. For stronger evidence, "
        "push the lock to a protected branch before evaluating, or let a custodian hold the labels."
    ),
    Text(
        "Intervals cover sampling error for this model and this threshold. They do not cover wrong "
        "labels, a biased sample, or use in another population or at another time."
    ),
)


def paragraph(dossier: Dossier) -> Text:
    lock = dossier.lock
    parts = [
        *_selection(lock),
        f"The decision rule (positive when {condition(lock.procedure.score, lock.decision)}) was "
        f"signed and locked on {lock.origin.created[:10]} with threshcli {lock.origin.version} "
        f"(lock {dossier.hash[:SHORT_HASH]}).",
    ]
    if not dossier.tests:
        return Text(sentences(*parts, "It was not evaluated on test data."))
    parts += _evaluation(lock, dossier.tests[0])
    if later := dossier.tests[1:]:
        statuses = series(dict.fromkeys(with_reason(t.status, t.evaluation) for t in later))
        parts.append(f"The lock had {counted(len(later), 'further evaluation')} ({statuses}).")
    return Text(sentences(*parts))


def _selection(lock: Lock) -> Iterator[str]:
    procedure, found = lock.procedure, lock.selection
    if procedure.bayes:
        yield "The threshold was derived from the error costs, as cost_fp / (cost_fp + cost_fn)."
    elif not (rule.searched(procedure) and lock.data):
        yield "The threshold was given from outside, and was not selected with threshcli."
    else:
        yield f"The threshold was selected on {_sample(lock.data)} to {rule.aim(lock)}."
        yield f"The candidates were {rule.candidates(procedure)}, and the estimator took"
        yield f"{rule.estimator(procedure)}; the tie rule was {lock.tie_rule}."
    if procedure.guarantee and found.guaranteed:
        chance = percent(procedure.guarantee)
        yield f"The constraints were to hold in the population with probability {chance}."
    yield from (f"Error costs were {fact.text}." for fact in rule.costs(procedure))
    if found.stability:
        unit = "subjects" if lock.data and lock.data.repeated else "each class"
        runs = counted(found.stability.resamples, "bootstrap resample")
        yield f"Selection was repeated on {runs} of {unit}, with the model held fixed."


def _evaluation(lock: Lock, test: Tested) -> Iterator[str]:
    procedure, look = lock.procedure, test.evaluation
    yield f"It was evaluated on {_sample(look.data)} on {look.origin.created[:10]}."
    yield _STANDINGS[test.status]
    if test.status == "exploratory" and look.ruling.override:
        yield f'The reason given for the override was "{look.ruling.override}".'
    metrics = estimates.trusted(look.assessment.metrics)
    by_method: dict[str, list[str]] = {}
    for name in estimates.leading(procedure, metrics, tested=True):
        if method := metrics[name].method:
            by_method.setdefault(method, []).append(in_sentence(TITLES[name]))
    named = "; ".join(f"{method} for {series(names)}" for method, names in by_method.items())
    yield f"The {estimates.interval_title(procedure)}s were {named}."
    if procedure.prevalence is not None:
        yield f"Metrics that depend on prevalence were reweighted to {given(procedure.prevalence)}."
    if procedure.by:
        yield f"The lock specified subgroups by {series(procedure.by)}."
    if procedure.accept:
        verdict = look.assessment.verdict
        yield f"Acceptance required {rule.gate(procedure)}; the verdict was {verdict}."


def _sample(data: Dataset) -> str:
    left_out = data.excluded.total
    return size_of(data) + f", after excluding {left_out:,} without a score or label," * bool(
        left_out
    )
