"""Paths into nested values, such as scores.tox or probability.1. Lists count from 0."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.dataset import same_name

Step = str | int  # a key, or a place in a list
Steps = tuple[Step, ...]
Child = Callable[[Any, str], tuple[Step, Any] | None]


def steps_into(node: Any, path: str, child: Child) -> Steps | None:
    """The steps that a path stands for, or None. A key may hold dots, and the longest comes first.

    `child` is `value_child` for a parsed JSON value, or `type_child` for an Arrow type.
    """
    parts = path.split(".")
    for length in range(len(parts), 0, -1):
        if (found := child(node, ".".join(parts[:length]))) is None:
            continue
        step, inner = found
        if length == len(parts):
            return (step,)
        if rest := steps_into(inner, ".".join(parts[length:]), child):
            return (step, *rest)
    return None


def value_child(value: Any, word: str) -> tuple[Step, Any] | None:
    if isinstance(value, dict) and (key := matching_key(value, word)) is not None:
        return key, value[key]
    if isinstance(value, list) and _is_place(word) and int(word) < len(value):
        return int(word), value[int(word)]
    return None


def type_child(kind: pa.DataType, word: str) -> tuple[Step, Any] | None:
    if pa.types.is_struct(kind):
        fields = {field.name: field.type for field in kind}
        return value_child(fields, word) if len(fields) == kind.num_fields else None
    if pa.types.is_map(kind):
        return word, kind.item_type
    if _is_list(kind) and _is_place(word):
        return int(word), kind.value_type
    return None


def value_at(value: Any, steps: Steps) -> Any:
    """None where the path leads nowhere."""
    for step in steps:
        if isinstance(value, dict):
            value = value.get(str(step))
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def column_at(column: arrow.Array, steps: Steps) -> arrow.Array:
    """Null where the path leads nowhere."""
    for step in steps:
        if isinstance(step, int):
            column = _elements(column, step)
        elif pa.types.is_map(column.type):
            column = column.cast(pa.map_(pa.string(), column.type.item_type))
            column = arrow.compute("map_lookup", column, arrow.scalar(step), occurrence="last")
        else:
            column = arrow.compute("struct_field", column, indices=column.type.names.index(step))
    return column


def matching_key(keys: Iterable[str], word: str) -> str | None:
    """The word itself, or else the one key that differs from it only in case or spacing."""
    alike = [key for key in keys if same_name(key, word)]
    if word in alike:
        return word
    return alike[0] if len(alike) == 1 else None


def _is_place(word: str) -> bool:
    return word.isdecimal() and len(word) < 10


def _is_list(kind: pa.DataType) -> bool:
    return isinstance(kind, pa.ListType | pa.LargeListType | pa.FixedSizeListType)


def _elements(lists: arrow.Array, place: int) -> arrow.Array:
    """Arrow's own list_element refuses a list that is too short."""
    lengths = arrow.compute("list_value_length", lists).cast(pa.int64())
    sizes = arrow.filled(lengths, np.int64, 0)
    places = arrow.from_numbers(sizes.cumsum() - sizes + place, missing=sizes <= place)
    return lists.flatten().take(places)
