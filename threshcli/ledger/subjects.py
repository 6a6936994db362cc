"""Comparing the subjects of two files, from the private cache or else from the files themselves."""

import hashlib
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from threshcli.data.dataset import Dataset, Roster, View, same_name
from threshcli.data.sketch import matches_sketch
from threshcli.ledger import copies
from threshcli.ledger.cache import Cache
from threshcli.ledger.excerpts import Excerpt, Scores, excerpt_of, scores_of
from threshcli.ledger.rules.recognition import (
    Overlap,
    both_have_ids,
    evident_overlap,
    is_concealed,
    is_other_cohort,
    outcome_of,
    same_label_order,
)
from threshcli.messages.ledger_messages import Gap
from threshcli.messages.mentions import Sign
from threshcli.parallel import meanwhile
from threshcli.stats.arrays import Digests
from threshcli.stats.tally import Tally, count_type

if TYPE_CHECKING:
    from threshcli.data.sample import Sample


class Unrecoverable(Exception):
    """Neither the cache nor a file has these subjects any more."""


class Finding(NamedTuple):
    overlap: Overlap | None = None
    gap: Gap | None = None  # why one could have been missed
    shared_numbers: int = 0  # IDs in common that were taken for those of another cohort


class Files(NamedTuple):
    """How to read again what the cache lacks. Each gives None if no file has it."""

    ids: Callable[[Dataset | Roster], Digests | None] = lambda data: None
    sample: Callable[[Dataset], "Sample | None"] = lambda data: None


