"""Time whole processes side by side, and print ratios and peak memory as Markdown.

Every run of threshcli gets a new ledger, so nothing is a replay. This process imports little,
because a child's peak memory starts from its parent's.
"""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
SMALL, MILLION, LARGE = 1000, 1_000_000, 10_000_000
YOUDEN = "--maximize youden"
MARK = "--accept 'sensitivity>=0.3'"
SECTIONS = {}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Job(NamedTuple):
    command: str
    setup: str = ""


def run(job):
    with tempfile.TemporaryDirectory(dir=options.data) as folder:
        if job.setup:
            timed(job.setup, folder)
        return timed(job.command, folder)


def timed(command, folder):
    shell = {"shell": True, "cwd": folder, "env": environment, "stdout": subprocess.DEVNULL}
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stderr=errors, **shell)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read().decode()}")
    return Cost(seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024))


def measure(*jobs, rounds=None):
    """Each job's median cost. The jobs take turns, so that drift affects them alike.

    By default quick jobs get two rounds more than --rounds, and very slow ones get just one.
    """
    costs = [[run(job) for job in jobs]]
    if rounds is None:
        seconds = sum(cost.seconds for cost in costs[0])
        rounds = 1 if seconds > 15 else options.rounds + (2 if seconds < 3 else 0)
    costs += [[run(job) for job in jobs] for _ in range(rounds - 1)]
    return [Cost(*map(median, zip(*each, strict=True))) for each in zip(*costs, strict=True)]


def data(size, traits="", kind="csv"):
    name = f"{size}-{traits}.{kind}" if traits else f"{size}.{kind}"
    if not (options.data / name).exists():
        subprocess.run([sys.executable, HERE / "data.py", options.data, name], check=True)
    return options.data / name


def script(task, path):
    return Job(f"python {HERE / 'script.py'} {task} {path}")


def select(path, rule=YOUDEN, task="select"):
    return Job(f"threshcli select {path} {rule}"), script(task, path)


def evaluate(size, traits="", more="", command="evaluate"):
    test = data(size, f"{traits}-test".lstrip("-"))
    lock = f"threshcli lock {data(size, traits)} {YOUDEN} --resamples 0 -q {more}"
    return Job(f"threshcli {command} {test}", lock), script("evaluate", test)


def apply(path):
    lock = "threshcli lock --threshold 0.1 -q"
    return Job(f"threshcli apply {path} -o out.csv", lock), script("apply", path)


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def header(*cells):
    row(*cells)
    print("|---" + "|--:" * (len(cells) - 1) + "|")


def section(function):
    SECTIONS[function.__name__] = function


def against_the_script(title, cases):
    """`cases` give the two jobs when called, so that only the files in use are made."""
    header(title, "threshcli", "Script", "Speed", "Memory", "Of the script's")
    for name, jobs in cases.items():
        if options.match.lower() in name.lower():
            ours, theirs = measure(*jobs())
            times = f"{ours.seconds:.2f} s", f"{theirs.seconds:.2f} s"
            speed, memory = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
            row(name, *times, f"{speed:.2f}×", f"{ours.megabytes:.0f} MB", f"{memory:.0%}")


def at_each_size(command, jobs):
    return {f"`{command}`, {n:,} rows": partial(jobs, n) for n in (SMALL, MILLION, LARGE)}


@section
def main():
    cases = at_each_size("select", lambda n: select(data(n)))
    cases |= at_each_size("evaluate", evaluate)
    cases |= at_each_size("gate", partial(evaluate, more=MARK, command="gate"))
    cases[f"`evaluate`, {LARGE:,} text IDs against as many"] = lambda: evaluate(LARGE, "ids")
    cases |= at_each_size("apply", lambda n: apply(data(n)))
    against_the_script("Against pandas and scikit-learn", cases)


@section
def polars():
    def jobs(size):
        return select(data(size))[0], Job(f"python {HERE / 'polars_script.py'} {data(size)}")

    against_the_script("Against Polars", at_each_size("select", jobs))


@section
def forms():
    def form(size, traits, more, task):
        return select(data(size, traits), f"{YOUDEN} {more}", task)

    heads = (
        f"--heads {','.join(f'h{n}' for n in range(12))} --score 'p_{{head}}' --label '{{head}}'"
    )
    cases = {}
    for name, large, *rest in (
        ("Repeated IDs", LARGE, "repeats", "--resamples 1000", "select"),
        ("Continuous weights", LARGE, "weights", "--weight w --resamples 1000", "weights"),
        ("100 groups", LARGE, "sites", "--per site", "groups"),
        ("12 heads", MILLION, "heads", heads, "heads"),
        ("20 repeats of 10 folds", 200_000, "", "--folds 10", "folds"),
    ):
        for size in (20 * SMALL if "groups" in name else SMALL, large):
            cases[f"{name}, {size:,} rows"] = partial(form, size, *rest)
    against_the_script("`select`", cases)


