"""The whole columns of a file, read in one pass, which can still say where a row came from."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import pyarrow as pa

from threshcli.data.cells import BadCell
from threshcli.data.column import Column, Gatherer, Use, read_column
from threshcli.data.reader import Kind, Needed, Reader, empty, require
from threshcli.data.scan import Cursor, scan
from threshcli.errors import InputError

_MOST_EXPECTED_ROWS = 1 << 27


class ColumnTable(ABC):
    """Columns of equal length, by their use."""

    name: str
    length: int
    columns: dict[Use, Column]

    @abstractmethod
    def refusal(self, use: Use, fault: BadCell) -> InputError:
        """The error for a bad cell, which gives its file, line, column and value."""

    @contextmanager
    def column(self, use: Use) -> Iterator[Column]:
        """A BadCell raised in the block becomes an InputError that names the cell."""
        try:
            yield self.columns[use]
        except BadCell as fault:
            raise self.refusal(use, fault) from None


class FileTable(ColumnTable):
    def __init__(self, reader: Reader, uses: Collection[Use]) -> None:
        """Raises InputError if there are no rows, or if a cell cannot be read."""
        self.name, self._reader = reader.source.name, reader
        self._indexes = {use: require(reader, Needed(use.name, "")) for use in uses}
        self._kinds: dict[int, Kind] = {}
        for use, index in self._indexes.items():
            agreed = self._kinds.get(index, use.kind) is use.kind
            self._kinds[index] = use.kind if agreed else Kind.TEXT
        self._numeric = [index for use, index in self._indexes.items() if use.kind is Kind.NUMBER]
        self.columns = self._gathered()
        self.length = len(next(iter(self.columns.values())).values)

    def refusal(self, use: Use, fault: BadCell) -> InputError:
        cursor, row = self._find(fault.row)
        in_batch = BadCell(row, fault.problem, fault.remedy)
        return self._reader.refusal(cursor.batch, self._indexes[use], in_batch)

    def _gathered(self) -> dict[Use, Column]:
        gatherers: dict[Use, Gatherer] = {}
        with scan(self._reader, self._kinds, self._parsed, self._numeric) as batches:
            for columns, expected_rows in batches:
                for use, column in columns.items():
                    if use not in gatherers:
                        gatherers[use] = Gatherer(use, self.name, expected_rows)
                    gatherers[use].add(column)
        if not gatherers:
            raise empty(self.name)
        pa.default_memory_pool().release_unused()  # NumPy cannot use what Arrow has freed
        return {use: gatherer.column() for use, gatherer in gatherers.items()}

    def _parsed(self, cursor: Cursor) -> tuple[dict[Use, Column], int]:
        """A batch's columns, and a generous guess at the rows of the file."""
        if not (rows := _length(cursor)):
            return {}, 0
        columns = {use: read_column(cursor, index, use) for use, index in self._indexes.items()}
        return columns, min(int(1.25 * rows / max(cursor.batch.size, 1e-4)), _MOST_EXPECTED_ROWS)

    def _find(self, row: int) -> tuple[Cursor, int]:
        """Reading again spares a clean file from keeping every row's line and text."""
        with scan(self._reader, self._kinds, lambda cursor: cursor, self._numeric) as cursors:
            for cursor in cursors:
                if row < _length(cursor):
                    return cursor, row
                row -= _length(cursor)
        raise AssertionError("an unchanged source gives the same rows each time")


def _length(cursor: Cursor) -> int:
    return len(next(iter(cursor.batch.columns.values())))
