"""The choices about an evaluation that are fixed before it."""

from typing import Literal, NamedTuple

from threshcli.stats.expression import Inequality
from threshcli.stats.metrics import Setting

IntervalMethod = Literal["wilson", "clopper-pearson"]
AcceptOn = Literal["bound", "estimate"]


class Analysis(NamedTuple):
    setting: Setting
    confidence: float = 0.95
    interval: IntervalMethod = "wilson"
    accept: tuple[Inequality, ...] = ()  # each expression is a metric's name
    accept_on: AcceptOn = "bound"
    probability: bool = False
    seed: int = 0
