"""Rounding, float32 scores, and scores outside an assay's range."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import Row, best_cutoff, is_flagged, metrics_of
from rules import normal_rows, rows_of, rule_of, selected

from threshcli.errors import InfeasibleError, InputError
from threshcli.stats.rows import Beyond, Censoring, Rows
from threshcli.stats.selection.choice import choose

COMPARATORS = st.sampled_from([">=", ">", "<=", "<"])


@pytest.mark.parametrize(
    "low, high, comparator, expected",
    [
        (0.4137, 0.425159348385057, ">=", 0.42),
        (0.4137, 0.42, ">=", 0.42),
        (0.42, 0.4251, ">=", 0.425),
        (0.42, 0.4251, ">", 0.42),
        (7.3, 12.6, ">=", 10),
        (2, 9, ">=", 9),
        (-0.3, 0.2, ">=", 0),
        (1234, 1789, ">", 1500),
    ],
)
def test_round_takes_the_shortest_decimal(low, high, comparator, expected):
    rule = rule_of("youden", round=True, comparator=comparator)
    assert choose(rows_of([high], [low]), rule).thresholds == [expected]


@settings(max_examples=200)
@given(st.data(), st.sampled_from([32, 64]), COMPARATORS, st.sampled_from(["round", "midpoint"]))
def test_moving_a_threshold_changes_no_call(data, width, comparator, option):
    numbers = st.floats(allow_nan=False, allow_infinity=False, width=width)
    first = data.draw(numbers)
    kind = np.float32 if width == 32 else np.float64
    second = data.draw(numbers | st.just(float(np.nextafter(kind(first), kind(0)))))
    rows, rule = (
        rows_of([first], [second], float32=width == 32),
        rule_of("f1", comparator=comparator),
    )

    def calls(rule):
        cut = choose(rows, rule).policy
        return (cut.for_float32() if rows.float32 else cut).flags(rows.scores).tolist()

    assert calls(rule._replace(**{option: True})) == calls(rule)


@pytest.mark.parametrize("method", ["bagged", "binormal", "kernel"])
def test_an_estimate_is_rounded_too(method):
    rows, rule = normal_rows(100), rule_of("youden", method=method)
    plain, short = (selected(rows, rule._replace(round=r), 50).policy for r in (False, True))
    assert rows.tally.counts(short) == rows.tally.counts(plain)
    assert short.threshold == round(short.threshold, 3)


def test_a_float32_score_ties_with_the_candidate_that_it_was_saved_from():
    rows = rows_of(np.float32([0.7, 0.9]), np.float32([0.69]), float32=True)
    assert choose(rows, rule_of("youden", candidates=(0.6, 0.7, 0.8))).objectives == [1]
    assert choose(rows, rule_of("youden", round=True)).thresholds == [0.7]


def censored(cells):
    """Rows from the oracle's, held as the readers hold them."""
    away = {"<": -math.inf, ">": math.inf}
    held = [math.nextafter(c.score, away.get(c.beyond, c.score)) for c in cells]
    sides = (
        tuple(
            {
                Beyond(x, x, f"{side}{c.score:g}")
                for c, x in zip(cells, held, strict=True)
                if c.beyond == side
            }
        )
        for side in "<>"
    )
    censoring = Censoring(*sides) if any(cell.beyond for cell in cells) else None
    return Rows(np.array(held), np.array([cell.label for cell in cells]), censoring=censoring)


CELLS = st.builds(
    lambda score, label, beyond: Row(float(score), label, beyond=beyond),
    st.integers(1, 6),
    st.booleans(),
    st.sampled_from(["", "", "", "<", ">"]),
)


@settings(max_examples=150)
@given(
    st.lists(CELLS, max_size=6),
    COMPARATORS,
    st.sampled_from(["youden", "f1", "tn", "tp"]),
    st.sampled_from([{}, {"round": True}, {"midpoint": True}, {"candidates": (1, 2, 3.5, 6)}]),
)
def test_the_best_cutoff_that_leaves_no_call_in_doubt(cells, comparator, objective, options):
    cells = [*cells, Row(3.0, True), Row(4.0, False)]
    everywhere = [-math.inf, math.inf, *(n + by for n in range(8) for by in (-1e-10, 0, 1e-10))]
    candidates = options.get("candidates", everywhere)
    expected = best_cutoff(cells, objective, comparator=comparator, candidates=candidates)
    try:
        found = selected(censored(cells), rule_of(objective, comparator=comparator, **options), 20)
    except InfeasibleError:
        assert expected is None
        return
    calls = [is_flagged(cell, comparator, found.policy.threshold) for cell in cells]
    assert None not in calls and metrics_of(cells, calls).value(objective) == expected[2]


def test_a_threshold_beside_a_limit_is_the_limit():
    rows = censored([Row(5000.0, True, beyond=">"), Row(20.0, False)])
    assert choose(rows, rule_of("youden")).thresholds == [5000]


def test_the_cell_that_rules_out_a_better_cutoff_is_named():
    cells = [Row(1.0, False), Row(2.0, True), Row(5.0, True, beyond="<"), Row(9.0, True)]
    found = {w.code: w.message for w in selected(censored(cells), rule_of("youden")).warnings}
    assert "'<5'" in found["beyond-range"]
    with pytest.raises(InfeasibleError, match="'<5' in doubt"):
        choose(censored(cells), rule_of("tp", constraints=["youden>=1"]))
    with pytest.raises(InputError, match="'<5' has no value"):
        choose(censored(cells), rule_of("youden", method="kernel"))
    others = censored(cells).take(np.array([0, 1, 3]))
    assert choose(others, rule_of("youden")).thresholds == [2]
    harmless = censored([Row(1.0, False, beyond="<"), Row(2.0, True)])
    assert "beyond-range" not in {w.code for w in selected(harmless, rule_of("youden")).warnings}
