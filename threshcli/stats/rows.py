"""Validated rows, in the order of their file."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from threshcli.parallel import meanwhile
from threshcli.stats.arrays import Digests, Factor, Flags, Floats, Ints, run_starts
from threshcli.stats.sorting import order_of, ranks_of
from threshcli.stats.tally import Tally


class Censoring(NamedTuple):
    """Scores outside an assay's range. Each is held as the double just beyond its limit."""

    highest_below: float  # the largest L of any "<L", as held; -inf if there is none
    lowest_above: float  # the smallest L of any ">L", as held; inf if there is none
    cells: tuple[str, str]  # those two as they were written, or ""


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
        return Tally.of(self.scores, self.labels, self.counts)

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
        return len(self.scores) if self.counts is None else int(self.counts.sum())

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
        counts = None if self.counts is None else self.counts[which]
        ids = None if self.ids is None else self.ids[which]
        return Rows(self.scores[which], self.labels[which], counts, ids)
