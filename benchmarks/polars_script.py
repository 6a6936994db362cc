"""The least that finds Youden's threshold: no check, hash, resample or signature."""

import sys

import numpy as np
import polars as pl

frame = pl.read_csv(sys.argv[1], columns=["score", "label"])
scores, labels = frame["score"].to_numpy(), frame["label"].to_numpy() == 1
positives, negatives = np.sort(scores[labels]), np.sort(scores[~labels])
missed = positives.searchsorted(positives) / len(positives)
cleared = negatives.searchsorted(positives) / len(negatives)
print(positives[(cleared - missed).argmax()])
