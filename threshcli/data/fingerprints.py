"""Digests of a sample, by which the ledger recognises it without holding any of its rows."""

import hashlib
from collections.abc import Iterable
from typing import Any

import numpy as np

from threshcli.data.ids import mixed, text_digests
from threshcli.data.validate import Validated
from threshcli.stats.arrays import Digests, Flags, chunks

_IRREGULAR_BITS = 40
_LABELS_JUDGED = 1 << 16


def digest(parts: Iterable[Any]) -> str:
    """SHA-256 of arrays or bytes, one after another."""
    total = hashlib.sha256()
    for part in parts:
        total.update(part)
    return total.hexdigest()


def row_sum(columns: list[Any]) -> bytes:
    """A digest of rows that ignores their order: the sum of each row's mixed values."""
    total = 0
    for part in chunks(len(columns[0])):
        words: Digests = np.ones(part.stop - part.start, np.uint64)
        for column in columns:
            piece = column[part]
            words = mixed(words ^ (piece.view("u8") if piece.itemsize == 8 else piece.astype("u8")))
        total += int(words.sum())
    return (total % 2**64).to_bytes(8, "little")


def links(data: Validated) -> bytes:
    """What the scores by class leave out: how the other columns in use go with them."""
    rows = data.rows
    factors = [*rows.groups.values(), *([rows.folds] if rows.folds else [])]
    extras = [a for a in (rows.ids, data.times, *(f.codes for f in factors)) if a is not None]
    if extras and rows.weights is not None:
        extras.append(rows.weights)
    names = b"".join(text_digests(factor.levels).tobytes() for factor in factors)
    excluded = f"{data.excluded.positives} {data.excluded.negatives} {data.excluded.unlabelled} "
    return (
        excluded.encode()
        + names
        + (row_sum([rows.scores, rows.labels, *extras]) if extras else b"")
    )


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
