"""A selection rule, stated in full."""

from fractions import Fraction
from typing import Literal, NamedTuple

from threshcli.stats.classifier import Comparator
from threshcli.stats.expression import Call, Expression, Inequality
from threshcli.stats.metrics import Setting

Tie = Literal["fewest-positives", "most-positives"]
Method = Literal["empirical", "bagged", "binormal", "kernel"]

# The metrics that can be guaranteed, and what each is a share of.
ONE_WAY = {
    "sensitivity": "positives",
    "fnr": "positives",
    "specificity": "negatives",
    "fpr": "negatives",
    "flag_rate": "subjects",
}
PREDICTIVE = {"ppv": "flagged subjects", "npv": "cleared subjects"}


class Objective(NamedTuple):
    expression: Expression
    maximize: bool = True

    @property
    def gain(self) -> Expression:
        """The same objective, where more is always better."""
        return self.expression if self.maximize else Call("-", (Fraction(0), self.expression))


class Rule(NamedTuple):
    objective: Objective
    comparator: Comparator = ">="
    constraints: tuple[Inequality, ...] = ()
    setting: Setting = Setting()
    guarantee: float | None = None
    tie: Tie = "fewest-positives"
    candidates: tuple[float, ...] = ()
    step: float | None = None
    midpoint: bool = False
    method: Method = "empirical"

    @property
    def smooth(self) -> bool:
        return self.method in ("binormal", "kernel")


class Resampling(NamedTuple):
    resamples: int | None = None  # None: the usual number, or fewer where that would be slow
    seed: int = 0
    confidence: float = 0.95
