import hashlib
import ntpath
import os
import threading

import pytest
from studies import cohort, commit, cutoff, git, lock, logged, refusal, select, status
from workspace import subjects

from threshcli import progress
from threshcli.ledger import cache, store

COMMANDS = [["verify"], ["log"], ["report"], ["evaluate", "test.csv"], ["lock", "--threshold", 1]]


def enter(work, folder):
    work.dir /= folder
    work.dir.mkdir(parents=True, exist_ok=True)


def ledgers(root):
    folders = (path.parent.relative_to(root) for path in root.rglob("allowed_signers"))
    return sorted(folder.as_posix() for folder in folders if ".git" not in folder.parts)


def test_a_work_tree_has_one_ledger_at_its_top(work):
    top = work.dir
    git(work, "init -q")
    enter(work, "a/b")
    select(work, cohort(work, "test"))
    work.dir = top
    enter(work, "c")
    cutoff(work, 0.5)
    assert "a/b/test.csv" in work.run("evaluate", "../a/b/test.csv", code=4).err
    assert ledgers(top) == [".threshcli"]


def test_the_nearest_ledger_wins(work):
    git(work, "init -q")
    cutoff(work, 0.5)
    cutoff(work, 0.6, "--ledger", "study/.threshcli")
    enter(work, "study/inner")
    assert logged(work, "decision", "lock") == ["score >= 0.6"]


@pytest.mark.parametrize("in_git", [False, True])
def test_a_ledger_above_the_work_tree_or_the_folder_is_not_used(work, in_git):
    top = work.dir
    cutoff(work, 0.5)
    enter(work, "project")
    if in_git:
        git(work, "init -q")
    cutoff(work, 0.6)
    assert ledgers(top) == [".threshcli", "project/.threshcli"]


def test_the_option_comes_before_the_variable_and_that_before_the_folder(work):
    cutoff(work, 0.5)
    work.env["THRESHCLI_LEDGER"] = "variable"
    cutoff(work, 0.6)
    cutoff(work, 0.7, "--ledger", "deep/option")
    assert ledgers(work.dir) == [".threshcli", "deep/option", "variable"]
    assert logged(work, "decision", "lock") == ["score >= 0.6"]


def test_the_ledger_beside_the_lock_is_the_last_resort(work, colleague):
    lock(work)
    colleague.home, colleague.env = work.home, work.env
    beside = "--lock", work.dir / "threshold.lock"
    assert status(colleague, cohort(colleague, "held"), *beside) == "confirmatory"
    assert len(colleague.json("verify", "--recompute", *beside)["recomputed"]) == 2
    assert not ledgers(colleague.dir)


def test_reading_and_refused_commands_start_no_ledger(work):
    cohort(work, "test")
    for command in [*COMMANDS[:-1], ["select", "absent.csv", "--maximize", "f1"]]:
        refusal(work, *command, code=2)
    assert os.listdir(work.dir) == ["test.csv"]


def test_a_folder_of_other_files_does_not_become_a_ledger(work):
    work.write("notes/plan.txt", "mine")
    assert "other files" in refusal(work, "lock", "--threshold", 1, "--ledger", "notes", code=2)
    assert os.listdir(work.dir / "notes") == ["plan.txt"]


@pytest.mark.parametrize("damage", ["edited", "deleted", "renamed", "rehashed", "unsigned"])
def test_every_command_notices_a_damaged_event_even_once_cached(work, damage):
    select(work, cohort(work, "other"))
    [event] = work.events()
    lock(work)
    status(work)
    edited = event.read_bytes().replace(b"other.csv", b"older.csv")
    content = b"kind: select\n" if damage == "unsigned" else edited
    if damage == "edited":
        event.write_bytes(edited)
    elif damage == "deleted":
        event.unlink()
    elif damage == "renamed":
        event.rename(event.with_stem("0" * 64))
    else:
        event.with_stem(hashlib.sha256(content).hexdigest()).write_bytes(content)
    for command in COMMANDS:
        assert "version control" in refusal(work, *command, code=3)


def test_a_lock_whose_event_is_gone_is_refused(work):
    lock(work)
    work.events()[0].unlink()
    assert "not in the ledger" in refusal(work, "evaluate", "test.csv", code=3)


