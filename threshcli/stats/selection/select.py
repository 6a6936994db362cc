"""Selection from start to finish: choose, resample, cross-validate, diagnose."""

from msgspec.structs import replace

from threshcli.errors import InputError
from threshcli.parallel import meanwhile
from threshcli.stats.classifier import Decision, points_up
from threshcli.stats.evaluation.data_warnings import calibration_notices, data_notices
from threshcli.stats.floats import as_cells, point_estimates, value
from threshcli.stats.metrics import Setting
from threshcli.stats.results import Estimate, Notice, Selection, defined
from threshcli.stats.rows import Rows
from threshcli.stats.selection import diagnostics
from threshcli.stats.selection import histograms as pictures
from threshcli.stats.selection.choice import Choice, choose
from threshcli.stats.selection.folds import cross_validate
from threshcli.stats.selection.resamples import Outcomes
from threshcli.stats.selection.rule import Resampling, Rule
from threshcli.stats.selection.stability import bagged_threshold, resampled, summarise

_TIES_LISTED = 100
_SKIPPED = Notice(
    "stability-skipped",
    "Resampling this rule on this much data would be slow, so stability was left out. "
    "Ask for it with --resamples.",
)


def describe(rows: Rows, decision: Decision, setting: Setting, probability: bool) -> Selection:
    """The apparent figures of a threshold on its selection data."""
    tally = rows.tally
    counts = tally.counts(decision)
    warnings = [*data_notices(rows, decision), *diagnostics.separation(tally, decision)]
    return Selection(
        threshold=decision.threshold,
        comparator=decision.comparator,
        counts=counts,
        metrics=point_estimates(counts, setting)
        | {"auc": Estimate(tally.auc(decision.comparator))},
        warnings=warnings + (calibration_notices(rows, setting.prevalence) if probability else []),
        histogram=pictures.histogram(tally),
        profile=pictures.profile(tally, decision),
    )


def select(rows: Rows, rule: Rule, plan: Resampling, probability: bool = False) -> Selection:
    tally = rows.tally
    for kind, size in (("positive", tally.positives), ("negative", tally.negatives)):
        if not size:
            raise InputError(
                f"The selection data have no {kind} subject.",
                "Selection needs both classes. Check --label and --positive.",
            )
    _check_guarantee(rows, rule)
    ranking = meanwhile(lambda: tally.auc(rule.comparator))
    choice, outcomes = _estimate(rows, rule, plan, plan.resamples != 0)
    ranking.result()
    decision = Decision(rule.comparator, choice.threshold)
    found = describe(rows, decision, rule.setting, probability)
    warnings = [*found.warnings, *diagnostics.of_optimum(tally, rule, decision)]
    stability = outcomes and summarise(outcomes, plan.confidence)
    if stability:
        warnings += diagnostics.of_stability(tally, rule, stability)
    elif plan.resamples != 0:
        warnings.append(_SKIPPED)
    ascending = choice.tied[::-1] if points_up(rule.comparator) else choice.tied
    cells = as_cells(tally.counts(decision))
    return replace(
        found,
        objective=defined(value(rule.objective.expression, cells, rule.setting)),
        tied=choice.curve.thresholds(ascending[:_TIES_LISTED]).tolist(),
        tied_count=len(choice.tied),
        guaranteed=choice.secured.demands,
        stability=stability,
        cross_validation=rows.folds
        and cross_validate(
            rows, rows.folds, rule, lambda part: _estimate(part, rule, plan, False)[0].threshold
        ),
        warnings=warnings,
    )


def _estimate(
    rows: Rows, rule: Rule, plan: Resampling, stability: bool
) -> tuple[Choice, Outcomes | None]:
    choice, bagged = choose(rows.tally, rule), rule.method == "bagged"
    outcomes = resampled(rows, choice, plan) if stability or bagged else None
    if bagged and outcomes:
        choice = Choice(bagged_threshold(outcomes), choice.secured, choice.curve)
    return choice, outcomes


def _check_guarantee(rows: Rows, rule: Rule) -> None:
    if rule.guarantee is not None and rows.repeated:
        raise InputError(
            "--guarantee needs independent subjects, but some IDs repeat.",
            "Keep one row per subject, or drop --guarantee.",
        )
