"""One pass over a reader's rows: decode batches on threads, and say where a bad cell is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import NamedTuple, TypeVar

import numpy as np

from threshcli import progress
from threshcli.data import arrow
from threshcli.data.cells import BadCell
from threshcli.data.decimal_mark import DecimalMark, settle
from threshcli.data.numbers import numbers
from threshcli.data.reader import Batch, Job, Kind, Reader, positions
from threshcli.errors import InputError, quoted
from threshcli.parallel import in_order
from threshcli.stats.arrays import Floats

T = TypeVar("T")


class Cursor(NamedTuple):
    """One batch, with what is needed to read its numbers and to complain about it."""

    batch: Batch
    mark: DecimalMark
    reader: Reader

    def numbers(self, index: int) -> Floats:
        """Within `column`. The decimal mark applies only to cells that were written as text."""
        column, typed = self.batch.columns[index], self.batch.typed.get(index)
        if typed is None or not typed.any():
            return numbers(column, self.mark)
        stored, written = (arrow.replaced(column, x, arrow.scalar("")) for x in (~typed, typed))
        return np.where(typed, numbers(stored, DecimalMark()), numbers(written, self.mark))

    @contextmanager
    def column(self, index: int) -> Iterator[arrow.Array]:
        """The cells. A BadCell raised in the block becomes an InputError that names the cell."""
        try:
            yield self.batch.columns[index]
        except BadCell as fault:
            raise self.reader.refusal(self.batch, index, fault) from None


@contextmanager
def scan(
    reader: Reader,
    wanted: Mapping[int, Kind],
    work: Callable[[Cursor], T],
    numeric: Sequence[int] | None = None,
) -> Iterator[Iterator[T]]:
    """The results of `work` on each batch of the wanted columns, in the order of the rows.

    `work` runs on several threads. The `numeric` columns settle the decimal mark; by default they
    are those wanted as numbers. Raises InputError if a row cannot be read, if two columns of one
    name differ, or, as the block ends, if the data changed meanwhile.
    """
    if numeric is None:
        numeric = [index for index, kind in wanted.items() if kind is Kind.NUMBER]
    mark = settle(reader, numeric)
    twins = {
        twin: index
        for index, kind in wanted.items()
        if kind is not Kind.COPY
        for twin in positions(reader.names, reader.names[index])
        if twin != index
    }
    kinds = {**wanted, **{twin: wanted[index] for twin, index in twins.items()}}

    def run(job: Job) -> tuple[T, float]:
        batch = job()
        for twin, index in twins.items():
            _require_identical(reader, batch, index, twin)
        return work(Cursor(batch, mark, reader)), batch.size

    def reported(results: Iterator[tuple[T, float]], advance: progress.Advance) -> Iterator[T]:
        for result, size in results:
            yield result
            advance(size)

    with (
        progress.task(f"Reading {reader.source.name}", 1) as advance,
        closing(in_order(run, reader.batches(kinds, mark.sign))) as results,
    ):
        yield reported(results, advance)
    reader.source.require_unchanged()


def _require_identical(reader: Reader, batch: Batch, index: int, twin: int) -> None:
    first, second = (arrow.as_text(batch.columns[n]) for n in (index, twin))
    if not first.equals(second):
        row = int(arrow.flags(arrow.compute("not_equal", first, second)).argmax())
        raise InputError(
            f"{reader.source.name}: the column {quoted(reader.names[index].strip())} appears "
            f"twice, as columns {index + 1} and {twin + 1}, which differ at {batch.place(row)}.",
            "Rename or remove one.",
        )
