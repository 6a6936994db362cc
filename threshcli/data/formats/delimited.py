"""CSV and its relatives, as people save them.

Arrow reads a block with its numbers converted, or else as text. Only a block with uneven rows goes
to the standard library, which also finds the line of a bad cell.
"""

import io
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.csv

from threshcli.data import arrow
from threshcli.data.formats.blanks import unaligned, with_gaps_as_cells, without_blank_rows
from threshcli.data.formats.dialect import find_dialect, parsed_rows
from threshcli.data.formats.header import is_blank, named_width
from threshcli.data.formats.lines import Block, blocks, first_lines
from threshcli.data.formats.quotes import records, refuse_swallowed_rows
from threshcli.data.reader import Batch, Job, Kind, Reader, log
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted
from threshcli.protocol.spelling import MISSING

Columns = dict[int, arrow.Array]

_OFTEN_UNQUOTED = "\t|"  # delimiters so rare in text that writers quote nothing


class Delimited(Reader):
    source: FileSource

    def __init__(self, source: FileSource, needed: Sequence[str]) -> None:
        self.source = source
        self.dialect = dialect = find_dialect(source, first_lines(source), needed)
        self.names, self.european = dialect.names, dialect.delimiter == ";"
        log.info(
            "%s: text separated by %s, with %s",
            source.name,
            "spaces" if dialect.aligned else repr(dialect.delimiter),
            "no header" if source.format.no_header else f"its header on line {dialect.skip}",
        )

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        for block in self._blocks():
            yield partial(self._decode, block, wanted, mark)

    def batches_with_marks(self, columns: Sequence[int]) -> Iterator[Job]:
        as_text = dict.fromkeys(columns, Kind.TEXT)
        sign_of_comma = b'"' if self.dialect.delimiter == "," else b","
        for number, block in enumerate(self._blocks(glance=True)):
            if number == 0 or self.european or sign_of_comma in block.data:
                yield partial(self._decode, block, as_text, ".")

    def _blocks(self, glance: bool = False) -> Iterator[Block]:
        found: Iterator[Block] = blocks(self.source, self.dialect.skip, glance)
        if self.dialect.aligned:
            found = (block._replace(data=block.data.replace(b"\t", b" ")) for block in found)
        found = records(found, self.dialect.delimiter, self.source)
        return found if self.dialect.width > 1 else with_gaps_as_cells(found)

    def _decode(self, block: Block, wanted: Mapping[int, Kind], mark: str) -> Batch:
        dialect = self.dialect
        if dialect.aligned:
            block = block._replace(data=unaligned(block.data))
        if dialect.delimiter in _OFTEN_UNQUOTED and dialect.width > 1 and b'"' in block.data:
            refuse_swallowed_rows(block, dialect.delimiter, dialect.least, self.source)

        def find(row: int) -> tuple[int, list[str]]:
            return next(islice(self._rows(block), row, None))

        return Batch(
            self._columns(block, wanted, mark),
            place=lambda row: f"line {find(row)[0]}",
            size=block.size,
            written=lambda row, column: find(row)[1][column],
        )

    def _columns(self, block: Block, wanted: Mapping[int, Kind], mark: str) -> Columns:
        types = {n: self._type(n, kind) for n, kind in wanted.items()}
        numbers = [n for n, kind in wanted.items() if kind is Kind.NUMBER]
        columns = self._by_arrow(block.data, types, mark) if numbers else None
        # A row of separators only would show as a missing number.
        if columns is None or all(columns[n].null_count for n in numbers):
            data = without_blank_rows(block.data, self.dialect.delimiter, self.dialect.width)
            if data != block.data:
                columns = self._by_arrow(data, types, mark) if numbers else None
            if columns is None:
                columns = self._by_arrow(data, types | dict.fromkeys(numbers, pa.string()), mark)
        if columns is None:
            rows = [row for _, row in self._rows(block)]
            return {
                n: arrow.from_strings(row[n] if n < len(row) else "" for row in rows)
                for n in wanted
            }
        return {
            n: _coded_by_character(columns[n]) if kind is Kind.CATEGORY else columns[n]
            for n, kind in wanted.items()
        }

    def _type(self, index: int, kind: Kind) -> pa.DataType:
        if kind is Kind.NUMBER:
            return pa.float64()
        if kind is Kind.CATEGORY and index not in self.dialect.single_characters:
            return pa.dictionary(pa.int32(), pa.string())
        return pa.string()

    def _by_arrow(self, data: bytes, types: Mapping[int, pa.DataType], mark: str) -> Columns | None:
        """None unless the rows are all of the usual width, and their cells have these types."""
        dialect = self.dialect
        surplus = range(dialect.most, dialect.width)
        types = {**types, **dict.fromkeys(surplus, pa.string())}
        try:
            table = pa.csv.read_csv(
                pa.py_buffer(data),
                pa.csv.ReadOptions(
                    use_threads=False,
                    block_size=len(data) + 1,
                    column_names=[str(n) for n in range(dialect.width)],
                ),
                pa.csv.ParseOptions(delimiter=dialect.delimiter, newlines_in_values=b'"' in data),
                pa.csv.ConvertOptions(
                    check_utf8=False,
                    column_types={str(n): kind for n, kind in types.items()},
                    null_values=MISSING,
                    decimal_point=mark,
                    include_columns=[str(n) for n in types],
                    include_missing_columns=True,
                ),
            )
        except pa.ArrowInvalid:
            return None
        columns = {n: arrow.whole(table[str(n)]) for n in types}
        overfull = any(arrow.text_bytes(columns[n])[0].strip() for n in surplus)
        return None if overfull else columns

    def _rows(self, block: Block) -> Iterator[tuple[int, list[str]]]:
        """The slow way, which knows line numbers and allows uneven trailing separators."""
        dialect, line = self.dialect, block.line
        text = io.StringIO(block.data.decode(), newline="")
        for row, lines_read in parsed_rows(text, delimiter=dialect.delimiter):
            if not is_blank(row) or (dialect.width == 1 and row == [""]):
                most = dialect.most if len(row) == dialect.width else dialect.least
                if len(row) < dialect.least or named_width(row) > most:
                    raise self._ragged(line, row)
                yield line, row
            line = block.line + lines_read

    def _ragged(self, line: int, row: list[str]) -> InputError:
        delimiter, cells = self.dialect.delimiter, "cell" if len(row) == 1 else "cells"
        model = "first row" if self.source.format.no_header else "header"
        return InputError(
            f"{self.source.name}, line {line}: the row {quoted(delimiter.join(row))} has "
            f"{len(row)} {cells} where the {model} has {self.dialect.least}.",
            f"Mend or remove the row. A cell that holds {delimiter!r} needs quotes round it.",
        )


def _coded_by_character(column: arrow.Array) -> arrow.Array:
    """Labels such as 0 and 1 are their own codes, which saves a fifth of the parsing."""
    if column.type != pa.string() or not len(column):
        return column
    content, offsets = arrow.text_bytes(column)
    if len(content) != len(column) or (offsets[1:] == offsets[:-1]).any():
        return column
    characters = np.frombuffer(content, np.uint8)
    low, high = int(characters.min()), int(characters.max())
    codes = arrow.from_numbers(np.subtract(characters, low, dtype=np.int32))
    levels = arrow.from_strings(map(chr, range(low, high + 1)))
    return pa.DictionaryArray.from_arrays(codes, levels, safe=False)
