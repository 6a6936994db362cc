"""A table as CSV that a spreadsheet opens as it was written."""

import csv
import io
import re

from threshcli.errors import printable
from threshcli.report.document import Table, Text

_NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,14}|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?(e[-+]\d+)?", re.ASCII)
_FRACTION = re.compile(r"([\d,]+)/([\d,]+)")
_FIGURES = re.compile(r"[-+]?\d[\d.,e-]* (\(|to )(to|inf|[-+\d.,e() ])+")  # with an interval
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet takes for a formula, a number, a time or a date: =A1, 007, 1-5, SEPT2.
_CONVERTED = re.compile(
    rf"[-+=@].*|(?=.*\d)[-+\d\s.,:/e%$]+|{_MONTH}[-/ ]?\d+|\d+[-/ ]?{_MONTH}|true|false",
    re.IGNORECASE | re.DOTALL,
)


def render(table: Table) -> bytes:
    """The header and the rows. A byte order mark tells Excel that they are UTF-8."""
    out = io.StringIO()
    # Quoting everything keeps a cell whole where the separator is a semicolon, too.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(map(_as_text, table.header))
    writer.writerows(map(_cell, row, table.align) for row in table.rows)
    return out.getvalue().encode("utf-8-sig")


def _cell(cell: Text, align: str) -> str:
    text = f"{cell.text} ({cell.detail})" if cell.detail else cell.text
    if align == ">" and _NUMBER.fullmatch(text):
        return text.replace(",", "").removeprefix("+")
    if align == ">" and (fraction := _FRACTION.fullmatch(text)):
        return fraction.expand(r"\1 of \2")
    if align == ">" and _FIGURES.fullmatch(text):
        return re.sub(r"(?<!e)-", "−", text).removeprefix("+")  # so as not to start a formula
    return _as_text(text)


def _as_text(text: str) -> str:
    """With an apostrophe before it if need be, which is a spreadsheet's own sign of text."""
    text = printable(text)
    return f"'{text}" if _CONVERTED.fullmatch(text.strip()) else text
