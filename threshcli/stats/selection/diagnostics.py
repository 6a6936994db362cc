"""What a careful statistician would say about a selection, in plain words."""

from collections.abc import Iterator

import numpy as np

from threshcli.stats.classifier import Decision
from threshcli.stats.expression import spell
from threshcli.stats.floats import as_cells, value
from threshcli.stats.metrics import METRICS, Cells
from threshcli.stats.results import Notice, Stability
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.optimum import feasible
from threshcli.stats.selection.rule import Rule
from threshcli.stats.tally import Tally

_WEAK_AUC = 0.6
_HANDFUL = 10
_THIN = 100  # under this many subjects, one error moves a proportion by over a point
_FLAT_GAIN, _FLAT_SHARE = 0.01, 0.3
_UNSTABLE_SWING, _UNSTABLE_INFEASIBLE = 0.25, 0.1


def separation(tally: Tally, decision: Decision) -> Iterator[Notice]:
    auc = tally.auc(decision.comparator)
    if auc is not None and abs(auc - 0.5) < _WEAK_AUC - 0.5 and len(tally.scores) > 1:
        yield Notice(
            "weak-separation",
            f"The classes overlap almost entirely (AUC {auc:.2f}). No threshold will help much.",
        )


def of_optimum(tally: Tally, rule: Rule, decision: Decision) -> Iterator[Notice]:
    cells = as_cells(tally.counts(decision))
    for side, size in (("flags", cells.flagged), ("clears", cells.cleared)):
        if 0 < size < _HANDFUL and size < cells.total / 10:
            yield Notice(
                "few-decided",
                f"The threshold {side} only {size:.0f} of {cells.total:,.0f} subjects, so the "
                "optimum rests on a handful of cases.",
            )
    if rule.guarantee is None:
        yield from _thin_constraints(cells, rule)
    if not rule.constraints:
        yield from _flat_optimum(Curve.of(tally, rule), rule)


def _thin_constraints(cells: Cells, rule: Rule) -> Iterator[Notice]:
    tp, fp, fn, tn = cells
    errors = [Cells(tp - 1, fp, fn + 1, tn), Cells(tp, fp + 1, fn, tn - 1)]
    worse = Cells(*np.array([table for table in errors if min(table) >= 0]).reshape(-1, 4).T)
    for constraint in rule.constraints:
        metric = METRICS.get(constraint.subject)
        carriers = metric.fraction(cells)[1] if metric and metric.fraction else cells.total
        if carriers >= _THIN:
            continue
        now = value(constraint.expression, cells, rule.setting)
        after = value(constraint.expression, worse, rule.setting)
        message = f"{constraint} rests on {carriers:.0f} subjects."
        if np.isfinite(after).any():
            furthest = np.nanargmax(abs(after - now))
            met = feasible(worse, [constraint], rule.setting)[furthest]
            message += (
                f" One more error would take it from {now:.3g} to {after[furthest]:.3g}, which "
                f"{'still meets' if met else 'breaks'} it."
            )
        yield Notice("thin-constraint", message)


def _flat_optimum(curve: Curve, rule: Rule) -> Iterator[Notice]:
    positions = np.linspace(0, len(curve) - 1, min(len(curve), 2000)).round().astype(np.int64)
    cells = curve.cells(positions)
    gains = value(rule.objective.gain, cells, rule.setting)
    if len(curve.tally.scores) < 2 or np.isnan(gains).all():
        return
    best, worst = np.nanmax(gains), np.nanmin(gains)
    near = np.flatnonzero(gains >= best - _FLAT_GAIN * (best - worst))[[0, -1]]
    fewest, most = (cells.flagged / cells.total)[near]
    if most - fewest > _FLAT_SHARE:
        yield Notice(
            "flat-optimum",
            f"Thresholds that flag {fewest:.0%} and {most:.0%} of subjects are about equally good "
            f"on {spell(rule.objective.expression)}. Add a constraint or costs to choose between "
            "them.",
        )


def of_stability(tally: Tally, rule: Rule, stability: Stability) -> Iterator[Notice]:
    if stability.infeasible > _UNSTABLE_INFEASIBLE:
        yield Notice(
            "unstable",
            f"No threshold met the rule in {stability.infeasible:.0%} of resamples, so it may well "
            "fail on new data.",
        )
    elif stability.low is not None and stability.high is not None:
        cells = tally.cells(rule.comparator, [stability.low, stability.high])
        swings = {
            "sensitivity": np.ptp(cells.tp) / tally.positives,
            "specificity": np.ptp(cells.tn) / tally.negatives,
        }
        name = max(swings, key=lambda name: swings[name])
        if swings[name] > _UNSTABLE_SWING:
            yield Notice(
                "unstable",
                f"Over the range of thresholds that resamples chose, {name} moves by "
                f"{100 * swings[name]:.0f} points. More selection data would steady it.",
            )
