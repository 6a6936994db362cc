"""Per-subject data, which stay in the private cache under the digests that events commit to."""

import hashlib
from collections.abc import Callable
from typing import Any

import numpy as np

from threshcli.data.dataset import Dataset, Identity, Roster
from threshcli.ledger.cache import Cache
from threshcli.ledger.copies import common, copied_rows
from threshcli.ledger.rules.recognition import Overlap, both_have_ids, evident_overlap, same_outcome
from threshcli.stats.arrays import Digests
from threshcli.stats.rows import Rows
from threshcli.stats.tally import Tally, count_type

Arrays = dict[str, list[Any]]  # by the digest of their bytes
Rebuild = Callable[[Dataset | Roster, str], Arrays]  # given the digest that is wanted


class Unrecoverable(Exception):
    """Neither the cache nor a file has these subjects any more."""


def arrays_of(identity: Identity, rows: Rows) -> Arrays:
    tally = rows.tally
    arrays: Arrays = {identity.scores: [tally.scores, tally.positives_below, tally.negatives_below]}
    if identity.ids:
        arrays[identity.ids] = [rows.subjects]
    return arrays


class Subjects:
    def __init__(self, cache: Cache, rebuild: Rebuild = lambda data, digest: {}) -> None:
        self.cache, self.rebuild = cache, rebuild
        self.held: Arrays = {}
        self._compared: dict[tuple[Any, ...], Overlap | None] = {}

    def save(self, arrays: Arrays) -> None:
        for digest, parts in arrays.items():
            if not self.cache.holds(digest, sum(part.nbytes for part in parts)):
                self.cache.write(digest, parts)

    def overlap(self, a: Dataset, b: Dataset) -> Overlap | None:
        """Raises Unrecoverable."""
        if evident := evident_overlap(a, b):
            return evident
        x, y, by_ids = a.identity, b.identity, both_have_ids(a, b)
        pair = (x.ids, y.ids) if by_ids else (x.scores, y.scores, same_outcome(a, b))
        if pair not in self._compared:
            if by_ids:
                self._compared[pair] = self.shared_ids(a, b)
            else:
                copies = copied_rows(self._tally(a), self._tally(b), same_outcome(a, b))
                self._compared[pair] = Overlap(f"{copies:,} rows are copies") if copies else None
        return self._compared[pair]

    def shared_ids(self, a: Dataset, b: Dataset | Roster) -> Overlap | None:
        count = len(common(self._ids(a), self._ids(b))[0])
        evidence = f"{count:,} {'ID is' if count == 1 else 'IDs are'} in both"
        return Overlap(evidence, by_ids=True) if count else None

    def _ids(self, data: Dataset | Roster) -> Digests:
        digest = data.ids if isinstance(data, Roster) else data.identity.ids
        found = self._find(digest or "", data)
        return np.frombuffer(found, np.uint64) if isinstance(found, memoryview) else found[0]

    def _tally(self, data: Dataset) -> Tally:
        found = self._find(data.identity.scores, data)
        if not isinstance(found, memoryview):
            return Tally(*found)
        kind = np.dtype(count_type(data.identity.positives + data.identity.negatives))
        size = (len(found) - 2 * kind.itemsize) // (8 + 2 * kind.itemsize)
        below = np.frombuffer(found, kind, offset=8 * size).reshape(2, -1)
        return Tally(np.frombuffer(found, float, size), *below)

    def _find(self, digest: str, data: Dataset | Roster) -> list[Any] | memoryview:
        if digest in self.held:
            return self.held[digest]
        cached = self.cache.read(digest)
        if cached is not None and hashlib.sha256(cached).hexdigest() == digest:
            return cached
        if (parts := self.rebuild(data, digest).get(digest)) is None:
            raise Unrecoverable
        self.cache.write(digest, parts)
        return parts
