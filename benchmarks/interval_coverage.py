"""Measure the coverage of intervals, the rate of false passes and the power of planned studies.

    python benchmarks/interval_coverage.py scores|subjects|weights|differences|looks|plans

Prints a Markdown table. Each row has its own seed, so a run repeats exactly.
"""

import argparse
import math
import zlib
from collections import defaultdict
from functools import cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from scipy import stats
from scipy.special import expit, ndtr

from threshcli.stats.classifier import Cut
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.binomial import Proportion
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.comparison import difference
from threshcli.stats.evaluation.contingency import Contingency
from threshcli.stats.evaluation.levels import look_confidence
from threshcli.stats.evaluation.melded import least_change
from threshcli.stats.evaluation.performance import performance
from threshcli.stats.evaluation.power import smallest_study
from threshcli.stats.evaluation.table_intervals import estimate
from threshcli.stats.evaluation.verdicts import verdict_on
from threshcli.stats.marks import parse_mark
from threshcli.stats.metrics import Setting
from threshcli.stats.rows import Rows

POPULATION = 200_000  # subjects; its own figures are the truth
WITHIN_SUBJECT = 0.6  # the correlation of one subject's scores
BETWEEN_MODELS = 0.7  # and of the two scores that are compared
HALF = Cut(">=", 0.5)

# A column of the table has the worst of its figures.
COLUMNS = {
    "Proportions": ["sensitivity", "specificity", "ppv", "npv", "accuracy", "flag_rate", "f1"],
    "Melded": ["youden", "lr_pos", "lr_neg", "dor"],
    "Drawn": ["mcc", "f2", "gmean"],
    "Cost": ["cost"],
    "AUC": ["auc"],
    "DeLong": ["auc_delong"],
    "AP": ["average_precision"],
    "Brier": ["brier"],
    "Calibration": ["calibration_slope", "calibration_intercept"],
    "Paired": ["diff.sensitivity", "diff.specificity"],
    "Paired, drawn": ["diff.ppv"],
    "Paired AUC": ["diff.auc"],
}
NOT_UNDER_WEIGHTS = "DeLong", "AP", "Brier", "Calibration"


class Design(NamedTuple):
    title: str
    subjects: int
    separation: float = 1.5  # of the classes' means, in standard deviations
    prevalence: float = 0.4
    shape: str = "normal"  # or skewed, bimodal, blind spot or five-level
    most_rows: int = 1  # a subject has from 1 to this many rows
    mixed: bool = False  # one subject's rows may differ in label
    target: float | None = None  # as --prevalence
    sampling: str | None = None  # which rows are under-sampled: negatives, cleared or lognormal
    factor: float = 1  # by how much; for lognormal, the standard deviation of the logarithm
    amounts: float = 0  # if not 0, a miss costs a lognormal amount with this deviation


