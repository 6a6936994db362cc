import json
import os
import pty
import re
import subprocess
import sys
import time

import pytest
from workspace import YOUDEN, subjects

from threshcli import __version__
from threshcli.cli import progress_bars

STATISTICS = "threshcli.stats.selection threshcli.stats.evaluation"


@pytest.fixture
def val(work):
    return work.table("val.csv", subjects("v", 40))


def test_version_and_completion(work):
    assert work.run("--version").out == f"threshcli {__version__}\n"
    words = "COMP_WORDS='threshcli lock --maxi' COMP_CWORD=2"
    assert work.shell(f"{words} _THRESHCLI_COMPLETE=complete_bash threshcli").out == "--maximize\n"


def test_a_flag_given_twice_is_refused(work, val):
    assert "--maximize" in work.run("select", val, *YOUDEN, "--maximize", "f1", code=2).err
    assert "twice" in work.run("lock", val, *YOUDEN, "-o", "a", "--output", "b", code=2).err


def test_get_prints_one_bare_value(work):
    path = work.table("v.csv", [(0.2, 1), (0.5, 0), (0.9, 0)], "score,label")

    def get(key):
        return work.run("select", path, "--maximize", "accuracy", "--get", key).out

    keys = ["threshold", "comparator", "tied.0", "counts.tn", "metrics.ppv.value"]
    assert list(map(get, keys)) == ["inf\n", ">=\n", "inf\n", "2\n", "null\n"]


def test_a_mistyped_get_writes_no_lock(work, val):
    assert "'threshold'" in work.run("lock", val, *YOUDEN, "--get", "treshold", code=2).err
    assert not (work.dir / "threshold.lock").exists()


def test_quiet_leaves_only_what_was_asked_for(work, val):
    assert "few-cases" in work.run("select", val, *YOUDEN).err
    assert work.run("lock", val, *YOUDEN, "--quiet") == (0, "", "")
    assert work.run("lock", val, *YOUDEN, "-q", "--get", "comparator") == (0, ">=\n", "")


def test_bad_input_leaves_no_ledger_and_no_file(work):
    work.run("lock", "absent.csv", *YOUDEN, "--curve", "curve.csv", code=2)
    work.run("lock", *YOUDEN, code=2)
    assert not list(work.dir.iterdir())


def test_a_message_cannot_steer_the_terminal(work):
    err = work.run("select", "a\x1b[2J.csv", *YOUDEN, code=2).err
    assert "\x1b" not in err and "a\\x1b[2J.csv" in err


def test_closed_streams_are_no_bug(work, val):
    work.shell(f"threshcli select {val} --maximize f1 >&- 2>&-")
    assert "empty" in work.shell("threshcli select - --maximize f1 <&-", code=2).err


def test_a_named_pipe_and_a_device(work, val):
    piped = work.shell(f"threshcli select <(cat {val}) --maximize f1 --curve /dev/stdout -q | cat")
    assert len(piped.out.splitlines()) == 1 + 40 + 1


@pytest.mark.parametrize(
    "command, unwanted",
    [
        ("--help", "numpy pyarrow pandas scipy matplotlib"),
        ("verify", "numpy pyarrow pandas scipy matplotlib rich"),
        ("log", "numpy pyarrow pandas scipy matplotlib rich"),
        ("select val.csv --maximize f1", "pandas scipy matplotlib rich pyarrow.compute pydantic"),
        ("evaluate test.csv", "pandas scipy matplotlib rich pyarrow.compute"),
        ("apply test.csv", f"pandas scipy matplotlib rich {STATISTICS}"),
        ("apply --python", f"numpy pyarrow rich {STATISTICS}"),
        ("report -o r.md", "pandas pyarrow scipy matplotlib"),
    ],
)
def test_slow_imports_stay_out(work, val, command, unwanted):
    work.run("lock", val, *YOUDEN)
    work.table("test.csv", subjects("t"))
    log = work.shell(f"python -X importtime -m threshcli {command}").err
    imported = set(re.findall(r"\| +(\S+)$", log, re.M))
    assert "typer" in imported and not imported & set(unwanted.split())


def on_a_terminal(work, *arguments, **variables):
    controller, terminal = pty.openpty()
    env = {k: v for k, v in work.env.items() if k != "NO_COLOR"} | {"TERM": "xterm"} | variables
    command = [sys.executable, "-m", "threshcli", *arguments]
    with subprocess.Popen(command, cwd=work.dir, env=env, stdout=terminal, stderr=terminal):
        os.close(terminal)
        shown = b""
        try:
            while chunk := os.read(controller, 4096):
                shown += chunk
        except OSError:  # Linux's way of saying that the other end has closed
            pass
    os.close(controller)
    return shown.decode()


def test_colour_only_on_a_terminal_that_wants_it(work, val):
    colour = r"\x1b\[[0-9;]*3[0-9]m"
    assert re.search(colour, on_a_terminal(work, "select", val, *YOUDEN))
    plain = on_a_terminal(work, "select", val, *YOUDEN, NO_COLOR="1")
    assert not re.search(colour, plain) and max(map(len, plain.splitlines())) <= 80
    assert "\x1b" not in "".join(work.run("select", val, *YOUDEN)[1:])


def test_apply_shows_control_characters_on_a_terminal(work):
    work.run("lock", "--threshold", 1)
    work.write("new.csv", "score,note\n1,\x1b[2J\n")
    assert "1,\\x1b[2J,1" in on_a_terminal(work, "apply", "new.csv")


def test_a_long_task_gets_a_bar(monkeypatch, capsys):
    monkeypatch.setattr(progress_bars, "_PATIENCE", 0)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    shown = ""
    with progress_bars.Bars().task("Reading [b]", 4) as advance:
        advance(1)
        for _ in range(1000):
            if "25%" in (shown := shown + capsys.readouterr().err):
                break
            time.sleep(0.02)
    assert "Reading [b]" in shown and "25%" in shown


def test_plan(work):
    asked = "plan", "--accept", "sensitivity>=0.8", "--expect", 0.9
    assert work.json(*asked)["positives"] < work.json(*asked, "--power", 0.9)["positives"]
    assert "pairs" in work.run(*asked, "--expect", 0.7, code=2).err


def test_verbose_says_what_was_chosen(work, val):
    said = work.run("select", val, *YOUDEN, "--verbose").err
    assert all(word in said for word in ("','", "'score'", ".threshcli", "signing_key"))
    assert "info:" not in work.run("select", val, *YOUDEN).err


def test_the_common_options_of_lock_come_first(work):
    shown = work.run("lock", "--help").out
    places = [
        shown.index(f"{flag} ") for flag in ("--maximize", "--output", "--guarantee", "--per")
    ]
    assert places == sorted(places)


def test_no_output_replaces_a_signing_key(work, val):
    work.run("select", val, *YOUDEN)
    [key] = work.home.rglob("signing_key")
    before = key.read_bytes()
    assert "private key" in work.run("select", val, *YOUDEN, "--curve", key, code=2).err
    assert key.read_bytes() == before


def test_metrics_are_written_whatever_the_verdict(work):
    work.run("lock", "--threshold", 3, "--accept", "sensitivity>=0.9")
    test = work.table("test.csv", subjects("t"))
    work.run("evaluate", test, "--metrics", test, code=2)
    assert len(work.events()) == 1
    found = work.json("evaluate", test, "--metrics", "metrics.json", code=6)
    written = json.loads(work.read("metrics.json"))
    assert found["metrics"]["sensitivity"]["high"] in written.values()
