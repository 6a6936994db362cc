"""A study as each released format wrote it. Every later version must verify, replay and report it.

Never edit or regenerate a folder in tests/frozen. A new format adds its own.
"""

import json
import shutil

import pytest
from workspace import ROOT

from threshcli.events import FORMAT

FROZEN = ROOT / "tests" / "frozen"


@pytest.fixture(params=range(1, FORMAT + 1))
def study(request, work):
    shutil.copytree(FROZEN / f"format-{request.param}", work.dir, dirs_exist_ok=True)
    return work


def keeps(now, then):
    """Whether a result has all that it had. Keys may be added."""
    if isinstance(then, dict):
        return all(key in now and keeps(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(keeps, now, then))
    return now == then


def test_it_verifies(study):
    kinds = {event["kind"] for event in study.json("log")["events"]}
    assert kinds == {"select", "lock", "evaluate", "override"}
    for lock in study.dir.glob("*.lock"):
        assert study.json("verify", "--lock", lock, "--recompute")["recomputed"]


def test_every_command_replays_without_a_key(study):
    events, locks = study.events(), {path: path.read_bytes() for path in study.dir.glob("*.lock")}
    for path in locks:
        path.unlink()
    for run in json.loads(study.read("runs.json")):
        out = study.run(*run["arguments"], code=run["code"]).out
        assert keeps(json.loads(out or "null"), run["result"]), run["arguments"]
    assert {path: path.read_bytes() for path in locks} == locks
    assert study.events() == events and not list(study.home.rglob("signing_key"))


@pytest.mark.parametrize("name", ["report.html", "report.md", "report.json"])
def test_it_reports(study, name):
    for path in study.dir.glob("*.csv"):
        path.unlink()
    study.run("report", "-o", name)
    assert study.json("verify")["lock_hash"] in study.read(name)
    assert "confirmatory" in study.read(name).lower()


def test_its_subjects_are_still_recognised(study):
    study.run("key", "trust", study.run("key", "show").out)
    study.run("lock", "--threshold", 0.123, "-o", "late.lock")
    study.write("part.csv", "\n".join(study.read("test.csv").splitlines()[:9]))
    assert "8 IDs" in study.run("evaluate", "part.csv", "--lock", "late.lock", code=4).err
