"""JSON Lines: one object a line."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.json

from threshcli.data import arrow
from threshcli.data.formats.lines import Block, blocks, line_count
from threshcli.data.reader import Batch, Kind, Reader, position
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted

_RECORDS_SURVEYED = 1000


class _Number(str):
    """A JSON number as it was written, so that no ID passes through a float."""


class _Twice(ValueError):
    pass


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        raise _Twice
    return record


_DECODER = json.JSONDecoder(
    parse_float=_Number, parse_int=_Number, parse_constant=_Number, object_pairs_hook=_object
)


class JsonLines(Reader):
    def __init__(self, source: FileSource, used: Sequence[str], whole: bool) -> None:
        self.source = source
        self._survey(whole)
        # Writers leave out nulls, so a key may first appear far into the file.
        if not whole and any(position(self.names, name) is None for name in used):
            self._survey(whole=True)

    def _survey(self, whole: bool) -> None:
        self.types: dict[str, Any] = {}
        for number, block in enumerate(blocks(self.source)):
            if number and not whole:
                break
            if number and self._by_arrow(block, self.types, "error") is not None:
                continue  # no new key
            for _, record in islice(self._records(block), None if whole else _RECORDS_SURVEYED):
                for key, value in record.items():
                    if self.types.get(key) is None or self.types[key] == pa.int64():
                        self.types[key] = _arrow_type(value) or self.types.get(key)
        self.names = list(self.types)

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Callable[[], Batch]]:
        for block in blocks(self.source):
            if not block.data.isspace():
                yield partial(self._decode, block, wanted)

    def _decode(self, block: Block, wanted: Mapping[int, Kind]) -> Batch:
        def find(row: int) -> tuple[int, dict[str, Any]]:
            return next(islice(self._records(block), row, None))

        names, typed = {n: self.names[n] for n in wanted}, {}
        types = {name: self.types[name] for name in names.values()}
        numeric = [names[n] for n, kind in wanted.items() if kind is Kind.NUMBER]
        types |= {name: pa.float64() for name in numeric if types[name] in (None, pa.int64())}
        # An ID, or a cell that is to be kept as it was, must not pass through a float.
        verbatim = any(
            wanted[n] in (Kind.TEXT, Kind.COPY) and types[names[n]] == pa.float64() for n in wanted
        )
        if not verbatim and (table := self._by_arrow(block, types, "ignore")) is not None:
            columns = {n: table[name].combine_chunks() for n, name in names.items()}
        else:
            records = [record for _, record in self._records(block)]
            cells = {n: [record.get(name) for record in records] for n, name in names.items()}
            columns = {n: arrow.from_strings(map(_text, cells[n])) for n in names}
            typed = {
                n: np.array([_arrow_type(c) == pa.float64() for c in cells[n]], bool) for n in names
            }
        return Batch(
            columns,
            place=lambda row: f"line {find(row)[0]}",
            size=block.size,
            written=lambda row, column: _text(find(row)[1].get(self.names[column])),
            typed=typed,
        )

    def _by_arrow(self, block: Block, types: Mapping[str, Any], others: str) -> Any:
        """None where the records do not all have these types."""
        schema = pa.schema({name: kind or pa.string() for name, kind in types.items()})
        # Arrow's parser recurses on nesting, and takes a leading null for a record.
        if block.data.lstrip().startswith(b"{") and not _deeply_nested(block.data):
            with suppress(pa.ArrowException):
                table = pa.json.read_json(
                    pa.py_buffer(block.data),
                    pa.json.ReadOptions(use_threads=False, block_size=len(block.data) + 1),
                    pa.json.ParseOptions(schema, unexpected_field_behavior=others),
                )
                return table if table.num_rows <= line_count(block.data) else None
        return None

    def _records(self, block: Block) -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in enumerate(block.data.splitlines(), start=block.line):
            if not line.strip():
                continue
            problem = "is not one JSON object"
            try:
                if isinstance(record := _DECODER.decode(line.decode()), dict):
                    yield number, record
                    continue
            except _Twice:
                problem = "has a key twice"
            except (ValueError, RecursionError):
                pass
            raise InputError(
                f"{self.source.name}, line {number}: {quoted(line.decode())} {problem}.",
                "JSON Lines has one whole object a line. `jq -c '.[]'` makes it from an array.",
            )


def _deeply_nested(data: bytes) -> bool:
    if b"[" not in data and data.count(b"{") <= line_count(data):
        return False
    view = np.frombuffer(data, np.uint8) | 0x20  # this makes [ and ] into { and }
    brackets = view[(view == ord("{")) | (view == ord("}"))]
    return bool(np.where(brackets == ord("{"), 1, -1).cumsum().max() > 100)


def _arrow_type(value: Any) -> Any:
    if isinstance(value, _Number):
        return pa.int64() if value.lstrip("-").isdigit() else pa.float64()
    return None if value is None else pa.bool_() if isinstance(value, bool) else pa.string()


def _text(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else _as_json(value)


def _as_json(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_json, value))}]"
    if isinstance(value, dict):
        pairs = (f"{_as_json(key)}: {_as_json(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    return value if isinstance(value, _Number) else json.dumps(value, ensure_ascii=False)
