import math
from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit, logit
from sklearn.metrics import brier_score_loss

from threshcli.stats.classifier import Cut
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calibration import (
    Calibration,
    brier,
    calibration_intercept,
    calibration_slope,
    reliability,
)
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.data_warnings import calibration_notices
from threshcli.stats.evaluation.influence import RankedRows
from threshcli.stats.metrics import Setting
from threshcli.stats.rows import Rows


def regressions(rows, **options):
    logits, outcome = logit(rows.scores), rows.labels.astype(float)
    options["family"] = sm.families.Binomial()
    slope = sm.GLM(outcome, sm.add_constant(logits), **options)
    return slope, sm.GLM(outcome, np.ones(len(logits)), offset=logits, **options)


@pytest.mark.parametrize("size, tolerance", [(300, 1e-6), (70_000, 1e-5)])
def test_coefficients_agree_with_statsmodels(cohort, size, tolerance):
    rows = cohort(size)
    rows = Rows(expit(1.7 * logit(rows.scores) - 0.6), rows.labels)
    for got, model in zip(Calibration.of(RankedRows(rows), None), regressions(rows), strict=True):
        fits = model.fit(), model.fit(cov_type="HC0")
        assert got.value == pytest.approx(fits[0].params[-1], abs=tolerance)
        leverage, fitted = model.exog @ fits[0].cov_params()[-1], fits[0].fittedvalues
        one_more = np.abs(leverage * np.maximum(fitted, 1 - fitted)).max()
        error = math.hypot(max(fit.bse[-1] for fit in fits), one_more)
        assert math.sqrt(got.variance) == pytest.approx(error, rel=1e-3)


def test_a_sample_that_lacks_the_confident_errors_still_covers_the_intercept():
    def intercept(size):
        labels = rng.random(size) < 0.4
        seen = labels & (rng.random(size) > 0.1)
        scores = expit(4 * (4 * (seen - 0.5) + rng.normal(size=size)))
        return calibration_intercept(RankedRows(Rows(scores, labels)), Analysis(Setting()))

    rng = np.random.default_rng(0)
    truth = intercept(60_000).value
    assert sum(intercept(50).high < truth for _ in range(400)) <= 16


@pytest.mark.parametrize("prevalence", [None, 0.1])
def test_figures_are_those_of_the_reweighted_classes(cohort, prevalence):
    rows = cohort()
    share, analysis = rows.labels.mean(), Analysis(Setting(prevalence=prevalence))
    target = prevalence or share
    weights = np.where(rows.labels, target / share, (1 - target) / (1 - share))
    expected = brier_score_loss(rows.labels, rows.scores, sample_weight=weights)
    assert brier(RankedRows(rows), analysis).value == pytest.approx(expected)
    fits = [model.fit().params[-1] for model in regressions(rows, var_weights=weights)]
    got = [fit.value for fit in Calibration.of(RankedRows(rows), prevalence)]
    assert got == pytest.approx(fits, abs=1e-6)
    tenths = np.split(rows.scores.argsort(), 10)
    for found, members in zip(reliability(RankedRows(rows), analysis), tenths, strict=True):
        means = np.average([rows.scores[members], rows.labels[members]], 1, weights[members])
        assert (found.predicted, found.observed.value) == pytest.approx(means)
        assert found.subjects == 30


def test_weighted_figures_agree_with_peers_and_have_no_interval(cohort):
    weights, analysis = np.random.default_rng(0).lognormal(size=300), Analysis(Setting())
    rows = replace(cohort(), weights=weights)
    found = brier(RankedRows(rows), analysis)
    expected = brier_score_loss(rows.labels, rows.scores, sample_weight=weights)
    assert (found.value, found.low) == (pytest.approx(expected), None)
    fits = [model.fit().params[-1] for model in regressions(rows, var_weights=weights)]
    assert [fit.value for fit in Calibration.of(RankedRows(rows), None)] == pytest.approx(
        fits, abs=1e-6
    )


def test_no_bin_describes_fewer_than_five_subjects():
    def sizes(counts, ids=None):
        scores = np.linspace(0.1, 0.9, len(counts)).repeat(counts)
        rows = Rows(scores, np.arange(len(scores)) % 2 == 0, ids=ids)
        return [each.subjects for each in reliability(RankedRows(rows), Analysis(Setting()))]

    assert sizes([50, 1, 48, 1]) == [50, 50]
    assert sizes([2, 2]) == []
    assert sizes([1] * 100, ids=np.arange(100, dtype="u8") // 10) == [50, 50]


def test_separated_classes_give_an_infinite_slope_with_a_lower_limit(cohort):
    scores = cohort(100).scores
    rows = Rows(scores, scores > 0.5)
    slope = calibration_slope(RankedRows(rows), Analysis(Setting()))
    assert slope.value == slope.high == math.inf and 1 < slope.low < math.inf


def test_scores_of_exactly_zero_and_one_are_clipped():
    rows = Rows(np.array([1.0, 1, 0, 0]), np.array([True, False] * 2), np.array([90, 10, 10, 90]))
    assert Calibration.of(RankedRows(rows), None).slope.value == pytest.approx(
        logit(0.9) / -logit(1e-9)
    )


@pytest.mark.parametrize(
    "size, slope, offset, words",
    [
        (50_000, 1.1, 0.1, None),  # real but small
        (15, 1.5, 0.4, None),  # large but may be chance
        (5000, 2, 0, "too extreme"),
        (5000, 0.5, 0, "too timid"),
        (5000, 1, 0.7, "too high"),
        (5000, -1, 0, "reversed"),
    ],
)
def test_warning_needs_a_fault_both_real_and_large(cohort, size, slope, offset, words):
    rows = cohort(size)
    rows = Rows(expit(slope * logit(rows.scores) + offset), rows.labels)
    found = calibration_notices(Calls.of(rows, Cut(">=", 0.5)))
    assert [words in notice.message for notice in found] == ([True] if words else [])
