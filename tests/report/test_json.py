import json
import math
import re

import forms
import pytest
from forms import FORMS, blocks
from workspace import ROOT, YOUDEN

from threshcli.errors import InputError
from threshcli.report.json_mapping import as_json, flat, pick

# Objects whose keys are names from the study: of metrics, classes, heads, options or locks.
NAMED = "metrics", "differences", "discordant", "heterogeneity", "heads", "procedure", "comparisons"


def keys_of(value, parent=""):
    if isinstance(value, list):
        return {key for item in value for key in keys_of(item)}
    if not isinstance(value, dict):
        return set()
    if parent in NAMED:
        return keys_of(list(value.values()))
    return set(value).union(*(keys_of(item, key) for key, item in value.items()))


def documented():
    return set(re.findall(r"`(\w+)`", (ROOT / "docs" / "json.md").read_text()))


@pytest.mark.parametrize("form", FORMS)
def test_every_key_is_documented_and_a_replay_is_the_same(work, form):
    commands = forms.lock(work, *FORMS[form]), ["evaluate", "test.csv"]
    results = [work.json(*command) for command in commands]
    assert [work.json(*command) for command in commands] == results
    results += [work.json(command) for command in ("report", "log", "verify")]
    assert keys_of(results) - documented() == set()


def test_the_keys_of_whole_studies_are_documented(work):
    for name, mark in ("a", 0.5), ("b", 0.6):
        work.run("lock", "--threshold", mark, "--accept", "recall>=0.1", "-o", f"{name}.lock")
    sites = [forms.table(work, name) for name in ("north", "south")]
    work.table("few.csv", blocks((40, 9, 1), (9, "", 1), (40, 0, 0)))
    results = [
        work.json("gate", forms.table(work, "gated"), "--lock", "a.lock", "--cohort", "East"),
        work.json("evaluate", *sites, "--lock", "a.lock", "--lock", "b.lock"),
        work.json("evaluate", "few.csv", "--lock", "b.lock", "--missing", "drop"),
        work.json("report", "--lock", "b.lock"),
        work.json("plan", "--accept", "sensitivity>=0.8", "--expect", 0.9),
    ]
    assert {"others", "heterogeneity", "worst_case", "cohorts"} <= keys_of(results)
    assert keys_of(results) - documented() == set()


def test_the_verdict_is_the_worst_of_all_locks(work):
    for name, mark in ("a", 0.5), ("b", 0.9), ("c", 0.999):
        work.run("lock", "--threshold", 5, "--accept", f"recall>={mark}", "-o", f"{name}.lock")
    test = work.table("test.csv", blocks((45, 9, 1), (5, 1, 1), (50, 1, 0)))
    found = work.json("evaluate", test, "--lock=a.lock", "--lock=c.lock", "--lock=b.lock", code=6)
    assert (found["verdict"], found["verdicts"]) == ("fail", ["pass", "fail", "inconclusive"])


def test_a_gate_gives_the_same_whatever_the_figures(work):
    def gate(name, detected):
        work.run("lock", "--threshold", 5, "--accept", "recall>=0.5", "--ledger", name)
        test = work.table("t.csv", blocks((detected, 9, 1), (7, 1, 1), (200 - detected, 1, 0)))
        found = work.json("gate", test, "--ledger", name)
        shown = work.run("gate", test, "--ledger", name).out
        return (json.dumps(found) + shown).replace(found["lock_hash"], "")

    assert gate("one", 90) == gate("two", 140)


def test_averages_of_heads(work):
    found = work.json(*forms.lock(work, *forms.HEADS, *YOUDEN))
    heads = found["heads"].values()
    tp, fp, fn = (sum(head["counts"][cell] for head in heads) for cell in ("tp", "fp", "fn"))
    micro, macro = (
        found["averages"][kind]["metrics"]["f1"]["value"] for kind in ("micro", "macro")
    )
    assert micro == pytest.approx(2 * tp / (2 * tp + fp + fn))
    assert macro == pytest.approx(sum(head["metrics"]["f1"]["value"] for head in heads) / 2)


def test_flat_names_finite_numbers(work):
    work.run("lock", "--per", "age", "--threshold", "young=5,old=6", "--accept", "recall>=0.5")
    rows = blocks((45, 9, 1, "young"), (5, 1, 1, "old"), (50, 1, 0, "old"))
    found = work.json("evaluate", work.table("test.csv", rows, "id,score,label,age"))
    numbers = flat(found)
    assert all(type(x) in (int, float) and math.isfinite(x) for x in numbers.values())
    assert (numbers["sensitivity"], numbers["tp"], numbers["passed"]) == (0.9, 45, 1)
    assert numbers["sensitivity.low"] == found["metrics"]["sensitivity"]["low"]
    assert (numbers["cutoffs.old.threshold"], numbers["subgroups.age.old.tn"]) == (6, 50)
    assert found["metrics"]["lr_pos"]["value"] == "inf" and "lr_pos" not in numbers


def test_flat_names_suit_mlflow_and_stay_apart():
    groups = [{"column": "age", "value": sign + "50", "counts": {"tp": 1}} for sign in "<>"]
    assert flat({"subgroups": groups, "heads": {"value": {"counts": {"tp": 2}}}}) == {
        "subgroups.age._3c_50.tp": 1,
        "subgroups.age._3e_50.tp": 1,
        "heads.value.tp": 2,
    }


def test_pick_follows_keys_with_dots_and_positions():
    data = {"differences": {"rule_out.npv": {"low": -math.inf}}, "tied": (1.5, 2.5)}
    assert (pick(data, "differences.rule_out.npv.low"), pick(data, "tied.1")) == ("-inf", "2.5")
    assert json.loads(as_json(data))["differences"]["rule_out.npv"]["low"] == "-inf"
    with pytest.raises(InputError, match="no 'high'"):
        pick(data, "differences.rule_out.npv.high")
