"""One decision against another on the same test subjects: a baseline, or another lock."""

from collections.abc import Iterator
from typing import NamedTuple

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
from threshcli.stats.classifier import Head
from threshcli.stats.results import Assessment, Comparison, Difference, IntervalName, Performance

_RATE_OF_CLASS = {"positives": "sensitivity", "negatives": "specificity"}
_UNNAMED = "this lock", "the other"


class _Test(NamedTuple):
    name: str
    performance: Performance | None = None

    def figure(self, measure: Measure) -> str:
        """A test with one cutoff has the same figure against both of a band's."""
        if self.performance is None:
            return ""
        found = measure.of(self.performance) or Measure(measure.name).of(self.performance)
        return number(found.value) if found else ""


class _Pairing(NamedTuple):
    new: _Test
    old: _Test
    procedure: Procedure
    confidence: float
    head: str = ""


def against_baseline(lock: Lock, found: Assessment, head: str, brief: bool) -> Iterator[Block]:
    own, procedure = found.heads[head], lock.procedure
    if not (own.baseline and lock.baseline):
        return
    position, comparison = list(found.heads).index(head), own.baseline.comparison
    new, old = _names(lock.classifier.heads[position], lock.baseline.classifier.heads[position])
    pairing = _Pairing(
        new=_Test(new, own.performance),
        old=_Test(old, own.baseline.performance),
        procedure=procedure,
        confidence=found.confidence,
        head=head,
    )
    wanted = measures.published(procedure, own.performance, head)
    if brief:
        wanted = measures.essential(own.performance, measures.of_marks(procedure, head))
    keys = [key for key in comparison.differences if Measure.parse(key) in wanted]
    yield from _compared(comparison, keys, pairing)


def against_lock(
    lock: Lock, other: Lock, found: Comparison | None, adjustment: str
) -> Iterator[Block]:
    """`adjustment` is a sentence on whether the p-values allow for other comparisons."""
    new, old = _names(lock.classifier.heads[0], other.classifier.heads[0])
    if lock.procedure.heads:
        new, old = _UNNAMED
    if found is None:
        yield Text(f"It cannot be paired with {old}: they do not judge the same outcomes.")
        return
    pairing = _Pairing(_Test(new), _Test(old), lock.procedure, other.procedure.confidence)
    keys = [key for key, d in found.differences.items() if d.method != IntervalName.SAME_SCORE]
    yield from _compared(found, keys, pairing)
    if adjustment and (found.discordant or "auc" in keys):
        yield Text(adjustment, "quiet")


def _names(new: Head, old: Head) -> tuple[str, str]:
    """The shortest that tell two tests apart: their columns, or else their cutoffs too."""
    for first, second in (new.score, old.score), (decision.name_of(new), decision.name_of(old)):
        if first != second:
            return first, second
    return _UNNAMED


def _compared(found: Comparison, keys: list[str], pairing: _Pairing) -> Iterator[Block]:
    if keys:
        yield _differences(found, keys, pairing)
    if found.discordant:
        yield _discordant(found, pairing)
    facts = []
    if found.between:
        share = with_limits(found.between)
        facts.append(Fact("Between", f"{share} of subjects lie between the two thresholds"))
    if found.delong_p is not None and "auc" in keys:
        facts.append(Fact("AUCs", f"{p_value(found.delong_p)} ({found.differences['auc'].method})"))
    if facts:
        yield Facts(facts)


def _title(key: str, procedure: Procedure) -> str:
    """Of a key such as "toxic.rule_out.npv"."""
    for head in procedure.heads:
        if key.startswith(f"{head}."):
            return f"{head}: {Measure.parse(key.removeprefix(f'{head}.')).title}"
    return Measure.parse(key).title


def _differences(found: Comparison, keys: list[str], pairing: _Pairing) -> Table:
    new, old, procedure, confidence, head = pairing
    rows = []
    for key in keys:
        measure, difference = Measure.parse(key), found.differences[key]
        marks = [0, *marks_on(measure.name, procedure, head, measure.role, diff=True)]
        rows.append(
            [
                Text(_title(key, procedure)),
                Text(new.figure(measure)),
                Text(old.figure(measure)),
                Text(signed(difference.value, marks), "strong"),
                Text(limits(difference, marks)),
            ]
        )
    if undecided := new.figure(measures.UNDECIDED):
        cells = measures.UNDECIDED.title, undecided, old.figure(measures.UNDECIDED), "", ""
        rows.insert(0, [Text(cell) for cell in cells])
    methods = dict.fromkeys(filter(None, (found.differences[key].method for key in keys)))
    pairs = f", on {counted(found.pairs, 'pair')}" if found.pairs else ""
    note = sentences(
        f"The difference is {new.name} minus {old.name}{pairs}.",
        f"Intervals: {'; '.join(methods)}." if methods else None,
    )
    header = [head, new.name, old.name, "Difference", interval_title(confidence)]
    title = estimates.for_head(f"Comparison of {new.name} with {old.name}", head)
    return estimates.without_empty_columns(Table(header, rows, "<>>>>", note, title=title))


def _discordant(found: Comparison, pairing: _Pairing) -> Table:
    """A key is a class, after its head and its cutoff where there are several."""
    names = dict(zip(_RATE_OF_CLASS, class_names(pairing.procedure), strict=True))
    rows = []
    for key, pairs in found.discordant.items():
        place, dot, kind = key.rpartition(".")
        p = found.differences.get(place + dot + _RATE_OF_CLASS[kind], Difference(None)).p
        where = place.replace(".", " ").replace("rule_", "rule-")
        name = f"{names[kind]} ({where})" if where else names[kind]
        cells = name, f"{pairs.gained:,}", f"{pairs.lost:,}", "" if p is None else p_value(p)
        rows.append([Text(cell) for cell in cells])
    only = [f"Only by {test.name}" for test in (pairing.new, pairing.old)]
    title = estimates.for_head("Discordant pairs by class", pairing.head)
    table = Table(["Called rightly", *only, "McNemar"], rows, "<>>>", title=title)
    return estimates.without_empty_columns(table)
