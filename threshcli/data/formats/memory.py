"""Columns that are already in memory: a mapping, a pandas DataFrame or an Arrow table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from types import NoneType
from typing import Any

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.formats.nested import Steps, column_at, steps_into, type_child
from threshcli.data.formats.objects import as_numbers, spell
from threshcli.data.formats.pandas_index import stored_ranges
from threshcli.data.reader import BATCH_ROWS, Batch, Job, Kind, Reader, log, position
from threshcli.data.source import FrameSource
from threshcli.errors import InputError


class Memory(Reader):
    """A column is converted when it is first wanted, and copied only if its layout demands it."""

    def __init__(self, source: FrameSource, used: Sequence[str]) -> None:
        self.source = source
        named = _named_columns(source.frame)
        self.names = [str(name) for name, _ in named]
        self.columns = [column for _, column in named]
        self.converted: dict[int, arrow.Array] = {}
        routes = {
            name: route
            for name in used
            if position(self.names, name) is None and (route := self._route(name))
        }
        self.routes = [*((n, ()) for n in range(len(named))), *routes.values()]
        self.paths = list(routes)
        self.names += self.paths
        log.info("%s: a %s in memory", source.name, type(source.frame).__name__)

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        routes = {n: self.routes[n] for n in wanted}
        _require_aligned([self.columns[index] for index, _ in routes.values()])
        arrays = {index: self._array(index) for index, _ in routes.values()}
        total = max(map(len, arrays.values()))

        def cut(start: int) -> Batch:
            columns = {
                n: column_at(arrow.whole(arrays[index].slice(start, BATCH_ROWS)), steps)
                for n, (index, steps) in routes.items()
            }
            size = min(BATCH_ROWS, total - start) / total
            return Batch(columns, lambda row: f"position {start + row}", size)

        return (partial(cut, start) for start in range(0, total, BATCH_ROWS))

    def _route(self, path: str) -> tuple[int, Steps] | None:
        """The column in which a path starts, and the steps from there."""
        parts = path.split(".")
        for length in range(len(parts) - 1, 0, -1):
            if (index := position(self.names, ".".join(parts[:length]))) is None:
                continue
            _require_aligned([self.columns[index]])
            if steps := steps_into(self._array(index).type, ".".join(parts[length:]), type_child):
                return index, steps
        return None

    def _array(self, index: int) -> arrow.Array:
        if index not in self.converted:
            self.converted[index] = _converted(self.columns[index])
        return self.converted[index]


def _named_columns(frame: Any) -> list[tuple[Any, Any]]:
    """With a named pandas index among them, unless a column has its name."""
    if isinstance(frame, Mapping):
        return list(frame.items())
    if isinstance(frame, pa.Table):
        named = list(zip(frame.column_names, frame.columns, strict=True))
        return named + list(stored_ranges(frame.schema, frame.num_rows).items())
    levels = enumerate(frame.index.names)
    indexes = [(name, frame.index.get_level_values(n)) for n, name in levels if name is not None]
    return [*frame.items(), *(index for index in indexes if index[0] not in frame.columns)]


def _require_aligned(columns: list[Any]) -> None:
    flat = all(
        hasattr(column, "__len__")
        and not isinstance(column, str | bytes | Mapping | set | frozenset)
        and getattr(column, "ndim", 1) == 1
        for column in columns
    )
    if not flat or len(set(map(len, columns))) > 1:
        raise InputError("The columns must be one-dimensional and equally long.")
    indexes = [column.index for column in columns if hasattr(column, "iloc")]
    if not all(index.equals(indexes[0]) for index in indexes):
        raise InputError("The Series have different indexes.", "Align them first.")


def _converted(column: Any) -> arrow.Array:
    if isinstance(column, pa.Array | pa.ChunkedArray):
        return column
    is_pandas = type(column).__module__.partition(".")[0] == "pandas"
    if not is_pandas and hasattr(column, "__arrow_c_stream__"):
        return pa.chunked_array(column)
    if (plain := _without_pandas(column)) is not None:
        return plain
    try:
        return pa.array(column, from_pandas=True)
    except (pa.ArrowException, OverflowError, TypeError):  # values of mixed types
        from pandas import isna

        return arrow.from_strings("" if isna(cell) is True else spell(cell) for cell in column)


def _without_pandas(column: Any) -> arrow.Array | None:
    """The usual arrays and lists, for which Arrow's own conversion would import pandas."""
    if isinstance(column, range):
        column = np.arange(column.start, column.stop, column.step)
    if type(column) is np.ndarray:
        if column.dtype == bool:
            return arrow.from_flags(column)
        if column.dtype.kind in "iuf":
            return arrow.from_numbers(column.astype(_arrow_dtype(column.dtype), copy=False))
        column = column.tolist() if column.dtype.kind in "UTO" else column
    if not isinstance(column, list | tuple):
        return None
    types = set(map(type, column))
    if types <= {str, NoneType}:
        return arrow.from_strings(map(spell, column) if NoneType in types else column)
    if len(types) == 1 and issubclass(types.pop(), bool | np.bool_ | np.integer | np.floating):
        return _without_pandas(np.array(column))
    return as_numbers(column)


def _arrow_dtype(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return dtype.newbyteorder("=") if dtype.itemsize <= 8 else np.dtype(float)
