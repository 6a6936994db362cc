"""What selection finds. The ledger stores these, so they hold aggregates only."""

from threshcli.messages.notice import Notice
from threshcli.stats.classifier import Classifier, Role
from threshcli.stats.results import Counts, Estimate, Performance, Record, Subgroup


class Histogram(Record, frozen=True):
    """Scores by class. The outer bins also take any outliers, and sparse bins are merged."""

    edges: list[float]
    positives: list[int]
    negatives: list[int]
    log: bool = False  # the scores are positive and skewed, so they suit a log axis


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


class Search(Record, frozen=True):
    """The evidence on one cutoff that was searched for."""

    objective: float | None = None
    tied: list[float] = []
    tied_count: int = 0
    guaranteed: list[Notice] = []  # what each guaranteed constraint demanded of the sample
    bounds: dict[str, Estimate] = {}  # by constraint with no guarantee: its one-sided bound
    stability: Stability | None = None
    group: str | None = None
    role: Role | None = None


class Fold(Record, frozen=True):
    """A threshold chosen on the other folds, and what it did on this one. Folds have no names."""

    threshold: float | None
    counts: Counts | None


class CrossValidation(Record, frozen=True):
    performance: Performance  # pooled over the folds, averaged over the repeats, with intervals
    fold_count: int
    repeats: int = 1
    infeasible: int = 0  # runs in which no threshold met the rule
    folds: list[Fold] = []  # under --fold, for one cutoff, where none is too small to show


class Ranked(Record, frozen=True):
    """One column of --score-from."""

    score: str
    objective: float | None  # None if the rule was infeasible on it
    threshold: float | None
    wins: float | None = None  # the share of resamples in which it was chosen


class HeadSelection(Record, frozen=True):
    performance: Performance  # apparent, and so optimistic
    searches: list[Search] = []  # in the order of the policy's cutoffs; empty if they were given
    subgroups: list[Subgroup] = []
    ranking: list[Ranked] = []  # best first
    cross_validation: CrossValidation | None = None
    histogram: Histogram | None = None
    profile: Profile | None = None  # in rows, so there is none under sampling weights
    # Under --per with a few groups, these stand in place of the two above.
    group_histograms: dict[str, Histogram] = {}
    group_profiles: dict[str, Profile] = {}


class Selection(Record, frozen=True):
    classifier: Classifier
    heads: dict[str, HeadSelection] = {}  # by the head's name; empty if there were no data
    warnings: list[Notice] = []
