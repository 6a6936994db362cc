"""Groups, bands, heads, markers, weights and costs, alone and together, against brute force."""

import csv
import io
import math
from fractions import Fraction
from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import Row, best_band, best_cutoff
from rules import normal_rows

from threshcli.errors import InfeasibleError, InputError
from threshcli.protocol.schema import Procedure
from threshcli.stats.arrays import Factor
from threshcli.stats.frame import Frame
from threshcli.stats.selection import optimum
from threshcli.steps.curve_file import write_curve
from threshcli.steps.selection import run_procedure

SIZE, GROUPS = 16, ["F", "M"]
CODES = np.arange(SIZE) % 2


def column(values):
    return st.integers(0, 2**32).map(lambda seed: Random(seed).choices(values, k=SIZE))


SCORES = column([float(score) for score in range(8)])
# Each group has both classes.
LABELS = column([True, False]).map(lambda labels: [True, True, False, False, *labels[4:]])
WEIGHTS = st.none() | column(["0.1", "0.2", "0.3", "0.7", "1", "12.5"])
COSTS = st.none() | column(["0", "0.1", "0.2", "0.3", "40"])
NAMES = st.sampled_from(
    ["sensitivity", "specificity", "ppv", "npv", "accuracy", "mcc", "f1", "youden", "tp", "cost"]
)
OBJECTIVES = NAMES | st.sampled_from(["0 - cost", "0 - total_cost", "youden - cost", "0 - fn"])
BOUNDS = st.sampled_from(["0.25", "0.3", "0.5", "0.6", "0.75", "1"])
CONSTRAINTS = st.tuples(NAMES, st.sampled_from([">=", ">", "<="]), BOUNDS)
BANDS = st.tuples(
    st.tuples(st.sampled_from(["sensitivity", "npv"]), st.just(">="), BOUNDS),
    st.tuples(st.sampled_from(["specificity", "ppv"]), st.just(">="), BOUNDS),
)


@st.composite
def studies(draw):
    """A frame with two scores and two labels, its options, and the same rows for the oracle."""
    scores = {name: draw(SCORES) for name in "ab"}
    labels = {name: draw(LABELS) for name in "ab"}
    weights, cost_fp, cost_fn = draw(WEIGHTS), draw(COSTS), draw(COSTS)

    def floats(texts):
        return None if texts is None else np.array(texts, dtype=float)

    frame = Frame(
        scores={name: floats(values) for name, values in scores.items()},
        labels={name: np.array(values) for name, values in labels.items()},
        groups={"sex": Factor(CODES, GROUPS)},
        weights=floats(weights),
        cost_fp=floats(cost_fp),
        cost_fn=floats(cost_fn),
    )

    def rows(score, label, group=None):
        return [
            Row(
                score=scores[score][n],
                label=positive,
                weight=Fraction(weights[n] if weights else 1),
                cost=Fraction(costs[n]) if (costs := cost_fn if positive else cost_fp) else None,
            )
            for n, positive in enumerate(labels[label])
            if group in (None, GROUPS[CODES[n]])
        ]

    options = {
        "cost_fp": "fp" if cost_fp else 0.2,
        "cost_fn": "fn" if cost_fn else 3.0,
        "prevalence": draw(st.sampled_from([None, None, 0.1])),
        "tie": draw(st.sampled_from(["fewest-positives", "most-positives"])),
        "strict": draw(st.booleans()),
    }
    return frame, options, rows


def for_oracle(options, lower):
    comparator = ("<" if lower else ">") + ("" if options["strict"] else "=")
    return {name: options[name] for name in ("prevalence", "tie")} | {
        "comparator": comparator,
        "costs": (0.2, 3),
    }


def run(frame, **options):
    try:
        with patch.multiple(optimum, _BLOCK=2, _FEW_BLOCKS=1):
            return run_procedure(Procedure(**options, resamples=0), frame)
    except InfeasibleError:
        return None


