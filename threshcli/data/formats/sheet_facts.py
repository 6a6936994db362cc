"""What a workbook's XML says that calamine does not pass on, read before it loads a sheet."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

XLSX_PART, ODS_PART, XLSB_PART = "xl/workbook.xml", "content.xml", "xl/workbook.bin"
_CELL = rb'<(?:\w+:)?c\s[^>]*?\br=["\']([A-Z]{1,3})([0-9]{1,9})["\'][^>]*+(?<!/)>'
_FILLED = re.compile(_CELL + rb"(?!\s*</)")
_FORMULA = re.compile(
    _CELL
    + rb"\s*<(?:\w+:)?f\b[^>]*+(?:(?<=/)>|>[^<]*+</(?:\w+:)?f>)"
    + rb"\s*(?:(<(?:\w+:)?v\b[^>]*+>)([^<]*))?"
)
_FORMULA_END = re.compile(rb"</(?:\w+:)?f>")
_PIECE_BYTES = 1 << 22


class SheetFacts(NamedTuple):
    """Rows and columns count from 0."""

    cells: int = 0  # that hold something
    last_row: int = 0
    last_column: int = 0
    uncalculated: tuple[tuple[int, int], ...] = ()  # the row and column of each such formula
    total_rows: tuple[tuple[int, range], ...] = ()  # each table's total row, and its columns


def xlsx_facts(archive: ZipFile, name: str) -> SheetFacts:
    book = ElementTree.fromstring(archive.read(XLSX_PART))
    [sheet, *_] = (s for s in book.iterfind(".//{*}sheet") if s.get("name") == name)
    [link, *_] = (value for key, value in sheet.items() if key.endswith("}id"))
    part = _links(archive, XLSX_PART)[link][1]
    # Libraries that cannot calculate store 0 or nothing, and ask for a calculation on loading.
    stale = any(c.get("fullCalcOnLoad") in ("1", "true") for c in book.iterfind("{*}calcPr"))
    cells, last_row, letters = 0, 0, {b"A"}
    uncalculated: list[tuple[int, int]] = []
    for piece in _pieces(archive, part):
        if found := _FILLED.findall(piece):
            cells += len(found)
            letters.update(column for column, _ in found)
            last_row = max(last_row, max(map(int, {row for _, row in found})) - 1)
        if _FORMULA_END.search(piece) or b"<f " in piece:
            uncalculated += _uncalculated(piece, stale)
    return SheetFacts(
        cells=cells,
        last_row=last_row,
        last_column=max(_column_number(column.decode()) for column in letters),
        uncalculated=tuple(uncalculated),
        total_rows=tuple(_total_rows(archive, part)),
    )


def ods_facts(archive: ZipFile) -> dict[str, SheetFacts]:
    """Each sheet's extent. OpenDocument writes a run of equal rows or cells once, with a count."""
    sheets: dict[str, SheetFacts] = {}
    name, rows, column = "", range(0), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal name, rows, column
        if tag == "table:table":
            name, rows = attributes.get("table:name", ""), range(0)
        elif tag == "table:table-row":
            height = int(attributes.get("table:number-rows-repeated", 1))
            rows, column = range(rows.stop, rows.stop + height), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            width = int(attributes.get("table:number-columns-repeated", 1))
            column += width
            if "office:value-type" in attributes or "table:formula" in attributes:
                so_far = sheets.get(name, SheetFacts())
                sheets[name] = SheetFacts(
                    cells=so_far.cells + (rows.stop - rows.start) * width,
                    last_row=rows.stop - 1,
                    last_column=max(so_far.last_column, column - 1),
                )

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    with archive.open(ODS_PART) as stream:
        parser.ParseFile(stream)
    return sheets


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def _column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(letters[::-1])) - 1


def _pieces(archive: ZipFile, part: str) -> Iterator[bytes]:
    """A sheet's XML, cut between rows."""
    rest = b""
    with archive.open(part) as stream:
        while data := stream.read(_PIECE_BYTES):
            whole, end, rest = (rest + data).rpartition(b"row>")
            yield whole + end


def _uncalculated(piece: bytes, stale: bool) -> Iterator[tuple[int, int]]:
    for match in _FORMULA.finditer(piece):
        letters, row, value_tag, value = match.groups()
        is_empty_text = value_tag is not None and b't="str"' in match[0]
        if (stale and value == b"0") or not (value or is_empty_text):
            yield int(row) - 1, _column_number(letters.decode())


def _links(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that this one refers to."""
    folder, name = posixpath.split(part)
    if (listing := f"{folder}/_rels/{name}.rels") not in archive.namelist():
        return {}
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in ElementTree.fromstring(archive.read(listing))
    }


def _total_rows(archive: ZipFile, part: str) -> Iterator[tuple[int, range]]:
    for kind, name in _links(archive, part).values():
        if kind != "table":
            continue
        table = ElementTree.fromstring(archive.read(name))
        corners = re.fullmatch(r"([A-Z]+)[0-9]+:([A-Z]+)([0-9]+)", table.get("ref", ""))
        if corners and table.get("totalsRowCount", "0") != "0":
            first, last = map(_column_number, corners.group(1, 2))
            yield int(corners[3]) - 1, range(first, last + 1)
