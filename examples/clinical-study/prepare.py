"""Split the breast masses of Wolberg, Street and Mangasarian, which scikit-learn ships."""

from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split

data = load_breast_cancer(as_frame=True)
masses = data.frame.rename(columns=lambda name: name.replace(" ", "_"))
masses["diagnosis"] = data.target_names[masses.pop("target")]

pilot, test = train_test_split(masses, train_size=150, stratify=masses.diagnosis, random_state=0)
pilot.to_csv("pilot.csv", index_label="id")
test.to_csv("test.csv", index_label="id")
