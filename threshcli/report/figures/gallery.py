"""The figures of each section of a report, apart from those that would say nothing."""

from collections.abc import Iterable

from threshcli.events import Evaluation, Lock
from threshcli.report.document import Figure
from threshcli.report.figures import curves, flows, forests, scores
from threshcli.report.figures.parts import parts_of, stored_curves
from threshcli.stats.classifier import Head
from threshcli.steps.outcomes import Tested
from threshcli.steps.study_record import Dossier

_MOST_HEADS = 3  # that get figures of their own, beside those that they share


def selection_figures(dossier: Dossier) -> list[Figure]:
    """What the rule saw and weighed, from the rows if they were given and else from the lock."""
    lock, selection, procedure = dossier.lock, dossier.lock.selection, dossier.lock.procedure
    if not selection.heads:
        return []
    found = dossier.curves.get(dossier.hash) or stored_curves(selection)
    parts = parts_of(lock.classifier, selection.heads, found)
    figures = list(scores.by_class(parts, procedure))
    plane = curves.PRECISION_RECALL if forests.weighs_precision(procedure) else curves.ROC
    figures += curves.trade_off(plane, parts, procedure)
    if len(parts) == 1:
        figures += curves.across_thresholds(parts[0], procedure)
    if len(lock.classifier.heads) == 1:
        [head] = lock.classifier.heads
        figures += scores.ranking(selection.heads[head.name], procedure)
        figures += scores.stability(head, selection.heads[head.name], procedure)
    return _of("selection", figures)


def _of(data: str, figures: Iterable[Figure]) -> list[Figure]:
    """A figure is read apart from its section, so its title says whose data it shows."""
    return [figure._replace(title=f"{figure.title}, {data} data") for figure in figures]


def _few_heads(lock: Lock) -> tuple[Head, ...]:
    return lock.classifier.heads if len(lock.classifier.heads) <= _MOST_HEADS else ()


def flow_figures(dossier: Dossier, test: Tested) -> list[Figure]:
    """The STARD diagram of an evaluation."""
    if not isinstance(test.event, Evaluation):
        return []
    lock, few = dossier.lock, _few_heads(dossier.lock)
    heads = few or lock.classifier.heads[:1]
    return [flows.flow(lock, test.event, head, alone=bool(few)) for head in heads]


def test_figures(dossier: Dossier, test: Tested) -> list[Figure]:
    """An evaluation's results and, if its rows were given, their curves."""
    if not isinstance(test.event, Evaluation):
        return []
    lock, procedure, assessment = dossier.lock, dossier.lock.procedure, test.event.assessment
    figures = list(forests.estimates(assessment, procedure))
    for head in _few_heads(lock):
        found = assessment.heads[head.name]
        figures += flows.zones(lock, head, found)
        figures += forests.against_baseline(assessment, head.name, procedure)
        figures += curves.calibration(head.name, found)
    if test.hash not in dossier.curves:
        return _of("test", figures)
    parts = parts_of(lock.classifier, assessment.heads, dossier.curves[test.hash])
    figures += scores.by_class(parts, procedure)
    figures += curves.trade_off(curves.ROC, parts, procedure, assessment.confidence)
    figures += curves.trade_off(curves.PRECISION_RECALL, parts, procedure, assessment.confidence)
    for head in _few_heads(lock):
        own = [part for part in parts if part.head == head]
        figures += curves.decision_curve(own, assessment.heads[head.name].performance, procedure)
    return _of("test", figures)


def subgroup_figures(dossier: Dossier, test: Tested) -> list[Figure]:
    """Forest plots of an evaluation's sites, groups and subgroups."""
    if not isinstance(test.event, Evaluation):
        return []
    assessment, procedure = test.event.assessment, dossier.lock.procedure
    figures: list[Figure] = []
    for head in _few_heads(dossier.lock):
        figures += forests.by_subgroup(assessment, head.name, procedure)
    return _of("test", figures)


def gate_figures(dossier: Dossier) -> list[Figure]:
    """The verdicts and levels of all the gates on this lock's test subjects."""
    return list(flows.gates(dossier.gates, dossier.hash))
