"""Settling whether a file writes 0.5 or 0,5, before any of its numbers is read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.cells import BadCell, trimmed
from threshcli.data.reader import Batch, Reader
from threshcli.errors import quoted
from threshcli.stats.arrays import Flags

LEAD = r"[+-]?[1-9][0-9]{0,2}"  # the digits before a thousands separator
_LIMIT = r"(?:[<>]=?|[≤≥])?\s*"  # as in <0,01
_GROUPED = rf"{LEAD}(?:[. '\x{{a0}}\x{{202f}}][0-9]{{3}})+"
_WITH_COMMA = rf"{_LIMIT}(?:[+−-]?[0-9]*|{_GROUPED}),[0-9]+(?:[eE][+-]?[0-9]+)?"


class DecimalMark(NamedTuple):
    """The decimal mark, and why it is believed."""

    sign: str = "."
    stated: bool = False
    find_evidence: Callable[[], str] | None = None  # finding a cell's line is slow

    @property
    def evidence(self) -> str:
        """Such as "'0,5' (line 2, column 'score') has a decimal comma", or nothing."""
        return self.find_evidence() if self.find_evidence else ""


def settle(reader: Reader, columns: Sequence[int]) -> DecimalMark:
    """The mark of --decimal, or else of the first cell in these columns that has one reading.

    Most files show it in their first batch, but a sorted one may do so only at its end. Raises
    InputError where a point may separate thousands and no cell shows that it does not.
    """
    if stated := reader.source.format.decimal:
        return DecimalMark(stated, stated=True)
    if not columns:
        return DecimalMark()
    mark, unsettled = DecimalMark(), list(columns)
    doubts: dict[int, tuple[Batch, Flags]] = {}
    for job in reader.batches_with_marks(columns):
        batch = job()
        for index in list(unsettled):
            if _is_stored_number(batch.columns[index].type):
                unsettled.remove(index)
                continue
            text = _as_written(batch, index)
            if (commas := _decimal_commas(text)).any():
                return _shown(",", reader, batch, index, commas)
            points = arrow.contains(text, ".")
            if reader.european and points.any() and (doubtful := _two_ways(text, r"\.")).any():
                points &= ~doubtful
                doubts.setdefault(index, (batch, doubtful))
            if points.any():
                unsettled.remove(index)
                mark = _shown(".", reader, batch, index, points)
        if not unsettled or (mark.find_evidence and not reader.european):
            return mark
    for index in unsettled:
        if index in doubts:
            batch, doubtful = doubts[index]
            raise reader.refusal(batch, index, two_readings(doubtful))
    return mark


def two_readings(where: Flags) -> BadCell:
    remedy = "Say which is the decimal mark: --decimal . or --decimal ,"
    return BadCell.first(where, "could be a decimal or be in thousands", remedy)


def _is_stored_number(kind: pa.DataType) -> bool:
    return bool(pa.types.is_primitive(kind) or pa.types.is_decimal(kind))


def _as_written(batch: Batch, index: int) -> arrow.Array:
    """The cells that were text in the file, with the others blank."""
    text = arrow.as_text(batch.columns[index])
    if index in batch.typed and batch.typed[index].any():
        return arrow.replaced(text, batch.typed[index], arrow.scalar(""))
    return text


def _decimal_commas(text: arrow.Array) -> Flags:
    if b"," not in arrow.text_bytes(text)[0]:
        return np.zeros(len(text), dtype=bool)
    return arrow.matches(trimmed(text), _WITH_COMMA) & ~_two_ways(text, ",")


def _two_ways(text: arrow.Array, sign: str) -> Flags:
    return arrow.matches(trimmed(text), rf"{_LIMIT}{LEAD}{sign}[0-9]{{3}}")


def _shown(sign: str, reader: Reader, batch: Batch, index: int, where: Flags) -> DecimalMark:
    def evidence() -> str:
        row, name = int(where.argmax()), "comma" if sign == "," else "point"
        place = reader.place(batch, row, index)
        return f"{quoted(batch.cell(row, index))} ({place}) has a decimal {name}"

    return DecimalMark(sign, find_evidence=evidence)
