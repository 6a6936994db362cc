import math
import subprocess
import sys
from dataclasses import replace
from itertools import product

import msgspec
import numpy as np
import pytest
from assessing import HALF, assessed, codes, found, frame_of, marked
from scipy import stats

from threshcli.stats.arrays import Factor
from threshcli.stats.classifier import Band, ByGroup, Cut
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.shift import SelectionData
from threshcli.stats.expression import parse_inequality
from threshcli.stats.metrics import Setting
from threshcli.stats.results import Counts
from threshcli.stats.rows import Rows
from threshcli.stats.selection_results import Profile

ENDS = "low", "value", "high"
FULL = Analysis(Setting(1.0, 4.0), probability=True)


def figures(performance):
    return {(name, end): getattr(e, end) for name, e in performance.metrics.items() for end in ENDS}


def leaves(tree):
    if hasattr(tree, "low") and tree.low is not None:
        assert tree.low <= tree.value <= tree.high
    if isinstance(tree, msgspec.Struct):
        tree = msgspec.structs.asdict(tree)
    if isinstance(tree, dict | list | tuple):
        branches = tree.values() if isinstance(tree, dict) else tree
        return [leaf for branch in branches for leaf in leaves(branch)]
    return [tree]


@pytest.mark.parametrize("seed", range(100))
def test_awkward_data_give_plain_ordered_numbers(seed):
    rng = np.random.default_rng(seed)
    size = rng.choice([1, 2, 3, 6, 40])

    def maybe(column):
        return column if rng.random() < 0.3 else None

    def rows(scores):
        return Rows(
            scores=rng.choice(scores, size),
            labels=rng.random(size) < rng.random(),
            groups={"file": Factor(rng.integers(2, size=size), ["a", "b"])},
            **columns,
        )

    columns = {
        "counts": [None, rng.integers(1, 4, size), 10 ** rng.integers(0, 14, size)][seed % 3],
        "ids": maybe(rng.integers(8, size=size).astype("u8")),
        "weights": maybe(10.0 ** rng.integers(-6, 6, size)),
        "cost_fn": maybe(rng.choice([0, 1, 1e9], size)),
    }
    scores = [0, 1e-300, 0.3, 0.5, 0.5 + 1e-16, 1, *rng.random(seed % 5)]
    kept, lost = rows(scores), rows([*scores, math.nan, math.nan])
    dropped = frame_of(lost, lost.scores[::-1], unlabelled={"label": rng.random(size) < 0.5})
    frame = frame_of(kept, kept.scores[::-1], dropped=maybe(dropped))
    cut = Cut(rng.choice([">=", ">", "<=", "<"]), rng.choice([0.5, 0.5, math.inf]))
    policy, role = (cut, "") if seed % 4 else (Band(Cut(">=", 0.3), Cut(">=", 0.6)), "rule_in.")
    analysis = marked(
        *(role + mark for mark in ("each.diff.npv>0", "min(mcc, dor) / abs(youden)>0")),
        "auc>0.5",
        setting=Setting(
            float(rng.integers(2)), 4.0, rng.choice([None, 0.01]), kept.cost_fn is not None
        ),
        confidence=0.8,
        interval=rng.choice(["wilson", "clopper-pearson"]),
        probability=True,
        each=("file",),
    )
    earlier = selection_of(Rows(np.r_[0.0, 1], np.r_[False, True]))
    result = assessed(frame, policy, analysis, selection_data=earlier)
    for leaf in leaves(result):
        assert type(leaf) in (int, float, str, bool, type(None)) and leaf == leaf
    assert all(notice.message.endswith(".") for notice in result.warnings)


def test_counted_rows_equal_the_rows_written_out(cohort):
    rows, counts = cohort(), np.random.default_rng(0).integers(1, 5, 300)
    counted = assessed(replace(rows, counts=counts), HALF, FULL)
    assert counted == assessed(rows.take(np.arange(300).repeat(counts)), HALF, FULL)


@pytest.mark.parametrize("prevalence", [None, 0.1])
def test_copies_of_a_subject_add_nothing(cohort, prevalence):
    rows = replace(cohort(), ids=np.arange(300, dtype="u8"))
    analysis = FULL._replace(setting=Setting(1.0, 4.0, prevalence))
    once, copied = (
        found(rows.take(np.arange(300).repeat(n)), HALF, analysis).performance for n in (1, 10)
    )
    for name in ("tp", "fp", "fn", "tn", "total_cost"):
        assert copied.metrics.pop(name).low == pytest.approx(10 * once.metrics.pop(name).low, 0.02)
    assert figures(copied) == pytest.approx(figures(once), abs=0.003)
    assert copied.metrics["sensitivity"].method == "Clopper-Pearson, by subject"


