from dataclasses import replace
from itertools import product
from math import nan

import numpy as np
import pytest
from assessing import HALF, assessed, codes, found, frame_of, locked, marked

from threshcli.errors import InputError
from threshcli.protocol.schema import Procedure
from threshcli.stats.arrays import Factor
from threshcli.stats.classifier import Band, ByGroup, Cut, Head
from threshcli.stats.evaluation import levels
from threshcli.stats.evaluation.assess import LockedHead, assess, passes
from threshcli.stats.frame import Frame
from threshcli.stats.results import Counts
from threshcli.stats.rows import Rows
from threshcli.steps.assessment import check_marks

BAND = Band(Cut(">=", 0.3), Cut(">=", 0.7))


def frame(*blocks):
    """From blocks of (subjects, score, label, group, baseline score); nan is a missing cell."""
    filled = [(*block, *("all", None)[len(block) - 3 :]) for block in blocks]

    def part(chosen, **more):
        counts, scores, labels, groups, old = map(np.array, zip(*chosen, strict=True))
        names, members = np.unique(groups, return_inverse=True)
        rows = Rows(
            scores * 1.0, labels == 1, counts, groups={"sex": Factor(members, names.tolist())}
        )
        old = None if old[0] is None else old * 1.0
        return frame_of(rows, old, unlabelled={"label": np.isnan(labels)}, **more)

    lost = [block for block in filled if any(cell is nan for cell in block)]
    return part([b for b in filled if b not in lost], dropped=part(lost) if lost else None)


def verdict(data, *marks, policy=HALF, **options):
    """A gate, which measures only what the marks need, always agrees."""
    analysis = marked(*marks, **{"each": ("sex",), **options})
    result = assessed(data, policy, analysis).verdict
    assert passes(locked(data, policy), data, analysis) == (result == "pass")
    return result


@pytest.mark.parametrize(
    "counts, marks, on, expected",
    [
        ((95, 0, 5, 50), [], "bound", None),
        ((95, 0, 5, 50), ["sensitivity>=0.8", "fpr<0.1"], "bound", "pass"),
        ((82, 0, 18, 50), ["sensitivity>=0.8", "fpr<0.1"], "bound", "inconclusive"),
        ((82, 40, 18, 10), ["sensitivity>=0.8", "fpr<0.1"], "bound", "fail"),
        ((80, 0, 20, 50), ["sensitivity>=0.8"], "estimate", "pass"),
        ((80, 0, 20, 50), ["sensitivity>0.8"], "estimate", "fail"),
        ((70, 20, 30, 80), ["youden>=0.5"], "estimate", "pass"),
        ((80, 0, 20, 0), ["specificity>=0.1"], "estimate", "inconclusive"),
        ((80, 0, 20, 0), ["auc>=0.1", "youden>=0", "mcc>=0"], "bound", "inconclusive"),
        ((20, 0, 0, 20), ["lr_pos>2"], "bound", "pass"),
        ((19, 5, 1, 195), ["auc>=0.9"], "bound", "inconclusive"),
        ((90, 5, 10, 95), ["1.25 * ppv * recall / (0.25 * ppv + recall)>=0.85"], "bound", "pass"),
        ((90, 5, 10, 95), ["1.25 * ppv * recall / (0.25 * ppv + recall)>=0.99"], "bound", "fail"),
    ],
)
def test_verdicts(from_counts, counts, marks, on, expected):
    assert verdict(frame_of(from_counts(*counts)), *marks, accept_on=on) == expected


def test_a_mark_is_judged_on_the_interval_that_is_shown(cohort):
    names = "lr_neg", "auc", "mcc", "f1", "brier", "calibration_slope"
    analysis = marked(*(f"{name}>=0.1" for name in names), probability=True)
    result = assessed(cohort(), HALF, analysis)
    shown = result.heads[""].performance.metrics
    assert [c.estimate for c in result.criteria] == [shown[name] for name in names]


WOMEN = (190, 1, 1, "F"), (50, 0, 0, "F")


@pytest.mark.parametrize(
    "others, expected",
    [
        ([(40, 1, 1, "M")], "pass"),
        ([(10, 1, 1, "M"), (30, 0, 1, "M")], "fail"),
        ([(40, 0, 0, "M")], "inconclusive"),
        ([(4, 1, 1, name) for name in "ABCDEFGH".lower()], "inconclusive"),
        ([(40, 1, 1, "M"), (30, nan, 1, "M")], "inconclusive"),
        ([(30, nan, 1, "M")], "inconclusive"),
    ],
)
def test_a_mark_on_each_subgroup(others, expected):
    data = frame(*WOMEN, *others)
    assert (verdict(data, "recall>=0.6"), verdict(data, "each.recall>=0.6")) == ("pass", expected)


