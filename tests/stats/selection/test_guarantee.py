import numpy as np
import pytest
from guarantees import FORMS, SETTINGS, kept_share, kept_together
from rules import band_of, normal_rows, rows_of, rule_of, selected
from scipy.stats import binom

from threshcli.errors import InfeasibleError, InputError
from threshcli.stats.classifier import Cut
from threshcli.stats.rows import Rows
from threshcli.stats.selection.choice import choose


def interleaved(size):
    return rows_of(np.arange(size) + 0.5, range(size))


def counts(rows, rule):
    return rows.tally.counts(Cut(rule.comparator, choose(rows, rule).thresholds[0]))


@pytest.mark.parametrize("size", [29, 100, 1000, 5000])
def test_the_allowance_is_the_binomial_order_statistic(size):
    allowed = np.flatnonzero(binom.cdf(np.arange(size), size, 0.1) <= 0.05).max()
    for constraint in ("specificity>=0.9", "fpr<0.1"):
        rule = rule_of("tp", constraints=[constraint], guarantee=0.95)
        assert counts(interleaved(size), rule).fp == allowed
    rule = rule_of("tn", constraints=["sensitivity>=0.9"], guarantee=0.95, comparator=">")
    assert counts(interleaved(size), rule).fn == allowed


def test_constraints_share_the_risk():
    rule = rule_of("tp", constraints=["specificity>=0.9", "flag_rate<=0.9"], guarantee=0.9)
    assert counts(interleaved(100), rule).fp == 4


@pytest.mark.parametrize(
    "constraint, words",
    [("specificity>=0.9", "29 negatives"), ("fnr<=0.1", "29 positives"), ("ppv>=0.95", "117 flag")],
)
def test_too_few_subjects_says_how_many_are_needed(constraint, words):
    with pytest.raises(InfeasibleError, match=words):
        choose(interleaved(28), rule_of("tp", constraints=[constraint], guarantee=0.95))


def test_only_tested_ranks_are_chosen_whatever_the_labels():
    rule = rule_of("sensitivity", constraints=["ppv>=0.6"], guarantee=0.95)
    rows = normal_rows(3000)
    certain = choose(Rows(rows.scores, rows.scores > rows.scores.min()), rule).optima[0].curve
    choice = choose(rows, rule).optima[0]
    assert len(certain) == 20 and choice.threshold in certain.given
    found = counts(rows, rule)
    assert binom.cdf(found.fp, found.tp + found.fp, 0.4) <= 0.05 / 20


def test_an_unproven_predictive_value_gives_the_best_bound():
    with pytest.raises(InfeasibleError, match=r"best attainable guaranteed value is 0\.4"):
        choose(interleaved(500), rule_of("tp", constraints=["ppv>=0.6"], guarantee=0.95))


def test_repeated_subjects_are_refused():
    rows = normal_rows(200, ids=np.arange(200, dtype=np.uint64) // 2)
    with pytest.raises(InputError, match="independent"):
        selected(rows, rule_of("tp", constraints=["fpr<=0.2"], guarantee=0.9), 0)


@pytest.mark.parametrize("step", [None, 0.5])
@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_the_guarantee_holds_in_simulation(setting, step):
    kept, issued = kept_share(setting, size=600, step=step, guarantee=0.9, studies=200)
    assert kept >= 0.86 and issued > 0.5


@pytest.mark.parametrize("form", FORMS)
def test_a_shared_guarantee_holds_for_all_cutoffs_together(form):
    assert kept_together(form, guarantee=0.8, studies=30) >= 0.7


def test_runs_and_the_two_cutoffs_of_a_band_share_the_risk():
    allowed = np.flatnonzero(binom.cdf(np.arange(1000), 1000, 0.1) <= 0.05 / 6).max()
    rule = band_of("sensitivity>=0.9", "specificity>=0.9", guarantee=0.95, runs=3)
    rows = interleaved(1000)
    band = choose(rows, rule).policy
    assert rows.tally.counts(band.rule_out).fn == rows.tally.counts(band.rule_in).fp == allowed


@pytest.mark.parametrize("constraint", ["specificity>=0.9", "sensitivity>=0.9"])
def test_rounding_keeps_the_counts_that_a_guarantee_rests_on(constraint):
    rows, rule = normal_rows(400), rule_of("youden", constraints=[constraint], guarantee=0.95)
    assert counts(rows, rule._replace(round=True)) == counts(rows, rule)


def test_a_plain_constraint_gets_its_exact_one_sided_bound():
    rule = rule_of("tp", constraints=["fpr<=1e-6"])
    [bound] = selected(interleaved(1000), rule).evidence.searches[0].bounds.values()
    assert (bound.low, bound.high) == (None, pytest.approx(1 - 0.05 ** (1 / 1000)))


def test_a_plain_constraint_holds_about_half_the_time():
    assert 0.35 < kept_share(SETTINGS[0], size=600, step=None, guarantee=None, studies=200)[0] < 0.7
