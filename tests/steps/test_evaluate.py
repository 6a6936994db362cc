import pytest
from studies import (
    cohort,
    cutoff,
    forget_cache,
    lock,
    logged,
    refusal,
    rescored,
    select,
    shuffled,
    status,
)
from workspace import YOUDEN, codes, subjects


def test_a_refusal_says_what_was_seen_when_and_under_which_lock_but_no_figure(work):
    first = lock(work)["lock_hash"]
    status(work)
    second = cutoff(work, 0.1)["lock_hash"]
    said = refusal(work, "evaluate", work.table("new.csv", subjects("test")[:50]))
    [when] = logged(work, "created")
    facts = "new.csv", "test.csv", first[:12], second[:12], when, "analyst", "50 IDs", "fresh"
    assert all(fact in said for fact in facts) and "0." not in said


def test_an_override_is_recorded_and_exploratory_wherever_it_appears(work):
    select(work, cohort(work, "test"))
    lock(work)
    refusal(work, "evaluate", "test.csv", "--override", " ", code=2)
    refusal(work, "evaluate", "test.csv", "--override", "why", "--frozen")
    result = work.json("evaluate", "test.csv", "--override", "a pilot")
    assert (result["status"], result["override"]) == ("exploratory", "a pilot")
    assert work.json("evaluate", "test.csv") == result
    assert (logged(work), logged(work, "override")) == (["exploratory"], ["a pilot"])
    lock(work, "--title", "Laundered")
    assert status(work) == work.json("report")["status"] == "exploratory"


def test_an_override_that_lifts_nothing_is_pointed_out(work):
    lock(work)
    result = work.json("evaluate", "test.csv", "--override", "in case")
    assert result["status"] == "confirmatory" and "override-unused" in codes(result)


def test_an_amendment_shows_its_original_and_what_changed(work):
    lock(work, "--title", "Tpyo")
    status(work)
    lock(work, "--title", "Typo")
    work.table("test.csv", [(i, s * (1 + 1e-15), y) for i, s, y in shuffled(subjects("test"))])
    assert status(work) == "amended"
    [amendment] = work.json("report")["evaluations"]
    assert amendment["amends"] == logged(work, "hash")[0]
    assert {change["what"] for change in amendment["changes"]} == {"title", "test data"}


@pytest.mark.parametrize(
    "change",
    [
        ("--accept", "specificity>=0.1"),
        ("--accept-on", "estimate"),
        ("--confidence", 0.8),
        ("--interval", "wilson"),
        ("--baseline", "score>=0"),
        ("--prevalence", 0.2),
    ],
)
def test_moving_the_goalposts_is_no_amendment(work, change):
    lock(work, "--accept", "sensitivity>=0.1")
    status(work)
    lock(work, "--accept", "sensitivity>=0.1", *change)
    assert "did not come before" in refusal(work, "evaluate", "test.csv")


def test_swapping_two_subjects_labels_and_scores_is_no_amendment(work):
    lock(work)
    status(work)
    rows = sorted(subjects("test"), key=lambda row: row[1])
    rows[0], rows[-1] = (rows[0][0], *rows[-1][1:]), (rows[-1][0], *rows[0][1:])
    assert "That result stands" in refusal(work, "evaluate", work.table("test.csv", rows))


def test_a_second_cohort_is_secondary_even_under_a_retitled_lock(work):
    lock(work)
    status(work)
    lock(work, "--title", "Again")
    assert status(work, cohort(work, "second")) == "secondary"
    related = work.json("report")["related"]
    assert [(e["kind"], e["data"]) for e in related] == [
        ("lock", "val.csv"),
        ("evaluate", "test.csv"),
    ]


def test_the_report_lists_rules_tried_on_some_of_the_subjects(work):
    select(work, work.table("half.csv", subjects("val")[:100]))
    select(work, cohort(work, "unrelated"))
    assert "spent-test-data" not in codes(lock(work))
    assert [event["data"] for event in work.json("report")["related"]] == ["half.csv"]


def test_last_years_test_set_may_select_but_then_needs_fresh_subjects(work):
    lock(work)
    status(work)
    assert "spent-test-data" in codes(lock(work, data=work.table("v.csv", subjects("test")[:150])))
    refusal(work, "evaluate", work.table("rest.csv", subjects("test")[150:]))
    assert status(work, cohort(work, "next")) == "confirmatory"


@pytest.mark.parametrize("command", ["select", "lock"])
def test_an_infeasible_rule_is_a_look_and_replays_as_one(work, command):
    impossible = command, cohort(work, "test"), *YOUDEN, "--require", "youden>=0.99"
    first = work.run(*impossible, code=5).err
    assert first.endswith(work.run(*impossible, code=5).err)
    assert logged(work, "decision", "select") == [None]
    assert not (work.dir / "threshold.lock").exists()
    lock(work)
    assert "selection on test.csv" in refusal(work, "evaluate", "test.csv")


