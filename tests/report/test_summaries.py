import re

import forms
import pytest
from forms import blocks, words
from studies import commit, git
from workspace import YOUDEN, subjects

from threshcli.events import Origin, Retirement, Unsupported
from threshcli.ledger.entry import entry_for
from threshcli.report import json_mapping, summaries
from threshcli.report.renderers import render
from threshcli.steps.outcomes import Log, Logged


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
    locked = words(work.run("lock", "v.csv", "--maximize", "recall", "--require", "tnr>=0.8"))
    assert locked.startswith("Call positive when score >= 0.68 [locked]")
    assert "Called positive 3 1 4 Called negative 2 4 6" in locked
    assert "(optimistic) Fraction Sensitivity 0.600 3/5 Specificity 0.800 4/5" in locked
    assert "not a confidence interval" in locked and "not subtracted" in locked
    tested = words(work.run("evaluate", "t.csv"))
    assert tested.startswith("Call positive when score >= 0.68 [confirmatory]")
    assert "Sensitivity 0.500 0.068 to 0.932 2/4 Clopper-Pearson" in tested
    lock_hash = work.json("evaluate", "t.csv")["lock_hash"]
    assert lock_hash in locked and lock_hash in tested


def test_a_replay_prints_the_same(study):
    for command in [("select", "val.csv", *YOUDEN), ("lock", "val.csv", *YOUDEN)]:
        assert study.run(*command).out == study.run(*command).out
    assert study.run("evaluate", "test.csv").out == study.run("evaluate", "test.csv").out


def test_ties(work):
    work.table("v.csv", scored([1, 3, 4, 5, 7, 8], [2, 6], "v"))
    assert "3 and 7 are equally good" in words(work.run("select", "v.csv", *YOUDEN))


def test_folds_guarantee_and_exclusions(work):
    rows = [(*row, n % 3) for n, row in enumerate([*subjects("v"), ("a", "", 1), ("b", 1, "")])]
    work.table("v.csv", rows, "id,score,label,fold")
    rule = "--maximize", "sensitivity", "--require", "specificity>=0.7", "--guarantee", "0.9"
    command = "select", "v.csv", *rule, "--fold", "fold", "--missing", "drop"
    shown, found = words(work.run(*command)), work.json(*command)
    validated = found["cross_validation"]["metrics"]["sensitivity"]
    assert "Sensitivity {value:.3f} {low:.3f} to {high:.3f}".format(**validated) in shown
    assert "Internal validation of the whole rule on 3 folds" in shown
    assert "Over repeated samples" in shown and "at most 10%" in shown and "--guar" not in shown
    assert found["guaranteed"][0] in shown
    assert "(1 positive, 0 negative, 1 unlabelled)" in shown


def test_bagging_describes_what_it_averaged(study):
    shown = words(study.run("select", "val.csv", *YOUDEN, "--method", "bagged", "--resamples", 50))
    assert "is a mean over 50 resamples" in shown and "Optimism" not in shown


def test_reweighted_metrics_have_no_raw_fraction(study):
    study.run("lock", "val.csv", *YOUDEN, "--prevalence", "0.01")
    lines = {line.split(" ")[0]: line for line in study.run("evaluate", "test.csv").out.split("\n")}
    assert "/" in lines["Sensitivity"] and "/" not in lines["PPV"]
    assert lines["Reweighted"] == "Reweighted to a prevalence of 0.01: PPV and NPV."


def test_auc_has_the_interval_to_trust(study):
    study.run("lock", "--threshold", "1")
    study.table("test.csv", subjects("test", 100, shift=2.5))
    found = study.json("evaluate", "test.csv")["metrics"]
    for shown in (words(study.run("evaluate", "test.csv")), forms.report(study)):
        assert "AUC {value:.3f} {low:.3f} to {high:.3f} {method}".format(**found["auc"]) in shown
        assert "(DeLong) {value:.3f} {low:.3f} to".format(**found["auc_delong"]) in shown