class Population:
    """Two correlated scores for each row. Samples are drawn from it with replacement."""

    def __init__(self, design, rng):
        self.design, self.rng = design, rng
        self.sizes = rng.integers(design.most_rows, size=POPULATION) + 1
        self.owner = np.arange(POPULATION).repeat(self.sizes)
        self.starts = self.sizes.cumsum() - self.sizes
        cutoff = NormalDist().inv_cdf(design.prevalence)
        self.labels = self._normal(0.5 if design.mixed else 1) < cutoff
        visible = self.labels.copy()
        if design.shape in ("bimodal", "blind spot"):  # a tenth of positives score like negatives
            visible &= ndtr(self._normal(1)) >= 0.1
        seen_by_other = self.labels if design.shape == "blind spot" else visible
        noise = self._normal()
        other = BETWEEN_MODELS * noise + math.sqrt(1 - BETWEEN_MODELS**2) * self._normal()
        self.scores = (
            self._score(visible, noise, design.separation),
            self._score(seen_by_other, other, 0.8 * design.separation),
        )
        self.amounts = rng.lognormal(0, design.amounts, len(noise)) if design.amounts else None
        self.weights = self._weights()
        if self.weights is not None:
            self.chances = (1 / self.weights).cumsum() / (1 / self.weights).sum()

    def everyone(self):
        return self._calls(np.arange(len(self.labels)), ids=None, weights=None)

    def sample(self):
        size = self.design.subjects
        if self.weights is None:
            chosen = self.rng.integers(POPULATION, size=size)
        else:
            chosen = self.chances.searchsorted(self.rng.random(size))
        sizes = self.sizes[chosen]
        rows = np.arange(sizes.sum()) + (self.starts[chosen] - sizes.cumsum() + sizes).repeat(sizes)
        weights = None if self.weights is None else self.weights[chosen].repeat(sizes)
        return self._calls(rows, np.arange(size, dtype="u8").repeat(sizes), weights)

    def _calls(self, rows, ids, weights):
        costs = None if self.amounts is None else self.amounts[rows]
        own, baseline = (
            Rows(scores[rows], self.labels[rows], ids=ids, weights=weights, cost_fn=costs)
            for scores in self.scores
        )
        return Calls.of(own, HALF, Calls.of(baseline, HALF))

    def _normal(self, within=WITHIN_SUBJECT):
        shared = self.rng.normal(size=POPULATION)[self.owner]
        own = self.rng.normal(size=len(self.owner))
        return math.sqrt(within) * shared + math.sqrt(1 - within) * own

    def _score(self, visible, noise, separation):
        """A probability, which is a half midway between the classes."""
        if self.design.shape == "skewed":  # the positives have a long tail towards the negatives
            noise = np.where(visible, 1 + np.log(ndtr(noise)), noise)
        marker = separation * (visible - 0.5) + noise
        if self.design.shape == "five-level":
            marker = np.round(marker * 2 / separation).clip(-2, 2) * separation / 2
        return expit(separation * marker)

    def _weights(self):
        """For each subject, by its first row."""
        design = self.design
        if design.sampling is None:
            return None
        if design.sampling == "lognormal":
            return self.rng.lognormal(0, design.factor, POPULATION)
        rare = ~self.labels if design.sampling == "negatives" else ~HALF.flags(self.scores[0])
        return np.where(rare[self.starts], float(design.factor), 1.0)


SCORES = [
    *(Design("Normal", n, gap) for n, gap in [(25, 1), (25, 2.5), (100, 2.5), (750, 1)]),
    Design("2% positive", 1000, 2.5, prevalence=0.02),
    *(Design("Rates of 0.99", n, 4.65) for n in (75, 750)),
    *(Design("Skewed", n, 3, shape="skewed") for n in (50, 500)),
    *(Design("Bimodal", n, 4, shape="bimodal") for n in (50, 500)),
    Design("Blind spot", 100, 4, shape="blind spot"),
    *(Design("Five levels", n, 2.5, shape="five-level") for n in (50, 500)),
    Design("Target prevalence 5%", 100, 2.5, target=0.05),
]
SUBJECTS = [
    Design(title, n, 2, most_rows=9, mixed=mixed)
    for title, mixed in [("Repeated, one label", False), ("Repeated, mixed labels", True)]
    for n in (20, 200)
]
WEIGHTS = [
    Design("Negatives 1 in 50", 400, 2.5, prevalence=0.01, sampling="negatives", factor=50),
    *(Design("Lognormal weights", n, 2, sampling="lognormal", factor=1) for n in (100, 1000)),
    *(
        Design(f"Two-phase, 1 in {factor}", n, 3, 0.05, sampling="cleared", factor=factor)
        for factor in (10, 50)
        for n in (300, 2000)
    ),
    *(Design("Lognormal amounts", n, 2, amounts=1.5) for n in (100, 2000)),
    Design(
        "Amounts, negatives 1 in 50", 400, 2.5, 0.01, sampling="negatives", factor=50, amounts=2
    ),
    Design("Amounts, two-phase 1 in 10", 600, 2, 0.1, sampling="cleared", factor=10, amounts=1.5),
    Design("Weights, repeated", 100, 2, most_rows=9, sampling="lognormal", factor=1),
]


