"""Fitting a reading to the columns that a file has, before any row is read."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from threshcli.data.column import Form, Use
from threshcli.data.dataset import Pair, Reading, column_key, same_name
from threshcli.data.reader import Needed, Reader, position, positions, require
from threshcli.data.reading import (
    COLUMN_ROLES,
    DEFAULT_ID,
    STAMP,
    Holding,
    all_columns,
    check_renamed,
    group_columns,
    named_columns,
    role_columns,
)
from threshcli.errors import InputError, listed, quoted
from threshcli.protocol.schema import flag

_FORMS: dict[Holding, Form] = {
    "ids": "ids",
    "clusters": "ids",
    "counts": "numbers",
    "times": "times",
    "folds": "groups",
    "weights": "numbers",
    "costs": "numbers",
}
_WHY_NEEDED = {
    "by": "The subgroups of --by need it.",
    "per": "Each group of --per has its own cutoff, so the file needs it.",
    "baseline": "The lock's baseline reads it.",
}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|[^\W_]+")  # TxnID has Txn and ID
_IDENTIFIERS = ("mrn", "patient", "subject", "uuid")


class ColumnPlan(NamedTuple):
    """A reading with nothing left optional, and the columns that it takes."""

    reading: Reading
    default_id: bool  # the ID column was not named, but found
    possible_ids: list[Use]  # columns that may be the identifier, though they are not in use
    stamp: Use | None
    spellings: dict[str, str]  # the file's own name for each column

    def score(self, pair: Pair) -> Use:
        return Use(pair.score, "scores", pair.levels, pair.na)

    def label(self, pair: Pair) -> Use:
        return Use(pair.label, "numbers" if self.reading.positive_if else "labels")

    def group(self, name: str) -> Use:
        return Use(name, "groups")

    @property
    def roles(self) -> dict[str, Use]:
        return {
            role: Use(name, _FORMS[COLUMN_ROLES[role].holds])
            for role, name in role_columns(self.reading).items()
        }

    @property
    def uses(self) -> list[Use]:
        uses = [self.score(pair) for pair in self.reading.pairs]
        if self.reading.labelled:
            uses += map(self.label, self.reading.pairs)
        uses += self.roles.values()
        uses += map(self.group, group_columns(self.reading))
        uses += self.possible_ids
        return [*uses, self.stamp] if self.stamp else uses


def plan_columns(reading: Reading, readers: Sequence[Reader]) -> ColumnPlan:
    """`readers` are the file's, and that of any joined to it.

    Raises InputError if a column is absent, or stands in for a locked one that is present.
    """
    names = [name for reader in readers for name in reader.names]
    settled = _settled(reading, names)
    for role, column in named_columns(settled):
        if position(names, column) is None:
            require(readers[0], Needed(column, _remedy_for_absence(readers, role, column)))
        for locked, given in reading.aliases:
            if given == column:
                check_renamed(role, locked, given, names)
    _require_one_scale(settled)
    return ColumnPlan(
        reading=settled,
        default_id=settled.id != reading.id,
        possible_ids=_possible_ids(reading, settled, readers),
        stamp=None if position(names, STAMP) is None else Use(STAMP, "groups"),
        spellings={name: names[positions(names, name)[0]] for name in all_columns(settled)},
    )


def is_named_like_an_id(name: str) -> bool:
    words = [word.casefold() for word in _WORD.findall(name)]
    return column_key(name) in _IDENTIFIERS or "id" in words[:1] + words[-1:]


def _possible_ids(asked: Reading, settled: Reading, readers: Sequence[Reader]) -> list[Use]:
    """Where the ID was left open: any column named like one, or the id that --id passes by."""
    if "id" not in asked.optional:
        return []
    names = [name for reader in readers for name in reader.names]
    if settled.id:
        passed_by = position(names, DEFAULT_ID) is not None and not same_name(
            settled.id, DEFAULT_ID
        )
        return [Use(DEFAULT_ID, "possible ids")] if passed_by else []
    taken = set(map(column_key, all_columns(settled)))
    return [
        Use(name, "possible ids")
        for name in names
        if is_named_like_an_id(name)
        and column_key(name) not in taken
        and all(len(positions(reader.names, name)) < 2 for reader in readers)
    ]


def _settled(reading: Reading, names: list[str]) -> Reading:
    keys = set(map(column_key, names))
    if "id" in reading.optional and not reading.id and DEFAULT_ID in keys:
        reading = replace(reading, id=DEFAULT_ID)
    if "by" in reading.optional:
        reading = replace(reading, by=tuple(n for n in reading.by if column_key(n) in keys))
    if "label" in reading.optional:
        reading = replace(reading, labelled=any(column_key(p.label) in keys for p in reading.pairs))
    return replace(reading, optional=())


def _require_one_scale(reading: Reading) -> None:
    """A frame holds a column's scores once, so a baseline cannot rank them in another way."""
    scales: dict[str, tuple[str, ...]] = {}
    for pair in reading.pairs:
        if scales.setdefault(pair.score, pair.levels) != pair.levels:
            raise InputError(
                f"The lock and its baseline read {quoted(pair.score)} with different levels.",
                "Give the baseline its own column, and name that with --baseline-score.",
            )


def _remedy_for_absence(readers: Sequence[Reader], role: str, column: str) -> str:
    remedy = _WHY_NEEDED.get(role, f"Name the right one with {flag(role)}.")
    if role == "fold" and column.isdecimal():
        remedy = f"--fold names a column. For {column} random folds, use --folds {column}."
    if role == "label" and len(readers) == 1:
        remedy += " If the labels are in another file, add it with --join."
    for joined in readers[1:]:
        remedy += f" The columns of {joined.source.name} are {listed(joined.names, 30)}."
    return remedy
