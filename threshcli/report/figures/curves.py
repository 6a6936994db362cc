"""Figures that range over thresholds.

A curve of test data marks the locked point and names no other threshold, so that nothing can
suggest a better one.
"""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from threshcli.protocol.interpretation import goals
from threshcli.protocol.schema import Procedure
from threshcli.protocol.setting import setting
from threshcli.report.charts import Axis, Curves, Line, Marker, Point
from threshcli.report.document import Figure
from threshcli.report.figures.parts import Part, cells_of, first_of, score_axis
from threshcli.report.wording import (
    in_sentence,
    interval_title,
    number,
    sentences,
    series,
    title_of,
    with_limits,
)
from threshcli.stats.classifier import Role, points_up
from threshcli.stats.expression import Expression, fold, metrics_in, spell
from threshcli.stats.metrics import METRICS, TITLES, Cells, Setting, measure
from threshcli.stats.results import Estimate, HeadAssessment, Performance
from threshcli.stats.sweep import MOST_DRAWN

_UNIT = 0.0, 1.0
_MOST_LINES = 4
_FEWEST_THRESHOLDS = 8  # to trace a rule by
_POINTS: dict[Role | None, tuple[str, Marker]] = {
    None: ("Locked cutoff", "diamond"),
    "rule_out": ("Rule-out cutoff", "square"),
    "rule_in": ("Rule-in cutoff", "diamond"),
}
# Plain floats do for a few hundred points, and spare a report the import of NumPy.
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


class Plane(NamedTuple):
    """Two metrics that a threshold trades against each other."""

    title: str
    x: str
    y: str
    x_label: str
    y_label: str
    stated: tuple[str, str]  # the metrics that its caption gives
    area: str  # and the one that sums up the curve


ROC = Plane(
    title="ROC curve",
    x="fpr",
    y="sensitivity",
    x_label="1 − specificity",
    y_label="Sensitivity",
    stated=("sensitivity", "specificity"),
    area="auc",
)
PRECISION_RECALL = Plane(
    title="Precision-recall curve",
    x="sensitivity",
    y="ppv",
    x_label="Recall (sensitivity)",
    y_label="Precision (PPV)",
    stated=("sensitivity", "ppv"),
    area="average_precision",
)


def _value(expression: Expression, cells: Cells, setting: Setting) -> float:
    try:
        found = fold(expression, lambda name: measure(name, cells, setting), float, _ARITHMETIC)
    except (ArithmeticError, ValueError):
        return math.nan
    return float(found) if abs(found) < 1e300 else math.nan


def _tables(part: Part) -> list[Cells]:
    """Empty unless the part has a sweep over both classes."""
    tables = part.sweep.tables if part.sweep else []
    return tables if len(tables) > 2 and tables[0].positives and tables[0].negatives else []


def trade_off(
    plane: Plane, parts: list[Part], procedure: Procedure, confidence: float | None = None
) -> Iterator[Figure]:
    """A curve for each part, a few to a figure. `confidence` is the level of test intervals."""
    costs = setting(procedure)
    drawn = [part for part in parts[:MOST_DRAWN] if _tables(part)]
    for start in range(0, len(drawn), _MOST_LINES):
        some = drawn[start : start + _MOST_LINES]
        lines = [_line(plane, part, costs) for part in some]
        if plane is ROC:
            lines.append(Line("Chance", _UNIT, _UNIT, guide=True))
        elif len(some) == 1:
            prevalence = _value("prevalence", _tables(some[0])[0], costs)
            lines.append(Line("Chance", _UNIT, [prevalence] * 2, guide=True))
        description = sentences(
            _in_words(plane, some[0]) if len(some) == 1 else "Markers show the locked cutoffs.",
            f"Bars are {interval_title(confidence)}s." if confidence else None,
            f"Rows are weighted by {procedure.weight}." if procedure.weight else None,
            first_of(parts),
        )
        title = plane.title if len(some) == 1 else f"{plane.title}s"
        if len(drawn) > _MOST_LINES:
            title += f" ({1 + start // _MOST_LINES} of {math.ceil(len(drawn) / _MOST_LINES)})"
        axes = Axis(plane.x_label, _UNIT), Axis(plane.y_label, _UNIT)
        points = [point for part in some for point in _locked_points(plane, part)]
        yield Figure(title, description, Curves(*axes, lines, points))


