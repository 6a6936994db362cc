"""CSV and its relatives, as people save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

import pyarrow as pa
import pyarrow.csv

from threshcli import limits
from threshcli.data import arrow
from threshcli.data.formats.header import find_header, is_blank, named_width, refuse_lost_rows
from threshcli.data.formats.lines import Block
from threshcli.data.formats.quotes import records, with_gaps_as_cells, without_blank_rows
from threshcli.data.reader import MISSING, Batch, Kind, Reader, empty
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted
from threshcli.protocol.schema import FileFormat

Columns = dict[int, arrow.Array]

_TYPES = {
    Kind.NUMBER: pa.float64(),
    Kind.CATEGORY: pa.dictionary(pa.int32(), pa.string()),
    Kind.TEXT: pa.string(),
    Kind.COPY: pa.string(),
}
# Ways for Arrow to read a block, fastest first. A file stays on the one that it last needed.
_CLEAN, _WITH_GAPS, _AS_TEXT = range(3)


class Delimited(Reader):
    def __init__(self, source: FileSource, head: list[str], needed: Sequence[str]) -> None:
        csv.field_size_limit(2 * limits.LINE_BYTES)
        self.source, format = source, source.format
        declared = re.fullmatch(r'"?sep=([!#-~\t])"?[,;\t]*[\r\n]+', head[0], re.IGNORECASE)
        if declared:
            head = ["\n", *head[1:]]
        options = []
        for delimiter in format.delimiter or (declared[1] if declared else _guesses(head, format)):
            rows, ends = _split(head, delimiter)
            if header := find_header(rows, needed, format.no_header):
                options.append((header, delimiter, rows, ends))
                if header.fit >= (len(needed), True, 2):
                    break
        if not options:
            raise empty(source.name)
        header, self.delimiter, rows, ends = max(options, key=lambda option: option[0].fit)
        refuse_lost_rows(rows, header, needed, source)
        self.names, self.european = header.names, self.delimiter == ";"
        self.skip = ends[header.first_row]
        below = [row for row in rows[header.first_row :] if not is_blank(row)]
        if self.delimiter != "," and _has_row_names(
            self.names, below, head[max(self.skip - 1, 0) :]
        ):
            self.names = ["", *self.names]
        self.least = named_width(self.names) if not format.no_header else len(self.names)
        self.width = max(len(below[0]), self.least) if below else self.least
        # Text under no heading is a note where rows are as wide as the header; else a cell split.
        even = all(len(row) == len(self.names) for row in below)
        self.most = len(self.names) if even else self.least
        self.way = _CLEAN

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Callable[[], Batch]]:
        self.way = _CLEAN if Kind.NUMBER in wanted.values() else _AS_TEXT
        blocks = records(self.source, self.delimiter, self.skip)
        for block in blocks if self.width > 1 else with_gaps_as_cells(blocks):
            yield partial(self._decode, block, wanted, mark)

    def batches_with_marks(self, columns: Sequence[int]) -> Iterator[Callable[[], Batch]]:
        return self.batches(dict.fromkeys(columns, Kind.TEXT), ".")

    def _decode(self, block: Block, wanted: Mapping[int, Kind], mark: str) -> Batch:
        def find(row: int) -> tuple[int, list[str]]:
            return next(islice(self._rows(block), row, None))

        return Batch(
            self._columns(block, wanted, mark),
            place=lambda row: f"line {find(row)[0]}",
            size=block.size,
            written=lambda row, column: find(row)[1][column],
        )

    def _columns(self, block: Block, wanted: Mapping[int, Kind], mark: str) -> Columns:
        for way in range(self.way, _AS_TEXT + 1):
            with suppress(pa.ArrowInvalid):
                if (columns := self._by_arrow(block.data, wanted, mark, way)) is not None:
                    self.way = way
                    return columns
        rows = [row for _, row in self._rows(block)]
        return {
            n: arrow.from_strings(row[n] if n < len(row) else "" for row in rows) for n in wanted
        }

    def _by_arrow(
        self, data: bytes, wanted: Mapping[int, Kind], mark: str, way: int
    ) -> Columns | None:
        """None where this way cannot vouch for the block."""
        if way != _CLEAN:
            data = without_blank_rows(data, self.delimiter, self.width)
        numbers = [n for n, kind in wanted.items() if kind is Kind.NUMBER]
        surplus = range(self.most, self.width)
        kinds = {**wanted, **dict.fromkeys(surplus, Kind.TEXT)}
        if way == _AS_TEXT:
            kinds |= dict.fromkeys(numbers, Kind.TEXT)
        table = pa.csv.read_csv(
            pa.py_buffer(data),
            pa.csv.ReadOptions(
                use_threads=False,
                block_size=len(data) + 1,
                column_names=[str(n) for n in range(self.width)],
            ),
            pa.csv.ParseOptions(delimiter=self.delimiter, newlines_in_values=b'"' in data),
            pa.csv.ConvertOptions(
                check_utf8=False,
                column_types={str(n): _TYPES[kind] for n, kind in kinds.items()},
                null_values=MISSING,
                decimal_point=mark,
                include_columns=[str(n) for n in kinds],
                include_missing_columns=True,
            ),
        )
        columns = {n: _whole(table[str(n)]) for n in kinds}
        overfull = any(arrow.text_bytes(columns[n])[0].strip() for n in surplus)
        maybe_blank = way == _CLEAN and any(columns[n].null_count for n in numbers)
        return None if overfull or maybe_blank else columns

    def _rows(self, block: Block) -> Iterator[tuple[int, list[str]]]:
        """The slow way, which knows line numbers and allows uneven trailing separators."""
        reader = csv.reader(io.StringIO(block.data.decode(), newline=""), delimiter=self.delimiter)
        line = block.line
        for row in reader:
            if not is_blank(row) or (self.width == 1 and row == [""]):
                most = self.most if len(row) == self.width else self.least
                if len(row) < self.least or named_width(row) > most:
                    raise self._ragged(line, row)
                yield line, row
            line = block.line + reader.line_num

    def _ragged(self, line: int, row: list[str]) -> InputError:
        return InputError(
            f"{self.source.name}, line {line}: the row {quoted(self.delimiter.join(row))} has "
            f"{len(row)} {'cell' if len(row) == 1 else 'cells'} where the header has {self.least}.",
            f"Mend or remove the row. A cell that holds {self.delimiter!r} needs quotes round it.",
        )


def _guesses(head: list[str], format: FileFormat) -> str:
    """Possible delimiters, the likeliest first."""
    text = "".join(head)
    if not format.no_header:
        return ",;\t|" + " " * ('" "' in text)  # spaces only as R's write.table has them
    # With no names to go by, commas come last: they may be decimal marks.
    return ";\t|" + "," * (format.decimal != "," or '"' in text)


def _has_row_names(names: list[str], rows: list[list[str]], lines: list[str]) -> bool:
    """R's write.table starts each row with a quoted name, which has no heading.

    Between commas, the same shape could be a number split by its decimal comma.
    """
    quoted_starts = all(line.startswith('"') for line in lines[:2])
    return bool(rows) and quoted_starts and named_width(rows[0]) == len(names) + 1


def _whole(column: arrow.Array) -> arrow.Array:
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()


def _split(lines: list[str], delimiter: str) -> tuple[list[list[str]], list[int]]:
    """The first rows, and how many lines come before each. A title's stray quote joins none."""
    rows: list[list[str]] = []
    ends = [0]
    dialect = partial(csv.reader, delimiter=delimiter, skipinitialspace=delimiter != " ")
    while (start := ends[-1]) < len(lines):
        reader = dialect(lines[start : start + 20], strict=True)
        try:
            rows.append(next(reader))
            ends.append(start + reader.line_num)
        except csv.Error:
            rows.append(next(dialect([lines[start].rstrip("\r\n")])))
            ends.append(start + 1)
    return rows, ends
