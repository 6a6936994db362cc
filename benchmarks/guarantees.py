"""How often a constraint holds in the population, with and without a guarantee.

Usage: guarantees.py [STUDIES]. Scores are normal, 1.5 standard deviations apart, at prevalence 0.3,
and may be rounded to a step, so the truth at every threshold is known.
"""

import sys
from statistics import NormalDist

import numpy as np

from threshcli.errors import InfeasibleError
from threshcli.stats.classifier import COMPARE
from threshcli.stats.expression import parse_inequality
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.rule import Objective, Rule
from threshcli.stats.tally import Tally

SEPARATION, PREVALENCE = 1.5, 0.3
SETTINGS = [
    ("sensitivity", ["specificity >= 0.9"]),
    ("specificity", ["sensitivity >= 0.9"]),
    ("sensitivity", ["flag_rate <= 0.2"]),
    ("sensitivity", ["ppv >= 0.5"]),
    ("specificity", ["npv >= 0.85"]),
    ("specificity", ["sensitivity >= 0.7", "ppv >= 0.4"]),
]


def truth(threshold, step):
    cut = threshold - (step or 0) / 2
    tp = PREVALENCE * (1 - NormalDist(SEPARATION).cdf(cut))
    fp = (1 - PREVALENCE) * (1 - NormalDist().cdf(cut))
    fn, tn = PREVALENCE - tp, 1 - PREVALENCE - fp
    return {
        "sensitivity": tp / PREVALENCE,
        "specificity": tn / (1 - PREVALENCE),
        "flag_rate": tp + fp,
        "ppv": tp / (tp + fp or 1),
        "npv": tn / (tn + fn or 1),
    }


def kept_share(setting, size, step, guarantee, studies):
    """The share of studies that broke no constraint, and the share that issued a threshold."""
    objective, constraints = setting[0], tuple(map(parse_inequality, setting[1]))
    rule = Rule(Objective(objective), constraints=constraints, guarantee=guarantee)
    random, broken, issued = np.random.default_rng(size), 0, 0
    for _ in range(studies):
        labels = random.random(size) < PREVALENCE
        scores = random.normal(SEPARATION * labels)
        tally = Tally.of((scores / step).round() * step if step else scores, labels)
        try:
            true = truth(choose(tally, rule).threshold, step)
        except InfeasibleError:
            continue
        issued += 1
        broken += not all(COMPARE[c.comparator](true[c.subject], c.bound) for c in constraints)
    return 1 - broken / studies, issued / studies


def main(studies):
    print("| Constraint | Subjects | Continuous: plain | guaranteed | Tied: plain | guaranteed |")
    print("|---|--:|--:|--:|--:|--:|")
    for setting in SETTINGS:
        for size in (200, 5000):
            cells = [
                kept_share(setting, size, step, guarantee, studies)
                for step in (None, 0.5)
                for guarantee in (None, 0.95)
            ]
            shown = (f"{k:.1%}" + f" ({1 - i:.0%} refused)" * (i < 0.995) for k, i in cells)
            print(f"| `{'`, `'.join(setting[1])}` | {size:,} | {' | '.join(shown)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