def generator(case):
    return np.random.default_rng(zlib.crc32(repr(case).encode()))


def figures(calls, analysis, names):
    found = performance(calls, analysis, names).metrics
    for name in names:
        if name.startswith("diff."):
            metric = name.removeprefix("diff.")
            found[name] = difference(metric, None, calls, calls.baseline, analysis)
    return found


def simulate(design, names, studies):
    """By figure: how often it had an interval, and how often that lay above and below the truth."""
    population = Population(design, generator(design))
    setting = Setting(1.0, 4.0, design.target, costs_by_row=bool(design.amounts))
    analysis = Analysis(setting, probability=True)
    truth = figures(population.everyone(), analysis, [*names, "auc"])
    outcomes = defaultdict(lambda: np.zeros(3))
    for _ in range(studies):
        for name, found in figures(population.sample(), analysis, names).items():
            if found.low is not None:
                outcomes[name] += 1, found.low > truth[name].value, found.high < truth[name].value
    return truth["auc"].value, outcomes


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*cells):
    print_row(*cells)
    print("|" + "---|" * len(cells))


def percent(rate):
    return f"{100 * rate:.1f}"


def report_coverage(designs, columns, studies):
    print_header("Design", "Subjects", "True AUC", *columns, "False pass")
    names, short = [name for column in columns for name in COLUMNS[column]], []
    for design in designs:
        auc, outcomes = simulate(design, names, studies)
        coverage = {name: 1 - (over + under) / n for name, (n, over, under) in outcomes.items()}
        # No mark may be set on DeLong's interval.
        passes = {n: max(each[1:]) / studies for n, each in outcomes.items() if n != "auc_delong"}
        lowest = [min(coverage.get(name, 1) for name in COLUMNS[column]) for column in columns]
        rates = map(percent, [*lowest, max(passes.values())])
        print_row(design.title, design.subjects, f"{auc:.3f}", *rates)
        short += [
            f"- {design.title}, {design.subjects}: {name} covers {percent(coverage[name])} "
            f"and passes {percent(passes[name])}"
            for name in passes
            if coverage[name] < 0.93 or passes[name] > 0.035
        ]
    print("\nCoverage under 93% or false passes over 3.5%:", *short or ["none"], sep="\n")


def report_differences():
    """The exact chance that `diff.sensitivity >= truth` passes, summed over the paired tables."""
    shares = [(0.01, 0.01), (0.0, 0.05), (0.05, 0.1), (0.1, 0.1), (0.1, 0.02), (0.2, 0.3)]
    print_header("Pairs", *(f"{gained:.0%} gained, {lost:.0%} lost" for gained, lost in shares))

    @cache
    def lower(gains, discordant, pairs):
        paired = Proportion.of_counts(discordant, pairs), Proportion.of_counts(gains, discordant)
        return least_change(*paired, risk=0.025)

    def false_passes(pairs, gained, lost):
        discordant, gains = np.tril_indices(pairs + 1)
        chances = stats.binom.pmf(discordant, pairs, gained + lost)
        chances *= stats.binom.pmf(gains, discordant, gained / (gained + lost))
        return sum(
            chances[at]
            for at in np.flatnonzero(chances > 1e-7)
            if lower(gains[at], discordant[at], pairs) >= gained - lost
        )

    for pairs in (10, 30, 100, 300, 1000):
        print_row(pairs, *(f"{100 * false_passes(pairs, *each):.2f}" for each in shares))


def report_looks():
    """The exact chance that `sensitivity >= truth` passes at any of a lock's planned looks."""
    rates = 0.5, 0.8, 0.9, 0.99
    print_header("Positives at each look", *(f"Sensitivity {rate}" for rate in rates))

    def false_passes(sizes, rate):
        undecided, passed = np.ones(1), 0.0  # by the number of positives found so far
        for look, size in enumerate(sizes, 1):
            added = size + 1 - len(undecided)
            undecided = np.convolve(undecided, stats.binom.pmf(np.arange(added + 1), added, rate))
            level = look_confidence(0.95, len(sizes), look)
            lows = np.array(
                [Proportion.of_counts(k, size).limits(level)[0] for k in range(size + 1)]
            )
            passed += undecided[lows >= rate].sum()
            undecided[lows >= rate] = 0
        return passed

    for sizes in [(20, 40), (200, 400), (100, 200, 300, 400, 500), (1000, 4000)]:
        title = ", ".join(map(str, sizes))
        print_row(title, *(f"{100 * false_passes(sizes, rate):.2f}" for rate in rates))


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
# The margin on diff.sensitivity, its true value, and the discordance.
PAIRED_PLANS = [(-0.05, 0.0, 0.1), (0.0, 0.1, 0.2)]


