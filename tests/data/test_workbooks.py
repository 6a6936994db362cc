import io
import zipfile

import pytest
from batches import cells, workbook_of
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from threshcli import limits
from threshcli.data.reader import Kind
from threshcli.errors import InputError

ROWS = [["score", "label"], [0.5, 1], [2, 0]]
CELLS = [["0.5", "2"], ["1", "0"]]


def edited(content, *replacements):
    sink = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(sink, "w") as new:
        for name in old.namelist():
            part = old.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            for before, after in replacements:
                part = part.replace(before, after)
            new.writestr(name, part)
    return sink.getvalue()


FORMULAS = workbook_of(data=[*ROWS, ["=1-1", "=1-1"]])
ZEROS = (b"<v></v>", b"<v>0</v>")
CALCULATED = (b'fullCalcOnLoad="1"', b"")


@pytest.mark.parametrize("content", [FORMULAS, edited(FORMULAS, ZEROS)], ids=["empty", "zero"])
def test_a_formula_that_was_never_calculated_is_refused(content):
    with pytest.raises(InputError, match="row 4: the formula in A4 has never been calculated"):
        cells(content, "score", "label")


def test_a_calculated_formula_is_read():
    assert cells(edited(FORMULAS, ZEROS, CALCULATED), "score") == [["0.5", "2", "0"]]
    empty_text = (b'4"><f>', b'4" t="str"><f>')
    assert cells(edited(FORMULAS, empty_text, CALCULATED), "score", "label") == CELLS


def test_a_formula_in_an_unused_column_does_not_matter():
    assert cells(workbook_of(data=[*ROWS[:2], [2, 0, "=A3"]]), "score", "label") == CELLS


def test_a_very_hidden_sheet_is_read_only_by_name():
    def hide(book):
        book["old"].sheet_state = "veryHidden"

    content = workbook_of(hide, data=ROWS, old=ROWS[:2])
    assert cells(content, "score", "label") == CELLS
    assert cells(content, "score", sheet="old") == [["0.5"]]
    with pytest.raises(InputError, match="no column 'score'"):
        cells(workbook_of(hide, notes=[["About"]], old=ROWS), "score")


@pytest.mark.parametrize("total", [[2.5, 1], ["=SUBTOTAL(109,A2:A3)", None]])
def test_a_tables_total_row_is_not_data(total):
    def add_table(book):
        book["data"].add_table(Table(displayName="T", ref="A1:B4", totalsRowCount=1))

    assert cells(workbook_of(add_table, data=[*ROWS, total]), "score", "label") == CELLS


def test_a_far_stray_cell_is_refused_but_far_formatting_is_not():
    def stray(book):
        book["data"]["CQ1048576"] = "x"

    def bold(book):
        book["data"]["CQ1048576"].font = Font(bold=True)

    with pytest.raises(InputError, match="7 cells are spread as far as CQ1048576"):
        cells(workbook_of(stray, data=ROWS), "score")
    assert cells(workbook_of(bold, data=ROWS), "score", "label") == CELLS


def test_the_limit_is_on_the_unpacked_size(monkeypatch):
    content = workbook_of(data=ROWS)
    monkeypatch.setattr(limits, "WHOLE_BYTES", len(content) + 1)
    with pytest.raises(InputError, match="held in memory whole"):
        cells(content, "score")


def test_an_opendocument_sheet_is_read_unless_it_has_a_far_stray_cell():
    def row(text, before=0):
        gap = f'<table:table-cell table:number-columns-repeated="{before}"/>' if before else ""
        cell = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p>'
        return f"<table:table-row>{gap}{cell}</table:table-cell></table:table-row>"

    def book(last):
        gap = '<table:table-row table:number-rows-repeated="1048573"><table:table-cell/>'
        rows = f"{row('score')}{row(7)}{gap}</table:table-row>{last}"
        with zipfile.ZipFile(sink := io.BytesIO(), "w") as archive:
            archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            archive.writestr("META-INF/manifest.xml", "<manifest/>")
            archive.writestr("content.xml", f'<table:table table:name="a">{rows}</table:table>')
        return sink.getvalue()

    assert cells(book(""), "score") == [["7"]]
    with pytest.raises(InputError, match="3 cells are spread as far as CQ1048576"):
        cells(book(row("x", before=94)), "score")


def test_a_long_number_names_a_category_by_its_digits():
    content = workbook_of(data=[["site"], [12345678901], [0.5]])
    assert cells(content, "site", kind=Kind.CATEGORY) == [["12345678901", "0.5"]]
