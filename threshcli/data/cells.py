"""What all kinds of column share: a bad cell, a missing cell, and categories."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.protocol.spelling import MISSING, SYSTEM_MISSING, category
from threshcli.stats.arrays import Flags, Ints

_SHORT = max(map(len, MISSING))


class BadCell(Exception):
    """A fault in a row. The caller adds the file, line, column and value."""

    def __init__(self, row: int, problem: str, remedy: str) -> None:
        self.row, self.problem, self.remedy = row, problem, remedy

    @classmethod
    def first(cls, where: Flags, problem: str, remedy: str) -> Self:
        return cls(int(where.argmax()), problem, remedy)


def refuse(where: Flags, problem: str, remedy: str) -> None:
    """Raises BadCell for the first such row, if there is one."""
    if where.any():
        raise BadCell.first(where, problem, remedy)


def trimmed(text: arrow.Array) -> arrow.Array:
    content, _ = arrow.text_bytes(text)
    if not content.isascii():
        return arrow.compute("utf8_trim_whitespace", text)
    padded = any(space in content for space in b" \t\r\n")
    return arrow.compute("ascii_trim_whitespace", text) if padded else text


def is_among(text: arrow.Array, words: Sequence[str]) -> Flags:
    return arrow.flags(arrow.compute("is_in", text, value_set=arrow.from_strings(words)))


def is_missing(text: arrow.Array) -> Flags:
    content, offsets = arrow.text_bytes(text)
    short: Flags = np.diff(offsets) <= _SHORT
    if not short.any() and b"#" not in content:
        return short
    return is_among(text, MISSING + SYSTEM_MISSING)


def categories(column: arrow.Array) -> tuple[Ints, list[str]]:
    """Codes, and the value of each code. Values may repeat, and some may be unused."""
    if (binary := _zeros_and_ones(column)) is not None:
        return binary, ["false", "true"] if column.type == pa.bool_() else ["0", "1"]
    if not pa.types.is_dictionary(column.type):
        column = arrow.as_text(column) if _is_elaborate(column.type) else column
        column = column.dictionary_encode()
    levels = [*map(category, arrow.as_text(column.dictionary).to_pylist()), ""]
    indices = column.indices
    if indices.type != pa.int32():
        indices = indices.cast(pa.int32())
    return arrow.filled(indices, np.int32, len(levels) - 1), levels


def having(codes: Ints, chosen: Sequence[bool]) -> Flags:
    """The rows whose code is one of the chosen."""
    wanted = np.flatnonzero(chosen).tolist()
    if not wanted:
        return np.zeros(len(codes), dtype=bool)
    found: Flags = codes == wanted[0] if len(wanted) == 1 else np.array(chosen)[codes]
    return found


def _is_elaborate(kind: Any) -> bool:
    return pa.types.is_nested(kind) or isinstance(kind, pa.BaseExtensionType)


def _zeros_and_ones(column: arrow.Array) -> Ints | None:
    """Most stored labels are their own codes."""
    if column.null_count or not len(column):
        return None
    if column.type == pa.bool_():
        return arrow.flags(column).view(np.uint8)
    if not pa.types.is_integer(column.type):
        return None
    unsigned = arrow.values(column, f"u{column.type.byte_width}")
    return unsigned.astype(np.uint8) if unsigned.max() <= 1 else None
