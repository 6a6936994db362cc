"""What each role's column must hold, and what stands in for a value that a dropped row lacks."""

from collections.abc import Callable
from typing import Any

import numpy as np

from threshcli import limits
from threshcli.data.cells import having, refuse
from threshcli.data.column import Column
from threshcli.data.ids import NO_ID, mixed
from threshcli.data.reading import Holding
from threshcli.stats.arrays import Digests, Factor, Flags, Floats, Ints
from threshcli.stats.factors import sorted_factor

_LARGEST_AMOUNT = 1e100  # so that sums of squares stay finite


def counts(column: Column, needed: Flags) -> Ints:
    """Every row needs one, since even those that are dropped are counted."""
    values = column.values
    valid = (values >= 0) & (values <= limits.SUBJECTS) & (values == np.floor(values))
    remedy = (
        f"Counts are whole numbers from 0 to {limits.SUBJECTS:.0e}. For sampling weights, use "
        "--weight."
    )
    refuse(~valid, "is not a count", remedy)
    return values.astype(np.int64)


def weights(column: Column, needed: Flags) -> Floats:
    return _amounts(column.values, needed, "weight")


def costs(column: Column, needed: Flags) -> Floats:
    return _amounts(column.values, needed, "cost")


def _amounts(values: Floats, needed: Flags, what: str) -> Floats:
    """One that is missing and not needed is taken to be the largest, which is the worst case."""
    remedy = f"A {what} is a number from 0 to {_LARGEST_AMOUNT:.0e}."
    refuse((values < 0) | (values > _LARGEST_AMOUNT), f"is not a {what}", remedy)
    missing = np.isnan(values)
    if not missing.any():
        return values
    refuse(missing & needed, f"gives no {what}", "Fill it in.")
    return np.where(missing, values.max(initial=0, where=~missing), values)


def ids(column: Column, needed: Flags) -> Digests:
    return _keys(column.values, needed, "gives no ID", "Fill it in, or lock with --no-id.")


def clusters(column: Column, needed: Flags) -> Digests:
    return _keys(column.values, needed, "names no cluster", "Fill it in.")


def _keys(digests: Digests, needed: Flags, problem: str, remedy: str) -> Digests:
    """A row that may lack its key stands alone."""
    missing = digests == NO_ID
    if not missing.any():
        return digests
    refuse(missing & needed, problem, remedy)
    filled = digests.copy()
    filled[missing] = mixed(~np.flatnonzero(missing).astype(np.uint64))
    return filled


def times(column: Column, needed: Flags) -> Floats:
    refuse(np.isnan(column.values) & needed, "gives no time", "Fill it in.")
    return column.values


def folds(column: Column, needed: Flags) -> Factor:
    levels = column.levels or []
    missing = having(column.values, [not level for level in levels])
    refuse(missing & needed, "names no fold", "Fill it in.")
    return sorted_factor(column.values, levels)


# Each takes a column and the rows that need a value in it, and raises BadCell, to which
# `ColumnTable.column` adds the file and the line.
CHECKS: dict[Holding, Callable[[Column, Flags], Any]] = {
    "ids": ids,
    "clusters": clusters,
    "counts": counts,
    "times": times,
    "folds": folds,
    "weights": weights,
    "costs": costs,
}
