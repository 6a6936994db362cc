"""Columns that are already in memory: a mapping, a pandas DataFrame or an Arrow table."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.reader import BATCH_ROWS, Batch, Job, Kind, Reader
from threshcli.data.source import FrameSource
from threshcli.errors import InputError


class Memory(Reader):
    def __init__(self, source: FrameSource) -> None:
        self.source = source
        named = _named_columns(source.frame)
        self.names = [str(name) for name, _ in named]
        self.columns = [column for _, column in named]
        self.converted: dict[int, arrow.Array] = {}

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        _require_aligned([self.columns[n] for n in wanted])
        for n in wanted.keys() - self.converted.keys():
            self.converted[n] = _array(self.columns[n])
        columns = {n: self.converted[n] for n in wanted}
        total = max(map(len, columns.values()))

        def cut(start: int) -> Batch:
            part = {n: arrow.whole(cells.slice(start, BATCH_ROWS)) for n, cells in columns.items()}
            return Batch(part, lambda row: f"position {start + row}", min(BATCH_ROWS / total, 1))

        return (partial(cut, start) for start in range(0, total, BATCH_ROWS))


def _named_columns(frame: Any) -> list[tuple[Any, Any]]:
    if isinstance(frame, pa.Table):
        return list(zip(frame.column_names, frame.columns, strict=True))
    named = list(frame.items())
    if not isinstance(frame, Mapping):
        levels = [(n, name) for n, name in enumerate(frame.index.names) if name is not None]
        named += [(name, frame.index.get_level_values(n)) for n, name in levels]
    return named


def _require_aligned(columns: list[Any]) -> None:
    flat = all(
        hasattr(column, "__len__")
        and not isinstance(column, str | bytes | Mapping | set)
        and getattr(column, "ndim", 1) == 1
        for column in columns
    )
    if not flat or len(set(map(len, columns))) > 1:
        raise InputError("The columns must be one-dimensional and equally long.")
    indexes = [column.index for column in columns if hasattr(column, "iloc")]
    if not all(index.equals(indexes[0]) for index in indexes):
        raise InputError("The Series have different indexes.", "Align them first.")


def _array(column: Any) -> arrow.Array:
    if isinstance(column, pa.Array | pa.ChunkedArray):
        return column
    if type(column) is np.ndarray and column.dtype.kind in "iufb" and column.dtype.isnative:
        return arrow.from_flags(column) if column.dtype == bool else arrow.from_numbers(column)
    try:
        return pa.array(column, from_pandas=True)
    except (pa.ArrowException, OverflowError):  # values of mixed types
        from pandas import isna

        return arrow.from_strings("" if isna(cell) is True else str(cell) for cell in column)