def _line(plane: Plane, part: Part, costs: Setting) -> Line:
    """From flagging nobody to flagging everybody."""
    tables = sorted(_tables(part), key=lambda cells: cells.flagged)
    positives, negatives = tables[0].positives, tables[0].negatives
    tables = [Cells(0, 0, positives, negatives), *tables, Cells(positives, negatives, 0, 0)]
    if plane is PRECISION_RECALL:
        tables = [between for pair in pairwise(tables) for between in _mixtures(*pair)]
    x, y = ([_value(name, cells, costs) for cells in tables] for name in (plane.x, plane.y))
    return Line(part.name, x, y)


def _mixtures(first: Cells, second: Cells) -> Iterator[Cells]:
    """Across tied scores precision falls along a curve, which a straight line would flatter."""
    steps = max(math.ceil(50 * (second.tp - first.tp) / first.positives), 1)
    for step in range(1, steps + 1):
        yield Cells(*(a + (b - a) * step / steps for a, b in zip(first, second, strict=True)))


def _sides(part: Part) -> list[tuple[Role | None, Performance]]:
    if part.performance is None:
        return []
    return [*part.performance.sides.items()] or [(None, part.performance)]


def _locked_points(plane: Plane, part: Part) -> Iterator[Point]:
    for role, side in _sides(part):
        metrics = dict(side.metrics)
        if found := metrics.get("specificity"):  # a subgroup keeps only the leading metrics
            ends = found.value, found.high, found.low
            value, low, high = (None if end is None else 1 - end for end in ends)
            metrics["fpr"] = Estimate(value, low, high)
        if plane.x in metrics and plane.y in metrics:
            label, marker = _POINTS[role]
            x, y = metrics[plane.x], metrics[plane.y]
            yield Point(label=label, x=x, y=y, marker=marker, line=part.name)


def _in_words(plane: Plane, part: Part) -> str:
    def stated(names: Iterable[str], performance: Performance) -> list[str]:
        metrics = performance.metrics
        return [
            f"{in_sentence(TITLES[n])} {number(metrics[n].value)}" for n in names if n in metrics
        ]

    phrases = [
        f"The {_POINTS[role][0].lower()} has {series(figures)}."
        for role, side in _sides(part)
        if (figures := stated(plane.stated, side))
    ]
    if part.performance and (area := part.performance.metrics.get(plane.area)):
        phrases.append(f"{TITLES[plane.area]}: {with_limits(area)}.")
    return sentences(*phrases)


def across_thresholds(part: Part, procedure: Procedure) -> Iterator[Figure]:
    """What the rule weighed on the selection data: its objective and its constraints."""
    if not part.sweep or len(tables := _tables(part)) < _FEWEST_THRESHOLDS:
        return
    costs, searches = setting(procedure), goals(procedure).values()
    constraints = [constraint for goal in searches for constraint in goal.constraints]
    wanted = [goal.objective.expression for goal in searches]
    wanted += [constraint.expression for constraint in constraints]
    if costs.costs_by_row:
        # The 2×2 tables do not tell what each row's error costs.
        wanted = [e for e in wanted if not any(METRICS[m].needs_costs for m in metrics_in(e))]
    traces = {e: [_value(e, cells, costs) for cells in tables] for e in wanted}
    # Shares can have one axis; a cost or a count would flatten them.
    shares = [e for e, values in traces.items() if not any(abs(value) > 1 for value in values)]
    groups = [[expression] for expression in traces if expression not in shares]
    groups += [shares[n : n + _MOST_LINES] for n in range(0, len(shares), _MOST_LINES)]
    thresholds, cutoffs = part.sweep.thresholds, [cut.threshold for cut in part.cuts]
    span = _span(part, thresholds, cutoffs)
    for group in groups:
        names = [title_of(spell(expression)) for expression in group]
        lines = [Line(name, thresholds, traces[e]) for name, e in zip(names, group, strict=True)]
        required = [constraint for constraint in constraints if constraint.expression in group]
        lines += [Line("Required", span, [float(c.bound)] * 2, guide=True) for c in required]
        y = Axis(names[0] if len(names) == 1 else "Value")
        if len(lines) == 1:
            lines = [lines[0]._replace(label="")]
        if group[0] in shares:
            y = y._replace(span=(min((v for e in group for v in traces[e] if v < 0), default=0), 1))
        description = sentences(
            "What the rule weighed at each threshold.",
            f"It requires {series(map(str, required))}." if required else None,
        )
        title = f"{series([names[0], *map(in_sentence, names[1:])])} across thresholds"
        x = score_axis(part, procedure)._replace(span=span)
        yield Figure(title, description, Curves(x, y, lines, cutoffs=cutoffs))


