"""The figures that events of format 2 hold. The working types explain each field.

As in `format2.py`, no default may ever change, and nothing here may import a working type.
"""

from typing import Literal

from threshcli.stored.format2_data import Notice, Record, Role

Verdict = Literal["pass", "fail", "inconclusive"]


class Counts(Record, frozen=True):
    tp: int
    fp: int
    fn: int
    tn: int


class Estimate(Record, frozen=True):
    value: float | None = None
    low: float | None = None
    high: float | None = None
    method: str | None = None


class Totals(Record, frozen=True):
    tp: float
    fp: float
    fn: float
    tn: float


class Zone(Record, frozen=True):
    positives: int
    negatives: int
    risk: Estimate
    likelihood_ratio: Estimate


class Performance(Record, frozen=True, kw_only=True):
    counts: Counts | None = None
    metrics: dict[str, Estimate]
    totals: Totals | None = None
    sides: dict[Role, "Performance"] = {}
    zones: dict[str, Zone] = {}


class Spread(Record, frozen=True):
    edges: list[float]
    counts: list[int]


class Stability(Record, frozen=True, kw_only=True):
    low: float | None = None
    high: float | None = None
    resamples: int
    optimism: float | None = None
    infeasible: float
    spread: Spread


class Search(Record, frozen=True):
    objective: float | None = None
    tied: list[float] = []
    tied_count: int = 0
    guaranteed: list[Notice] = []
    bounds: dict[str, Estimate] = {}
    stability: Stability | None = None
    group: str | None = None
    role: Role | None = None


class Subgroup(Record, frozen=True):
    column: str
    value: str
    small: bool
    performance: Performance


class Ranked(Record, frozen=True):
    score: str
    objective: float | None = None
    threshold: float | None = None
    wins: float | None = None


class Fold(Record, frozen=True):
    threshold: float | None = None
    counts: Counts | None = None


class CrossValidation(Record, frozen=True):
    performance: Performance
    fold_count: int
    repeats: int = 1
    infeasible: int = 0
    folds: list[Fold] = []


class Histogram(Record, frozen=True):
    edges: list[float]
    positives: list[int]
    negatives: list[int]
    log: bool = False


class Profile(Record, frozen=True):
    thresholds: list[float]
    tp: list[int]
    fp: list[int]


class HeadSelection(Record, frozen=True):
    performance: Performance
    searches: list[Search] = []
    subgroups: list[Subgroup] = []
    ranking: list[Ranked] = []
    cross_validation: CrossValidation | None = None
    histogram: Histogram | None = None
    profile: Profile | None = None
    group_histograms: dict[str, Histogram] = {}
    group_profiles: dict[str, Profile] = {}


class ReliabilityBin(Record, frozen=True):
    predicted: float
    observed: Estimate
    subjects: int


class Shift(Record, frozen=True):
    aspect: Literal["prevalence", "positive scores", "negative scores"]
    size: float
    p: float
    matters: bool


class Difference(Record, frozen=True):
    value: float | None = None
    low: float | None = None
    high: float | None = None
    method: str | None = None
    p: float | None = None


class Discordant(Record, frozen=True):
    gained: int
    lost: int


class Comparison(Record, frozen=True):
    differences: dict[str, Difference]
    mcnemar_p: float | None = None
    delong_p: float | None = None
    between: Estimate | None = None
    pairs: int | None = None
    discordant: dict[str, Discordant] = {}


class AgainstBaseline(Record, frozen=True):
    performance: Performance
    comparison: Comparison


class HeadAssessment(Record, frozen=True):
    performance: Performance
    subgroups: list[Subgroup] = []
    reliability: list[ReliabilityBin] = []
    shift: list[Shift] = []
    worst_case: Performance | None = None
    baseline: AgainstBaseline | None = None
    heterogeneity: dict[str, float] = {}


class Criterion(Record, frozen=True):
    mark: str
    verdict: Verdict
    estimate: Estimate
    head: str | None = None
    subgroup: tuple[str, str] | None = None
    worst_case: Estimate | None = None


class Assessment(Record, frozen=True):
    heads: dict[str, HeadAssessment]
    confidence: float
    verdict: Verdict | None = None
    criteria: list[Criterion] = []
    warnings: list[Notice] = []
    notes: list[Notice] = []
