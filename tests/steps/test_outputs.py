import os

import pytest
from studies import QUICK, cohort, cutoff, lock, refusal, status
from workspace import YOUDEN


def contents(work):
    return {
        p: p.read_bytes() for p in work.dir.rglob("*") if p.is_file() and "cache" not in p.parts
    }


@pytest.mark.parametrize("flag", ["-o", "--curve"])
@pytest.mark.parametrize(
    "target",
    [
        "val.csv",
        "symlink.csv",
        "hardlink.csv",
        "test.csv",
        "sealed.csv",
        "model/new",
        "model",
        "absent/new",
        ".threshcli/allowed_signers",
        ".threshcli/events/new.yaml",
    ],
)
def test_no_output_takes_the_place_of_an_input_of_this_or_an_earlier_command(work, flag, target):
    cutoff(work, 0.5, "--seal", cohort(work, "sealed"))
    cutoff(work, 0.5)
    status(work, cohort(work, "test"))
    os.symlink(cohort(work, "val"), work.dir / "symlink.csv")
    os.link(work.dir / "val.csv", work.dir / "hardlink.csv")
    work.write("model/weights", "fit")
    before = contents(work)
    refusal(work, "lock", "val.csv", *YOUDEN, "--model", "model", flag, target, code=2)
    assert contents(work) == before


def test_a_lock_replaces_only_a_lock_and_only_a_lock_replaces_one(work):
    cutoff(work, 0.5, "-o", "lock.json")
    cutoff(work, 0.6, "-o", "lock.json")
    cutoff(work, 0.7)
    assert "is a lock" in refusal(work, "report", "-o", "lock.json", code=2)
    notes = work.write("notes.txt", "mine")
    assert "not a lock" in refusal(work, "lock", "--threshold", 1, "-o", notes, code=2)
    refusal(work, "lock", cohort(work, "val"), *YOUDEN, "-o", "new", "--curve", "new", code=2)


def test_a_report_does_not_replace_the_locked_model(work):
    lock(work, "--model", work.write("model.json", "{}"))
    refusal(work, "report", "-o", "model.json", code=2)
    assert work.read("model.json") == "{}"


@pytest.mark.parametrize(("option", "code"), [("--require=youden>0.99", 5), ("--get=nothing", 2)])
def test_a_refusal_leaves_earlier_outputs_as_they_were(work, option, code):
    cutoff(work, 0.5)
    before = work.read("threshold.lock"), work.read(work.write("curve.csv", "old"))
    work.run(
        "lock", cohort(work, "val"), *YOUDEN, *QUICK, "--curve", "curve.csv", option, code=code
    )
    assert (work.read("threshold.lock"), work.read("curve.csv")) == before
    assert not list(work.dir.rglob("*.tmp"))


def test_an_output_keeps_its_link_and_its_mode(work):
    cutoff(work, 0.5, "-o", "real.lock")
    (work.dir / "real.lock").chmod(0o640)
    (work.dir / "threshold.lock").symlink_to("real.lock")
    hash = cutoff(work, 0.6)["lock_hash"]
    assert work.json("verify", "--lock", "real.lock")["lock_hash"] == hash
    assert (work.dir / "real.lock").stat().st_mode & 0o777 == 0o640
