"""The exact optimum of a rule on a curve: screen with floats, settle with integers."""

from collections.abc import Sequence

import numpy as np

from threshcli.errors import InfeasibleError
from threshcli.stats.arrays import Flags, Ints, chunks
from threshcli.stats.classifier import COMPARE, points_up
from threshcli.stats.expression import Expression, Inequality, Objective, spell
from threshcli.stats.floats import value
from threshcli.stats.metrics import Number, Setting
from threshcli.stats.selection import exact
from threshcli.stats.selection.bounds import compliance, span
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.rule import Rule
from threshcli.stats.terms import Tie

_BLOCK = 256  # candidates that are ruled out together
_FEW_BLOCKS = 16  # so few are quicker to search than to prune


def tied_best(
    curve: Curve, gain: Expression, constraints: Sequence[Inequality], setting: Setting
) -> Ints:
    """Every position that meets the constraints and has the greatest gain."""

    def best_of(positions: Ints) -> Flags:
        ranks, defined = exact.ranked(
            gain, curve.whole_cells(positions), curve.tally.units, setting
        )
        return defined & (ranks == ranks[defined].max()) if defined.any() else defined

    finalists = _screen(curve, gain, constraints, setting)
    batches = (finalists[part] for part in chunks(len(finalists)))
    best = (batch[best_of(batch)] for batch in batches)
    ties = [tied for tied in best if len(tied)]
    if len(ties) > 1:
        ties = [ties[n] for n in np.flatnonzero(best_of(np.array([tied[0] for tied in ties])))]
    return np.concatenate(ties) if ties else finalists[:0]


def _screen(
    curve: Curve, gain: Expression, constraints: Sequence[Inequality], setting: Setting
) -> Ints:
    """The feasible positions whose gain is within rounding error of the best."""
    floor = -np.inf

    def contenders(positions: Ints) -> tuple[Ints, Number]:
        nonlocal floor
        cells = curve.cells(positions)
        found = span(gain, cells, cells, setting)
        kept = feasible(curve, positions, constraints, setting, among=found.high >= floor)
        floor = found.low.max(where=kept & ~found.doubtful, initial=floor)
        kept &= found.high >= floor
        return positions[kept], found.high[kept]

    starts = np.arange(0, len(curve), _BLOCK)
    if len(starts) > _FEW_BLOCKS:
        contenders(starts)  # the first candidate of each block raises the floor
        ends = curve.cells(starts), curve.cells(np.minimum(starts + _BLOCK, len(curve)) - 1)
        possible = compliance(constraints, *ends, setting)[0]
        starts = starts[possible & (span(gain, *ends, setting).high >= floor)]
    blocks = (starts[part, None] + np.arange(_BLOCK) for part in chunks(len(starts), 128))
    found = [contenders(block[block < len(curve)]) for block in blocks]
    return np.concatenate([starts[:0], *(positions[high >= floor] for positions, high in found)])


def feasible(
    curve: Curve,
    positions: Ints,
    constraints: Sequence[Inequality],
    setting: Setting,
    among: Number = True,
) -> Flags:
    """Exactly which positions meet the constraints."""
    met = np.ones(len(positions), dtype=bool) & among
    for constraint in constraints:
        cells = curve.cells(positions)
        possibly, _, surely = compliance([constraint], cells, cells, setting)
        met &= possibly
        if (close := met & ~surely).any():
            whole = curve.whole_cells(positions[close])
            met[close] = exact.holds(constraint, whole, curve.tally.units, setting)
    result: Flags = met
    return result


def preferences(tp: Number, fp: Number, tie: Tie) -> tuple[Number, Number]:
    """What decides among equal objectives, first key first; more is better.

    The second key drops dominated candidates: it picks the best of those equal on the first.
    """
    return (-fp, tp) if tie == "fewest-positives" else (tp, -fp)


def break_tie(curve: Curve, tied: Ints, rule: Rule) -> float:
    cells = curve.cells(tied)
    first, second = preferences(cells.tp, cells.fp, rule.tie)
    kept = first == first.max()
    run = tied[kept & (second == second[kept].max())]
    return float(curve.settle(run[:1], run[-1:], rule)[0])


def why_infeasible(curve: Curve, rule: Rule) -> InfeasibleError:
    """Name what cannot be met, alone or else beside the other constraints, and the best value."""
    for alone in (True, False):
        for constraint in rule.constraints:
            others = [] if alone else [c for c in rule.constraints if c is not constraint]
            goal = Objective(constraint.expression, points_up(constraint.comparator))
            if len(tied_best(curve, goal.gain, [*others, constraint], rule.setting)):
                continue
            if len(best := tied_best(curve, goal.gain, others, rule.setting)):
                reached = float(value(goal.expression, curve.cells(best[0]), rule.setting))
                beside = "" if alone else " together with the other constraints"
                return InfeasibleError(
                    f"No threshold meets {constraint}{beside}: "
                    f"the best attainable value is {short_of(reached, constraint)}.",
                    "Relax the constraint, or improve the score.",
                )
    return InfeasibleError(
        f"No threshold meets the constraints and has a defined {spell(rule.objective.expression)}.",
        "Relax the constraints, and look for a division by zero.",
    )


def short_of(reached: float, constraint: Inequality) -> str:
    """Enough digits that the value does not seem to meet the constraint."""
    rounded = f"{reached:.4g}"
    seems_met = COMPARE[constraint.comparator](float(rounded), float(constraint.bound))
    return repr(reached) if seems_met else rounded
