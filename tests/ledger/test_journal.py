"""Looks that git has thrown away still count, and running one again brings it back."""

import shutil

import pytest
from remotes import checkout, publish
from studies import cohort, commit, cutoff, git, logged, make_key, refusal, select, status
from workspace import Workspace

from threshcli.ledger.store import Ledger

JOURNAL = ".git/threshcli/.threshcli/events"


@pytest.fixture
def repo(work):
    select(work, cohort(work, "val"))
    cohort(work, "test")
    commit(work)
    return work


def look(work, threshold=0.5, *options):
    cutoff(work, threshold, *options)
    return status(work, "test.csv", *options)


def is_spent(work):
    cutoff(work, 0.123)
    return work.attempt("evaluate", "test.csv").code == 4


def beside(work, folder):
    """The same user, in another folder."""
    other = Workspace(work.home.parent / "other")
    other.home, other.env, other.dir = work.home, work.env, work.dir / folder
    return other


def reach(work):
    with work.entered():
        return list(Ledger(work.dir / ".threshcli").read())[-1].origin.reach


@pytest.mark.parametrize(
    "commands",
    [
        ["clean -qfdx"],
        ["stash -qu"],
        ["add -A", "commit -qm Look", "revert --no-edit HEAD"],
        ["switch -qc try", "add -A", "commit -qm Look", "switch -q main", "branch -qD try"],
        ["clean -qfdx", "rm -qr .threshcli"],
    ],
)
def test_a_discarded_look_still_counts(repo, commands):
    look(repo)
    git(repo, *commands)
    assert is_spent(repo)
    assert status(repo, cohort(repo, "fresh")) == "confirmatory"


@pytest.mark.parametrize("committed", [True, False])
def test_running_again_restores_the_same_events_without_a_key(work, committed):
    cohort(work, "test")
    commit(work)
    select(work, cohort(work, "val"))
    if committed:
        commit(work)
    look(work)
    before = work.read("threshold.lock"), work.events(), work.read(".threshcli/allowed_signers")
    git(work, "clean -qfdx")
    next(work.home.rglob("signing_key")).unlink()
    assert look(work) == "confirmatory"
    after = work.read("threshold.lock"), work.events(), work.read(".threshcli/allowed_signers")
    assert after == before and not any(work.home.rglob("signing_key"))


def test_evaluate_restores_a_lock_that_outlived_its_event_and_verify_does_not(repo):
    look(repo)
    events = repo.events()
    git(repo, "clean -qfdx .threshcli")
    assert "journal has it" in refusal(repo, "verify", code=3)
    assert status(repo) == "confirmatory" and repo.events() == events


def test_the_journal_does_not_hide_a_hole_in_the_branch(repo):
    [first] = repo.events()
    cutoff(repo, 0.5)
    first.unlink()
    assert "missing" in refusal(repo, "verify", code=3)


def test_a_new_event_descends_only_from_its_branch(repo):
    look(repo)
    git(repo, "clean -qfdx")
    cutoff(repo, 0.6)
    assert status(repo, cohort(repo, "fresh")) == "confirmatory"
    other = checkout(repo, publish(repo), "clone")
    assert other.json("verify")["events"] == 3


def test_a_look_that_came_by_git_is_kept_once_seen(repo):
    look(repo)
    other = checkout(repo, publish(repo), "clone")
    other.run("report")
    git(other, "reset -q --hard HEAD~", "clean -qfdx")
    assert is_spent(other)


def test_work_trees_share_a_journal(repo):
    git(repo, "worktree add -q --detach ../linked")
    look(beside(repo, "../linked"))
    assert is_spent(repo)


@pytest.mark.parametrize("shares_an_event", [True, False])
def test_a_nested_repository_uses_the_enclosing_journal_for_the_same_study(repo, shares_an_event):
    git(repo, "clone -q . nested")
    nested = beside(repo, "nested")
    if not shares_an_event:
        shutil.rmtree(nested.dir / ".threshcli")
    look(nested)
    shutil.rmtree(nested.dir)
    assert is_spent(repo) == shares_an_event