@section
def locks():
    header(f"`evaluate`, {LARGE:,} rows", "Time", "Memory")

    def with_locks(count):
        locking = (f"threshcli lock --threshold 0.{n + 1} -o {n}.lock -q" for n in range(count))
        named = " ".join(f"--lock {n}.lock" for n in range(count))
        return Job(f"threshcli evaluate {data(LARGE, 'test')} {named}", " && ".join(locking))

    one, five = measure(with_locks(1), with_locks(5))
    row("One lock", f"{one.seconds:.2f} s", f"{one.megabytes:.0f} MB")
    row(
        "Five locks", f"{five.seconds / one.seconds:.2f}×", f"{five.megabytes / one.megabytes:.2f}×"
    )


@section
def python():
    header("In one process", "`Study.select`", "`roc_curve`", "Speed")
    for size in (SMALL, MILLION):
        command = [sys.executable, HERE / "in_process.py", str(size)]
        ours, theirs = map(float, subprocess.check_output(command, env=environment).split())
        times = f"{1000 * ours:.1f} ms", f"{1000 * theirs:.1f} ms"
        row(f"{size:,} rows", *times, f"{theirs / ours:.2f}×")


def piped(size):
    return [Job(f"cat {data(size)} | {job.command}") for job in select("-")]


def in_python(size):
    load = f"import pandas; f = pandas.read_parquet('{data(size, kind='parquet')}')"
    ours = f"{load}; import threshcli; threshcli.Study().select(f, maximize='youden')"
    return Job(f'python -c "{ours}"'), script("select", data(size, kind="parquet"))


def html(size):
    ours, theirs = evaluate(size)
    return ours._replace(command=f"{ours.command} -q && threshcli report -o r.html"), theirs


VARIATIONS = {
    "Pipe": piped,
    "Gzip": lambda n: select(data(n, kind="csv.gz")),
    "Parquet": lambda n: select(data(n, kind="parquet")),
    "JSON Lines (at most 1,000,000)": lambda n: select(data(min(n, MILLION), kind="jsonl")),
    "Excel (at most 200,000)": lambda n: select(data(min(n, 200_000), kind="xlsx")),
    "Nested JSON Lines (at most 1,000,000)": lambda n: select(
        data(min(n, MILLION), "nested", "jsonl"), f"{YOUDEN} --score p.tox"
    ),
    "JSON (at most 1,000,000)": lambda n: select(data(min(n, MILLION), kind="json")),
    "Stata (at most 1,000,000)": lambda n: select(data(min(n, MILLION), kind="dta")),
    "SPSS (at most 1,000,000)": lambda n: select(data(min(n, MILLION), kind="sav")),
    "Separated by spaces": lambda n: select(data(n, "spaces")),
    "Values below a limit": lambda n: select(data(n, "censored")),
    "`--join` (at most 1,000,000)": lambda n: select(
        data(min(n, MILLION), "ids-scores"),
        f"{YOUDEN} --join {data(min(n, MILLION), 'ids-labels')}",
    ),
    "Python API, from Parquet": in_python,
    "Decimal commas": lambda n: select(data(n, "german")),
    "Every cell quoted": lambda n: select(data(n, "quoted")),
    "Title, spaces and empty rows": lambda n: select(data(n, "untidy")),
    "Text labels": lambda n: select(data(n, "words")),
    "Text IDs": lambda n: select(data(n, "ids")),
    "Heavy ties": lambda n: select(data(n, "ties")),
    "Balanced classes": lambda n: select(data(n, "balanced")),
    "No signal": lambda n: select(data(n, "noise")),
    "Two cutoffs": lambda n: select(data(n), "--rule-out 'recall>=0.95' --rule-in 'fpr<=0.05'"),
    "Costs by row": lambda n: select(
        data(n, "weights"), "--minimize cost --cost-fp 0.2 --cost-fn w", "weights"
    ),
    "Expression": lambda n: select(data(n), "--maximize 'min(ppv, npv) * sqrt(recall)'"),
    "Guaranteed specificity": lambda n: select(
        data(n), "--maximize recall --require 'fpr<=0.1' --guarantee 0.95"
    ),
    "Guaranteed PPV": lambda n: select(
        data(n), "--maximize recall --require 'ppv>=0.2' --guarantee 0.95"
    ),
    **{
        f"`--method {method}`": lambda n, m=method: select(data(n), f"{YOUDEN} --method {m}")
        for method in ("bagged", "binormal", "kernel")
    },
    "`evaluate`, pass mark": lambda n: evaluate(n, more=MARK),
    "`evaluate`, repeated IDs": lambda n: evaluate(n, "repeats"),
    "`evaluate`, 100 subgroups (at least 20,000)": lambda n: evaluate(
        max(n, 20 * SMALL), "sites", "--by site"
    ),
    "`evaluate`, weights": lambda n: evaluate(n, "weights", "--weight w"),
    "`evaluate`, a baseline": lambda n: evaluate(n, "weights", "--baseline 'w>=1'"),
    "`evaluate`, calibration": lambda n: evaluate(n, more="--probability"),
    "`evaluate`, and then an HTML report": html,
}


