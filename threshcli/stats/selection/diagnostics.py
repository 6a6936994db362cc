"""What a careful statistician would say about a selection."""

from collections.abc import Iterator

import numpy as np

from threshcli.messages.notice import Notice
from threshcli.messages.selection_messages import SelectionCode
from threshcli.stats.classifier import Comparator, roles_of
from threshcli.stats.expression import Inequality, spell
from threshcli.stats.floats import value
from threshcli.stats.metrics import METRICS, Cells
from threshcli.stats.selection import exact
from threshcli.stats.selection.choice import Choice, restricting_cell
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.rule import Rule
from threshcli.stats.selection.smooth import Smoother
from threshcli.stats.selection_results import Stability
from threshcli.stats.tally import Tally

_WEAK_AUC = 0.6
_HANDFUL = 10
_THIN = 100  # under this many subjects, one error moves a proportion by over a point
_FLAT_GAIN, _FLAT_SHARE = 0.01, 0.3
_UNSTABLE_SWING, _UNSTABLE_INFEASIBLE = 0.25, 0.1
# A fit is poor if it is this far off, and further than 1 / √n, as about 1% of normal samples are.
_POOR_FIT = 0.05


def separation(tally: Tally, comparator: Comparator) -> Iterator[Notice]:
    auc = tally.auc(comparator)
    if auc is not None and abs(auc - 0.5) < _WEAK_AUC - 0.5 and len(tally.scores) > 1:
        yield Notice.of(SelectionCode.WEAK_SEPARATION, auc=auc)


def of_choice(choice: Choice) -> Iterator[Notice]:
    tally, rule = choice.rows.tally, choice.rule
    if choice.crossed:
        yield Notice.of(SelectionCode.CUTOFFS_CROSSED)
    if cell := restricting_cell(choice.rows, rule, choice):
        yield Notice.of(SelectionCode.BEYOND_RANGE, cell=cell)
    if choice.smoother and rule.method == "binormal":
        yield from _poor_fit(tally, choice.smoother)
    for side, threshold in zip(rule.sides, choice.thresholds, strict=True):
        counts = tally.counts_at(rule.comparator, tally.cuts(rule.comparator, threshold))
        yield from _few_decided(counts)
        if rule.guarantee is None:
            for constraint in side.constraints:
                yield from _thin_constraint(constraint, counts, tally, rule)
    if not rule.constraints:
        yield from _flat_optimum(choice.curve, rule)


def _poor_fit(tally: Tally, smoother: Smoother) -> Iterator[Notice]:
    classes = ("positives", tally.positives), ("negatives", tally.negatives)
    poor = {
        name: distance
        for (name, size), distance in zip(classes, smoother.misfit(), strict=True)
        if distance > max(_POOR_FIT, size**-0.5)
    }
    if poor:
        yield Notice.of(SelectionCode.POOR_FIT, classes=list(poor), distance=max(poor.values()))


def _few_decided(counts: Cells) -> Iterator[Notice]:
    for flagged, size in ((True, counts.flagged), (False, counts.cleared)):
        if 0 < size < _HANDFUL and size < counts.total / 10:
            yield Notice.of(
                SelectionCode.FEW_DECIDED, flagged=flagged, size=int(size), total=int(counts.total)
            )


def _thin_constraint(
    constraint: Inequality, counts: Cells, tally: Tally, rule: Rule
) -> Iterator[Notice]:
    metric = METRICS.get(constraint.subject)
    denominator = metric.fraction(counts)[1] if metric and metric.fraction else counts.total
    if denominator >= _THIN:
        return
    # With weights or costs, what one more error does depends on whose it is.
    effect = {} if tally.amounts_below else _one_more_error(constraint, counts, tally, rule)
    yield Notice.of(
        SelectionCode.THIN_CONSTRAINT, constraint=str(constraint), size=int(denominator), **effect
    )


def _one_more_error(
    constraint: Inequality, counts: Cells, tally: Tally, rule: Rule
) -> dict[str, float | bool]:
    tp, fp, fn, tn = counts
    errors = [Cells(tp - 1, fp, fn + 1, tn), Cells(tp, fp + 1, fn, tn - 1)]
    worse = Cells(*np.array([table for table in errors if min(table) >= 0]).reshape(-1, 4).T)
    now = value(constraint.expression, counts, rule.setting)
    after = value(constraint.expression, worse, rule.setting)
    if not np.isfinite(after).any():
        return {}
    furthest = np.nanargmax(abs(after - now))
    met = exact.holds(constraint, worse, tally.units, rule.setting)[furthest]
    return {"now": float(now), "after": float(after[furthest]), "met": bool(met)}


def _flat_optimum(curve: Curve, rule: Rule) -> Iterator[Notice]:
    positions = np.linspace(0, len(curve) - 1, min(len(curve), 2000)).round().astype(np.int64)
    cells = curve.cells(positions)
    gains = value(rule.objective.gain, cells, rule.setting)
    if len(curve.tally.scores) < 2 or np.isnan(gains).all():
        return
    best, worst = np.nanmax(gains), np.nanmin(gains)
    near = np.flatnonzero(gains >= best - _FLAT_GAIN * (best - worst))[[0, -1]]
    fewest, most = (cells.flagged / cells.total)[near].tolist()
    if most - fewest > _FLAT_SHARE:
        objective = spell(rule.objective.expression)
        yield Notice.of(SelectionCode.FLAT_OPTIMUM, fewest=fewest, most=most, objective=objective)


def of_stability(choice: Choice, stabilities: list[Stability]) -> Iterator[Notice]:
    """One warning at most, however many cutoffs the choice has."""
    if (infeasible := stabilities[0].infeasible) > _UNSTABLE_INFEASIBLE:
        yield Notice.of(SelectionCode.UNSTABLE, infeasible=infeasible)
        return
    names = ("sensitivity", "specificity") if choice.rows.labelled else ("flag_rate",)
    setting = choice.rule.setting._replace(prevalence=None)
    swings = []
    for role, stability in zip(roles_of(choice.policy), stabilities, strict=True):
        if stability.low is not None:
            cells = choice.rows.tally.cells(choice.rule.comparator, [stability.low, stability.high])
            swings += [(float(np.ptp(value(name, cells, setting))), name, role) for name in names]
    if wide := [found for found in swings if found[0] > _UNSTABLE_SWING]:
        swing, name, role = max(wide)
        cutoff = {"role": role} if role else {}
        yield Notice.of(SelectionCode.UNSTABLE, metric=name, swing=swing, **cutoff)
