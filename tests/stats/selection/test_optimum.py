from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import Metrics, brute_force
from rules import normal_rows, rows_of, rule_of

from threshcli.errors import InfeasibleError, InputError
from threshcli.stats.metrics import METRICS
from threshcli.stats.rows import Rows
from threshcli.stats.selection import optimum
from threshcli.stats.selection.choice import choose

COMPARATORS = st.sampled_from([">=", ">", "<=", "<"])
SCORES = st.lists(st.integers(0, 9).map(lambda n: n / 10), min_size=1, max_size=12)
NAMES = st.sampled_from(list(METRICS))
EXPRESSIONS = st.recursive(
    NAMES,
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/"), inner | st.integers(0, 3)),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner),
        st.builds("abs({})".format, inner),
    ),
    max_leaves=3,
)
BOUNDS = st.sampled_from(["0", "0.2", "0.25", "0.5", "0.6", "0.8", "1", "2"])
RULES = st.fixed_dictionaries(
    {
        "objective": NAMES | EXPRESSIONS | NAMES.map("sqrt({})".format),
        "maximize": st.booleans(),
        "constraints": st.lists(st.tuples(NAMES | EXPRESSIONS, COMPARATORS, BOUNDS), max_size=2),
        "comparator": COMPARATORS,
        "tie": st.sampled_from(["fewest-positives", "most-positives"]),
        "candidates": st.just(()) | st.lists(st.integers(-1, 20).map(lambda n: n / 20)).map(tuple),
        "costs": st.sampled_from([(1, 3), (0.1, 0.3), (1e-20, 2e-20)]),
        "prevalence": st.sampled_from([None, None, 0.1]),
    }
)


def outcome(rows, rule):
    try:
        choice = choose(rows, rule).optima[0]
    except InfeasibleError:
        return None
    return choice.threshold, sorted(choice.curve.thresholds(choice.tied))


@settings(max_examples=600)
@given(SCORES, SCORES, RULES, st.randoms(), st.sampled_from([2, 3, 5, 256]))
def test_selection_equals_brute_force(positives, negatives, rule, random, block):
    """Small blocks make so few rows go through the pruning that long curves do."""
    rows = rows_of(positives, negatives)
    shuffled = rows.take(np.array(random.sample(range(len(rows.scores)), len(rows.scores))))
    with patch.multiple(optimum, _BLOCK=block, _FEW_BLOCKS=1):
        found = outcome(shuffled, rule_of(**rule))
    assert found == brute_force(positives, negatives, **rule)


@pytest.mark.parametrize("name", METRICS)
@pytest.mark.parametrize("maximize", [True, False])
def test_pruned_blocks_hide_no_optimum(name, maximize):
    rows = normal_rows(4500, separation=0.8, prevalence=0.7)
    order = np.argsort(-rows.scores)
    tp = np.r_[0, rows.labels[order].cumsum()]
    fp = np.arange(len(tp)) - tp
    found = choose(rows, rule_of(name, maximize)).optima[0].tied
    near = sorted({*range(0, len(tp), 29), *range(max(found[0] - 40, 0), found[0] + 40)})
    values = {
        n: Metrics((int(tp[n]), int(fp[n]), int(tp[-1] - tp[n]), int(fp[-1] - fp[n]))).value(name)
        for n in near
        if n < len(tp)
    }
    defined = [value for value in values.values() if value is not None]
    assert values[found[0]] == (max if maximize else min)(defined)


def test_a_tie_that_floats_break():
    assert outcome(rows_of([1, 3, 4, 5, 7, 8], [2, 6]), rule_of("youden")) == (7, [3, 7])


def test_a_difference_that_floats_miss():
    big = 10**14
    counts = np.array([big, 1, big, big - 1, 1, big])
    rows = Rows(np.array([3.0, 2, 1, 3, 2, 1]), np.arange(6) < 3, counts)
    assert outcome(rows, rule_of("youden", candidates=(2, 3))) == (3, [3])


def test_a_long_plateau_is_settled_in_full():
    rows = rows_of(range(100, 70_100), range(100))
    choice = choose(rows, rule_of("ppv")).optima[0]
    assert (choice.threshold, len(choice.tied)) == (100, 70_000)


def test_finalists_that_floats_cannot_part_are_compared_across_batches():
    rows = rows_of(range(100, 140_100), range(100))
    choice = choose(rows, rule_of("1 + tp / 1e30")).optima[0]
    assert (choice.threshold, len(choice.tied)) == (100, 101)


def test_a_long_minimum_stays_cheap_and_right():
    objective = f"min({', '.join(['ppv', 'npv', 'f1'] * 12)})"
    expected = brute_force([2, 4], [1, 3], "min(ppv, npv, f1)")
    assert outcome(rows_of([2, 4], [1, 3]), rule_of(objective)) == expected


@pytest.mark.parametrize(
    "options, threshold",
    [
        ({"midpoint": True}, 2.8),
        ({"midpoint": True, "comparator": ">"}, 2.8),
        ({"step": 0.3}, 3.3),
        ({"step": 0.3, "tie": "most-positives"}, 2.4),
        ({"step": 0.2, "comparator": ">"}, 3.2),
    ],
)
def test_midpoint_and_step(options, threshold):
    assert outcome(rows_of([3.4, 4], [1, 2.2]), rule_of("youden", **options))[0] == threshold


@pytest.mark.parametrize("comparator", [">=", ">"])
def test_midpoint_of_neighbouring_doubles_keeps_the_counts(comparator):
    rows = rows_of([np.nextafter(1, 2)], [1])
    threshold = outcome(rows, rule_of("youden", midpoint=True, comparator=comparator))[0]
    assert rows.tally.cells(comparator, threshold) == (1, 0, 0, 1)


def test_too_many_steps_are_refused():
    with pytest.raises(InputError, match="larger step"):
        choose(rows_of([1e9], [0]), rule_of("youden", step=0.01))


@pytest.mark.parametrize(
    "constraints, words",
    [
        (["ppv>=0.9"], r"ppv >= 0.9: the best attainable value is 0.5\."),
        (["sensitivity>=1", "specificity>=0.5"], "together with the other constraints.* is 0.5"),
    ],
)
def test_infeasible_rule_gives_the_best_attainable_value(constraints, words):
    with pytest.raises(InfeasibleError, match=words):
        choose(rows_of([1, 3], [2, 4]), rule_of("youden", constraints=constraints))