@section
def variations():
    header("Variation", f"{SMALL:,} rows", "Speed", f"{LARGE:,} rows", "Speed", "Memory")
    for name, jobs in VARIATIONS.items():
        if options.match.lower() in name.lower():
            cells = []
            for size in (SMALL, LARGE):
                ours, theirs = measure(*jobs(size), rounds=1)
                cells += f"{ours.seconds:.2f} s", f"{theirs.seconds / ours.seconds:.1f}×"
            row(name, *cells, f"{ours.megabytes / theirs.megabytes:.0%}")


@section
def r():
    if not shutil.which("Rscript"):
        print("Rscript is not on the PATH, so pROC is left out.")
        return
    header("`select`, with 1,000 resamples", "threshcli", "pROC and fread", "Speed")

    def proc(size, resamples):
        return Job(f"Rscript {HERE / 'script.R'} {data(size)} {resamples}")

    def compare(name, ours, seconds):
        row(name, f"{ours.seconds:.2f} s", f"{seconds:.2f} s", f"{seconds / ours.seconds:,.1f}×")

    for size in (SMALL, MILLION, LARGE):
        ours, theirs = measure(select(data(size))[0], proc(size, 0))
        compare(f"{size:,} rows; pROC draws no resample", ours, theirs.seconds)
    ours, two, twelve = measure(select(data(MILLION))[0], proc(MILLION, 2), proc(MILLION, 12))
    seconds = two.seconds + 998 * (twelve.seconds - two.seconds) / 10
    compare(f"{MILLION:,} rows; `ci.coords`, extrapolated from 2 and 12 resamples", ours, seconds)


@section
def ledger():
    """A warm ledger of 1,000 events, each on other subjects, against one with only the lock."""
    header("Command", "With IDs: new ledger", "1,000 events", "No IDs: new ledger", "1,000 events")
    for name in ("select", "lock", "evaluate", "report", "apply", "verify", "log"):
        cells = []
        for ids in ("ids", ""):
            if not (full := options.data / f"history-{ids}").exists():
                unfinished = tempfile.mkdtemp(dir=options.data)
                timed(f"python {HERE / 'history.py'} '{ids}'", unfinished)
                os.rename(unfinished, full)
            selection, test = data(SMALL, ids), data(SMALL, f"{ids}-test".lstrip("-"))
            choose = f"{selection} --maximize f1"
            given = {"select": choose, "lock": choose, "evaluate": test, "apply": test}
            lock = f"threshcli lock {selection} {YOUDEN} -q"
            setups = lock, f"cp -a {full}/.threshcli . && {lock}"
            new, old = measure(*(Job(f"threshcli {name} {given.get(name, '')}", s) for s in setups))
            cells += f"{new.seconds:.2f} s", f"{old.seconds / new.seconds:.2f}× as long"
        row(f"`{name}`", *cells)


@section
def scale():
    header("`select`", "Time", "Memory")
    sizes = LARGE, 10 * LARGE
    for size, cost in zip(sizes, measure(*(select(data(n))[0] for n in sizes)), strict=True):
        row(f"{size:,} rows", f"{cost.seconds:.1f} s", f"{cost.megabytes:,.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--data", type=Path, help="keep the generated files (8 GB) in this folder")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--match", default="", help="only the rows with this in their name")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        options.data = (options.data or Path(scratch)).resolve()
        options.data.mkdir(exist_ok=True)
        environment = {
            k: v for k, v in os.environ.items() if not k.startswith(("THRESHCLI", "XDG"))
        }
        environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment["HOME"] = str(options.data)
        environment.pop("CI", None)
        # An installed wheel has its bytecode; an editable checkout may not.
        compileall.compile_dir(HERE.parent / "threshcli", quiet=1)
        for name in options.sections or SECTIONS:
            SECTIONS[name]()
            print()