def test_another_kind_of_event_is_no_lock(work):
    select(work, cohort(work, "val"))
    assert "not a lock" in refusal(work, "verify", "--lock", work.events()[0], code=3)


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-8], lambda b: b[:-8] + bytes(8)])
def test_a_damaged_cache_hides_no_overlap(work, damage):
    lock(work)
    for path in (work.dir / ".threshcli/cache").iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert "1 ID is" in refusal(work, "evaluate", work.table("t.csv", subjects("val")[:1]))
    assert status(work) == "confirmatory"


def test_git_gets_nothing_about_any_one_subject(work):
    sizes = []
    for size in (2000, 20_000):
        rows = subjects(f"patient-{size}-", size)
        training = work.table("train.csv", subjects(f"patient-t{size}-"))
        lock(work, "--training", training, data=work.table("val.csv", rows[::2]))
        before = set(work.events())
        status(work, work.table("test.csv", rows[1::2]))
        [event] = set(work.events()) - before
        sizes.append(len(work.read("threshold.lock")) + len(event.read_text()))
    commit(work)
    names = git(work, "ls-files .threshcli threshold.lock").split()
    assert len(names) == 8 and not any("cache" in name for name in names)
    text = "".join(map(work.read, names))
    assert not any(word in text for word in ("patient-", "PRIVATE", str(work.dir.parent)))
    assert not any(repr(score) in text for _, score, _ in rows[1::2])
    assert sizes[1] < 1.2 * sizes[0]
    cache = work.dir / ".threshcli/cache"
    assert not any(path.stat().st_mode & 0o077 for path in (cache, *cache.iterdir()))


def test_the_cache_stays_out_of_git_without_the_ledgers_gitignore(work):
    lock(work)
    (work.dir / ".threshcli/.gitignore").unlink()
    commit(work)
    assert "cache" not in git(work, "ls-files")


def test_a_file_name_that_is_not_utf8_can_be_recorded(work):
    enter(work, os.fsdecode(b"\xe9tude"))
    cutoff(work, 0.5, "--model", work.write("model.bin", "weights"), "--ledger", "../ledger")
    [model] = work.json("report", "--ledger", "../ledger")["lock"]["models"]
    assert model["path"] == "\ufffdtude/model.bin"


def test_starting_a_ledger_is_announced_once(work):
    first, second = (work.run("lock", "--threshold", n).err for n in (1, 2))
    assert f"new ledger at {work.dir / '.threshcli'}" in first and "new ledger" not in second


def test_waiting_for_another_writer_is_announced(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_SILENT_WAIT", 0)
    announced = threading.Event()

    def second_writer():
        progress.notified.set(lambda message: "Waiting" in message and announced.set())
        with store.Ledger(tmp_path).exclusive():
            pass

    thread = threading.Thread(target=second_writer)
    with store.Ledger(tmp_path).exclusive():
        thread.start()
        assert announced.wait(60) and thread.is_alive()
    thread.join()


def test_a_file_on_another_drive_is_recorded_by_its_whole_path(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", ntpath.relpath)
        recorded = store._relative("D:/data/test.csv", "C:/study")
    assert recorded.as_posix() == "D:/data/test.csv"


def test_a_full_cache_drops_first_what_recognises_nobody(work, monkeypatch):
    def cached():
        return {path.name: path.stat().st_size for path in folder.glob("[!.]*")}

    folder = work.dir / ".threshcli/cache"
    select(work, cohort(work, "old"))
    with work.entered():
        [[old]] = [entry.data for entry in store.Ledger(folder.parent).read()]
    (work.dir / "old.csv").unlink()
    lock(work)
    work.write(".threshcli/cache/stray", bytes(10_000))

    def after_a_lock_within(most_bytes):
        monkeypatch.setattr(cache, "MOST_BYTES", most_bytes)
        lock(work, "--seed", most_bytes)
        return cached().keys() & {"stray", old.content, old.ids}

    assert after_a_lock_within(sum(cached().values()) - 1) == {old.content, old.ids}
    assert after_a_lock_within(sum(cached().values()) - 1) == {old.ids}
    assert after_a_lock_within(1) == set()
    (work.dir / "val.csv").unlink()
    assert status(work) == "confirmatory"


@pytest.mark.parametrize("other", [[], ["--curve", "threshold.lock", "-o", "other.lock"]])
def test_two_new_outputs_cannot_share_a_path(work, other):
    command = "lock", cohort(work, "val"), "--maximize", "f1", "--metrics", "./threshold.lock"
    assert "named twice" in refusal(work, *command, *other, code=2)
    assert not work.events()