def test_an_id_is_one_subject_and_a_cluster_groups_ids(cohort):
    rows, tens = replace(cohort(), ids=np.arange(300, dtype="u8")), np.arange(300).repeat(10)
    once = found(rows).performance.metrics["youden"]
    counted = replace(rows, counts=np.full(300, 100))
    clustered = replace(
        rows.take(tens), ids=np.arange(3000, dtype="u8"), cluster_ids=rows.ids[tens]
    )
    for same in (counted, clustered):
        assert found(same).performance.metrics["youden"].low == pytest.approx(once.low)


def test_the_scale_of_the_weights_changes_nothing(cohort):
    weights = np.random.default_rng(0).lognormal(size=300)
    small, large = (
        found(replace(cohort(), weights=weights * scale), HALF, FULL).performance
        for scale in (1e-3, 1e9)
    )
    assert figures(small) == pytest.approx(figures(large))
    assert small.counts == found(cohort()).performance.counts
    assert sum(msgspec.structs.astuple(small.totals)) == pytest.approx(300)


def test_lower_direction_mirrors_higher(cohort):
    rows = cohort(digits=1)
    mirrored = found(replace(rows, scores=-rows.scores), Cut("<=", -0.5)).performance
    assert figures(mirrored) == pytest.approx(figures(found(rows).performance))


def test_a_float32_score_ties_with_its_threshold():
    rows = Rows(np.float32([0.7, 0.9, 0.69]).astype(float), np.array([True, True, False]))
    frame = frame_of(rows, float32=frozenset({"score"}))
    assert found(frame, Cut(">=", 0.7)).performance.counts == Counts(2, 0, 0, 1)


def test_one_class_leaves_the_other_undefined(from_counts):
    metrics = found(from_counts(1, 0, 1, 0), HALF, FULL).performance.metrics
    names = "sensitivity", "specificity", "auc", "calibration_slope", "calibration_intercept"
    assert [metrics[name].value for name in names] == [0.5, None, None, None, math.inf]


def test_a_band_is_two_cutoffs_and_three_zones(cohort):
    rows, band = cohort(), Band(Cut(">=", 0.2), Cut(">=", 0.7))
    got = found(rows, band).performance
    for cut, role, *_ in band.cutoffs:
        alone = found(rows, cut).performance
        assert got.sides[role].counts == alone.counts
        assert got.sides[role].metrics.items() <= alone.metrics.items()
    places = np.digitize(rows.scores, [0.2, 0.7])
    for place, zone in enumerate(got.zones.values()):
        inside = rows.labels[places == place]
        assert (zone.positives, zone.negatives) == (inside.sum(), (~inside).sum())
        assert zone.risk.value == pytest.approx(inside.mean())
        odds = zone.positives / zone.negatives * (~rows.labels).sum() / rows.labels.sum()
        assert zone.likelihood_ratio.value == pytest.approx(odds)
    undecided = stats.binomtest(int((places == 1).sum()), 300).proportion_ci()
    rate = got.metrics["undecided_rate"]
    assert got.counts is None and (rate.low, rate.high) == pytest.approx(undecided)


def grouped(rows, column="site", **sizes):
    factor = Factor(np.arange(len(sizes)).repeat(list(sizes.values())), list(sizes))
    return replace(rows, groups={column: factor})


def test_subgroups_equal_their_rows_assessed_alone(cohort):
    rows, cuts = grouped(cohort(400), a=360, c=40), {"a": HALF, "c": Cut(">=", 0.3)}
    groups = found(rows, ByGroup("site", cuts), marked("f1>=0.5")).subgroups
    assert [(group.value, group.small) for group in groups] == [("a", False), ("c", True)]
    for (code, group), name in product(enumerate(groups), ("ppv", "f1", "auc")):
        alone = found(rows.take(rows.groups["site"].codes == code), cuts[group.value]).performance
        assert group.performance.counts == alone.counts
        assert group.performance.metrics[name] == alone.metrics[name]


