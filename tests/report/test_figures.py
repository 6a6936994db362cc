"""Each form of lock gets its own figures, and they show the numbers of its results."""

import random
import re
from itertools import pairwise

import pytest
from sklearn.metrics import roc_auc_score, roc_curve
from workspace import YOUDEN, subjects

from threshcli.ledger.access import DEFAULT_LOCK, Access, open_locks
from threshcli.report.charts import Curves
from threshcli.report.drawing.layout import draw
from threshcli.report.drawing.shapes import Label
from threshcli.report.figures import gallery
from threshcli.steps.study_record import compile_dossier

HEADER = "id,score,label,sex,weight,old"
QUICK = "--resamples", "0"


def cohort(name, size=200, skewed=False):
    draw = random.Random(name + "others")
    return [
        (
            id,
            10**score if skewed else score,
            y,
            draw.choice("FM"),
            draw.randint(1, 4),
            y + draw.gauss(),
        )
        for id, score, y in subjects(name, size)
    ]


def studied(work, *options, **shape):
    for name in ("val", "test"):
        work.table(f"{name}.csv", cohort(name, **shape), HEADER)
    work.run("lock", "val.csv", *options)
    return work.json("evaluate", "test.csv")


def dossier_of(work, *data):
    with work.entered():
        return compile_dossier(open_locks(Access([DEFAULT_LOCK], None, (), None)), data)


def charts(work, *data):
    """Those of the look that stands, by title."""
    dossier = dossier_of(work, *data)
    kinds = gallery.flow_figures, gallery.test_figures, gallery.subgroup_figures
    return {
        f.title.removesuffix(", test data"): f.chart
        for kind in kinds
        for f in kind(dossier, dossier.standing)
    }


def selection_charts(work, *data):
    figures = gallery.selection_figures(dossier_of(work, *data))
    return {figure.title.removesuffix(", selection data"): figure.chart for figure in figures}


def words(chart):
    return " ".join(item.text for item in draw(chart).items if isinstance(item, Label))


