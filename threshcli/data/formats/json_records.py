"""JSON records: one object a line, or an array of objects.

Arrow reads a block whose values have the types of the first records, several times as fast as the
standard library. That reads any other block, keeps numbers as written, and names a bad record.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.json

from threshcli import limits
from threshcli.data import arrow
from threshcli.data.formats.json_array import array_blocks
from threshcli.data.formats.json_text import (
    KeyTwice,
    Number,
    as_cell,
    distinct_keys,
    is_too_deep,
    too_deep,
)
from threshcli.data.formats.lines import Block, blocks, line_count
from threshcli.data.formats.nested import Steps, column_at, steps_into, value_at, value_child
from threshcli.data.reader import Batch, Job, Kind, Reader, empty, log, position
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted

_RECORDS_SURVEYED = 1000
_DECODER = json.JSONDecoder(
    parse_float=Number, parse_int=Number, parse_constant=Number, object_pairs_hook=distinct_keys
)

Record = dict[str, Any]
Types = dict[Steps, pa.DataType | None]  # None where only nulls were met


class JsonRecords(Reader):
    source: FileSource

    def __init__(
        self, source: FileSource, used: Sequence[str], whole: bool, is_array: bool
    ) -> None:
        self.source, self.is_array = source, is_array
        self.unit = "record" if is_array else "line"
        self.keys: dict[str, None] = {}
        self.routes: dict[str, Steps] = {}
        self.types: Types = {}
        self._survey(used, whole)
        if not self.keys:
            raise empty(source.name)
        self.paths = [name for name in self.routes if position(list(self.keys), name) is None]
        self.names = [*self.keys, *self.paths]
        self.steps = [*((key,) for key in self.keys), *(self.routes[name] for name in self.paths)]
        log.info("%s: %s", source.name, "a JSON array of records" if is_array else "JSON Lines")

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        for block in self._blocks():
            yield partial(self._decode, block, wanted)

    def _blocks(self) -> Iterator[Block]:
        found = array_blocks(self.source) if self.is_array else blocks(self.source)
        return (block for block in found if not block.data.isspace())

    def _survey(self, used: Sequence[str], whole: bool) -> None:
        """Writers leave out nulls, so a key may first appear far into the file."""
        first = chain.from_iterable(map(self._records, self._blocks()))
        self._learn(islice(first, _RECORDS_SURVEYED), used)
        for block in self._blocks():
            absent = self._absent(used)
            if not whole and not absent:
                return
            if not whole and not any(_may_hold(block.data, name) for name in absent):
                continue
            known: Types = {(key,): self.types[(key,)] for key in self.keys}
            if self._by_arrow(block, known, others="error") is None:
                self._learn(self._records(block), used)

    def _absent(self, used: Sequence[str]) -> list[str]:
        keys = list(self.keys)
        return [name for name in used if name not in self.routes and position(keys, name) is None]

    def _learn(self, records: Iterable[tuple[int, Record]], used: Sequence[str]) -> None:
        dotted = [name for name in self._absent(used) if "." in name]
        for _, record in records:
            for name in dotted:
                if name not in self.routes and (steps := steps_into(record, name, value_child)):
                    self.routes[name] = steps
            self.keys |= dict.fromkeys(record)
            for steps in (*((key,) for key in record), *self.routes.values()):
                if self.types.get(steps) in (None, pa.int64()):
                    met = _arrow_type(value_at(record, steps))
                    self.types[steps] = self.types.get(steps) if met is None else met

    def _decode(self, block: Block, wanted: Mapping[int, Kind]) -> Batch:
        def find(row: int) -> tuple[int, Record]:
            return next(islice(self._records(block), row, None))

        steps, typed = {n: self.steps[n] for n in wanted}, {}
        types = self._types(wanted)
        table = None if types is None else self._by_arrow(block, types, others="ignore")
        if table is not None:
            columns = {
                n: column_at(arrow.whole(table[key]), tuple(rest))
                for n, (key, *rest) in steps.items()
            }
        else:
            records = [record for _, record in self._records(block)]
            cells = {n: [value_at(record, steps[n]) for record in records] for n in wanted}
            columns = {n: arrow.from_strings(map(as_cell, cells[n])) for n in wanted}
            typed = {n: np.array(list(map(_is_float, cells[n])), bool) for n in wanted}
        return Batch(
            columns,
            place=lambda row: f"{self.unit} {find(row)[0]}",
            size=block.size,
            written=lambda row, column: as_cell(value_at(find(row)[1], self.steps[column])),
            typed=typed,
        )

    def _types(self, wanted: Mapping[int, Kind]) -> Types | None:
        """None if an ID, or a cell that is to be kept as it was, would pass through a float."""
        types = {self.steps[n]: self.types[self.steps[n]] for n in wanted}
        for n, kind in wanted.items():
            if kind is Kind.NUMBER and types[self.steps[n]] in (None, pa.int64()):
                types[self.steps[n]] = pa.float64()
        verbatim = (n for n, kind in wanted.items() if kind in (Kind.TEXT, Kind.COPY))
        return None if any(types[self.steps[n]] == pa.float64() for n in verbatim) else types

    def _by_arrow(self, block: Block, types: Types, others: str) -> Any:
        """None unless every line is one record with these types."""
        data = block.data
        # Arrow takes a leading null for a record.
        if not data.lstrip().startswith(b"{") or (_is_nested(data) and is_too_deep(data)):
            return None
        try:
            if (kind := _joint_type(types)) is None:
                return None
            table = pa.json.read_json(
                pa.py_buffer(data),
                pa.json.ReadOptions(use_threads=False, block_size=len(data) + 1),
                pa.json.ParseOptions(pa.schema(kind), unexpected_field_behavior=others),
            )
        except (pa.ArrowException, UnicodeError):
            return None
        return table if table.num_rows <= line_count(data) else None

    def _records(self, block: Block) -> Iterator[tuple[int, Record]]:
        for number, line in enumerate(block.data.splitlines(), start=block.line):
            if not line.strip():
                continue
            if line.count(b"[") + line.count(b"{") > limits.NESTING and is_too_deep(line):
                raise too_deep(f"{self.source.name}, {self.unit} {number}")
            try:
                record = _DECODER.decode(line.decode())
            except KeyTwice:
                raise self._refusal(number, line, "has a key twice") from None
            except ValueError:
                record = None
            if not isinstance(record, dict):
                raise self._refusal(number, line, "is not one JSON object")
            yield number, record

    def _refusal(self, number: int, line: bytes, problem: str) -> InputError:
        shape = "Each element of the array" if self.is_array else "Each line of JSON Lines"
        return InputError(
            f"{self.source.name}, {self.unit} {number}: {quoted(line.decode().strip())} {problem}.",
            f'{shape} must be one whole object, such as {{"score": 0.9, "label": 1}}.',
        )


def _may_hold(data: bytes, name: str) -> bool:
    """A quick look for the end of a key, which spares parsing a file that lacks a column."""
    ending = re.split(r"[^a-z0-9_]", name.lower())[-1]
    return ending.isdigit() or f'{ending}"'.encode() in data.lower()


def _is_nested(data: bytes) -> bool:
    """Whether there may be more than one bracket a line."""
    if b"[" in data:
        return True
    view = np.frombuffer(data, np.uint8)
    return bool(np.count_nonzero(view == ord("{")) > line_count(data))


def _is_float(value: Any) -> bool:
    return isinstance(value, Number) and not value.is_whole


def _arrow_type(value: Any) -> pa.DataType | None:
    if value is None:
        return None
    if isinstance(value, Number):
        return pa.int64() if value.is_whole else pa.float64()
    return pa.bool_() if isinstance(value, bool) else pa.string()


def _joint_type(types: Types) -> pa.DataType | None:
    """The type that holds all of these paths, or None if they ask for two types in one place."""
    if () in types:
        if len(types) > 1:
            return None
        return pa.string() if types[()] is None else types[()]
    branches: dict[str | None, Types] = {}  # all the elements of a list share a type
    for steps, kind in types.items():
        branch = branches.setdefault(steps[0] if isinstance(steps[0], str) else None, {})
        if branch.setdefault(steps[1:], kind) != kind:
            return None
    inner = {key: _joint_type(branch) for key, branch in branches.items()}
    if any(kind is None for kind in inner.values()):
        return None
    if None in inner:
        return pa.list_(inner[None]) if len(inner) == 1 else None
    return pa.struct(inner)