@settings(max_examples=150)
@given(studies(), OBJECTIVES, st.lists(CONSTRAINTS, max_size=1), st.none() | BANDS, st.data())
def test_every_combination_of_forms_equals_brute_force(study, objective, require, band, data):
    frame, options, rows = study
    per, heads, lower = (data.draw(st.booleans()) for _ in range(3))
    expected = []
    for head in "ab" if heads else "a":
        for group in GROUPS if per else [None]:
            own, setting = rows(head, head, group), for_oracle(options, lower)
            if band:
                expected.append(best_band(own, *band, **setting))
            else:
                found = best_cutoff(own, objective, constraints=require, **setting)
                expected.append(found and [found[0]])
    if band:
        options |= {"rule_out": "".join(band[0]), "rule_in": "".join(band[1])}
    else:
        options |= {"maximize": objective, "require": tuple(map("".join, require))}
    name = "{head}" if heads else "a"
    found = run(
        frame,
        **options,
        score=name,
        label=name,
        heads=("a", "b") if heads else (),
        per="sex" if per else None,
        direction="lower" if lower else "higher",
    )
    if None in expected:
        assert found is None
    else:
        thresholds = [cutoff.cut.threshold for cutoff in found.classifier.cutoffs]
        assert thresholds == [threshold for own in expected for threshold in own]


@settings(max_examples=50)
@given(studies(), OBJECTIVES, st.lists(CONSTRAINTS, max_size=1))
def test_the_choice_of_marker_equals_brute_force(study, objective, require):
    frame, options, rows = study
    each = {
        name: best_cutoff(rows(name, "a"), objective, True, require, **for_oracle(options, lower))
        for name, lower in (("a", False), ("b", True))
    }
    rule = {"maximize": objective, "require": tuple(map("".join, require))}
    found = run(frame, **options, **rule, label="a", score_from=("a", "b:lower"))
    ranked = sorted((name for name in each if each[name]), key=lambda name: -each[name][2])
    if not ranked:
        assert found is None
        return
    [head] = found.classifier.heads
    assert (head.score, head.policy.threshold) == (ranked[0], each[ranked[0]][0])
    listed = [(r.score, r.threshold) for r in found.heads[""].ranking if r.objective is not None]
    assert listed == [(name, each[name][0]) for name in ranked]


def frame_of(rows, **more):
    return Frame({"score": rows.scores}, {"label": rows.labels}, **more)


def threshold_of(frame, **options):
    return run(frame, **options).classifier.only_cut.threshold


def test_a_long_weighted_curve_with_costs_is_pruned_rightly():
    random, rows = np.random.default_rng(0), normal_rows(20_000)
    weights, costs = random.integers(1, 10**4, (2, 20_000))
    order = np.argsort(rows.scores)
    change = (weights * np.where(rows.labels, costs, -3000))[order].cumsum()
    frame = frame_of(rows, weights=weights / 1000, cost_fn=costs / 100)
    procedure = Procedure(minimize="cost", cost_fp=30.0, cost_fn="fn", resamples=0)
    found = run_procedure(procedure, frame).classifier.only_cut
    assert found.threshold == rows.scores[order][change.argmin() + 1]


@pytest.mark.parametrize("scale", [1, 0.1, 1 / 3, 1 / 1234, math.pi, 1e-200, 7e200])
def test_the_scale_of_weights_breaks_no_tie(scale):
    scores, labels = np.array([2.0, 9, 3, 4, 1]), np.arange(5) < 2
    frame = Frame({"score": scores}, {"label": labels}, weights=np.array([7, 7, 3, 6, 21]) * scale)
    assert threshold_of(frame, maximize="sensitivity", require=("fpr<=0.3",)) == 2
    assert threshold_of(frame, maximize="sensitivity", require=("fpr<0.3",)) == 9


def test_counts_with_weights_are_the_rows_that_they_stand_for():
    rows, random = normal_rows(40, decimals=1), np.random.default_rng(0)
    counts, weights = random.integers(1, 9, (2, 40))
    each = np.arange(40).repeat(counts)
    procedure = Procedure(maximize="f1", folds=3, repeats=2, resamples=50)
    counted = run_procedure(procedure, frame_of(rows, counts=counts, weights=weights / 10))
    listed = run_procedure(procedure, frame_of(rows.take(each), weights=weights[each] / 10))
    assert counted.classifier == listed.classifier
    assert counted.heads[""].searches[0].stability.resamples == 50
    assert sum(counted.heads[""].histogram.positives) == counts[rows.labels].sum()
    assert counted.heads[""].cross_validation.repeats == 2


def test_markers_see_the_same_resamples():
    rows, noise = normal_rows(200), np.random.default_rng(5).normal(size=200)
    scores = {"a": rows.scores, "twin": 2 * rows.scores, "noise": noise}
    procedure = Procedure(maximize="youden", score_from=("noise", "a", "twin"))
    ranking = run_procedure(procedure, Frame(scores, {"label": rows.labels})).heads[""].ranking
    assert [(r.score, r.wins) for r in ranking] == [("a", 1), ("twin", 0), ("noise", 0)]


