"""Everything that is measured on a test set for one locked threshold."""

from threshcli.stats.classifier import Decision, points_up
from threshcli.stats.evaluation import data_warnings as notices
from threshcli.stats.evaluation import verdicts as gate
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calibration import Calibration, brier, reliability
from threshcli.stats.evaluation.contingency import Table
from threshcli.stats.evaluation.influence import Ranked
from threshcli.stats.evaluation.ranking import auc_estimates, average_precision
from threshcli.stats.evaluation.shift import shifts
from threshcli.stats.evaluation.subgroups import subgroups
from threshcli.stats.evaluation.table_intervals import estimate, for_gating
from threshcli.stats.metrics import available
from threshcli.stats.results import Assessment, Selection
from threshcli.stats.rows import Rows


def assess(
    rows: Rows,
    decision: Decision,
    analysis: Analysis,
    selection: Selection | None = None,
    selection_subjects: int | None = None,
) -> Assessment:
    """`selection_subjects` is the number of distinct IDs in the selection data, if they repeat."""
    table, ranked = Table.of(rows, decision), Ranked(rows, points_up(decision.comparator))
    prevalence = analysis.setting.prevalence
    metrics = {name: estimate(name, table, analysis) for name in available(analysis.setting)}
    metrics |= auc_estimates(ranked, analysis)
    metrics["average_precision"] = average_precision(ranked, analysis)
    warnings = notices.data_notices(rows, decision)
    if analysis.probability:
        calibration = Calibration.of(ranked, prevalence)
        metrics["brier"] = brier(ranked, analysis)
        metrics |= calibration.estimates(rows, analysis.confidence)
        warnings += notices.miscalibration_notices(calibration)
    shift = []
    if selection is not None:
        shift = shifts(rows, table, decision, selection, selection_subjects, prevalence is not None)
    criteria = gate.judge(metrics | for_gating(table, analysis), analysis)
    return Assessment(
        counts=table.as_counts(),
        metrics=metrics,
        verdict=gate.overall(criteria),
        criteria=criteria,
        subgroups=subgroups(rows, decision, analysis),
        reliability=reliability(rows, analysis) if analysis.probability else [],
        shift=shift,
        warnings=warnings + notices.shift_notices(shift),
    )
