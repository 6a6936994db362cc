"""One column's values: parsed a batch at a time, and gathered into whole arrays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from threshcli import limits
from threshcli.data.cells import BadCell, categories
from threshcli.data.ids import NO_ID, read_ids, rounded_ids
from threshcli.data.numbers import NotANumber
from threshcli.data.reader import Kind
from threshcli.data.scan import Cursor
from threshcli.data.score_values import joint_censoring, read_scores
from threshcli.data.times import TimeKind, times
from threshcli.errors import InputError, quoted
from threshcli.stats.arrays import Factor, Flags, Ints
from threshcli.stats.factors import recoded, used_codes
from threshcli.stats.rows import Censoring

Form = Literal["scores", "numbers", "labels", "groups", "ids", "possible ids", "times"]

# How many values a column of categories may have, and what to do if it has more.
_MOST_LEVELS: dict[Form, tuple[int, str]] = {
    "labels": (limits.LABELS, "Check --label. For a numeric outcome, use --positive-if."),
    "groups": (limits.GROUPS, "Subgroups and folds need a few categories. Group its values first."),
}


class Use(NamedTuple):
    """A way to read a column. Readings that agree on it share the result."""

    name: str
    form: Form
    levels: tuple[str, ...] = ()
    na: tuple[str, ...] = ()

    @property
    def kind(self) -> Kind:
        if self.levels or self.form in _MOST_LEVELS:
            return Kind.CATEGORY
        return Kind.NUMBER if self.form in ("scores", "numbers") else Kind.TEXT


@dataclass(frozen=True, eq=False)
class Column:
    """The values of a batch or a file. A missing one is nan, NO_ID, or the code of ""."""

    values: NDArray[Any]
    levels: list[str] | None = None  # if the values are codes: what they stand for, all in use
    texts: Mapping[str, str] = field(default_factory=dict)  # a statistics package's value labels
    numbered: Flags | None = None  # which IDs are whole numbers
    censoring: Censoring | None = None
    float32: bool = False
    time_kinds: frozenset[TimeKind] = frozenset()
    objection: InputError | None = None

    def take(self, rows: Ints) -> "Column":
        """The values at these rows, where -1 gives a missing value."""
        if self.levels is not None:
            levels = self.levels if "" in self.levels else [*self.levels, ""]
            padded = np.append(self.values, np.int16(levels.index("")))
            codes, levels = Factor(padded, levels).take(rows)
            return replace(self, values=codes, levels=levels)
        missing = np.nan if self.values.dtype == float else np.uint64(NO_ID)
        numbered = None if self.numbered is None else np.append(self.numbered, False)[rows]
        values = np.append(self.values, missing)[rows]
        censoring = self.censoring.among(values) if self.censoring else None
        return replace(self, values=values, numbered=numbered, censoring=censoring)


def read_column(cursor: Cursor, index: int, use: Use) -> Column:
    """One batch of it. Raises InputError for a cell that cannot be read. Safe on any thread."""
    with cursor.column(index):
        return _PARSERS[use.form](cursor, index, use)


def _scores(cursor: Cursor, index: int, use: Use) -> Column:
    scores, censoring = read_scores(cursor, index, use.levels, use.na)
    return Column(scores, censoring=censoring, float32=cursor.batch.columns[index].type == "float")


def _numbers(cursor: Cursor, index: int, use: Use) -> Column:
    try:
        return Column(cursor.numbers(index))
    except NotANumber as fault:
        raise BadCell(fault.row, fault.problem, "Correct it, or empty the cell.") from None


def _categories(cursor: Cursor, index: int, use: Use) -> Column:
    codes, values = categories(cursor.batch.columns[index])
    places: dict[str, int] = {}
    for code in used_codes(codes, len(values)):
        places.setdefault(values[code], len(places))
    _require_few(len(places), use, cursor.reader.source.name)
    return Column(
        recoded(codes, [places.get(value, 0) for value in values]),
        levels=list(places),
        texts=cursor.reader.value_labels.get(index, {}),
    )


def _ids(cursor: Cursor, index: int, use: Use) -> Column:
    cells = cursor.batch.columns[index]
    digests, numbered = read_ids(cells)
    objection = None
    if (rounded := rounded_ids(cells, cursor.batch.typed.get(index))).any():
        problem = "is an ID that was held as a floating-point number, which loses its last digits"
        remedy = "Export the IDs again from their source, as text or as integers."
        objection = cursor.reader.refusal(
            cursor.batch, index, BadCell.first(rounded, problem, remedy)
        )
    return Column(digests, numbered=numbered, objection=objection)


def _possible_ids(cursor: Cursor, index: int, use: Use) -> Column:
    """A column that nobody named is only counted, and no cell of it is wrong."""
    cells = cursor.batch.columns[index]
    try:
        return Column(read_ids(cells).digests)
    except BadCell:
        codes, _ = categories(cells)
        return Column(codes.astype(np.uint64) + np.uint64(1))


def _times(cursor: Cursor, index: int, use: Use) -> Column:
    seconds, kind = times(cursor.batch.columns[index], partial(cursor.numbers, index))
    return Column(seconds, time_kinds=frozenset() if np.isnan(seconds).all() else frozenset([kind]))


_PARSERS: dict[Form, Callable[[Cursor, int, Use], Column]] = {
    "scores": _scores,
    "numbers": _numbers,
    "labels": _categories,
    "groups": _categories,
    "ids": _ids,
    "possible ids": _possible_ids,
    "times": _times,
}


def _require_few(levels: int, use: Use, source: str) -> None:
    most, remedy = _MOST_LEVELS[use.form]
    if levels > most:
        raise InputError(
            f"{source}: the column {quoted(use.name)} has more than {most:,} different values.",
            remedy,
        )


class Gatherer:
    """Joins a column's batches as they come."""

    def __init__(self, use: Use, source: str, expected_rows: int) -> None:
        self._use, self._source = use, source
        self._values, self._numbered = _Growing(expected_rows), _Growing(expected_rows)
        self._places: dict[str, int] = {}
        self._facts: list[Column] = []  # the batches without their arrays

    def add(self, batch: Column) -> None:
        values = batch.values
        if batch.levels is not None:
            places = [self._places.setdefault(level, len(self._places)) for level in batch.levels]
            _require_few(len(self._places), self._use, self._source)
            values = recoded(values, places)
        self._values.extend(values)
        if batch.numbered is not None:
            self._numbered.extend(batch.numbered)
        self._facts.append(replace(batch, values=np.empty(0), levels=None, numbered=None))

    def column(self) -> Column:
        facts = self._facts
        assert self._values.array is not None
        return Column(
            values=self._values.array,
            levels=list(self._places) or None,
            texts=facts[0].texts,
            numbered=self._numbered.array,
            censoring=joint_censoring(batch.censoring for batch in facts),
            float32=all(batch.float32 for batch in facts),
            time_kinds=frozenset().union(*(batch.time_kinds for batch in facts)),
            objection=next((batch.objection for batch in facts if batch.objection), None),
        )


class _Growing:
    """Unlike joining a list at the end, this never holds the data twice, if the guess is good."""

    def __init__(self, expected: int) -> None:
        self._expected, self._length = expected, 0
        self._room: NDArray[Any] | None = None

    def extend(self, values: NDArray[Any]) -> None:
        end = self._length + len(values)
        if self._room is None or end > len(self._room):
            # Room that is never written to costs no memory.
            room = np.empty(self._expected if end <= self._expected else 2 * end, values.dtype)
            if self._room is not None:
                room[: self._length] = self.array
            self._room = room
        self._room[self._length : end], self._length = values, end

    @property
    def array(self) -> NDArray[Any] | None:
        return None if self._room is None else self._room[: self._length]