def test_optimism_includes_that_of_the_choice_of_marker():
    random, names = np.random.default_rng(0), tuple("abcdefghij")
    frame = Frame({n: random.random(60) for n in names}, {"label": np.arange(60) < 30})

    def optimism(markers):
        found = run_procedure(Procedure(maximize="youden", score_from=markers), frame)
        return found.heads[""].searches[0].stability.optimism

    assert optimism(names) > 1.3 * np.mean([optimism((name,)) for name in names[:4]])


def two_groups(labels):
    scores = np.arange(8.0)
    return Frame(
        {"s": scores}, {"x": np.array(labels, bool)}, groups={"sex": Factor(CODES[:8], GROUPS)}
    )


@pytest.mark.parametrize(
    "labels, error",
    [([0, 0, 0, 0, 1, 0, 1, 0], InputError), ([0, 1, 0, 1, 1, 0, 1, 0], InfeasibleError)],
)
def test_the_head_and_group_in_which_the_rule_cannot_run_are_named(labels, error):
    options = {"heads": ("x",), "score": "s", "label": "{head}", "per": "sex"}
    with pytest.raises(error, match="In head 'x', group 'M': "):
        run_procedure(Procedure(maximize="f1", require=("ppv>0.9",), **options), two_groups(labels))


def test_a_group_without_a_given_cutoff_is_refused():
    procedure = Procedure(threshold={"F": 1.0}, per="sex", score="s", label="x")
    with pytest.raises(InputError, match="No cutoff is given for 'M'"):
        run_procedure(procedure, two_groups([0, 0, 1, 1] * 2))


def test_a_tiny_group_has_a_cutoff_and_no_evidence():
    procedure = Procedure(maximize="youden", per="sex", score="s", label="x")
    found = run_procedure(procedure, two_groups([0, 0, 1, 1] * 2))
    head = found.heads[""]
    assert not any(search.tied or search.stability or search.objective for search in head.searches)
    assert not head.group_histograms and "small-group" in {w.code for w in found.warnings}


def test_a_warning_of_many_groups_is_abridged():
    groups = Factor(np.arange(400) % 10, list("abcdefghij"))
    found = run(frame_of(normal_rows(400), groups={"g": groups}), maximize="youden", per="g")
    messages = [
        w.message for w in found.warnings if "small-group" in (w.code, w.facts.get("warning"))
    ]
    assert messages[0].startswith("In group 'a': ") and len(messages) == 4
    assert messages[3] == "The warning small-group applies to 7 more groups."


def test_one_class_or_none():
    scores = {"score": np.arange(1.0, 101)}
    normal, unlabelled = Frame(scores, {"label": np.zeros(100, bool)}), Frame(scores, {})
    rule = {"maximize": "flag_rate", "require": ("fpr<=0.05",)}
    assert threshold_of(normal, **rule) == 96
    assert threshold_of(normal, **rule, guarantee=0.95) == 100
    weighted = Frame(scores, normal.labels, weights=np.full(100, 0.1))
    assert run_procedure(Procedure(**rule), weighted).heads[""].searches[0].stability.high >= 96
    budget = Procedure(maximize="flag_rate", require=("flag_rate<=0.05",))
    found = run_procedure(budget, unlabelled)
    assert found.classifier.only_cut.threshold == 96
    assert found.heads[""].searches[0].stability.low < 96
    with pytest.raises(InputError, match="no labels, and fpr needs"):
        run(unlabelled, **rule)
    with pytest.raises(InputError, match="no positive subject, and f1 needs"):
        run(normal, maximize="f1")


def test_the_curve_file_has_every_search():
    groups = Factor(np.arange(8) % 2, ["=1+1", "a,b"])
    frame = Frame({"score": np.arange(8.0)}, {"label": np.arange(8) > 3}, groups={"g": groups})
    file = io.BytesIO()
    write_curve(file, Procedure(rule_out="npv>=1", rule_in="ppv>=1", per="g"), frame)
    lines = list(csv.DictReader(io.StringIO(file.getvalue().decode())))
    feasible = [(x["group"], x["role"], x["threshold"]) for x in lines if x["feasible"] == "1"]
    assert len(lines) == 20 and feasible[0][0] == "'=1+1"
    assert [line[1:] for line in feasible if line[0] == "a,b"] == [
        ("rule_out", "3"),
        ("rule_out", "5"),
        ("rule_in", "5"),
        ("rule_in", "7"),
    ]
