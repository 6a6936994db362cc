import math
import re

import pytest
from workspace import YOUDEN, subjects

from threshcli.ledger.access import DEFAULT_LOCK, Access, open_locks
from threshcli.report.charts import Curves
from threshcli.report.document import Figure, Section
from threshcli.report.record import record
from threshcli.steps.study_record import compile_dossier


@pytest.fixture
def study(work):
    work.table("val.csv", subjects("val"))
    work.table("test.csv", subjects("test"))
    return work


def report(work):
    shown = work.run("report").out
    assert max(map(len, shown.splitlines())) <= 80
    assert "compliant" not in shown.lower()
    return " ".join(shown.split())


def written(work, name):
    work.run("report", "-o", name)
    return work.read(name)


def figures(work):
    def within(blocks):
        for block in blocks:
            if isinstance(block, Section):
                yield from within(block.blocks)
            elif isinstance(block, Figure):
                yield block.title, block.chart

    with work.entered():
        dossier = compile_dossier(open_locks(Access([DEFAULT_LOCK], None)))
    return dict(within(record(dossier).blocks))


def probabilities(name):
    return [(id, 1 / (1 + math.exp(1.7 - 1.5 * s)), label) for id, s, label in subjects(name)]


def test_before_the_look(study):
    study.run("select", "val.csv", "--maximize", "f1")
    study.run("lock", "val.csv", *YOUDEN, "--rationale", "Errors weigh the same.")
    shown = report(study)
    assert "[not evaluated]" in shown and "Errors weigh the same." in shown
    assert re.search("History .* maximize f1", shown)
    assert "24. Accuracy with its uncertainty not given" in shown
    assert shown.count("cannot prove") == 1 and "cannot know" not in shown


def test_cutoff_from_outside(study):
    study.run("lock", "--threshold", "0.5")
    assert "cannot know how it was chosen" in report(study)


def test_every_format_is_whole_and_reproducible(study):
    study.run("lock", "val.csv", *YOUDEN)
    found = study.json("evaluate", "test.csv")
    for name in ("r.md", "r.html"):
        page = written(study, name)
        assert page == written(study, name)
        assert found["lock_hash"] in page and repr(found["threshold"]) in page
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', page)) <= set(ids)
    assert page.count("<svg") == page.count('role="img" aria-label="') == 6
    assert not re.search(r'<script|<link|<img|href="[^#]', page)


def test_override_is_shown_at_the_top(study):
    study.run("lock", "val.csv", *YOUDEN)
    study.run("evaluate", "test.csv")
    study.table("again.csv", [(id, score + 1, label) for id, score, label in subjects("test")])
    study.run("evaluate", "again.csv", "--override", "refitted")
    opening, rest = written(study, "r.md").split("###", 1)
    assert "exploratory, by override: refitted" in opening
    assert "Evaluation 2 (exploratory)" in rest and "**Override:** refitted" in rest


def test_amendment_shows_the_original(study):
    study.run("lock", "val.csv", *YOUDEN, "--title", "Frist")
    original = study.json("evaluate", "test.csv")["lock_hash"]
    study.run("lock", "val.csv", *YOUDEN, "--title", "First")
    study.run("evaluate", "test.csv")
    shown = report(study)
    assert "[amended]" in shown and original in shown and "title Frist First" in shown


def test_departures_from_the_lock(study):
    study.run("lock", "val.csv", *YOUDEN, "--model", study.write("model.bin", "weights"))
    (study.dir / "model.bin").unlink()
    study.table("test.csv", [*subjects("test"), ("late", "", 0)], "id,risk,label")
    summary = study.run("evaluate", "test.csv", "--score", "risk", "--missing", "drop").out
    for shown in (report(study), " ".join(summary.split())):
        assert "the score from risk (the lock names score)" in shown
        assert "dropped at evaluation" in shown and "(0 positive, 1 negative" in shown
        assert "model was not checked" in shown


def test_test_data_move_no_curve(work):
    def curves():
        charts = figures(work).items()
        return {title: repr(chart.lines) for title, chart in charts if isinstance(chart, Curves)}

    work.table("val.csv", probabilities("val"))
    work.table("test.csv", probabilities("test"))
    work.run("lock", "val.csv", *YOUDEN, "--require", "ppv>=0.5", "--probability")
    before = curves()
    found = work.json("evaluate", "test.csv")["metrics"]
    after = curves()
    assert after.pop("Calibration") and after == before and "Decision curve" in before
    point = figures(work)["ROC curve"].points[-1]
    assert (point.x.value, point.y.value) == (found["fpr"]["value"], found["sensitivity"]["value"])


def test_objective_peaks_at_the_cutoff(study):
    rule = "--maximize", "sqrt(ppv * recall)", "--prevalence", "0.2"
    found = study.json("lock", "val.csv", *rule)
    [line] = figures(study)["Objective across thresholds"].lines
    at_cutoff = line.y[line.x.index(found["threshold"])]
    assert at_cutoff == pytest.approx(found["objective"])
    assert not any(value > at_cutoff for value in line.y)


def only(label, name):
    return [row for row in subjects(name, 30) if row[2] == label]


def rescored(name, score):
    return [(id, score(s), label) for id, s, label in subjects(name, 30)]


@pytest.mark.parametrize(
    ("selection", "options", "test"),
    [
        (subjects("v", 30), ["--minimize", "flag_rate", "--accept", "dor>=2"], subjects("t", 30)),
        (subjects("v", 30), [*YOUDEN, "--accept", "sensitivity>=0.5"], only(0, "t")),
        (only(1, "v"), ["--threshold", "90", "--direction", "lower"], only(1, "t")),
        (rescored("v", lambda s: 1), YOUDEN, subjects("t", 30)),
        (rescored("v", lambda s: s * 3e307), YOUDEN, rescored("t", lambda s: s * 3e307)),
        (None, ["--bayes", "--cost-fp", "1", "--cost-fn", "4"], probabilities("t")),
    ],
    ids=["infinite", "one class", "off the scale", "constant", "huge", "no data"],
)
def test_degenerate_studies(work, selection, options, test):
    data = [work.table("val.csv", selection)] if selection else []
    shown = work.run("lock", *data, *options).out
    shown += work.attempt("evaluate", work.table("test.csv", test)).out
    shown += report(work) + written(work, "r.md") + written(work, "r.html")
    assert "confirmatory" in shown and "<svg" in shown
    assert not re.search(r"\bnan\b|None\b(?![: ])", shown)
