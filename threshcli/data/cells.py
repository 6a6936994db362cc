"""What all kinds of column share: a bad cell, a missing cell, and categories."""

import re
import unicodedata
from typing import Any, Self

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.table import MISSING
from threshcli.stats.arrays import Flags, Ints

_WHOLE = re.compile(r"(?![1-9][0-9]{0,2},000$)([+-]?[0-9]+)[.,]0+")  # 1,000 is not 1


class BadCell(Exception):
    """A fault in a row of a batch. The caller adds the file, line, column and value."""

    def __init__(self, row: int, problem: str, remedy: str) -> None:
        self.row, self.problem, self.remedy = row, problem, remedy

    @classmethod
    def first(cls, where: Flags, problem: str, remedy: str) -> Self:
        return cls(int(where.argmax()), problem, remedy)


def trimmed(text: arrow.Array) -> arrow.Array:
    content, _ = arrow.text_bytes(text)
    if not content.isascii():
        return arrow.compute("utf8_trim_whitespace", text)
    padded = any(space in content for space in b" \t\r\n")
    return arrow.compute("ascii_trim_whitespace", text) if padded else text


def is_missing(text: arrow.Array) -> Flags:
    short: Flags = np.diff(arrow.text_bytes(text)[1]) <= max(map(len, MISSING))
    if not short.any():
        return short
    return arrow.flags(arrow.compute("is_in", text, value_set=arrow.from_strings(MISSING)))


def category(cell: str) -> str:
    """A trimmed value, with 1.0 as 1 and anything missing as ""."""
    cell = unicodedata.normalize("NFC", cell.strip())
    if whole := _WHOLE.fullmatch(cell):
        return whole[1]
    return "" if cell in MISSING else cell


def _is_elaborate(kind: Any) -> bool:
    return pa.types.is_nested(kind) or isinstance(kind, pa.BaseExtensionType)


def categories(column: arrow.Array) -> tuple[Ints, list[str]]:
    """Codes, and the value of each code. Values may repeat, and some may be unused."""
    if not pa.types.is_dictionary(column.type):
        column = arrow.as_text(column) if _is_elaborate(column.type) else column
        column = column.dictionary_encode()
    levels = [*map(category, arrow.as_text(column.dictionary).to_pylist()), ""]
    indices = column.indices
    if indices.type != pa.int32():
        indices = indices.cast(pa.int32())
    return arrow.filled(indices, np.int32, len(levels) - 1), levels
