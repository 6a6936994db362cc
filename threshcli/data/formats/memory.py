"""Columns that are already in memory: a DataFrame, or a mapping of names to sequences."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.table import BATCH_ROWS, Batch, Kind
from threshcli.errors import InputError


class MemoryTable:
    european = False

    def __init__(self, data: Any) -> None:
        if not hasattr(data, "items") or getattr(data, "ndim", 2) != 2:
            raise InputError("There are no labels.", "Pass scores and labels, or a DataFrame.")
        self.names = [str(name) for name, _ in data.items()]
        self.columns = [column for _, column in data.items()]

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Callable[[], Batch]]:
        used = [self.columns[n] for n in wanted]
        flat = all(
            getattr(column, "ndim", int(isinstance(column, Sequence))) == 1 for column in used
        )
        if not flat or len(set(map(len, used))) > 1:
            raise InputError("The columns must be one-dimensional and equally long.")
        indexes = [column.index for column in used if hasattr(column, "iloc")]
        if not all(index.equals(indexes[0]) for index in indexes):
            raise InputError("The Series have different indexes.", "Align them first.")
        columns, total = dict(zip(wanted, map(_array, used), strict=True)), len(used[0])

        def cut(start: int) -> Batch:
            part = {n: column.slice(start, BATCH_ROWS) for n, column in columns.items()}
            return Batch(part, lambda row: f"position {start + row}", min(BATCH_ROWS / total, 1))

        return (partial(cut, start) for start in range(0, total, BATCH_ROWS))


def _array(column: Any) -> arrow.Array:
    if type(column) is np.ndarray and column.dtype.kind in "iufb" and column.dtype.isnative:
        numbers = column.astype(float, copy=False) if column.dtype.kind == "f" else column
        return arrow.from_flags(column) if column.dtype == bool else arrow.from_numbers(numbers)
    try:
        array = pa.array(column, from_pandas=True)
    except (pa.ArrowException, OverflowError):  # values of mixed types
        from pandas import isna

        return arrow.from_strings("" if isna(cell) is True else str(cell) for cell in column)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
