"""Batches from lists of Python objects, which is what several libraries deliver."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from types import NoneType
from typing import Any

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.reader import BATCH_ROWS, Batch, Job, Kind

_EXACT = 2**53  # whole numbers below this survive a float


def batches_of(
    columns: Mapping[int, Sequence[Any]],
    wanted: Mapping[int, Kind],
    spell: Callable[[Any], str],
    place: Callable[[int], str],
) -> Iterator[Job]:
    """`columns` are equally long, `spell` gives a cell's text, and `place` names a row of them."""
    total = max(map(len, columns.values()))

    def cut(start: int) -> Batch:
        arrays, typed = {}, {}
        for n, kind in wanted.items():
            cells = columns[n][start : start + BATCH_ROWS]
            numbers = as_numbers(cells) if kind in (Kind.NUMBER, Kind.CATEGORY) else None
            if numbers is not None:
                arrays[n] = numbers if kind is Kind.NUMBER else _as_categories(numbers, spell)
            elif set(map(type, cells)) == {str}:
                arrays[n] = arrow.from_strings(cells)
            else:
                arrays[n] = arrow.from_strings(map(spell, cells))
                typed[n] = np.array([type(cell) is float for cell in cells], dtype=bool)
        size = min(BATCH_ROWS, total - start) / total
        return Batch(arrays, place=lambda row: place(start + row), size=size, typed=typed)

    return (partial(cut, start) for start in range(0, total, BATCH_ROWS))


def as_numbers(cells: Sequence[Any]) -> arrow.Array | None:
    """Floats, integers and None as one column. None if there is more, or a digit would be lost."""
    types = set(map(type, cells))
    if not types <= {float, int, NoneType}:
        return None
    try:
        numbers = np.array(cells, dtype=float)
    except OverflowError:
        return None
    if any(type(cells[n]) is int for n in np.flatnonzero(np.abs(numbers) >= _EXACT).tolist()):
        return None
    missing = np.isnan(numbers)
    if float not in types:
        numbers = np.where(missing, 0, numbers).astype(np.int64)
    return arrow.from_numbers(numbers, missing)


def _as_categories(numbers: arrow.Array, spell: Callable[[Any], str]) -> arrow.Array:
    """Arrow's own text would have an exponent where a CSV file has eleven digits."""
    encoded = numbers.dictionary_encode()
    levels = arrow.from_strings(map(spell, encoded.dictionary.to_pylist()))
    return pa.DictionaryArray.from_arrays(encoded.indices, levels)


def spell(cell: Any) -> str:
    """As a CSV file would hold it, with every digit."""
    if isinstance(cell, float):
        return float.__repr__(cell).removesuffix(".0")
    return "" if cell is None else str(cell)
