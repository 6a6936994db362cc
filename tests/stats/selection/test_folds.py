from dataclasses import replace

import numpy as np
import pytest
from cross_validation import Design, simulate
from msgspec.structs import astuple
from oracle import brute_force, counts_at
from rules import normal_rows, rule_of, selected

from threshcli.errors import InfeasibleError, InputError
from threshcli.protocol.schema import Procedure
from threshcli.stats.arrays import Factor
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.frame import Frame
from threshcli.stats.selection import folds
from threshcli.stats.selection.problem import Problem, ScoreColumn
from threshcli.stats.selection.rule import Resampling
from threshcli.steps.selection import run_procedure

SIZE = 240
CODES = np.random.default_rng(7).integers(0, 4, SIZE)
YOUDEN = {"maximize": "youden"}
BAND = {"rule_out": "sensitivity>=0.8", "rule_in": "specificity>=0.75"}


def classes(rows):
    return rows.scores[rows.labels].tolist(), rows.scores[~rows.labels].tolist()


def validated(rows, rule, **plan):
    return selected(rows, rule, **plan).evidence.cross_validation


def test_each_fold_is_measured_at_the_threshold_of_the_others():
    codes = np.arange(90) % 3
    rows = normal_rows(90, decimals=1, folds=Factor(codes, ["a", "b", "c"]))
    found = validated(rows, rule_of("f1"))
    assert len(found.folds) == 3 and sum(astuple(found.performance.counts)) == 90
    for code, fold in enumerate(found.folds):
        threshold, _ = brute_force(*classes(rows.take(codes != code)), "f1")
        expected = counts_at(*classes(rows.take(codes == code)), ">=", threshold)
        assert (fold.threshold, astuple(fold.counts)) == (threshold, expected)


def frame_of(which, given_folds, amounts):
    rows, random = normal_rows(SIZE, decimals=2), np.random.default_rng(1)
    columns = {name: random.integers(1, 30, SIZE)[which] / 10 for name in amounts}
    if "counts" in columns:
        columns["counts"] = np.ceil(columns["counts"]).astype(int)
    return Frame(
        scores={"score": rows.scores[which], "other": -random.normal(1.5 * rows.labels)[which]},
        labels={"label": rows.labels[which]},
        groups={"sex": Factor(np.arange(SIZE)[which] % 2, ["F", "M"])},
        folds=Factor(CODES, list("abcd")) if given_folds else None,
        **columns,
    )


@pytest.mark.parametrize(
    "options, amounts",
    [
        (YOUDEN | {"direction": "lower", "strict": True, "midpoint": True}, ["counts"]),
        (YOUDEN | {"round": True, "per": "sex"}, ["weights"]),
        (YOUDEN | {"score_from": ("score", "other:lower")}, ["weights"]),
        (YOUDEN | {"method": "binormal", "per": "sex"}, []),
        (YOUDEN | {"method": "bagged", "resamples": 30}, []),
        ({"minimize": "cost", "cost_fp": 1.0, "cost_fn": "c"}, ["weights", "cost_fn"]),
        ({"maximize": "tp", "require": ("fpr<=0.2",), "guarantee": 0.9}, []),
        ({"maximize": "tp", "require": ("ppv>=0.45",), "guarantee": 0.9}, []),
        (BAND | {"per": "sex"}, []),
    ],
)
def test_folds_repeat_the_whole_choice(options, amounts):
    procedure, expected = Procedure(**{"resamples": 0} | options), 0
    for code in range(4):
        chosen = run_procedure(procedure, frame_of(code != CODES, False, amounts))
        [head] = chosen.classifier.heads
        held_out = frame_of(code == CODES, False, amounts).rows(head.score, "label")
        calls = Calls.of(held_out, head.policy)
        expected += np.array([calls.table_of(role).counts for role in calls.flags])
    found = run_procedure(procedure, frame_of(slice(None), True, amounts)).heads[""]
    performance = found.cross_validation.performance
    tables = [astuple(side.counts) for side in performance.sides.values() or [performance]]
    np.testing.assert_array_equal(tables, expected)
    assert (found.performance.metrics["auc"].low is None) == ("score_from" in options)


