"""`apply`: every input row, unchanged, with the lock's call."""

from pathlib import Path
from typing import IO

from threshcli import files
from threshcli.data import arrow
from threshcli.data.dataset import same_name
from threshcli.data.reader import Kind, Reader, position
from threshcli.data.reading import STAMP
from threshcli.data.scan import Cursor, scan
from threshcli.data.source import opened
from threshcli.data.writer import csv_header, csv_lines
from threshcli.errors import InputError, quoted
from threshcli.ledger.access import OpenLock
from threshcli.messages.mentions import SHORT_HASH
from threshcli.protocol.schema import FileFormat
from threshcli.serving.deciding import Decider
from threshcli.stats.classifier import Call

_NOT_CSV = (".parquet", ".xlsx", ".xls", ".json", ".jsonl", ".gz", ".tsv")
_WRITTEN = {Call.NEGATIVE: "0", Call.POSITIVE: "1", Call.UNDECIDED: "undecided", Call.MISSING: ""}


def apply(
    data: str,
    locked: OpenLock,
    output: Path | IO[bytes],
    *,
    format: FileFormat,
    score: str | None,
    column: str,
) -> None:
    """Write the rows as CSV, with a column of calls for each head, and the lock's short hash.

    `score` is read in place of the locked column. `column` names the new one, to which each head
    adds its own name. Rows wait on disk until the last has been read, so an InputError leaves no
    partial output.
    """
    if isinstance(output, Path) and output.suffix.lower() in _NOT_CSV:
        raise InputError(f"apply writes CSV, not {output.suffix}.", "Name the output .csv.")
    target = files.staged(output) if isinstance(output, Path) else files.held_back(output)
    with target as file, opened(data, format, hashed=False) as source:
        lock = locked.lock
        decider = Decider(source, lock.procedure, lock.classifier, score, whole=True)
        _write(file, decider, column, locked.hash[:SHORT_HASH])


def _write(file: IO[bytes], decider: Decider, column: str, stamp: str) -> None:
    reader = decider.reader
    added = [head.output_column(column) for head in decider.classifier.heads]
    _require_new(reader, column, added)
    copied = [n for n, name in enumerate(reader.names) if name not in reader.paths]
    wanted = dict.fromkeys(copied, Kind.COPY) | dict.fromkeys(decider.kinds, Kind.TEXT)
    numeric = [index for index, kind in decider.kinds.items() if kind is Kind.NUMBER]
    words = arrow.from_strings(_WRITTEN[call] for call in Call)

    def lines(cursor: Cursor) -> bytes:
        calls = [words.take(arrow.from_numbers(codes)) for codes in decider.calls(cursor)]
        cells = [arrow.as_text(cursor.batch.columns[index]) for index in copied]
        return csv_lines([*cells, *calls, arrow.scalar(stamp)])

    if not reader.source.format.no_header:
        file.write(csv_header([*(reader.names[index] for index in copied), *added, STAMP]))
    with scan(reader, wanted, lines, numeric) as parts:
        file.writelines(parts)


def _require_new(reader: Reader, column: str, added: list[str]) -> None:
    if not column.strip() or any(same_name(name, STAMP) for name in added):
        raise InputError(f"--column cannot be {quoted(column)}.", "Choose another name.")
    remedies = {STAMP: "Apply to the original.", **dict.fromkeys(added, "Use --column.")}
    for name, remedy in remedies.items():
        if position(reader.names, name) is not None:
            raise InputError(f"{reader.source.name} already has a column {quoted(name)}.", remedy)
