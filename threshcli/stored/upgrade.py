"""From the records of format 1 to the working types. Signed bytes are never rewritten.

Every figure stays as it was stored. Sentences stay too, since format 1 kept no facts behind them.
"""

import math
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from threshcli import events
from threshcli.data.dataset import Dataset, Pair, Reading, View
from threshcli.messages.notice import Notice
from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import Classifier, Cut, Head
from threshcli.stats.results import (
    Assessment,
    Criterion,
    Estimate,
    HeadAssessment,
    Performance,
    Subgroup,
)
from threshcli.stats.selection_results import CrossValidation, HeadSelection, Search, Selection
from threshcli.stored import format1
from threshcli.stored.conversion import copied

_IMPLIED_POSITIVES = ("1", "true", "yes", "positive")


def of_format_1(fields: dict[str, Any]) -> events.Event:
    """Raises msgspec.ValidationError unless the fields are exactly those of a format 1 event."""
    old: format1.Event = msgspec.convert(fields, format1.Event)
    origin = copied(old.origin, events.Origin, format=1)
    if isinstance(old, format1.Acknowledgement):
        return copied(old, events.Acknowledgement, origin=origin)
    if isinstance(old, format1.Evaluation):
        return _evaluation(old, origin)
    kind: type[events.Event] = events.Lock if isinstance(old, format1.Lock) else events.Trial
    return copied(
        old,
        kind,
        origin=origin,
        procedure=_procedure(old.procedure),
        data=_dataset(old.data) if old.data else None,
        selection=_selection(old.selection, old) if old.selection else None,
    )


def with_confidence(evaluation: events.Evaluation, lock: events.Lock) -> events.Evaluation:
    """Format 1 kept the level of an evaluation's intervals only in its lock."""
    assessment = replace(evaluation.assessment, confidence=lock.procedure.confidence)
    return replace(evaluation, assessment=assessment)


def _procedure(old: format1.Procedure) -> Procedure:
    return copied(
        old,
        Procedure,
        positive=(old.positive,) if old.positive else (),
        accept=[mark.replace(format1.PADDED_AUC, "auc") for mark in old.accept],
        interval=old.interval_in_effect,
    )


def _dataset(old: format1.Dataset) -> Dataset:
    identity, named = old.identity, old.reading.positive
    positives = _positive_labels(old.labels, named)
    negatives = [label for label in old.labels if label not in positives]
    pair = copied(old.reading, Pair, known_positive=positives, known_negative=negatives)
    view = copied(
        identity,
        View,
        score=old.reading.score,
        label=old.reading.label,
        tally=identity.scores,
        positive_labels=positives,
        negative_labels=negatives,
        excluded=old.excluded,
    )
    return copied(
        old,
        Dataset,
        path=identity.path,
        sha256=identity.sha256,
        content=identity.content,
        ids=identity.ids,
        views=[view],
        reading=copied(old.reading, Reading, pairs=[pair], positive=[named] if named else []),
    )


def _positive_labels(labels: tuple[str, ...], named: str | None) -> list[str]:
    """Format 1 kept both labels in lower case, and numbers in their shortest form."""
    for label in labels:
        with suppress(ValueError):
            if named and (label == named.casefold() or float(label) == float(named)):
                return [label]
    return [label for label in labels if label in _IMPLIED_POSITIVES]


def _selection(old: format1.Selection, event: format1.Trial | format1.Lock) -> Selection:
    columns = event.data.reading if event.data else event.procedure
    cut = Cut(old.comparator, old.threshold)
    head = Head(name="", score=columns.score, label=columns.label, policy=cut)
    heads = {}
    if old.counts:
        searches = []
        if event.procedure.maximize or event.procedure.minimize:
            guaranteed = [Notice("guaranteed", text=text) for text in old.guaranteed]
            searches.append(copied(old, Search, guaranteed=guaranteed))
        heads[""] = copied(
            old,
            HeadSelection,
            performance=copied(old, Performance),
            searches=searches,
            cross_validation=_cross_validation(old.cross_validation),
        )
    return Selection(Classifier((head,)), heads, _notices(old.warnings))


def _cross_validation(old: format1.CrossValidation | None) -> CrossValidation | None:
    if old is None:
        return None
    return copied(
        old,
        CrossValidation,
        performance=copied(old, Performance),
        fold_count=len(old.folds),
        infeasible=sum(fold.counts is None for fold in old.folds),
    )


def _evaluation(old: format1.Evaluation, origin: events.Origin) -> events.Evaluation:
    return copied(
        old,
        events.Evaluation,
        origin=origin,
        ruling=copied(old.ruling, events.Ruling, reason="format-1", text=old.ruling.because),
        data=[_dataset(old.data)],
        warnings=_notices(old.warnings),
        assessment=_assessment(old.assessment, old.notes),
    )


def _assessment(old: format1.Assessment, notes: list[str]) -> Assessment:
    head = copied(
        old,
        HeadAssessment,
        performance=copied(old, Performance, metrics=_with_one_auc(old.metrics)),
        subgroups=[
            copied(group, Subgroup, performance=copied(group, Performance))
            for group in old.subgroups
        ],
    )
    return Assessment(
        heads={"": head},
        confidence=math.nan,  # until `with_confidence`
        verdict=old.verdict,
        criteria=[_criterion(criterion) for criterion in old.criteria],
        warnings=_notices(old.warnings),
        notes=[Notice("constraint-note", text=note) for note in notes],
    )


def _with_one_auc(old: dict[str, format1.Estimate]) -> dict[str, Estimate]:
    """`auc` is the interval that pass marks were judged by, and `auc_delong` is DeLong's."""
    metrics = copied(old, dict[str, Estimate])
    first = metrics["auc"]
    metrics["auc"] = metrics.pop(format1.PADDED_AUC, first)
    if "DeLong" in (first.method or ""):
        metrics["auc_delong"] = first
    return metrics


def _criterion(old: format1.Criterion) -> Criterion:
    metric = old.metric.replace(format1.PADDED_AUC, "auc")
    bound = repr(old.mark).removesuffix(".0")
    return copied(old, Criterion, mark=f"{metric} {old.comparator} {bound}")


def _notices(old: list[format1.Notice]) -> list[Notice]:
    return [Notice(notice.code, text=notice.message) for notice in old]