@pytest.mark.parametrize(
    "sizes, rows_each, stored",
    [
        ({"a": 50, "b": 5}, 1, {"a": 50, "b": 5}),
        ({"a": 50, "b": 3, "c": 2}, 1, {"a": 50, "(other)": 5}),
        ({"a": 50, "b": 9, "c": 1}, 1, {"a": 50, "(other)": 10}),
        ({"a": 50, "b": 1}, 1, {"(other)": 51}),
        ({"(other)": 20, "a": 50, "b": 1}, 1, {"a": 50, "(other)": 21}),
        ({"a": 2, "b": 2}, 1, {}),
        ({"a": 60, "b": 50, "c": 40}, 10, {"a": 60, "(other)": 90}),
    ],
)
def test_no_subgroup_nor_the_rest_has_fewer_than_five_subjects(cohort, sizes, rows_each, stored):
    total = sum(sizes.values())
    rows = replace(grouped(cohort(total), **sizes), ids=np.arange(total, dtype="u8") // rows_each)
    groups = found(rows).subgroups
    assert {g.value: sum(msgspec.structs.astuple(g.performance.counts)) for g in groups} == stored


def test_heterogeneity_between_files_agrees_with_scipy(cohort):
    rows = grouped(cohort(), "file", a=100, b=120, c=80)
    files, flags = rows.groups["file"].codes, rows.scores >= 0.5
    for name, held in (("sensitivity", rows.labels), ("specificity", ~rows.labels)):
        table = stats.contingency.crosstab(files[held], flags[held]).count
        assert found(rows).heterogeneity[name] == pytest.approx(
            stats.chi2_contingency(table).pvalue
        )


@pytest.mark.parametrize(
    "counts, expected",
    [
        ((80, 20, 20, 80), set()),
        ((20, 20, 9, 80), {"few-cases"}),
        ((80, 0, 20, 0), {"few-cases"}),
        ((20, 80, 80, 20), {"direction"}),
        ((50, 0, 0, 50), {"perfect-separation"}),
        ((49, 0, 0, 50), set()),
        ((0, 0, 50, 50), {"constant-scores", "flags-nobody"}),
        ((50, 50, 0, 0), {"constant-scores", "flags-everybody"}),
    ],
)
def test_warnings(from_counts, counts, expected):
    assert set(codes(assessed(from_counts(*counts)).warnings)) == expected


def test_calls_given_as_scores_are_pointed_out(cohort):
    assert codes(assessed(cohort(digits=0)).warnings) == ["binary-scores"]


def test_few_cases_counts_subjects_not_rows(cohort):
    rows = replace(cohort(), ids=np.arange(300, dtype="u8") % 20)
    assert codes(assessed(rows).warnings) == ["few-cases"]


@pytest.mark.parametrize(
    "detected, warnings, notes",
    [(95, [], []), (93, [], ["constraint-short"]), (30, ["constraint-missed"], [])],
)
def test_only_a_near_miss_of_a_constraint_is_put_down_to_chance(
    from_counts, detected, warnings, notes
):
    constraints = {None: [parse_inequality("sensitivity>=0.95")]}
    result = assessed(from_counts(detected, 5, 100 - detected, 95), constraints=constraints)
    assert (codes(result.warnings), codes(result.notes)) == (warnings, notes)
    assert all("no failure" in note.message for note in result.notes)
    assert not any("no failure" in warning.message for warning in result.warnings)


def selection_of(rows, rows_per_subject=1):
    thresholds = np.linspace(0, 1, 101)
    tp, fp, *_ = (cell.astype(int).tolist() for cell in rows.tally.cells(">=", thresholds))
    sizes = rows.tally.positives, rows.tally.negatives
    return SelectionData(*sizes, rows_per_subject, Profile(thresholds.tolist(), tp, fp))


def test_shift_agrees_with_scipy(cohort):
    before, after = cohort(3000, 1), cohort(2000, 2)
    after = replace(after, scores=after.scores**1.1)
    prevalence, positives, _ = found(after, selection_data=selection_of(before)).shift
    table = [np.bincount(rows.labels) for rows in (before, after)]
    assert prevalence.p == pytest.approx(stats.chi2_contingency(table, correction=False).pvalue)
    gap = stats.ks_2samp(before.scores[before.labels], after.scores[after.labels]).statistic
    assert gap - 0.01 < positives.size <= gap


@pytest.mark.parametrize(
    "size, moved, rows_each, warned",
    [(50_000, 0.02, 1, False), (30, 0.1, 1, False), (2000, 0.1, 1, True), (2000, 0.1, 100, False)],
)
def test_shift_warning_needs_a_change_both_real_and_large(cohort, size, moved, rows_each, warned):
    after = cohort(size, 2)
    after = replace(after, scores=after.scores + moved)
    result = assessed(after, selection_data=selection_of(cohort(size, 1), rows_each))
    assert ("shift" in codes(result.warnings)) == warned


def test_prevalence_shift_does_not_matter_at_a_target_prevalence(from_counts):
    earlier, rows = selection_of(from_counts(800, 200, 200, 800)), from_counts(80, 200, 20, 800)
    for target, matters in ((None, True), (0.1, False)):
        got = found(rows, HALF, Analysis(Setting(prevalence=target)), selection_data=earlier).shift
        assert [shift.matters for shift in got] == [matters, False, False]


def test_default_path_does_not_import_scipy(pytestconfig):
    script = (
        "import sys, numpy as np; from assessing import *\n"
        "from threshcli.stats.rows import Rows\n"
        "rows = Rows(np.linspace(0, 1, 99), np.arange(99) % 3 == 0)\n"
        "assessed(rows, HALF, PLAIN._replace(probability=True))\n"
        "print('scipy' in sys.modules)"
    )
    folder = pytestconfig.rootpath / "tests"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=folder)
    assert printed.strip() == "False"
