"""Sorting rows by a key. NumPy sorts values several times faster than it sorts their positions."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from threshcli.stats.arrays import (
    LARGE,
    Digests,
    Flags,
    Floats,
    Ints,
    chunks,
    count_type,
    each_chunk,
    filled,
    run_starts,
    side_by_side,
)

Keys = Floats | Digests


class Runs(NamedTuple):
    """A column in ascending order, as runs of equal keys."""

    distinct: NDArray[Any]
    edges: Flags  # true where a run starts, and one place past the end

    @classmethod
    def of(cls, keys: Keys) -> "Runs":
        ordered = _sorted(len(keys), keys.dtype, keys.__getitem__)
        edges = np.ones(len(keys) + 1, dtype=bool)
        np.not_equal(ordered[1:], ordered[:-1], out=edges[1:-1])
        return cls(ordered if edges.all() else ordered[edges[:-1]], edges)

    def starts(self) -> Ints:
        """Where each run starts, and then the number of rows."""
        places: Ints = np.arange(len(self.edges), dtype=count_type(len(self.edges) - 1))
        return places if len(self.distinct) == len(places) - 1 else places[self.edges]


def sort(values: NDArray[Any]) -> None:
    """In place, and each half on its own thread if there are many."""
    if len(values) < LARGE:
        values.sort()
        return
    middle = len(values) // 2
    values.partition(middle)
    side_by_side(np.ndarray.sort, (values[:middle], values[middle:]), len(values))


def order_of(keys: Keys, runs: Runs | None = None) -> Ints:
    """Like a stable `argsort`. `runs` are those of the keys, if they are at hand."""
    width = len(keys).bit_length()
    low_bits = np.uint64((1 << width) - 1)
    packed = _packed(len(keys), np.uint64, lambda part: _sortable(keys[part]) & ~low_bits)
    # Keys that differ only in the bits that were given up may be out of order. They are few.
    muddled = _sortable(_crowded((runs or Runs.of(keys)).distinct, low_bits)) & ~low_bits
    muddled = muddled[run_starts(muddled)]
    starts, stops = packed.searchsorted(muddled), packed.searchsorted(muddled | low_bits, "right")
    sizes = stops - starts
    places = np.arange(sizes.sum()) + (stops - sizes.cumsum()).repeat(sizes)
    order = _positions(packed, width)
    rows = order[places]
    order[places] = rows[np.argsort(keys.take(rows), kind="stable")]
    return order


def ranks_of(keys: Keys, runs: Runs | None = None) -> Ints:
    """Each row's place among the distinct keys, from 0."""
    runs = runs or Runs.of(keys)
    order = order_of(keys, runs)
    ranks: Ints = np.empty(len(keys), count_type(16 * len(keys)))  # callers multiply by a few cells
    before = -1
    for part in chunks(len(keys)):
        own = before + runs.edges[part].cumsum(dtype=ranks.dtype)
        ranks[order[part].astype(np.intp)], before = own, own[-1]
    return ranks


def places_of(codes: Ints, count: int) -> list[Ints]:
    """Where each code from 0 to `count` - 1 stands, in ascending order."""
    width = len(codes).bit_length()
    kind: Any = np.uint32 if count << width <= 2**32 else np.uint64
    packed = _packed(len(codes), kind, lambda part: codes[part].astype(kind) << width)
    ends = packed.searchsorted(np.arange(1, count, dtype=kind) << width)
    return np.split(_positions(packed, width), ends)


def _sorted(length: int, kind: DTypeLike, values: Callable[[slice], NDArray[Any]]) -> NDArray[Any]:
    ordered = filled(length, kind, values)
    sort(ordered)
    return ordered


def _packed(length: int, kind: Any, high_bits: Callable[[slice], NDArray[Any]]) -> NDArray[Any]:
    """Keys in ascending order. Each position rides through the sort in the low bits of its key."""
    return _sorted(
        length, kind, lambda part: high_bits(part) | np.arange(part.start, part.stop, dtype=kind)
    )


def _positions(packed: NDArray[Any], width: int) -> Ints:
    low_bits = (1 << width) - 1
    return filled(len(packed), count_type(len(packed)), lambda part: packed[part] & low_bits)


def _sortable(keys: Keys) -> Digests:
    """Bits that sort as the keys do."""
    bits = keys.view(np.uint64)
    if keys.dtype.kind == "f":
        bits = bits ^ ((keys.view(np.int64) >> 63).view(np.uint64) | np.uint64(1 << 63))
    return bits


def _crowded(distinct: Keys, low_bits: np.uint64) -> NDArray[Any]:
    """The keys that differ from the next one only in their low bits."""
    bits = distinct.view(np.uint64)

    def among(part: slice) -> Keys:
        return distinct[part][bits[part] ^ bits[1:][part] <= low_bits]

    return np.concatenate([distinct[:0], *each_chunk(among, len(distinct) - 1)])
