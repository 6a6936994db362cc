"""`apply`: every input row, unchanged, with the locked rule's call."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
import pyarrow as pa

from threshcli import files
from threshcli.data import arrow
from threshcli.data.dataset import same_name
from threshcli.data.numbers import require_probabilities
from threshcli.data.scan import Cursor, scan
from threshcli.data.source import Source, open_table, opened
from threshcli.data.table import Kind, Needed, position, require
from threshcli.data.validate import STAMP
from threshcli.data.writer import csv_header, csv_lines
from threshcli.errors import InputError, quoted
from threshcli.ledger.access import OpenLock
from threshcli.ledger.history import SHORT_HASH
from threshcli.protocol import interpretation as meaning
from threshcli.protocol.schema import FileFormat
from threshcli.steps.held_out import check_renamed

_NOT_CSV = (".parquet", ".xlsx", ".xls", ".json", ".jsonl", ".gz", ".tsv")


class Request(NamedTuple):
    data: str
    format: FileFormat
    score: str | None  # in place of the locked column, where the file lacks that
    column: str  # the name of the new column


def apply(request: Request, locked: OpenLock, output: Path | IO[bytes]) -> None:
    """Rows wait on disk until the last has been read, so a refusal leaves no partial output."""
    if isinstance(output, Path) and output.suffix.lower() in _NOT_CSV:
        raise InputError(f"apply writes CSV, not {output.suffix}.", "Name the output .csv.")
    target = files.staged(output) if isinstance(output, Path) else files.held_back(output)
    with opened(request.data, request.format) as source, target as file:
        _stamp(source, request, locked, file)


def _stamp(source: Source, request: Request, locked: OpenLock, file: IO[bytes]) -> None:
    procedure, decision = locked.lock.procedure, locked.lock.decision
    name = request.score or procedure.score
    table = open_table(source, [name], whole=True)
    check_renamed("score", procedure.score, name, table.names)
    score = require(table.names, Needed(name, "Name the right one with --score."), source.name)
    if not request.column.strip() or same_name(request.column, STAMP):
        raise InputError(f"--column cannot be {quoted(request.column)}.", "Choose another name.")
    for added, remedy in ((STAMP, "Apply to the original."), (request.column, "Use --column.")):
        if position(table.names, added, source.name) is not None:
            raise InputError(f"{source.name} already has a column {quoted(added)}.", remedy)
    calls, stamp = arrow.from_strings(["0", "1", ""]), arrow.scalar(locked.hash[:SHORT_HASH])
    wanted = dict.fromkeys(range(len(table.names)), Kind.TEXT)

    def lines(cursor: Cursor) -> bytes:
        with cursor.column(score):
            scores = cursor.numbers(score)
            if meaning.probabilities(procedure):
                require_probabilities(scores)
        codes = np.where(np.isnan(scores), 2, decision.flags(scores))
        columns = dict(cursor.batch.columns)
        if pa.types.is_floating(columns[score].type):  # a float32 is shown as it was compared
            columns[score] = columns[score].cast(pa.float64())
        cells = [arrow.as_text(columns[index]) for index in wanted]
        return csv_lines([*cells, calls.take(arrow.from_numbers(codes)), stamp])

    def write(parts: Iterator[bytes]) -> None:
        file.seek(0)
        file.truncate()
        if not source.format.no_header:
            file.write(csv_header([*table.names, request.column, STAMP]))
        file.writelines(parts)

    scan(table, source.name, source.format.decimal, wanted, [score], lines, write)
