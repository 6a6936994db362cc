"""Hashing and writing files, and how the process ends."""

import errno
import hashlib
import io
import os
import signal
import subprocess
import sys
import tempfile

import pytest

from threshcli import files
from threshcli.errors import InputError


def test_a_folders_hash_is_that_of_its_listing(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "w").write_bytes(b"fit")
    (tmp_path / "lib64").symlink_to("lib")
    (tmp_path / ".hidden").touch()
    digest = hashlib.sha256(b"fit").hexdigest()
    listing = f"{digest}  lib/w\n{digest}  lib64/w\n"
    assert files.sha256(tmp_path) == hashlib.sha256(listing.encode()).hexdigest()


@pytest.mark.parametrize(
    "spoil, words",
    [
        (lambda folder: (folder / ".gitkeep").touch(), "is empty"),
        (lambda folder: os.mkfifo(folder / "queue"), "queue is a pipe"),
        (lambda folder: [(folder / name).symlink_to(".") for name in "ab"], "links back"),
        (lambda folder: (folder / "self").symlink_to("self"), "symbolic links"),
    ],
)
def test_a_folder_that_has_no_hash_is_refused(tmp_path, spoil, words):
    spoil(tmp_path)
    with pytest.raises(InputError, match=words):
        files.sha256(tmp_path)


def test_an_output_that_links_to_itself_is_refused(work):
    work.run("lock", "--threshold", 0.5)
    (work.dir / "out.csv").symlink_to("out.csv")
    with pytest.raises(InputError, match="symbolic links"):
        files.write(work.dir / "out.csv", b"")
    assert "symbolic links" in work.run("apply", "-", "-o", "out.csv", stdin="score\n1", code=2).err


def test_a_full_temporary_folder_is_named(work, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(tempfile, "mkdtemp", full)
    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    message = work.run("select", "-", "--maximize", "tp", stdin="score\n1\n", code=2).err
    assert "temporary folder: No space" in message and "TMPDIR" in message
    with pytest.raises(InputError, match="TMPDIR"), files.held_back(io.BytesIO()):
        pass


def started(work, *arguments, **streams):
    (work.home / "tmp").mkdir(exist_ok=True)
    return subprocess.Popen(
        [sys.executable, "-m", "threshcli", *arguments],
        cwd=work.dir,
        env=work.env | {"TMPDIR": str(work.home / "tmp")},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: [signal.signal(number, signal.SIG_DFL) for number in STOPPING],
        **streams,
    )


STOPPING = [signal.SIGTERM, signal.SIGHUP, signal.SIGINT]


@pytest.mark.parametrize("number", STOPPING)
def test_a_stopped_command_leaves_no_rows_behind(work, number):
    work.run("lock", "--threshold", 0.5)
    before = set(work.dir.iterdir())
    with started(work, "apply", "-", "-o", "out.csv", stdin=subprocess.PIPE) as job:
        job.stdin.write(b"score\n" + b"0.5\n" * 600_000)  # returns once most of it is spooled
        job.stdin.flush()
        assert list((work.home / "tmp").glob("*/data"))
        job.send_signal(number)
        assert (job.wait(60), job.stderr.read()) == (128 + number, b"")
    assert set(work.dir.iterdir()) == before and not list((work.home / "tmp").iterdir())


def test_ctrl_c_during_start_up_shows_no_traceback(work):
    script = """
import signal, sys
from threshcli.__main__ import main
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda *event: event[0] == "import" and "typer" in event[1] and interrupt())
interrupt = lambda: signal.raise_signal(signal.SIGINT)
main()
"""
    assert work.shell(f"python {work.write('stop.py', script)} --help", code=130).err == ""


@pytest.mark.parametrize(
    "command", ["--help", "select val.csv --maximize tp --curve /dev/stdout", "apply val.csv"]
)
def test_a_closed_pipe_is_no_failure(work, command):
    work.run("lock", "--threshold", 0.5)
    work.write("val.csv", "score,label\n1,1\n0,0\n")
    reading, writing = os.pipe()
    os.close(reading)
    with started(work, *command.split(), stdout=writing) as job:
        os.close(writing)
        assert b"error" not in job.stderr.read().lower()
    assert job.returncode == 0
