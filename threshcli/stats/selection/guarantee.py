"""Constraints that hold in the population, not just on the sample, with a stated probability."""

import math
from bisect import bisect_left
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from threshcli.errors import InfeasibleError
from threshcli.stats.arrays import Ints
from threshcli.stats.decision import points_up
from threshcli.stats.expression import Inequality
from threshcli.stats.metrics import METRICS, Cells
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.rule import ONE_WAY, PREDICTIVE, Rule

_TESTED_RANKS = 20


class Secured(NamedTuple):
    """A curve and a rule whose plain optimum keeps the guarantee."""

    curve: Curve
    rule: Rule
    demands: list[str]


def tests_ranks(rule: Rule) -> bool:
    return rule.guarantee is not None and any(c.expression in PREDICTIVE for c in rule.constraints)


def secure(curve: Curve, rule: Rule) -> Secured:
    if rule.guarantee is None:
        return Secured(curve, rule, [])
    risk = (1 - rule.guarantee) / len(rule.constraints)
    tightened, demands = [], []
    for constraint in rule.constraints:
        if constraint.expression in ONE_WAY:
            stricter, demand = _order_statistic(curve, constraint, risk)
            tightened.append(stricter)
            demands.append(demand)
    if predictive := [c for c in rule.constraints if c.expression in PREDICTIVE]:
        curve, tested = _learn_then_test(curve, predictive, risk)
        demands += [f"{c}: passed an exact test, one of {tested} made" for c in predictive]
    return Secured(curve, rule._replace(constraints=tuple(tightened), guarantee=None), demands)


def _errors(constraint: Inequality, cells: Cells) -> tuple[Any, Any, float]:
    """The subjects that count against a constraint, out of how many, and the share allowed."""
    fraction = METRICS[str(constraint.expression)].fraction
    assert fraction is not None
    part, whole = fraction(cells)
    if points_up(constraint.comparator):
        return whole - part, whole, float(1 - constraint.bound)
    return part, whole, float(constraint.bound)


def _at_most(errors: Any, trials: Any, rate: float) -> Any:
    """The binomial chance of so few errors."""
    from scipy.special import betaincc

    return np.where(errors < trials, betaincc(errors + 1, np.maximum(trials - errors, 1), rate), 1)


def _fewest(rate: float, risk: float) -> int:
    """The smallest sample in which no error at all is convincing."""
    return math.ceil(math.log(risk) / math.log1p(-rate) - 1e-9)


def _too_few(constraint: Inequality, needed: int, found: int) -> InfeasibleError:
    unit = (ONE_WAY | PREDICTIVE)[str(constraint.expression)]
    return InfeasibleError(
        f"Guaranteeing {constraint} needs at least {needed:,} {unit}; the data allow {found:,}.",
        "Collect more, or lower the constraint or --guarantee.",
    )


def _order_statistic(curve: Curve, constraint: Inequality, risk: float) -> tuple[Inequality, str]:
    _, whole, rate = _errors(constraint, curve.cells(0))
    size = int(whole)
    # The slack lets a chance that equals the risk exactly, such as 0.1 ** 1, count as within it.
    allowed = bisect_left(range(size), True, key=lambda k: _at_most(k, size, rate) > risk + 1e-15)
    allowed -= 1
    if allowed < 0:
        raise _too_few(constraint, _fewest(rate, risk), size)
    share = Fraction(allowed, size)
    if points_up(constraint.comparator):
        stricter = constraint._replace(comparator=">=", bound=1 - share)
    else:
        stricter = constraint._replace(comparator="<=", bound=share)
    unit = ONE_WAY[str(constraint.expression)]
    return stricter, f"{constraint}: at most {allowed:,} of {size:,} {unit} may count against it"


def _learn_then_test(curve: Curve, constraints: list[Inequality], risk: float) -> tuple[Curve, int]:
    """Keep the ranks, fixed without the labels, that pass a Bonferroni-corrected exact test."""
    each = max(_TESTED_RANKS // len(constraints), 2)
    ranks = np.unique(np.concatenate([_ranks(curve, c, risk, each) for c in constraints]))
    cells, level = curve.cells(ranks), risk / len(ranks)
    passed = np.ones(len(ranks), dtype=bool)
    for constraint in constraints:
        errors, whole, rate = _errors(constraint, cells)
        passes = _at_most(errors, whole, rate) <= level
        if not (passed & passes).any():
            raise _unproven(constraint, errors[passed], whole[passed], level, risk)
        passed &= passes
    return curve.only(ranks[passed]), len(ranks)


def _ranks(curve: Curve, constraint: Inequality, risk: float, count: int) -> Ints:
    """Positions whose denominators grow geometrically from the smallest that could pass."""
    if len(curve) <= count:
        return np.arange(len(curve))
    # A thinned grid is enough to place twenty ranks; it is dense at both ends.
    steps = np.geomspace(1, len(curve), min(len(curve) * 4, 2000)).astype(np.int64) - 1
    grid = np.unique(np.r_[steps, len(curve) - 1 - steps])
    _, whole, rate = _errors(constraint, curve.cells(grid))
    order = np.argsort(whole, kind="stable")
    largest, needed = max(whole.max(), 1), _fewest(rate, risk / _TESTED_RANKS)
    wanted = np.geomspace(min(needed, largest), largest, count).round()
    positions: Ints = grid[order[whole[order].searchsorted(wanted).clip(max=len(grid) - 1)]]
    return positions


def _unproven(
    constraint: Inequality, errors: Any, whole: Any, level: float, risk: float
) -> InfeasibleError:
    from scipy.special import betainccinv

    upward = points_up(constraint.comparator)
    rate = float(1 - constraint.bound if upward else constraint.bound)
    needed = _fewest(rate, risk / _TESTED_RANKS)
    if whole.max() < needed:
        return _too_few(constraint, needed, int(whole.max()))
    some = errors < whole
    share = betainccinv(errors[some] + 1, (whole - errors)[some], level).min(initial=1)
    return InfeasibleError(
        f"No tested threshold guarantees {constraint}: the best attainable guaranteed value is "
        f"{1 - share if upward else share:.4g}.",
        f"Relax it, or collect more data: even with no error it takes {needed:,} "
        f"{PREDICTIVE[str(constraint.expression)]}.",
    )
