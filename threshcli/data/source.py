"""From a path or a pipe to a Table, by what the bytes are rather than what the file is called."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple, cast

from isal import igzip, isal_zlib  # twice as fast as the standard library's

from threshcli import files, progress
from threshcli.data.table import Table
from threshcli.errors import InputError
from threshcli.protocol.schema import FileFormat

_JSON = re.compile(r"(?:\[\s*)?\{")
_PARQUET = re.compile(rb"PAR1(?![\t\r\n -~]{4})")  # PAR1 is also a biomarker, and may head a CSV
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNSUPPORTED = {
    b"BZh9": "bzip2",
    b"\xfd7zXZ": "xz",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"ARROW1": "Feather",
}


class Source(NamedTuple):
    path: Path  # where the bytes can be read, as often as needed
    name: str
    piped: bool
    format: FileFormat

    @contextmanager
    def binary(self) -> Iterator[IO[bytes]]:
        """The bytes, unpacked if they are gzipped."""
        with files.explained("read", self.name), self.path.open("rb") as raw:
            try:
                yield (
                    cast(IO[bytes], igzip.IGzipFile(fileobj=raw))
                    if raw.peek(2)[:2] == b"\x1f\x8b"
                    else raw
                )
            except (EOFError, isal_zlib.error, igzip.BadGzipFile) as error:
                raise InputError(
                    f"{self.name} is a damaged or cut-off gzip file ({error}).", "Copy it again."
                ) from None


@contextmanager
def opened(given: str, format: FileFormat) -> Iterator[Source]:
    """A pipe is spooled to a private temporary file, so that it is read exactly like a file."""
    path = Path(given)
    if given != "-" and (path.is_dir() or (path.is_file() and not given.startswith("/dev/std"))):
        yield Source(path, given, False, format)
        return
    name = "standard input" if given == "-" else given
    with tempfile.TemporaryDirectory(prefix="threshcli-") as folder:
        spool = Path(folder, "data")
        with (
            files.explained("read", name),
            sys.stdin.buffer if given == "-" else path.open("rb") as pipe,
            spool.open("wb") as copy,
            progress.task(f"Receiving {name}"),
        ):
            shutil.copyfileobj(pipe, copy, 1 << 20)
        yield Source(spool, name, True, format)


def open_table(
    source: Source, needed: Sequence[str], others: Sequence[str] = (), whole: bool = False
) -> Table:
    """`needed` helps to find the header. Neither those columns nor `others` may be overlooked, and
    with `whole`, none may.
    """
    start = b""
    if not source.path.is_dir():
        with source.binary() as stream:
            start = stream.read(8)
    if source.path.is_dir() or _PARQUET.match(start):
        from threshcli.data.formats.parquet import ParquetTable

        return ParquetTable(source)
    if start.startswith(_WORKBOOKS):
        from threshcli.data.formats.workbook import Workbook

        return Workbook(source, needed)
    for magic, kind in _UNSUPPORTED.items():
        if start.startswith(magic):
            raise InputError(f"{source.name} is a {kind} file.", "Use plain text, gzip or Parquet.")
    from threshcli.data.formats.lines import first_lines

    head = first_lines(source)
    if _is_json(head):
        from threshcli.data.formats.jsonl import JsonLines

        return JsonLines(source, [*needed, *others], whole)
    from threshcli.data.formats.delimited import Delimited

    return Delimited(source, head, needed)


def _is_json(head: list[str]) -> bool:
    """An array or a leading comment counts too, so that the JSON reader says what is wrong."""
    lines = [line for line in map(str.strip, head) if not line.startswith(("#", "//", "```"))]
    return bool(_JSON.match("".join([line for line in lines if line][:2])))
