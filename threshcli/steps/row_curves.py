"""`report --data`: curves from the rows of data whose figures the ledger has already shown."""

from collections.abc import Container, Iterator, Sequence, Set
from typing import Any

import numpy as np
from msgspec.structs import replace

from threshcli.data.dataset import Dataset
from threshcli.data.pooling import pool
from threshcli.data.sample import Sample
from threshcli.data.source import FileSource, FrameSource, opened
from threshcli.errors import InputError, IntegrityError, OrderingError, ThreshError, listed
from threshcli.events import Lock
from threshcli.ledger.entry import Entry
from threshcli.ledger.store import Ledger
from threshcli.protocol.schema import FileFormat
from threshcli.stats.classifier import Classifier, Comparator, Head, comparator_of
from threshcli.stats.frame import Frame
from threshcli.stats.metrics import Cells
from threshcli.stats.rows import Rows
from threshcli.stats.selection.histograms import summarise_scores
from threshcli.stats.sweep import MOST_DRAWN, RowCurves, ScoreCurves, Sweep
from threshcli.stats.tally import Tally
from threshcli.steps.held_out import locked_reading
from threshcli.steps.rereading import Rereader

_STEPS = 200  # for each class: finer than a printed curve can show


def curves_from_rows(
    offered: Sequence[Any], lock: Lock, own: Sequence[Entry], gates: Sequence[Entry], ledger: Ledger
) -> dict[str, RowCurves]:
    """The curves of each event whose data are offered, as paths or frames, by its hash.

    `own` are the lock's entry and those of its evaluations. `gates` are those whose subjects
    nothing else has read. Raises OrderingError for those subjects, IntegrityError for any other
    data that are not those of `own`, and InputError for only some of the files of one look.
    """
    locked = locked_reading(lock)
    samples: dict[Dataset, Sample] = {}
    for given in offered:
        with opened(given, FileFormat(), hashed=False) as source:
            # A pipe or a stream can be read only once, so the source's own copy is searched.
            assert isinstance(source, FileSource | FrameSource)
            copy = source.location if isinstance(source, FileSource) else source.frame
            rereader = Rereader(ledger, [copy])
            found = {
                data: sample
                for entry in own
                for data in entry.data
                if (sample := rereader.sample(_unplaced(data), locked if entry.lock else None))
            }
            if not found:
                raise _refusal(source.name, rereader, gates)
        samples |= found

    curves = {
        entry.hash: _curves(lock.classifier, pool([samples[data] for data in entry.data]))
        for entry in own
        if entry.data and samples.keys() >= set(entry.data)
    }
    _require_whole_looks(own, curves, samples.keys())
    return curves


def _unplaced(data: Dataset) -> Dataset:
    """So that only what was offered can be taken for it."""
    return replace(data, path=None)


def _refusal(name: str, rereader: Rereader, gates: Sequence[Entry]) -> ThreshError:
    for data in {_unplaced(data) for gate in gates for data in gate.data}:
        if rereader.sample(data) or (data.ids and rereader.ids(data) is not None):
            return OrderingError(
                f"Only `gate` has read the subjects of {name}, so their figures stay unseen.",
                "Drop --data. To show them, which ends their use as a gate, run `evaluate` first.",
            )
    return IntegrityError(
        f"The rows of {name} are neither this lock's selection data nor data evaluated under it.",
        "Give them as they were recorded. New test data need `evaluate` first.",
    )


def _require_whole_looks(own: Sequence[Entry], drawn: Container[str], given: Set[Dataset]) -> None:
    """Curves of some of a look's files would not pass through its locked point."""
    used = {data.content for entry in own if entry.hash in drawn for data in entry.data}
    for entry in own:
        if any(data in given and data.content not in used for data in entry.data):
            lacking = listed(data.name for data in entry.data if data not in given)
            raise InputError(
                f"The {entry} pooled several files, and --data lacks {lacking}.",
                "Give --data once for each of them.",
            )


def _curves(classifier: Classifier, frame: Frame) -> RowCurves:
    curves: RowCurves = {}
    for head in classifier.heads:
        for group, rows in _by_group(frame.rows(head.score, head.label), head):
            if len(curves) == MOST_DRAWN:
                return curves
            comparator = comparator_of(head.policy)
            cutoffs = [c.cut.threshold for c in head.policy.cutoffs if c.group == group]
            histogram, _ = summarise_scores(rows, comparator, cutoffs)
            curves[head.name, group] = ScoreCurves(
                histogram, _sweep(rows.tally, comparator, cutoffs)
            )
    return curves


def _by_group(rows: Rows, head: Head) -> Iterator[tuple[str | None, Rows]]:
    if head.group_column is None:
        yield None, rows
        return
    members = rows.members(head.group_column)
    yield from ((group, rows.take(members[group])) for group in head.by_group if group in members)


def _sweep(tally: Tally, comparator: Comparator, cutoffs: Sequence[float]) -> Sweep:
    """At the locked cutoffs, and on both sides of the scores at even steps through each class."""
    shares = np.linspace(0, 1, _STEPS + 1)
    above = np.concatenate([below.searchsorted(shares * below[-1]) for below in tally.sums[:2]])
    near = np.r_[above - 2, above - 1, above].clip(0, len(tally.scores) - 1)
    thresholds = np.union1d(tally.scores[near], cutoffs)
    thresholds = thresholds[np.isfinite(thresholds)]
    columns = (column.tolist() for column in tally.cells(comparator, thresholds)[:4])
    return Sweep(thresholds.tolist(), [Cells(*table) for table in zip(*columns, strict=True)])
