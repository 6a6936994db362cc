"""What selection and evaluation find. The ledger stores these, so they hold aggregates only.

None stands for an undefined figure; nan is never stored.
"""

import math
from typing import Literal

from msgspec import Struct

from threshcli.stats.classifier import Comparator

Verdict = Literal["pass", "fail", "inconclusive"]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value with a closed set of fields."""


def defined(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


class Notice(Record, frozen=True):
    """A warning."""

    code: str
    message: str


class Counts(Record, frozen=True):
    tp: int
    fp: int
    fn: int
    tn: int


class Estimate(Record, frozen=True):
    value: float | None
    low: float | None = None
    high: float | None = None
    method: str | None = None


class Histogram(Record, frozen=True):
    """Scores by class in equal bins. The outer bins also take any outliers."""

    edges: list[float]
    positives: list[int]
    negatives: list[int]


class Profile(Record, frozen=True):
    """The selection data's tp and fp at about a hundred rounded thresholds, ascending."""

    thresholds: list[float]
    tp: list[int]
    fp: list[int]


class Spread(Record, frozen=True):
    """How often the resamples chose a finite threshold in each bin."""

    edges: list[float]
    counts: list[int]


class Stability(Record, frozen=True):
    low: float | None
    high: float | None
    resamples: int
    optimism: float | None
    infeasible: float  # the share of resamples on which no threshold met the constraints
    spread: Spread


class Fold(Record, frozen=True):
    """A threshold chosen on the other folds, and what it did on this one."""

    fold: str
    threshold: float | None
    counts: Counts | None


class CrossValidation(Record, frozen=True):
    folds: list[Fold]
    counts: Counts
    metrics: dict[str, Estimate]


class Selection(Record, frozen=True):
    threshold: float
    comparator: Comparator
    counts: Counts | None = None
    metrics: dict[str, Estimate] = {}
    objective: float | None = None
    tied: list[float] = []
    tied_count: int = 0
    guaranteed: list[str] = []  # what each guaranteed constraint demanded of the sample
    stability: Stability | None = None
    cross_validation: CrossValidation | None = None
    warnings: list[Notice] = []
    histogram: Histogram | None = None
    profile: Profile | None = None


class Subgroup(Record, frozen=True):
    column: str
    value: str
    small: bool  # under 30 subjects in a class
    counts: Counts
    metrics: dict[str, Estimate]


class Criterion(Record, frozen=True):
    """One pass mark and how the test data stood against it."""

    metric: str
    comparator: Comparator
    mark: float
    verdict: Verdict
    estimate: Estimate  # the figure and interval that were judged


class ReliabilityBin(Record, frozen=True):
    predicted: float
    observed: Estimate
    subjects: int


class Shift(Record, frozen=True):
    """How the test data differ from the selection data in one respect."""

    aspect: Literal["prevalence", "positive scores", "negative scores"]
    size: float  # test minus selection prevalence, or the largest gap between the distributions
    p: float
    matters: bool


class Assessment(Record, frozen=True):
    counts: Counts
    metrics: dict[str, Estimate]
    verdict: Verdict | None = None
    criteria: list[Criterion] = []
    subgroups: list[Subgroup] = []
    reliability: list[ReliabilityBin] = []
    shift: list[Shift] = []
    warnings: list[Notice] = []


class Comparison(Record, frozen=True):
    """A later lock minus the first, on the rows that both could use."""

    differences: dict[str, Estimate]
    mcnemar_p: float | None
    delong_p: float | None
    between: Estimate | None = None  # for two thresholds on one score: the share between them


class Plan(Record, frozen=True):
    positives: int | None
    negatives: int | None
    subjects: int | None
    power: float
    flagged: int | None = None  # the denominators of PPV and NPV
    cleared: int | None = None
    exact: bool = True  # if not, the power is a lower bound
