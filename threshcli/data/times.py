"""Reading the time column: plain numbers, or ISO 8601 dates as seconds since 1970."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.cells import BadCell, categories, having, is_missing, refuse, trimmed
from threshcli.data.numbers import is_numeric
from threshcli.protocol.spelling import SYSTEM_MISSING
from threshcli.stats.arrays import Floats

TimeKind = Literal["number", "date"]

_DATE = re.compile(r"[0-9]{4}[-/]|[0-9]{8}T")
# Spellings that Arrow does not read, and those that it does.
_RESPELLINGS = {
    r" ([+-][0-9]{2}:?[0-9]{2})Z?$": r"\1",
    r"^([0-9]{4})([0-9]{2})([0-9]{2})T([0-9]{2})([0-9]{2})([0-9]{2})": r"\1-\2-\3T\4:\5:\6",
}
_REMEDY = "Every row needs a number, or an ISO 8601 date such as 2026-06-01 or 2026-06-01T14:30Z."


def times(column: arrow.Array, as_numbers: Callable[[], Floats]) -> tuple[Floats, TimeKind]:
    """The times, with nan for a missing one. The first says what kind they are. Raises BadCell."""
    is_date = pa.types.is_temporal(column.type)
    if not is_date and not is_numeric(column.type):
        column = trimmed(arrow.as_text(column))
        is_date = bool(_DATE.match(column[int(is_missing(column).argmin())].as_py()))
    if is_date:
        return _dates(column), "date"
    try:
        return as_numbers(), "number"
    except BadCell as fault:
        raise BadCell(fault.row, fault.problem, _REMEDY) from None


def _dates(column: arrow.Array) -> Floats:
    if (seconds := _all_alike(column)) is not None:
        return seconds
    text = arrow.as_text(column)
    for ending in (" UTC", " GMT"):  # a pattern would be much slower
        if ending.encode() in arrow.text_bytes(text)[0]:
            text = arrow.compute("replace_substring", text, pattern=ending, replacement="Z")
    for pattern, plain in _RESPELLINGS.items():
        if (seconds := _all_alike(text)) is not None:
            return seconds
        text = arrow.compute("replace_substring_regex", text, pattern=pattern, replacement=plain)
    if (seconds := _all_alike(text)) is not None:
        return seconds
    codes, cells = categories(text)
    seconds = np.array([_seconds(cell) for cell in cells]).take(codes)
    given = having(codes, [cell not in ("", *SYSTEM_MISSING) for cell in cells])
    refuse(np.isnan(seconds) & given, "is not an ISO 8601 date", _REMEDY)
    return seconds


def _all_alike(column: arrow.Array) -> Floats | None:
    """Arrow reads dates that all have a zone, or all lack one and are taken as UTC."""
    for zone in (None, "UTC"):
        with suppress(pa.ArrowException):
            kind = pa.timestamp("us", zone)
            column.slice(0, 1).cast(kind, safe=False)  # a cast that fails on every cell is slow
            stamps = column.cast(kind, safe=False)
            seconds: Floats = arrow.filled(stamps, np.int64, np.nan) / 1e6
            return seconds
    return None


def _seconds(text: str) -> float:
    try:
        moment = datetime.fromisoformat(text.replace("/", "-", 2))
    except ValueError:
        return np.nan
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