def test_the_selection_data_cannot_be_sealed(work):
    data = work.table("val.csv", subjects("v"))
    assert "Seal the test file" in work.run("lock", data, *YOUDEN, "--seal", data, code=2).err


def test_a_seal_pins_bytes_without_being_a_look(work):
    sealed = [cohort(work, "north"), cohort(work, "south"), work.write("unread", b"\0")]
    lock(work, *(word for name in sealed for word in ("--seal", name)))
    work.table("reordered.csv", shuffled(subjects("north")))
    assert "north.csv" in refusal(work, "evaluate", "reordered.csv", "--override", "no", code=3)
    assert status(work, "north.csv") == "confirmatory"
    assert work.json("evaluate", "-", stdin=work.read("south.csv"))["status"] == "confirmatory"
    refusal(work, "evaluate", "reordered.csv", code=3)


def test_expect_lock_and_stamps_tie_the_test_file_to_one_lock(work):
    hash = lock(work)["lock_hash"]
    refusal(work, "evaluate", "test.csv", "--expect-lock", "0" * 12, "--override", "no", code=3)

    def stamped(stamp):
        rows = [(*row, stamp) for row in subjects("test")]
        return work.table("stamped.csv", rows, "id,score,label,lock_hash")

    assert "stamped by" in refusal(work, "evaluate", stamped("f" * 12), code=3)
    assert status(work, stamped(hash[:12]), "--expect-lock", hash[:12]) == "confirmatory"


def test_a_model_file_is_checked_in_place_or_where_it_is_named(work):
    lock(work, "--model", work.write("model.bin", "fit"))
    work.write("model.bin", "refit")
    assert "model.bin" in refusal(work, "evaluate", "test.csv", "--override", "no", code=3)
    refusal(work, "evaluate", "test.csv", "--model", "model.bin", code=3)
    assert work.json("evaluate", "test.csv", "--model", work.write("old", "fit"))["model_checked"]
    refusal(work, "evaluate", "test.csv", code=3)


@pytest.mark.parametrize("change", ["echo >> m/a/w", "touch m/b", "mv m/a/w m/w", "rm m/a/w"])
def test_a_model_folder_is_its_visible_files_and_their_names(work, change):
    work.write("m/a/w", "weights")
    work.write("m/config", "settings")
    lock(work, "--model", "m")
    work.shell("mkdir m/__pycache__; touch m/.DS_Store m/__pycache__/x.pyc")
    assert work.json("evaluate", "test.csv")["model_checked"]
    work.shell(change)
    refusal(work, "evaluate", "test.csv", code=3)


def test_an_absent_model_is_said_to_be_unchecked(work):
    lock(work, "--model", work.write("model.bin", "fit"))
    (work.dir / "model.bin").unlink()
    result = work.json("evaluate", "test.csv")
    assert result["model_checked"] is False and "model-unchecked" in codes(result)


def test_a_model_id_must_match(work):
    lock(work, "--model-id", "risk:7")
    assert "risk:8" in refusal(work, "evaluate", "test.csv", "--model-id", "risk:8", code=3)
    assert work.json("evaluate", "test.csv", "--model-id", "risk:7")["model_checked"]


def test_training_subjects_are_kept_out_of_the_test_set(work):
    ids = [("val3",), ("train1",), ("train1",)]
    assert "training-overlap" in codes(lock(work, "--training", work.table("fit.csv", ids, "id")))
    leak = work.table("leak.csv", [*subjects("test"), ("train1", 0.5, 1)])
    forget_cache(work)
    assert "--training" in refusal(work, "evaluate", leak)
    forget_cache(work)
    (work.dir / "fit.csv").rename(work.dir / "moved.csv")
    refusal(work, "evaluate", leak, "--selection-data", "moved.csv")
    forget_cache(work)
    assert "fit.csv" in refusal(work, "evaluate", "test.csv")
    assert status(work, "test.csv", "--selection-data", "moved.csv") == "confirmatory"


@pytest.mark.parametrize(
    ("last", "same", "later", "other_kind"),
    [("2026-06-01T12:00Z", "2026-06-01T14:00+02:00", "2026-06-02", 5), (9, 9.0, 10, "2026-06-02")],
)
def test_every_test_row_must_be_later(work, last, same, later, other_kind):
    def dated(name, first, rest):
        rows = [(*row, rest if n else first) for n, row in enumerate(subjects(name))]
        return work.table(f"{name}.csv", rows, "id,score,label,day")

    lock(work, "--time", "day", data=dated("val", last, last))
    assert "--time" in refusal(work, "evaluate", dated("test", same, later))
    refusal(work, "evaluate", dated("test", other_kind, other_kind), code=2)
    assert status(work, dated("test", later, later)) == "confirmatory"


