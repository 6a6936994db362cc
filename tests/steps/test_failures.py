"""Whatever goes wrong while writing, the ledger verifies and no result comes without its event."""

import copy
import errno
import itertools
import os
import shutil
import sys
from collections import Counter
from contextlib import contextmanager
from unittest import mock

import pytest
from studies import QUICK, cohort, cutoff, forget_cache, lock, logged
from workspace import YOUDEN


@contextmanager
def watched(step):
    """Call `step` before each change to the disk. If it returns true, that change finds no room."""

    def before(name):
        real = getattr(os, name)

        def change(*arguments, **options):
            creating = name == "open" and arguments[1] & os.O_CREAT
            if name == "open" and not creating:
                return real(*arguments, **options)
            full = step()
            if full and not creating:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            result = real(*arguments, **options)
            if full:  # an empty file fits, and then every write to it fails
                with open(arguments[0], "rb") as unwritable:
                    os.dup2(unwritable.fileno(), result)
            return result

        return change

    with mock.patch.multiple(os, **{n: before(n) for n in ("open", "mkdir", "fsync", "replace")}):
        yield


def twin(work, name):
    """A copy of the folder and the home, as they are at this moment."""
    other, root = copy.copy(work), work.dir.parent.with_name(f"{work.dir.parent.name}-{name}")
    shutil.copytree(work.dir.parent, root)
    other.dir, other.home = root / "work", root / "home"
    other.env = work.env | {"HOME": str(other.home)}
    return other


def first_lock(work):
    return 1, ("lock", cohort(work, "val"), *YOUDEN, *QUICK, "--get", "threshold")


def two_evaluations(work):
    lock(work)
    cutoff(work, 0.1, "-o", "other.lock")
    locks = "--lock", "threshold.lock", "--lock", "other.lock"
    return 4, ("evaluate", "test.csv", *locks, "--get", "others.0.status")


def check_recovery(work, command, events, expected):
    if work.events() or (work.dir / "threshold.lock").exists():
        work.run("verify")
    assert work.run(*command).out == expected
    assert len(work.events()) == events


@pytest.mark.parametrize("scene", [first_lock, two_evaluations])
def test_a_kill_at_any_write(work, scene):
    (events, command), remains, copying = scene(work), [], []

    def snapshot():
        if not copying:
            copying.append(True)
            assert not sys.stdout.buffer.getvalue(), "a result was shown before the last write"
            remains.append(twin(work, len(remains)))
            copying.clear()

    with watched(snapshot):
        expected = work.run(*command).out
    assert len(remains) > 10
    for killed in remains:
        check_recovery(killed, command, events, expected)


@pytest.mark.parametrize("fault", ["full", "read-only"])
@pytest.mark.parametrize("scene", [first_lock, two_evaluations])
def test_a_disk_that_fails_from_any_write_on(work, scene, fault):
    events, command = scene(work)
    expected = twin(work, "sound").run(*command).out
    for first in itertools.count():
        failing, steps = twin(work, first), itertools.count()

        def step(first=first, steps=steps):
            if (failed := next(steps) >= first) and fault == "read-only":
                raise OSError(errno.EROFS, os.strerror(errno.EROFS))
            return failed

        with watched(step):
            result = failing.attempt(*command)
        if result.code:
            assert result.code == 2 and "Cannot" in result.err
        else:
            assert (result.out, len(failing.events())) == (expected, events)
        assert not list(failing.dir.parent.rglob("*.tmp"))
        check_recovery(failing, command, events, expected)
        if next(steps) <= first:
            break
    assert first > 10 and not result.code


def test_a_disk_with_room_for_one_of_two_evaluations_gets_neither(work, monkeypatch):
    _, command = two_evaluations(work)
    sync, room = os.fsync, iter([True])

    def fsync(file):
        if not next(room, False):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        sync(file)

    monkeypatch.setattr(os, "fsync", fsync)
    work.run(*command, code=2)
    assert logged(work) == []


def test_a_file_system_that_cannot_sync_folders(work, monkeypatch):
    def fsync(file):
        if os.path.isdir(file):
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))

    monkeypatch.setattr(os, "fsync", fsync)
    assert cutoff(work, 0.5)["lock_hash"] == work.json("verify")["lock_hash"]


def test_replays_and_reading_need_no_key_and_no_writable_ledger(work):
    lock(work)
    first = work.run("evaluate", "test.csv").out
    forget_cache(work)
    shutil.rmtree(work.home)

    def read_only():
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    with watched(read_only):
        assert work.run("evaluate", "test.csv").out == first
        for command in (["verify"], ["verify", "--recompute"], ["log"], ["report", "--json"]):
            work.run(*command)


def test_a_writer_killed_while_holding_the_ledger_blocks_nobody(work):
    lock(work)
    script = """
import os
from threshcli.__main__ import main
os.fsync = lambda file: os.kill(os.getpid(), 9)
main()
"""
    killed = work.shell(f"python {work.write('die.py', script)} evaluate test.csv || echo $?")
    assert killed.out == "137\n" and logged(work) == []
    assert work.json("evaluate", "test.csv")["status"] == "confirmatory"


def test_sixteen_writers_at_once_with_no_key_and_no_ledger_lose_nothing(work):
    def at_once(jobs, command):
        return work.shell(f"seq {jobs} | xargs -P 16 -I N threshcli {command}").out.split()

    hashes = at_once(16, "lock --threshold N -o N.lock --get lock_hash")
    assert sorted(hashes) == [path.stem for path in work.events()] and len(hashes) == 16
    assert len(work.read(".threshcli/allowed_signers").splitlines()) == 1
    statuses = at_once(4, f"evaluate {cohort(work, 'test')} --lock N.lock --get status")
    assert Counter(statuses) == Counter(logged(work)) and statuses.count("confirmatory") == 1
    chain = work.json("log")["events"]
    assert [event["parents"] for event in chain] == [[], *([e["hash"]] for e in chain[:19])]
