"""The script that threshcli replaces. Usage: script.py select|evaluate|apply FILE"""

import sys

import pandas as pd

job, path = sys.argv[1:]
needed = ["score", "label"]

if job == "apply":
    frame = pd.read_csv(path)
    frame["prediction"] = (frame["score"] >= 0.1).astype(int)
    frame.to_csv("out.csv", index=False)
    sys.exit()

from sklearn.metrics import confusion_matrix, roc_auc_score, roc_curve  # noqa: E402

if path.endswith(".parquet"):
    frame = pd.read_parquet(path, columns=needed)
elif path.endswith(".xlsx"):
    frame = pd.read_excel(path, usecols=needed, engine="calamine")
elif path.endswith(".jsonl"):
    frame = pd.read_json(path, lines=True)
else:
    dialect = {"sep": ";", "decimal": ","} if "german" in path else {}
    if "untidy" in path:
        dialect = {"skiprows": 2, "skipinitialspace": True}
    frame = pd.read_csv(sys.stdin.buffer if path == "-" else path, usecols=needed, **dialect)
    frame = frame.dropna() if "untidy" in path else frame
labels = frame["label"] == "Yes" if "words" in path else frame["label"]

if job == "select":
    fpr, tpr, thresholds = roc_curve(labels, frame["score"])
    print(thresholds[(tpr - fpr).argmax()])
else:
    print(confusion_matrix(labels, frame["score"] >= 0.1), roc_auc_score(labels, frame["score"]))
