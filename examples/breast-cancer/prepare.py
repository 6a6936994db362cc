"""Fit the model and write this study's files. Needs scikit-learn, which ships the data.

The data are the Breast Cancer Wisconsin (Diagnostic) set of William H. Wolberg, W. Nick Street and
Olvi L. Mangasarian (1995), from the UCI Machine Learning Repository. The diagnoses are theirs.
"""

import json
import sys
from pathlib import Path

from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent
data = load_breast_cancer(as_frame=True)
features = [name for name in data.feature_names if name.startswith("mean ")]
masses = data.frame.assign(diagnosis=data.target_names[data.target])
masses.index = [f"mass-{number:03}" for number in range(1, len(masses) + 1)]

training, rest = train_test_split(masses, train_size=0.3, stratify=masses.diagnosis, random_state=0)
selection, test = train_test_split(rest, train_size=0.5, stratify=rest.diagnosis, random_state=0)

scaler, regression = StandardScaler(), LogisticRegression(tol=1e-10, max_iter=1000)
model = make_pipeline(scaler, regression).fit(training[features], training.diagnosis == "malignant")

terms = zip(features, scaler.mean_, scaler.scale_, regression.coef_[0], strict=True)
description = {
    "intercept": round(regression.intercept_[0], 6),
    "terms": {
        name: {"mean": round(mean, 6), "scale": round(scale, 6), "weight": round(weight, 6)}
        for name, mean, scale, weight in terms
    },
}
(folder / "model.json").write_text(json.dumps(description, indent=2) + "\n", newline="\n")

as_csv = {"index_label": "id", "float_format": "%.6f", "lineterminator": "\n"}
training.sort_index()[["diagnosis"]].to_csv(folder / "training.csv", **as_csv)
for name, part in (("selection", selection), ("test", test)):
    scored = part.assign(risk=model.predict_proba(part[features])[:, 1]).sort_index()
    scored[["risk", "diagnosis"]].to_csv(folder / f"{name}.csv", **as_csv)
