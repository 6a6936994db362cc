"""A file's validated columns, by role. Each head's `Rows` is a view of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any

import numpy as np

from threshcli.stats.arrays import Digests, Factor, Flags, Floats, Ints
from threshcli.stats.memo import Memo
from threshcli.stats.rows import Censoring, Dropped, Rows

_BY_NAME = ("scores", "labels", "groups", "unlabelled")


@dataclass(frozen=True, eq=False)
class Frame:
    """Columns are keyed by their names as the protocol spells them."""

    scores: dict[str, Floats]
    labels: dict[str, Flags]  # empty for unlabelled data
    counts: Ints | None = None
    ids: Digests | None = None
    groups: dict[str, Factor] = field(default_factory=dict)
    folds: Factor | None = None
    cluster_ids: Digests | None = None
    weights: Floats | None = None
    cost_fp: Floats | None = None
    cost_fn: Floats | None = None
    times: Floats | None = None
    float32: frozenset[str] = frozenset()
    censoring: dict[str, Censoring] = field(default_factory=dict)
    dropped: "Frame | None" = None  # the rows left out, whose scores may be nan
    unlabelled: dict[str, Flags] = field(default_factory=dict)  # only among those
    memo: Memo = field(default_factory=Memo, repr=False)  # shared by frames read together
    _views: dict[tuple[str, str], Rows] = field(default_factory=dict, init=False, repr=False)

    def rows(self, score: str, label: str) -> Rows:
        """The same object each time, so that a column is sorted once."""
        if (score, label) not in self._views:
            self._views[score, label] = self._view(score, label)
        return self._views[score, label]

    @property
    def length(self) -> int:
        return len(next(iter(self.scores.values())))

    def columns(self) -> dict[str, Any]:
        """The fields that have a value for each row: an array, a Factor, or such by name."""
        values = {entry.name: getattr(self, entry.name) for entry in fields(self)}
        return {
            name: value
            for name, value in values.items()
            if isinstance(value, np.ndarray | Factor) or name in _BY_NAME
        }

    def take(self, which: Flags) -> "Frame":
        """Some of the rows, without those that were dropped."""

        def part(column: Any) -> Any:
            if isinstance(column, dict):
                return {name: part(values) for name, values in column.items()}
            if isinstance(column, Factor):
                return column.take(which)
            return self.memo(np.compress, which, column)

        taken = {name: part(column) for name, column in self.columns().items()}
        left = {name: kinds.among(taken["scores"][name]) for name, kinds in self.censoring.items()}
        censoring = {name: kinds for name, kinds in left.items() if kinds}
        return replace(self, **taken, censoring=censoring, dropped=None)

    def aliased(self, aliases: Iterable[tuple[str, str]]) -> "Frame":
        """With columns also under other names. Each pair is a new name and the present one."""
        names = dict(aliases)
        if not names:
            return self

        def extended(columns: dict[str, Any]) -> dict[str, Any]:
            return columns | {new: columns[old] for new, old in names.items() if old in columns}

        return replace(
            self,
            scores=extended(self.scores),
            labels=extended(self.labels),
            float32=self.float32 | {new for new, old in names.items() if old in self.float32},
            censoring=extended(self.censoring),
            unlabelled=extended(self.unlabelled),
            dropped=self.dropped.aliased(names.items()) if self.dropped else None,
        )

    def _view(self, score: str, label: str) -> Rows:
        scores, dropped = self.scores[score], None
        if self.dropped:
            unlabelled = self.dropped.unlabelled.get(label)
            if unlabelled is None:
                unlabelled = np.zeros(len(self.dropped.scores[score]), dtype=bool)
            dropped = Dropped(self.dropped.rows(score, label), unlabelled)
        return Rows(
            scores=scores,
            labels=self.labels[label] if self.labels else self.memo(np.zeros_like, scores, bool),
            counts=self.counts,
            ids=self.ids,
            groups=self.groups,
            folds=self.folds,
            cluster_ids=self.cluster_ids,
            weights=self.weights,
            cost_fp=self.cost_fp,
            cost_fn=self.cost_fn,
            labelled=bool(self.labels),
            float32=score in self.float32,
            censoring=self.censoring.get(score),
            dropped=dropped,
            memo=self.memo,
        )
