"""Resamples of bundles against plain resamples of the same subjects.

Usage: bundles.py [RESAMPLES]. The data are 30,000 rows of normal scores, 1.5 standard deviations
apart. The plain bootstrap draws subjects within the same strata, and selects on each resample.
"""

import sys

import numpy as np
from scipy.stats import ks_2samp

from threshcli.stats.expression import Objective, parse_inequality
from threshcli.stats.metrics import Setting
from threshcli.stats.rows import Rows
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.rule import Resampling, Rule
from threshcli.stats.selection.stability import resampled

SIZE, VISITS = 30_000, 3
YOUDEN = Rule(Objective("youden"))
FLOOR = Rule(Objective("sensitivity"), constraints=(parse_inequality("specificity >= 0.95"),))
COST = Rule(Objective("cost", maximize=False), setting=Setting(1, 1))


def designs(random):
    """A name, a rule, the scores, the labels, other columns, and the rows that a subject has."""
    labels = (random.random(SIZE // VISITS) < 0.3).repeat(VISITS)
    scores, skewed = random.normal(1.5 * labels), random.lognormal(size=SIZE).round(3) + 0.001
    alike = scores * 0.6 + 0.6 * labels + 0.8 * random.normal(size=SIZE // VISITS).repeat(VISITS)
    ids = np.arange(SIZE, dtype=np.uint64) // VISITS
    for name, rule in (("Youden", YOUDEN), ("specificity >= 0.95", FLOOR)):
        yield f"Lognormal weights, {name}", rule, Rows(scores, labels, weights=skewed), 1
        yield f"Three rows a subject, {name}", rule, Rows(alike, labels, ids=ids), VISITS
    yield "Lognormal costs", COST, Rows(scores, labels, cost_fn=skewed), 1


def plain(rows, rule, visits, random):
    classes = [np.flatnonzero(held).reshape(-1, visits) for held in (rows.labels, ~rows.labels)]
    drawn = np.concatenate([random.choice(subjects, len(subjects)) for subjects in classes])
    return choose(rows.take(drawn.ravel()), rule).thresholds[0]


def main(count):
    random = np.random.default_rng(0)
    print("| Design | 95% range: bundles | plain | Ratio of SDs | Largest gap between CDFs |")
    print("|---|--:|--:|--:|--:|")
    for name, rule, rows, visits in designs(random):
        fast = resampled([choose(rows, rule)], Resampling(count))[0].thresholds[0]
        slow = np.array([plain(rows, rule, visits, random) for _ in range(count)])
        ranges = ("{:.3f} to {:.3f}".format(*np.quantile(x, [0.025, 0.975])) for x in (fast, slow))
        figures = f"{fast.std() / slow.std():.2f} | {ks_2samp(fast, slow).statistic:.3f}"
        print(f"| {name} | {' | '.join(ranges)} | {figures} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
