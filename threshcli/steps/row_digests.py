"""Digests of test rows that leave something out: their labels, or the rows that came later."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from threshcli.data.dataset import Dataset, Excluded, Reading
from threshcli.data.fingerprints import array_digest, row_sum
from threshcli.data.ids import text_digests
from threshcli.data.reading import COLUMN_ROLES, group_columns
from threshcli.data.sample import Sample
from threshcli.stats.arrays import Flags
from threshcli.stats.frame import Frame
from threshcli.stored.requests import digest_of


def inputs_digest(samples: Sequence[Sample]) -> str | None:
    """Of all that a correction must keep; None without IDs.

    It covers the rows that were left out, so a label may arrive late.
    """
    if any(sample.frame.ids is None for sample in samples):
        return None
    return _total(
        frame.memo(row_sum, *_inputs(frame, sample.dataset.reading))
        for sample in samples
        for frame in (sample.frame, sample.frame.dropped)
        if frame
    )


def rows_digest(samples: Sequence[Sample], parts: Sequence[Flags | slice] | None = None) -> str:
    """Of the rows that were counted, or of a part of each file's, however they are filed."""
    sums = []
    for sample, part in zip(samples, parts or [slice(None)] * len(samples), strict=True):
        frame, reading = sample.frame, sample.dataset.reading
        columns = [*_inputs(frame, reading), *(rows.labels for rows in sample.views)]
        sums.append(row_sum(*(column[part] for column in columns)))
    return _total(sums)


def concealed(sample: Sample) -> Dataset:
    """What a gate records of a file: no count, and no digest by which to check a guessed table.

    Its content is that of the IDs and scores. The order of the labels is kept only where there are
    no IDs to recognise the subjects by.
    """
    data, frame = sample.dataset, sample.frame
    if frame.ids is not None:
        scores = (rows.scores for rows in sample.views)
        content = digest_of("ids and scores", row_sum(frame.ids, *scores))
    else:
        tallies = (rows.tally for rows in sample.views)
        histograms = [
            array_digest(t.scores, t.positives_below + t.negatives_below) for t in tallies
        ]
        content = digest_of("scores", histograms)
    views = tuple(
        replace(
            view,
            tally="",
            label_order="" if data.ids else view.label_order,
            positives=0,
            negatives=0,
            positive_labels=(),
            negative_labels=(),
            excluded=Excluded(),
            censored=0,
        )
        for view in data.views
    )
    return replace(
        data,
        sha256=None if data.sha256 is None else "",
        joined=replace(data.joined, sha256="") if data.joined else None,
        content=content,
        views=views,
        rows=0,
        subjects=0,
        clusters=None,
    )


def _inputs(frame: Frame, reading: Reading) -> Iterator[Any]:
    """Every column in use but the labels, in an order that does not depend on their names."""
    for pair in reading.pairs:
        yield frame.scores[pair.score]
    for role in COLUMN_ROLES.values():
        if (column := getattr(frame, role.field)) is not None:
            yield column
    for name in group_columns(reading):
        factor = frame.groups[name]
        yield text_digests(factor.levels).take(factor.codes)


def _total(sums: Iterable[bytes]) -> str:
    total = sum(int.from_bytes(each, "little") for each in sums)
    return digest_of("rows", total % 2**64)
