from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests

from threshcli.stats.classifier import Band, Cut
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.comparison import compare, holm
from threshcli.stats.metrics import Setting
from threshcli.stats.results import Discordant
from threshcli.stats.rows import Rows

HALF = Cut(">=", 0.5)
PLAIN = Analysis(Setting())


@pytest.fixture
def pair(cohort):
    first = replace(cohort(1000, digits=2), ids=np.arange(1000, dtype="u8"))
    return first, replace(first, scores=np.random.default_rng(1).normal(first.scores, 0.15))


def compared(first, later, analysis=PLAIN, cuts=(HALF, HALF)):
    return compare(Calls.of(later, cuts[1]), Calls.of(first, cuts[0]), analysis)


def paired(*blocks):
    """Two sets of rows, from blocks of (subjects, first call, later call, label)."""
    counts, first, later, labels = np.array([block for block in blocks if block[0]]).T
    return [Rows(calls.astype(float), labels == 1, counts) for calls in (first, later)]


# From mcnemarExactDP in R's exact2x2 1.7.0.
@pytest.mark.parametrize(
    "gained, lost, pairs, confidence, low, high, p",
    [
        (12, 5, 100, 0.95, -0.0207446, 0.1623110, 0.1434631),
        (0, 0, 58, 0.95, -0.0616210, 0.0616210, 1),
        (20, 0, 100, 0.95, 0.1056818, 0.2918423, 1.907349e-06),
        (0, 7, 7, 0.9, -1, -0.2541350, 0.015625),
        (3, 6, 30, 0.999, -0.4621615, 0.2808636, 0.5078125),
        (60, 40, 2000, 0.95, -0.0003095, 0.0204506, 0.0568879),
        (1, 0, 1, 0.95, -0.9499950, 1, 1),
    ],
)
def test_paired_difference_agrees_with_exact2x2(gained, lost, pairs, confidence, low, high, p):
    rows = paired((gained, 0, 1, 1), (lost, 1, 0, 1), (pairs - gained - lost, 1, 1, 1))
    found = compared(*rows, Analysis(Setting(), confidence)).differences["sensitivity"]
    assert (found.low, found.high) == pytest.approx((low, high), abs=5e-5)
    assert found.p == pytest.approx(p, rel=1e-6)


def test_the_interval_excludes_zero_just_when_mcnemars_test_rejects():
    for gained in range(25):
        rows = paired((gained, 0, 1, 1), (24 - gained, 1, 0, 1), (50, 1, 1, 1))
        found = compared(*rows, PLAIN._replace(intervals="gate")).differences["sensitivity"]
        assert (found.low > 0 or found.high < 0) == (found.p < 0.05)


def test_opposite_changes_in_the_classes_do_not_cancel():
    got = compared(*paired((40, 1, 0, 1), (60, 1, 1, 1), (40, 1, 0, 0), (60, 0, 0, 0)))
    assert (got.mcnemar_p, got.pairs) == (1, 200)
    assert max(got.differences[name].p for name in ("sensitivity", "specificity")) < 1e-9
    assert got.discordant == {"positives": Discordant(0, 40), "negatives": Discordant(40, 0)}


def test_mcnemar_and_differences_agree_with_counting(pair):
    first, later = pair
    got = compared(first, later)
    gains = np.subtract(*[HALF.flags(r.scores) == r.labels for r in (later, first)], dtype=float)
    exact = stats.binomtest(int((gains > 0).sum()), np.count_nonzero(gains))
    assert got.mcnemar_p == got.differences["accuracy"].p == pytest.approx(exact.pvalue)
    for name, among in (("accuracy", gains), ("sensitivity", gains[first.labels])):
        found, normal = got.differences[name], stats.ttest_1samp(among, 0).confidence_interval()
        assert found.value == pytest.approx(among.mean())
        assert (found.low, found.high) == pytest.approx(normal, abs=0.005)
    error = np.hypot(stats.sem(gains[first.labels]), stats.sem(gains[~first.labels]))
    youden = got.differences["youden"]
    assert (youden.high - youden.low) / 2 == pytest.approx(1.96 * error, rel=0.15)


