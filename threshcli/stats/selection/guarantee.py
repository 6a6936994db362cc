"""Constraints that hold in the population, not just on the sample, with a stated probability.

A rate of one class is held by an order statistic (Tong, Feng and Li 2018), and a predictive value
by Learn-then-Test (Angelopoulos et al. 2021). All the constraints of all the runs of a rule share
the risk equally, so by Bonferroni's inequality they hold together.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from threshcli.errors import InfeasibleError
from threshcli.messages.notice import Notice
from threshcli.messages.selection_messages import SelectionCode
from threshcli.stats.arrays import Flags, Floats, Ints
from threshcli.stats.classifier import points_up
from threshcli.stats.evaluation import binomial
from threshcli.stats.expression import Inequality
from threshcli.stats.metrics import METRICS, Cells
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.rule import Rule
from threshcli.stats.terms import ONE_WAY, PREDICTIVE

_TESTED_RANKS = 20
_SIDES = {"ppv": "flagged", "npv": "cleared"}


class PlainSearch(NamedTuple):
    """A rule whose plain optimum keeps the guarantee, among the candidates that pass `tests`."""

    rule: Rule
    tests: "RankTests | None" = None
    demands: tuple[Notice, ...] = ()

    def allowed(self, curve: Curve) -> Curve:
        return curve.only(self.tests.passing(curve)) if self.tests else curve


def plain_searches(
    rule: Rule, positives: int, negatives: int, candidates: int
) -> list[PlainSearch]:
    """The searches that a rule needs on a sample of this size.

    There is one for each cutoff. A band has a third, for when its cutoffs cross, which makes no
    test that the other two have not made. Raises InfeasibleError if the sample is too small.
    """
    searches = [*rule.sides, rule._replace(band=())] if rule.band else [rule]
    if rule.guarantee is None:
        return list(map(PlainSearch, searches))
    risk = (1 - rule.guarantee) / (len(rule.constraints) * rule.runs)
    sample = Cells(tp=0, fp=0, fn=positives, tn=negatives)
    predictive = tuple(c for c in rule.constraints if c.subject in PREDICTIVE)
    tests = RankTests.of(predictive, risk, sample.total, candidates)

    def plain(search: Rule) -> PlainSearch:
        tested = tuple(c for c in search.constraints if c in predictive)
        ranked = [_order_statistic(sample, c, risk) for c in search.constraints if c not in tested]
        demands = [demand for _, demand in ranked]
        demands += [
            Notice.of(SelectionCode.GUARANTEE_TEST, constraint=str(c), tests=tests.count)
            for c in tested
        ]
        return PlainSearch(
            search._replace(constraints=tuple(stricter for stricter, _ in ranked), guarantee=None),
            replace(tests, constraints=tested) if tested else None,
            tuple(demands),
        )

    return list(map(plain, searches))


def _errors(constraint: Inequality, cells: Cells) -> tuple[Any, Any, float]:
    """The subjects that count against a constraint, out of how many, and the share allowed."""
    fraction = METRICS[str(constraint.expression)].fraction
    assert fraction is not None
    part, whole = fraction(cells)
    errors = whole - part if points_up(constraint.comparator) else part
    return errors, whole, _allowed_rate(constraint)


def _allowed_rate(constraint: Inequality) -> float:
    return float(1 - constraint.bound if points_up(constraint.comparator) else constraint.bound)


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


def _order_statistic(
    sample: Cells, constraint: Inequality, risk: float
) -> tuple[Inequality, Notice]:
    """The constraint that the sample must meet, for the population to meet the one given."""
    _, whole, rate = _errors(constraint, sample)
    size = int(whole)
    # Bisection finds the first number of errors that is too likely at the limiting rate.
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
    return stricter, Notice.of(
        SelectionCode.GUARANTEE_ALLOWANCE,
        constraint=str(constraint),
        among=ONE_WAY[constraint.subject],
        allowed=allowed,
        size=size,
    )


@dataclass(frozen=True)
class RankTests:
    """Learn-then-Test: exact binomial tests at ranks fixed without the labels, under Bonferroni.

    For PPV, a rank r means the candidate that flags the fewest subjects but at least r. For NPV it
    is the same with the cleared subjects. Ranks grow geometrically from the least that could pass.
    """

    constraints: tuple[Inequality, ...]
    risk: float  # of each constraint
    ranks: dict[str, Floats]  # by the side that is counted; empty to test every candidate
    count: int

    @classmethod
    def of(
        cls, constraints: tuple[Inequality, ...], risk: float, subjects: int, candidates: int
    ) -> "RankTests":
        ranks = {}
        if candidates > _TESTED_RANKS + 1:
            sides = {_SIDES[c.subject]: c for c in constraints}
            for side, constraint in sides.items():
                least = min(_fewest(_allowed_rate(constraint), risk / _TESTED_RANKS), subjects)
                spaced = np.geomspace(least, subjects, _TESTED_RANKS // len(sides))
                ranks[side] = np.array(sorted(set(spaced.round())))
        return cls(constraints, risk, ranks, count=sum(map(len, ranks.values())) or candidates)

    def passes(self, constraint: Inequality, cells: Cells) -> Flags:
        passed: Flags = _at_most(*_errors(constraint, cells)) <= self.risk / self.count
        return passed

    def passing(self, curve: Curve) -> Ints:
        positions = self._positions(curve) if self.ranks else np.arange(len(curve))
        for constraint in self.constraints:
            cells = curve.cells(positions)
            if not len(positions := positions[self.passes(constraint, cells)]):
                errors, whole, _ = _errors(constraint, cells)
                raise _none_passed(constraint, errors, whole, self.risk / self.count, self.risk)
        return positions

    def _positions(self, curve: Curve) -> Ints:
        total = curve.cells(0).total
        found: list[Ints] = []
        for side, ranks in self.ranks.items():
            if side == "flagged":
                at = curve.first_flagging(ranks)
            else:  # the last that still clears so many
                at = curve.first_flagging(total - ranks + 1) - 1
            flagged = curve.cells(at[(at >= 0) & (at < len(curve))]).flagged
            # Given candidates can share their counts; the tie rule needs both ends of such a run.
            found += curve.first_flagging(flagged), curve.first_flagging(flagged + 1) - 1
        return np.array(sorted(set(np.concatenate(found))), dtype=np.int64)


def _none_passed(
    constraint: Inequality, errors: Any, whole: Any, level: float, risk: float
) -> InfeasibleError:
    upward = points_up(constraint.comparator)
    needed = _fewest(_allowed_rate(constraint), risk / _TESTED_RANKS)
    if whole.max(initial=0) < needed:
        return _too_few(constraint, needed, int(whole.max(initial=0)))
    some = whole > 0
    share = min(
        binomial.Proportion.of_counts(*counts).limits(1 - 2 * level)[1]
        for counts in zip(errors[some], whole[some], strict=True)
    )
    return InfeasibleError(
        f"No tested threshold guarantees {constraint}: the best attainable guaranteed value is "
        f"{1 - share if upward else share:.4g}.",
        f"Relax it, or collect more data: even with no error it takes {needed:,} "
        f"{PREDICTIVE[str(constraint.expression)]}.",
    )
