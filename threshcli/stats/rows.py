"""Validated rows, in the order of their file."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from threshcli.stats.amounts import Amounts
from threshcli.stats.arrays import Digests, Factor, Flags, Floats, Ints, gathered
from threshcli.stats.factors import members_of
from threshcli.stats.memo import Memo
from threshcli.stats.sorting import Runs, order_of, ranks_of
from threshcli.stats.tally import Tally


class Beyond(NamedTuple):
    """One kind of cell that is outside an assay's range."""

    reach: float  # the nearest to the range that its true value may be
    held: float  # the score that stands for it: the double just beyond its limit
    cell: str  # as it was written, such as "<0.01"


class Censoring(NamedTuple):
    below: tuple[Beyond, ...]
    above: tuple[Beyond, ...]

    @property
    def highest_below(self) -> float:
        return max((kind.reach for kind in self.below), default=-np.inf)

    @property
    def lowest_above(self) -> float:
        return min((kind.reach for kind in self.above), default=np.inf)

    def among(self, scores: Floats) -> "Censoring | None":
        """What is left of it in some of the rows."""
        held = np.array([kind.held for side in self for kind in side])
        present = set(held[np.isin(held, scores)].tolist())
        sides = (tuple(kind for kind in side if kind.held in present) for side in self)
        return Censoring(*sides) if present else None


class Dropped(NamedTuple):
    """Rows left out for want of a score (which is then nan) or a label."""

    rows: "Rows"
    unlabelled: Flags


@dataclass(frozen=True)
class Rows:
    """One score against one label, with all else that is known of each row."""

    scores: Floats
    labels: Flags  # all false if not `labelled`
    counts: Ints | None = None  # how many observations each row stands for, at least 1
    ids: Digests | None = None
    groups: dict[str, Factor] = field(default_factory=dict)  # of --by, --per and `file`
    folds: Factor | None = None
    cluster_ids: Digests | None = None  # if given, these group the rows in place of `ids`
    weights: Floats | None = None  # sampling weights, above 0
    cost_fp: Floats | None = None  # each row's own cost, if a column gives it
    cost_fn: Floats | None = None
    labelled: bool = True
    float32: bool = False  # the scores were stored so; see `Cut.for_float32`
    censoring: Censoring | None = None
    dropped: Dropped | None = None
    memo: Memo = field(default_factory=Memo, repr=False)  # shared by the views of one frame

    @property
    def tally(self) -> Tally:
        runs = self.memo(Runs.of, self.scores)
        if self.counts is None and self.amounts is None:
            tally = self.memo(Tally.of, self.scores, self.labels, runs)
        else:
            columns = self.in_order(self.labels), self._counts_in_order, self.amounts
            tally = self.memo(Tally.of_ordered, runs, *columns)
        return self.memo(_of_float32, tally) if self.float32 else tally

    @property
    def amounts(self) -> Amounts | None:
        """Weights and costs in fixed point, in `order`; None if the rows have neither."""
        if self.weights is None and self.cost_fn is None and self.cost_fp is None:
            return None
        columns = self._counts_in_order, self.weights, self.cost_fn, self.cost_fp
        return self.memo(Amounts.of, self.order, *columns)

    @property
    def addends(self) -> tuple[Ints | None, ...]:
        """What each row, in `order`, adds to each of `Tally.sums` of its class. None is a 1."""
        return self.amounts.values if self.amounts else (self._counts_in_order,) * 2

    @property
    def _counts_in_order(self) -> Ints | None:
        return None if self.counts is None else self.in_order(self.counts)

    @property
    def subjects(self) -> Digests | None:
        """The distinct IDs, sorted."""
        return None if self.ids is None else self.memo(Runs.of, self.ids).distinct

    @property
    def subject_count(self) -> int:
        """An ID is one subject, whatever its counts. Without IDs, each observation is one."""
        return self.observation_count if self.subjects is None else len(self.subjects)

    @property
    def cluster_keys(self) -> Digests | None:
        """What tells the rows that depend on each other: their cluster, or else their ID."""
        return self.ids if self.cluster_ids is None else self.cluster_ids

    @property
    def cluster_count(self) -> int:
        """How many independent units there are."""
        keys = self.cluster_keys
        return self.observation_count if keys is None else len(self.memo(Runs.of, keys).distinct)

    @cached_property
    def observation_count(self) -> int:
        return len(self.scores) if self.counts is None else int(self.counts.sum())

    @property
    def repeated(self) -> bool:
        """Whether any cluster has several observations, in several rows or by its count."""
        return self.cluster_count < self.observation_count

    @property
    def clusters(self) -> Ints | None:
        """Each row's cluster, numbered from 0, if any has several observations."""
        if (keys := self.cluster_keys) is None or not self.repeated:
            return None
        return self.memo(ranks_of, keys, self.memo(Runs.of, keys))

    @property
    def order(self) -> Ints:
        """The rows by ascending score."""
        return self.memo(order_of, self.scores, self.memo(Runs.of, self.scores))

    def in_order(self, column: NDArray[Any]) -> NDArray[Any]:
        """One of the rows' own columns, by ascending score."""
        return self.memo(gathered, column, self.order)

    def members(self, column: str) -> dict[str, Ints]:
        """The rows of each group of a column."""
        return dict(self.memo(members_of, self.groups[column]))

    def rows_below(self, cuts: Any) -> Any:
        """Where each of the tally's cuts falls in `order`."""
        if self.counts is None:
            return self.tally.positives_below[cuts] + self.tally.negatives_below[cuts]
        return self.memo(Runs.starts, self.memo(Runs.of, self.scores))[cuts]

    def one_by_one(self) -> "Rows":
        """The same subjects, with no row that stands for several of them."""
        if self.counts is None or self.cluster_keys is not None:
            return self
        return replace(self.take(np.arange(len(self.counts)).repeat(self.counts)), counts=None)

    def bare(self) -> "Rows":
        """Ready to be split: without groups and folds, or IDs that each part would sort in vain."""
        rows = replace(self, groups={}, folds=None, dropped=None)
        if self.repeated or self.subject_count < self.observation_count:
            return rows
        return replace(rows, ids=None, cluster_ids=None)

    def take(self, which: Flags | Ints) -> "Rows":
        """Some of the rows, with all that is known of them. Those dropped are not among them."""

        def part(column: Any) -> Any:
            return None if column is None else column.take(places)

        places = np.flatnonzero(which) if which.dtype == bool else which.astype(np.intp)
        scores = self.scores.take(places)
        return Rows(
            scores=scores,
            labels=self.labels.take(places),
            counts=part(self.counts),
            ids=part(self.ids),
            groups={name: factor.take(which) for name, factor in self.groups.items()},
            folds=self.folds.take(which) if self.folds else None,
            cluster_ids=part(self.cluster_ids),
            weights=part(self.weights),
            cost_fp=part(self.cost_fp),
            cost_fn=part(self.cost_fn),
            labelled=self.labelled,
            float32=self.float32,
            censoring=self.censoring.among(scores) if self.censoring else None,
        )


def _of_float32(tally: Tally) -> Tally:
    return replace(tally, float32=True)
