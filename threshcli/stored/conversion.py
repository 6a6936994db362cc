"""Between the working types and the records of format 2.

Most records have the same fields on both sides, and are copied by name. A test fails when a working
field has no stored place, so a change to a working type is met here and not in signed files.
"""

from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from threshcli import events
from threshcli.messages.notice import Notice
from threshcli.protocol.schema import Baseline, Procedure
from threshcli.stats.classifier import Band, ByGroup, Classifier, Cut, Cutoff, Head, Policy
from threshcli.stats.selection_results import HeadSelection, Selection
from threshcli.stored import format2
from threshcli.stored.format2_data import Cutoff as StoredCutoff
from threshcli.stored.format2_data import Record

Target = TypeVar("Target")
Holder = TypeVar("Holder", bound=msgspec.Struct)

WORKING_TYPES: dict[str, type[events.Event]] = {
    "select": events.Trial,
    "lock": events.Lock,
    "evaluate": events.Evaluation,
    "gate": events.Gate,
    "override": events.Acknowledgement,
    "retire": events.Retirement,
}
_KINDS = {working: kind for kind, working in WORKING_TYPES.items()}


def copied(value: object, target: type[Target], **changes: Any) -> Target:
    """A value as another type with the same field names, all the way down.

    `changes` are fields of a record that differ, or that it lacks.
    """
    if changes:
        assert isinstance(value, msgspec.Struct)
        value = SimpleNamespace(**asdict(value) | changes)
    return msgspec.convert(value, target, from_attributes=True)


def plain(value: Any) -> Any:
    """A stored record as mappings and lists, without the fields that are at their default."""
    if isinstance(value, msgspec.Struct):
        defaults = _defaults_of(type(value))
        return {
            name: plain(item)
            for name, item in asdict(value).items()
            if name not in defaults or item != defaults[name]
        }
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value


@cache
def _defaults_of(record: type[msgspec.Struct]) -> dict[str, Any]:
    return {
        field.name: field.default_factory() if field.default is msgspec.NODEFAULT else field.default
        for field in msgspec.structs.fields(record)
        if not field.required
    }


def to_stored(event: events.Event) -> tuple[str, Record]:
    """The event's kind, and its record."""
    kind, event = _KINDS[type(event)], _with_cutoffs(event, _stored_cutoff)
    if isinstance(event, events.Trial | events.Lock):
        return kind, _stored_choice(event)
    return kind, copied(event, format2.KINDS[kind])


def to_unsupported(envelope: format2.Envelope, lacking: list[str]) -> events.Unsupported:
    return copied(_with_cutoffs(envelope, _working_cutoff), events.Unsupported, needs=lacking)


def to_working(kind: str, record: Record) -> events.Event:
    record = _with_cutoffs(record, _working_cutoff)
    if not isinstance(record, format2.Choice):
        return copied(record, WORKING_TYPES[kind])
    baseline = None
    if record.baseline:
        baseline = copied(record.baseline, Baseline, classifier=_classifier(record.baseline.heads))
    return copied(
        record,
        WORKING_TYPES[kind],
        procedure=_procedure(record),
        data=record.data[0] if record.data else None,
        selection=_selection(record),
        baseline=baseline,
    )


def stored_terms(procedure: Procedure) -> dict[str, Any]:
    """The fields of a `select` or a `lock` that hold its procedure."""
    objective = None
    if procedure.maximize:
        objective = f"maximize {procedure.maximize}"
    elif procedure.minimize:
        objective = f"minimize {procedure.minimize}"
    rule = copied(
        procedure,
        format2.Rule,
        objective=objective,
        constraints=procedure.require,
        costs=format2.Costs(procedure.cost_fp, procedure.cost_fn),
        given=procedure.threshold,
    )
    return {
        "direction": procedure.direction,
        "tie_rule": procedure.tie,
        "rule": rule,
        "options": copied(procedure, format2.Options),
    }


def stored_baseline(baseline: Baseline | None) -> format2.Baseline | None:
    if baseline is None:
        return None
    return copied(baseline, format2.Baseline, heads=_stored_heads(baseline.classifier))


