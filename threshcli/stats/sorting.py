"""Sorting rows by a key. NumPy sorts values several times faster than it sorts their positions."""

import numpy as np

from threshcli.stats.arrays import Digests, Floats, Ints, run_starts


def order_of(keys: Floats | Digests) -> Ints:
    """Like `argsort`. Each position rides through a plain sort in the low bits of its key."""
    if len(keys) < 1 << 15:
        return np.argsort(keys)
    packed = keys.view(np.uint64).copy()
    if keys.dtype.kind == "f":  # these bits sort as the numbers do
        packed ^= (packed.view(np.int64) >> 63).view(np.uint64) | np.uint64(1 << 63)
    low_bits = np.uint64((1 << len(keys).bit_length()) - 1)
    packed &= ~low_bits
    packed |= np.arange(len(keys), dtype=np.uint64)
    packed.sort()
    order = (packed & low_bits).view(np.int64)
    # Keys that differ only in the bits that were given up may be out of order. They are few.
    ordered = keys[order]
    muddled = packed[np.flatnonzero(ordered[1:] < ordered[:-1])] & ~low_bits
    muddled = muddled[run_starts(muddled)]
    starts, stops = packed.searchsorted(muddled), packed.searchsorted(muddled | low_bits, "right")
    sizes = stops - starts
    places = np.arange(sizes.sum()) + (stops - sizes.cumsum()).repeat(sizes)
    order[places] = order[places[np.argsort(ordered[places])]]
    return order


def ranks_of(keys: Floats | Digests, order: Ints) -> Ints:
    """Each row's place among the distinct keys, from 0."""
    kind = np.int32 if len(order) < 2**27 else np.int64  # leaves room to multiply by a few cells
    ranks: Ints = np.empty(len(order), kind)
    ranks[order] = run_starts(keys[order]).cumsum(dtype=kind) - 1
    return ranks
