"""The other estimators, cross-validation, diagnostics and the stored pictures."""

import numpy as np
import pytest
from msgspec.structs import astuple
from oracle import brute_force, counts_at
from rules import normal_rows, rows_of, rule_of
from scipy.optimize import brentq
from scipy.stats import norm

from threshcli.errors import InputError
from threshcli.stats.rows import Factor, Rows
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.rule import Resampling
from threshcli.stats.selection.select import select
from threshcli.stats.selection.stability import resampled

NO_RESAMPLES = Resampling(0)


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
    found = choose(Rows(sign * rows.scores, rows.labels).tally, rule).threshold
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
    found = choose(rows.tally, rule_of("youden", method="kernel")).threshold
    mirrored = Rows(-rows.scores, rows.labels).tally
    other = choose(mirrored, rule_of("youden", method="kernel", comparator="<=")).threshold
    assert (found, -other) == pytest.approx((expected, expected), abs=0.005)


@pytest.mark.parametrize("method", ["binormal", "kernel"])
def test_a_smooth_estimator_on_many_well_separated_scores(method):
    found = select(normal_rows(700_000, 6, 0.5), rule_of("youden", method=method), Resampling(50))
    assert found.stability.low < found.threshold < found.stability.high
    assert found.threshold == pytest.approx(3, abs=0.1)


def test_a_smooth_estimator_needs_some_spread():
    with pytest.raises(InputError, match="two different scores"):
        choose(rows_of([1, 1], [0, 2]).tally, rule_of("youden", method="binormal"))


def test_bagged_is_the_mean_of_the_finite_choices():
    rows, plan = rows_of([2, 5], [1, 3, 4, 6]), Resampling(500)
    plain = rule_of("accuracy")
    choices = resampled(rows, choose(rows.tally, plain), plan).thresholds
    assert np.isinf(choices).any()
    found = select(rows, plain._replace(method="bagged"), plan).threshold
    assert found == pytest.approx(choices[np.isfinite(choices)].mean())


def test_each_fold_is_measured_at_the_threshold_of_the_others():
    codes = np.arange(90) % 3
    rows = normal_rows(90, decimals=1, folds=Factor(codes, ["a", "b", "c"]))
    found = select(rows, rule_of("f1"), NO_RESAMPLES).cross_validation
    for code, fold in enumerate(found.folds):
        threshold, _ = brute_force(*(c.tolist() for c in classes(rows.take(codes != code))), "f1")
        expected = counts_at(*classes(rows.take(codes == code)), ">=", threshold)
        assert (fold.threshold, astuple(fold.counts)) == (threshold, expected)
    assert sum(astuple(found.counts)) == 90


def test_a_subject_in_two_folds_is_refused():
    ids, folds = np.arange(40, dtype=np.uint64) // 2, Factor(np.arange(40) % 2, ["a", "b"])
    with pytest.raises(InputError, match="by subject"):
        select(normal_rows(40, ids=ids, folds=folds), rule_of("f1"), NO_RESAMPLES)


def warnings(rows, rule, **options):
    return {w.code: w.message for w in select(rows, rule, Resampling(200), **options).warnings}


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


@pytest.mark.parametrize(
    "scores",
    [
        [1, 1, 1, 1],
        [0, 0, 0, 0],
        [-1.7e308, 0, 1, 1.7e308],
        [5e-324, 1e-323, 0, 0],
        [1, 1 + 2e-16, 1, 1],
    ],
)
@pytest.mark.parametrize("midpoint", [False, True])
def test_extreme_scores_still_give_whole_pictures(scores, midpoint):
    found = select(
        rows_of(scores[2:], scores[:2]), rule_of("f1", midpoint=midpoint), Resampling(50)
    )
    edges = found.histogram.edges
    assert sum(found.histogram.positives) == sum(found.histogram.negatives) == 2
    assert np.isfinite(edges).all() and edges == sorted(set(edges))


def test_the_stored_profile_holds_no_subjects_score_but_the_threshold():
    rows = normal_rows(12)
    found = select(rows, rule_of("youden"), NO_RESAMPLES)
    assert set(found.profile.thresholds) & set(rows.scores) == {found.threshold}
    expected = [counts_at(*classes(rows), ">=", t)[:2] for t in found.profile.thresholds]
    assert list(zip(found.profile.tp, found.profile.fp, strict=True)) == expected