@pytest.mark.parametrize(
    ("mark", "code", "said"),
    [(0.3, 0, "Pass: .* meets"), (0.99, 6, "Fail: .* misses"), (0.8, 7, "Inconclusive: .* strad")],
)
def test_verdict_says_why(study, mark, code, said):
    study.run("lock", "--threshold", "0.7", "--accept", f"sensitivity>={mark}")
    assert re.search(said, words(study.run("evaluate", "test.csv", code=code)))


def test_small_subgroups_are_marked_and_many_are_cut_short(study):
    rows = [
        (*row, "all" if n > 99 else f"s{n // 5}") for n, row in enumerate(subjects("test", 400))
    ]
    study.table("test.csv", rows, "id,score,label,site")
    study.run("lock", "--threshold", "0.7", "--by", "site")
    shown = words(study.run("evaluate", "test.csv"))
    assert (
        re.search(r" all \d+ ", shown) and " s0 * " in shown and "The report has 9 more." in shown
    )


def test_rule_in_and_rule_out_pair(study):
    study.run("lock", "--threshold", "1.5", "-o", "in.lock")
    study.run("lock", "--threshold", "0", "-o", "out.lock")
    shown = words(study.run("evaluate", "test.csv", "--lock", "in.lock", "--lock", "out.lock"))
    share = sum(0 <= score < 1.5 for _, score, _ in subjects("test")) / 200
    assert f"Between {share:.3f} (" in shown and "McNemar" in shown and "[secondary]" in shown


def test_log_shows_refusals_and_overrides(study):
    study.run("select", "test.csv", *YOUDEN, "--require", "youden>=0.99", code=5)
    study.run("lock", "val.csv", *YOUDEN)
    study.run("evaluate", "test.csv", "--override", "we peeked")
    shown = words(study.run("log"))
    assert re.search("infeasible .* lock val.csv.* exploratory.* Override: we peeked", shown)
    assert re.search("intact .* 3 events", words(study.run("verify")))


def test_both_labels_are_named(work):
    rows = [(name, score, "sick" if y else "well") for name, score, y in subjects("val")]
    shown = words(work.run("select", work.table("v.csv", rows), *YOUDEN, "--positive", "sick"))
    assert re.search(r"positive \('sick'\), \d+ negative \('well'\)", shown)


def test_a_plain_constraint_gets_its_one_sided_bound(work):
    work.table("v.csv", blocks((50, 9, 1), (1000, 1, 0)))
    shown = words(work.run("select", "v.csv", "--maximize", "tpr", "--require", "fpr<=1e-6"))
    assert f"fpr <= {1 - 0.05 ** (1 / 1000):.4f}" in shown and "--guarantee" in shown


def test_the_common_summaries_stay_short(study):
    assert len(study.run("lock", "val.csv", *YOUDEN).out.splitlines()) <= 31
    assert len(study.run("evaluate", "test.csv").out.splitlines()) <= 21


def test_scores_in_words_and_out_of_range(work):
    work.table("v.csv", scored(["high", "mid", "mid"], ["low", "low"], "v"))
    shown = words(work.run("select", "v.csv", *YOUDEN, "--levels", "low,mid,high"))
    assert shown.startswith("Call positive when score >= mid") and "chose 'mid'" in shown
    work.table("w.csv", scored([3, 4, ">50"], ["<1", "<1", 2], "w"))
    assert "3 scores outside the assay's range" in words(work.run("select", "w.csv", *YOUDEN))


def test_zones_have_their_risk_and_likelihood_ratio(work):
    work.run("lock", "--rule-out", 5, "--rule-in", 52, "--unit", "ng/L", "--condition", "MI")
    zones = (2, 1, 1), (98, 1, 0), (18, 9, 1), (72, 9, 0), (80, 60, 1), (30, 60, 0)
    shown = words(work.run("evaluate", work.table("t.csv", blocks(*zones))))
    assert shown.startswith("Rule out MI when score < 5 ng/L; rule in when score >= 52 ng/L")
    for row in "Ruled out 2 98 0.020 0.041", "Undecided 18 72 0.200 0.500", "in 80 30 0.727 5.33":
        assert row in shown
    assert re.search(
        r"Undecided share 0.300 \S+ to \S+ 90/300 .* Rule-out sensitivity 0.980", shown
    )