def area(line):
    points = zip(line.x, line.y, strict=True)
    return sum((x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairwise(points))


@pytest.mark.parametrize("direction", ["higher", "lower"])
@pytest.mark.parametrize("weighted", [False, True])
def test_roc_curve_is_that_of_the_test_rows(work, weighted, direction):
    weighting = ["--weight", "weight"] if weighted else []
    result = studied(work, "--threshold", "0.7", "--direction", direction, *weighting, size=120)
    chart = charts(work, "test.csv")["ROC curve"]
    _, scores, labels, _, weights, _ = zip(*cohort("test", 120), strict=True)
    scores = [score if direction == "higher" else -score for score in scores]
    fpr, tpr, _ = roc_curve(
        labels, scores, sample_weight=weights if weighted else None, drop_intermediate=False
    )

    def vertices(xs, ys):
        return {(round(x, 9), round(y, 9)) for x, y in zip(xs, ys, strict=True)}

    drawn = vertices(chart.lines[0].x, chart.lines[0].y)
    assert drawn == vertices(fpr, tpr)
    [point] = chart.points
    assert point.y.low == result["metrics"]["sensitivity"]["low"]
    assert vertices([point.x.value], [point.y.value]) <= drawn


def test_a_curve_of_many_rows_is_thinned_but_true(work):
    studied(work, "--threshold", "0.7", size=6000)
    line = charts(work, "test.csv")["ROC curve"].lines[0]
    _, scores, labels, *_ = zip(*cohort("test", 6000), strict=True)
    assert len(line.x) < 1300
    assert area(line) == pytest.approx(roc_auc_score(labels, scores), abs=2e-4)


def test_test_curves_need_the_rows_and_name_no_other_threshold(work):
    result = studied(work, *YOUDEN, *QUICK)
    plain, full = charts(work), charts(work, "test.csv")
    added = "Scores by class", "ROC curve", "Precision-recall curve", "Decision curve"
    assert list(full) == [*plain, *added]
    assert full["Scores by class"].panels[0].thresholds == [result["threshold"]]
    assert "score" not in words(full["ROC curve"]) + words(full["Precision-recall curve"])
    tp, fp = result["counts"]["tp"], result["counts"]["fp"]
    locked = full["Decision curve"].lines[0]
    benefits = [(tp - fp * risk / (1 - risk)) / 200 for risk in locked.x]
    assert locked.y == pytest.approx(benefits)


def test_precision_falls_along_a_curve_across_tied_scores(work):
    rows = [(2, 1)] * 10 + [(1, 1)] * 10 + [(1, 0)] * 90 + [(0, 0)] * 20
    work.run("lock", "--threshold", "2")
    work.run("evaluate", work.table("test.csv", rows, "score,label"))
    line = charts(work, "test.csv")["Precision-recall curve"].lines[0]
    precision = {round(x, 2): y for x, y in zip(line.x, line.y, strict=True)}
    assert precision[0.7] == pytest.approx(14 / (14 + 36))


def test_flow_accounts_for_every_row(work):
    rows = [("a", "", 1), ("b", "", 0), ("c", 0.9, "")]
    for n, (score, label) in enumerate([(0.9, 1)] * 7 + [(0.9, 0)] * 2 + [(0.1, 0)] * 11):
        rows.append((f"s{n}", score, label))
    work.run("lock", "--threshold", "0.5", "--condition", "sepsis", "--unit", "ng/mL")
    work.run("evaluate", work.table("test.csv", rows), "--missing", "drop")
    flow = charts(work)["Flow of subjects"]
    assert flow.read.lines == ["23 subjects"] and flow.analysed.lines == ["n = 20"]
    assert flow.excluded.lines == ["No score: 2", "No usable label: 1"]
    assert [[*call.lines, *truth.lines] for call, truth in flow.branches] == [
        ["< 0.5 ng/mL", "n = 11", "Present: 0", "Absent: 11"],
        ["≥ 0.5 ng/mL", "n = 9", "Present: 7", "Absent: 2"],
    ]


def test_skewed_scores_get_a_log_axis_in_their_unit(work):
    studied(work, *YOUDEN, *QUICK, "--unit", "ng/L", skewed=True)
    for found in (selection_charts(work), charts(work, "test.csv")):
        assert "score (ng/L), log scale" in words(found["Scores by class"])
    assert "log scale" in work.run("select", "val.csv", *YOUDEN, *QUICK).out


def test_a_band_by_group_has_zones_and_a_panel_for_each_group(work):
    result = studied(work, "--per", "sex", "--rule-out", "F=0,M=0.2", "--rule-in", "F=1,M=1.4")
    found = charts(work, "test.csv")
    panels = {panel.name: panel.thresholds for panel in found["Scores by class"].panels}
    assert panels == {"F": [0, 1], "M": [0.2, 1.4]}
    rows = dict(found["Zones by class"].rows)
    assert list(rows["Positive"]) == [zone["positives"] for zone in result["zones"].values()]
    assert len(rows) == 6 and len(found["Flow of subjects"].branches) == 3
    assert len(found["ROC curves"].points) == 4
    assert "Left undecided" in words(found["Estimates"])


@pytest.mark.parametrize("count", [12, 30])
def test_every_head_is_drawn_or_owned_up_to(work, count):
    heads, draw = [f"h{n}" for n in range(count)], random.Random(1)
    labels = [[int(draw.random() < 0.4) for _ in heads] for _ in range(80)]
    rows = [[*row, *(label + draw.gauss() for label in row)] for row in labels]
    work.table("test.csv", rows, ",".join([*heads, *(f"p_{head}" for head in heads)]))
    columns = "--score", "p_{head}", "--label", "{head}"
    work.run("lock", "--heads", ",".join(heads), *columns, "--threshold", "0.5")
    result = work.json("evaluate", "test.csv")
    found = charts(work, "test.csv")
    drawn = {row.label: row.estimate for row in found["Sensitivity by outcome"].rows}
    recalls = {h: result["heads"][h]["metrics"]["sensitivity"]["value"] for h in heads}
    assert all(recalls[h] == estimate.value for h, estimate in drawn.items() if estimate)
    assert min(recalls.values()) == min(estimate.value for estimate in drawn.values() if estimate)
    assert ("6 more lie between these" in drawn) == (count == 30)
    assert len(found["Scores by class"].panels) == 12
    assert "n = 80" in words(found["Flow of subjects"])


def test_sites_and_a_baseline_get_forest_plots(work):
    sites = [work.table(f"{name}.csv", cohort(name), HEADER) for name in "abc"]
    margin = "--accept", "diff.sensitivity>=-0.2"
    work.run("lock", "--threshold", "0.5", "--baseline", "old>=0.5", *margin)
    result = work.json("evaluate", *sites)
    found = charts(work)
    rows = found["Sensitivity and specificity by file"].rows
    assert [row.label for row in rows[:5]] == ["Sensitivity", *sites, "Overall"]
    assert rows[4].estimate.high == result["metrics"]["sensitivity"]["high"]
    gain = found["Difference from the baseline"].rows[0]
    assert gain.marks == [-0.2]
    assert gain.estimate.low == result["baseline"]["differences"]["sensitivity"]["low"]


def test_markers_are_ranked(work):
    studied(work, *YOUDEN, *QUICK, "--score-from", "old,score,weight")
    rows = selection_charts(work)["Ranking of the markers"].rows
    assert [row.label for row in rows] == ["score", "old", "weight"]


def test_levels_are_drawn_as_words_with_the_cutoff_between_two(work):
    grades = ["low", "medium", "high"]
    rows = [(id, grades[(s > 0) + (s > 1)], y) for id, s, y in subjects("val")]
    work.run("lock", work.table("val.csv", rows), *YOUDEN, *QUICK, "--levels", ",".join(grades))
    chart = selection_charts(work)["Scores by class"]
    [panel] = chart.panels
    assert "low medium high" in words(chart) and panel.thresholds[0] in panel.histogram.edges


def test_ten_subjects_get_no_histogram(work):
    studied(work, *YOUDEN, size=10)
    assert "Scores by class" not in selection_charts(work)


def test_gates_show_their_verdicts_and_nothing_of_the_data(work):
    work.table("test.csv", cohort("test"), HEADER)
    for threshold, code in (("-0.5", 0), ("3", 6), ("-0.6", 0)):
        work.run("lock", "--threshold", threshold, "--accept", "sensitivity>=0.5")
        work.run("gate", "test.csv", code=code)
    [figure] = gallery.gate_figures(dossier_of(work))
    assert [point.label for point in figure.chart.points] == [
        "Pass",
        "Blocked",
        "Pass",
        "This lock",
    ]
    assert [10**-y for y in figure.chart.lines[0].y] == pytest.approx(
        [0.05 / 2, 0.05 / 3, 0.05 / 12]
    )
    assert not charts(work)


def test_test_data_move_no_curve_of_the_selection_data(work):
    def curves():
        return repr(
            [chart for chart in selection_charts(work).values() if isinstance(chart, Curves)]
        )

    work.run("lock", work.table("val.csv", subjects("val")), *YOUDEN, *QUICK)
    before = curves()
    work.run("evaluate", work.table("test.csv", subjects("test")))
    assert curves() == before and "Chance" in before


def test_objective_peaks_at_the_cutoff(work):
    rule = "--maximize", "sqrt(ppv * recall)", "--prevalence", "0.2"
    found = work.json("lock", work.table("val.csv", subjects("val")), *rule, *QUICK)
    [chart] = (c for title, c in selection_charts(work).items() if "across thresholds" in title)
    [line] = chart.lines
    at_cutoff = line.y[line.x.index(found["threshold"])]
    assert at_cutoff == pytest.approx(found["objective"])
    assert not any(value > at_cutoff for value in line.y)


@pytest.mark.parametrize(
    "options", [["3"], ["2", "--strict"], ["2", "--direction", "lower"]], ids=[">=", ">", "<="]
)
def test_ratings_are_drawn_on_their_side_of_the_cutoff(work, options):
    rows = [(3, 1), (3, 1), (4, 1), (5, 1), (1, 0), (1, 0), (2, 0)] * 5
    work.table("val.csv", rows, "score,label")
    lines = work.run("select", "val.csv", "--threshold", *options).out.splitlines()
    positives, negatives = (line[12:].split("│") for line in lines if re.match("[PN].*│", line))
    assert positives[1].strip() and negatives[0].strip()
    assert not positives[0].strip() and not negatives[1].strip()


def test_unlabelled_scores_are_not_called_negatives(work):
    work.table("val.csv", [row[:2] for row in subjects("val")], "id,score")
    rule = "--maximize", "flag_rate", "--require", "flag_rate<=0.2"
    assert re.search("^Subjects .*│", work.run("lock", "val.csv", *rule, *QUICK).out, re.MULTILINE)
    assert "Negative" not in words(selection_charts(work, "val.csv")["Scores by class"])


def rescored(name, score):
    return [(id, score(old), label) for id, old, label in subjects(name, 40)]


@pytest.mark.parametrize(
    ("selection", "options", "test"),
    [
        (subjects("v", 40), ["--minimize", "flag_rate"], subjects("t", 40)),
        (subjects("v", 40), YOUDEN, [row for row in subjects("t", 40) if not row[2]]),
        (subjects("v", 40), ["--threshold", "90", "--direction", "lower"], subjects("t", 3)),
        (rescored("v", lambda score: 1), YOUDEN, subjects("t", 40)),
        (rescored("v", lambda s: s * 3e307), YOUDEN, rescored("t", lambda s: s * 3e307)),
    ],
    ids=["infinite", "one class", "off the scale", "constant", "huge"],
)
def test_awkward_studies_are_drawn_from_their_rows(work, selection, options, test):
    work.run("lock", work.table("val.csv", selection), *options, "--resamples", "20")
    work.run("evaluate", work.table("test.csv", test))
    page = work.run("report", "--format", "html", "--data", "val.csv", "--data", "test.csv").out
    outlines = "".join(re.findall(' d="([^"]*)"', page))
    assert outlines and "nan" not in outlines and "inf" not in outlines
