"""Sizing a test set before it is collected."""

from collections.abc import Sequence

from threshcli.protocol.interpretation import pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.levels import look_confidence
from threshcli.stats.evaluation.power import smallest_study
from threshcli.stats.metrics import Setting
from threshcli.stats.results import Plan


def plan(
    procedure: Procedure, expected: Sequence[float], power: float, discordance: Sequence[float] = ()
) -> Plan:
    """The smallest test set that passes the procedure's marks with this power.

    `expected` has the true value for each mark, and `discordance` the share of discordant pairs for
    each `diff.` mark. With planned looks, the size is that of the last, at its own level. The
    procedure's prevalence is that of the subjects to be recruited.
    Raises InputError if the marks cannot be planned, or no size will do.
    """
    looks = max(len(procedure.looks), 1)
    analysis = Analysis(
        setting=Setting(),
        confidence=look_confidence(procedure.confidence, looks, look=looks),
        interval=procedure.interval,
        marks=pass_marks(procedure),
        accept_on=procedure.accept_on,
    )
    return smallest_study(analysis, expected, power, procedure.prevalence, discordance)