def test_an_untrusted_look_counts_but_neither_replays_nor_breaks_the_ledger(repo):
    cutoff(repo, 0.5)
    commit(repo)
    key = make_key(repo)
    repo.run("key", "trust", key.with_suffix(".pub").read_text())
    status(repo, "test.csv", "--key", key)
    git(repo, "checkout -q .", "clean -qfdx")
    events = repo.events()
    repo.run("verify")
    refusal(repo, "evaluate", "test.csv", "--frozen")
    assert repo.events() == events and is_spent(repo)


def test_an_event_is_not_restored_with_an_untrusted_ancestor(repo):
    key = make_key(repo)
    repo.run("key", "trust", key.with_suffix(".pub").read_text())
    select(repo, cohort(repo, "other"), "--key", key)
    lost = cutoff(repo, 0.5)["lock_hash"]
    git(repo, "checkout -q .", "clean -qfdx")
    assert cutoff(repo, 0.5)["lock_hash"] != lost
    repo.run("verify")


def test_an_altered_journal_is_noticed(repo):
    hash = cutoff(repo, 0.5)["lock_hash"]
    git(repo, "clean -qfdx")
    repo.write(f"{JOURNAL}/{hash}.yaml", "kind: lock\n")
    assert "altered" in refusal(repo, "log", code=3)


def test_a_journal_that_cannot_be_written_stops_a_new_look_and_nothing_else(repo):
    look(repo)
    shutil.rmtree(repo.dir / ".git/threshcli")
    repo.write(".git/threshcli", "in the way")
    assert status(repo) == "confirmatory"
    assert "journal" in refusal(repo, "evaluate", cohort(repo, "fresh"), code=2)


def test_the_journal_needs_no_git_command_and_leaves_the_work_tree_alone(repo):
    path, repo.env["PATH"] = repo.env["PATH"], ""
    look(repo)
    repo.env["PATH"] = path
    changed = [line[3:] for line in git(repo, "status --porcelain").splitlines()]
    assert len(changed) == 3 and len(list((repo.dir / JOURNAL).iterdir())) == 3
    assert reach(repo) == "clone"


def test_outside_git_a_look_is_checked_against_the_ledger_alone(work):
    cohort(work, "test")
    look(work)
    assert reach(work) == "ledger"


def test_a_new_look_in_ci_that_would_be_lost_is_refused(repo):
    look(repo)
    repo.env["CI"] = "true"
    assert status(repo) == "confirmatory"
    said = refusal(repo, "evaluate", cohort(repo, "fresh"), code=2)
    assert "threshcli sync" in said and "--frozen" in said


def test_a_throwaway_ledger_in_a_ci_checkout_is_exploratory(work):
    cohort(work, "test")
    commit(work)
    work.env["CI"] = "true"
    look(work)
    assert logged(work) == ["exploratory"]


def test_a_branch_lists_a_journalled_look_once(repo):
    look(repo)
    git(repo, "clean -qfdx")
    cutoff(repo, 0.6)
    assert status(repo, cohort(repo, "fresh")) == "confirmatory"
    with repo.entered():
        history = Ledger(repo.dir / ".threshcli").read()
    [lost] = [entry for entry in history if entry.journalled and entry.kind == "evaluate"]
    assert [entry.origin.counted for entry in history.branch] == [(), (lost.hash,), ()]
    assert history.precedes(lost, history.branch[-1])


@pytest.mark.parametrize("how", ["mv", "cp -r"])
def test_a_moved_study_keeps_its_journal_and_a_copy_starts_its_own(repo, how):
    look(repo)
    git(repo, "clean -qfdx")
    repo.shell(f"mkdir study && {how} .threshcli test.csv study")
    assert is_spent(beside(repo, "study")) == (how == "mv")
