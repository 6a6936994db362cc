"""Excel and OpenDocument workbooks, which are held whole."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from threshcli import limits
from threshcli.data.dataset import same_name
from threshcli.data.formats.foreign import foreign_archive
from threshcli.data.formats.header import Header, find_header, refuse_lost_rows
from threshcli.data.formats.objects import batches_of, spell
from threshcli.data.formats.sheet_facts import (
    ODS_PART,
    XLSB_PART,
    XLSX_PART,
    SheetFacts,
    cell_name,
    ods_facts,
    xlsx_facts,
)
from threshcli.data.reader import Job, Kind, Reader, empty, log
from threshcli.data.source import FileSource
from threshcli.errors import InputError, listed, quoted

_DAMAGE = (
    CalamineError,
    BadZipFile,
    ParseError,
    ExpatError,
    zlib.error,
    EOFError,
    LookupError,
    ValueError,
    RuntimeError,
)


class _Sheet(NamedTuple):
    name: str
    header: Header
    head: list[list[str]]
    cells: Any
    facts: SheetFacts


class Workbook(Reader):
    source: FileSource

    def __init__(self, source: FileSource, needed: Sequence[str]) -> None:
        source.require_within_limit(source.unpacked_size())
        with source.binary() as stream:
            content = stream.read()
        with _explained(source):
            archive = _archive(content, source)
            book = CalamineWorkbook.from_filelike(BytesIO(content))
            loaded = [_sheet(book, archive, name, source, needed) for name in _names(book, source)]
        sheet = _chosen([sheet for sheet in loaded if sheet], source)
        refuse_lost_rows(sheet.head, sheet.header, needed, source)
        self.source, self.sheet, self.names = source, sheet, sheet.header.names
        log.info(
            "%s: a workbook's sheet %s, with %s",
            source.name,
            quoted(sheet.name),
            "no header"
            if source.format.no_header
            else f"its header in row {sheet.header.first_row}",
        )

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        self._refuse_uncalculated(wanted)
        totals = {
            row for row, span in self.sheet.facts.total_rows if any(n in span for n in wanted)
        }
        numbers = [number for number in self._rows if number not in totals]
        columns = {n: [self._rows[number][n] for number in numbers] for n in wanted}
        return batches_of(columns, wanted, _spell, lambda row: self._place(numbers[row]))

    @cached_property
    def _rows(self) -> dict[int, list[Any]]:
        """Those below the header that hold anything, by their number from 0."""
        with _explained(self.source):
            rows = self.sheet.cells.to_python(skip_empty_area=False, preserve_errors=True)
        below = range(self.sheet.header.first_row, len(rows))
        return {n: rows[n] for n in below if _has_content(rows[n])}

    def _place(self, row: int) -> str:
        return f"sheet {quoted(self.sheet.name)}, row {row + 1}"

    def _refuse_uncalculated(self, wanted: Mapping[int, Kind]) -> None:
        totals = {row for row, _ in self.sheet.facts.total_rows}
        for row, column in self.sheet.facts.uncalculated:
            if column in wanted and row >= self.sheet.header.first_row and row not in totals:
                raise InputError(
                    f"{self.source.name}, {self._place(row)}: the formula in "
                    f"{cell_name(row, column)} has never been calculated.",
                    "Open the workbook in a spreadsheet program, recalculate it and save it.",
                )


@contextmanager
def _explained(source: FileSource) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(
            f"{source.name} is not a readable workbook ({error}).",
            "Copy it again, or save it again without a password.",
        ) from None


def _archive(content: bytes, source: FileSource) -> ZipFile | None:
    """None for the old binary format, whose sheets are small."""
    if not content.startswith(b"PK"):
        return None
    archive = ZipFile(BytesIO(content))
    if not {XLSX_PART, ODS_PART, XLSB_PART}.intersection(archive.namelist()):
        raise foreign_archive(archive.namelist(), source.name)
    source.require_within_limit(sum(member.file_size for member in archive.infolist()))
    if ODS_PART in archive.namelist():  # calamine loads all its sheets at once
        for name, facts in ods_facts(archive).items():
            _require_compact(facts, name, source)
    return archive


def _names(book: CalamineWorkbook, source: FileSource) -> list[str]:
    """The sheets that may be meant. A very hidden one, which Excel never shows, must be named."""
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    shown = [sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.VeryHidden]
    if (given := source.format.sheet) is None:
        return shown
    named = [sheet.name for sheet in sheets if same_name(sheet.name, given)]
    numbered = [name for n, name in enumerate(shown, start=1) if str(n) == given]
    if named or numbered:
        return (named or numbered)[:1]
    raise InputError(
        f"{source.name} has no sheet {quoted(given)}.", f"Its sheets are {listed(shown)}."
    )


def _sheet(
    book: CalamineWorkbook,
    archive: ZipFile | None,
    name: str,
    source: FileSource,
    needed: Sequence[str],
) -> _Sheet | None:
    facts = SheetFacts()
    if archive and XLSX_PART in archive.namelist():
        facts = xlsx_facts(archive, name)
        _require_compact(facts, name, source)
    cells = book.get_sheet_by_name(name, load_merged_cells=False)
    top = cells.to_python(skip_empty_area=False, nrows=limits.TITLE_LINES + 20)
    head = [[_spell(cell) for cell in row] for row in top]
    if (header := find_header(head, needed, source.format.no_header)) is None:
        return None
    return _Sheet(name=name, header=header, head=head, cells=cells, facts=facts)


def _require_compact(facts: SheetFacts, name: str, source: FileSource) -> None:
    """Calamine makes room for every cell between the first and the last."""
    extent = (facts.last_row + 1) * (facts.last_column + 1)
    if extent > max(limits.SPARSE_CELLS, 10 * facts.cells):
        raise InputError(
            f"{source.name}, sheet {quoted(name)}: {facts.cells:,} cells are spread as far as "
            f"{cell_name(facts.last_row, facts.last_column)}, which is too far to be held.",
            "Delete the stray cells beyond the table, or save the table alone.",
        )
    if extent > limits.WHOLE_CELLS:
        raise source.too_large(f"{limits.WHOLE_CELLS:,} cells")


def _chosen(sheets: list[_Sheet], source: FileSource) -> _Sheet:
    if not sheets:
        raise empty(source.name)
    sheet = max(sheets, key=lambda sheet: sheet.header.fit.found)
    rivals = [other.name for other in sheets if other.header.fit.found == sheet.header.fit.found]
    if len(rivals) > 1 and (sheet.header.fit.found or source.format.no_header):
        raise InputError(
            f"{source.name} has the columns on several sheets: {listed(rivals)}.",
            "Choose one with --sheet.",
        )
    return sheet


def _has_content(row: list[Any]) -> bool:
    if row.count("") == len(row):
        return False
    return any(not isinstance(cell, str) or cell.strip() for cell in row)


def _spell(cell: Any) -> str:
    """As the spreadsheet would write it to CSV, but with every digit."""
    if isinstance(cell, CellError):
        return cell.value
    return str(cell).upper() if isinstance(cell, bool) else spell(cell)
