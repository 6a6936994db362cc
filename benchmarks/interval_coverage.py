"""Measure interval coverage, the gate's false-pass rate and the power of planned studies.

    python benchmarks/interval_coverage.py coverage|plans [--studies 1000]

Prints Markdown tables. Each row has its own seed, so a run repeats exactly.
"""

import argparse
import math
import zlib
from collections import defaultdict
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, ndtr

from threshcli.stats.classifier import Decision
from threshcli.stats.evaluation import verdicts as gate
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.assess import assess
from threshcli.stats.evaluation.comparison import compare
from threshcli.stats.evaluation.contingency import Table
from threshcli.stats.evaluation.power import plan
from threshcli.stats.evaluation.table_intervals import estimate
from threshcli.stats.expression import Inequality, parse_inequality
from threshcli.stats.floats import figure
from threshcli.stats.metrics import Cells, Setting, available
from threshcli.stats.rows import Rows

COSTS = Setting(cost_fp=1.0, cost_fn=4.0)
WITHIN_SUBJECT = 0.6  # the correlation of one subject's scores
BETWEEN_MODELS = 0.7  # and of the two scores that are compared
COLUMNS = ["Wilson", "C-P", "Ratios", "Dirichlet", "DeLong", "AUC", "AP", "Brier", "Calibration"]
COLUMNS += ["Paired", "Paired AUC"]
BY_NAME = {"auc": "AUC", "average_precision": "AP", "brier": "Brier"}
BY_NAME |= dict.fromkeys(["calibration_slope", "calibration_intercept"], "Calibration")
RATIOS = "lr_pos", "lr_neg", "dor"
COUNTS = "tp", "fp", "fn", "tn", "total_cost"


class Model(NamedTuple):
    """A normal marker, turned into the true probability and cut halfway between the classes."""

    separation: float
    hidden: float  # the share of positives that look just like negatives
    prevalence: float

    def probability(self, marker):
        ratio = np.exp(self.separation * (marker - self.separation / 2))
        return expit(logit(self.prevalence) + np.log(self.hidden + (1 - self.hidden) * ratio))

    def decision(self):
        return Decision(">=", float(self.probability(self.separation / 2)))

    def truth(self, subjects):
        """Every metric in the population, by numerical integration."""
        edges = np.linspace(-9, 9 + self.separation, 200_001)
        fp = (1 - self.prevalence) * ndtr(-edges)
        shifted = ndtr(self.separation - edges)
        tp = self.prevalence * (self.hidden * ndtr(-edges) + (1 - self.hidden) * shifted)
        cut = len(edges) // 2
        cells = Cells(*subjects * np.array([tp[cut], fp[cut], tp[0] - tp[cut], fp[0] - fp[cut]]))
        risk = self.probability((edges[1:] + edges[:-1]) / 2)
        return {name: float(figure(name, cells, COSTS)) for name in available(COSTS)} | {
            "auc": -np.trapezoid(tp, fp) / (tp[0] * fp[0]),
            "average_precision": -np.trapezoid(tp / (tp + fp), tp) / tp[0],
            "brier": -(np.diff(tp) * (1 - risk) ** 2 + np.diff(fp) * risk**2).sum(),
            "calibration_slope": 1.0,
            "calibration_intercept": 0.0,
        }


class Scenario(NamedTuple):
    design: str
    subjects: int
    separation: float
    prevalence: float = 0.4
    hidden: float = 0.0
    most_rows: int = 1  # a subject has from 1 to this many rows
    mixed: bool = False  # one subject's rows may differ in label
    target: float | None = None

    def models(self):
        first = Model(self.separation, self.hidden, self.target or self.prevalence)
        return first, first._replace(separation=0.8 * self.separation)

    def draw(self, rng):
        owner = np.arange(self.subjects).repeat(
            rng.integers(self.most_rows, size=self.subjects) + 1
        )

        def normal(within=WITHIN_SUBJECT):
            shared = rng.normal(size=self.subjects)[owner]
            return math.sqrt(within) * shared + math.sqrt(1 - within) * rng.normal(size=len(owner))

        labels = normal(0.5 if self.mixed else 1) < NormalDist().inv_cdf(self.prevalence)
        visible = labels & (ndtr(normal(1)) >= self.hidden)
        noise = normal()
        noises = noise, BETWEEN_MODELS * noise + math.sqrt(1 - BETWEEN_MODELS**2) * normal()
        return [
            Rows(model.probability(model.separation * visible + e), labels, ids=owner.astype("u8"))
            for model, e in zip(self.models(), noises, strict=True)
        ]


