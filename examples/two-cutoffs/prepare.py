"""Split the diabetes data of Efron, Hastie, Johnstone and Tibshirani (2004) into two halves.

scikit-learn ships them. The score is a linear model's prediction of progression after one year.
"""

from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

patients = load_diabetes(as_frame=True, scaled=False).frame.rename(
    columns={"target": "progression"}
)
patients["sex"] = patients["sex"].astype(int)  # the source does not say which code is which
features = ["bmi", "bp", "s5"]

training, rest = train_test_split(patients, train_size=0.2, random_state=0)
selection, test = train_test_split(rest, train_size=0.5, stratify=rest["sex"], random_state=0)
model = LinearRegression().fit(training[features], training["progression"])

training[[]].to_csv("training.csv", index_label="id")
for name, part in (("selection", selection), ("test", test)):
    scored = part.assign(predicted=model.predict(part[features]).round(1))
    scored[["sex", "predicted", "progression"]].to_csv(f"{name}.csv", index_label="id")
