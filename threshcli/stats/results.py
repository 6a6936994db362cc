"""What evaluation finds. The ledger stores these, so they hold aggregates only.

None stands for an undefined figure; nan is never stored.
"""

import math
from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, TypeVar

from msgspec import Struct

from threshcli.messages.notice import Notice
from threshcli.stats.classifier import Role

Verdict = Literal["pass", "fail", "inconclusive"]
V = TypeVar("V", bound=str)

_WORST_FIRST = "fail", "blocked", "inconclusive", "pass"  # only a gate blocks

FILE = "file"  # the column whose subgroups are the files of a pooled look
OTHER = "(other)"  # the subgroup that small ones are pooled into
BY_SUBJECT = ", by subject"  # ends a method's name where subjects have several rows


class IntervalName(StrEnum):
    """How an interval was found, as `Estimate.method` gives it."""

    CLOPPER_PEARSON = "Clopper-Pearson"
    WILSON = "Wilson"
    FAY_FEUER = "Fay-Feuer"  # a proportion of sampling weights
    MELDED = "melded"
    FAY_LUMBARD = "Fay-Lumbard"
    DIRICHLET = "Dirichlet"
    GAMMA = "gamma"  # draws as for Dirichlet, of sums of weights or of costs
    BONFERRONI = "Bonferroni"  # of min, max or abs, from the intervals of their arguments
    PADDED_WILSON = "padded Wilson"
    DELONG = "DeLong"
    PAIRED_DELONG = "paired DeLong"
    PADDED_PAIRED_DELONG = "padded paired DeLong"
    WALD = "Wald"
    PADDED_WALD = "padded Wald"
    GIVEN = "given"
    SAME_SCORE = "same score"

    def spelled(self, by_subject: bool) -> str:
        return self.value + BY_SUBJECT if by_subject else self.value


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value with a closed set of fields."""


def worst(verdicts: Iterable[V | None]) -> V | None:
    """None if there is no verdict among them."""
    return min(filter(None, verdicts), key=_WORST_FIRST.index, default=None)


def defined(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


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

    @classmethod
    def around(cls, value: float, limits: tuple[float, float], method: str) -> "Estimate":
        """With an interval that is stretched, if need be, to reach the value."""
        return cls(float(value), float(min(limits[0], value)), float(max(limits[1], value)), method)


class Totals(Record, frozen=True):
    """The 2×2 table in sampling weights, scaled so that it sums to the number of rows."""

    tp: float
    fp: float
    fn: float
    tn: float


class Performance(Record, frozen=True):
    """How one policy did on some subjects.

    A band has no `counts`. Its `sides` each have the table of one cutoff, and its own `metrics`
    are `undecided_rate` and those that no cutoff changes, such as `auc`.
    """

    counts: Counts | None
    metrics: dict[str, Estimate]
    totals: Totals | None = None
    sides: dict[Role, "Performance"] = {}
    zones: dict[str, "Zone"] = {}  # of a band: ruled_out, undecided and ruled_in


class Zone(Record, frozen=True):
    positives: int
    negatives: int
    risk: Estimate
    likelihood_ratio: Estimate


class Subgroup(Record, frozen=True):
    column: str
    value: str  # "(other)" for small subgroups pooled
    small: bool  # under 30 subjects in a class
    performance: Performance


class Criterion(Record, frozen=True):
    """How the test data stood against one pass mark, in one head and subgroup."""

    mark: str  # as the procedure has it, such as "each.sensitivity >= 0.6"
    verdict: Verdict
    estimate: Estimate  # the figure and interval that were judged
    head: str | None = None
    subgroup: tuple[str, str] | None = None  # column and value
    worst_case: Estimate | None = None  # if that, rather than `estimate`, withheld a pass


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


class Difference(Record, frozen=True):
    value: float | None
    low: float | None = None
    high: float | None = None
    method: str | None = None
    p: float | None = None


class Discordant(Record, frozen=True):
    """Of one class, the pairs that only this lock, and only the other, called rightly."""

    gained: int
    lost: int


class Comparison(Record, frozen=True):
    """One decision minus another, on the rows that both could use."""

    differences: dict[str, Difference]
    mcnemar_p: float | None = None  # of accuracy
    delong_p: float | None = None
    between: Estimate | None = None  # for two thresholds on one score: the share between them
    pairs: int | None = None
    discordant: dict[str, Discordant] = {}  # by class; under a band, "rule_out.positives" and so on


class AgainstBaseline(Record, frozen=True):
    performance: Performance  # the baseline's own
    comparison: Comparison


class HeadAssessment(Record, frozen=True):
    performance: Performance
    subgroups: list[Subgroup] = []
    reliability: list[ReliabilityBin] = []
    shift: list[Shift] = []
    worst_case: Performance | None = None  # with each excluded subject counted as an error
    baseline: AgainstBaseline | None = None
    heterogeneity: dict[str, float] = {}  # by metric: the p-value for a difference between files


class Assessment(Record, frozen=True):
    heads: dict[str, HeadAssessment]  # by the head's name, which is "" without --heads
    confidence: float  # the level of every interval here
    verdict: Verdict | None = None
    criteria: list[Criterion] = []
    warnings: list[Notice] = []
    notes: list[Notice] = []  # on selection constraints that the test sample missed


class Plan(Record, frozen=True):
    """The sizes that a test set needs. None for one that the marks do not settle."""

    power: float
    positives: int | None = None
    negatives: int | None = None
    subjects: int | None = None
    flagged: int | None = None  # the denominators of PPV and NPV
    cleared: int | None = None
    exact: bool = True  # if not, the power is a lower bound
    confidence: float = 0.95  # the level at which the marks are judged, at the last planned look
