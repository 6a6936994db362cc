"""Digests of a sample, by which the ledger recognises it without holding any of its rows."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from threshcli.data.dataset import View
from threshcli.data.ids import mixed, text_digests
from threshcli.data.reading import COLUMN_ROLES
from threshcli.stats.arrays import Digests, Flags, chunks
from threshcli.stats.frame import Frame

_FORMAT_1_ROLES = ("id", "time", "fold", "count")  # their places in a digest are fixed
_IRREGULAR_BITS = 40
_LABELS_JUDGED = 1 << 16


def digest(parts: Iterable[Any]) -> str:
    """SHA-256 of arrays or bytes, one after another."""
    total = hashlib.sha256()
    for part in parts:
        total.update(part)
    return total.hexdigest()


def array_digest(*arrays: Any) -> str:
    return digest(arrays)


def row_sum(*columns: Any) -> bytes:
    """A digest of rows that ignores their order: the sum of each row's mixed values."""
    total = 0
    for part in chunks(len(columns[0]), 1 << 15):
        words: Digests = np.ones(part.stop - part.start, np.uint64)
        for column in columns:
            piece = column[part]
            words ^= piece.view("u8") if piece.itemsize == 8 else piece.astype("u8")
            mixed(words)
        total += int(words.sum())
    return (total % 2**64).to_bytes(8, "little")


def row_links(frame: Frame) -> bytes:
    """What the tallies leave out: how the columns in use go with each other, row by row."""
    factors = [*frame.groups.values(), *([frame.folds] if frame.folds else [])]
    names = b"".join(text_digests(factor.levels).tobytes() for factor in factors)
    columns = [*frame.scores.values(), *frame.labels.values()]
    columns += [column for column in (frame.ids, frame.times) if column is not None]
    columns += [factor.codes for factor in factors]
    for name, role in COLUMN_ROLES.items():
        if name not in _FORMAT_1_ROLES and (column := getattr(frame, role.field)) is not None:
            names += name.encode()
            columns.append(column)
    if len(columns) == 1 + bool(frame.labels):  # one tally says all there is
        return names
    if frame.counts is not None:
        columns.append(frame.counts)
    return names + frame.memo(row_sum, *columns)


def content_digest(frame: Frame, views: Sequence[View], links: bytes) -> str:
    """A digest of all the columns in use, in any row order. `links` are from `row_links`."""
    parts = []
    for view in views:
        left_out = view.excluded
        parts.append(
            f"{view.tally}{left_out.positives} {left_out.negatives} {left_out.unlabelled} "
        )
    if not frame.labels:
        parts.append("unlabelled")
    for censoring in frame.censoring.values():
        parts.append(repr([sorted({kind.reach for kind in side}) for side in censoring]))
    return digest([*map(str.encode, parts), links])


def label_order(labels: Flags) -> str:
    """A digest of the sequence, or "" if it is regular enough to recur by accident."""
    # The start of a long file nearly always settles it.
    if all(_irregularity(part) < _IRREGULAR_BITS for part in (labels[:_LABELS_JUDGED], labels)):
        return ""
    # Relative to the first label, so that swapping the classes changes nothing.
    return digest([b"%d " % len(labels), np.packbits(labels ^ labels[0])])


def _irregularity(labels: Flags) -> float:
    """For each class, its number of runs times the entropy of their lengths, in bits."""
    runs = np.diff(np.flatnonzero(labels[1:] != labels[:-1]), prepend=-1, append=len(labels) - 1)
    bits = 0.0
    for lengths in (runs[0::2], runs[1::2]):
        counts = np.bincount(lengths)
        counts = counts[counts > 0]
        bits += float((counts * np.log2(len(lengths) / counts)).sum())
    return bits
