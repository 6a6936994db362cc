"""Fit a model with three outputs to E. Alpaydin's handwritten digits, which scikit-learn ships."""

import pandas as pd
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

HEADS = {"even": [0, 2, 4, 6, 8], "prime": [2, 3, 5, 7], "looped": [0, 6, 8, 9]}

pixels, digits = load_digits(return_X_y=True, as_frame=True)
training, rest = train_test_split(pixels.index, train_size=0.3, random_state=0)
selection, test = train_test_split(rest, train_size=0.5, random_state=0)

scored = pd.DataFrame(index=pixels.index)
for head, members in HEADS.items():
    labels = digits.isin(members)
    model = LogisticRegression(max_iter=1000).fit(pixels.loc[training] / 16, labels[training])
    scored[head] = labels.astype(int)
    scored[f"p_{head}"] = model.predict_proba(pixels / 16)[:, 1].round(6)

scored.loc[training, []].to_csv("training.csv", index_label="id")
scored.loc[selection].to_csv("selection.csv", index_label="id")
scored.loc[test].to_csv("test.csv", index_label="id")
