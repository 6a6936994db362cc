"""The journal's branch on a remote: a look is there before anyone sees its result."""

import json
import shutil
import subprocess

import pytest
from remotes import checkout, publish, script, start_syncing
from studies import cohort, commit, cutoff, git, logged, make_key, refusal, status

from threshcli.ledger import remote as remotes
from threshcli.ledger.store import Ledger

BRANCH = remotes.BRANCH


@pytest.fixture
def remote(work):
    cutoff(work, 0.5)
    cohort(work, "test")
    return start_syncing(work)


def on_remote(work, remote):
    return git(work, f"-C '{remote}' ls-tree -r --name-only {BRANCH}").splitlines()


def retuned(work, remote, name, *options, threshold=0.1):
    other = checkout(work, remote, name, *options)
    cutoff(other, threshold)
    return other


def test_sync_exchanges_events_and_touches_neither_index_nor_branch(work, remote):
    other = retuned(work, remote, "other")
    other.write("staged", "mine")
    state = "rev-parse HEAD", "diff --cached --name-only", "branch", "stash list"
    git(other, "add staged")
    before = git(other, *state)
    other.run("sync")
    assert git(other, *state) == before
    tip = git(work, f"-C '{remote}' rev-parse {BRANCH}")
    for _ in range(2):
        work.run("sync")
    assert len(work.events()) == 1 and len(logged(work, "kind", "lock")) == 2
    assert git(work, f"-C '{remote}' rev-parse {BRANCH}", "status --porcelain") == tip
    assert on_remote(work, remote) == [f".threshcli/events/{p.name}" for p in other.events()]


@pytest.mark.parametrize("options", ["--depth 1", "--depth 1 --no-single-branch"])
def test_a_ci_jobs_look_counts_in_the_next_job(work, remote, options):
    work.env["CI"] = "true"
    first = checkout(work, remote, "first-job", options)
    assert status(first) == "confirmatory"
    with first.entered():
        assert list(Ledger(first.dir / ".threshcli").read())[-1].origin.reach == "remote"
    refusal(retuned(work, remote, "second-job", options), "evaluate", "test.csv")
    again = checkout(work, remote, "third-job", options)
    assert status(again) == "confirmatory" and len(on_remote(work, remote)) == 2
    assert [path.name for path in again.events()] == [path.name for path in first.events()]


def test_a_lock_that_a_ci_job_made_is_served_and_reported_after_a_sync(work, remote):
    job = retuned(work, remote, "job")
    status(job)
    work.write("job.lock", job.read("threshold.lock"))
    assert "threshcli sync" in refusal(work, "apply", "--sql", "--lock", "job.lock", code=3)
    work.run("sync")
    assert "0.1" in work.run("apply", "--sql", "--lock", "job.lock").out
    [look] = work.json("report", "--lock", "job.lock")["evaluations"]
    assert look["status"] == "confirmatory" and look["journalled"]
    assert len(work.events()) == 1
    # As a baseline it joins the branch, so that every clone knows its subjects.
    cutoff(work, 0.2, "--baseline", "job.lock", "--baseline-score", "old")
    work.run("verify", "--lock", "job.lock")


def test_a_retirement_knows_of_what_the_key_had_pushed(work, remote):
    key = make_key(work, "leaver")
    work.run("key", "trust", key.with_suffix(".pub").read_text())
    commit(work)
    git(work, "push -q")
    leaver = checkout(work, remote, "leaver")
    assert status(leaver, "test.csv", "--key", key) == "confirmatory"
    commit(leaver)
    git(leaver, "push -q origin HEAD:last")
    work.run("key", "retire", "leaver@example.org")
    commit(work)
    git(work, "fetch -q", "merge -q --no-edit origin/last")
    work.run("verify")


def test_a_moved_study_keeps_the_looks_that_only_the_remote_has(work, remote):
    status(checkout(work, remote, "job"))
    (work.dir / "study").mkdir()
    git(work, "mv .threshcli test.csv study")
    commit(work)
    git(work, "push -q")
    job = checkout(work, remote, "next-job")
    job.dir /= "study"
    cutoff(job, 0.1)
    assert "were seen in" in refusal(job, "evaluate", "test.csv")


def test_replays_select_and_lock_need_no_remote(work, remote):
    status(work)
    shutil.rmtree(remote)
    assert status(work) == "confirmatory"
    cutoff(work, 0.6)
    work.run("select", cohort(work, "val"), "--maximize", "f1", "--resamples", 0)


@pytest.mark.parametrize("fault", ["gone", "rejects", "no branch", "renamed", "no git"])
def test_a_look_that_the_remote_did_not_take_is_neither_shown_nor_kept(work, remote, fault):
    if fault == "gone":
        shutil.rmtree(remote)
    elif fault == "rejects":
        script(remote / "hooks" / "pre-receive", "exit 1")
    elif fault == "no branch":
        git(work, f"-C '{remote}' branch -qD {BRANCH}")
    elif fault == "renamed":
        git(work, "remote rename origin upstream")
    path = work.env["PATH"]
    if fault == "no git":
        work.env["PATH"] = ""
    assert "threshcli sync" in refusal(work, "evaluate", "test.csv", code=2)
    refusal(work, "evaluate", "test.csv", "--frozen")
    work.env["PATH"] = path
    assert logged(work) == [] and "evaluate" not in git(work, "log --all -p -- .threshcli/events")