def test_mcnemar_is_by_class(work):
    """Pooled, the gain among negatives would cancel the loss among positives."""
    work.run("lock", "--score", "new", "--threshold", 1, "--baseline", "old>=1")
    pairs = blocks((60, 1, 1, 1), (40, 1, 0, 1), (60, 0, 0, 0), (40, 1, 0, 0))
    shown = words(work.run("evaluate", work.table("t.csv", pairs, "id,old,new,label")))
    assert "Only by new Only by old McNemar" in shown and "200 pairs" in shown
    assert "Positive 0 40 p < 0.001 Negative 40 0 p < 0.001" in shown


def test_pooled_subgroups_are_said_to_settle_nothing(work):
    work.run("lock", "--threshold", 5, "--by", "site", "--accept", "each.recall>=0.5")
    rows = blocks(
        (90, 9, 1, "large"), (60, 9, 1, "middling"), (2, 9, 1, "tiny"), (9, 1, 0, "large")
    )
    shown = words(work.run("evaluate", work.table("t.csv", rows, "id,score,label,site"), code=7))
    assert "pools small subgroups" in shown and "straddles" not in shown


def test_a_verdict_names_the_head_that_missed(work):
    work.run(*forms.lock(work, *forms.HEADS, *YOUDEN, "--accept", "auc>=0.8"))
    shown = words(work.run("evaluate", "test.csv", code=6))
    assert re.search("Fail: the AUC interval for b, .* misses", shown)
    assert "Micro average" in shown and "Macro average" in shown


def test_data_with_one_class_or_none_show_what_they_define(work):
    rule = "--maximize", "flag_rate", "--require"
    normal = words(
        work.run("select", work.table("n.csv", scored([], range(99), "n")), *rule, "fpr<=0.1")
    )
    assert "Specificity" in normal and "PPV" not in normal and "undefined" not in normal
    work.table("u.csv", [(n + 0.5,) for n in range(100)], "score")
    unlabelled = words(work.run("select", "u.csv", *rule, "flag_rate<=0.1"))
    assert "without labels" in unlabelled and "Flag rate 0.100" in unlabelled
    assert "Truly" not in unlabelled and "Specificity" not in unlabelled


def test_log_shows_journalled_looks(study):
    study.run("lock", "--threshold", 0.7)
    commit(study)
    study.run("evaluate", "test.csv")
    git(study, "stash -qu")
    assert re.search("lock, .* evaluate test.csv.* Journalled", words(study.run("log")))


def test_log_names_retired_keys_and_events_of_later_releases():
    origin = Origin(created="2027-01-04T09:00:00Z", signer="analyst", version="9.0", parents=())
    events = Retirement(origin, "key", "leaver"), Unsupported(origin, "vote", ("quorum",))
    log = Log([Logged(entry_for(event, "f" * 64, "key")) for event in events], [])
    shown = render(summaries.of_log(log), "text").decode()
    assert "The key of leaver" in shown and "A later release wrote this (vote)" in shown
    assert json_mapping.of_log(log)["events"][0]["retired"] == "leaver"


def test_plan(work):
    command = "plan", "--accept", "sensitivity>=0.8", "--expect", "0.9"
    needed = work.json(*command)["positives"]
    assert words(work.run(*command)).startswith(f"The test set needs {needed} positives")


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


def test_long_titles_wrap_before_an_interval_does(work):
    work.run(*forms.lock(work, *forms.BAND, "--condition", "acute myocardial infarction"))
    zone = work.json("evaluate", "test.csv")["zones"]["undecided"]["risk"]
    assert "{low:.3f} to {high:.3f}".format(**zone) in work.run("evaluate", "test.csv").out


def test_weighted_samples_are_not_compared_by_their_rows(work):
    """The two have one prevalence, and differ only in how many negatives were sampled."""
    header = "id,score,label,w"
    first = blocks((100, 9, 1, 1), (100, 1, 0, 10), name="v")
    work.run("lock", work.table("v.csv", first, header), *YOUDEN, "--weight", "w")
    second = blocks((100, 9, 1, 1), (500, 1, 0, 2))
    assert work.json("evaluate", work.table("t.csv", second, header))["shift"] == []
