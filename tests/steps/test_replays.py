import gzip

import pytest
from studies import QUICK, clone, cohort, forget_cache, lock, refusal, shuffled, status
from workspace import YOUDEN, subjects

from threshcli.ledger import index, recording
from threshcli.steps import assessment as measuring
from threshcli.steps import lock as select

HEADER = "id,score,label,site"


def rows_of(name):
    rows = [(*row, "ab"[n % 2]) for n, row in enumerate(subjects(name))]
    return [*rows, (f"{name}-", -0.0, 1, "a"), (f"{name}+", 0.0, 0, "b")]


@pytest.mark.parametrize("command", ["select", "lock", "evaluate"])
@pytest.mark.parametrize("output", [[], ["--json"]])
def test_the_same_content_in_any_form_prints_the_same_bytes(work, command, output):
    options = [*YOUDEN, "--by", "site", "--resamples", 20]
    if command == "evaluate":
        work.run("lock", work.table("val.csv", rows_of("val"), HEADER), *options)
        options = []
    rows = rows_of("data")
    first = work.run(command, work.table("a.csv", rows, HEADER), *options, *output).out
    events = work.events()
    work.table("moved/b.csv", rows[::-1], HEADER)
    work.table("c.csv", [(*row[::-1], "x") for row in shuffled(rows)], "site,LABEL,score,id,note")
    work.write("d.csv.gz", gzip.compress(work.read("a.csv").replace(",", "\t").encode()))
    for data in ("a.csv", "moved/b.csv", "c.csv", "d.csv.gz", "-"):
        again = work.run(command, data, *options, *output, stdin=work.read("a.csv"))
        assert again.out == first and "replay" in again.err
    assert work.events() == events


def test_locking_again_after_the_look_restores_the_lock_that_came_before_it(work):
    lock(work)
    original = work.read("threshold.lock")
    status(work)
    work.write("threshold.lock", original.replace("youden", "f1"))
    lock(work)
    assert work.read("threshold.lock") == original and status(work) == "confirmatory"
    assert len(work.events()) == 2


def test_another_option_or_attachment_is_no_replay(work):
    work.write("model", "fit")
    changes = (
        [],
        ["--seed", 1],
        ["--model", "model"],
        ["--seal", "model"],
        ["--training", "test.csv"],
    )
    hashes = {lock(work, *change)["lock_hash"] for change in changes}
    work.write("model", "refit")
    assert len(hashes | {lock(work, "--model", "model")["lock_hash"]}) == 6
    assert lock(work, "--tie", "fewest-positives")["lock_hash"] in hashes


@pytest.mark.parametrize(("mark", "code"), [(0.1, 0), (0.99, 6), (0.7, 7)])
def test_a_replay_exits_as_its_first_run_did(work, mark, code):
    work.run("lock", "--threshold", 0.9, "--accept", f"sensitivity>={mark}")
    runs = [work.run("evaluate", cohort(work, "test"), code=code).out for _ in range(2)]
    assert runs[0] == runs[1] and len(work.events()) == 2


def test_a_clone_replays_everything_without_making_a_key(work, colleague):
    commands = [("lock", cohort(work, "val"), *YOUDEN, *QUICK), ("evaluate", cohort(work, "test"))]
    first = [work.run(*command).out for command in commands]
    clone(work, colleague)
    colleague.env["CI"] = "true"
    assert [colleague.run(*command).out for command in commands] == first
    assert not any(colleague.home.iterdir())


def test_another_version_replays_without_computing(work, monkeypatch):
    first = lock(work), work.json("evaluate", "test.csv")
    monkeypatch.setattr(recording, "__version__", "99.0")
    monkeypatch.setattr(index, "INDEX", "index-99.0")
    monkeypatch.setattr(select, "run_procedure", None)
    monkeypatch.setattr(measuring, "assess_lock", None)
    forget_cache(work)
    assert (lock(work), work.json("evaluate", "test.csv")) == first and len(work.events()) == 2


def test_frozen_allows_nothing_new(work):
    lock(work)
    assert "without --frozen" in refusal(work, "evaluate", "test.csv", "--frozen")
    assert status(work) == status(work, "test.csv", "--frozen")
    work.table("test.csv", subjects("test")[1:])
    assert "differs from" in refusal(work, "evaluate", "test.csv", "--frozen")
