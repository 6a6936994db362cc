"""What every file format looks like to the rest of the program."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple, Protocol

from threshcli.data.arrow import Array, as_text
from threshcli.data.dataset import column_key
from threshcli.data.source import Source
from threshcli.errors import InputError, listed, quoted, suggestion
from threshcli.stats.arrays import Flags

log = logging.getLogger("threshcli")

BATCH_ROWS = 1 << 17


class Kind(Enum):
    """A hint of how a column will be used. A reader may still deliver any type."""

    NUMBER = auto()
    CATEGORY = auto()
    TEXT = auto()
    COPY = auto()  # text that is passed on, and never interpreted


class Batch(NamedTuple):
    """Some consecutive rows of the wanted columns, which are keyed by their position."""

    columns: Mapping[int, Array]
    place: Callable[[int], str]  # from a row of the batch to words such as "line 7"
    size: float  # the share of the file that it holds, roughly
    written: Callable[[int, int], str] | None = None  # a row's cell as typed, before conversion
    typed: Mapping[int, Flags] = MappingProxyType({})  # text cells that were floats in the file

    def cell(self, row: int, index: int) -> str:
        if self.written:
            return self.written(row, index)
        return str(as_text(self.columns[index].slice(row, 1))[0].as_py())


class Fault(Protocol):
    """What is wrong with a row of a batch."""

    row: int
    problem: str
    remedy: str


Job = Callable[[], Batch]


class Reader(ABC):
    """A source whose format and header are known. Its rows can be read as often as needed."""

    source: Source
    names: list[str]
    paths: Sequence[str] = ()  # those of the names that lead into a column's nested values
    value_labels: Mapping[int, Mapping[str, str]] = MappingProxyType({})  # each code's text
    european = False  # a point may be a thousands separator here

    @abstractmethod
    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        """Jobs that each decode one batch, on any thread. `mark` is the decimal mark."""

    def batches_with_marks(self, columns: Sequence[int]) -> Iterator[Job]:
        """The batches that may show the decimal mark of these columns, as they were written."""
        return self.batches(dict.fromkeys(columns, Kind.NUMBER), ".")

    def place(self, batch: Batch, row: int, index: int) -> str:
        return f"{batch.place(row)}, column {quoted(self.names[index].strip())}"

    def refusal(self, batch: Batch, index: int, fault: Fault) -> InputError:
        """The error for a bad cell, which gives its file, line, column and value."""
        cell = batch.cell(fault.row, index)
        value = quoted(cell) if cell.strip() else "the cell"
        place = self.place(batch, fault.row, index)
        return InputError(f"{self.source.name}, {place}: {value} {fault.problem}.", fault.remedy)


class Needed(NamedTuple):
    """A column that must be there, and what to do if it is not."""

    name: str
    remedy: str


def positions(names: Sequence[str], name: str) -> list[int]:
    key = column_key(name)
    return [index for index, other in enumerate(names) if column_key(other) == key]


def position(names: Sequence[str], name: str) -> int | None:
    """The first column of that name. A scan checks that any other has the same cells."""
    return min(positions(names, name), default=None)


def require(reader: Reader, needed: Needed) -> int:
    """The column's position. Raises InputError if there is no such column."""
    found = position(reader.names, needed.name)
    if found is None:
        raise InputError(
            f"{reader.source.name} has no column {quoted(needed.name)}. "
            f"Its columns are {listed(reader.names, 30)}.",
            f"{suggestion(needed.name, reader.names[:5000])}{needed.remedy}",
        )
    return found


def empty(source: str) -> InputError:
    return InputError(
        f"{source} is empty: it has no rows of data.", "Check the step that wrote it."
    )
