import numpy as np
import pytest
from entries import dataset
from scipy.stats import binomtest, fisher_exact, rankdata

from threshcli.data.fingerprints import label_order, row_sum
from threshcli.data.sketch import _bucket_sums, matches_sketch, sketch_of
from threshcli.ledger.copies import common, copied_rows, correlated_within_classes, labels_agree
from threshcli.ledger.excerpts import scores_of
from threshcli.ledger.rules.recognition import evident_overlap
from threshcli.stats.tally import Tally


@pytest.fixture
def draw():
    return np.random.default_rng(0)


def sample(draw, size, decimals=17):
    labels = draw.random(size) < 0.35
    return (1 / (1 + np.exp(-draw.normal(1.5 * labels - 0.5)))).round(decimals), labels


def copies(a, b, same_label=True):
    return copied_rows(scores_of(Tally.of(*a)), scores_of(Tally.of(*b)), same_label)


def test_agreement_of_labels_is_fishers_test(draw):
    found = []
    for size in [0, 1, 12, 30, 300] * 40:
        a = draw.random(size) < draw.random()
        b = np.where(draw.random(size) < draw.random(), a, draw.random(size) < 0.4)
        table = [[np.sum((a == x) & (b == y)) for y in (True, False)] for x in (True, False)]
        found.append(labels_agree(a, b))
        assert found[-1] == (fisher_exact(table, "greater").pvalue < 1e-4)
    assert 20 < sum(found) < 180


def test_scores_that_share_only_their_labels_are_not_correlated(draw):
    labels = draw.random(200) < 0.35
    for _ in range(300):
        a, b = draw.normal(4 * labels), draw.normal(4 * labels)
        assert not correlated_within_classes(a, b, labels)
        assert correlated_within_classes(a, -np.exp(a + draw.normal(0, 1, 200)), labels)
    assert not correlated_within_classes(labels * 1.0, labels * 1.0, labels)


def ids(draw, size):
    return draw.integers(0, 2**64, size, dtype=np.uint64)


@pytest.mark.parametrize(("size", "shared"), [(1000, 900), (10_000, 5000)])
def test_a_sketch_finds_a_large_overlap_and_no_other_file(draw, size, shared):
    for _ in range(20):
        old = ids(draw, size)
        sketch = sketch_of(np.sort(old))
        assert matches_sketch(np.sort(np.r_[old[:shared], ids(draw, size - shared)]), sketch)
        assert not any(matches_sketch(np.sort(ids(draw, n)), sketch) for n in (1, 50, size))


