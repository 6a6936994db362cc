"""Names for the arrays that pass between modules."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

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

    def members(self) -> dict[str, Ints]:
        """The rows of each level, in their order."""
        return dict(zip(self.levels, places_of(self.codes, len(self.levels)), strict=True))


def places_of(codes: Ints, count: int) -> list[Ints]:
    """Where each code from 0 to `count` - 1 stands, in ascending order."""
    small = codes.astype(np.min_scalar_type(count), copy=False)  # these are sorted by radix
    order = np.argsort(small, kind="stable")
    return np.split(order, small.searchsorted(np.arange(1, count, dtype=small.dtype), sorter=order))


def chunks(length: int, size: int = 1 << 16) -> Iterator[slice]:
    """Slices small enough that temporaries stay in the processor's cache."""
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


def run_starts(ordered: NDArray[Any]) -> Flags:
    """True where a value differs from the one before it."""
    starts = np.ones(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts
