"""The tests that find shared subjects from the subjects themselves. All are ours."""

import numpy as np

from threshcli.stats.arrays import Digests, Flags, Floats, Ints, chunks
from threshcli.stats.sorting import order_of, ranks_of
from threshcli.stats.tally import Tally

_COPIES_FALSE_ALARM = 1e-9
_COPIES_AGREE = 0.9
_LABELS_FALSE_ALARM = 1e-4
_CORRELATION_Z = 4  # unrelated scores pass it once in 16,000 times


def common(a: Digests | Floats, b: Digests | Floats) -> tuple[Ints, Ints]:
    """Where two sorted arrays of distinct values hold the same value."""
    if len(a) > len(b):
        return common(b, a)[::-1]
    here, there = [np.empty(0, int)], [np.empty(0, int)]
    for part in chunks(len(a)):
        values = a[part]
        # Searching a short stretch keeps it in the processor's cache.
        start, stop = b.searchsorted(values[0]), b.searchsorted(values[-1]) + 1
        places = b[start:stop].searchsorted(values) + start
        found = np.flatnonzero(b.take(places, mode="clip") == values)
        here.append(found + part.start)
        there.append(places[found])
    return np.concatenate(here), np.concatenate(there)


def copied_rows(a: Tally, b: Tally, same_outcome: bool) -> int:
    """How many rows look copied from one sample to the other; 0 if chance could explain them.

    Take the scores that occur exactly twice in the two samples together. Independent samples split
    such a pair between them only by chance, while a copy always does.
    """
    in_a, in_b = common(a.scores, b.scores)
    if not len(in_a):
        return 0
    n_a, n_b = a.positives + a.negatives, b.positives + b.negatives
    chance = 2 * n_a * n_b / ((n_a + n_b) * (n_a + n_b - 1))
    sizes_a, sizes_b = (np.diff(t.positives_below + t.negatives_below) for t in (a, b))
    split = (sizes_a[in_a] == 1) & (sizes_b[in_b] == 1)
    splits = int(split.sum())
    pairs = splits + sum(
        int(np.count_nonzero(sizes == 2) - np.count_nonzero(sizes[shared] == 2))
        for sizes, shared in ((sizes_a, in_a), (sizes_b, in_b))
    )
    if splits <= pairs * chance or chance**splits >= _COPIES_FALSE_ALARM:
        return 0
    from scipy.special import bdtrc

    if bdtrc(splits - 1, pairs, chance) >= _COPIES_FALSE_ALARM:
        return 0
    # Files of percentile ranks share their values, but not their labels.
    positives = sum(
        t.positives_below[at[split] + 1] - t.positives_below[at[split]]
        for t, at in ((a, in_a), (b, in_b))
    )
    agree = np.count_nonzero(positives == 2) >= _COPIES_AGREE * np.count_nonzero(positives)
    return splits if agree or not same_outcome else 0


def labels_agree(a: Flags, b: Flags) -> bool:
    """Whether paired labels agree beyond chance, by Fisher's exact test, one-sided."""
    from scipy.special import gammaln

    size, in_a, in_b = len(a), int(a.sum()), int(b.sum())
    both = np.arange(int((a & b).sum()), min(in_a, in_b) + 1)
    margins = np.array([in_a, size - in_a, in_b, size - in_b])
    cells = np.array([both, in_a - both, in_b - both, size - in_a - in_b + both])
    logs = gammaln(margins + 1).sum() - gammaln(size + 1) - gammaln(cells + 1).sum(axis=0)
    return bool(np.exp(logs).sum() < _LABELS_FALSE_ALARM)


def correlated_within_classes(a: Floats, b: Floats, labels: Flags) -> bool:
    """Whether two models' scores go together, either way, beyond what the labels explain.

    Under random pairing within each class, the sum of products of centred ranks has mean 0 and
    variance Σ S_a S_b / (n - 1) over the classes, where S is a sum of squares.
    """
    products = variance = 0.0
    for members in (labels, ~labels):
        if (size := int(members.sum())) > 1:
            x, y = _centred_ranks(a[members]), _centred_ranks(b[members])
            products += float(x @ y)
            variance += float((x @ x) * (y @ y)) / (size - 1)
    return products**2 > _CORRELATION_Z**2 * variance


def _centred_ranks(scores: Floats) -> Floats:
    ranks = ranks_of(scores, order_of(scores))
    centred: Floats = ranks - ranks.mean()
    return centred
