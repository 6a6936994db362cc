import math

import numpy as np
import pytest
from scipy import integrate, stats
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.contingency import Contingency
from threshcli.stats.evaluation.table_intervals import estimate, one_sided_bound
from threshcli.stats.expression import parse, parse_inequality
from threshcli.stats.metrics import Setting
from threshcli.stats.rows import Rows

PLAIN = Analysis(Setting())


def limits(name, counts, analysis=PLAIN):
    found = estimate(parse(name), Contingency.of_counts(counts), analysis)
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
    assert got == pytest.approx(stats.gamma.ppf([0.025, 0.975], [hits, hits + 1]), rel=1e-7)


def test_proportions_at_a_gates_strictest_levels():
    got = limits("sensitivity", [450, 0, 50, 0], Analysis(Setting(), 1 - 1e-12))
    risk = (1 - (1 - 1e-12)) / 2
    assert got == pytest.approx((stats.beta.ppf(risk, 450, 51), stats.beta.isf(risk, 451, 50)))


def test_a_level_too_strict_for_a_float_leaves_no_limit():
    analysis = Analysis(Setting(), confidence=1.0, intervals="gate")
    found = [limits(name, [45, 3, 5, 97], analysis) for name in ("f1", "youden", "lr_pos")]
    assert found == [(0, 1), (-1, 1), (0, math.inf)]


# From binomMeld.test in R's exact2x2 1.7.0: the difference, the ratio and the odds ratio.
# Its roots are good to about four digits.
@pytest.mark.parametrize(
    "counts, confidence, youden, lr_pos, dor",
    [
        ((45, 3, 5, 97), 0.95, (0.7351284, 0.9447706), (10.27514, 144.9882), (61.759, 2184.501)),
        ((20, 0, 0, 20), 0.95, (0.7455468, 1), (5.626836, math.inf), (61.63043, math.inf)),
        ((0, 4, 10, 8), 0.9, (-0.6091377, 0.0244054), (0, 1.14027), (0, 1.182564)),
        (
            (31, 11, 17, 40),
            0.999,
            (0.0890383, 0.6988462),
            (1.231094, 10.01885),
            (1.447191, 37.0921),
        ),
        (
            (1, 1, 2, 1),
            0.95,
            (-0.9041831, 0.7520707),
            (0.0126226, 39.69772),
            (0.00088133, 145.3927),
        ),
    ],
)
def test_melded_intervals_agree_with_exact2x2(counts, confidence, youden, lr_pos, dor):
    analysis = Analysis(Setting(), confidence)
    assert limits("youden", counts, analysis) == pytest.approx(youden, abs=1e-4)
    assert limits("lr_pos", counts, analysis) == pytest.approx(lr_pos, rel=1e-3)
    assert limits("dor", counts, analysis) == pytest.approx(dor, rel=1e-3)
    opposite = *counts[2:], *counts[:2]
    assert limits("lr_neg", opposite, analysis) == pytest.approx(lr_pos, rel=1e-3)
    halves = (1 + np.array(youden)) / 2
    assert limits("balanced_accuracy", counts, analysis) == pytest.approx(halves, abs=1e-4)


@pytest.mark.parametrize("counts", [(45, 3, 5, 97), (900, 4, 100, 16), (9000, 2000, 1000, 8000)])
def test_melded_limits_leave_the_right_tail_at_a_gates_strictest_levels(counts):
    tp, fp, fn, tn = counts
    low, _ = limits("youden", counts, Analysis(Setting(), 1 - 1e-12))
    rates = np.linspace(0, 1, 20_001)
    below = stats.beta.pdf(rates, tp, fn + 1) * stats.beta.sf(rates - low, fp + 1, tn)
    assert integrate.simpson(below, x=rates) / 5e-13 == pytest.approx(1, rel=0.01)


def test_melded_limits_of_the_largest_counts():
    low, high = limits("youden", [4e14, 1.5e14, 1e14, 3.5e14])
    margin = stats.norm.isf(0.025) * math.sqrt((0.16 + 0.21) / 5e14)
    assert np.array([0.5 - low, high - 0.5]) / margin == pytest.approx(1, rel=1e-3)


