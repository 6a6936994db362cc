from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import average_precision_score, roc_auc_score

from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.influence import RankedRows
from threshcli.stats.evaluation.ranking import auc, auc_delong, average_precision
from threshcli.stats.metrics import Setting
from threshcli.stats.rows import Rows

PLAIN = Analysis(Setting())


@pytest.mark.parametrize("upward", [True, False])
def test_delong_agrees_with_every_pair_compared(cohort, upward):
    rows = cohort(digits=1)
    gaps = rows.scores[rows.labels, None] - rows.scores[~rows.labels]
    wins = (np.sign(gaps if upward else -gaps) + 1) / 2
    error = np.hypot(stats.sem(wins.mean(axis=0)), stats.sem(wins.mean(axis=1)))
    got = auc_delong(RankedRows(rows, upward), PLAIN)
    assert got.method == "DeLong"
    assert (got.low, got.high) == pytest.approx(stats.norm.interval(0.95, wins.mean(), error))


@pytest.mark.parametrize("upward", [True, False])
@pytest.mark.parametrize("size, digits", [(200, 1), (40_000, None)])
def test_values_agree_with_scikit_learn(cohort, size, digits, upward):
    rows = cohort(size, digits=digits)
    ranked, given = RankedRows(rows, upward), (rows.labels, rows.scores if upward else -rows.scores)
    assert auc(ranked, PLAIN).value == pytest.approx(roc_auc_score(*given))
    assert average_precision(ranked, PLAIN).value == pytest.approx(average_precision_score(*given))
    weights = np.where(rows.labels, 0.05 / rows.labels.sum(), 0.95 / (~rows.labels).sum())
    reweighted = average_precision(ranked, Analysis(Setting(prevalence=0.05)))
    assert reweighted.value == pytest.approx(average_precision_score(*given, sample_weight=weights))


@pytest.mark.parametrize("prevalence", [None, 0.2])
def test_average_precision_interval_has_the_width_of_its_sampling_spread(cohort, prevalence):
    analysis = Analysis(Setting(prevalence=prevalence))
    found = [average_precision(RankedRows(cohort(5000, seed)), analysis) for seed in range(300)]
    spread = np.std([each.value for each in found])
    assert np.mean([each.high - each.value for each in found]) == pytest.approx(
        1.96 * spread, rel=0.12
    )


def test_perfect_separation_allows_for_positives_that_were_not_seen(from_counts):
    got = auc(RankedRows(from_counts(20, 0, 0, 500)), PLAIN)
    assert (got.value, got.high) == (1, 1)
    assert got.low == pytest.approx(0.025 ** (1 / 20), abs=0.02)


@pytest.mark.parametrize("positives", [10, 40, 1000])
def test_the_padded_interval_is_given_at_every_size_and_approaches_delongs(positives):
    labels = np.arange(2000) < positives
    ranked = RankedRows(Rows(np.random.default_rng(0).normal(1.5 * labels), labels))
    padded, delong = auc(ranked, PLAIN), auc_delong(ranked, PLAIN)
    assert (padded.method, delong.method) == ("padded Wilson", "DeLong")
    assert 0 < delong.low - padded.low < 3 / positives


def test_delongs_interval_is_left_out_where_it_has_no_width(from_counts):
    for counts in [(20, 0, 0, 20), (20, 20, 0, 0), (1, 5, 0, 20), (20, 0, 3, 0)]:
        assert auc_delong(RankedRows(from_counts(*counts)), PLAIN) is None


@pytest.mark.parametrize("upward", [True, False])
def test_weighted_values_agree_with_scikit_learn(cohort, upward):
    weights = np.random.default_rng(0).lognormal(size=300)
    rows = replace(cohort(digits=2), weights=weights)
    ranked, given = RankedRows(rows, upward), (rows.labels, rows.scores if upward else -rows.scores)
    for ours, theirs in [(auc, roc_auc_score), (average_precision, average_precision_score)]:
        assert ours(ranked, PLAIN).value == pytest.approx(theirs(*given, sample_weight=weights))


def test_down_sampling_a_class_leaves_the_auc_as_it_was(cohort):
    rows = cohort()
    plain = auc(RankedRows(rows), PLAIN)
    found = auc(RankedRows(replace(rows, weights=np.where(rows.labels, 1, 50.0))), PLAIN)
    assert (found.low, found.high) == pytest.approx((plain.low, plain.high))