def test_another_column_stands_in_only_for_an_absent_one(work):
    lock(work)
    both = [(*row, new[1]) for row, new in zip(subjects("t"), rescored(subjects("t")), strict=True)]
    work.table("both.csv", both, "id,score,label,refit")
    refusal(work, "evaluate", "both.csv", "--score", "refit", code=2)
    status(work, work.table("t.csv", subjects("t"), "id,risk,label"), "--score", "risk")
    assert "risk" in work.run("report").out


def several(work, *thresholds, options=()):
    for threshold in thresholds:
        cutoff(work, threshold, "-o", f"{threshold}.lock", *options)
    return [word for threshold in thresholds for word in ("--lock", f"{threshold}.lock")]


def test_several_locks_are_taken_in_order_and_replay_together_or_apart(work):
    locks, test = several(work, 0.5, 1, 1.5), cohort(work, "test")
    first = work.run("evaluate", test, *locks, "--json").out
    assert logged(work) == ["confirmatory", "secondary", "secondary"]
    assert work.run("evaluate", test, *locks, "--json", "--frozen").out == first
    assert status(work, test, *locks[2:4], "--frozen") == "secondary"
    refusal(work, "evaluate", test, *locks, *locks[:2], code=2)


def test_comparisons_are_holm_adjusted_over_the_later_locks(work):
    locks, test = several(work, 0.7, -0.5, 2.5), cohort(work, "test")
    adjusted = [c["mcnemar_p"] for c in work.json("evaluate", test, *locks)["comparisons"]]
    pairs = locks[:4], locks[:2] + locks[4:]
    raw = [work.json("evaluate", test, *pair)["comparisons"][0]["mcnemar_p"] for pair in pairs]
    least = min(raw)
    assert 0 < least < 0.5 and adjusted == pytest.approx([max(2 * least, p) for p in raw])


def test_one_refused_lock_records_none(work):
    early = several(work, 0.5)
    select(work, cohort(work, "test"))
    refusal(work, "evaluate", "test.csv", *early, *several(work, 1))
    assert status(work, "test.csv", *early) == "secondary"


def test_the_worst_lock_decides_the_exit_code(work):
    locks, test = several(work, -9, 9, options=["--accept", "recall>=0.5"]), cohort(work, "test")
    work.run("evaluate", test, *locks, code=6)
    work.run("evaluate", test, *locks[2:], *locks[:2], code=6)
    assert logged(work, "verdict") == ["pass", "fail"]


def test_several_locks_may_each_name_their_own_model(work):
    locks = [
        *several(work, 0.5, options=["--model-id", "a"]),
        *several(work, 1, options=["--model-id", "b", "--score", "b"]),
    ]
    test = work.table("t.csv", [(*row, row[1] + 1) for row in subjects("t")], "id,score,label,b")
    same_column = several(work, 2, options=["--model-id", "b"])
    assert "different models" in refusal(work, "evaluate", test, *locks[:2], *same_column, code=2)
    result = work.json("evaluate", test, *locks, "--model-id", "a", "--model-id", "b")
    assert result["model_checked"] and result["others"][0]["model_checked"]


def test_an_exploratory_result_never_passes_and_says_why(work):
    lock(work, "--accept", "recall>=0.1")
    shown = work.run("evaluate", "val.csv", "--override", "weekly", code=7)
    assert "never passes" in " ".join((shown.out + shown.err).split())
    assert logged(work, "verdict") == [work.json("report")["verdict"]] == ["inconclusive"]


def test_a_replay_says_whether_the_model_was_checked_this_time(work):
    lock(work, "--model-id", "risk:7")
    for named in ([], ["--model-id", "risk:7"], []):
        result = work.json("evaluate", "test.csv", *named)
        assert result["model_checked"] == bool(named) != ("model-unchecked" in codes(result))


@pytest.mark.parametrize(("sealed", "found"), [("\n", "\r\n"), ("\r\n", "\n")])
def test_a_seal_that_git_broke_names_its_cause(work, sealed, found):
    text = work.read(cohort(work, "test"))
    cutoff(work, 0.5, "--seal", work.write("test.csv", text.replace("\n", sealed)))
    work.write("test.csv", text.replace("\n", found))
    assert "autocrlf" in refusal(work, "evaluate", "test.csv", code=3)
    assert "autocrlf" not in refusal(work, "evaluate", cohort(work, "other"), code=3)


def test_an_undeclared_identifier_stops_a_new_look_but_not_a_replay(work):
    cutoff(work, 0.5)
    test = work.table("test.csv", subjects("test"), "patient_id,score,label")
    assert "--no-id" in refusal(work, "evaluate", test, code=2)
    assert status(work, test, "--no-id") == status(work, test) == "confirmatory"


def test_unlabelled_selection_data_are_no_look_but_cannot_test_their_own_lock(work):
    work.table("scores.csv", [row[:2] for row in subjects("test")], "id,score")
    work.run("lock", "scores.csv", "--maximize", "flag_rate", "--require", "flag_rate<=0.2")
    assert "used to select" in refusal(work, "evaluate", cohort(work, "test"))
    cutoff(work, 0.5)
    assert status(work) == "confirmatory"
