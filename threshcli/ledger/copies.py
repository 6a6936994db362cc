"""Shared subjects, found from the subjects themselves: common IDs, or rows that were copied."""

import math

import numpy as np

from threshcli.stats.arrays import Digests, Floats, Ints, chunks
from threshcli.stats.tally import Tally

_FALSE_ALARM = 1e-9
_LABELS_AGREE = 0.9


def common(a: Digests | Floats, b: Digests | Floats) -> tuple[Ints, Ints]:
    """Where two sorted arrays of distinct values hold the same value."""
    if len(a) > len(b):
        return common(b, a)[::-1]
    here, there = [], []
    for part in chunks(len(a)):
        values = a[part]
        # Searching a short stretch keeps it in the processor's cache.
        start, stop = b.searchsorted(values[0]), b.searchsorted(values[-1]) + 1
        places = b[start:stop].searchsorted(values) + start
        found = np.flatnonzero(b.take(places, mode="clip") == values)
        here.append(found + part.start)
        there.append(places[found])
    return np.concatenate(here), np.concatenate(there)


def copied_rows(a: Tally, b: Tally, same_label: bool) -> int:
    """How many rows look copied from one sample to the other; 0 if chance could explain them.

    Take the scores that occur exactly twice in the two samples together. Independent samples split
    such a pair between them only by chance, while a copy always does.
    """
    in_a, in_b = common(a.scores, b.scores)
    if not len(in_a):
        return 0
    n_a, n_b = a.positives + a.negatives, b.positives + b.negatives
    chance = 2 * n_a * n_b / ((n_a + n_b) * (n_a + n_b - 1))
    if chance ** len(in_a) >= _FALSE_ALARM:
        return 0
    sizes_a, sizes_b = (np.diff(t.positives_below + t.negatives_below) for t in (a, b))
    split = (sizes_a[in_a] == 1) & (sizes_b[in_b] == 1)
    splits = int(split.sum())
    whole = sum(
        np.count_nonzero(sizes == 2) - np.count_nonzero(sizes[shared] == 2)
        for sizes, shared in ((sizes_a, in_a), (sizes_b, in_b))
    )
    if _at_least(splits, splits + int(whole), chance) >= _FALSE_ALARM:
        return 0
    # Files of percentile ranks share their values, but not their labels.
    positives = sum(
        t.positives_below[at[split] + 1] - t.positives_below[at[split]]
        for t, at in ((a, in_a), (b, in_b))
    )
    agree = np.count_nonzero(positives == 2) >= _LABELS_AGREE * np.count_nonzero(positives)
    return splits if agree or not same_label else 0


def _at_least(successes: int, trials: int, chance: float) -> float:
    """The binomial upper tail, where it is small. SciPy would cost more to import than this."""
    if successes <= trials * chance:
        return 1
    failures = trials - successes
    ways = math.lgamma(trials + 1) - math.lgamma(successes + 1) - math.lgamma(failures + 1)
    first = math.exp(ways + successes * math.log(chance) + failures * math.log1p(-chance))
    k = np.arange(successes, trials)
    return first * (1 + float(np.cumprod((trials - k) / (k + 1) * chance / (1 - chance)).sum()))