def test_random_folds_are_stratified_and_keep_a_subject_whole():
    rows = normal_rows(100)
    each = np.arange(100).repeat(3)
    repeated = replace(rows.take(each), ids=each.astype(np.uint64))
    problem = Problem((ScoreColumn("score", repeated, rule_of("f1")),))
    dealt = np.vstack(list(folds._deal(problem, 7, Resampling(repeats=5))))
    assert (dealt[:, ::3].repeat(3, axis=1) == dealt).all() and len({*map(bytes, dealt)}) == 5
    for held in (rows.labels, ~rows.labels, slice(None)):
        assert all(np.ptp(np.bincount(line[::3][held])) <= 1 for line in dealt)


def test_repeats_are_averaged_whatever_the_order_of_the_rows():
    rows, rule = normal_rows(60), rule_of("youden")
    found = validated(rows, rule, folds=5, repeats=20)
    assert found == validated(rows.take(np.arange(60)[::-1]), rule, folds=5, repeats=20)
    assert found != validated(rows, rule, folds=5, repeats=20, seed=1)
    assert (found.fold_count, found.repeats, found.folds) == (5, 20, [])


def test_leaving_one_out_is_the_same_in_every_repeat():
    rows, rule = normal_rows(30), rule_of("youden")
    others = [rows.take(np.arange(30) != n) for n in range(30)]
    flagged = rows.scores >= [brute_force(*classes(other), "youden")[0] for other in others]
    counts = validated(rows, rule, folds=30, repeats=40).performance.counts
    assert (counts.tp, counts.fp) == (flagged[rows.labels].sum(), flagged[~rows.labels].sum())


def test_a_fold_whose_rule_is_infeasible_is_left_out_and_said_to_be():
    rows = normal_rows(40, folds=Factor(np.arange(40) % 4, list("abcd")))
    most = int(rows.labels.sum() - np.bincount(rows.folds.codes[rows.labels]).min())
    found = selected(rows, rule_of("tn", constraints=[f"tp>={most}"]))
    left_out = [fold for fold in found.evidence.cross_validation.folds if fold.counts is None]
    assert 0 < len(left_out) == found.evidence.cross_validation.infeasible < 4
    assert sum(astuple(found.evidence.cross_validation.performance.counts)) == 40 - 10 * len(
        left_out
    )
    assert "folds-infeasible" in {warning.code for warning in found.warnings}
    with pytest.raises(InfeasibleError):
        selected(rows, rule_of("tn", constraints=["tp>=41"]))


def test_no_fold_is_listed_if_one_is_small():
    rows = normal_rows(44, folds=Factor(np.arange(44) // 20, list("abc")))
    assert validated(rows, rule_of("f1")).folds == []


def test_unusable_folds_are_refused():
    ids, halves = np.arange(40, dtype=np.uint64) // 2, Factor(np.arange(40) % 2, ["a", "b"])
    with pytest.raises(InputError, match="by subject"):
        validated(normal_rows(40, ids=ids, folds=halves), rule_of("f1"))
    with pytest.raises(InputError, match="more than the 20 subjects"):
        validated(normal_rows(40, ids=ids), rule_of("f1"), folds=21)
    with pytest.raises(InputError, match="all of one class"):
        validated(replace(normal_rows(40, folds=halves), labels=halves.codes == 1), rule_of("f1"))


def test_the_interval_covers_and_the_estimate_is_not_optimistic():
    sensitivity, specificity, apparent, estimated = simulate(Design("Youden", 20, 0.3, 3), 25)
    assert min(sensitivity, specificity) >= 0.88 and abs(estimated) < apparent / 2
