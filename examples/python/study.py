"""From a fitted scikit-learn model to a report in the current folder, in Python alone."""

from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import threshcli

features, benign = load_breast_cancer(return_X_y=True, as_frame=True)
malignant = 1 - benign
training, rest = train_test_split(features.index, train_size=0.3, random_state=0)
selection, test = train_test_split(rest, train_size=0.5, random_state=0)
model = make_pipeline(StandardScaler(), LogisticRegression())
model.fit(features.loc[training], malignant[training])


def scored(rows):
    risk = model.predict_proba(features.loc[rows])[:, 1]
    return {"id": rows.to_numpy(), "score": risk, "label": malignant[rows].to_numpy()}


study = threshcli.Study()
lock = study.lock(
    scored(selection),
    maximize="youden",
    accept="sensitivity>=0.8",
    condition="malignancy",
    round=True,
)
result = study.evaluate(scored(test))
study.report("report.html", data=scored(test))

print(f"Flag a risk of {lock.threshold} or more: {result.status}, {result.verdict}")
print(f"Sensitivity is at least {result.metrics['sensitivity'].low:.3f}")
