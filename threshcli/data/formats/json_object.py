"""A file that is one JSON object: of columns, or a single record. It is held whole."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from threshcli import limits
from threshcli.data.formats.json_text import KeyTwice, as_cell, distinct_keys, too_deep
from threshcli.data.formats.lines import chunks, require_text
from threshcli.data.formats.nested import Steps, matching_key, steps_into, value_at, value_child
from threshcli.data.formats.objects import batches_of
from threshcli.data.reader import Job, Kind, Reader, log, position
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted

_SHAPES = (
    "JSON must be an array of records, an object of equally long arrays, or one record a line. "
    "`jq -c .` puts each record on one line."
)


class JsonObject(Reader):
    """A column is an array or, as pandas writes it, an object keyed by row."""

    def __init__(self, source: FileSource, used: Sequence[str]) -> None:
        self.source, document = source, _parsed(source)
        self.columns: dict[str, Any]
        if _is_one_record(document, used):
            self.columns = {key: [value] for key, value in document.items()}
        else:
            self.columns = {k: v for k, v in document.items() if isinstance(v, list | dict)}
        keys = list(self.columns)
        routes = {
            name: steps
            for name in used
            if position(keys, name) is None and (steps := self._route(name))
        }
        self.paths = list(routes)
        self.names = keys + self.paths
        self.steps: list[Steps] = [*((key,) for key in keys), *routes.values()]
        if used and position(self.names, used[0]) is None:
            _refuse_wrapped_records(document, used[0], source)
        log.info("%s: a JSON object of columns", source.name)

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        keys = [str(self.steps[n][0]) for n in wanted]
        for key in keys[1:]:
            if _rows_of(self.columns[key]) != _rows_of(self.columns[keys[0]]):
                raise InputError(
                    f"{self.source.name}: {quoted(keys[0])} and {quoted(key)} do not have the same "
                    f"rows. They have {len(self.columns[keys[0]])} and {len(self.columns[key])}.",
                    _SHAPES,
                )
        columns = {}
        for n, key in zip(wanted, keys, strict=True):
            columns[n] = _cells(self.columns[key])
            if steps := self.steps[n][1:]:
                columns[n] = [value_at(cell, steps) for cell in columns[n]]
        return batches_of(columns, wanted, as_cell, lambda row: f"item {row + 1}")

    def _route(self, path: str) -> Steps | None:
        parts = path.split(".")
        for length in range(len(parts) - 1, 0, -1):
            if (key := matching_key(self.columns, ".".join(parts[:length]))) is None:
                continue
            for cell in _cells(self.columns[key]):
                if steps := steps_into(cell, ".".join(parts[length:]), value_child):
                    return (key, *steps)
        return None


def _parsed(source: FileSource) -> dict[str, Any]:
    source.require_within_limit(source.unpacked_size())
    data = b"".join(chunk for chunk, _ in chunks(source))
    if data.count(b",") > limits.WHOLE_CELLS:
        raise source.too_large(f"{limits.WHOLE_CELLS:,} values")
    if data.count(b"[") + data.count(b"{") > limits.WHOLE_BRACKETS:
        raise source.too_large(f"{limits.WHOLE_BRACKETS:,} arrays and objects")
    require_text(data, source, 1)
    try:
        document: dict[str, Any] = json.loads(data.decode(), object_pairs_hook=distinct_keys)
    except KeyTwice:
        raise InputError(f"{source.name} has a key twice in one object.", "Keep one.") from None
    except RecursionError:
        raise too_deep(source.name) from None
    except ValueError as error:
        raise InputError(f"{source.name} is not one JSON object: {error}.", _SHAPES) from None
    if _depth(document) > limits.NESTING:
        raise too_deep(source.name)
    return document


def _depth(document: dict[str, Any]) -> int:
    depth, level = 0, [document]
    while level:
        inner = (cells for cells in map(_cells, level) if {list, dict} & set(map(type, cells)))
        level = [cell for cells in inner for cell in cells if type(cell) in (list, dict)]
        depth += 1
    return depth


def _is_one_record(document: dict[str, Any], used: Sequence[str]) -> bool:
    """JSON Lines of one line, in which the score is a single value."""
    if used and (steps := steps_into(document, used[0], value_child)):
        return not isinstance(value_at(document, steps), list | dict)
    return not any(isinstance(value, list | dict) for value in document.values())


def _refuse_wrapped_records(document: dict[str, Any], name: str, source: FileSource) -> None:
    for key, value in document.items():
        if isinstance(value, list) and value and steps_into(value[0], name, value_child):
            raise InputError(
                f"{source.name} has its records inside {quoted(key)}.",
                f"Give each column as a path, such as {quoted(f'{key}.{name}')}.",
            )


def _cells(column: Any) -> list[Any]:
    return list(column.values()) if isinstance(column, dict) else column


def _rows_of(column: list[Any] | dict[str, Any]) -> int | list[str]:
    return list(column) if isinstance(column, dict) else len(column)
