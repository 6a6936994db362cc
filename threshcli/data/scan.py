"""One pass over a table: decode batches on threads, and say where a bad cell is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import call
from typing import NamedTuple, TypeVar

import numpy as np

from threshcli import progress
from threshcli.data import arrow
from threshcli.data.cells import BadCell
from threshcli.data.numbers import DecimalComma, Mark, doubtful_points, numbers, two_readings
from threshcli.data.table import Batch, Kind, Table
from threshcli.errors import InputError, quoted
from threshcli.parallel import in_order
from threshcli.stats.arrays import Flags, Floats

T = TypeVar("T")
R = TypeVar("R")


class _Restart(Exception):
    pass


class Cursor(NamedTuple):
    """One batch, with what is needed to complain about it."""

    batch: Batch
    mark: Mark
    source: str
    names: list[str]

    def numbers(self, index: int) -> Floats:
        """Within `column`. The decimal mark applies only to cells that were written as text."""
        column, typed = self.batch.columns[index], self.batch.typed.get(index)
        if typed is None or not typed.any():
            return numbers(column, self.mark)
        stored, written = (arrow.replaced(column, x, arrow.scalar("")) for x in (~typed, typed))
        return np.where(typed, numbers(stored, Mark()), numbers(written, self.mark))

    @contextmanager
    def column(self, index: int) -> Iterator[arrow.Array]:
        column = self.batch.columns[index]
        try:
            yield column
        except BadCell as fault:
            written, held = self.batch.written, arrow.as_text(column.slice(fault.row, 1))
            cell = written(fault.row, index) if written else held[0].as_py()
            value = quoted(cell) if cell.strip() else "the cell"
            place = f"{self.batch.place(fault.row)}, column {quoted(self.names[index].strip())}"
            if isinstance(fault, DecimalComma):
                raise _Restart(f"{value} ({place}) {fault.problem}") from None
            cause = f"{self.source}, {place}: {value} {fault.problem}."
            raise InputError(cause, fault.remedy) from None


def scan(
    table: Table,
    source: str,
    decimal: str | None,
    wanted: Mapping[int, Kind],
    numeric: Sequence[int],
    work: Callable[[Cursor], T],
    collect: Callable[[Iterator[T]], R],
) -> R:
    """`collect` gets `work`'s results in order. It starts again if a decimal comma turns up."""

    def attempt(mark: Mark) -> R:
        def run(job: Callable[[], Batch]) -> tuple[T, float]:
            batch = job()
            return work(Cursor(batch, mark, source, table.names)), batch.size

        def results() -> Iterator[T]:
            for result, size in in_order(run, table.batches(wanted, mark.sign)):
                yield result
                advance(size)

        with progress.task(f"Reading {source}", 1) as advance:
            return collect(results())

    if table.european and decimal is None and numeric:
        _refuse_doubtful_points(table, source, numeric)
    try:
        return attempt(Mark(decimal or ".", decimal is not None))
    except _Restart as evidence:
        return attempt(Mark(",", evidence=str(evidence)))


def _refuse_doubtful_points(table: Table, source: str, numeric: Sequence[int]) -> None:
    """Read on until each column shows its decimal mark: a sorted file may do so only at its end."""
    wanted = dict.fromkeys(numeric, Kind.TEXT)
    unsettled, first_doubts = set(wanted), dict[int, tuple[Batch, Flags]]()
    for batch in in_order(call, table.batches(wanted, ".")):
        for index in list(unsettled):
            if (doubtful := doubtful_points(batch.columns[index])) is None:
                unsettled.remove(index)
            elif doubtful.any():
                first_doubts.setdefault(index, (batch, doubtful))
        if not unsettled:
            return
    for index in sorted(unsettled & first_doubts.keys()):
        batch, doubtful = first_doubts[index]
        with Cursor(batch, Mark(), source, table.names).column(index):
            raise two_readings(doubtful)
