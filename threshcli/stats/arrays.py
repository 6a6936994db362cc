"""Names for the arrays that pass between modules, and ways to go through long ones."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from threshcli.parallel import WORKERS, in_order

T = TypeVar("T")
R = TypeVar("R")

CHUNK = 1 << 16
LARGE = 1 << 19  # from this many rows, threads save more than they cost

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Digests = NDArray[np.uint64]


class Factor(NamedTuple):
    """A column of categories: row i has `levels[codes[i]]`. The levels are sorted, and all used."""

    codes: Ints
    levels: list[str]

    def take(self, which: Flags | Ints) -> "Factor":
        """Some of the rows, without the levels that none of them has."""
        codes = self.codes[which]
        used = np.zeros(len(self.levels), dtype=bool)
        used[codes] = True
        if used.all():
            return Factor(codes, self.levels)
        renumbered = (used.cumsum() - 1).astype(codes.dtype)
        return Factor(renumbered[codes], [self.levels[code] for code in np.flatnonzero(used)])


def chunks(length: int, size: int = CHUNK) -> Iterator[slice]:
    """Slices small enough that temporaries stay in the processor's cache."""
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


def run_starts(ordered: NDArray[Any]) -> Flags:
    """True where a value differs from the one before it."""
    starts = np.ones(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts


def side_by_side(work: Callable[[T], R], items: Iterable[T], rows: int) -> list[R]:
    """Like `map`, on threads if the work covers enough rows."""
    return list(map(work, items) if rows < LARGE else in_order(work, items))


def each_chunk(work: Callable[[slice], R], length: int) -> list[R]:
    """What `work` gives for each of `chunks`. Each thread takes a stretch of them."""
    parts = list(chunks(length))
    stretches = (parts[own] for own in chunks(len(parts), len(parts) // WORKERS + 1))
    found = side_by_side(lambda stretch: list(map(work, stretch)), stretches, length)
    return [result for results in found for result in results]


def filled(length: int, kind: DTypeLike, values: Callable[[slice], NDArray[Any]]) -> NDArray[Any]:
    """An array that is worked out a chunk at a time, so with no large temporaries."""
    found = np.empty(length, kind)

    def fill(part: slice) -> None:
        found[part] = values(part)

    each_chunk(fill, length)
    return found


def gathered(values: NDArray[Any], places: Ints) -> NDArray[Any]:
    """`values[places]`, several times faster for many 32-bit places. None may be negative."""
    return filled(len(places), values.dtype, lambda part: values.take(places[part], mode="clip"))


def count_type(total: int) -> type[np.integer[Any]]:
    return np.int32 if total < 2**31 - 1 else np.int64