def test_f1_follows_the_jaccard_index():
    jaccard = np.array(proportion_confint(45, 53, method="beta"))
    assert limits("f1", [45, 3, 5, 97]) == pytest.approx(2 * jaccard / (1 + jaccard))


@pytest.mark.parametrize("confidence", [0.95, 0.995])
@pytest.mark.parametrize("counts", [(20, 3, 0, 9), (16, 0, 4, 50), (500, 40, 300, 7)])
def test_drawn_interval_of_a_proportion_is_the_exact_one(counts, confidence):
    analysis = Analysis(Setting(), confidence)
    exact = limits("sensitivity", counts, analysis)
    drawn = limits("tp / (tp + fn)", counts, analysis)
    assert drawn == pytest.approx(exact, abs=0.05 * (exact[1] - exact[0]))


def test_no_interval_is_drawn_at_a_level_that_the_draws_cannot_reach():
    assert limits("mcc", [45, 3, 5, 97], Analysis(Setting(), 0.9999)) == (None, None)


def test_kinks_take_the_limits_of_their_arguments():
    counts, shared = [80, 20, 20, 80], Analysis(Setting(), 0.975)
    low, high = limits("sensitivity", counts, shared)
    assert limits("max(sensitivity, specificity)", counts) == pytest.approx((low, high))
    assert limits("1 - 2 * min(sensitivity, specificity)", counts) == pytest.approx(
        (1 - 2 * high, 1 - 2 * low)
    )
    assert limits("abs(sensitivity - specificity)", [82, 20, 18, 80])[0] == 0


def test_one_sided_bound_is_exact():
    table = Contingency.of_counts([90, 0, 10, 1000])
    floor = one_sided_bound(parse_inequality("sensitivity>=0.9"), table, PLAIN)
    assert (floor.low, floor.high) == (pytest.approx(stats.beta.ppf(0.05, 90, 11)), None)
    ceiling = one_sided_bound(parse_inequality("fpr<=1e-6"), table, PLAIN)
    assert (ceiling.low, ceiling.high) == (None, pytest.approx(1 - 0.05 ** (1 / 1000)))


def test_perfect_table_keeps_its_uncertainty():
    for name in ("f1", "youden", "mcc"):
        low, high = limits(name, [20, 0, 0, 20])
        assert 0.5 < low < high == 1
    low, high = limits("lr_pos", [20, 0, 0, 20])
    assert 1 < low < 20 and high == math.inf


def test_drawn_interval_approaches_the_normal_one():
    margin = 1.96 * math.sqrt(0.8 * 0.2 / 1000 + 0.3 * 0.7 / 2000)
    expected = 0.5 - margin, 0.5 + margin
    assert limits("sensitivity - fpr", [800, 600, 200, 1400]) == pytest.approx(expected, abs=0.002)


def test_predictive_value_at_a_target_prevalence_follows_the_likelihood_ratio():
    counts = [800, 100, 200, 900]
    odds = np.array(limits("lr_pos", counts)) * 0.02 / 0.98
    got = limits("ppv", counts, Analysis(Setting(prevalence=0.02)))
    assert got == pytest.approx(odds / (1 + odds))
    odds = np.array(limits("lr_neg", counts))[::-1] * 0.02 / 0.98
    assert limits("npv", counts, Analysis(Setting(prevalence=0.02))) == pytest.approx(
        1 / (1 + odds)
    )


