"""What a reader delivers, before any validation, and files for it to read."""

import io
import tempfile
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

from threshcli.data import arrow
from threshcli.data.formats.detect import open_reader
from threshcli.data.reader import Kind, Needed, require
from threshcli.data.scan import scan
from threshcli.data.source import opened
from threshcli.protocol.schema import FileFormat


def arrays(data, *names, kind=Kind.TEXT, others=(), **format):
    """Each named column's batches. `data` is a file's text or bytes, a path or a frame."""
    with tempfile.TemporaryDirectory() as folder:
        if isinstance(data, str | bytes):
            content = data.encode() if isinstance(data, str) else data
            (data := Path(folder, "data")).write_bytes(content)
        with opened(data, FileFormat(**format), hashed=False) as source:
            reader = open_reader(source, names, others)
            indexes = [require(reader, Needed(name, "")) for name in (*names, *others)]
            wanted = dict.fromkeys(indexes, kind)
            with scan(reader, wanted, lambda cursor: cursor.batch.columns) as results:
                batches = list(results)
    return [[columns[index] for columns in batches] for index in indexes]


def cells(data, *names, **options):
    """Each named column as a list of text."""
    return [
        [cell for array in column for cell in arrow.as_text(array).to_pylist()]
        for column in arrays(data, *names, **options)
    ]


def parquet_of(table, **options):
    sink = io.BytesIO()
    pq.write_table(pa.table(table), sink, **options)
    return sink.getvalue()


def workbook_of(change=lambda book: None, **sheets):
    book, sink = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(sink)
    return sink.getvalue()