def _with_cutoffs(event: Holder, convert: Callable[[Any], Any]) -> Holder:
    """A working or stored event, in which the cutoffs that its files were read by are converted."""

    def converted(data: Any) -> Any:
        pairs = [replace(p, cutoffs=tuple(map(convert, p.cutoffs))) for p in data.reading.pairs]
        return replace(data, reading=replace(data.reading, pairs=pairs))

    if not (data := getattr(event, "data", None)):
        return event
    if isinstance(data, tuple):
        return replace(event, data=tuple(map(converted, data)))
    return replace(event, data=converted(data))


def _stored_cutoff(cutoff: Cutoff) -> StoredCutoff:
    return StoredCutoff(group=cutoff.group, role=cutoff.role, **asdict(cutoff.cut))


def _working_cutoff(stored: StoredCutoff) -> Cutoff:
    return Cutoff(Cut(stored.comparator, stored.threshold), stored.role, stored.group)


def _procedure(choice: format2.Choice) -> Procedure:
    rule = choice.rule
    way, _, objective = (rule.objective or "").partition(" ")
    return Procedure(
        maximize=objective if way == "maximize" else None,
        minimize=objective if way == "minimize" else None,
        require=rule.constraints,
        guarantee=rule.guarantee,
        cost_fp=rule.costs.fp,
        cost_fn=rule.costs.fn,
        prevalence=rule.prevalence,
        bayes=rule.bayes,
        threshold=rule.given,
        rule_out=rule.rule_out,
        rule_in=rule.rule_in,
        direction=choice.direction,
        tie=choice.tie_rule,
        **asdict(choice.options),
    )


def _stored_choice(event: events.Trial | events.Lock) -> format2.Choice:
    fields = stored_terms(event.procedure)
    if event.selection:
        fields |= _stored_selection(event.selection)
    if isinstance(event, events.Lock):
        fields["baseline"] = stored_baseline(event.baseline)
    return copied(event, format2.Choice, data=(event.data,) if event.data else (), **fields)


def _stored_selection(selection: Selection) -> dict[str, Any]:
    heads = _stored_heads(selection.classifier)
    fields: dict[str, Any] = {"heads": heads, "warnings": selection.warnings}
    if selection.heads:
        fields["evidence"] = [selection.heads[head.name] for head in heads]
    if len(heads) == 1 and isinstance(cut := selection.classifier.heads[0].policy, Cut):
        fields |= {"heads": [replace(heads[0], cutoffs=())], **asdict(cut)}
    return fields


def _selection(choice: format2.Choice) -> Selection | None:
    heads = choice.heads
    if not heads:
        return None
    if choice.threshold is not None:
        heads = (replace(heads[0], cutoffs=(copied(choice, StoredCutoff),)),)
    evidence = copied(choice.evidence, list[HeadSelection])
    return Selection(
        classifier=_classifier(heads),
        heads={head.name: found for head, found in zip(heads, evidence, strict=False)},
        warnings=copied(choice.warnings, list[Notice]),
    )


def _stored_heads(classifier: Classifier) -> tuple[format2.Head, ...]:
    return tuple(
        copied(
            head,
            format2.Head,
            per=head.group_column,
            cutoffs=[_stored_cutoff(cutoff) for cutoff in head.policy.cutoffs],
        )
        for head in classifier.heads
    )


def _classifier(heads: tuple[format2.Head, ...]) -> Classifier:
    return Classifier(
        tuple(
            Head(name=h.name, score=h.score, label=h.label, policy=_policy(h), levels=h.levels)
            for h in heads
        )
    )


def _policy(head: format2.Head) -> Policy:
    groups: dict[str, dict[str | None, Cut]] = {}
    for cutoff in map(_working_cutoff, head.cutoffs):
        groups.setdefault(cutoff.group or "", {})[cutoff.role] = cutoff.cut
    policies = {
        group: cuts[None] if None in cuts else Band(cuts["rule_out"], cuts["rule_in"])
        for group, cuts in groups.items()
    }
    return ByGroup(head.per, policies) if head.per else policies[""]