def test_design_effect_matches_the_beta_binomial():
    rng = np.random.default_rng(1)
    flags = rng.random((5000, 6)) < rng.beta(3, 1, (5000, 1))  # a correlation of 1/5
    rows = Rows(np.zeros(30000), np.ones(30000, bool), ids=np.arange(30000, dtype="u8") // 6)
    table = Contingency.of_calls(rows, flags.ravel())
    assert table.design_effect(lambda cells: cells[0] / (cells[0] + cells[2])) == pytest.approx(
        2, rel=0.05
    )


def weighted(*blocks, **columns):
    """A table from blocks of (rows, flagged, positive, weight)."""
    sizes, *rest = zip(*blocks, strict=True)
    flags, labels, weights = (np.repeat(column, sizes) for column in rest)
    rows = Rows(flags.astype(float), labels == 1, weights=weights.astype(float), **columns)
    return Contingency.of_calls(rows, flags == 1)


def ends(name, table, analysis=PLAIN):
    found = estimate(name, table, analysis)
    return found.value, found.low, found.high


def test_weighted_metrics_agree_with_scikit_learn(cohort):
    rows, weights = cohort(), np.random.default_rng(0).lognormal(size=300)
    flags = rows.scores >= 0.5
    table = Contingency.of_calls(Rows(rows.scores, rows.labels, weights=weights), flags)
    peers = {
        "sensitivity": metrics.recall_score,
        "ppv": metrics.precision_score,
        "accuracy": metrics.accuracy_score,
        "balanced_accuracy": metrics.balanced_accuracy_score,
        "f1": metrics.f1_score,
        "jaccard": metrics.jaccard_score,
        "mcc": metrics.matthews_corrcoef,
        "kappa": metrics.cohen_kappa_score,
    }
    for name, peer in peers.items():
        assert ends(name, table)[0] == pytest.approx(
            peer(rows.labels, flags, sample_weight=weights)
        )


@pytest.mark.parametrize("name", ["sensitivity", "ppv", "accuracy", "f1", "dor", "mcc"])
def test_equal_weights_change_nothing(name):
    table = weighted((45, 1, 1, 9000), (3, 1, 0, 9000), (5, 0, 1, 9000), (97, 0, 0, 9000))
    assert ends(name, table) == pytest.approx(ends(name, Contingency.of_counts([45, 3, 5, 97])))


def test_weighted_limit_is_the_ratio_of_two_gammas():
    table = weighted((30, 1, 1, 1), (10, 1, 1, 4), (5, 0, 1, 2), (50, 0, 0, 7), (9, 1, 0, 20))
    rng = np.random.default_rng(0)
    # The unseen miss is as heavy as the heaviest row that is positive or was cleared.
    found, missed = (rng.gamma(t * t / v, v / t, 10**6) for t, v in [(70, 190), (10 + 7, 20 + 49)])
    expected = np.quantile(found / (found + missed), 0.025)
    assert ends("sensitivity", table)[1] == pytest.approx(expected, abs=1e-3)


def test_down_sampled_negatives_leave_the_rates_of_each_class_exact():
    table = weighted((45, 1, 1, 1), (3, 1, 0, 50), (5, 0, 1, 1), (97, 0, 0, 50))
    for name in ("sensitivity", "specificity", "youden"):
        assert ends(name, table) == pytest.approx(ends(name, Contingency.of_counts([45, 3, 5, 97])))


@pytest.mark.parametrize("false_positives", [100, 0])
def test_a_heavy_miss_may_have_gone_unsampled(false_positives):
    table = weighted((100, 1, 1, 1), (false_positives, 1, 0, 1), (40, 0, 0, 50))
    assert ends("sensitivity", table)[1] < 0.4 and ends("f2", table)[1] < 0.5


def test_costs_by_row_sum_each_errors_own_and_allow_for_the_dearest_row():
    labels, flags = np.arange(200) < 100, np.arange(200) < 98
    flags[-3:] = True
    analysis = Analysis(Setting(20.0, 1.0, costs_by_row=True))

    def total_cost(dearest):
        amounts = np.r_[dearest, np.full(199, 10.0)]
        table = Contingency.of_calls(Rows(flags * 1.0, labels, cost_fn=amounts), flags)
        return ends("total_cost", table, analysis)

    assert total_cost(10)[0] == total_cost(5000)[0] == 2 * 10 + 3 * 20
    assert total_cost(10)[2] < 250 and total_cost(5000)[2] > 3 * 5000


def test_the_mean_of_tables_keeps_weights_and_subjects(cohort):
    rows = cohort()
    ids, weights = np.arange(300, dtype="u8") // 3, np.random.default_rng(0).lognormal(size=300)
    table = Contingency.of_calls(
        Rows(rows.scores, rows.labels, ids=ids, weights=weights), rows.scores > 0.4
    )
    assert ends("ppv", Contingency.mean([table, table])) == pytest.approx(ends("ppv", table))
