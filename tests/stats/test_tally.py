"""Columns long enough to be worked on in chunks and on threads."""

import numpy as np
import pytest

from threshcli.stats.arrays import LARGE
from threshcli.stats.rows import Rows

SIZE = LARGE + 12_345


def simulated(decimals, prevalence):
    random = np.random.default_rng(decimals)
    labels = random.random(SIZE) < prevalence
    return random.normal(labels).round(decimals) + 0.0, labels, random.integers(1, 9, SIZE)


def totals_below(scores, values):
    ranks = np.unique(scores, return_inverse=True)[1]
    return np.r_[0, np.bincount(ranks, values).cumsum()]


@pytest.mark.parametrize("decimals, prevalence", [(1, 0.9), (6, 0.5), (15, 0.01), (15, 0)])
@pytest.mark.parametrize("counted", [False, True])
def test_the_counts_are_those_below_each_score(decimals, prevalence, counted):
    scores, labels, counts = simulated(decimals, prevalence)
    tally = Rows(scores, labels, counts if counted else None).tally
    each = counts if counted else 1
    np.testing.assert_array_equal(tally.scores, np.unique(scores))
    np.testing.assert_array_equal(tally.positives_below, totals_below(scores, each * labels))
    np.testing.assert_array_equal(tally.negatives_below, totals_below(scores, each * ~labels))


@pytest.mark.parametrize("decimals", [2, 15])
def test_weights_are_summed_to_a_mean_of_one_and_left_as_they_were(decimals):
    scores, labels, sizes = simulated(decimals, 0.3)
    weights = sizes / 7
    tally = Rows(scores, labels, weights=weights).tally
    for found, held in zip(tally.worth(tally.sums), (labels, ~labels), strict=True):
        np.testing.assert_allclose(found, totals_below(scores, sizes * held) / sizes.mean(), 1e-12)
    np.testing.assert_array_equal(weights, sizes / 7)
