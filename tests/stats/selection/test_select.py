"""The other estimators, and the warnings."""

import numpy as np
import pytest
from rules import band_of, normal_rows, rows_of, rule_of, selected
from scipy.optimize import brentq
from scipy.stats import norm

from threshcli.errors import InputError
from threshcli.messages.selection_messages import WORDING
from threshcli.stats.rows import Rows
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.rule import Resampling
from threshcli.stats.selection.stability import resampled


def classes(rows):
    return rows.scores[rows.labels], rows.scores[~rows.labels]


@pytest.mark.parametrize("sign, comparator", [(1, ">="), (-1, "<")])
def test_binormal_cuts_where_the_weighted_densities_cross(sign, comparator):
    rows = normal_rows(300)
    positives, negatives = classes(rows)
    cost = [w * len(c) * 1.0 for w, c in ((3, positives), (1, negatives))]
    fits = [norm(c.mean(), c.std(ddof=1)) for c in (positives, negatives)]
    crossing = brentq(lambda t: cost[0] * fits[0].pdf(t) - cost[1] * fits[1].pdf(t), -1, 2)
    rule = rule_of("cost", maximize=False, method="binormal", comparator=comparator)
    found = choose(Rows(sign * rows.scores, rows.labels), rule).thresholds[0]
    assert found == pytest.approx(sign * crossing, abs=1e-5)


@pytest.mark.parametrize(
    "rows", [normal_rows(400, decimals=2), rows_of([2, 3, 4, 9], [0, 1, 2, 3, 1.5])]
)
def test_kernel_matches_an_unbinned_estimate_in_either_direction(rows):
    grid = np.linspace(-1, 4, 5001)

    def above(scores):
        spread = min(scores.std(ddof=1), np.subtract(*np.percentile(scores, [75, 25])) / 1.34)
        return norm.sf(grid[:, None], scores, 0.9 * spread * len(scores) ** -0.2).mean(axis=1)

    expected = grid[np.subtract(*map(above, classes(rows))).argmax()]
    found = choose(rows, rule_of("youden", method="kernel")).thresholds[0]
    mirrored = Rows(-rows.scores, rows.labels)
    other = choose(mirrored, rule_of("youden", method="kernel", comparator="<=")).thresholds[0]
    assert (found, -other) == pytest.approx((expected, expected), abs=0.005)


@pytest.mark.parametrize("method", ["binormal", "kernel"])
def test_a_smooth_estimator_on_many_well_separated_scores(method):
    found = selected(normal_rows(700_000, 6, 0.5), rule_of("youden", method=method), 50)
    stability = found.evidence.searches[0].stability
    assert stability.low < found.policy.threshold < stability.high
    assert found.policy.threshold == pytest.approx(3, abs=0.1)


def test_a_smooth_estimator_needs_some_spread():
    with pytest.raises(InputError, match="two different scores"):
        choose(rows_of([1, 1], [0, 2]), rule_of("youden", method="binormal"))


def test_bagged_is_the_mean_of_the_finite_choices():
    rows, plan = rows_of([2, 5], [1, 3, 4, 6]), Resampling(500)
    plain = rule_of("accuracy")
    choices = resampled([choose(rows, plain)], plan)[0].thresholds
    assert np.isinf(choices).any()
    found = selected(rows, plain._replace(method="bagged"), 500)
    assert found.policy.threshold == pytest.approx(choices[np.isfinite(choices)].mean())
    assert found.evidence.searches[0].stability.optimism is None


def test_a_poor_normal_fit_is_noticed():
    rows, rule = normal_rows(400), rule_of("youden", method="binormal")
    assert "poor-fit" not in warnings(rows, rule)
    assert "poor-fit" not in warnings(normal_rows(20_000, decimals=0), rule)
    assert (
        "the negatives poorly" in warnings(Rows(np.exp(rows.scores), rows.labels), rule)["poor-fit"]
    )


def warnings(rows, rule, **options):
    return {w.code: w.message for w in selected(rows, rule, 200, **options).warnings}


@pytest.mark.parametrize(
    "code, rows, rule",
    [
        ("few-cases", normal_rows(40), rule_of("youden")),
        ("unstable", normal_rows(100, 0.6), rule_of("youden")),
        ("unstable", rows_of([9, 1, 2], [3, 4, 5]), rule_of("tp", constraints=["ppv>=0.9"])),
        ("flags-nobody", normal_rows(500), rule_of("fp", maximize=False, candidates=(0, 99))),
        ("flags-everybody", rows_of([0, 5], [1, 2]), rule_of("sensitivity")),
        ("few-decided", normal_rows(500, 0.3), rule_of("ppv")),
        ("direction", normal_rows(500, -1.5), rule_of("youden")),
        ("weak-separation", normal_rows(5000, 0.1), rule_of("youden")),
        ("constant-scores", rows_of([1] * 40, [1] * 40), rule_of("youden")),
        ("flat-optimum", rows_of([*range(50), *range(50, 99)], range(-50, 50)), rule_of("youden")),
    ],
)
def test_warning(code, rows, rule):
    assert code in warnings(rows, rule)


def test_a_thin_constraint_says_what_one_more_error_would_do():
    rows = rows_of([0.95, 0.82, 0.68, 0.55, 0.31], [0.88, 0.61, 0.44, 0.25, 0.1])
    message = warnings(rows, rule_of("tp", constraints=["specificity>=0.8"]))["thin-constraint"]
    assert "5 subjects" in message and "from 0.8 to 0.6, which breaks it" in message


def test_only_miscalibrated_probabilities_are_called_so():
    random = np.random.default_rng(0)
    risks = random.beta(1, 2, 5000)
    labels, rule = random.random(5000) < risks, rule_of("youden")
    assert not warnings(Rows(risks, labels), rule, probability=True)
    assert "uncalibrated" in warnings(Rows(risks**2, labels), rule, probability=True)


@pytest.mark.parametrize("separation", [0.7, 1.5, 4])
@pytest.mark.parametrize(
    "rule",
    [
        rule_of("youden"),
        rule_of("f1"),
        rule_of("cost", maximize=False),
        rule_of("sensitivity", constraints=["specificity>=0.9"]),
        rule_of("specificity", constraints=["sensitivity>=0.9"], guarantee=0.95),
    ],
)
def test_large_clean_data_get_no_warning(rule, separation):
    assert not warnings(normal_rows(50_000, separation), rule)


def test_an_unstable_band_names_the_cutoff_that_moves():
    found = selected(
        normal_rows(100, 0.6), band_of("sensitivity>=0.9", "specificity>=0.99"), resamples=200
    )
    [warning] = [notice for notice in found.warnings if notice.code == "unstable"]
    assert "rule-out cutoffs" in WORDING[warning.code](**warning.facts)
