import math
import subprocess
import sys
from dataclasses import replace
from itertools import product

import msgspec
import numpy as np
import pytest
from scipy import stats

from threshcli.stats.classifier import Decision
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.assess import assess
from threshcli.stats.evaluation.comparison import compare
from threshcli.stats.expression import parse_inequality
from threshcli.stats.metrics import TITLES, Setting
from threshcli.stats.results import Profile, Selection
from threshcli.stats.rows import Factor, Rows

HALF = Decision(">=", 0.5)
ENDS = "low", "value", "high"
PLAIN = Analysis(Setting())
FULL = Analysis(Setting(1.0, 4.0), probability=True)


def gated(*marks, **options):
    return Analysis(Setting(), accept=tuple(parse_inequality(m, TITLES) for m in marks), **options)


def figures(metrics):
    return {(name, end): getattr(e, end) for name, e in metrics.items() for end in ENDS}


def leaves(tree):
    if isinstance(tree, msgspec.Struct):
        tree = msgspec.structs.asdict(tree)
    if isinstance(tree, dict | list):
        branches = tree.values() if isinstance(tree, dict) else tree
        return [leaf for branch in branches for leaf in leaves(branch)]
    return [tree]


@pytest.mark.parametrize("seed", [*range(100), 262, 402])
def test_awkward_data_give_plain_ordered_numbers(seed):
    rng = np.random.default_rng(seed)
    size = rng.choice([1, 2, 3, 6, 40])
    scores = rng.choice([0, 1e-300, 0.3, 0.5, 0.5 + 1e-16, 1, *rng.random(seed % 5)], size)
    weights = [None, rng.integers(1, 4, size), 10 ** rng.integers(0, 14, size)][rng.integers(3)]
    ids = rng.integers(4, size=size).astype("u8") if rng.random() < 0.4 else None
    groups = {"site": Factor(rng.integers(2, size=size), ["a", "b", "unused"])}
    rows = Rows(scores, rng.random(size) < rng.random(), weights, ids, groups)
    decision = Decision(rng.choice([">=", ">", "<=", "<"]), rng.choice([0.5, 0.5, math.inf]))
    setting = Setting(float(rng.integers(2)), 4.0, rng.choice([None, 0.01]))
    analysis = Analysis(setting, 0.95, rng.choice(["wilson", "clopper-pearson"]), probability=True)
    result = assess(rows, decision, analysis, selection_of(Rows(np.r_[0.0, 1], np.r_[False, True])))
    paired = compare(rows, decision, replace(rows, scores=scores[::-1]), HALF, analysis, False)
    for leaf in leaves([result, paired]):
        assert type(leaf) in (int, float, str, bool, type(None)) and leaf == leaf
    for found in (*result.metrics.values(), *paired.differences.values()):
        assert found.value is None or found.low <= found.value <= found.high


def test_counted_rows_equal_the_rows_written_out(cohort):
    rows, weights = cohort(), np.random.default_rng(0).integers(1, 5, 300)
    counted = assess(replace(rows, weights=weights), HALF, FULL)
    assert counted == assess(rows.take(np.arange(300).repeat(weights)), HALF, FULL)


@pytest.mark.parametrize("prevalence", [None, 0.1])
def test_copies_of_a_subject_add_nothing(cohort, prevalence):
    rows = replace(cohort(), ids=np.arange(300, dtype="u8"))
    analysis = FULL._replace(setting=Setting(1.0, 4.0, prevalence))
    once, copied = (assess(rows.take(np.arange(300).repeat(n)), HALF, analysis) for n in (1, 10))
    for name in ("tp", "fp", "fn", "tn", "total_cost"):
        assert copied.metrics.pop(name).low == pytest.approx(10 * once.metrics.pop(name).low, 0.02)
    assert figures(copied.metrics) == pytest.approx(figures(once.metrics), abs=0.003)
    assert copied.metrics["sensitivity"].method == "Wilson, by subject"


def test_lower_direction_mirrors_higher(cohort):
    rows = cohort(digits=1)
    mirrored = assess(replace(rows, scores=-rows.scores), Decision("<=", -0.5), PLAIN)
    assert figures(mirrored.metrics) == pytest.approx(figures(assess(rows, HALF, PLAIN).metrics))


def test_one_class_leaves_the_other_undefined(from_counts):
    metrics = assess(from_counts(1, 0, 1, 0), HALF, FULL).metrics
    names = "sensitivity", "specificity", "auc", "calibration_slope", "calibration_intercept"
    assert [metrics[name].value for name in names] == [0.5, None, None, None, math.inf]


