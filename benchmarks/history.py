"""Build a ledger of 1,000 events, each on its own subjects. Usage: history.py FOLDER ids|''"""

import contextlib
import random
import sys
from pathlib import Path

from threshcli.cli.app import run

folder, draw = Path(sys.argv[1]), random.Random(0)
folder.mkdir()
with contextlib.chdir(folder):
    for number in range(1000):
        labels = enumerate(draw.choices([0, 1], k=200))
        rows = (f"{number}-{n},{draw.gauss(label)},{label}\n" for n, label in labels)
        Path("data.csv").write_text(
            f"{'id' if sys.argv[2] else 'row'},score,label\n" + "".join(rows)
        )
        rule = ["--maximize", "youden", "--resamples", "0"]
        command = (["select", *rule], ["select", *rule], ["lock", *rule], ["evaluate"])[number % 4]
        if run([*command, "data.csv", "--ledger", ".threshcli", "--quiet"]):
            sys.exit(1)
