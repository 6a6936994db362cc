"""What the journal adds to small commands: the same study outside git, and in a work tree.

Usage: journal.py [RUNS]. Each figure is the median over the runs, which alternate between the two.
"""

import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

COMMANDS = {
    "lock": ["lock", "selection.csv", "--maximize", "youden"],
    "evaluate": ["evaluate", "test.csv"],
    "replay": ["evaluate", "test.csv"],
    "log": ["log"],
}


def write_study(folder: Path, in_git: bool) -> None:
    folder.mkdir()
    draw = random.Random(0)
    for name in ("selection", "test"):
        labels = enumerate(draw.choices([0, 1], k=1000))
        rows = (f"{name}-{n},{draw.gauss(label)},{label}\n" for n, label in labels)
        (folder / f"{name}.csv").write_text("id,score,label\n" + "".join(rows))
    if in_git:
        subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)


def clocks() -> tuple[float, float]:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter(), used.ru_utime + used.ru_stime


def main(runs: int) -> None:
    taken = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"HOME": home, "XDG_CONFIG_HOME": home, "CI": ""}
        for run in range(runs):
            for in_git in (False, True):
                folder = Path(home, f"{run}-{in_git}")
                write_study(folder, in_git)
                for name, arguments in COMMANDS.items():
                    before = clocks()
                    command = ["threshcli", *arguments]
                    subprocess.run(
                        command, cwd=folder, env=environment, check=True, capture_output=True
                    )
                    for clock, start, end in zip(("wall", "CPU"), before, clocks(), strict=True):
                        taken[name, clock, in_git].append(end - start)
    for name in COMMANDS:
        for clock in ("wall", "CPU"):
            outside, inside = (statistics.median(taken[name, clock, g]) for g in (False, True))
            print(
                f"{name:9}{clock:5}{outside:.3f} s, in git {inside:.3f} s: {inside / outside:.2f}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 15)
