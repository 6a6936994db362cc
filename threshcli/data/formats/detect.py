"""From a source to its reader, by what the bytes are rather than what the file is called."""

import re
from collections.abc import Sequence

from threshcli.data.reader import Reader
from threshcli.data.source import FileSource, FrameSource, Source

_JSON = re.compile(r"(?:\[\s*)?\{")
_PARQUET = re.compile(rb"PAR1(?![\t\r\n -~]{4})")  # PAR1 is also a biomarker, and may head a CSV
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def open_reader(
    source: Source, needed: Sequence[str], others: Sequence[str] = (), whole: bool = False
) -> Reader:
    """`needed` helps to find the header. Neither those columns nor `others` may be overlooked, and
    with `whole`, none may.
    """
    if isinstance(source, FrameSource):
        from threshcli.data.formats.memory import Memory

        return Memory(source)
    assert isinstance(source, FileSource)
    start = b""
    if not source.location.is_dir():
        with source.binary() as stream:
            start = stream.read(8)
    if source.location.is_dir() or _PARQUET.match(start):
        from threshcli.data.formats.parquet import Parquet

        return Parquet(source)
    if start.startswith(_WORKBOOKS):
        from threshcli.data.formats.workbook import Workbook

        return Workbook(source, needed)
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
