"""Steps that the tests of the ledger share."""

import random
import shutil

from workspace import YOUDEN, subjects

QUICK = ("--resamples", 0)


def cohort(work, name, size=200):
    return work.table(f"{name}.csv", subjects(name, size))


def anonymous(work, name, rows):
    """Write rows of ID, score and label without their IDs."""
    return work.table(name, [row[1:] for row in rows], "score,label")


def lock(work, *options, data="val.csv"):
    """Lock on val.csv. It and test.csv are written first, unless they are there."""
    for name in ("val", "test"):
        if not (work.dir / f"{name}.csv").exists():
            cohort(work, name)
    return work.json("lock", data, *YOUDEN, *QUICK, *options)


def select(work, data, *options):
    return work.json("select", data, *YOUDEN, *QUICK, *options)


def cutoff(work, threshold, *options):
    return work.json("lock", "--threshold", threshold, *options)


def status(work, data="test.csv", *options):
    return work.json("evaluate", data, *options)["status"]


def refusal(work, *arguments, code=4):
    """What a refused command says. It must have recorded nothing."""
    before = work.events()
    said = work.run(*arguments, code=code).err
    assert work.events() == before and "hint: " in said
    return said


def logged(work, field="status", kind="evaluate"):
    return [event[field] for event in work.json("log")["events"] if event["kind"] == kind]


def shuffled(rows):
    return random.Random(0).sample(rows, len(rows))


def rescored(rows):
    draw = random.Random(0)
    return [(name, score + draw.gauss(0, 0.5), label) for name, score, label in rows]


def forget_cache(work):
    shutil.rmtree(work.dir / ".threshcli" / "cache")


def make_key(work, name="key", passphrase=""):
    work.shell(f"ssh-keygen -q -t ed25519 -C {name}@example.org -N '{passphrase}' -f ~/{name}")
    return work.home / name


def git(work, *commands):
    names = {f"GIT_{who}_NAME": "analyst" for who in ("AUTHOR", "COMMITTER")}
    work.env |= names | {"EMAIL": "analyst@example.org", "GIT_CONFIG_NOSYSTEM": "1"}
    return work.shell("\n".join(f"git {command}" for command in commands)).out


def commit(work):
    git(work, "init -q -b main", "add -A", "commit -q --allow-empty -m Record")


def clone(origin, into):
    commit(origin)
    git(into, f"clone -q '{origin.dir}' .")


def enrol(work):
    work.run("key", "trust", work.run("key", "show").out.strip())
