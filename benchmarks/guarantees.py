"""How often a constraint holds in the population, with and without a guarantee.

Usage: guarantees.py [STUDIES]. Scores are normal, 1.5 standard deviations apart, at prevalence 0.3,
and may be rounded to a step, so the truth at every threshold is known. The second table, from a
quarter as many studies, is for several cutoffs or markers at once.
"""

import sys
from statistics import NormalDist

import numpy as np

from threshcli.errors import InfeasibleError
from threshcli.protocol.schema import Procedure
from threshcli.stats.arrays import Factor
from threshcli.stats.classifier import COMPARE
from threshcli.stats.expression import Objective, parse_inequality
from threshcli.stats.frame import Frame
from threshcli.stats.rows import Rows
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.rule import Rule
from threshcli.steps.selection import run_procedure

SEPARATION, PREVALENCE = 1.5, 0.3
SETTINGS = [
    ("sensitivity", ["specificity >= 0.9"]),
    ("specificity", ["sensitivity >= 0.9"]),
    ("sensitivity", ["flag_rate <= 0.2"]),
    ("sensitivity", ["ppv >= 0.5"]),
    ("specificity", ["npv >= 0.85"]),
    ("specificity", ["sensitivity >= 0.7", "ppv >= 0.4"]),
]
_FLOOR = {"maximize": "sensitivity", "require": ("specificity >= 0.9",)}
_BAND = {"rule_out": "sensitivity >= 0.9", "rule_in": "specificity >= 0.9"}
_COLUMNS = tuple("abcdefghij")
FORMS = {
    "4 groups": _FLOOR | {"per": "group"},
    "4 heads": _FLOOR | {"heads": _COLUMNS[:4], "score": "{head}"},
    "10 markers": _FLOOR | {"score_from": _COLUMNS},
    "two cutoffs": _BAND,
    "two cutoffs that often cross": {
        "rule_out": "sensitivity >= 0.72",
        "rule_in": "specificity >= 0.72",
    },
    "two cutoffs on NPV and PPV": {"rule_out": "npv >= 0.9", "rule_in": "ppv >= 0.6"},
    "two cutoffs in 4 groups, rounded": _BAND | {"per": "group", "round": True},
}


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
        rows = Rows((scores / step).round() * step if step else scores, labels)
        try:
            true = truth(choose(rows, rule).thresholds[0], step)
        except InfeasibleError:
            continue
        issued += 1
        broken += not all(COMPARE[c.comparator](true[c.subject], c.bound) for c in constraints)
    return 1 - broken / studies, issued / studies


def kept_together(form, guarantee, studies, size=2000):
    """The share of studies in which no cutoff that was issued broke its constraint."""
    procedure = Procedure(**FORMS[form], guarantee=guarantee, resamples=0)
    texts = {role: getattr(procedure, role) for role in ("rule_out", "rule_in")}
    random, broken = np.random.default_rng(size), 0
    groups = {"group": Factor(np.arange(size) % 4, list("wxyz"))} if procedure.per else {}

    def holds(cutoff):
        constraint = parse_inequality(texts.get(cutoff.role) or procedure.require[0])
        true = truth(cutoff.cut.threshold, None)[constraint.subject]
        return COMPARE[constraint.comparator](true, constraint.bound)

    for _ in range(studies):
        labels = random.random(size) < PREVALENCE
        scores = {name: random.normal(SEPARATION * labels) for name in ("score", *_COLUMNS)}
        try:
            found = run_procedure(procedure, Frame(scores, {"label": labels}, groups=groups))
        except InfeasibleError:
            continue
        broken += not all(map(holds, found.classifier.cutoffs))
    return 1 - broken / studies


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
            shown = (
                f"{kept:.1%} ({1 - issued:.0%} refused)" if issued < 0.995 else f"{kept:.1%}"
                for kept, issued in cells
            )
            print(f"| `{'`, `'.join(setting[1])}` | {size:,} | {' | '.join(shown)} |", flush=True)
    print("\n| Form | Plain | Guaranteed |\n|---|--:|--:|")
    for form in FORMS:
        plain, guaranteed = (kept_together(form, g, studies // 4) for g in (None, 0.95))
        print(f"| {form} | {plain:.1%} | {guaranteed:.1%} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
