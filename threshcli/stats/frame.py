"""A file's validated columns, by role. Each head's `Rows` is a view of them."""

from dataclasses import dataclass, field

from threshcli.stats.arrays import Digests, Factor, Flags, Floats, Ints
from threshcli.stats.rows import Censoring, Dropped, Rows


@dataclass(frozen=True)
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
    _views: dict[tuple[str, str], Rows] = field(default_factory=dict, init=False, repr=False)

    def rows(self, score: str, label: str) -> Rows:
        """The same object each time, so that a column is sorted once."""
        if (score, label) not in self._views:
            self._views[score, label] = self._view(score, label)
        return self._views[score, label]

    def _view(self, score: str, label: str) -> Rows:
        import numpy as np

        scores, dropped = self.scores[score], None
        if self.dropped:
            unlabelled = self.dropped.unlabelled.get(label)
            if unlabelled is None:
                unlabelled = np.zeros(len(self.dropped.scores[score]), dtype=bool)
            dropped = Dropped(self.dropped.rows(score, label), unlabelled)
        return Rows(
            scores=scores,
            labels=self.labels[label] if self.labels else np.zeros(len(scores), dtype=bool),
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
        )
