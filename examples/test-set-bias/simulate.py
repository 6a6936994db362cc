"""How much a threshold tuned on the test set flatters itself. Usage: simulate.py [STUDIES]

Scores are normal, and the classes are one standard deviation apart, so every threshold's true
Youden index is known.
"""

import sys
from statistics import NormalDist

import numpy as np

import threshcli

studies = int(sys.argv[1]) if sys.argv[1:] else 1000
random = np.random.default_rng(0)


def truth(threshold):
    return NormalDist(0).cdf(threshold) - NormalDist(1).cdf(threshold)


def study(per_class):
    """The reported and the true index, for a threshold tuned on the test set and a locked one."""
    labels = np.arange(2 * per_class) < per_class
    selection, test = random.normal(labels), random.normal(labels)
    figures = []
    for scores in (test, selection):
        threshold = threshcli.select(scores, labels, maximize="youden", resamples=0).threshold
        flagged = test >= threshold
        figures += [flagged[labels].mean() - flagged[~labels].mean(), truth(threshold)]
    return figures


print(f"Mean Youden index over {studies} simulated studies\n")
print("Subjects   Tuned on the test set   Locked beforehand")
print("a class     reported       true    reported     true")
for per_class in (20, 50, 200):
    means = np.mean([study(per_class) for _ in range(studies)], axis=0)
    print("{:7}{:13.3f}{:11.3f}{:12.3f}{:9.3f}".format(per_class, *means))
