import re
from math import comb

import pytest
from studies import anonymous, cutoff, forget_cache, refusal, rescored, select, shuffled
from workspace import codes, subjects

MARK = "--accept", "sensitivity>=0.5"
ROWS = subjects("test", 400)


def week(work, number, threshold, command="gate", code=0, rows=ROWS):
    work.table("test.csv", [(name, score + number / 99, label) for name, score, label in rows])
    cutoff(work, threshold, *MARK, "--model-id", f"week {number}")
    return work.json(command, "test.csv", code=code)


def test_the_level_tightens_with_each_gate_and_the_last_look_ends_them(work):
    blocked = 0
    for n, (threshold, code) in enumerate([(0.5, 0), (3, 6), (0.4, 0)]):
        result = week(work, n, threshold, code=code)
        assert (result["status"], result["look"]) == ("gated", n + 1)
        assert 1 - result["confidence"] == pytest.approx(0.05 / ((n + 2) * comb(n + 1, blocked)))
        assert work.json("gate", "test.csv", "--frozen", code=code) == result
        blocked += bool(code)
        forget_cache(work)
    assert not work.json("verify", "--recompute")["unchecked"]
    refusal(work, "report", "--data", "test.csv")
    last = work.json("evaluate", "test.csv")
    assert (last["status"], last["verdict"]) == ("gated", "pass") and last["counts"]["tp"]
    assert 1 - last["confidence"] == pytest.approx(0.05 / (4 * 3))
    cutoff(work, 0.3, *MARK)
    for command in ("gate", "evaluate"):
        assert "last look" in refusal(work, command, "test.csv")


@pytest.mark.parametrize("header", ["id,score,label", "score,label"])
def test_an_event_is_the_same_whatever_the_labels_were(work, colleague, header):
    def event(place, detected, positives):
        labels = [1] * detected + [0] * (100 - detected) + [1] * (positives - detected)
        labels += [0] * (200 - len(labels))
        rows = [(f"s{n}", int(n < 100), label) for n, label in enumerate(labels)]
        place.table("test.csv", [row[-header.count(",") - 1 :] for row in rows], header)
        lock = cutoff(place, 1, *MARK)["lock_hash"]
        shown = place.run("gate", "test.csv", "--get", "verdict")
        [text] = [path.read_text() for path in place.events() if path.stem != lock]
        varying = r"(?m)^(# sshsig|request):.*|\d{4}-\d\d-\d\dT[\d:]+Z"
        return re.sub(varying, "", text.replace(lock, "")), shown.out, shown.err

    assert event(work, 90, 95) == event(colleague, 71, 83)


def test_a_pass_replays_only_while_the_labels_bear_it_out(work):
    week(work, 0, 0.5)
    work.table("test.csv", [(*ROWS[0][:2], 1 - ROWS[0][2]), *ROWS[1:]])
    assert work.json("gate", "test.csv")["look"] == 1
    work.table("test.csv", [(name, score, 1 - label) for name, score, label in ROWS])
    assert work.json("gate", "test.csv", code=6)["look"] == 2
    work.run("gate", work.table("test.csv", ROWS), code=6)


def test_a_blocked_lock_stays_blocked_with_better_scores_a_new_title_or_the_figures(work):
    rows = [(f"s{n}", 9 if n < 89 else 1, int(n < 100)) for n in range(150)]
    mark = "--accept", "sensitivity>=0.79"
    for threshold in (20, 5):  # the second would pass at the level of the last look
        cutoff(work, threshold, *mark)
        work.run("gate", work.table("test.csv", rows), code=6)
    assert "failed-test" in work.run("apply", "test.csv").err
    cutoff(work, 5, *mark, "--title", "Again", "-o", "again.lock")
    last = work.json("evaluate", "test.csv", "--lock", "again.lock", code=6)
    assert last["verdict"] == "blocked" and last["criteria"][0]["verdict"] == "pass"


def test_a_blocked_lock_is_not_cleared_by_rescoring(work):
    week(work, 0, 3, code=6)
    work.table("test.csv", [(name, 9 * label, label) for name, _, label in ROWS])
    assert work.json("gate", "test.csv", code=6)["verdict"] == "blocked"


