"""One decision against another on the same test subjects: a baseline, or another lock."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from threshcli.events import Lock
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Block, Fact, Facts, Table, Text
from threshcli.report.sections import decision, estimates, measures
from threshcli.report.sections.measures import Measure
from threshcli.report.wording import (
    class_names,
    counted,
    interval_title,
    limits,
    marks_on,
    number,
    p_value,
    sentences,
    signed,
    with_limits,
)
from threshcli.stats.results import Assessment, Comparison, Difference, Performance

_RATE_OF_CLASS = {"positives": "sensitivity", "negatives": "specificity"}


class _Test(NamedTuple):
    name: str
    performance: Performance | None = None  # on the paired subjects, where that is known


def against_baseline(lock: Lock, found: Assessment, head: str, brief: bool) -> Iterator[Block]:
    own = found.heads[head]
    if not (own.baseline and lock.baseline):
        return
    position, comparison = list(found.heads).index(head), own.baseline.comparison
    new = _Test(decision.name_of(lock.classifier.heads[position]), own.performance)
    old = _Test(
        decision.name_of(lock.baseline.classifier.heads[position]), own.baseline.performance
    )
    if brief:
        wanted = measures.essential(own.performance, measures.of_marks(lock.procedure, head))
        comparison = _only(comparison, wanted)
    yield from _compared(comparison, new, old, lock.procedure, found.confidence, head)


def _only(comparison: Comparison, wanted: list[Measure]) -> Comparison:
    kept = {k: d for k, d in comparison.differences.items() if Measure.parse(k) in wanted}
    return replace(comparison, differences=kept)


def against_lock(
    lock: Lock, other: Lock, found: Comparison | None, confidence: float, adjustment: str
) -> Iterator[Block]:
    """`adjustment` is a sentence on whether the p-values allow for other comparisons."""
    new, old = (_name(one) for one in (lock, other))
    if new == old:
        new, old = "this lock", "the other lock"
    if found is None:
        yield Text(f"It cannot be paired with {old}: they do not judge the same outcomes.")
        return
    yield from _compared(found, _Test(new), _Test(old), lock.procedure, confidence, "")
    if adjustment:
        yield Text(adjustment, "quiet")


def _name(lock: Lock) -> str:
    first, *others = lock.classifier.heads
    return (
        f"{first.score} and {counted(len(others), 'more head')}"
        if others
        else decision.name_of(first)
    )


def _compared(
    found: Comparison, new: _Test, old: _Test, procedure: Procedure, confidence: float, head: str
) -> Iterator[Block]:
    yield _differences(found, new, old, procedure, confidence, head)
    if found.discordant:
        yield _discordant(found, new.name, old.name, procedure, head)
    if facts := list(_tests(found)):
        yield Facts(facts)


def _title(key: str, procedure: Procedure) -> str:
    """Of a key such as "toxic.rule_out.npv"."""
    for head in procedure.heads:
        if key.startswith(f"{head}."):
            return f"{head}: {Measure.parse(key.removeprefix(f'{head}.')).title}"
    return Measure.parse(key).title


def _differences(
    found: Comparison, new: _Test, old: _Test, procedure: Procedure, confidence: float, head: str
) -> Table:
    def level(test: _Test, measure: Measure) -> Text:
        own = measure.of(test.performance) if test.performance else None
        return Text(number(own.value) if own else "")

    rows = []
    for key, difference in found.differences.items():
        measure = Measure.parse(key)
        marks = [0, *marks_on(measure.name, procedure, head, measure.role, diff=True)]
        rows.append(
            [
                Text(_title(key, procedure)),
                level(new, measure),
                level(old, measure),
                Text(signed(difference.value, marks), "strong"),
                Text(limits(difference, marks)),
            ]
        )
    methods = dict.fromkeys(d.method for d in found.differences.values() if d.method)
    pairs = f", on {counted(found.pairs, 'pair')}" if found.pairs else ""
    note = sentences(
        f"The difference is {new.name} minus {old.name}{pairs}.",
        f"Intervals: {'; '.join(methods)}." if methods else None,
    )
    header = [head, new.name, old.name, "Difference", interval_title(confidence)]
    title = estimates.for_head(f"Comparison of {new.name} with {old.name}", head)
    return estimates.without_empty_columns(Table(header, rows, "<>>>>", note, title=title))


def _discordant(found: Comparison, new: str, old: str, procedure: Procedure, head: str) -> Table:
    names = dict(zip(_RATE_OF_CLASS, class_names(procedure), strict=True))
    rows = []
    for kind, pairs in found.discordant.items():
        p = found.differences.get(_RATE_OF_CLASS[kind], Difference(None)).p
        cells = names[kind], f"{pairs.gained:,}", f"{pairs.lost:,}", "" if p is None else p_value(p)
        rows.append([Text(cell) for cell in cells])
    header = ["Called rightly", f"Only by {new}", f"Only by {old}", "McNemar"]
    title = estimates.for_head("Discordant pairs by class", head)
    return estimates.without_empty_columns(Table(header, rows, "<>>>", title=title))


def _tests(found: Comparison) -> Iterator[Fact]:
    if found.between:
        share = with_limits(found.between)
        yield Fact("Between", f"{share} of subjects lie between the two thresholds")
    if not found.discordant:
        tests = [
            f"{Measure.parse(key).title}: {p_value(difference.p)}"
            for key, difference in found.differences.items()
            if difference.p is not None and key.endswith(tuple(_RATE_OF_CLASS.values()))
        ]
        if tests:
            yield Fact("McNemar", "\n".join(tests))
    if found.delong_p is not None and "auc" in found.differences:
        yield Fact("DeLong", f"{p_value(found.delong_p)} on the AUCs")
