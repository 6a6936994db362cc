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


def chunks(length: int, size: int = 1 << 16) -> Iterator[slice]:
    """Slices small enough that temporaries stay in the processor's cache."""
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


def run_starts(ordered: NDArray[Any]) -> Flags:
    """True where a value differs from the one before it."""
    starts = np.ones(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts
