"""Results that must not look better founded than they are."""

from workspace import YOUDEN, codes, subjects


def test_a_copy_under_new_ids_is_pointed_out(work):
    work.run("lock", work.table("val.csv", subjects("v")), *YOUDEN)
    renamed = work.table("test.csv", [(name.upper(), *rest) for name, *rest in subjects("v")])
    assert "same-scores" in codes(work.json("evaluate", renamed))


def test_locks_at_different_prevalences_are_compared_only_where_they_agree(work):
    work.run("lock", "--threshold", 0.5, "-o", "a.lock")
    work.run("lock", "--threshold", 1, "--prevalence", 0.01, "-o", "b.lock")
    test = work.table("test.csv", subjects("t"))
    [comparison] = work.json("evaluate", test, "--lock", "a.lock", "--lock", "b.lock")[
        "comparisons"
    ]
    assert set(comparison["differences"]) == {"sensitivity", "specificity", "youden", "auc"}


def test_a_ratios_pass_mark_is_not_judged_by_the_log_method(work):
    work.run("lock", "--threshold", 0.5, "--accept", "lr_pos>=1")
    found = work.json("evaluate", work.table("test.csv", subjects("t")))
    assert found["metrics"]["lr_pos"]["method"] == "log method"
    assert found["criteria"][0]["estimate"]["method"] == "Dirichlet"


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