@pytest.mark.parametrize(
    "counts, marks, on, verdict",
    [
        ((95, 0, 5, 50), [], "bound", None),
        ((95, 0, 5, 50), ["sensitivity>=0.8", "fpr<0.1"], "bound", "pass"),
        ((82, 0, 18, 50), ["sensitivity>=0.8", "fpr<0.1"], "bound", "inconclusive"),
        ((82, 40, 18, 10), ["sensitivity>=0.8", "fpr<0.1"], "bound", "fail"),
        ((80, 0, 20, 50), ["sensitivity>=0.8"], "estimate", "pass"),
        ((80, 0, 20, 50), ["sensitivity>0.8"], "estimate", "fail"),
        ((70, 20, 30, 80), ["youden>=0.5"], "estimate", "pass"),
        ((80, 0, 20, 0), ["specificity>=0.1"], "estimate", "inconclusive"),
        ((20, 0, 0, 20), ["lr_pos>2"], "bound", "pass"),
    ],
)
def test_gate(from_counts, counts, marks, on, verdict):
    assert assess(from_counts(*counts), HALF, gated(*marks, accept_on=on)).verdict == verdict


def test_gate_on_auc_takes_the_interval_that_covers(from_counts):
    result = assess(from_counts(19, 5, 1, 195), HALF, gated("auc>=0.9"))
    assert result.metrics["auc"].low > 0.9 and result.verdict == "inconclusive"
    assert result.criteria[0].estimate == result.metrics["auc_small_sample"]


def test_subgroups_equal_their_rows_assessed_alone(cohort):
    codes = np.random.default_rng(0).choice([0, 2], 400, p=[0.9, 0.1])
    rows = replace(cohort(400), groups={"site": Factor(codes, ["a", "b", "c"])})
    groups = assess(rows, HALF, gated("f1>=0.5")).subgroups
    assert [(group.value, group.small) for group in groups] == [("a", False), ("c", True)]
    for (group, code), name in product(zip(groups, (0, 2), strict=True), ("ppv", "f1")):
        alone = assess(rows.take(codes == code), HALF, PLAIN)
        assert (group.counts, group.metrics[name]) == (alone.counts, alone.metrics[name])


@pytest.mark.parametrize(
    "counts, codes",
    [
        ((80, 20, 20, 80), set()),
        ((20, 20, 9, 80), {"few-cases"}),
        ((20, 80, 80, 20), {"direction"}),
        ((0, 0, 50, 50), {"constant-scores", "flags-nobody"}),
        ((50, 50, 0, 0), {"constant-scores", "flags-everybody"}),
    ],
)
def test_warnings(from_counts, counts, codes):
    assert {notice.code for notice in assess(from_counts(*counts), HALF, PLAIN).warnings} == codes


def test_few_cases_counts_subjects_not_rows(cohort):
    rows = replace(cohort(), ids=np.arange(300, dtype="u8") % 20)
    assert [notice.code for notice in assess(rows, HALF, PLAIN).warnings] == ["few-cases"]


def selection_of(rows):
    thresholds = np.linspace(0, 1, 101)
    tp, fp, *_ = (cell.astype(int).tolist() for cell in rows.tally.cells(">=", thresholds))
    profile = Profile(thresholds.tolist(), tp, fp)
    return Selection(0.5, ">=", rows.tally.counts(HALF), profile=profile)


def test_shift_agrees_with_scipy(cohort):
    before, after = cohort(3000, 1), cohort(2000, 2)
    after = replace(after, scores=after.scores**1.1)
    prevalence, positives, _ = assess(after, HALF, PLAIN, selection_of(before)).shift
    table = [np.bincount(rows.labels) for rows in (before, after)]
    assert prevalence.p == pytest.approx(stats.chi2_contingency(table, correction=False).pvalue)
    gap = stats.ks_2samp(before.scores[before.labels], after.scores[after.labels]).statistic
    assert gap - 0.01 < positives.size <= gap


@pytest.mark.parametrize(
    "size, moved, subjects, warned",
    [(50_000, 0.02, None, False), (30, 0.1, None, False), (2000, 0.1, None, True),
     (2000, 0.1, 20, False)],
)  # fmt: skip
def test_shift_warning_needs_a_change_both_real_and_large(cohort, size, moved, subjects, warned):
    after = cohort(size, 2)
    after = replace(after, scores=after.scores + moved)
    result = assess(after, HALF, PLAIN, selection_of(cohort(size, 1)), subjects)
    assert any(notice.code == "shift" for notice in result.warnings) == warned


def test_prevalence_shift_does_not_matter_at_a_target_prevalence(from_counts):
    selection, rows = selection_of(from_counts(800, 200, 200, 800)), from_counts(80, 200, 20, 800)
    for target, matters in ((None, True), (0.1, False)):
        found = assess(rows, HALF, Analysis(Setting(prevalence=target)), selection).shift
        assert [shift.matters for shift in found] == [matters, False, False]


def test_default_path_does_not_import_scipy():
    script = (
        "import sys, numpy as np; import threshcli.stats.evaluation.assess as a\n"
        "from threshcli.stats.metrics import Setting\n"
        "rows = a.Rows(np.linspace(0, 1, 99), np.arange(99) % 3 == 0)\n"
        "a.assess(rows, a.Decision('>=', 0.5), a.Analysis(Setting(), probability=True))\n"
        "print('scipy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
