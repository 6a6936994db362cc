"""Reading a column as numbers, whichever decimal mark it was written with."""

import re

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.cells import BadCell, is_missing, refuse, trimmed
from threshcli.data.decimal_mark import LEAD, DecimalMark, two_readings
from threshcli.stats.arrays import Floats

_NUMBER = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?|(?i:[+-]?(?:inf|infinity|nan))"
_SPACERS = " '\u00a0\u202f"
_NAMES = {".": "point", ",": "comma"}
_WRAPPED = re.compile(r"[\w.]*[(\[{].*[0-9].*[)\]}]", re.DOTALL)  # tensor(0.93), [0.93]
_ADORNED = re.compile(r"(?![0-9]\+$)(?!#)\W*[0-9]")  # 93%, $5, 5 ng/mL; but 2+ is a grade


class NotANumber(BadCell):
    """A word, for which only the column's role can tell the remedy."""


def is_numeric(kind: pa.DataType) -> bool:
    return bool(pa.types.is_integer(kind) or pa.types.is_floating(kind) or kind == pa.bool_())


def numbers(column: arrow.Array, mark: DecimalMark) -> Floats:
    """The values, with nan for a missing one. Raises BadCell."""
    kind = column.type
    if is_numeric(kind):
        doubles = column if kind == pa.float64() else column.cast(pa.float64(), safe=False)
    else:
        doubles = _parsed(
            arrow.as_text(column), DecimalMark() if pa.types.is_decimal(kind) else mark
        )
    found: Floats = arrow.filled(doubles, float, np.nan) + 0.0  # adding 0 makes -0 into 0
    refuse(np.isinf(found), "is infinite", "Use a large finite number of the same sign.")
    return found


def _parsed(text: arrow.Array, mark: DecimalMark) -> arrow.Array:
    written = text = trimmed(text)
    if (missing := is_missing(text)).any():
        text = arrow.replaced(text, missing, arrow.scalar("nan"))
    content, _ = arrow.text_bytes(text)
    if not content.isascii():
        text = arrow.compute("replace_substring", text, pattern="−", replacement="-")
    other = "," if mark.sign == "." else "."
    if not content.isascii() or any(sign.encode() in content for sign in (other, " ", "'")):
        text = _ungrouped(text, mark, other)
    if mark.sign == ",":
        text = arrow.compute("replace_substring", text, pattern=",", replacement=".")
    try:
        return text.cast(pa.float64())
    except pa.ArrowInvalid:
        row = int(arrow.matches(text, _NUMBER).argmin())
        raise _not_a_number(row, written[row].as_py()) from None


def _not_a_number(row: int, cell: str) -> BadCell:
    if not _WRAPPED.fullmatch(cell):
        if not _ADORNED.match(cell):
            return NotANumber(row, "is not a number", "Correct it.")
        remedy = "Write just one number in each cell, in plain digits and with no unit or % sign."
    elif re.fullmatch(r"\([0-9.,]+\)", cell):
        remedy = "If the brackets mean that it is negative, write a minus sign instead."
    elif re.search(r"[0-9.][,\s]+(?:['\"]\w+['\"]:\s*)?[-+.0-9]", cell):
        remedy = (
            "Save just the positive class's number, such as p[:, 1]. In JSON and Parquet, a path "
            "such as --score probability.1 picks it."
        )
    else:
        remedy = "Save plain numbers, with float(x), x.item() or x.ravel()."
    return BadCell(row, "is not a number", remedy)


def _ungrouped(text: arrow.Array, mark: DecimalMark, other: str) -> arrow.Array:
    """Remove thousands separators where they cannot be anything else."""
    sign, rival = re.escape(mark.sign), re.escape(other)
    two_ways = arrow.matches(text, rf"{LEAD}{rival}[0-9]{{3}}")
    grouped = arrow.matches(text, rf"{LEAD}(?:[{rival}{_SPACERS}][0-9]{{3}})+(?:{sign}[0-9]+)?")
    whole = rf"(?:[+-]?[0-9]*|{LEAD}(?:[{sign}{_SPACERS}][0-9]{{3}})+)"
    opposed = arrow.matches(text, rf"{whole}{rival}[0-9]+(?:[eE][+-]?[0-9]+)?") & ~two_ways
    if opposed.any():
        raise BadCell.first(opposed, *_other_mark(mark, other))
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


def _other_mark(mark: DecimalMark, other: str) -> tuple[str, str]:
    """The problem with a cell that has the other decimal mark, and its remedy."""
    if mark.stated:
        return f"does not use the decimal mark {mark.sign!r}", "Correct the cell, or --decimal."
    if mark.evidence:
        problem = f"has a decimal {_NAMES[other]}, but {mark.evidence}"
        return problem, "Use one decimal mark throughout."
    return f"has a decimal {_NAMES[other]}", f"Say so with --decimal {other}"
