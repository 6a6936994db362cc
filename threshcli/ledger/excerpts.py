"""As much of a file's rows as it takes to recognise them under other IDs. It is never committed.

A small file is kept whole. Of a large one, the scores and IDs that are kept are chosen by their own
hashes, so that any copy of the file keeps the same ones.
"""

import hashlib
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np

from threshcli.data.dataset import Dataset
from threshcli.stats.arrays import Digests, Flags, Floats, chunks
from threshcli.stats.tally import Tally

if TYPE_CHECKING:
    from threshcli.data.sample import Sample

_MOST_KEPT = 1 << 17  # distinct scores, or IDs
_FIRST_ROWS = 1 << 11
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)
_ALL_BITS = 2**64 - 1


class Scores(msgspec.Struct, frozen=True):
    """A tally of one distinct score in 2 ** `halvings`."""

    halvings: int
    values: np.ndarray
    positives: np.ndarray
    negatives: np.ndarray

    def tally(self, halvings: int) -> Tally:
        kept = _sampled(self.values, halvings)
        positives, negatives = (
            np.append(0, at[kept]).cumsum() for at in (self.positives, self.negatives)
        )
        return Tally(self.values[kept], positives, negatives)


class ViewExcerpt(msgspec.Struct, frozen=True):
    scores: Scores
    first_scores: np.ndarray  # in the order of the file
    first_labels: np.ndarray


class Numbering(msgspec.Struct, frozen=True):
    """What --cohort needs of a labelled file in which some IDs are whole numbers."""

    ids: np.ndarray  # some of those, sorted
    labels: np.ndarray  # theirs, with a row for each view
    others: np.ndarray  # every ID that is not a whole number


class Excerpt(msgspec.Struct, frozen=True):
    data: Dataset  # with all that a gate's event leaves out
    views: list[ViewExcerpt]
    numbering: Numbering | None

    def encode(self) -> list[bytes]:
        content = msgspec.msgpack.encode(
            self, enc_hook=lambda a: (a.dtype.str, a.shape, a.tobytes())
        )
        return [hashlib.sha256(content).digest(), content]

    @classmethod
    def decode(cls, stored: memoryview) -> "Excerpt | None":
        """None if it is damaged, or of another release."""
        if hashlib.sha256(stored[32:]).digest() != stored[:32]:
            return None
        try:
            return msgspec.msgpack.decode(stored[32:], type=cls, dec_hook=_array)
        except msgspec.DecodeError:
            return None


def excerpt_of(sample: "Sample") -> Excerpt:
    data, views, numbered = sample.dataset, sample.views, sample.numbered
    parts = [
        ViewExcerpt(scores_of(rows.tally), rows.scores[:_FIRST_ROWS], rows.labels[:_FIRST_ROWS])
        for rows in views
    ]
    ids, numbering = views[0].ids, None
    if ids is not None and numbered is not None and views[0].labelled and numbered.any():
        kept = np.flatnonzero(numbered & (ids <= _ALL_BITS >> _halvings(data.subjects)))
        distinct, firsts = np.unique(ids[kept], return_index=True)
        labels = np.array([rows.labels[kept[firsts]] for rows in views])
        numbering = Numbering(distinct, labels, np.unique(ids[~numbered]))
    return Excerpt(data, parts, numbering)


def scores_of(tally: Tally) -> Scores:
    halvings = _halvings(len(tally.scores))
    kept = np.flatnonzero(_sampled(tally.scores, halvings))
    positives, negatives = (
        below[kept + 1] - below[kept] for below in (tally.positives_below, tally.negatives_below)
    )
    return Scores(halvings, tally.scores[kept], positives, negatives)


def _halvings(size: int) -> int:
    return ((size - 1) // _MOST_KEPT).bit_length()


def _sampled(scores: Floats, halvings: int) -> Flags:
    """Fibonacci hashing: the top bits of the product depend on all the bits of the score."""
    bits: Digests = scores.view(np.uint64)
    kept = np.empty(len(scores), dtype=bool)
    for part in chunks(len(scores)):
        np.less_equal(bits[part] * _SCRAMBLE, _ALL_BITS >> halvings, out=kept[part])
    return kept


def _array(kind: type, stored: Any) -> np.ndarray:
    dtype, shape, content = stored
    return np.frombuffer(content, dtype).reshape(shape)