def report_plans(studies):
    print_header("Marks", "Expected", "Positives", "Negatives", "Subjects", "Planned", "Passed")

    def print_plan(texts, expected, size, passes):
        print_row(
            ", ".join(f"`{text}`" for text in texts),
            expected,
            *(n or "–" for n in (size.positives, size.negatives, size.subjects)),
            percent(size.power) if size.exact else f"≥ {percent(size.power)}",
            percent(np.mean(passes)),
        )

    for case in PLANS:
        print_plan(case[0], *planned_study(*case, generator(case), studies))
    for margin, change, discordance in PAIRED_PLANS:
        text = f"diff.sensitivity>={margin:g}"
        analysis = Analysis(Setting(), marks=(parse_mark(text),))
        size = smallest_study(analysis, [change], 0.8, discordance=[discordance])
        shares = (discordance + change) / 2, (discordance - change) / 2, 1 - discordance
        lows = [
            least_change(
                Proportion.of_counts(gains + losses, size.positives),
                Proportion.of_counts(gains, gains + losses),
                risk=0.025,
            )
            for gains, losses, _ in generator(text).multinomial(size.positives, shares, studies)
        ]
        print_plan([text], f"{change:g}; discordance {discordance}", size, np.array(lows) >= margin)


def planned_study(texts, prevalence, sensitivity, specificity, told, rng, studies):
    """What is expected, the plan, and whether each simulated study of that size passed."""
    analysis = Analysis(Setting(), marks=tuple(map(parse_mark, texts)))
    marks = [mark.inequality for mark in analysis.marks]
    rates = np.array([sensitivity, 1 - specificity, 1 - sensitivity, specificity])
    cells = rates * np.tile([prevalence, 1 - prevalence], 2)
    expected = [
        estimate(m.subject, Contingency.of_counts(1000 * cells), analysis).value for m in marks
    ]
    size = smallest_study(analysis, expected, 0.8, prevalence if told else None)
    if size.subjects:
        tables = rng.multinomial(size.subjects, cells, studies)
    else:
        classes = np.array([size.positives or 0, size.negatives or 0])
        flagged = rng.binomial(classes, rates[:2], (studies, 2))
        tables = np.hstack([flagged, classes - flagged])

    @cache
    def passes(counts):
        found = (estimate(mark.subject, Contingency.of_counts(counts), analysis) for mark in marks)
        return all(verdict_on(e, m, "bound") == "pass" for e, m in zip(found, marks, strict=True))

    words = ", ".join(f"{value:.3g}" for value in expected)
    if told:
        words += f"; prevalence {prevalence}"
    return words, size, [passes(tuple(counts)) for counts in tables.tolist()]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    weighted = [column for column in COLUMNS if column not in NOT_UNDER_WEIGHTS]
    parts = {
        "scores": lambda studies: report_coverage(SCORES, COLUMNS, studies),
        "subjects": lambda studies: report_coverage(SUBJECTS, COLUMNS, studies),
        "weights": lambda studies: report_coverage(WEIGHTS, weighted, studies),
        "differences": lambda _: report_differences(),
        "looks": lambda _: report_looks(),
        "plans": report_plans,
    }
    parser.add_argument("part", choices=parts)
    parser.add_argument("--studies", type=int, default=1000, help="for each row of the table")
    arguments = parser.parse_args()
    parts[arguments.part](arguments.studies)


if __name__ == "__main__":
    main()