@pytest.mark.parametrize("disguise", ["renamed", "without IDs", "without IDs, shuffled"])
def test_disguising_the_test_set_does_not_reset_the_count(work, disguise):
    week(work, 0, 0.5)
    cutoff(work, 0.4, *MARK)
    if disguise == "renamed":
        test = work.table("new.csv", [(f"new-{name}", *rest) for name, *rest in rescored(ROWS)])
    else:
        rows = shuffled(rescored(ROWS)) if "shuffled" in disguise else rescored(ROWS)
        test = anonymous(work, "new.csv", rows)
    result = work.json("gate", test)
    assert result["look"] == 2
    assert ("overlap-unchecked" in codes(result)) == ("shuffled" in disguise)


def test_fresh_subjects_start_a_new_count(work):
    week(work, 0, 0.5)
    assert week(work, 1, 0.5, rows=subjects("next", 400))["look"] == 1


def test_selecting_on_gated_subjects_ends_the_gating(work):
    week(work, 0, 0.5)
    assert "spent-test-data" in codes(select(work, work.table("part.csv", ROWS[:50])))
    cutoff(work, 0.4, *MARK)
    assert "labels read" in refusal(work, "gate", "test.csv")


def test_only_one_lock_may_show_the_figures(work):
    week(work, 0, 0.5)
    cutoff(work, 0.4, "-o", "other.lock")
    refusal(work, "evaluate", "test.csv", "--lock", "threshold.lock", "--lock", "other.lock")


@pytest.mark.parametrize(
    "options", [(), (*MARK, "--accept-on", "estimate"), (*MARK, "--looks", "200,400")]
)
def test_a_lock_that_a_gate_cannot_judge(work, options):
    cutoff(work, 0.5, *options)
    assert "--" in refusal(work, "gate", work.table("test.csv", ROWS), code=2)


def test_a_ledger_made_anew_in_each_ci_job_cannot_gate(work):
    work.env["CI"] = "true"
    cutoff(work, 0.5, *MARK)
    assert "cannot count" in refusal(work, "gate", work.table("test.csv", ROWS), code=2)


def test_dropping_the_misses_buys_no_pass_and_reveals_no_count(work):
    cutoff(work, 0.5, "--accept", "sensitivity>=0.9")
    rows = [(name, "" if label and score < 0.5 else score, label) for name, score, label in ROWS]
    result = work.json("gate", work.table("test.csv", rows), "--missing", "drop", code=6)
    assert not result["warnings"] and not any("excluded" in e.read_text() for e in work.events())


def test_figures_that_meet_the_marks_do_not_revive_a_pass_from_before_a_block(work):
    def write(found):
        rows = [(f"s{n}", 9 if n < found else 1, int(n < 100)) for n in range(150)]
        return work.table(f"{found}.csv", rows)

    cutoff(work, 5, *MARK)
    work.run("gate", write(90))
    work.run("gate", write(10), code=6)
    work.run("evaluate", write(95), code=6)
    work.run("gate", "90.csv", code=6)


def test_pooled_gates_and_an_overridden_correction_after_them_recompute(work):
    cutoff(work, 0.5, *MARK)
    sites = work.table("a.csv", ROWS[:200]), work.table("b.csv", ROWS[200:])
    for command in ("gate", "evaluate"):
        work.run(command, *sites)
    for changed in (1, 2):
        rows = [(name, score, label ^ (n < changed)) for n, (name, score, label) in enumerate(ROWS)]
        reasons = "--correction", "Second reading", "--override", "Only to see"
        work.run("evaluate", work.table(f"{changed}.csv", rows), *reasons, code=7)
    assert len(work.json("verify", "--recompute")["recomputed"]) == 5


def test_an_event_does_not_say_which_labels_occur(work):
    cutoff(work, 0.5, *MARK, "--positive", "ill")
    rows = [(name, score, "ill" if label else "well") for name, score, label in ROWS]
    work.run("gate", work.table("test.csv", rows))
    assert not any("well" in event.read_text() for event in work.events())
    work.run("report")
