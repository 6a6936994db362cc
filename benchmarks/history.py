"""Build a ledger here, of 1,000 events on subjects of their own. Usage: history.py ids|''"""

import random
import sys
from pathlib import Path

from threshcli.cli.app import run

draw = random.Random(0)
for number in range(1000):
    labels = enumerate(draw.choices([0, 1], k=200))
    rows = (f"{number}-{n},{draw.gauss(label)},{label}\n" for n, label in labels)
    Path("data.csv").write_text(f"{'id' if sys.argv[1] else 'row'},score,label\n" + "".join(rows))
    rule = ["--maximize", "youden", "--resamples", "0"]
    command = (["select", *rule], ["select", *rule], ["lock", *rule], ["evaluate"])[number % 4]
    if run([*command, "data.csv", "--ledger", ".threshcli", "--quiet"]):
        sys.exit(1)
