import numpy as np
import pytest
from guarantees import SETTINGS, kept_share
from rules import normal_rows, rows_of, rule_of
from scipy.stats import binom

from threshcli.errors import InfeasibleError, InputError
from threshcli.stats.classifier import Decision
from threshcli.stats.rows import Rows
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.rule import Resampling
from threshcli.stats.selection.select import select


def interleaved(size):
    return rows_of(np.arange(size) + 0.5, range(size))


def counts(rows, rule):
    return rows.tally.counts(Decision(rule.comparator, choose(rows.tally, rule).threshold))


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
        choose(interleaved(28).tally, rule_of("tp", constraints=[constraint], guarantee=0.95))


def test_only_tested_ranks_are_chosen_whatever_the_labels():
    rule = rule_of("sensitivity", constraints=["ppv>=0.6"], guarantee=0.95)
    rows = normal_rows(3000)
    certain = choose(Rows(rows.scores, rows.scores > rows.scores.min()).tally, rule).curve
    choice = choose(rows.tally, rule)
    assert len(certain) == 20 and choice.threshold in certain.given
    found = counts(rows, rule)
    assert binom.cdf(found.fp, found.tp + found.fp, 0.4) <= 0.05 / 20


def test_an_unproven_predictive_value_gives_the_best_bound():
    with pytest.raises(InfeasibleError, match=r"best attainable guaranteed value is 0\.4"):
        choose(interleaved(500).tally, rule_of("tp", constraints=["ppv>=0.6"], guarantee=0.95))


def test_repeated_subjects_are_refused():
    rows = normal_rows(200, ids=np.arange(200, dtype=np.uint64) // 2)
    with pytest.raises(InputError, match="independent"):
        select(rows, rule_of("tp", constraints=["fpr<=0.2"], guarantee=0.9), Resampling(0))


@pytest.mark.parametrize("step", [None, 0.5])
@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_the_guarantee_holds_in_simulation(setting, step):
    kept, issued = kept_share(setting, size=600, step=step, guarantee=0.9, studies=200)
    assert kept >= 0.86 and issued > 0.5


def test_a_plain_constraint_holds_about_half_the_time():
    assert 0.35 < kept_share(SETTINGS[0], size=600, step=None, guarantee=None, studies=200)[0] < 0.7