def test_a_push_whose_answer_was_lost_is_one_look(work, remote):
    wrapper = f'{shutil.which("git")} "$@" && [ "$1" != push ]'
    work.env["PATH"] = f"{script(work.home / 'bin' / 'git', wrapper).parent}:{work.env['PATH']}"
    assert status(work) == "confirmatory"
    assert len(work.events()) == len(on_remote(work, remote)) == 2


@pytest.mark.parametrize("step", ["fetch", "fast-import", "push"])
def test_a_kill_after_any_step_shows_nothing_and_loses_nothing(work, remote, step):
    wrapper = f'{shutil.which("git")} "$@" || exit\n[ "$1" != {step} ] || kill -KILL $PPID'
    folder = script(work.home / "bin" / "git", wrapper).parent
    killed = work.shell(f"PATH='{folder}':$PATH threshcli evaluate test.csv || exit 9", code=9)
    assert killed.out == "" and logged(work) == []
    assert len(on_remote(work, remote)) == (2 if step == "push" else 1)
    assert status(work) == "confirmatory"
    assert len(work.events()) == len(on_remote(work, remote)) == 2


@pytest.mark.parametrize(("rival_data", "code"), [("test", 4), ("unrelated", 0)])
def test_a_look_is_ruled_on_again_if_another_push_came_first(
    work, remote, monkeypatch, rival_data, code
):
    rival, push = retuned(work, remote, "rival"), remotes.Remote.push

    def overtaken(*arguments):
        monkeypatch.setattr(remotes.Remote, "push", push)
        rival.shell(f"threshcli evaluate {cohort(rival, rival_data)}")
        return push(*arguments)

    late = retuned(work, remote, "late", threshold=0.9)
    monkeypatch.setattr(remotes.Remote, "push", overtaken)
    late.run("evaluate", "test.csv", code=code)
    assert logged(late) == ["confirmatory"] * (1 if code else 2)


def test_eight_racing_clones_get_one_first_look(work, remote):
    clones = [retuned(work, remote, f"clone-{n}", threshold=n / 3) for n in range(8)]
    command = ["threshcli", "evaluate", "test.csv", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    jobs = [subprocess.Popen(command, cwd=c.dir, env=c.env, **pipes) for c in clones]
    outputs = [job.communicate() for job in jobs]
    assert sorted(job.returncode for job in jobs) == [0] + [4] * 7, outputs
    assert [json.loads(out)["status"] for out, _ in outputs if out] == ["confirmatory"]
    work.run("sync")
    assert logged(work) == ["confirmatory"]


def test_a_commit_that_deletes_or_spoils_events_hides_no_look(work, remote):
    status(work)
    editor = checkout(work, remote, "editor", f"--branch {BRANCH}")
    first, second = editor.events()
    first.unlink()
    second.write_text("spoiled")
    editor.write(".threshcli/events/notes.yaml", "not an event")
    git(editor, "add -A", "commit -qm Tidy", "push -q")
    assert "were seen in" in refusal(retuned(work, remote, "next"), "evaluate", "test.csv")


def test_a_temporary_repository_syncs_through_the_enclosing_one(work, remote):
    top = work.dir
    git(work, "clone -q . nested", "-C nested remote remove origin")
    work.dir = top / "nested"
    assert status(work) == "confirmatory" and len(on_remote(work, remote)) == 2


def test_a_ledger_in_a_folder_with_an_awkward_name_syncs(work):
    remote = publish(work)
    name = 'é "*"/.threshcli'
    cutoff(work, 0.5, "--ledger", name)
    work.run("sync", "--ledger", name)
    commit(work)
    git(work, "push -q")
    status(work, cohort(work, "test"), "--ledger", name)
    other = checkout(work, remote, "other")
    cutoff(other, 0.1, "--ledger", name)
    other.run("evaluate", cohort(other, "test"), "--ledger", name, code=4)


def test_only_a_remote_of_the_clone_is_used(work):
    cutoff(work, 0.5)
    assert "not in a git work tree" in refusal(work, "sync", code=2)
    remote = publish(work)
    assert "'origin'" in refusal(work, "sync", remote, code=2)
    assert git(work, "status --porcelain") == ""
    work.write(".threshcli/remote", f"{remote}\n")
    assert "no git remote" in refusal(work, "evaluate", cohort(work, "test"), code=2)


def test_sync_keeps_to_the_remote_that_was_noted(work):
    cutoff(work, 0.5)
    publish(work)
    git(work, "remote rename origin lab")
    work.run("sync", "lab")
    work.run("sync")
    assert work.read(".threshcli/remote") == "lab\n"
