"""What the JSON readers share: the depth of a text, and values as text."""

import json
from typing import Any

import numpy as np

from threshcli import limits
from threshcli.errors import InputError
from threshcli.stats.arrays import Ints


class Number(str):
    """A JSON number as it was written, so that no ID passes through a float."""

    __slots__ = ()

    @property
    def is_whole(self) -> bool:
        return self.lstrip("-").isdigit()


class KeyTwice(ValueError):
    pass


def distinct_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        raise KeyTwice
    return record


def structure(data: bytes) -> tuple[Ints, Ints]:
    """The places of the brackets and commas outside strings, and the depth after each."""
    if b"\\" in data:
        data = data.replace(b"\\\\", b"__").replace(b'\\"', b"__")
    view = np.frombuffer(data, np.uint8)
    folded = view | 0x20  # this makes [ and ] into { and }
    marked = (folded == ord("{")) | (folded == ord("}")) | (view == ord(",")) | (view == ord('"'))
    places = np.flatnonzero(marked)
    is_quote = view[places] == ord('"')
    places = places[~(is_quote | np.logical_xor.accumulate(is_quote))]
    signs = folded[places]
    changes = (signs == ord("{")).view(np.int8) - (signs == ord("}")).view(np.int8)
    return places, changes.cumsum(dtype=np.int32)


def is_too_deep(data: bytes) -> bool:
    """Both parsers recurse, and Arrow's would overflow its stack."""
    return bool(structure(data)[1].max(initial=0) > limits.NESTING)


def too_deep(where: str) -> InputError:
    return InputError(
        f"{where}: the values are nested over {limits.NESTING} deep.",
        "Leave the deep values out, or write them as strings.",
    )


def as_cell(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else _as_json(value)


def _as_json(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_json, value))}]"
    if isinstance(value, dict):
        pairs = (f"{_as_json(key)}: {_as_json(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    return value if isinstance(value, Number) else json.dumps(value, ensure_ascii=False)