def test_a_group_with_a_cutoff_and_no_test_subjects_has_not_passed():
    policy = ByGroup("sex", {"F": HALF, "M": HALF})
    assert verdict(frame(*WOMEN), "each.recall>=0.6", policy=policy) == "inconclusive"


def test_marks_on_a_band():
    data = frame((60, 1, 1), (40, 0.5, 1), (20, 0.5, 0), (80, 0, 0))
    assert verdict(data, "rule_out.recall>=0.9", "undecided_rate<=0.4", policy=BAND) == "pass"
    assert verdict(data, "rule_in.recall>=0.9", policy=BAND) == "fail"


def test_a_mark_with_no_scope_applies_to_every_head():
    labels = np.arange(100) < 50
    data = Frame({"good": labels * 1.0, "bad": np.zeros(100)}, {"label": labels})
    heads = [LockedHead(Head(name, name, "label", HALF)) for name in data.scores]
    assert assess(heads, data, marked("good.recall>=0.8")).verdict == "pass"
    result = assess(heads, data, marked("recall>=0.8"))
    assert [(c.head, c.verdict) for c in result.criteria] == [("good", "pass"), ("bad", "fail")]
    assert result.verdict == "fail" and result.warnings[-1].message.startswith("In head 'bad': ")


PAIRED = (50, 1, 1, "F", 1), (8, 0, 1, "F", 0), (80, 0, 0, "F", 0), (20, 0, 0, "F", 1)


def test_non_inferiority_and_superiority():
    data = frame(*PAIRED)
    assert verdict(data, "diff.sensitivity>=-0.07", "diff.specificity>0") == "pass"
    assert verdict(data, "diff.sensitivity>=-0.05") == "inconclusive"
    baseline = found(data).baseline
    assert (baseline.performance.counts, baseline.comparison.pairs) == (Counts(50, 20, 8, 80), 158)


@pytest.mark.parametrize("lost", [(3, nan, 1, "F", 1), (3, 0, 1, "F", nan), (3, 0, nan, "F", 1)])
def test_exclusions_count_for_the_baseline(lost):
    assert verdict(frame(*PAIRED, lost), "diff.sensitivity>=-0.07") == "inconclusive"


@pytest.mark.parametrize(
    "lost, worst, mark",
    [
        ((60, nan, 1), (40, 0, 60, 100), "sensitivity>=0.9"),
        ((60, nan, 0), (40, 60, 0, 100), "specificity>=0.9"),
        ((60, 0, nan), (40, 0, 60, 100), "sensitivity>=0.9"),
        ((60, 1, nan), (40, 60, 0, 100), "ppv>=0.9"),
        ((60, nan, nan), (40, 0, 60, 100), "sensitivity>=0.9"),
        ((60, nan, nan), (40, 0, 60, 100), "specificity>=0.9"),
        ((60, nan, 1), (40, 0, 60, 100), "auc>=0.85"),
    ],
)
def test_unplanned_exclusions_cannot_buy_a_pass(lost, worst, mark):
    data = frame((40, 1, 1), (100, 0, 0), lost)
    result = assessed(data, HALF, marked(mark))
    [criterion] = result.criteria
    assert result.heads[""].worst_case.counts == Counts(*worst)
    assert (criterion.estimate.value, result.verdict) == (1, "inconclusive")
    assert criterion.worst_case.value < 0.7 and "exclusions" in codes(result.warnings)
    assert verdict(data, mark, planned_exclusions=True) == "pass"


@pytest.mark.parametrize(
    "mark, policy, label",
    [("undecided_rate<=0.2", BAND, 1), ("flag_rate<=0.45", HALF, 1), ("flag_rate>=0.2", HALF, 0)],
)
def test_exclusions_cannot_buy_a_pass_on_a_share_of_the_calls(mark, policy, label):
    """Counted as errors, these would all move the figure away from its mark."""
    kept = (90, 1, 1), (210, 0, 0)
    assert verdict(frame(*kept), mark, policy=policy) == "pass"
    assert verdict(frame(*kept, (200, nan, label)), mark, policy=policy) == "inconclusive"


