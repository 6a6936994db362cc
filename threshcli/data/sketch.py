"""A few bits about a set of IDs, which show a large overlap and say little about anyone.

The IDs are hashed into buckets, each ID has a sign from its hash, and the sketch is the sign of
each bucket's sum. For unrelated IDs, each bucket agrees with the sketch as a fair coin would.
"""

from base64 import b64decode, b64encode

import numpy as np

from threshcli.stats.arrays import Digests, Ints
from threshcli.stats.evaluation.binomial import at_least

_IDS_PER_BUCKET = 8
_MOST_BUCKETS = 1024
_FEWEST_BUCKETS = 20  # fewer coins cannot agree beyond the false alarm rate
_FALSE_ALARM = 1e-6


def sketch_of(subjects: Digests) -> str | None:
    """From sorted, distinct ID digests: "BUCKETS/BITS", or None if they are too few."""
    buckets = min(len(subjects) // _IDS_PER_BUCKET, _MOST_BUCKETS)
    if buckets < _FEWEST_BUCKETS:
        return None
    bits = np.packbits(_bucket_sums(subjects, buckets) > 0)
    return f"{buckets}/{b64encode(bits.tobytes()).decode()}"


def matches_sketch(subjects: Digests, sketch: str) -> bool:
    """Whether these sorted IDs agree with a sketch beyond chance, by an exact binomial test."""
    buckets, _, encoded = sketch.partition("/")
    bits = np.unpackbits(np.frombuffer(b64decode(encoded), np.uint8), count=int(buckets))
    sums = _bucket_sums(subjects, int(buckets))
    agreeing = (sums > 0)[sums != 0] == bits[sums != 0]
    return bool(at_least(int(agreeing.sum()), len(agreeing), 0.5) < _FALSE_ALARM)


def _bucket_sums(subjects: Digests, buckets: int) -> Ints:
    """A digest's high bits choose its bucket, and its lowest bit is its sign."""
    edges = np.arange(1, buckets, dtype=np.uint64) * np.uint64(2**64 // buckets)
    parts = np.split(subjects, subjects.searchsorted(edges))
    return np.array([2 * np.count_nonzero(part & np.uint64(1)) - len(part) for part in parts])
