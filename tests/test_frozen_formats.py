"""Studies as each released format wrote them. Every later version must verify, replay and report.

Never edit or regenerate a folder in tests/frozen. A new format adds its own.

In format-1-index, 0.1.0 did not read the IDs, which are a pandas index, and the mark was written
on `auc_small_sample`.
"""

import json
import shutil

import pytest
import yaml
from studies import commit, enrol, git
from workspace import ROOT

from threshcli.stored.format2 import FORMAT, KINDS

FROZEN = ROOT / "tests" / "frozen"
# One result in format-1 was later merged with another look, and a replay gives today's status.
MERGED_SINCE = "This threshold had its first test in the evaluation of test.csv under lock 734768"


def thaw(work, name):
    shutil.copytree(FROZEN / name, work.dir, dirs_exist_ok=True)
    return work


@pytest.fixture(params=sorted(path.name for path in FROZEN.iterdir()))
def study(request, work):
    return thaw(work, request.param)


@pytest.fixture
def old(work):
    """Format 1, with Parquet, counts, no IDs, and a lock that awaits its test."""
    enrol(thaw(work, "format-1-inputs"))
    return work


def lost(now, then, path=""):
    """Where a result lacks what it had. Keys may be added."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [p for k, v in then.items() for p in lost(now.get(k, ...), v, f"{path}.{k}")]
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return [p for a, b in zip(now, then, strict=True) for p in lost(a, b, f"{path}[]")]
    return [] if now == then else [f"{path}: {then!r} became {now!r}"]


def as_upgraded(result):
    """What 0.1.0 printed, with the changes that the changelog lists."""
    if isinstance(result, list):
        return [as_upgraded(item) for item in result]
    if not isinstance(result, dict):
        return result
    result = {key: as_upgraded(value) for key, value in result.items()}
    if "auc_small_sample" in result:
        result["auc_delong"], result["auc"] = result["auc"], result.pop("auc_small_sample")
    if (result.get("status"), result.get("verdict")) == ("exploratory", "pass"):
        result["verdict"] = "inconclusive"
    if result.get("because", "").startswith(MERGED_SINCE):
        result = {k: v for k, v in result.items() if k not in ("because", "warnings")}
        result["status"] = "exploratory"
    if "fold" in result:
        del result["fold"]  # folds go by position
    return result


def test_every_format_has_a_frozen_study():
    assert all((FROZEN / f"format-{version}").is_dir() for version in range(1, FORMAT + 1))


def test_the_newest_frozen_study_has_every_kind_of_event(work):
    kinds = {event["kind"] for event in thaw(work, f"format-{FORMAT}").json("log")["events"]}
    assert kinds == KINDS.keys()


def test_format_2_has_no_null():
    events = (FROZEN / "format-2" / ".threshcli" / "events").iterdir()
    assert not [path.name for path in events if "null" in path.read_text().split("# sshsig")[0]]


def test_it_verifies(study):
    assert {"select", "lock", "evaluate"} <= {e["kind"] for e in study.json("log")["events"]}
    for lock in study.dir.glob("*.lock"):
        found = study.json("verify", "--lock", lock, "--recompute")
        assert found["recomputed"], lock.name


def test_every_command_replays_without_a_key(study):
    events, locks = study.events(), {path: path.read_bytes() for path in study.dir.glob("*.lock")}
    for path in locks:
        path.unlink()
    for run in json.loads(study.read("runs.json")):
        then = as_upgraded(run["result"])
        lowered = then and then.get("verdict") != run["result"].get("verdict")
        out = study.run(*run["arguments"], code=7 if lowered else run["code"]).out
        now = json.loads(out or "null")
        assert not lost(now, then), run["arguments"]
    assert {path: path.read_bytes() for path in locks} == locks
    assert study.events() == events and not list(study.home.rglob("signing_key"))


@pytest.mark.parametrize("name", ["report.html", "report.md", "report.json"])
def test_it_reports(study, name):
    for path in [*study.dir.glob("*.csv"), *study.dir.glob("*.parquet")]:
        path.unlink()
    study.run("report", "-o", name)
    assert study.json("verify")["lock_hash"] in study.read(name)
    assert "confirmatory" in study.read(name).lower()


def test_every_lock_has_a_report(study):
    for lock in study.dir.glob("*.lock"):
        hash = study.json("verify", "--lock", lock)["lock_hash"]
        assert hash in study.run("report", "--lock", lock, "--format", "md").out


def test_a_format_1_lock_applies(old):
    threshold = yaml.safe_load(old.read("waiting.lock"))["threshold"]
    rows = old.run("apply", "waiting-test.csv", "--lock", "waiting.lock").out.splitlines()[1:]
    cells = [row.split(",") for row in rows]
    assert [row[3] for row in cells] == [str(int(float(row[1]) >= threshold)) for row in cells]


def test_a_format_1_lock_is_evaluated_in_format_2_with_the_interval_that_it_locked(old):
    before = set(old.events())
    result = old.json("evaluate", "waiting-test.csv", "--lock", "waiting.lock")
    assert (result["status"], result["metrics"]["npv"]["method"]) == ("confirmatory", "Wilson")
    [event] = set(old.events()) - before
    assert yaml.safe_load(event.read_text())["format"] == 2
    assert len(old.json("verify", "--lock", "waiting.lock", "--recompute")["recomputed"]) == 2


def test_stating_todays_default_interval_makes_a_new_lock(old):
    command = "lock", "waiting-selection.csv", "--maximize", "youden", "-o", "waiting.lock"
    hash = old.json(*command)["lock_hash"]
    assert old.json(*command, "--interval", "clopper-pearson")["lock_hash"] != hash


@pytest.mark.parametrize(
    ("data", "options"),
    [
        ("test.parquet", []),
        ("anonymous-test.csv", []),
        ("tally-test.csv", ["--count", "n"]),
        ("waiting-selection.csv", []),
    ],
)
def test_format_1_subjects_are_recognised_with_their_files_gone(old, data, options):
    (old.dir / data).rename(old.dir / f"moved-{data}")
    old.run("lock", "--threshold", 0.123, *options)
    assert "were seen in" in old.run("evaluate", f"moved-{data}", code=4).err


def test_part_of_a_format_1_test_set_is_recognised(work):
    enrol(thaw(work, "format-1"))
    work.run("lock", "--threshold", 0.123, "-o", "late.lock")
    work.write("part.csv", "\n".join(work.read("test.csv").splitlines()[:9]))
    assert "8 IDs" in work.run("evaluate", "part.csv", "--lock", "late.lock", code=4).err


def test_format_1_events_are_journalled_and_restored(old):
    commit(old)
    old.run("log")
    git(old, "rm -qr .threshcli")
    assert old.json("evaluate", "test.parquet")["status"] == "confirmatory"
    assert len(old.events()) == 2
