"""How often the cross-validated interval holds what the locked threshold truly does.

Usage: cross_validation.py [STUDIES]. Scores are normal, so the truth is known at every threshold.
Each study runs 10 folds 20 times. With several markers, all are equally good.
"""

import sys
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.expression import Objective, parse_inequality
from threshcli.stats.rows import Rows
from threshcli.stats.selection.problem import Problem, ScoreColumn
from threshcli.stats.selection.rule import Resampling, Rule
from threshcli.stats.selection.select import select

FLOOR = "specificity >= 0.9"
RULES = {
    "Youden": Rule(Objective("youden")),
    FLOOR: Rule(Objective("sensitivity"), constraints=(parse_inequality(FLOOR),)),
}


class Design(NamedTuple):
    rule: str
    size: int  # of each class
    separation: float
    markers: int = 1


DESIGNS = [
    *(Design("Youden", size, separation) for size in (20, 100) for separation in (0.3, 1.5)),
    Design("Youden", 20, 3),
    Design(FLOOR, 20, 0.3),
    Design(FLOOR, 100, 1.5),
    Design("Youden", 20, 0, 20),
    Design("Youden", 20, 0.5, 20),
    Design("Youden", 20, 1.5, 20),
    Design("Youden", 100, 0.5, 20),
    Design(FLOOR, 20, 0.5, 20),
]


def simulate(design, studies):
    """Coverage of sensitivity and specificity, and the bias of both estimates of Youden's index."""
    rule, plan = RULES[design.rule], Resampling(resamples=0, folds=10, repeats=20)
    analysis = Analysis(rule.setting, intervals="gate")  # the same intervals, for fewer metrics
    labels, random, found = np.arange(2 * design.size) < design.size, np.random.default_rng(1), []
    for _ in range(studies):
        columns = random.normal(design.separation * labels, size=(design.markers, len(labels)))
        markers = tuple(ScoreColumn(str(n), Rows(x, labels), rule) for n, x in enumerate(columns))
        selected = select(Problem(markers), plan, analysis)
        threshold, head = selected.policy.threshold, selected.evidence
        true = {
            "sensitivity": 1 - NormalDist(design.separation).cdf(threshold),
            "specificity": NormalDist().cdf(threshold),
        }
        validated = head.cross_validation.performance.metrics
        covered = [validated[n].low <= value <= validated[n].high for n, value in true.items()]
        indexes = head.performance.metrics["youden"].value, validated["youden"].value
        found.append([*covered, *(index - (sum(true.values()) - 1) for index in indexes)])
    return np.mean(found, axis=0)


def main(studies):
    print("| Rule | A class | Separation | Markers | Sensitivity | Specificity |", end="")
    print(" Bias: apparent | cross-validated |\n|---|--:|--:|--:|--:|--:|--:|--:|")
    for design in DESIGNS:
        figures = "{:.1%} | {:.1%} | {:+.3f} | {:+.3f}".format(*simulate(design, studies))
        print(f"| {' | '.join(map(str, design))} | {figures} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
