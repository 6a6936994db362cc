import math

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.contingency_tables import Table2x2
from statsmodels.stats.proportion import proportion_confint

from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.contingency import Table
from threshcli.stats.evaluation.table_intervals import estimate, statistic_of
from threshcli.stats.metrics import Setting
from threshcli.stats.rows import Rows

PLAIN = Analysis(Setting())


def limits(name, counts, analysis=PLAIN):
    found = estimate(name, Table(np.array(counts, dtype=float)), analysis)
    return found.low, found.high


@pytest.mark.parametrize("method, theirs", [("wilson", "wilson"), ("clopper-pearson", "beta")])
@pytest.mark.parametrize("hits, misses", [(0, 7), (1, 0), (16, 2), (500, 9500), (20, 0)])
def test_proportions_agree_with_statsmodels(method, theirs, hits, misses):
    got = limits("sensitivity", [hits, 3, misses, 4], Analysis(Setting(), 0.9, method))
    assert got == pytest.approx(proportion_confint(hits, hits + misses, 0.1, theirs), abs=1e-12)


@pytest.mark.parametrize("method", ["wilson", "clopper-pearson"])
def test_proportions_of_the_largest_counts(method):
    analysis = Analysis(Setting(), interval=method)
    low, high = limits("sensitivity", [3e14, 0, 7e14, 0], analysis)
    margin = stats.norm.isf(0.025) * math.sqrt(0.21 / 1e15)
    assert (0.3 - low, high - 0.3) == pytest.approx((margin, margin), rel=1e-3)


@pytest.mark.parametrize("hits", [3, 999, 1000])
def test_rare_outcomes_of_the_largest_counts_have_poisson_limits(hits):
    analysis = Analysis(Setting(), interval="clopper-pearson")
    got = np.array(limits("sensitivity", [hits, 0, 1e12, 0], analysis)) * 1e12
    assert got == pytest.approx(stats.gamma.ppf([0.025, 0.975], [hits, hits + 1]), rel=5e-4)


def test_ratios_agree_with_statsmodels():
    tp, fp, fn, tn = counts = 31, 11, 17, 40
    flagged, cleared = Table2x2([[tp, fn], [fp, tn]]), Table2x2([[fn, tp], [tn, fp]])
    assert limits("lr_pos", counts) == pytest.approx(flagged.riskratio_confint())
    assert limits("lr_neg", counts) == pytest.approx(cleared.riskratio_confint())
    assert limits("dor", counts) == pytest.approx(flagged.oddsratio_confint())


def test_perfect_table_keeps_its_uncertainty():
    for name in ("f1", "youden", "mcc"):
        low, high = limits(name, [20, 0, 0, 20])
        assert 0.5 < low < high == 1
    low, high = limits("lr_pos", [20, 0, 0, 20])
    assert 1 < low < 20 and high == math.inf


def test_drawn_interval_approaches_the_normal_one():
    margin = 1.96 * math.sqrt(0.8 * 0.2 / 1000 + 0.3 * 0.7 / 2000)
    expected = 0.5 - margin, 0.5 + margin
    assert limits("youden", [800, 600, 200, 1400]) == pytest.approx(expected, abs=0.002)


def test_predictive_value_at_a_target_prevalence_follows_the_likelihood_ratio():
    counts = [800, 100, 200, 900]
    odds = np.array(limits("lr_pos", counts)) * 0.02 / 0.98
    got = limits("ppv", counts, Analysis(Setting(prevalence=0.02)))
    assert got == pytest.approx(odds / (1 + odds), rel=0.02)


def test_design_effect_matches_the_beta_binomial():
    rng = np.random.default_rng(1)
    flags = rng.random((5000, 6)) < rng.beta(3, 1, (5000, 1))  # a correlation of 1/5
    rows = Rows(np.zeros(30000), np.ones(30000, bool), ids=np.arange(30000, dtype="u8") // 6)
    table = Table.of_calls(rows, flags.ravel())
    assert table.design_effect(statistic_of("sensitivity", Setting())) == pytest.approx(2, rel=0.05)