def _span(part: Part, thresholds: Sequence[float], cutoffs: Sequence[float]) -> tuple[float, float]:
    """The thresholds worth showing: an outlier would squeeze all the others."""
    low, high = thresholds[0], thresholds[-1]
    if (histogram := part.histogram) and len(histogram.edges) > _FEWEST_THRESHOLDS:
        inner = max(low, histogram.edges[0]), min(high, histogram.edges[-1])
        if all(inner[0] < cutoff < inner[1] for cutoff in cutoffs):
            return inner
    return low, high


def decision_curve(
    parts: Sequence[Part], whole: Performance, procedure: Procedure
) -> Iterator[Figure]:
    """The net benefit of one head's calls, at each threshold probability. `parts` are its own.

    The locked calls need only their table. Probabilities also get the curve of acting on each.
    """
    locked = cells_of(whole)
    if not (locked.positives and locked.negatives):
        return

    def benefit(label: str, risks: Sequence[float], tables: Sequence[Cells]) -> Line:
        settings = (Setting(risk, 1 - risk, procedure.prevalence) for risk in risks)
        return Line(
            label, risks, [_value("net_benefit", *at) for at in zip(tables, settings, strict=True)]
        )

    prevalence = procedure.prevalence or locked.positives / locked.total
    highest = min(1.0, max(10 * prevalence, 0.1))  # for a rare outcome, the rest is empty
    risks = [highest * step / 100 for step in range(100)]
    sides = {_POINTS[role][0]: side for role, side in whole.sides.items()}
    lines = [
        benefit(label, risks, [cells_of(side)] * len(risks))
        for label, side in (sides or {"Locked cutoff": whole}).items()
    ]
    [part, *others] = parts
    if procedure.probabilities and part.sweep and not others and points_up(part.cuts[0].comparator):
        sweep = zip(part.sweep.thresholds, part.sweep.tables, strict=True)
        inside = {risk: cells for risk, cells in sweep if 0 < risk < 1}
        lines.append(benefit("Predicted risk", list(inside), list(inside.values())))
    everybody = Cells(locked.positives, locked.negatives, 0, 0)
    lines.append(benefit("Flag all", risks, [everybody] * len(risks)))
    lines.append(Line("Flag none", _UNIT, [0, 0], guide=True))
    chart = Curves(
        Axis("Threshold probability", (0, highest)),
        Axis("Net benefit", (-prevalence / 10, prevalence * 1.05)),
        lines,
    )
    description = (
        "The net benefit of acting on the calls, in true positives per subject, for someone who "
        "would act at each probability. Higher is better."
    )
    title = f"Decision curve for {part.head.name}" if part.head.name else "Decision curve"
    yield Figure(title, description, chart)


def calibration(head: str, found: HeadAssessment) -> Iterator[Figure]:
    if len(found.reliability) < 2:
        return
    points = [Point("", Estimate(bin.predicted), bin.observed, "dot") for bin in found.reliability]
    reach = max(max(bin.predicted, bin.observed.high or 0) for bin in found.reliability)
    span = 0.0, min(1.0, 1.1 * reach)
    axes = Axis("Predicted probability", span), Axis("Observed share", span)
    metrics = found.performance.metrics
    slope, intercept = metrics["calibration_slope"], metrics["calibration_intercept"]
    description = (
        f"Bins of similar scores, with intervals. The slope is {with_limits(slope)} and the "
        f"intercept {with_limits(intercept)}; ideally they are 1 and 0."
    )
    chart = Curves(*axes, [Line("Ideal", _UNIT, _UNIT, guide=True)], points)
    yield Figure(f"Calibration of {head}" if head else "Calibration", description, chart)
