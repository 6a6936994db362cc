"""As much of a file's rows as it takes to recognise them without IDs. It is never committed.

Every score is kept, unless the file is large and has IDs. Then the scores and IDs that are kept
are chosen by their own hashes, so that any copy of the file keeps the same ones.
"""

from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np
from isal.isal_zlib import crc32

from threshcli.data.dataset import Dataset
from threshcli.stats.arrays import Digests, Flags, Floats, Ints, chunks
from threshcli.stats.tally import Tally

if TYPE_CHECKING:
    from threshcli.data.sample import Sample

_MOST_KEPT = 1 << 17  # distinct scores, or IDs
_FIRST_ROWS = 1 << 11
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)
_ALL_BITS = 2**64 - 1
_WORD = 8  # bytes


class Scores(msgspec.Struct, frozen=True):
    """One distinct score in 2 ** `halvings`."""

    halvings: int
    observations: int  # in the whole file
    values: np.ndarray  # ascending
    sizes: np.ndarray  # how often each occurs, where 3 stands for any more than 2
    positive: np.ndarray  # whether any positive has it

    def thinned(self, halvings: int) -> "Scores":
        if halvings <= self.halvings:
            return self
        kept = _sampled(self.values, halvings)
        arrays = (array[kept] for array in (self.values, self.sizes, self.positive))
        return Scores(halvings, self.observations, *arrays)


class ViewExcerpt(msgspec.Struct, frozen=True):
    scores: Scores
    first_scores: np.ndarray  # in the order of the file
    packed_labels: np.ndarray  # a bit for every row, in that order

    def first_labels(self, rows: int) -> Flags:
        return np.unpackbits(self.packed_labels[: rows // 8 + 1], count=rows).view(bool)


class Numbering(msgspec.Struct, frozen=True):
    """What --cohort needs of a labelled file in which some IDs are whole numbers."""

    ids: np.ndarray  # some of those, in the order of the file
    labels: np.ndarray  # theirs, with a row for each view
    others: np.ndarray  # every ID that is not a whole number


class Excerpt(msgspec.Struct, frozen=True):
    data: Dataset  # with all that a gate's event leaves out
    views: list[ViewExcerpt]
    first_ids: np.ndarray | None  # in the order of the file
    numbering: Numbering | None

    def encode(self) -> list[Any]:
        """A checksum, the length of an outline, the outline, and the arrays, without copying."""
        arrays: list[Any] = []

        def place(array: np.ndarray) -> Any:
            start = sum(earlier.nbytes for earlier in arrays)
            arrays.extend([np.ascontiguousarray(array), _padding(array.nbytes)])
            return array.shape, array.dtype.str, start

        outline = msgspec.msgpack.encode(self, enc_hook=place)
        parts: list[Any] = [len(outline).to_bytes(_WORD), outline, _padding(len(outline)), *arrays]
        return [_checksum(parts), *parts]

    @classmethod
    def decode(cls, stored: memoryview) -> "Excerpt | None":
        """None if it is damaged, or of another release."""
        checksum, content = stored[:_WORD], stored[_WORD:]
        if _checksum([content]) != checksum:
            return None
        end = _WORD + int.from_bytes(content[:_WORD])

        def array(kind: type, place: Any) -> np.ndarray:
            shape, dtype, start = place
            return np.ndarray(shape, dtype, content, end + len(_padding(end)) + start)

        try:
            return msgspec.msgpack.decode(content[_WORD:end], type=cls, dec_hook=array)
        except msgspec.DecodeError:
            return None


def excerpt_of(sample: "Sample") -> Excerpt:
    data, views, ids = sample.dataset, sample.views, sample.frame.ids
    parts = [
        ViewExcerpt(
            scores=scores_of(rows.tally, whole=ids is None),
            first_scores=rows.scores[:_FIRST_ROWS],
            packed_labels=np.packbits(rows.labels),
        )
        for rows in views
    ]
    return Excerpt(
        data=data,
        views=parts,
        first_ids=None if ids is None else ids[:_FIRST_ROWS],
        numbering=_numbering(sample),
    )


def scores_of(tally: Tally, whole: bool = True) -> Scores:
    halvings = 0 if whole else _halvings(len(tally.scores))
    sizes, positive = np.empty(len(tally.scores), np.uint8), np.empty(len(tally.scores), bool)
    for part in chunks(len(tally.scores)):
        edges = slice(part.start, part.stop + 1)
        positives = np.diff(tally.positives_below[edges])
        sizes[part] = np.minimum(positives + np.diff(tally.negatives_below[edges]), 3)
        positive[part] = positives > 0
    every = Scores(0, tally.positives + tally.negatives, tally.scores, sizes, positive)
    return every.thinned(halvings)


def _numbering(sample: "Sample") -> Numbering | None:
    ids, numbered, views = sample.frame.ids, sample.numbered, sample.views
    if ids is None or numbered is None or not views[0].labelled or not numbered.any():
        return None
    kept = np.flatnonzero(numbered & (ids <= _ALL_BITS >> _halvings(sample.dataset.subjects)))
    return Numbering(ids[kept], np.array([rows.labels[kept] for rows in views]), ids[~numbered])


def _checksum(parts: list[Any]) -> bytes:
    """Only against damage: whoever can write to the cache could forge any digest too."""
    total = 0
    for part in parts:
        total = crc32(part, total)
    return total.to_bytes(_WORD)


def _padding(size: int) -> np.ndarray:
    """NumPy copies an array that does not start at a whole word before it searches it."""
    return np.zeros(-size % _WORD, np.uint8)


def _halvings(size: int) -> int:
    return ((size - 1) // _MOST_KEPT).bit_length()


def _sampled(scores: Floats, halvings: int) -> Ints:
    """Fibonacci hashing: the top bits of the product depend on all the bits of the score."""
    bits: Digests = scores.view(np.uint64)
    kept = np.empty(len(scores), dtype=bool)
    for part in chunks(len(scores)):
        np.less_equal(bits[part] * _SCRAMBLE, _ALL_BITS >> halvings, out=kept[part])
    return np.flatnonzero(kept)