SCENARIOS = [
    Scenario(design, subjects, separation, **options)
    for design, sizes, options in [
        ("40% positive", (20, 50, 200, 2000), {}),
        ("2% positive", (200, 2000), {"prevalence": 0.02}),
        ("Hidden positives", (50, 500), {"hidden": 0.1}),
        ("Repeated, one label", (20, 200), {"most_rows": 9}),
        ("Repeated, mixed labels", (20, 200), {"most_rows": 9, "mixed": True}),
        ("Target 5%", (50, 500), {"target": 0.05}),
    ]
    for subjects in sizes
    for separation in (1.0, 2.5)
]


def generator(case):
    return np.random.default_rng(zlib.crc32(repr(case).encode()))


def column_of(name, found):
    method = found.method.removesuffix(", by subject")
    return BY_NAME.get(name) or method.replace("Clopper-Pearson", "C-P")


def intervals(scenario, rng, seed):
    """(column, metric, estimate, whether a default gate would judge it) for one study."""
    (first, later), decisions = scenario.draw(rng), [m.decision() for m in scenario.models()]
    setting = COSTS._replace(prevalence=scenario.target)
    marks = tuple(Inequality(name, ">=", Fraction(0), name) for name in ("auc", *RATIOS))
    analysis = Analysis(setting, 0.95, "clopper-pearson", marks, probability=True, seed=seed)
    result = assess(first, decisions[0], analysis)
    table, wilson = Table.of(first, decisions[0]), analysis._replace(interval="wilson")
    for name, found in (result.metrics | {c.metric: c.estimate for c in result.criteria}).items():
        if found.method in (None, "given") or name == "auc_small_sample":
            continue
        yield column_of(name, found), name, found, True
        if column_of(name, found) == "C-P":
            yield "Wilson", name, estimate(name, table, wilson), False
    for name in RATIOS:
        yield "Ratios", name, result.metrics[name], False
    if (result.metrics["auc"].method or "").startswith("DeLong"):
        yield "DeLong", "auc", result.metrics["auc"], False
    paired = compare(first, decisions[0], later, decisions[1], analysis, False)
    for name, found in paired.differences.items():
        yield "Paired AUC" if name == "auc" else "Paired", f"{name} change", found, False


def simulate(scenario, studies):
    """Coverage by column and metric, and how often a gate set at the true value passes."""
    rows = scenario.subjects * (scenario.most_rows + 1) / 2
    truth, later = (model.truth(rows) for model in scenario.models())
    truth |= {f"{name} change": later[name] - truth[name] for name in later}
    covered, passed = defaultdict(list), defaultdict(int)
    rng = generator(scenario)
    for seed in range(studies):
        for column, name, found, gated in intervals(scenario, rng, seed):
            # A count has no one true value if the number of rows varies or is reweighted.
            if found.low is None or (
                name in COUNTS and (scenario.most_rows > 1 or scenario.target)
            ):
                continue
            covered[column, name].append(found.low <= truth[name] <= found.high)
            if gated:
                passed[name, ">="] += found.low >= truth[name]
                passed[name, "<="] += found.high <= truth[name]
    coverage = {key: np.mean(hits) for key, hits in covered.items() if len(hits) >= studies / 4}
    return coverage, {key: count / studies for key, count in passed.items()}


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*cells):
    print_row(*cells)
    print("|" + "---|" * len(cells))


