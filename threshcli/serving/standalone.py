"""A locked decision rule, written by `threshcli apply --python`. It needs only Python.

`decide(row)` takes a mapping from column to value, and gives what `threshcli apply` would write:
1, 0, "undecided", or None for a missing score. With heads it gives a dict of these, by head.
It raises ValueError where `apply` would refuse the row.
"""

import math
import operator
import re
import struct
import sys
import unicodedata
from collections.abc import Mapping
from typing import Any

LOCK_HASH = ""
PROBABILITY = False
MISSING: list[str] = []
# Each head's `cutoffs` are by group, or under None. Of two, the first rules out.
HEADS: list[dict[str, Any]] = []

_COMPARE = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}
_NUMBER = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_LARGEST, _LARGEST_FLOAT32 = sys.float_info.max, 3.4028234663852886e38


def decide(row: Mapping[str, Any]) -> Any:
    calls = {head["name"]: _call(head, row) for head in HEADS}
    return calls.get("", calls)


def _call(head: dict[str, Any], row: Mapping[str, Any]) -> Any:
    group = None if head["per"] is None else _category(_cell(row, head["per"]))
    if group not in head["cutoffs"]:
        raise ValueError(f"The lock has no cutoff for {head['per']} {group!r}.")
    value, thresholds = _cell(row, head["score"]), head["cutoffs"][group]
    if str(getattr(value, "dtype", "")) == "float32":
        thresholds = [_as_float32(threshold) for threshold in thresholds]
    compare = _COMPARE[head["comparator"]]
    flagged = {
        sum(compare(score, threshold) for threshold in thresholds)
        for score in _extremes(value, head["levels"])
    }
    if not flagged:
        return None
    if len(flagged) > 1:
        raise ValueError(f"{value!r} could lie on either side of the cutoff.")
    return {0: 0, len(thresholds): 1}.get(flagged.pop(), "undecided")


def _extremes(value: Any, levels: list[str]) -> list[float]:
    """The least and the most that a score could be. They differ for a cell such as "<0.01"."""
    text = str(value).strip()
    if value is None or text == "<NA>" or _key(text) in MISSING:
        return []
    if levels:
        if _key(text) not in levels:
            raise ValueError(f"{value!r} is not one of the lock's levels.")
        return [levels.index(_key(text)) + 1]
    cell = re.fullmatch(rf"([<>]=?|[\u2264\u2265])?\s*({_NUMBER})", text.replace("\u2212", "-"))
    if isinstance(value, str) and cell is None:
        raise ValueError(f"{value!r} is not a number.")
    sign = cell[1] if cell else None
    number = float(cell[2] if cell and isinstance(value, str) else value)
    if math.isinf(number) or (PROBABILITY and not 0 <= number <= 1):
        raise ValueError(f"{value!r} is out of range.")
    if sign is None:
        return [] if repr(number).removesuffix(".0") in MISSING else [number]
    far = -_LARGEST if sign[0] in "<\u2264" else _LARGEST
    return [far, math.nextafter(number, far) if sign in ("<", ">") else number]


def _cell(row: Mapping[str, Any], column: str) -> Any:
    """Names match whatever their case and spacing, and p.tox leads into a nested value."""
    if column in row:
        return row[column]
    for name, value in dict(row).items():
        if _name(name) == _name(column):
            return value
    outer, _, key = column.rpartition(".")
    if not outer:
        raise ValueError(f"The row has no column {column!r}.")
    inner = _cell(row, outer)
    if inner is None or isinstance(inner, Mapping):
        return (inner or {}).get(key)
    return inner[int(key)] if int(key) < len(inner) else None


def _name(column: Any) -> str:
    return unicodedata.normalize("NFC", " ".join(str(column).split()).casefold())


def _category(value: Any) -> str:
    text = unicodedata.normalize("NFC", str(value).strip())
    if isinstance(value, bool):
        return text.lower()
    return re.sub(r"^(?![1-9][0-9]{0,2},000$)([+-]?[0-9]+)[.,]0+$", r"\1", text)


def _key(word: str) -> str:
    key = _category(word).casefold()
    return "1" if key == "+1" else key


def _as_float32(threshold: float) -> float:
    if abs(threshold) > _LARGEST_FLOAT32:
        return threshold
    return float(struct.unpack("f", struct.pack("f", threshold))[0])
