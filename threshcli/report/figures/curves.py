"""Figures that range over thresholds.

All are drawn from the selection data's profile. Test data appear only as the locked point, so
that nothing can suggest a better threshold for them.
"""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from threshcli.events import Lock
from threshcli.protocol import interpretation as meaning
from threshcli.report.charts import Curves, Line, Point
from threshcli.report.document import Figure
from threshcli.report.sections import estimates
from threshcli.report.wording import in_sentence, number, sentences, series
from threshcli.stats.expression import Expression, fold, spell
from threshcli.stats.metrics import TITLES, Cells, Setting, measure
from threshcli.stats.results import Assessment, Estimate

_UNIT = 0.0, 1.0
_LINES_IN_A_FIGURE = 3
# Plain floats do for a hundred points, and spare the text formats an import of NumPy.
_ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "abs": abs,
    "sqrt": math.sqrt,
    "min": min,
    "max": max,
}


class _Sweep(NamedTuple):
    """The selection data's 2×2 table at each of many thresholds."""

    lock: Lock
    thresholds: list[float]
    tables: list[Cells]
    locked: Cells

    def trace(self, expression: Expression) -> list[float]:
        setting = meaning.setting(self.lock.procedure)
        return [_value(expression, cells, setting) for cells in self.tables]

    def at_lock(self, expression: Expression) -> float | None:
        found = _value(expression, self.locked, meaning.setting(self.lock.procedure))
        return None if math.isnan(found) else found


def figures(lock: Lock, test: Assessment | None) -> Iterator[Figure]:
    profile, counts = lock.selection.profile, lock.selection.counts
    if not (profile and counts and len(profile.thresholds) > 1):
        return
    own = estimates.cells_of(counts)
    tables = [
        Cells(tp, fp, own.positives - tp, own.negatives - fp)
        for tp, fp in zip(profile.tp, profile.fp, strict=True)
    ]
    sweep = _Sweep(lock, profile.thresholds, tables, own)
    if own.positives and own.negatives:
        yield from _across_thresholds(sweep)
        yield _roc(sweep, test)
        yield _precision_recall(sweep, test)
        if meaning.probabilities(lock.procedure) and lock.direction == "higher":
            yield from _decision_curve(sweep)


def _value(expression: Expression, cells: Cells, setting: Setting) -> float:
    try:
        found = fold(expression, lambda name: measure(name, cells, setting), float, _ARITHMETIC)
    except (ArithmeticError, ValueError):
        return math.nan
    return float(found) if abs(found) < 1e300 else math.nan


def _across_thresholds(sweep: _Sweep) -> Iterator[Figure]:
    procedure = sweep.lock.procedure
    goal, constraints = meaning.objective(procedure), meaning.constraints(procedure)
    wanted: list[Expression] = [goal.expression] if goal else []
    wanted += [constraint.expression for constraint in constraints]
    if not goal:
        wanted += ["sensitivity", "specificity"]
    traces = {expression: sweep.trace(expression) for expression in wanted}
    # Shares can have one axis; a cost or a count would flatten them.
    shares = [e for e, values in traces.items() if not any(abs(value) > 1 for value in values)]
    groups = [[expression] for expression in traces if expression not in shares]
    groups += [
        shares[n : n + _LINES_IN_A_FIGURE] for n in range(0, len(shares), _LINES_IN_A_FIGURE)
    ]
    span = _span(sweep)
    for group in groups:
        names = [TITLES.get(spell(expression), spell(expression)) for expression in group]
        lines = [Line(n, sweep.thresholds, traces[e]) for n, e in zip(names, group, strict=True)]
        required = [constraint for constraint in constraints if constraint.expression in group]
        bounds = [float(constraint.bound) for constraint in required]
        lines += [Line("Required", span, [bound] * 2, guide=True) for bound in bounds]
        there = series(f"{spell(e)} is {number(sweep.at_lock(e), bounds)}" for e in group)
        description = sentences(
            f"Selection data. At the cutoff, {there}.",
            f"The rule requires {series(map(str, required))}." if required else None,
        )
        parts = ["objective"] if goal and goal.expression in group else []
        parts += ["constraints"] if required else []
        title = f"{series(parts or ['sensitivity', 'specificity']).capitalize()} across thresholds"
        chart = Curves(f"Threshold on {procedure.score}", "", lines, (), sweep.lock.threshold, span)
        yield Figure(title, description, chart)


