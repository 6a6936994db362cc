"""Validated rows, in the order of their file."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from threshcli.stats.amounts import Amounts
from threshcli.stats.arrays import Digests, Factor, Flags, Floats, Ints, run_starts
from threshcli.stats.sorting import order_of, ranks_of
from threshcli.stats.tally import Tally


class Censoring(NamedTuple):
    """Scores outside an assay's range. Each is held as the double just beyond its limit.

    Both map a score, as it is held, to its cell as it was written.
    """

    below: dict[float, str]  # such as "<0.01"
    above: dict[float, str]

    @property
    def highest_below(self) -> float:
        return max(self.below, default=-np.inf)

    @property
    def lowest_above(self) -> float:
        return min(self.above, default=np.inf)

    def among(self, scores: Floats) -> "Censoring | None":
        """What is left of it in some of the rows."""
        held = np.array([*self.below, *self.above])
        present = set(held[np.isin(held, scores)].tolist())
        sides = ({score: side[score] for score in side.keys() & present} for side in self)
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

    @cached_property
    def tally(self) -> Tally:
        if self.counts is None and self.amounts is None:
            tally = Tally.of(self.scores, self.labels)
        else:
            tally = Tally.of_ordered(
                self.order, self.scores, self.labels, self.counts, self.amounts
            )
        return replace(tally, float32=self.float32)

    @cached_property
    def amounts(self) -> Amounts | None:
        """Weights and costs in fixed point; None if the rows have neither."""
        if self.weights is None and self.cost_fp is None and self.cost_fn is None:
            return None
        return Amounts.of(self.observations, self.weights, self.cost_fn, self.cost_fp)

    @property
    def observations(self) -> Ints:
        """`counts`, or else a 1 for each row."""
        if self.counts is None:
            return np.broadcast_to(np.int64(1), len(self.scores))
        return self.counts

    @cached_property
    def subjects(self) -> Digests | None:
        """The distinct IDs, sorted."""
        return None if self.ids is None else _distinct(self.ids)

    @cached_property
    def _independent_units(self) -> Digests | None:
        return self.subjects if self.cluster_ids is None else _distinct(self.cluster_ids)

    @cached_property
    def subject_count(self) -> int:
        """How many independent units there are: clusters, or else IDs, or else observations."""
        if self._independent_units is None:
            return self.observation_count
        return len(self._independent_units)

    @cached_property
    def observation_count(self) -> int:
        return len(self.scores) if self.counts is None else int(self.counts.sum())

    @property
    def repeated(self) -> bool:
        """Whether any subject has several observations, in several rows or by its count."""
        return self.subject_count < self.observation_count

    @cached_property
    def clusters(self) -> Ints | None:
        """Each row's subject, numbered from 0, if any subject has several observations."""
        keys = self.ids if self.cluster_ids is None else self.cluster_ids
        if keys is None or not self.repeated:
            return None
        return ranks_of(keys, order_of(keys))

    @cached_property
    def order(self) -> Ints:
        """The rows by ascending score."""
        return order_of(self.scores)

    def take(self, which: Flags | Ints) -> "Rows":
        """Some of the rows, with all that is known of them. Those dropped are not among them."""

        def part(column: Any) -> Any:
            return None if column is None else column[which]

        scores = self.scores[which]
        return Rows(
            scores=scores,
            labels=self.labels[which],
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


def _distinct(keys: Digests) -> Digests:
    ordered = np.sort(keys)
    starts = run_starts(ordered)
    return ordered if starts.all() else ordered[starts]
