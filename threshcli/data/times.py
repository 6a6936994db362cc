"""Reading the time column: plain numbers, or ISO 8601 dates as seconds since 1970."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.cells import BadCell, categories, is_missing, trimmed
from threshcli.stats.arrays import Floats

_REMEDY = "Every row needs a number, or an ISO 8601 date such as 2026-06-01 or 2026-06-01T14:30Z."


def times(
    column: arrow.Array, as_numbers: Callable[[], Floats]
) -> tuple[Floats, Literal["number", "date"]]:
    is_number = pa.types.is_floating(column.type) or pa.types.is_integer(column.type)
    if not is_number and not pa.types.is_temporal(column.type):
        column = trimmed(arrow.as_text(column))
        is_number = not re.match(r"[0-9]{4}[-/]", column[int(is_missing(column).argmin())].as_py())
    if is_number:
        try:
            return as_numbers(), "number"
        except BadCell as fault:
            fault.remedy = _REMEDY
            raise
    # A date without a zone is taken as UTC.
    for zone in (None, "UTC"):
        with suppress(pa.ArrowException):
            stamps = column.cast(pa.timestamp("us", zone), safe=False)
            return arrow.filled(stamps, np.int64, np.nan) / 1e6, "date"
    codes, levels = categories(column)
    seconds = np.array([_seconds(level) for level in levels]).take(codes)
    if (bad := np.isnan(seconds) & np.array(list(map(bool, levels))).take(codes)).any():
        raise BadCell.first(bad, "is not an ISO 8601 date", _REMEDY)
    return seconds, "date"


def _seconds(text: str) -> float:
    try:
        moment = datetime.fromisoformat(text.replace("/", "-", 2))
    except ValueError:
        return np.nan
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
