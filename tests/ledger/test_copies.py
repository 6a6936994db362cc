import numpy as np
import pytest
from entries import dataset
from scipy.stats import binom, rankdata

from threshcli.data.fingerprints import label_order, row_sum
from threshcli.ledger.copies import _at_least, common, copied_rows
from threshcli.ledger.rules.recognition import evident_overlap
from threshcli.stats.tally import Tally


@pytest.fixture
def draw():
    return np.random.default_rng(0)


def sample(draw, size, decimals=17):
    labels = draw.random(size) < 0.35
    return (1 / (1 + np.exp(-draw.normal(1.5 * labels - 0.5)))).round(decimals), labels


def copies(a, b, same_label=True):
    return copied_rows(Tally.of(*a, None), Tally.of(*b, None), same_label)


@pytest.mark.parametrize("trials", [1, 30, 500, 100_000])
@pytest.mark.parametrize("chance", [0.001, 0.18, 0.5025])
def test_the_binomial_tail_agrees_with_scipy(trials, chance):
    above = np.unique(np.geomspace(int(trials * chance) + 1, trials, 40).round().astype(int))
    found = [_at_least(int(k), trials, chance) for k in above]
    assert found == pytest.approx(binom.sf(above - 1, trials, chance), rel=1e-7, abs=1e-250)
    assert _at_least(int(trials * chance), trials, chance) == 1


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
    assert row_sum([scores, labels]) == row_sum([scores[order], labels[order]])
    assert row_sum([scores, labels]) != row_sum([scores[order], labels])


REGULAR = {"ids": None, "label_order": ""}


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ({}, {"ids": "a"}, True),
        ({}, {"scores": "a", "label_order": "a", "sha256": "a"}, False),
        ({}, {"sha256": "a", "id": "visit"}, True),
        ({}, {"ids": None, "sha256": "a"}, True),
        ({}, {"ids": None, "sha256": "a", "sheet": "test"}, False),
        ({}, {"ids": None, "scores": "a"}, True),
        ({}, {"ids": None, "label_order": "a"}, True),
        ({}, {"ids": None, "path": "a"}, False),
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