def report_coverage(studies):
    print_header("Design", "Subjects", "True AUC", *COLUMNS, "False pass, C-P", "False pass, rest")
    low_cells = []
    for scenario in SCENARIOS:
        coverage, passes = simulate(scenario, studies)
        auc = f"{scenario.models()[0].truth(1)['auc']:.2f}"
        title = scenario.design, scenario.subjects, auc
        lowest = [min((r for (c, _), r in coverage.items() if c == k), default=0) for k in COLUMNS]
        exact = [r for (name, _), r in passes.items() if ("C-P", name) in coverage]
        rest = [r for (name, _), r in passes.items() if ("C-P", name) not in coverage]
        rates = [f"{100 * rate:.1f}" if rate else "–" for rate in lowest]
        print_row(*title, *rates, *(f"{100 * max(each):.1f}" for each in (exact, rest)))
        low_cells += [(title, "covers", *key, r) for key, r in coverage.items() if r < 0.92]
        low_cells += [(title, "passes", *key, r) for key, r in passes.items() if r > 0.05]
    print("\nCoverage under 92% or false passes over 5%:")
    for title, *what, rate in low_cells:
        print("-", *title, *what, f"{100 * rate:.1f}")


# Marks, prevalence, sensitivity, specificity, and whether the plan is told the prevalence.
PLANS = [
    (["sensitivity>=0.8"], 0.1, 0.9, 0.8, False),
    (["sensitivity>=0.8"], 0.1, 0.9, 0.8, True),
    (["sensitivity>=0.8", "specificity>=0.7"], 0.3, 0.9, 0.8, False),
    (["sensitivity>=0.8", "specificity>=0.7"], 0.3, 0.9, 0.8, True),
    (["fpr<=0.001"], 0.1, 0.9, 0.9995, False),
    (["accuracy>=0.75"], 0.3, 0.9, 0.8, True),
    (["ppv>=0.55", "npv>=0.9"], 0.3, 0.9, 0.8, True),
    (["sensitivity>=0.8", "ppv>=0.55"], 0.3, 0.9, 0.8, True),
]


def report_plans(studies):
    print_header("Marks", "Expected", "Positives", "Negatives", "Subjects", "Planned", "Passed")
    for case in PLANS:
        texts, prevalence, sensitivity, specificity, told = case
        marks = [parse_inequality(text) for text in texts]
        rates = np.array([sensitivity, 1 - specificity, 1 - sensitivity, specificity])
        cells = rates * np.tile([prevalence, 1 - prevalence], 2)
        expected = [float(figure(mark.subject, Cells(*cells), Setting())) for mark in marks]
        analysis = Analysis(Setting(), interval="clopper-pearson", accept=tuple(marks))
        size = plan(
            marks, expected, 0.8, prevalence if told else None, 0.95, analysis.interval, "bound"
        )
        rng, passes = generator(case), 0
        for _ in range(studies):
            if size.subjects:
                counts = rng.multinomial(size.subjects, cells)
            else:
                classes = np.array([size.positives or 0, size.negatives or 0])
                flagged = rng.binomial(classes, rates[:2])
                counts = np.append(flagged, classes - flagged)
            table = Table(counts.astype(float))
            metrics = {mark.subject: estimate(mark.subject, table, analysis) for mark in marks}
            passes += gate.overall(gate.judge(metrics, analysis)) == "pass"
        print_row(
            ", ".join(f"`{text}`" for text in texts),
            ", ".join(f"{value:.3g}" for value in expected) + f"; prevalence {prevalence}" * told,
            *(n or "–" for n in (size.positives, size.negatives, size.subjects)),
            f"{'' if size.exact else '≥ '}{100 * size.power:.1f}",
            f"{100 * passes / studies:.1f}",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["coverage", "plans"])
    parser.add_argument("--studies", type=int, default=1000, help="for each row of the table")
    arguments = parser.parse_args()
    {"coverage": report_coverage, "plans": report_plans}[arguments.part](arguments.studies)


if __name__ == "__main__":
    main()
