"""One run of a rule on one sample."""

from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Ints
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.guarantee import Secured, secure
from threshcli.stats.selection.optimum import break_tie, tied_best, why_infeasible
from threshcli.stats.selection.rule import Rule
from threshcli.stats.selection.smooth import Smoother
from threshcli.stats.tally import Tally


class Choice(NamedTuple):
    threshold: float
    secured: Secured
    curve: Curve  # the candidates that it was chosen from
    tied: Ints = np.arange(0)  # positions on that curve
    smoother: Smoother | None = None


def choose(tally: Tally, rule: Rule) -> Choice:
    """Raises InfeasibleError. For `bagged`, this is the choice that gets averaged."""
    secured = secure(Curve.of(tally, rule), rule)
    curve, plain = secured.allowed(), secured.rule
    if rule.smooth:
        smoother = Smoother(tally, rule)
        return Choice(smoother.optimum(), secured, curve, smoother=smoother)
    tied = tied_best(curve, plain.objective.gain, plain.constraints, plain.setting)
    if not len(tied):
        raise why_infeasible(curve, plain)
    return Choice(break_tie(curve, tied, plain), secured, curve, tied)
