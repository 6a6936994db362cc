"""Constraints that hold in the population, not just on the sample, with a stated probability."""

import math
from bisect import bisect_left
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from threshcli.errors import InfeasibleError
from threshcli.stats.arrays import Flags, Floats, Ints
from threshcli.stats.classifier import points_up
from threshcli.stats.evaluation import binomial
from threshcli.stats.expression import Inequality
from threshcli.stats.metrics import METRICS, Cells
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.rule import ONE_WAY, PREDICTIVE, Rule

_TESTED_RANKS = 20
_SIDES = {"ppv": "flagged", "npv": "cleared"}


class Secured(NamedTuple):
    """A rule whose plain optimum keeps the guarantee, among the candidates that pass `tests`."""

    curve: Curve  # all the candidates
    rule: Rule
    tests: "RankTests | None"
    demands: list[str]

    def allowed(self) -> Curve:
        return self.curve.only(self.tests.survivors(self.curve)) if self.tests else self.curve


def secure(curve: Curve, rule: Rule) -> Secured:
    if rule.guarantee is None:
        return Secured(curve, rule, None, [])
    risk = (1 - rule.guarantee) / len(rule.constraints)
    one_way = [_order_statistic(curve, c, risk) for c in rule.constraints if c.subject in ONE_WAY]
    demands, tests = [demand for _, demand in one_way], None
    if predictive := [c for c in rule.constraints if c.subject in PREDICTIVE]:
        tests = RankTests(curve, predictive, risk)
        demands += [f"{c}: passed an exact test, one of {tests.count} made" for c in predictive]
    plain = rule._replace(constraints=tuple(stricter for stricter, _ in one_way), guarantee=None)
    return Secured(curve, plain, tests, demands)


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
    return binomial.at_least(trials - errors, trials, 1 - rate)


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


class RankTests:
    """Learn-then-Test: exact binomial tests at ranks fixed without the labels, under Bonferroni.

    For PPV, a rank r means the candidate that flags the fewest subjects but at least r. For NPV it
    is the same with the cleared subjects. Ranks grow geometrically from the least that could pass.
    """

    def __init__(self, curve: Curve, constraints: list[Inequality], risk: float) -> None:
        self.constraints, self.risk = constraints, risk
        self.ranks: dict[str, Floats] = {}  # by the side that is counted; empty to test everything
        whole, sides = curve.cells(0), {_SIDES[c.subject]: c for c in constraints}
        for side, constraint in sides.items() if len(curve) > _TESTED_RANKS + 1 else ():
            least = min(_fewest(_errors(constraint, whole)[2], risk / _TESTED_RANKS), whole.total)
            ranks = np.geomspace(least, whole.total, _TESTED_RANKS // len(sides))
            self.ranks[side] = np.array(sorted(set(ranks.round())))
        self.count = sum(map(len, self.ranks.values())) or len(curve)

    def passes(self, constraint: Inequality, cells: Cells) -> Flags:
        passed: Flags = _at_most(*_errors(constraint, cells)) <= self.risk / self.count
        return passed

    def survivors(self, curve: Curve) -> Ints:
        positions = self._positions(curve) if self.ranks else np.arange(len(curve))
        for constraint in self.constraints:
            cells = curve.cells(positions)
            if not len(positions := positions[self.passes(constraint, cells)]):
                errors, whole, _ = _errors(constraint, cells)
                raise _unproven(constraint, errors, whole, self.risk / self.count, self.risk)
        return positions

    def _positions(self, curve: Curve) -> Ints:
        total = curve.cells(0).total
        found: list[Ints] = []
        for side, ranks in self.ranks.items():
            cleared = side == "cleared"
            at = curve.first_flagging(total - ranks + 1 if cleared else ranks) - cleared
            flagged = curve.cells(at[(at >= 0) & (at < len(curve))]).flagged
            # Given candidates can share their counts; the tie rule needs both ends of such a run.
            found += curve.first_flagging(flagged), curve.first_flagging(flagged + 1) - 1
        return np.array(sorted(set(np.concatenate(found))), dtype=np.int64)


def _unproven(
    constraint: Inequality, errors: Any, whole: Any, level: float, risk: float
) -> InfeasibleError:
    upward = points_up(constraint.comparator)
    rate = float(1 - constraint.bound if upward else constraint.bound)
    needed = _fewest(rate, risk / _TESTED_RANKS)
    if whole.max(initial=0) < needed:
        return _too_few(constraint, needed, int(whole.max(initial=0)))
    some = whole > 0
    share = binomial.upper_limit(errors[some], whole[some], 1 - 2 * level, "clopper-pearson").min()
    return InfeasibleError(
        f"No tested threshold guarantees {constraint}: the best attainable guaranteed value is "
        f"{1 - share if upward else share:.4g}.",
        f"Relax it, or collect more data: even with no error it takes {needed:,} "
        f"{PREDICTIVE[str(constraint.expression)]}.",
    )
