"""The choices about an evaluation that are fixed before it."""

from typing import Literal, NamedTuple

from threshcli.stats.marks import Mark
from threshcli.stats.metrics import Setting
from threshcli.stats.terms import AcceptOn, IntervalMethod

FEWEST_SUBJECTS = 5  # no stored subgroup or bin describes fewer


class Analysis(NamedTuple):
    setting: Setting
    confidence: float = 0.95
    interval: IntervalMethod = "clopper-pearson"  # for proportions
    marks: tuple[Mark, ...] = ()
    accept_on: AcceptOn = "bound"
    probability: bool = False
    # Which figures get an interval. "gate" is for those that hold at a gate's strict levels.
    intervals: Literal["all", "gate", "none"] = "all"
    each: tuple[str, ...] = ()  # the columns whose subgroups an `each.` mark applies to
    planned_exclusions: bool = False  # if not, a pass must hold in the worst case too
