from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests

from threshcli.stats.classifier import Decision
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.comparison import compare, holm
from threshcli.stats.metrics import Setting

HALF = Decision(">=", 0.5)
PLAIN = Analysis(Setting())


@pytest.fixture
def pair(cohort):
    first = replace(cohort(1000, digits=2), ids=np.arange(1000, dtype="u8"))
    return first, replace(first, scores=np.random.default_rng(1).normal(first.scores, 0.15))


def test_mcnemar_and_differences_agree_with_counting(pair):
    first, later = pair
    got = compare(first, HALF, later, HALF, PLAIN, False)
    gains = np.subtract(*[HALF.flags(r.scores) == r.labels for r in (later, first)], dtype=float)
    exact = stats.binomtest(int((gains > 0).sum()), np.count_nonzero(gains))
    assert got.mcnemar_p == pytest.approx(exact.pvalue)
    for name, among in (("accuracy", gains), ("sensitivity", gains[first.labels])):
        found, normal = got.differences[name], stats.ttest_1samp(among, 0).confidence_interval()
        assert found.value == pytest.approx(among.mean())
        assert (found.low, found.high) == pytest.approx(normal, abs=0.005)


def test_paired_delong_agrees_with_every_pair_compared(pair):
    first, later = pair
    signs = [np.sign(r.scores[r.labels, None] - r.scores[~r.labels]) for r in pair]
    gains = (signs[1] - signs[0]) / 2
    error = np.hypot(stats.sem(gains.mean(axis=0)), stats.sem(gains.mean(axis=1)))
    mirrored = replace(later, scores=-later.scores)
    got = compare(first, HALF, mirrored, Decision("<=", -0.5), PLAIN, False)
    found = got.differences["auc"]
    assert (found.low, found.high) == pytest.approx(stats.norm.interval(0.95, gains.mean(), error))
    assert got.delong_p == pytest.approx(2 * stats.norm.sf(abs(gains.mean()) / error))


def test_counts_add_evidence_and_copies_of_a_subject_do_not(pair):
    def p_values(change):
        first, later = map(change, pair)
        got = compare(first, HALF, later, HALF, PLAIN, False)
        return np.log([got.mcnemar_p, got.delong_p])

    thrice = np.arange(1000).repeat(3)
    assert p_values(lambda r: r.take(thrice)) == pytest.approx(p_values(lambda r: r))
    counted = p_values(lambda r: replace(r, weights=np.full(1000, 3)))
    assert counted == pytest.approx(p_values(lambda r: replace(r.take(thrice), ids=None)))


def test_two_thresholds_on_one_score_leave_a_share_between(cohort):
    rows = cohort()
    got = compare(rows, Decision(">=", 0.7), rows, Decision(">=", 0.2), PLAIN, True)
    between = stats.binomtest(int(((rows.scores >= 0.2) & (rows.scores < 0.7)).sum()), 300)
    assert (got.between.low, got.between.high) == pytest.approx(
        between.proportion_ci(0.95, "wilson")
    )
    assert (got.differences["auc"].value, got.delong_p) == (0, None)


def test_holm_agrees_with_statsmodels_and_skips_missing_values():
    p = [0.04, 0.001, 0.6, 0.04, 0.03, 0.7]
    missing, *adjusted = holm([None, *p])
    assert missing is None and adjusted == pytest.approx(multipletests(p, method="holm")[1])
