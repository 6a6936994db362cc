"""From a source to its reader, by what the bytes are rather than what the file is called.

A reader's library is imported only when its format is met.
"""

import re
from collections.abc import Sequence

from threshcli import limits
from threshcli.data.formats.foreign import START_BYTES, refuse_foreign
from threshcli.data.formats.lines import first_bytes
from threshcli.data.reader import Reader
from threshcli.data.source import FileSource, FrameSource, Source

_PARQUET = re.compile(rb"PAR1(?![\t\r\n -~]{4})")  # PAR1 is also a biomarker, and may head a CSV
_WORKBOOKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_PACKAGES = {
    "dta": rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01",
    "sav": rb"\$FL[23]@\(#\)",
    "sas7bdat": rb"\x00{12}\xc2\xea\x81\x60",
    "xport": rb"HEADER RECORD\*{7}LIB",
}
# A comment or a Markdown fence may come first, so that the JSON reader says what is wrong.
_JSON = re.compile(rb"(?:\s|(?:#|//|```)[^\r\n]*+)*+(?:\[\s*)?\{")
_JSON_ARRAY = re.compile(rb'\s*\[\s*(?:[][{]|(?:"[^"]*"|-?[0-9][0-9.eE+-]*)\s*,)')
_JSON_OBJECT = re.compile(rb"\s*\{")
_RECORD_A_LINE = re.compile(rb"\s*\{[^\r\n]*+(?:(?<=\})\s+\S|\s+(?<=[\r\n])\{|(?<=[ \t])\s+\{)")


def open_reader(
    source: Source, needed: Sequence[str], others: Sequence[str] = (), whole: bool = False
) -> Reader:
    """The reader for a source's format.

    `needed` are the columns that must be there, the score first; they help to find the header.
    `others` are those that may be used. Any of them may be a path into nested values, and none is
    overlooked where records differ in their keys. With `whole`, no column at all is overlooked.

    Raises InputError for an empty or damaged file, a format that is not read, or a passed limit.
    """
    used = [*needed, *others]
    if isinstance(source, FrameSource):
        from threshcli.data.formats.memory import Memory

        return Memory(source, used)
    assert isinstance(source, FileSource)
    start = b""
    if not source.location.is_dir():
        with source.binary() as stream:
            start = stream.read(START_BYTES)
    if source.location.is_dir() or _PARQUET.match(start):
        from threshcli.data.formats.parquet import Parquet

        return Parquet(source, used)
    if start.startswith(_WORKBOOKS):
        from threshcli.data.formats.workbook import Workbook

        return Workbook(source, needed)
    for extension, pattern in _PACKAGES.items():
        if re.match(pattern, start):
            from threshcli.data.formats.statistical import StatisticalFile

            return StatisticalFile(source, extension)
    refuse_foreign(start, source.name)
    return _text_reader(source, needed, used, whole)


def _text_reader(
    source: FileSource, needed: Sequence[str], used: Sequence[str], whole: bool
) -> Reader:
    start = first_bytes(source, START_BYTES)
    is_array = bool(_JSON_ARRAY.match(start))
    if not is_array and not _JSON.match(start):
        from threshcli.data.formats.delimited import Delimited

        return Delimited(source, needed)
    from threshcli.data.formats.json_object import JsonObject
    from threshcli.data.formats.json_records import JsonRecords

    if _JSON_OBJECT.match(start):
        start = first_bytes(source, 2 * limits.LINE_BYTES)
        if not _RECORD_A_LINE.match(start):
            return JsonObject(source, used)
    return JsonRecords(source, used, whole, is_array)
