import shutil

import pytest
from studies import (
    clone,
    cohort,
    commit,
    cutoff,
    enrol,
    forget_cache,
    git,
    lock,
    logged,
    refusal,
    select,
    status,
)
from workspace import codes, subjects


def merged(work, on_the_side):
    """Evaluate test.csv on one branch and merge it with other work."""
    lock(work)
    commit(work)
    status(work)
    commit(work)
    git(work, "checkout -q -b side HEAD~")
    shutil.rmtree(work.dir / ".git" / "threshcli")  # as on another machine, with no journal
    on_the_side()
    commit(work)
    git(work, "merge -q --no-edit main")


@pytest.mark.parametrize("shared", [200, 3])
def test_two_looks_are_exploratory_and_fail_verification_until_acknowledged(work, shared):
    def look():
        cutoff(work, 0.1, "-o", "side.lock")
        side = work.table("side.csv", subjects("test")[:shared] + subjects("more")[shared:])
        assert status(work, side, "--lock", "side.lock") == "confirmatory"

    merged(work, look)
    said = refusal(work, "verify")
    assert all(fact in said for fact in ("test.csv", "side.csv", "verify --override"))
    assert "merged-looks" in work.run("evaluate", "test.csv").err
    lock(work, "--title", "Laundered", "-o", "again.lock")
    assert status(work, "test.csv", "--lock", "again.lock") == "exploratory"
    cutoff(work, 0.2, "-o", "next.lock")
    assert status(work, cohort(work, "next"), "--lock", "next.lock") == "confirmatory"
    settled = work.json("verify", "--override", "two branches")
    assert settled == work.json("verify") and settled["acknowledged"] == 1
    assert logged(work) == ["exploratory"] * 3 + ["confirmatory"]
    report = work.json("report")
    assert report["status"] == "exploratory"
    assert "two branches" in [event["override"] for event in report["related"]]


def test_without_the_cache_a_partial_overlap_takes_the_files_to_find(work):
    merged(work, lambda: select(work, work.table("side.csv", subjects("test")[100:])))
    forget_cache(work)
    for command in ("verify", "log"):
        assert "overlap-unchecked" in codes(work.json(command))
    refusal(work, "verify", "--recompute")
    forget_cache(work)
    assert work.json("report")["status"] == "exploratory"
    forget_cache(work)
    (work.dir / "side.csv").unlink()
    assert "overlap-unchecked" in work.run("evaluate", "test.csv").err


def test_the_very_same_subjects_conflict_with_no_cache_and_no_files(work):
    merged(work, lambda: select(work, "test.csv"))
    forget_cache(work)
    (work.dir / "test.csv").unlink()
    refusal(work, "verify")
    assert logged(work) == ["exploratory"]


def test_a_lock_from_a_branch_that_never_saw_the_look_is_still_too_late(work):
    merged(work, lambda: cutoff(work, 0.1, "-o", "side.lock"))
    work.run("verify")
    assert "did not come before" in refusal(work, "evaluate", "test.csv", "--lock", "side.lock")


def test_the_same_evaluation_on_both_branches_is_one_look(work):
    merged(work, lambda: status(work, work.table("copy.csv", subjects("test"))))
    assert logged(work) == ["confirmatory"] * 2
    assert "override-unused" in codes(work.json("verify", "--override", "nothing"))
    assert len(work.events()) == 3


def test_two_people_enrol_and_record_and_git_merges_it_all(work, colleague):
    lock(work)
    clone(work, colleague)
    enrol(colleague)
    select(colleague, cohort(colleague, "theirs"))
    commit(colleague)
    work.env["XDG_CONFIG_HOME"] = str(work.home / "laptop")
    enrol(work)
    status(work)
    commit(work)
    git(work, f"pull -q --no-rebase --no-edit '{colleague.dir}' main")
    assert len(work.read(".threshcli/allowed_signers").splitlines()) == 3
    cutoff(work, 0.5)
    assert [len(event["parents"]) for event in work.json("log")["events"]] == [0, 1, 1, 2]
    assert work.json("verify", "--recompute")["events"] == 4 and logged(work) == ["confirmatory"]


def test_verify_and_log_load_no_heavy_library_even_after_a_merge(work):
    merged(work, lambda: select(work, cohort(work, "side")))
    script = """
import shutil, sys
from threshcli.cli.app import run
for _ in ("with the cache", "without"):
    assert run(["verify"]) == run(["log"]) == 0
    shutil.rmtree(".threshcli/cache")
sys.exit(" ".join({"pyarrow", "pandas", "scipy", "matplotlib"} & sys.modules.keys()) or 0)
"""
    assert work.shell(f"python {work.write('imports.py', script)}").code == 0


def test_one_threshold_on_another_test_set_on_each_branch_is_secondary_on_both(work):
    merged(work, lambda: status(work, cohort(work, "other")))
    result = work.json("evaluate", "test.csv", "--frozen")
    assert result["status"] == "secondary" and "merged-looks" in codes(result)
    assert logged(work) == ["secondary"] * 2 and work.json("verify")["acknowledged"] == 0
