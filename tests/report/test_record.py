import math
import re

import forms
import pytest
from forms import FORMS, blocks, report
from studies import commit, git
from workspace import YOUDEN, subjects

from threshcli.ledger.access import DEFAULT_LOCK, Access, open_locks
from threshcli.report.document import Section, Table
from threshcli.report.record import record
from threshcli.steps.study_record import compile_dossier


@pytest.fixture
def study(work):
    work.table("val.csv", subjects("val"))
    work.table("test.csv", subjects("test"))
    return work


def written(work, name):
    work.run("report", "-o", name)
    return work.read(name)


def within(blocks):
    for block in blocks:
        yield block
        if isinstance(block, Section):
            yield from within(block.blocks)


def contents(work, kind):
    with work.entered():
        dossier = compile_dossier(open_locks(Access([DEFAULT_LOCK], None)))
    return [block for block in within(record(dossier).blocks) if isinstance(block, kind)]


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
    assert page.count("<svg") == page.count('role="img" aria-label="') >= 4
    assert not re.search(r'<script|<link|<img|href="[^#]', page)


def test_override_is_shown_at_the_top(study):
    study.run("lock", "val.csv", *YOUDEN)
    study.run("evaluate", "test.csv")
    study.table("again.csv", [(id, score + 1, label) for id, score, label in subjects("test")])
    study.run("evaluate", "again.csv", "--override", "refitted")
    opening, rest = written(study, "r.md").split("###", 1)
    assert "exploratory" in opening and "By override: refitted" in opening
    assert "Look 2 (exploratory)" in rest and "**Override:** refitted" in rest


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


@pytest.mark.parametrize("form", FORMS)
def test_every_form_has_titled_tables_and_no_gap(work, form):
    shown = forms.words(work.run(*forms.lock(work, *FORMS[form]))) + report(work)
    shown += forms.words(work.run("evaluate", "test.csv")) + report(work)
    assert not re.search(r"\bnan\b|None\b(?![: ])|compliant", shown)
    tables = contents(work, Table)
    assert all(table.title for table in tables)
    assert all(len(row) == len(t.header) == len(t.align) for t in tables for row in t.rows)


@pytest.mark.parametrize("form", [name for name in FORMS if "band" in name])
def test_a_band_has_no_sensitivity_without_its_undecided_share(work, form):
    work.run(*forms.lock(work, *FORMS[form]))
    work.run("evaluate", "test.csv")
    titles = [
        " ".join([*t.header, *(row[0].text for row in t.rows)]) for t in contents(work, Table)
    ]
    quoting = [text for text in titles if "sensitivity" in text and "Cutoff" not in text]
    assert quoting and all("Undecided" in text for text in quoting)


def test_results_lead_and_the_cutoff_is_short_but_kept_in_full(study):
    study.run("lock", "--threshold", 0.425159348385057, "--condition", "sepsis")
    study.run("evaluate", "test.csv")
    shown = report(study)
    order = [
        ">= 0.425 (rounded)",
        "0.425159348385057",
        "Flow of subjects",
        "Sepsis No sepsis Total",
    ]
    order += ["Sensitivity", "LR+", "AUC", "Jaccard"]
    assert re.search(".*".join(map(re.escape, order)), shown)
    unfolded = [section.title for section in contents(study, Section) if not section.long]
    assert unfolded == ["Test results", "Methods", "References"]


def test_the_flow_accounts_for_everyone(work):
    work.run("lock", "--threshold", 5, "--missing", "drop")
    work.table("a.csv", blocks((40, 9, 1), (3, "", 1), (2, 4, ""), (50, 1, 0), name="a"))
    work.table("b.csv", blocks((10, 8, 1), (20, 2, 0), name="b"))
    work.run("evaluate", "a.csv", "b.csv")
    assert "Test data 125 3 2 120 50 70 – a.csv 95 3 2 90 40 50 – b.csv 30 0 0 30" in report(work)


def test_tripod_23a_needs_subgroups(work):
    for options, support in ([], "in part"), (["--by", "sex"], "given"):
        work.run(*forms.lock(work, *YOUDEN, *options))
        work.run("evaluate", "test.csv")
        tripod = contents(work, Table)[-1]
        items = {row[0].text.split(".")[0]: row[1].text for row in tripod.rows}
        assert items["23a"] == support and {"20a", "20b", "20c"} <= items.keys()


def test_gates_are_one_table(study):
    for week, threshold in enumerate([0.5, 3, 0.4]):
        study.run("lock", "--threshold", threshold, "--accept", "sensitivity>=0.5")
        study.run("gate", "test.csv", code=6 if week == 1 else 0)
    [gates] = [table for table in contents(study, Table) if table.title.startswith("Gates")]
    assert [row[4].text for row in gates.rows] == ["pass", "blocked", "pass"]
    assert "3 gates, and blocked 1" in report(study)


def test_a_failure_that_git_lost_is_still_told(study):
    study.run("lock", "--threshold", 3, "--accept", "sensitivity>=0.9")
    commit(study)
    study.run("evaluate", "test.csv", code=6)
    git(study, "clean -qfd")
    shown = report(study)
    assert "[journalled look: fail]" in shown and "not evaluated" not in shown
    assert "(verdict: fail)" in forms.methods(study)
    found = study.json("report")
    assert (found["status"], found["evaluations"][0]["journalled"]) == ("journalled", True)


def test_it_says_how_far_a_first_look_was_checked(study):
    study.run("lock", "--threshold", 0.7)
    study.run("evaluate", "test.csv")
    assert "in this ledger only" in report(study)
    commit(study)
    study.run("lock", "--threshold", 0.6)
    study.run("evaluate", study.table("fresh.csv", subjects("fresh")))
    assert "every branch of this clone" in report(study)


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
