"""What every file format looks like to the rest of the program."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import product
from types import MappingProxyType
from typing import NamedTuple, Protocol

from threshcli.data.arrow import Array
from threshcli.data.dataset import column_key
from threshcli.errors import InputError, listed, quoted, suggestion
from threshcli.stats.arrays import Flags

BATCH_ROWS = 1 << 17
MISSING = [
    "".join(letters)
    for word in ("", "na", "n/a", "#n/a", "nan", "null")
    for letters in product(*({letter, letter.upper()} for letter in word))
]


class Kind(Enum):
    """A hint of how a column will be used. A reader may still deliver any type."""

    NUMBER = auto()
    CATEGORY = auto()
    TEXT = auto()


class Batch(NamedTuple):
    columns: Mapping[int, Array]
    place: Callable[[int], str]  # from a row of the batch to words such as "line 7"
    size: float  # the share of the file that it holds, roughly
    written: Callable[[int, int], str] | None = None  # a row's cell as typed, before conversion
    typed: Mapping[int, Flags] = MappingProxyType({})  # text cells that were numbers in the file


class Table(Protocol):
    names: list[str]
    european: bool  # a point may be a thousands separator here

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Callable[[], Batch]]:
        """Jobs that each decode one batch, on any thread. `mark` is the decimal mark."""


class Needed(NamedTuple):
    """A column that must be there, and what to do if it is not."""

    name: str
    remedy: str


def position(names: Sequence[str], name: str, source: str) -> int | None:
    key = column_key(name)
    found = [index for index, other in enumerate(names) if column_key(other) == key]
    if len(found) > 1:
        raise InputError(
            f"{source}: the column {quoted(name)} appears twice, as columns {found[0] + 1} and "
            f"{found[1] + 1}.",
            "Rename or remove one.",
        )
    return found[0] if found else None


def require(names: Sequence[str], needed: Needed, source: str) -> int:
    found = position(names, needed.name, source)
    if found is None:
        raise InputError(
            f"{source} has no column {quoted(needed.name)}. Its columns are {listed(names, 30)}.",
            f"{suggestion(needed.name, names[:5000])}{needed.remedy}",
        )
    return found


def empty(source: str) -> InputError:
    return InputError(
        f"{source} is empty: it has no rows of data.", "Check the step that wrote it."
    )
