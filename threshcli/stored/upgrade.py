"""From the records of format 1 to the working types. Signed bytes are never rewritten.

Every figure stays as it was stored. Sentences stay too, since format 1 kept no facts behind them.
"""

from typing import Any

import msgspec

from threshcli import events
from threshcli.data.dataset import Dataset, Reading, View
from threshcli.messages.notice import Notice
from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import Classifier, Cut, Head
from threshcli.stats.results import (
    Assessment,
    Comparison,
    Criterion,
    Estimate,
    HeadAssessment,
    Performance,
    Subgroup,
)
from threshcli.stats.selection_results import CrossValidation, HeadSelection, Search, Selection
from threshcli.stored import format1
from threshcli.stored.conversion import copied

_PADDED_AUC = "auc_small_sample"


def of_format_1(fields: dict[str, Any]) -> events.Event:
    """Raises msgspec.ValidationError unless the fields are exactly those of a format 1 event."""
    old: format1.Event = msgspec.convert(fields, format1.Event)
    if isinstance(old, format1.Acknowledgement):
        return copied(old, events.Acknowledgement)
    if isinstance(old, format1.Evaluation):
        return _evaluation(old)
    return copied(
        old,
        events.Lock if isinstance(old, format1.Lock) else events.Trial,
        procedure=_procedure(old.procedure),
        data=_dataset(old.data) if old.data else None,
        selection=_selection(old.selection, old) if old.selection else None,
    )


def _procedure(old: format1.Procedure) -> Procedure:
    return copied(
        old,
        Procedure,
        positive=(old.positive,) if old.positive else (),
        accept=[mark.replace(_PADDED_AUC, "auc") for mark in old.accept],
        interval=old.interval_in_effect,
    )


def _dataset(old: format1.Dataset) -> Dataset:
    identity = old.identity
    view = copied(
        identity,
        View,
        score=old.reading.score,
        label=old.reading.label,
        tally=identity.scores,
        labels=old.labels,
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
        reading=_reading(old.reading),
    )


def _reading(old: format1.Reading) -> Reading:
    return copied(old, Reading)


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


def _evaluation(old: format1.Evaluation) -> events.Evaluation:
    return copied(
        old,
        events.Evaluation,
        ruling=copied(old.ruling, events.Ruling, reason="format-1", text=old.ruling.because),
        data=[_dataset(old.data)],
        warnings=_notices(old.warnings),
        assessment=_assessment(old.assessment, old.notes),
        comparisons={lock: _comparison(found) for lock, found in old.comparisons.items()},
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
        confidence=None,
        verdict=old.verdict,
        criteria=[_criterion(criterion) for criterion in old.criteria],
        warnings=_notices(old.warnings),
        notes=[Notice("constraint-note", text=note) for note in notes],
    )


def _with_one_auc(old: dict[str, format1.Estimate]) -> dict[str, Estimate]:
    """`auc` is the interval that pass marks were judged by, and `auc_delong` is DeLong's."""
    metrics = {}
    for name, estimate in copied(old, dict[str, Estimate]).items():
        if name != "auc" and name != _PADDED_AUC:
            metrics[name] = estimate
        elif name == "auc":
            metrics["auc"] = copied(old.get(_PADDED_AUC, estimate), Estimate)
            if estimate.method == "DeLong":
                metrics["auc_delong"] = estimate
    return metrics


def _criterion(old: format1.Criterion) -> Criterion:
    metric = old.metric.replace(_PADDED_AUC, "auc")
    bound = repr(old.mark).removesuffix(".0")
    return copied(old, Criterion, mark=f"{metric} {old.comparator} {bound}")


def _comparison(old: format1.Comparison) -> Comparison:
    return copied(old, Comparison)


def _notices(old: list[format1.Notice]) -> list[Notice]:
    return [Notice(notice.code, text=notice.message) for notice in old]