class Subjects:
    """The sorted IDs and the excerpt of each file: held in memory, cached, or read again.

    In the cache, IDs go by their digest and an excerpt by the digest of its content.
    """

    def __init__(self, cache: Cache, files: Files | None = None) -> None:
        self._cache, self._files = cache, files or Files()
        self._ids: dict[str, Digests] = {}
        self._excerpts: dict[str, Future[Excerpt]] = {}
        self._unsaved: dict[str, Future[Excerpt]] = {}
        self._findings: dict[tuple[object, ...], Finding] = {}

    def hold(self, sample: "Sample", recorded: Dataset | None = None) -> None:
        """Keep a sample at hand. `recorded` is what its event will say of it, if that is less."""
        data, subjects = sample.dataset, sample.views[0].subjects
        if data.ids and subjects is not None:
            self._ids[data.ids] = subjects
        if data.content not in self._excerpts:
            making = meanwhile(lambda: excerpt_of(sample))
            self._excerpts[data.content] = making
        name = (recorded or data).content
        self._unsaved[name] = self._excerpts[name] = self._excerpts[data.content]

    def hold_roster(self, roster: Roster, ids: Digests) -> None:
        self._ids[roster.ids] = ids

    def save(self) -> None:
        """Write what is held to the cache."""
        for digest, ids in self._ids.items():
            if not self._cache.holds(digest, ids.nbytes):
                self._cache.write(digest, [ids])
        while self._unsaved:
            content, excerpt = self._unsaved.popitem()
            if self._cached_excerpt(content) is None:
                self._cache.write(content, excerpt.result().encode())

    def compare(self, new: Dataset, old: Dataset) -> Finding:
        """Whether two files share subjects, as far as can be told."""
        if evident := evident_overlap(new, old):
            return Finding(evident)
        key = _particulars(new), _particulars(old)
        if key not in self._findings:
            self._findings[key] = self._compare(new, old)
        return self._findings[key]

    def shared_ids(self, a: Dataset, b: Dataset | Roster) -> Overlap | None:
        """Raises Unrecoverable."""
        count = len(copies.common(self.ids(a), self.ids(b))[0])
        return Overlap(Sign.SHARED_IDS, count) if count else None

    def ids(self, data: Dataset | Roster) -> Digests:
        """Sorted and distinct. Raises Unrecoverable."""
        assert data.ids is not None
        if data.ids in self._ids:
            return self._ids[data.ids]
        if (cached := self._cached(data.ids)) is not None:
            return np.frombuffer(cached, np.uint64)
        if (ids := self._files.ids(data)) is None:
            raise Unrecoverable
        self._cache.write(data.ids, [ids])
        return ids

    def _compare(self, new: Dataset, old: Dataset) -> Finding:
        by_ids = both_have_ids(new, old)
        finding = self._by_ids(new, old) if by_ids else Finding(gap=Gap.NO_IDS)
        if finding.overlap:
            return finding
        try:
            return finding._replace(overlap=self._by_rows(self._whole(new), self._whole(old)))
        except Unrecoverable:
            if any(same_label_order(a, b) for a, b in product(new.views, old.views)):
                return Finding(Overlap(Sign.LABEL_ORDER))
            if not by_ids:
                return Finding(gap=Gap.LOST)
            return finding._replace(gap=finding.gap or Gap.IDS_ONLY)

    def _by_ids(self, new: Dataset, old: Dataset) -> Finding:
        try:
            ours = self.ids(new)
            shared = ours[copies.common(ours, self.ids(old))[0]]
        except Unrecoverable:
            return (
                Finding(Overlap(Sign.SAME_IDS)) if new.ids == old.ids else self._by_sketch(new, old)
            )
        if not len(shared):
            return Finding()
        if is_other_cohort(new, old):
            with suppress(Unrecoverable):
                return self._across_cohorts(new, old, shared)
        return Finding(Overlap(Sign.SHARED_IDS, len(shared)))

    def _by_sketch(self, new: Dataset, old: Dataset) -> Finding:
        for known, lost in ((new, old), (old, new)):
            with suppress(Unrecoverable):
                if lost.sketch and matches_sketch(self.ids(known), lost.sketch):
                    return Finding(Overlap(Sign.SKETCH))
                if lost.sketch:
                    return Finding(gap=Gap.SKETCH_ONLY)
        return Finding(gap=Gap.LOST)

    def _across_cohorts(self, new: Dataset, old: Dataset, shared: Digests) -> Finding:
        ours, theirs = self._excerpt(new), self._excerpt(old)
        a, b = ours.numbering, theirs.numbering
        if a is None or b is None or np.isin(a.others, shared).any():
            return Finding(Overlap(Sign.SHARED_IDS, len(shared)))
        in_a, in_b = copies.common(a.ids, b.ids)
        for i, j in _like_views(ours.data, theirs.data):
            x, y = a.labels[i, in_a], b.labels[j, in_b]
            may_be_swapped = not _same_outcome(ours.data, i, theirs.data, j)
            if copies.labels_agree(x, y) or (may_be_swapped and copies.labels_agree(x, ~y)):
                return Finding(Overlap(Sign.AGREEING_LABELS, len(shared)))
        return Finding(shared_numbers=len(shared))

    def _by_rows(self, new: Dataset, old: Dataset) -> Overlap | None:
        if evident := evident_overlap(new, old):
            return evident
        for i, j in _like_views(new, old):
            a, b = self._scores(new, i), self._scores(old, j, like=(new, i))
            halvings, same_outcome = max(a.halvings, b.halvings), _same_outcome(new, i, old, j)
            if count := copies.copied_rows(a.tally(halvings), b.tally(halvings), same_outcome):
                return Overlap(Sign.COPIED_ROWS, count)
            if same_label_order(new.views[i], old.views[j]) and self._correlated(new, i, old, j):
                return Overlap(Sign.CORRELATED)
        return None

    def _correlated(self, new: Dataset, i: int, old: Dataset, j: int) -> bool:
        ours, theirs = self._excerpt(new), self._excerpt(old)
        if not same_label_order(ours.data.views[i], theirs.data.views[j]):
            raise Unrecoverable  # the same rows are known, but in another order
        a, b = ours.views[i], theirs.views[j]
        return copies.correlated_within_classes(a.first_scores, b.first_scores, a.first_labels)

    def _whole(self, data: Dataset) -> Dataset:
        return self._excerpt(data).data if is_concealed(data) else data

    def _scores(self, data: Dataset, index: int, like: tuple[Dataset, int] | None = None) -> Scores:
        view = data.views[index]
        if like and like[0].views[like[1]].tally == view.tally:
            return self._scores(*like)
        try:
            return self._excerpt(data).views[index].scores
        except Unrecoverable:
            return scores_of(self._format_1_tally(view))

    def _excerpt(self, data: Dataset) -> Excerpt:
        if data.content in self._excerpts:
            return self._excerpts[data.content].result()
        if cached := self._cached_excerpt(data.content):
            return cached
        if (sample := self._files.sample(data)) is None:
            raise Unrecoverable
        excerpt = excerpt_of(sample)
        self._cache.write(data.content, excerpt.encode())
        return excerpt

    def _cached_excerpt(self, content: str) -> Excerpt | None:
        stored = self._cache.read(content)
        return None if stored is None else Excerpt.decode(stored)

    def _format_1_tally(self, view: View) -> Tally:
        """A cache that 0.1.0 filled has whole tallies, each under its digest."""
        if (stored := self._cached(view.tally)) is None:
            raise Unrecoverable
        kind = np.dtype(count_type(view.positives + view.negatives))
        size = (len(stored) - 2 * kind.itemsize) // (8 + 2 * kind.itemsize)
        below = np.frombuffer(stored, kind, offset=8 * size).reshape(2, -1)
        return Tally(np.frombuffer(stored, float, size), below[0], below[1])

    def _cached(self, digest: str) -> memoryview | None:
        stored = self._cache.read(digest)
        if stored is None or hashlib.sha256(stored).hexdigest() != digest:
            return None
        return stored


def _particulars(data: Dataset) -> tuple[object, ...]:
    """All that a comparison depends on, beyond the evident."""
    views = ((view.label_order, outcome_of(data, view)) for view in data.views)
    return data.content, data.cohort, *views


def _like_views(a: Dataset, b: Dataset) -> list[tuple[int, int]]:
    """The pairs of views with a score column of one name, or every pair if there is none."""
    pairs = list(product(range(len(a.views)), range(len(b.views))))
    return [(i, j) for i, j in pairs if same_name(a.views[i].score, b.views[j].score)] or pairs


def _same_outcome(a: Dataset, i: int, b: Dataset, j: int) -> bool:
    outcome = outcome_of(a, a.views[i])
    return outcome is not None and outcome == outcome_of(b, b.views[j])