def test_a_few_exclusions_leave_a_clear_pass_and_a_fail_alone():
    data = frame((95, 1, 1), (5, nan, 1), (10, 1, 0), (90, 0, 0))
    assert (verdict(data, "recall>=0.8"), verdict(data, "fpr<=0.01")) == ("pass", "fail")
    assert "exclusions" not in codes(assessed(data).warnings)


@pytest.mark.parametrize("mark", ["rule_out.specificity>=0.9", "rule_in.sensitivity>=0.9"])
def test_an_undecided_subject_with_no_label_may_be_of_either_class(mark):
    data = frame((50, 1, 1), (50, 0, 0), (30, 0.5, nan))
    assert verdict(data, mark, policy=BAND) == "inconclusive"


def test_after_gates_only_the_intervals_that_a_gate_allows_are_given(cohort):
    analysis = marked(confidence=0.999, intervals="gate", probability=True)
    metrics = found(cohort(), HALF, analysis).performance.metrics
    given = {name for name, estimate in metrics.items() if estimate.low is not None}
    assert {"sensitivity", "f1", "lr_pos", "auc"} <= given
    assert not {"mcc", "tp", "auc_delong", "average_precision", "brier"} & given
    wilson = found(cohort(), HALF, analysis._replace(interval="wilson")).performance
    assert wilson.metrics["sensitivity"].low is None


def test_a_gate_on_a_proportion_sorts_nothing(cohort):
    data = frame_of(replace(cohort(), groups={}))
    assert passes(locked(data), data, marked("youden>=0.1", intervals="gate"))
    assert "tally" not in vars(data.rows("score", "label"))


@pytest.mark.parametrize(
    "mark, options, gating, words",
    [
        ("auc_delong>=0.8", {}, False, "too narrow"),
        ("auc + youden>=0.8", {}, False, "of its own"),
        ("diff.brier<=0", {}, False, "no interval for that difference"),
        ("diff.min(ppv, npv)>=0", {}, False, "no interval for that difference"),
        ("average_precision>=0.8", {"weight": "w"}, False, "--weight"),
        ("cost / recall<=3", {"cost_fp": 1, "cost_fn": "amount"}, False, "a column gives"),
        ("mcc>=0.5", {"confidence": 0.9999}, False, "only up to"),
        ("mcc>=0.5", {"confidence": 0.999, "looks": (100, 200)}, False, "only up to"),
        ("recall>=0.5", {"accept_on": "estimate"}, True, "the estimate"),
        ("recall>=0.5", {"interval": "wilson"}, True, "Wilson"),
        ("accuracy>=0.5", {"prevalence": 0.1}, True, "gate's levels"),
        *(
            (f"{name}>=0", {}, True, "gate's levels")
            for name in ("mcc", "brier", "diff.auc", "diff.ppv", "min(ppv, npv)")
        ),
    ],
)
def test_marks_that_cannot_be_judged_are_refused(mark, options, gating, words):
    with pytest.raises(InputError, match=words):
        check_marks(Procedure(accept=(mark,), **options), gating)


def test_a_gate_takes_exact_and_melded_marks_and_auc_at_any_level():
    marks = "each.recall>=0.5", "f1>=0.5", "ppv>=0.1", "dor>=2", "auc>=0.6", "diff.fpr<=0"
    check_marks(Procedure(accept=marks, confidence=0.999999, weight="w"), gating=True)
    with pytest.raises(InputError, match="no pass mark"):
        check_marks(Procedure(), gating=True)


@pytest.mark.parametrize("looks", [1, 2, 5])
def test_planned_looks_share_the_risk(looks):
    risks = [1 - levels.look_confidence(0.95, looks, look + 1) for look in range(looks)]
    assert sum(risks) == pytest.approx(0.05) and risks[-1] >= 0.045 - 1e-12


def test_the_gates_of_every_history_of_one_length_share_the_risk():
    histories = list(product([0, 1], repeat=6))
    risks = [1 - levels.reveal_confidence(0.95, 6, sum(blocked)) for blocked in histories]
    assert sum(risks) == pytest.approx(0.05)
    assert levels.gate_confidence(0.95, 0, 0) == pytest.approx(0.975)
    assert levels.gate_confidence(0.95, 3, 1) == pytest.approx(1 - 0.05 / 20)
    assert levels.gate_confidence(0.95, 5000, 2500) == 1
