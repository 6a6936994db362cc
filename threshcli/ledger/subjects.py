"""The subjects of each file: held in memory, in the private cache, or read again from the file."""

import hashlib
from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from msgspec.structs import replace

from threshcli.data.dataset import Dataset, Roster, View
from threshcli.ledger.cache import Cache
from threshcli.ledger.excerpts import Excerpt, Scores, excerpt_of, scores_of
from threshcli.ledger.rules.recognition import Finding, is_concealed
from threshcli.parallel import meanwhile
from threshcli.stats.arrays import Digests, count_type
from threshcli.stats.tally import Tally

if TYPE_CHECKING:
    from threshcli.data.sample import Sample


class Unrecoverable(Exception):
    """Neither the cache nor a file has these subjects any more."""


class Files(NamedTuple):
    """How to read again what the cache lacks. Each gives None if no file has it."""

    ids: Callable[[Dataset | Roster], Digests | None] = lambda data: None
    sample: Callable[[Dataset], "Sample | None"] = lambda data: None


class Subjects:
    """The sorted IDs and the excerpt of each file. What is nowhere raises Unrecoverable.

    In the cache, IDs go by their digest and an excerpt by the digest of its content.
    """

    def __init__(self, cache: Cache, files: Files | None = None) -> None:
        self._cache, self._files = cache, files or Files()
        self._ids: dict[str, Digests] = {}
        self._samples: dict[str, Sample] = {}
        self._excerpts: dict[str, Future[Excerpt]] = {}
        self._unsaved: dict[str, Future[Excerpt]] = {}
        self._read_excerpt = lru_cache(maxsize=2)(self._cached_excerpt)
        self.findings: dict[tuple[object, ...], Finding] = {}  # the comparisons made so far

    def hold(self, sample: "Sample", recorded: Dataset | None = None) -> None:
        """Keep a sample at hand. `recorded` is what its event will say of it, if that is less."""
        data, subjects = sample.dataset, sample.views[0].subjects
        if data.ids and subjects is not None:
            self._ids[data.ids] = subjects
        if data.content not in self._excerpts:
            self._excerpts[data.content] = meanwhile(lambda: excerpt_of(sample))
        name = (recorded or data).content
        self._samples[name] = sample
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

    def ids(self, data: Dataset | Roster) -> Digests:
        """Sorted and distinct."""
        assert data.ids is not None
        if data.ids in self._ids:
            return self._ids[data.ids]
        if (cached := self._cached(data.ids)) is not None:
            return np.frombuffer(cached, np.uint64)
        if (ids := self._files.ids(data)) is None:
            raise Unrecoverable
        self._cache.write(data.ids, [ids])
        return ids

    def excerpt(self, data: Dataset) -> Excerpt:
        if data.content in self._excerpts:
            return self._excerpts[data.content].result()
        if cached := self._read_excerpt(data.content):
            return cached
        if (sample := self._files.sample(data)) is None:
            raise Unrecoverable
        excerpt = excerpt_of(sample)
        self._cache.write(data.content, excerpt.encode())
        self._read_excerpt.cache_clear()
        return excerpt

    def unconcealed(self, data: Dataset) -> Dataset:
        """With the counts and digests that a gate's event leaves out. Its content stays."""
        if not is_concealed(data):
            return data
        return replace(self.excerpt(data).data, content=data.content)

    def scores(self, data: Dataset, view: int, whole: bool) -> Scores:
        """Of one view. With `whole`, a file whose excerpt has only some is read again."""
        try:
            kept = self.excerpt(data).views[view].scores
        except Unrecoverable:
            return scores_of(self._format_1_tally(data.views[view]))
        if whole and kept.halvings:
            sample = self._samples.get(data.content) or self._files.sample(data)
            if sample:
                return scores_of(sample.views[view].tally)
        return kept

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
