from itertools import product

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from threshcli.errors import InputError
from threshcli.protocol.schema import Procedure
from threshcli.stats.evaluation.binomial import Proportion
from threshcli.stats.evaluation.melded import paired_difference
from threshcli.steps.plan import plan


def planned(
    marks,
    prevalence=None,
    interval="clopper-pearson",
    on="bound",
    power=0.8,
    discordance=(),
    **more,
):
    procedure = Procedure(
        accept=tuple(marks), prevalence=prevalence, interval=interval, accept_on=on, **more
    )
    return plan(procedure, list(marks.values()), power, discordance)


def lower_limits(hits, size, method="beta"):
    return hits / size if method is None else proportion_confint(hits, size, method=method)[0]


def brute_power(size, mark, expected, method="beta"):
    hits = np.arange(size + 1)
    return stats.binom.pmf(hits, size, expected)[lower_limits(hits, size, method) >= mark].sum()


@pytest.mark.parametrize(
    "interval, on, method",
    [("clopper-pearson", "bound", "beta"), ("wilson", "bound", "wilson"),
     ("wilson", "estimate", None)],
)  # fmt: skip
@pytest.mark.parametrize("mark, expected", [(0.8, 0.9), (0.05, 0.2), (0.9, 1.0)])
def test_size_is_the_smallest_from_which_power_stays(interval, on, method, mark, expected):
    powers = [0, *(brute_power(size, mark, expected, method) for size in range(1, 170))]
    size = 1 + np.flatnonzero(np.less(powers, 0.8))[-1]
    got = planned({f"sensitivity>={mark}": expected}, None, interval, on)
    assert (got.positives, got.negatives, got.subjects) == (size, None, None)
    assert got.power == pytest.approx(powers[size])


def test_a_complement_needs_the_same_size():
    assert planned({"fpr<=0.2": 0.1}).negatives == planned({"specificity>=0.8": 0.9}).negatives


def test_two_classes_share_the_risk():
    got = planned({"sensitivity>=0.8": 0.9, "specificity>=0.7": 0.8})
    joint = brute_power(got.positives, 0.8, 0.9) * brute_power(got.negatives, 0.7, 0.8)
    assert got.power == pytest.approx(joint) and 0.8 <= joint < 0.85


def test_two_marks_on_one_proportion_must_both_hold():
    got = planned({"flag_rate>=0.1": 0.2, "flag_rate<=0.3": 0.2})
    counts = np.arange(got.subjects + 1)
    low, high = proportion_confint(counts, got.subjects, method="beta")
    inside = stats.binom.pmf(counts, got.subjects, 0.2)[(low >= 0.1) & (high <= 0.3)].sum()
    assert got.power == pytest.approx(inside) and inside >= 0.8


@pytest.mark.parametrize(
    "marks, exact",
    [
        ({"sensitivity>=0.8": 0.9}, True),
        ({"sensitivity>=0.8": 0.9, "specificity>=0.7": 0.8}, True),
        ({"ppv>=0.55": 27 / 41, "npv>=0.9": 56 / 59}, True),
        ({"sensitivity>=0.8": 0.9, "ppv>=0.55": 27 / 41}, False),
    ],
)
def test_simulated_studies_pass_at_the_planned_rate(marks, exact):
    got = planned(marks, prevalence=0.3)
    cells = np.random.default_rng(0).multinomial(got.subjects, [0.27, 0.14, 0.03, 0.56], 10_000)
    tp, fp, fn, tn = cells.T
    outcomes = {"sensitivity": (tp, fn), "specificity": (tn, fp), "ppv": (tp, fp), "npv": (tn, fn)}
    passed = True
    for name, mark in (text.split(">=") for text in marks):
        passed &= lower_limits(outcomes[name][0], sum(outcomes[name])) >= float(mark)
    assert got.exact == exact and got.power >= 0.8
    assert -0.012 < passed.mean() - got.power < (0.012 if exact else 0.05)


def test_predictive_value_alone_gives_only_its_denominator():
    got = planned({"ppv>=0.8": 0.9}, prevalence=0.1)
    assert (got.flagged, got.subjects) == (planned({"sensitivity>=0.8": 0.9}).positives, None)


def test_the_last_of_planned_looks_is_sized_at_its_own_level():
    marks = {"sensitivity>=0.8": 0.9}
    got = planned(marks, looks=(100, 200))
    assert got.confidence == pytest.approx(0.955)
    assert got.positives == planned(marks, confidence=0.955).positives > planned(marks).positives


def test_paired_power_is_the_chance_of_the_tables_that_pass():
    got = planned({"diff.sensitivity>=-0.1": 0.1}, discordance=[0.2])
    pairs, passed = got.positives, 0
    for gains, losses in product(range(pairs), repeat=2):
        cells = [gains, losses, pairs - gains - losses]
        if (
            cells[2] >= 0
            and (chance := stats.multinomial.pmf(cells, pairs, [0.15, 0.05, 0.8])) > 1e-6
        ):
            discordant = Proportion.of_counts(gains + losses, pairs)
            low, _ = paired_difference(
                discordant, Proportion.of_counts(gains, gains + losses), 0.95
            )
            passed += chance * (low >= -0.1)
    assert got.power == pytest.approx(passed, abs=1e-3) and 0.8 <= passed < 0.85
    assert planned({"diff.fpr<=0.1": -0.1}, discordance=[0.2]).negatives == pairs


def test_rare_errors_need_millions():
    got = planned({"fpr<=0.000001": 0.0})
    assert got.negatives == pytest.approx(-np.log(0.025) * 1e6, rel=1e-3)


@pytest.mark.parametrize(
    "marks, options, words",
    [
        ({}, {}, "one expected value"),
        ({"f1>=0.5": 0.7}, {}, "no exact power"),
        ({"diff.sensitivity>=-0.05": 0}, {}, "--discordance"),
        ({"sensitivity>=0.8": 0.9}, {"discordance": [0.1]}, "--discordance"),
        ({"diff.sensitivity>=0": 0.2}, {"discordance": [0.1]}, "at least as large"),
        ({"diff.ppv>=0": 0.1}, {"discordance": [0.2]}, "no exact power"),
        ({"each.sensitivity>=0.8": 0.9}, {}, "every subgroup"),
        ({"rule_out.npv>=0.8": 0.9, "rule_in.ppv>=0.8": 0.9}, {}, "one at a time"),
        ({"sensitivity>=80": 90}, {}, "cannot be planned"),
        ({"sensitivity>=0.8": 0.8}, {}, "does not beat"),
        ({"sensitivity>=0.8": 0.9}, {"power": 1}, "power is 1"),
        ({"sensitivity>=0.8": 0.9, "fnr<=0.2": 0.05}, {}, "Two different"),
        ({"sensitivity>=0.8": 0.9, "ppv>=0.5": 0.6}, {}, "different denominators"),
        ({"sensitivity>=0.8": 0.9, "ppv>=0.1": 0.2}, {"prevalence": 0.5}, "No population"),
        ({"sensitivity>=0.8": 0.800001}, {"interval": "wilson"}, "would need over"),
        ({"sensitivity>=0.8": 0.9}, {"prevalence": 1e-12}, "would need over"),
    ],
)
def test_refusals(marks, options, words):
    with pytest.raises(InputError, match=words):
        planned(marks, **options)
