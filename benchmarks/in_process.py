"""Time a recorded `select` on arrays against `roc_curve`, in one process. Usage: in_process.py N"""

import sys
import tempfile
import time
from statistics import median

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve

import threshcli

random = np.random.default_rng(0)
ours, theirs = [], []
for _ in range(11):
    labels = (random.random(int(sys.argv[1])) < 0.1).astype(int)
    frame = pd.DataFrame({"score": random.normal(1.5 * labels), "label": labels})
    with tempfile.TemporaryDirectory() as ledger:
        start = time.perf_counter()
        threshcli.Study(ledger).select(frame, maximize="youden")
        ours.append(time.perf_counter() - start)
    start = time.perf_counter()
    roc_curve(frame["label"], frame["score"])
    theirs.append(time.perf_counter() - start)
print(median(ours), median(theirs))
