"""Running a procedure on selection data. This part records nothing."""

from threshcli import progress
from threshcli.data.dataset import Reading
from threshcli.errors import InputError
from threshcli.protocol import interpretation as meaning
from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import Decision
from threshcli.stats.results import Selection
from threshcli.stats.rows import Rows
from threshcli.stats.selection.rule import Rule
from threshcli.stats.selection.select import describe, select


def reading_for(procedure: Procedure) -> Reading:
    return Reading(
        score=procedure.score,
        label=procedure.label,
        positive=procedure.positive,
        positive_if=procedure.positive_if,
        id=procedure.id,
        count=procedure.count,
        by=procedure.by,
        fold=procedure.fold,
        time=procedure.time,
        drop_missing=procedure.missing == "drop",
        probability=meaning.probabilities(procedure),
    )


def run_procedure(procedure: Procedure, rows: Rows | None) -> Selection:
    """Raises InfeasibleError."""
    rule, probability = meaning.rule(procedure), meaning.probabilities(procedure)
    if isinstance(rule, Decision):
        if rows is None:
            return Selection(rule.threshold, rule.comparator)
        return describe(rows, rule, meaning.setting(procedure), probability)
    if rows is None:
        raise InputError(
            "This rule needs selection data.", "Give a file, or - for standard input, as DATA."
        )
    with progress.task("Selecting"):
        return select(rows, rule, meaning.resampling(procedure), probability)


def searched_rule(procedure: Procedure) -> Rule:
    if isinstance(rule := meaning.rule(procedure), Decision):
        raise InputError(
            "A fixed threshold has no curve of candidates.", "Use --maximize or --minimize."
        )
    return rule
