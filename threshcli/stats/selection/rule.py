"""A selection rule, stated in full."""

from typing import NamedTuple

from threshcli.stats.classifier import Comparator
from threshcli.stats.expression import Inequality, Objective
from threshcli.stats.metrics import Setting
from threshcli.stats.terms import Method, Tie


class Rule(NamedTuple):
    """How to choose a cutoff, or a band of two, on one column.

    A band has two constraints, and `band` has the objective that goes with each: rule-out's, then
    rule-in's. If those two cutoffs cross, both become the best on `objective` under both.
    """

    objective: Objective
    comparator: Comparator = ">="
    constraints: tuple[Inequality, ...] = ()
    band: tuple[Objective, ...] = ()
    setting: Setting = Setting()
    guarantee: float | None = None
    runs: int = 1  # how many heads, groups and markers it is run on; they share a guarantee's risk
    tie: Tie = "fewest-positives"
    candidates: tuple[float, ...] = ()
    step: float | None = None
    midpoint: bool = False
    round: bool = False
    method: Method = "empirical"

    @property
    def smooth(self) -> bool:
        return self.method in ("binormal", "kernel")

    @property
    def sides(self) -> list["Rule"]:
        """The rule of each cutoff by itself."""
        if not self.band:
            return [self]
        return [
            self._replace(objective=objective, constraints=(constraint,), band=())
            for objective, constraint in zip(self.band, self.constraints, strict=True)
        ]


class Resampling(NamedTuple):
    """How the rule is to be repeated on other samples of the same data."""

    resamples: int | None = None  # None: the usual number, or fewer where that would be slow
    seed: int = 0
    confidence: float = 0.95
    folds: int | None = None
    repeats: int = 1
