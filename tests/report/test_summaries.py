import re

import pytest
from workspace import YOUDEN, subjects


def flat(result):
    assert max(map(len, result.out.splitlines())) <= 80, result.out
    return " ".join(result.out.split())


def scored(positives, negatives, prefix):
    pairs = [(score, 1) for score in positives] + [(score, 0) for score in negatives]
    return [(f"{prefix}{n}", *pair) for n, pair in enumerate(pairs)]


@pytest.fixture
def study(work):
    work.table("val.csv", subjects("val"))
    work.table("test.csv", subjects("test"))
    return work


def test_worked_example(work):
    work.table("v.csv", scored([0.95, 0.82, 0.68, 0.55, 0.31], [0.88, 0.61, 0.44, 0.25, 0.1], "v"))
    work.table("t.csv", scored([0.93, 0.73, 0.66, 0.4], [0.85, 0.62, 0.2, 0.08], "t"))
    locked = flat(work.run("lock", "v.csv", "--maximize", "recall", "--require", "tnr>=0.8"))
    assert locked.startswith("Call positive when score >= 0.68 [locked]")
    assert "Called positive 3 1 4 Called negative 2 4 6" in locked
    assert "(optimistic) Fraction Sensitivity 0.600 3/5 Specificity 0.800 4/5" in locked
    assert "conditional on the fitted model" in locked and "not subtracted" in locked
    tested = flat(work.run("evaluate", "t.csv"))
    assert tested.startswith("Call positive when score >= 0.68 [confirmatory]")
    assert "Sensitivity 0.500 0.150 to 0.850 2/4 Wilson" in tested and "no failure" in tested
    lock_hash = work.json("evaluate", "t.csv")["lock_hash"]
    assert lock_hash in locked and lock_hash in tested


def test_a_replay_prints_the_same(study):
    for command in [("select", "val.csv", *YOUDEN), ("lock", "val.csv", *YOUDEN)]:
        assert study.run(*command).out == study.run(*command).out
    assert study.run("evaluate", "test.csv").out == study.run("evaluate", "test.csv").out


def test_ties(work):
    work.table("v.csv", scored([1, 3, 4, 5, 7, 8], [2, 6], "v"))
    assert "3.0 and 7.0 are equally good" in flat(work.run("select", "v.csv", *YOUDEN))


@pytest.mark.parametrize(
    "options", [["3"], ["2", "--strict"], ["2", "--direction", "lower"]], ids=[">=", ">", "<="]
)
def test_ratings_are_drawn_on_their_side_of_the_cutoff(work, options):
    work.table("v.csv", scored([3, 3, 4, 5], [1, 1, 2], "v"))
    lines = work.run("select", "v.csv", "--threshold", *options).out.splitlines()
    positives, negatives = (line[12:].split("│") for line in lines if re.match("[PN].*│", line))
    assert positives[1].strip() and negatives[0].strip()
    assert not positives[0].strip() and not negatives[1].strip()


def test_folds_guarantee_and_exclusions(work):
    rows = [(*row, n % 3) for n, row in enumerate([*subjects("v"), ("a", "", 1), ("b", 1, "")])]
    work.table("v.csv", rows, "id,score,label,fold")
    rule = "--maximize", "sensitivity", "--require", "specificity>=0.7", "--guarantee", "0.9"
    command = "select", "v.csv", *rule, "--fold", "fold", "--missing", "drop"
    shown, found = flat(work.run(*command)), work.json(*command)
    thresholds = [fold["threshold"] for fold in found["cross_validation"]["folds"]]
    assert f"{min(thresholds)!r} to {max(thresholds)!r}" in shown
    assert found["guaranteed"][0] in shown
    assert "(1 positive, 0 negative, 1 unlabelled)" in shown


def test_bagging_describes_what_it_averaged(study):
    shown = flat(study.run("select", "val.csv", *YOUDEN, "--method", "bagged", "--resamples", 50))
    assert "is a mean over 50 resamples" in shown


def test_reweighted_metrics_have_no_raw_fraction(study):
    study.run("lock", "val.csv", *YOUDEN, "--prevalence", "0.01")
    lines = {line.split(" ")[0]: line for line in study.run("evaluate", "test.csv").out.split("\n")}
    assert "/" in lines["Sensitivity"] and "/" not in lines["PPV"]
    assert "0.01: PPV, NPV" in lines["Reweighted"]


def test_auc_has_the_interval_to_trust(study):
    study.run("lock", "--threshold", "1")
    study.table("test.csv", subjects("test", 100, shift=2.5))
    trusted = study.json("evaluate", "test.csv")["metrics"]["auc_small_sample"]
    assert f"{trusted['low']:.3f} to {trusted['high']:.3f} {trusted['method']}" in flat(
        study.run("evaluate", "test.csv")
    )


@pytest.mark.parametrize(
    ("mark", "code", "words"),
    [(0.3, 0, "Pass: .* meets"), (0.99, 6, "Fail: .* misses"), (0.8, 7, "Inconclusive: .* strad")],
)
def test_verdict_says_why(study, mark, code, words):
    study.run("lock", "--threshold", "0.7", "--accept", f"sensitivity>={mark}")
    assert re.search(words, flat(study.run("evaluate", "test.csv", code=code)))


def test_small_subgroups_are_marked_and_many_are_cut_short(study):
    rows = [(*row, "all" if n > 19 else f"s{n}") for n, row in enumerate(subjects("test"))]
    study.table("test.csv", rows, "id,score,label,site")
    study.run("lock", "--threshold", "0.7", "--by", "site")
    shown = flat(study.run("evaluate", "test.csv"))
    assert " all 180 " in shown and " s0 * 1 " in shown and "The report has 9 more." in shown


def test_rule_in_and_rule_out_pair(study):
    study.run("lock", "--threshold", "1.5", "-o", "in.lock")
    study.run("lock", "--threshold", "0", "-o", "out.lock")
    shown = flat(study.run("evaluate", "test.csv", "--lock", "in.lock", "--lock", "out.lock"))
    share = sum(0 <= score < 1.5 for _, score, _ in subjects("test")) / 200
    assert f"Between {share:.3f} (" in shown and "McNemar p" in shown and "[secondary]" in shown


def test_log_shows_refusals_and_overrides(study):
    study.run("select", "test.csv", *YOUDEN, "--require", "youden>=0.99", code=5)
    study.run("lock", "val.csv", *YOUDEN)
    study.run("evaluate", "test.csv", "--override", "we peeked")
    shown = flat(study.run("log"))
    assert re.search("infeasible .* lock val.csv.* exploratory.* Override: we peeked", shown)
    assert re.search("intact .* 3 events", flat(study.run("verify")))


def test_plan(work):
    command = "plan", "--accept", "sensitivity>=0.8", "--expect", "0.9"
    needed = work.json(*command)["positives"]
    assert flat(work.run(*command)).startswith(f"The test set needs {needed} positives")


def test_text_output_loads_no_heavy_library(study):
    study.run("lock", "val.csv", *YOUDEN)
    study.run("evaluate", "test.csv")
    script = """
import sys
from threshcli.cli.app import run
assert [run(["log"]), run(["verify"]), run(["report"]), run(["report", "-o", "r.md"])] == [0] * 4
print(*sys.modules)
"""
    loaded = set(study.shell(f"python {study.write('probe.py', script)}").out.split())
    assert "threshcli.report.renderers.markdown" in loaded
    assert not loaded & {"numpy", "pyarrow", "pandas", "scipy", "matplotlib", "jinja2", "rich"}
