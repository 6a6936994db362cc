"""The tests that find shared subjects from the subjects themselves. All are ours.

`log` and `verify` run them too, so what needs Arrow or SciPy is imported only once it is needed.
"""

from collections.abc import Sequence

import numpy as np

from threshcli.data.dataset import Dataset, View
from threshcli.ledger.excerpts import Scores
from threshcli.stats.arrays import Digests, Flags, Floats, Ints, chunks
from threshcli.stats.sorting import ranks_of

_COPIES_FALSE_ALARM = 1e-9
_COPIES_AGREE = 0.9
_LABELS_FALSE_ALARM = 1e-4
_FEWEST_SKETCHED = 160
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
        if stop - start < 4 * len(values) and _are_disjoint(values, b[start:stop]):
            continue
        places = b[start:stop].searchsorted(values) + start
        found = np.flatnonzero(b.take(places, mode="clip") == values)
        here.append(found + part.start)
        there.append(places[found])
    return np.concatenate(here), np.concatenate(there)


def _are_disjoint(a: Digests | Floats, b: Digests | Floats) -> bool:
    """They nearly always are, and merging arrays of like size takes half as long as searching."""
    merged = np.concatenate([a, b])
    merged.sort(kind="stable")
    return not (merged[1:] == merged[:-1]).any()


def copied_rows(a: Scores, b: Scores, same_outcome: bool) -> int:
    """How many rows look copied from one sample to the other; 0 if chance could explain them.

    Take the scores that occur exactly twice in the two samples together. Independent samples split
    such a pair between them only by chance, while a copy always does.
    """
    a, b = a.thinned(b.halvings), b.thinned(a.halvings)
    in_a, in_b = common(a.values, b.values)
    if not len(in_a):
        return 0
    n_a, n_b = a.observations, b.observations
    chance = 2 * n_a * n_b / ((n_a + n_b) * (n_a + n_b - 1))
    split = (a.sizes[in_a] == 1) & (b.sizes[in_b] == 1)
    splits = int(split.sum())
    pairs = splits + sum(
        int(np.count_nonzero(sizes == 2) - np.count_nonzero(sizes[shared] == 2))
        for sizes, shared in ((a.sizes, in_a), (b.sizes, in_b))
    )
    if splits <= pairs * chance or chance**splits >= _COPIES_FALSE_ALARM:
        return 0
    from threshcli.stats.evaluation.binomial import at_least

    if at_least(splits, pairs, chance) >= _COPIES_FALSE_ALARM:
        return 0
    # Files of percentile ranks share their values, but not their labels.
    x, y = a.positive[in_a[split]], b.positive[in_b[split]]
    agree = np.count_nonzero(x & y) >= _COPIES_AGREE * np.count_nonzero(x | y)
    return splits if agree or not same_outcome else 0


def order_digest(labels: Flags) -> str:
    """As a View's `label_order`."""
    from threshcli.data.fingerprints import label_order

    return label_order(labels)


def same_irregular_scores(a: Floats, b: Floats) -> bool:
    """Whether these are the same scores row by row, in an order too irregular to recur."""
    if not np.array_equal(a, b):
        return False
    middle = np.median(a)
    return bool(order_digest(a > middle) or order_digest(a < middle))


def leading_ids(first_ids: Digests, lost: Dataset) -> int:
    """How many subjects a lost file had, if they are those that another file begins with; or 0."""
    from threshcli.data.fingerprints import array_digest

    in_order = np.array(list(dict.fromkeys(first_ids.tolist())), np.uint64)
    sizes = [lost.subjects] if lost.subjects else range(1, _FEWEST_SKETCHED)  # a gate hides it
    return next((n for n in sizes if array_digest(np.sort(in_order[:n])) == lost.ids), 0)


def labels_agree(a: Flags, b: Flags) -> bool:
    """Whether paired labels agree beyond chance, by Fisher's exact test, one-sided."""
    from scipy.special import gammaln

    size, in_a, in_b = len(a), int(a.sum()), int(b.sum())
    both = np.arange(int((a & b).sum()), min(in_a, in_b) + 1)
    margins = np.array([in_a, size - in_a, in_b, size - in_b])
    cells = np.array([both, in_a - both, in_b - both, size - in_a - in_b + both])
    logs = gammaln(margins + 1).sum() - gammaln(size + 1) - gammaln(cells + 1).sum(axis=0)
    return bool(np.exp(logs).sum() < _LABELS_FALSE_ALARM)


def share_one_class(a: Flags, b: Flags, views: Sequence[View]) -> bool:
    """Whether paired labels are all one class, against the odds in each of their files.

    Reused controls look like this, and Fisher's test cannot see it.
    """
    if not len(a) or (a != a[0]).any() or (b != a[0]).any():
        return False
    prevalences = [view.positives / (view.positives + view.negatives) for view in views]
    share = max(prevalences) if a[0] else 1 - min(prevalences)
    return share ** len(a) < _LABELS_FALSE_ALARM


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
    ranks = ranks_of(scores)
    centred: Floats = ranks - ranks.mean()
    return centred
