"""--join: two files as the one that merging them by ID would give."""

from collections.abc import Collection

import numpy as np

from threshcli.data.cells import BadCell, refuse
from threshcli.data.column import Column, Gatherer, Use
from threshcli.data.ids import NO_ID
from threshcli.data.reader import Needed, Reader, position, require
from threshcli.data.table import ColumnTable, FileTable
from threshcli.errors import InputError, quoted
from threshcli.stats.arrays import Digests, Flags, Ints, gathered, run_starts
from threshcli.stats.sorting import order_of


class JoinedTable(ColumnTable):
    """The first file's rows, and then those of the second that have no partner in it."""

    def __init__(
        self, first: Reader, second: Reader, uses: Collection[Use], key: Use, keep_extra: bool
    ) -> None:
        """Raises InputError if the second file has an ID twice, or contradicts the first."""
        self.name, self._key = f"{first.source.name} with {second.source.name}", key
        for reader in (first, second):
            require(reader, Needed(key.name, "--join matches rows by ID. Name it with --id."))
        self._tables = [
            FileTable(reader, [use for use in uses if position(reader.names, use.name) is not None])
            for reader in (first, second)
        ]
        self._rows = self._matched(keep_extra)  # for each file, its row in each of ours, or -1
        self.length = len(self._rows[0])
        self.columns = {use: self._merged(use) for use in uses}

    def refusal(self, use: Use, fault: BadCell) -> InputError:
        places = [
            (table, int(rows[fault.row]))
            for table, rows in zip(self._tables, self._rows, strict=True)
        ]
        for table, row in places:
            if row >= 0 and use in table.columns:
                return table.refusal(use, BadCell(row, fault.problem, fault.remedy))
        (first, first_row), (second, second_row) = places
        lacking = f"so it has no {quoted(use.name)}"
        remedy = fault.remedy
        if first_row >= 0:
            problem = f"has no partner in {second.name}, {lacking}"
            return first.refusal(self._key, BadCell(first_row, problem, remedy))
        remedy += f" If {second.name} also covers other subjects, lock with --join-extra ignore."
        problem = f"has no partner in {first.name}, {lacking}"
        return second.refusal(self._key, BadCell(second_row, problem, remedy))

    def _matched(self, keep_extra: bool) -> list[Ints]:
        first, second = self._tables
        with second.column(self._key) as ids:
            partners = _partners(first.columns[self._key].values, ids.values)
        if (partners < 0).all():
            raise InputError(
                f"{first.name} and {second.name} have no ID in common.",
                f"Check that the column {quoted(self._key.name)} names the same subjects in both.",
            )
        extra = np.full(second.length, keep_extra)
        extra[partners[partners >= 0]] = False
        added = np.flatnonzero(extra)
        own = np.append(np.arange(first.length), np.full(len(added), -1))
        return [own, np.append(partners, added)]

    def _merged(self, use: Use) -> Column:
        first, second = (table.columns.get(use) for table in self._tables)
        own, partners = self._rows
        if first is None:
            assert second is not None
            return second.take(partners)
        if second is None:
            return first if own[-1] >= 0 else first.take(own)
        gatherer = Gatherer(use, self.name, len(first.values) + len(second.values))
        gatherer.add(first)
        gatherer.add(second)
        both, offset = gatherer.column(), len(first.values)
        paired = (own >= 0) & (partners >= 0)
        differ = np.zeros(self.length, dtype=bool)
        differ[paired] = _differ(both.values[own[paired]], both.values[offset + partners[paired]])
        if differ.any() and use.form != "possible ids":
            problem = f"differs from this subject's cell in {self._tables[1].name}"
            raise self.refusal(use, BadCell.first(differ, problem, "Rename or remove one column."))
        return both.take(np.where(own >= 0, own, offset + partners))


def _partners(ids: Digests, others: Digests) -> Ints:
    """For each ID, its row among the others, or -1. Raises BadCell if one is there twice."""
    order = order_of(others)
    ordered = gathered(others, order)
    repeated = ~run_starts(ordered) & (ordered != NO_ID)
    if repeated.any():
        twice = np.isin(others, ordered[repeated][0])
        twice[twice.argmax()] = False
        refuse(twice, "is there twice", "The file of --join needs one row for each ID.")
    sought = order_of(ids)  # a search for sorted values stays in the processor's cache
    places = np.minimum(ordered.searchsorted(gathered(ids, sought)), len(ordered) - 1)
    partners = np.empty(len(ids), np.int64)
    partners[sought] = order[places]
    partners[(others[partners] != ids) | (ids == NO_ID)] = -1
    return partners


def _differ(a: np.ndarray, b: np.ndarray) -> Flags:
    found: Flags = (a != b) & ~(np.isnan(a) & np.isnan(b))
    return found
