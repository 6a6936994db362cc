"""The stored aggregates of the scores."""

from dataclasses import replace

import numpy as np
import pytest
from oracle import counts_at
from rules import normal_rows, rows_of, rule_of, selected

from threshcli.stats.arrays import Factor
from threshcli.stats.selection.histograms import summarise_scores


def subjects_between(rows, edges, comparator=">="):
    ids = np.arange(len(rows.scores)) if rows.ids is None else rows.ids
    piece = np.searchsorted(sorted(edges), rows.scores, "right" if comparator == ">=" else "left")
    return [len(set(ids[piece == n])) for n in set(piece)]


@pytest.mark.parametrize("comparator", [">=", ">"])
@pytest.mark.parametrize("size, visits", [(30, 1), (100, 1), (3000, 1), (60, 8)])
def test_no_subtraction_singles_out_a_few_subjects(size, visits, comparator):
    each = np.arange(size).repeat(visits)
    rows = replace(normal_rows(size).take(each), ids=each.astype(np.uint64))
    found = selected(rows, rule_of("youden", comparator=comparator), 200)
    histogram, profile = found.evidence.histogram, found.evidence.profile
    edges = [*histogram.edges[1:-1], *profile.thresholds, found.policy.threshold]
    assert min(subjects_between(rows, edges, comparator)) >= 5 and len(set(edges)) > 3
    assert sum(histogram.positives) + sum(histogram.negatives) == size * visits
    spread = found.evidence.searches[0].stability.spread
    inner = subjects_between(rows, spread.edges)[1:-1]
    assert min(inner, default=5) >= 5


def test_the_stored_profile_holds_no_subjects_score_but_the_threshold():
    rows = normal_rows(60)
    found = selected(rows, rule_of("youden"))
    profile, classes = found.evidence.profile, (rows.scores[rows.labels], rows.scores[~rows.labels])
    assert set(profile.thresholds) & set(rows.scores) == {found.policy.threshold}
    expected = [counts_at(*classes, ">=", threshold)[:2] for threshold in profile.thresholds]
    assert list(zip(profile.tp, profile.fp, strict=True)) == expected


def test_nothing_is_stored_of_under_five_subjects_or_of_an_extreme_score():
    assert summarise_scores(rows_of([3, 4], [1, 2]), ">=") == (None, None)
    assert summarise_scores(rows_of([*range(20), 900], range(-20, 0)), ">=")[0].edges[-1] < 20


def test_skewed_positive_scores_get_a_log_axis():
    rows = normal_rows(2000)
    for scores, log in ((np.exp(rows.scores), True), (rows.scores + 9, False)):
        histogram, _ = summarise_scores(replace(rows, scores=scores), ">=")
        assert histogram.log == log and min(histogram.edges) > 0
        assert max(np.add(histogram.positives, histogram.negatives)) < 300


def test_groups_have_their_own_and_no_pooled_one_to_subtract_from():
    rows = normal_rows(200, groups={"sex": Factor(np.arange(200) % 2, ["F", "M"])})
    found = selected(rows, rule_of("youden"), per="sex").evidence
    assert found.histogram is None and [*found.group_profiles] == ["F", "M"]
    assert sum(found.group_histograms["F"].positives) == rows.labels[::2].sum()


def test_the_group_that_hides_a_tiny_one_is_not_described_either():
    codes = np.repeat([0, 1, 2], [4, 30, 66])
    rows = rows_of(range(1, 51), range(50)).take(np.arange(100).reshape(2, -1).T.ravel())
    rows = replace(rows, groups={"site": Factor(codes, ["tiny", "small", "large"])})
    found = selected(rows, rule_of("youden"), 50, per="site").evidence
    assert [*found.group_profiles] == [s.group for s in found.searches if s.stability] == ["large"]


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
def test_extreme_scores_still_give_whole_histograms(scores, midpoint):
    rows = rows_of(scores[2:] * 5, scores[:2] * 5)
    histogram = selected(rows, rule_of("f1", midpoint=midpoint), 50).evidence.histogram
    assert sum(histogram.positives) == sum(histogram.negatives) == 10
    assert np.isfinite(histogram.edges).all() and histogram.edges == sorted(set(histogram.edges))
