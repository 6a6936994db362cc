"""Excel and OpenDocument workbooks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum

from threshcli import limits
from threshcli.data import arrow
from threshcli.data.dataset import same_name
from threshcli.data.formats.header import Header, find_header, refuse_lost_rows
from threshcli.data.reader import Batch, Kind, Reader, empty
from threshcli.data.source import FileSource
from threshcli.errors import InputError, listed, quoted


class _Sheet(NamedTuple):
    name: str
    header: Header
    head: list[list[str]]
    cells: Any


class Workbook(Reader):
    def __init__(self, source: FileSource, needed: Sequence[str]) -> None:
        try:
            with source.binary() as stream:
                book = CalamineWorkbook.from_filelike(stream)
            sheets = [
                s
                for name in _sheet_names(book, source)
                if (s := _sheet(book, name, source, needed))
            ]
        except CalamineError as error:
            raise InputError(
                f"{source.name} is not a readable workbook ({error}).",
                "Unpack it if it is an archive, or save it again without a password.",
            ) from None
        if not sheets:
            raise empty(source.name)
        sheet = max(sheets, key=lambda sheet: sheet.header.fit[0])
        rivals = [other.name for other in sheets if other.header.fit[0] == sheet.header.fit[0]]
        if len(rivals) > 1 and (sheet.header.fit[0] or source.format.no_header):
            raise InputError(
                f"{source.name} has the columns on several sheets: {listed(rivals)}.",
                "Choose one with --sheet.",
            )
        refuse_lost_rows(sheet.head, sheet.header, needed, source)
        self.source, self.sheet, self.names = source, sheet, sheet.header.names

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Callable[[], Batch]]:
        first = self.sheet.header.first_row
        rows = self.sheet.cells.to_python(skip_empty_area=False, preserve_errors=True)
        filled = [n for n in range(first, len(rows)) if any(map(_has_content, rows[n]))]
        columns, typed = {}, {}
        for n, kind in wanted.items():
            cells = [rows[index][n] for index in filled]
            if kind is Kind.NUMBER and set(map(type, cells)) == {float}:
                columns[n] = arrow.from_numbers(np.array(cells))
            else:
                columns[n] = arrow.from_strings(map(_spell, cells))
                typed[n] = np.array([type(cell) is float for cell in cells], dtype=bool)

        def place(row: int) -> str:
            return f"sheet {quoted(self.sheet.name)}, row {filled[row] + 1}"

        yield partial(Batch, columns, place, 1, typed=typed)


def _sheet_names(book: CalamineWorkbook, source: FileSource) -> list[str]:
    names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if (given := source.format.sheet) is None:
        return names
    numbered = [name for n, name in enumerate(names, start=1) if str(n) == given]
    if chosen := [name for name in names if same_name(name, given)] or numbered:
        return chosen[:1]
    raise InputError(
        f"{source.name} has no sheet {quoted(given)}.", f"Its sheets are {listed(names)}."
    )


def _sheet(
    book: CalamineWorkbook, name: str, source: FileSource, needed: Sequence[str]
) -> _Sheet | None:
    cells = book.get_sheet_by_name(name, load_merged_cells=False)
    top = cells.to_python(skip_empty_area=False, nrows=limits.TITLE_LINES + 20)
    head = [[_spell(cell) for cell in row] for row in top]
    header = find_header(head, needed, source.format.no_header)
    return header and _Sheet(name, header, head, cells)


def _has_content(cell: Any) -> bool:
    return not isinstance(cell, str) or bool(cell.strip())


def _spell(cell: Any) -> str:
    """As the spreadsheet would write it to CSV, but with every digit."""
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    if isinstance(cell, CellError):
        return cell.value
    return str(cell).upper() if isinstance(cell, bool) else str(cell)