def _span(sweep: _Sweep) -> tuple[float, float]:
    """The thresholds worth showing: an outlier would squeeze all the others."""
    low, high = sweep.thresholds[0], sweep.thresholds[-1]
    if histogram := sweep.lock.selection.histogram:
        inner = max(low, histogram.edges[0]), min(high, histogram.edges[-1])
        if inner[0] < sweep.lock.threshold < inner[1]:
            return inner
    return low, high


def _locked_points(
    sweep: _Sweep, test: Assessment | None, x: str, y: str
) -> tuple[list[Point], str]:
    """The points, and the same in words."""
    points = [Point("Selection", Estimate(sweep.at_lock(x)), Estimate(sweep.at_lock(y)), False)]
    if test:
        points.append(Point("Test", test.metrics[x], test.metrics[y], True))
    places = (
        f"On the {point.label.lower()} data the cutoff has {in_sentence(TITLES[x])} "
        f"{number(point.x.value)} and {in_sentence(TITLES[y])} {number(point.y.value)}."
        for point in points
    )
    return points, sentences("The curve is of the selection data.", *places)


def _roc(sweep: _Sweep, test: Assessment | None) -> Figure:
    path = sorted([(0.0, 0.0), *zip(sweep.trace("fpr"), sweep.trace("sensitivity"), strict=True)])
    x, y = zip(*path, (1.0, 1.0), strict=True)
    lines = [Line("", x, y), Line("Chance", _UNIT, _UNIT, guide=True)]
    points, words = _locked_points(sweep, test, "fpr", "sensitivity")
    chart = Curves(TITLES["fpr"], "Sensitivity", lines, points, None, _UNIT, _UNIT)
    return Figure("ROC curve", words, chart)


def _precision_recall(sweep: _Sweep, test: Assessment | None) -> Figure:
    prevalence = sweep.trace("prevalence")[0]
    lines = [
        Line("", sweep.trace("sensitivity"), sweep.trace("ppv")),
        Line("Chance", _UNIT, [prevalence] * 2, guide=True),
    ]
    points, words = _locked_points(sweep, test, "sensitivity", "ppv")
    chart = Curves("Recall (sensitivity)", "Precision (PPV)", lines, points, None, _UNIT, _UNIT)
    return Figure("Precision and recall", words, chart)


def _decision_curve(sweep: _Sweep) -> Iterator[Figure]:
    inside = {t: c for t, c in zip(sweep.thresholds, sweep.tables, strict=True) if 0 < t < 1}
    if len(inside) < 2:
        return
    target, x = sweep.lock.procedure.prevalence, list(inside)

    def benefit(tables: Sequence[Cells]) -> list[float]:
        return [
            _value("net_benefit", cells, Setting(t, 1 - t, target))
            for t, cells in zip(x, tables, strict=True)
        ]

    everybody = Cells(sweep.locked.positives, sweep.locked.negatives, 0, 0)
    lines = [
        Line("Score", x, benefit(list(inside.values()))),
        Line("Flag all", x, benefit([everybody] * len(x))),
        Line("Flag none", _UNIT, [0, 0], guide=True),
    ]
    best = sweep.trace("prevalence")[0]
    chart = Curves(
        "Threshold probability",
        "Net benefit",
        lines,
        (),
        sweep.lock.threshold,
        _UNIT,
        (-best / 5, best),
    )
    description = (
        "Selection data. The net benefit of acting on the score, against flagging all or none, "
        "where each threshold also sets the ratio of the costs."
    )
    yield Figure("Decision curve", description, chart)
