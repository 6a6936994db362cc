"""Validated rows, in the order of their file."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from threshcli.parallel import meanwhile
from threshcli.stats.arrays import Digests, Flags, Floats, Ints, run_starts
from threshcli.stats.sorting import order_of, ranks_of
from threshcli.stats.tally import Tally


class Factor(NamedTuple):
    """A column of categories: row i has `levels[codes[i]]`. The levels are sorted."""

    codes: Ints
    levels: list[str]


@dataclass(frozen=True)
class Rows:
    scores: Floats
    labels: Flags
    weights: Ints | None = None  # how many subjects each row stands for, at least 1
    ids: Digests | None = None
    groups: dict[str, Factor] = field(default_factory=dict)
    folds: Factor | None = None

    @cached_property
    def tally(self) -> Tally:
        return Tally.of(self.scores, self.labels, self.weights)

    @cached_property
    def subjects(self) -> Digests | None:
        """The distinct IDs, sorted."""
        if self.ids is None:
            return None
        ordered = np.sort(self.ids)
        starts = run_starts(ordered)
        return ordered if starts.all() else ordered[starts]

    @property
    def repeated(self) -> bool:
        return self.subjects is not None and len(self.subjects) < len(self.scores)

    @property
    def subject_count(self) -> int:
        if self.subjects is not None and self.repeated:
            return len(self.subjects)
        return len(self.scores) if self.weights is None else int(self.weights.sum())

    @cached_property
    def clusters(self) -> Ints | None:
        """Each row's subject, numbered from 0, if any subject has several rows."""
        if self.ids is None or not self.repeated:
            return None
        ordering = meanwhile(lambda: self.order)  # all work on repeated subjects needs both
        clusters = ranks_of(self.ids, order_of(self.ids))
        ordering.result()
        return clusters

    @cached_property
    def order(self) -> Ints:
        """The rows by ascending score."""
        return order_of(self.scores)

    def take(self, which: Flags | Ints) -> "Rows":
        """Some of the rows, without their groups and folds."""
        weights = None if self.weights is None else self.weights[which]
        ids = None if self.ids is None else self.ids[which]
        return Rows(self.scores[which], self.labels[which], weights, ids)
