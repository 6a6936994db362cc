"""Reading a column as numbers, whichever decimal mark it was written with."""

import re
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.cells import BadCell, is_missing, trimmed
from threshcli.stats.arrays import Flags, Floats

_NUMBER = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?|(?i:[+-]?(?:inf|infinity|nan))"
_LEAD = r"[+-]?[1-9][0-9]{0,2}"
_SPACERS = " '\u00a0\u202f"
_SETTLE = "Say which is the decimal mark: --decimal . or --decimal ,"


class Mark(NamedTuple):
    """The decimal mark, and why it is believed."""

    sign: str = "."
    stated: bool = False
    evidence: str = ""


class DecimalComma(BadCell):
    """A cell that can only be read with a decimal comma. The file is then read again."""


def numbers(column: arrow.Array, mark: Mark) -> Floats:
    """The values, with nan for a missing one."""
    kind = column.type
    if pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_boolean(kind):
        doubles = column if kind == pa.float64() else column.cast(pa.float64(), safe=False)
    else:
        doubles = _parsed(arrow.as_text(column), Mark() if pa.types.is_decimal(kind) else mark)
    found: Floats = arrow.filled(doubles, float, np.nan) + 0.0  # adding 0 makes -0 into 0
    if (infinite := np.isinf(found)).any():
        raise BadCell.first(
            infinite, "is infinite", "Use a large finite number, or leave it empty."
        )
    return found


def require_probabilities(scores: Floats) -> None:
    if (outside := (scores < 0) | (scores > 1)).any():
        remedy = "Under --probability and --bayes, scores must lie from 0 to 1."
        raise BadCell.first(outside, "is not a probability", remedy)


def doubtful_points(column: arrow.Array) -> Flags | None:
    """The cells like 1.234, or None if another cell shows which the decimal mark is."""
    text = arrow.as_text(column)
    content, _ = arrow.text_bytes(text)
    if b"," in content:
        return None
    if b"." not in content:
        return np.zeros(len(text), dtype=bool)
    doubtful = arrow.matches(trimmed(text), rf"{_LEAD}\.[0-9]{{3}}")
    return doubtful if np.count_nonzero(doubtful) == content.count(b".") else None


def _parsed(text: arrow.Array, mark: Mark) -> arrow.Array:
    text = trimmed(text)
    content, _ = arrow.text_bytes(text)
    if not content.isascii():
        text = arrow.compute("replace_substring", text, pattern="−", replacement="-")
    other = "," if mark.sign == "." else "."
    if not content.isascii() or any(sign.encode() in content for sign in (other, " ", "'")):
        text = _ungrouped(text, mark, other)
    if mark.sign == ",":
        text = arrow.compute("replace_substring", text, pattern=",", replacement=".")
    if (missing := is_missing(text)).any():
        text = arrow.replaced(text, missing, arrow.scalar("nan"))
    try:
        return text.cast(pa.float64())
    except pa.ArrowInvalid:
        raise BadCell.first(
            ~arrow.matches(text, _NUMBER),
            "is not a number",
            "Correct it, or leave the cell empty and use --missing drop.",
        ) from None


def _ungrouped(text: arrow.Array, mark: Mark, other: str) -> arrow.Array:
    """Remove thousands separators where they cannot be anything else."""
    sign, rival = re.escape(mark.sign), re.escape(other)
    two_ways = arrow.matches(text, rf"{_LEAD}{rival}[0-9]{{3}}")
    grouped = arrow.matches(text, rf"{_LEAD}(?:[{rival}{_SPACERS}][0-9]{{3}})+(?:{sign}[0-9]+)?")
    whole = rf"(?:[+-]?[0-9]*|{_LEAD}(?:[{sign}{_SPACERS}][0-9]{{3}})+)"
    opposed = arrow.matches(text, rf"{whole}{rival}[0-9]+(?:[eE][+-]?[0-9]+)?") & ~two_ways
    if opposed.any():
        if mark.stated:
            problem = f"does not use the decimal mark {mark.sign!r}"
            raise BadCell.first(opposed, problem, "Correct the cell, or --decimal.")
        if mark.sign == ".":
            raise DecimalComma.first(opposed, "has a decimal comma", "")
        problem = f"has a decimal point, but {mark.evidence}"
        raise BadCell.first(opposed, problem, "Use one decimal mark throughout.")
    if two_ways.any() and not mark.stated:
        raise two_readings(two_ways)
    if not grouped.any():
        return text
    plain = arrow.compute(
        "replace_substring_regex",
        arrow.kept(text, grouped),
        pattern=f"[{rival}{_SPACERS}]",
        replacement="",
    )
    return arrow.replaced(text, grouped, plain)


def two_readings(where: Flags) -> BadCell:
    return BadCell.first(where, "could be a decimal or be in thousands", _SETTLE)