def test_a_sketch_is_an_exact_sign_test_and_says_little_of_a_member(draw):
    old = np.sort(ids(draw, 8000))
    sums, sketch = _bucket_sums(old, 1000), sketch_of(old)
    buckets = [int(digest) // (2**64 // 1000) for digest in old]
    assert np.mean((sums[buckets] > 0) == (old % 2 == 1)) < 0.67
    for shared in range(1000, 3000, 100):
        new = np.sort(np.r_[draw.permutation(old)[:shared], ids(draw, 8000 - shared)])
        theirs = _bucket_sums(new, 1000)
        agree = ((theirs > 0) == (sums > 0))[theirs != 0]
        chance = binomtest(int(agree.sum()), len(agree), alternative="greater").pvalue
        assert matches_sketch(new, sketch) == (chance < 1e-6)
    assert sketch_of(old[:159]) is None and sketch_of(old[:160])


def test_a_large_file_is_recognised_from_a_small_excerpt(draw):
    (scores, labels), fresh = sample(draw, 600_000), sample(draw, 1000)
    kept = scores_of(Tally.of(scores, labels), whole=False)
    assert len(kept.values) < 2**17
    top = np.argsort(scores)[-1000:]
    for rows, is_copy in (((scores[top], labels[top]), True), (fresh, False)):
        assert bool(copied_rows(scores_of(Tally.of(*rows)), kept, True)) == is_copy


@pytest.mark.parametrize("sizes", [(1, 1), (5, 400), (400, 5), (300_000, 200_000)])
def test_common_values_agree_with_numpy(draw, sizes):
    a, b = (np.unique(draw.integers(0, 2 * max(sizes), n).astype(np.uint64)) for n in sizes)
    for found, expected in zip(
        common(a, b), np.intersect1d(a, b, return_indices=True)[1:], strict=True
    ):
        assert np.array_equal(found, expected)


@pytest.mark.parametrize("decimals", [1, 2, 3, 4, 6])
def test_independent_rounded_scores_raise_no_alarm(draw, decimals):
    for sizes in [(50, 50), (200, 200), (100, 2000), (5000, 3000)] * 25:
        for same_label in (True, False):
            assert not copies(*(sample(draw, n, decimals) for n in sizes), same_label)


@pytest.mark.parametrize("size", [100, 1000])
def test_percentile_ranks_raise_no_alarm(draw, size):
    for _ in range(50):
        ranked = [(rankdata(s) / size, y) for s, y in (sample(draw, size), sample(draw, size))]
        assert not copies(*ranked)


@pytest.mark.parametrize(("size", "decimals"), [(50, 3), (200, 4), (5000, 17)])
def test_a_copy_with_a_row_dropped_is_found(draw, size, decimals):
    for _ in range(20):
        scores, labels = sample(draw, size, decimals)
        assert copies((scores, labels), (scores[1:], labels[1:])) > size / 2


def test_a_few_copied_rows_among_fresh_ones_are_found(draw):
    old, fresh = sample(draw, 1000), sample(draw, 1000)
    mixed = [np.concatenate([a[:40], b]) for a, b in zip(old, fresh, strict=True)]
    assert copies(old, mixed) == 40


def test_a_copy_with_another_outcome_is_found_by_its_scores(draw):
    (scores, labels), (_, other) = sample(draw, 200), sample(draw, 200)
    assert copies((scores, labels), (scores, other), same_label=False) == 200


@pytest.mark.parametrize("pattern", [[0] * 99 + [1] * 99, [0, 1] * 99, [1, 0, 0] * 99, [1] * 99])
def test_a_regular_label_order_identifies_nothing(pattern):
    assert label_order(np.array(pattern, bool)) == ""


def test_an_irregular_label_order_survives_swapped_classes_and_a_regular_start(draw):
    labels = sample(draw, 200)[1]
    assert "" != label_order(labels) == label_order(~labels) != label_order(labels[::-1])
    assert label_order(np.concatenate([np.zeros(70_000, bool), labels]))


def test_the_row_digest_ignores_order_but_not_pairing(draw):
    (scores, labels), order = sample(draw, 200), draw.permutation(200)
    assert row_sum(scores, labels) == row_sum(scores[order], labels[order])
    assert row_sum(scores, labels) != row_sum(scores[order], labels)


REGULAR = {"ids": None, "label_order": ""}


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ({}, {"ids": "a"}, True),
        ({}, {"tally": "a", "label_order": "a", "sha256": "a"}, False),
        ({}, {"sha256": "a", "id": "visit"}, True),
        ({}, {"ids": None, "sha256": "a"}, True),
        ({}, {"ids": None, "sha256": "a", "sheet": "test"}, False),
        ({}, {"ids": None, "tally": "a"}, True),
        ({}, {"ids": None, "label_order": "a"}, True),
        ({}, {"ids": None, "path": "a"}, False),
        ({"cohort": "North"}, {"ids": "a", "cohort": "South"}, False),
        ({"cohort": "North"}, {"ids": "a", "cohort": "north"}, True),
        ({"sha256": "", "tally": "", **REGULAR}, {"sha256": "", "tally": "", **REGULAR}, False),
        (REGULAR, REGULAR | {"path": "a", "positives": 0, "rows": 0}, True),
        (REGULAR, REGULAR, False),
        (REGULAR, REGULAR | {"path": "a"}, True),
        (REGULAR, REGULAR | {"path": "a", "positives": 51}, False),
        (REGULAR, REGULAR | {"path": "a", "sheet": "2"}, False),
        (REGULAR | {"path": None}, REGULAR | {"path": None}, False),
    ],
)
def test_what_committed_hashes_show(a, b, same):
    a, b = dataset("a", **a), dataset("b", **b)
    assert bool(evident_overlap(a, b)) == bool(evident_overlap(b, a)) == same
