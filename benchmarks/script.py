"""The pandas and scikit-learn script that threshcli replaces. Usage: script.py JOB FILE"""

import sys

import pandas as pd

job, path = sys.argv[1:]

if job == "apply":
    frame = pd.read_csv(path)
    frame["prediction"] = (frame["score"] >= 0.1).astype(int)
    frame.to_csv("out.csv", index=False)
    sys.exit()

from sklearn.metrics import confusion_matrix, roc_auc_score, roc_curve  # noqa: E402


def read(needed=("score", "label")):
    if path.endswith(".parquet"):
        return pd.read_parquet(path, columns=list(needed))
    if path.endswith(".xlsx"):
        return pd.read_excel(path, usecols=list(needed), engine="calamine")
    if path.endswith(".dta"):
        return pd.read_stata(path, columns=list(needed))
    if path.endswith(".sav"):
        return pd.read_spss(path, usecols=list(needed))
    if path.endswith((".json", ".jsonl")):
        frame = pd.read_json(path, lines=path.endswith(".jsonl"))
        return frame.assign(score=frame["p"].str["tox"]) if "nested" in path else frame
    if "scores" in path:
        return pd.read_csv(path).merge(pd.read_csv(path.replace("scores", "labels")), on="id")
    if "untidy" in path:
        return pd.read_csv(path, usecols=needed, skiprows=2, skipinitialspace=True).dropna()
    dialect = {"sep": ";", "decimal": ","} if "german" in path else {}
    dialect |= {"sep": " "} if "spaces" in path else {}
    frame = pd.read_csv(sys.stdin.buffer if path == "-" else path, usecols=needed, **dialect)
    if "censored" in path:
        frame["score"] = frame["score"].str.lstrip("<").astype(float)
    if "words" in path:
        frame["label"] = frame["label"] == "Yes"
    return frame


def youden(labels, scores, weights=None):
    fpr, tpr, thresholds = roc_curve(labels, scores, sample_weight=weights)
    return thresholds[(tpr - fpr).argmax()]


if job == "select":
    frame = read()
    print(youden(frame["label"], frame["score"]))
elif job == "weights":
    frame = read(["score", "label", "w"])
    print(youden(frame["label"], frame["score"], frame["w"]))
elif job == "groups":
    groups = read(["score", "label", "site"]).groupby("site")
    print([youden(group["label"], group["score"]) for _, group in groups])
elif job == "heads":
    frame = read(None)
    print([youden(frame[name[2:]], frame[name]) for name in frame if name.startswith("p_")])
elif job == "folds":
    from sklearn.model_selection import RepeatedStratifiedKFold

    frame = read()
    labels, scores = frame["label"].to_numpy(), frame["score"].to_numpy()
    folds = RepeatedStratifiedKFold(n_splits=10, n_repeats=20, random_state=0)
    right = [
        ((scores[out] >= youden(labels[rest], scores[rest])) == labels[out]).mean()
        for rest, out in folds.split(scores, labels)
    ]
    print(sum(right) / len(right))
else:
    frame = read()
    labels, scores = frame["label"], frame["score"]
    print(confusion_matrix(labels, scores >= 0.1), roc_auc_score(labels, scores))
