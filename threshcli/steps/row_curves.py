"""`report --data`: curves from the rows of data whose figures the ledger has already shown."""

from collections.abc import Container, Iterable, Iterator, Sequence, Set
from contextlib import ExitStack
from typing import Any, NamedTuple

import numpy as np

from threshcli.data.dataset import Artifact, Dataset, Reading
from threshcli.data.reading import test_reading, with_locked_names
from threshcli.data.sample import Sample, pool, read_sample
from threshcli.data.source import Source, opened
from threshcli.errors import InputError, IntegrityError, OrderingError, ThreshError, listed
from threshcli.events import Lock
from threshcli.ledger.entry import Entry
from threshcli.ledger.rules.recognition import evident_overlap
from threshcli.ledger.store import Ledger
from threshcli.protocol.schema import FileFormat
from threshcli.stats.classifier import (
    ByGroup,
    Classifier,
    Comparator,
    Policy,
    comparator_of,
)
from threshcli.stats.frame import Frame
from threshcli.stats.metrics import Cells
from threshcli.stats.rows import Rows
from threshcli.stats.selection.summaries import summarise_scores
from threshcli.stats.sweep import MOST_DRAWN, RowCurves, ScoreCurves, Sweep
from threshcli.stats.tally import Tally

_STEPS = 200  # for each class: finer than a printed curve can show


class _Way(NamedTuple):
    """How a recorded file was read."""

    reading: Reading
    format: FileFormat
    joined: Artifact | None
    cohort: str | None


def curves_from_rows(
    offered: Sequence[Any], lock: Lock, own: Sequence[Entry], gates: Sequence[Entry], ledger: Ledger
) -> dict[str, RowCurves]:
    """The curves of each event whose data are offered, by its hash.

    `own` are the lock's entry and those of its evaluations, and `gates` are all of the ledger's.
    Raises OrderingError for subjects that only a gate has read, IntegrityError for any other
    data that are not those of `own`, and InputError for only some of the files of one look.
    """
    test = test_reading(lock.procedure, lock.classifier, lock.baseline, lock.data, lock.training)

    def way_of(entry: Entry, data: Dataset) -> _Way:
        reading = with_locked_names(data.reading, test) if entry.lock else data.reading
        return _Way(reading, data.format, data.joined, data.cohort)

    shown = {(way_of(entry, data), data.content) for entry in own for data in entry.data}
    ways = list(dict.fromkeys(way_of(entry, data) for entry in own for data in entry.data))
    frames: dict[tuple[_Way, str], Sample] = {}
    for data in offered:
        with opened(data, FileFormat()) as source:
            read = {(way, s.dataset.content): s for way, s in _samples(source, ways, ledger)}
            if shown.isdisjoint(read):
                raise _refusal(source, gates, ledger)
        frames |= read

    curves = {}
    for entry in own:
        samples = [frames.get((way_of(entry, data), data.content)) for data in entry.data]
        found = [sample for sample in samples if sample]
        if found and len(found) == len(samples):
            curves[entry.hash] = _curves(lock.classifier, pool(found))
    _require_whole_looks(own, curves, {content for _, content in frames})
    return curves


def _samples(source: Source, ways: Iterable[_Way], ledger: Ledger) -> Iterator[tuple[_Way, Sample]]:
    """The data read in each of the ways that they can be. They may have been saved anew since."""
    for way in ways:
        with ExitStack() as stack:
            join = None
            if way.joined:
                join = stack.enter_context(opened(ledger.resolve(way.joined.path), FileFormat()))
            for format in dict.fromkeys([way.format, FileFormat()]):
                source.format = format
                try:
                    sample = read_sample(source, way.reading, str, join=join, cohort=way.cohort)
                except InputError:
                    continue
                yield way, sample


def _refusal(source: Source, gates: Sequence[Entry], ledger: Ledger) -> ThreshError:
    gated: dict[_Way, list[Dataset]] = {}
    for data in (data for gate in gates for data in gate.data):
        gated.setdefault(_Way(data.reading, data.format, data.joined, data.cohort), []).append(data)
    for way, sample in _samples(source, gated, ledger):
        if any(evident_overlap(sample.dataset, data) for data in gated[way]):
            return OrderingError(
                f"{source.name} holds subjects that `gate` has read, and their figures have not "
                "been shown under this lock.",
                "Drop --data. To show them, and end their use as a gate, run `evaluate` first.",
            )
    return IntegrityError(
        f"{source.name} is neither this lock's selection data nor data evaluated under it.",
        "Give the file as it was recorded. New test data need `evaluate` first.",
    )


def _require_whole_looks(own: Sequence[Entry], drawn: Container[str], given: Set[str]) -> None:
    """Curves of some of a look's files would not pass through its locked point."""
    used = {data.content for entry in own if entry.hash in drawn for data in entry.data}
    for entry in own:
        contents = {data.content for data in entry.data}
        if contents & given - used:
            lacking = listed(data.name for data in entry.data if data.content not in given)
            raise InputError(
                f"The {entry} pooled several files, and --data lacks {lacking}.",
                "Give --data once for each of them.",
            )


def _curves(classifier: Classifier, frame: Frame) -> RowCurves:
    curves: RowCurves = {}
    for head in classifier.heads:
        for group, rows in _by_group(frame.rows(head.score, head.label), head.policy):
            if len(curves) == MOST_DRAWN:
                return curves
            comparator = comparator_of(head.policy)
            cutoffs = [c.cut.threshold for c in head.policy.cutoffs if c.group == group]
            histogram, _ = summarise_scores(rows, comparator, cutoffs)
            curves[head.name, group] = ScoreCurves(
                histogram, _sweep(rows.tally, comparator, cutoffs)
            )
    return curves


def _by_group(rows: Rows, policy: Policy) -> Iterator[tuple[str | None, Rows]]:
    if not isinstance(policy, ByGroup):
        yield None, rows
        return
    factor = rows.groups[policy.column]
    for group in policy.policies:
        if group in factor.levels:
            yield group, rows.take(factor.codes == factor.levels.index(group))


def _sweep(tally: Tally, comparator: Comparator, cutoffs: Sequence[float]) -> Sweep:
    """At the locked cutoffs, and on both sides of the scores at even steps through each class."""
    shares = np.linspace(0, 1, _STEPS + 1)
    above = np.concatenate([below.searchsorted(shares * below[-1]) for below in tally.sums[:2]])
    near = np.r_[above - 2, above - 1, above].clip(0, len(tally.scores) - 1)
    thresholds = np.union1d(tally.scores[near], cutoffs)
    thresholds = thresholds[np.isfinite(thresholds)]
    columns = (column.tolist() for column in tally.cells(comparator, thresholds)[:4])
    return Sweep(thresholds.tolist(), [Cells(*table) for table in zip(*columns, strict=True)])
