"""Results that must not look better founded than they are."""

import pytest
from workspace import YOUDEN, codes, subjects, table_of


def test_a_copy_under_new_ids_is_refused(work):
    work.run("lock", work.table("val.csv", subjects("v")), *YOUDEN)
    renamed = work.table("test.csv", [(name.upper(), *rest) for name, *rest in subjects("v")])
    work.run("evaluate", renamed, code=4)


def test_locks_at_different_prevalences_are_compared_only_where_they_agree(work):
    work.run("lock", "--threshold", 0.5, "-o", "a.lock")
    work.run("lock", "--threshold", 1, "--prevalence", 0.01, "-o", "b.lock")
    test = work.table("test.csv", subjects("t"))
    [comparison] = work.json("evaluate", test, "--lock", "a.lock", "--lock", "b.lock")[
        "comparisons"
    ]
    assert set(comparison["differences"]) == {"sensitivity", "specificity", "youden", "auc"}


def test_p_values_are_adjusted_for_the_number_of_later_locks(work):
    test = work.table("test.csv", subjects("t"))
    for name, threshold in (("a", 0.5), ("b", 1), ("c", 1)):
        work.run("lock", "--threshold", threshold, "--title", name, "-o", f"{name}.lock")
    found = work.json("evaluate", test, *(f"--lock={name}.lock" for name in "abc"))
    lost = sum(0.5 <= score < 1 for _, score, label in subjects("t") if label)
    for comparison in found["comparisons"]:
        assert comparison["differences"]["sensitivity"]["p"] == pytest.approx(2 * 2 * 0.5**lost)


def test_a_mark_is_judged_on_the_interval_that_is_shown_whatever_the_seed(work):
    test, results = work.table("test.csv", subjects("t")), []
    for seed in (0, 2):
        ledger = "--ledger", f"ledger-{seed}"
        marks = "--accept", "lr_pos>=1", "--accept", "mcc>=0.1"
        work.run("lock", "--threshold", 0.5, "--seed", seed, *marks, *ledger)
        results.append(work.json("evaluate", test, *ledger))
    first, second = results
    assert first["metrics"] == second["metrics"]
    judged = [criterion["estimate"] for criterion in first["criteria"]]
    assert judged == [first["metrics"]["lr_pos"], first["metrics"]["mcc"]]


@pytest.mark.parametrize("planned, code", [([], 7), (["--missing", "drop"], 0)])
def test_only_exclusions_that_were_locked_leave_a_pass(work, planned, code):
    rows = [(9, 1)] * 40 + [("", 1)] * 60 + [(1, 0)] * 100
    work.run("lock", "--threshold", 5, "--accept", "sensitivity>=0.9", *planned)
    test = work.table("test.csv", rows, "score,label")
    found = work.json("evaluate", test, "--missing", "drop", code=code)
    assert table_of(found["worst_case"]) == (40, 0, 60, 100) and "exclusions" in codes(found)


def test_a_mark_that_cannot_be_judged_is_refused_before_any_test_data_are_read(work):
    marks = "--accept", "mcc>=0.5", "--confidence", 0.99999
    assert "--confidence" in work.run("lock", "--threshold", 0.5, *marks, code=2).err


def test_quiet_does_not_hide_that_a_merge_lowered_the_status(work):
    work.run("lock", "--threshold", 0.5)
    test, before = work.table("test.csv", subjects("t")), set(work.events())
    work.run("select", test, *YOUDEN)
    [peek] = set(work.events()) - before
    aside = peek.rename(work.dir / "other-branch")
    work.run("evaluate", test)
    aside.rename(peek)
    assert "now exploratory" in work.run("evaluate", test, "--frozen", "--quiet").err


def test_recompute_follows_a_moved_file_only_to_the_same_content(work):
    work.run("lock", work.table("val.csv", subjects("v")), *YOUDEN)
    (work.dir / "val.csv").rename(work.dir / "moved.csv")
    work.run("verify", "--recompute", "--data", work.table("other.csv", subjects("o")), code=3)
    work.run("verify", "--recompute", "--data", "moved.csv")