def test_paired_delong_agrees_with_every_pair_compared(pair):
    first, later = pair
    signs = [np.sign(r.scores[r.labels, None] - r.scores[~r.labels]) for r in pair]
    gains = (signs[1] - signs[0]) / 2
    error = np.hypot(stats.sem(gains.mean(axis=0)), stats.sem(gains.mean(axis=1)))
    got = compared(first, replace(later, scores=-later.scores), cuts=(HALF, Cut("<=", -0.5)))
    found = got.differences["auc"]
    assert (found.low, found.high) == pytest.approx(stats.norm.interval(0.95, gains.mean(), error))
    assert got.delong_p == found.p == pytest.approx(2 * stats.norm.sf(abs(gains.mean()) / error))


def test_a_padded_interval_has_a_padded_p_value(pair):
    got = compared(*(rows.take(np.arange(40)) for rows in pair))
    found = got.differences["auc"]
    error = (found.high - found.value) / stats.norm.isf(0.025)
    assert found.method == "padded paired DeLong"
    assert got.delong_p == pytest.approx(2 * stats.norm.sf(abs(found.value) / error))


def test_counts_add_evidence_and_copies_of_a_subject_do_not(pair):
    def p_values(change):
        got = compared(*map(change, pair))
        return np.log([got.mcnemar_p, got.delong_p])

    thrice, threes = np.arange(1000).repeat(3), np.full(1000, 3)
    once = pytest.approx(p_values(lambda r: r))
    assert p_values(lambda r: r.take(thrice)) == once
    assert p_values(lambda r: replace(r, counts=threes)) == once
    assert p_values(lambda r: replace(r, weights=threes * 1.0)) == once
    counted = p_values(lambda r: replace(r, counts=threes, ids=None))
    assert counted == pytest.approx(p_values(lambda r: replace(r.take(thrice), ids=None)))


def test_heavy_gains_and_light_losses_get_their_full_variance():
    rows = paired((3000, 0, 1, 1), (15_000, 1, 0, 1), (60_000, 1, 1, 1))
    weights = np.array([10.0, 1, 1])
    found = compared(*(replace(each, weights=weights) for each in rows)).differences["sensitivity"]
    terms = weights * (np.array([1, -1, 0]) - found.value)
    error = np.sqrt(terms**2 @ rows[0].counts) / (weights @ rows[0].counts)
    assert (found.high - found.low) / 2 == pytest.approx(1.96 * error, rel=0.02)
    assert (found.method, found.p) == ("melded", None)


def test_two_thresholds_on_one_score_leave_a_share_between(cohort):
    rows = cohort()
    got = compared(rows, rows, cuts=(Cut(">=", 0.7), Cut(">=", 0.2)))
    between = stats.binomtest(int(((rows.scores >= 0.2) & (rows.scores < 0.7)).sum()), 300)
    assert (got.between.low, got.between.high) == pytest.approx(between.proportion_ci())
    assert (got.differences["auc"].value, got.delong_p) == (0, None)


def test_a_band_is_compared_at_each_cutoff(pair):
    band = Band(Cut(">=", 0.2), Cut(">=", 0.7))
    both = compared(*pair, cuts=(HALF, band))
    alone = compared(*pair, cuts=(HALF, band.rule_in))
    assert both.discordant["rule_in.positives"] == alone.discordant["positives"]
    got = both.differences
    assert got["rule_out.npv"] == compared(*pair, cuts=(HALF, band.rule_out)).differences["npv"]
    assert got["rule_in.ppv"] == compared(*pair, cuts=(HALF, band.rule_in)).differences["ppv"]


def test_holm_agrees_with_statsmodels_and_skips_missing_values():
    p = [0.04, 0.001, 0.6, 0.04, 0.03, 0.7]
    missing, *adjusted = holm([None, *p])
    assert missing is None and adjusted == pytest.approx(multipletests(p, method="holm")[1])


def test_a_score_that_fails_a_few_positives_is_not_shown_to_be_as_good():
    """A tenth score like negatives, which costs 0.05. One sample in eight has none of them."""
    labels = np.arange(60) < 20
    rows = Rows(labels + np.linspace(0, 0.1, 60), labels)
    found = compared(rows, replace(rows, scores=rows.scores * 0.9)).differences["auc"]
    assert found.value == 0 and found.low < -0.05
