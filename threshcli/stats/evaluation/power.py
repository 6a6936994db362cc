"""How large a test set must be to pass its gate."""

import math
from bisect import bisect_left
from typing import NamedTuple, cast

import numpy as np

from threshcli.errors import InputError
from threshcli.stats.arrays import Floats
from threshcli.stats.classifier import points_up
from threshcli.stats.evaluation.analysis import AcceptOn, Analysis, IntervalMethod
from threshcli.stats.evaluation.binomial import at_least
from threshcli.stats.evaluation.power_curve import LARGEST, Curve, Mark
from threshcli.stats.expression import Inequality
from threshcli.stats.metrics import METRICS, Cells, Setting
from threshcli.stats.results import Plan

# Each metric is a proportion of one side of a split of the subjects, or one minus that. Given the
# sizes of a split's two sides, their proportions are independent.
_SPLITS = [("sensitivity", "specificity"), ("ppv", "npv"), ("accuracy",), ("flag_rate",)]
_COMPLEMENTS = {"fnr": "sensitivity", "fpr": "specificity"}
_PLANNABLE = [name for split in _SPLITS for name in split] + list(_COMPLEMENTS)
_MOST_SUBJECTS = 100 * LARGEST
_ROUNDING = 0.01  # how far expected values may be from fitting one table


class _Split(NamedTuple):
    names: tuple[str, ...]
    curves: list[Curve | None]  # one for each side, None where there is no mark
    share: float | None  # of the subjects on the first side, if the expected values settle it

    def power(self, subjects: int, floor: bool = False) -> float:
        """Averaged over how the subjects may fall on the two sides."""
        assert self.share is not None
        mean = subjects * self.share
        reach = 8 * math.sqrt(mean * (1 - self.share)) + 8
        ends = max(0, mean - reach), min(subjects, mean + reach) + 1
        edges = np.unique(np.linspace(*ends, 4001).astype(np.int64)).astype(float)
        chances = -np.diff(at_least(edges, subjects, self.share))
        first = (edges[:-1] + edges[1:] - 1) / 2
        for curve, sizes in zip(self.curves, (first, subjects - first), strict=False):
            if curve:
                chances *= (curve.floor() if floor else curve).at(sizes)
        return float(chances.sum())


def plan(
    criteria: list[Inequality],
    expected: list[float],
    power: float,
    prevalence: float | None,
    confidence: float,
    interval: str,
    accept_on: str,
) -> Plan:
    """The sizes from which every criterion passes together with at least this power."""
    for name, value in (("power", power), ("prevalence", prevalence)):
        if value is not None and not 0 < value < 1:
            raise InputError(f"The {name} is {value:g}.", "Give a number between 0 and 1.")
    marks, rates = _by_proportion(criteria, expected)
    method, on = cast(IntervalMethod, interval), cast(AcceptOn, accept_on)
    analysis = Analysis(Setting(), confidence, method, accept_on=on)
    known = rates if prevalence is None else rates | {"prevalence": prevalence}
    shares = {names: _share(names[0], known) for names in _SPLITS if marks.keys() & set(names)}
    curves = {name: Curve.of(marks[name], rates[name], analysis) for name in marks}
    splits = [_Split(names, [*map(curves.get, names)], share) for names, share in shares.items()]
    if len(splits) == 1:
        return _exact_plan(splits[0], power)
    if None in shares.values():
        raise InputError(
            "These criteria have different denominators, and the expected values do not say how "
            "large each will be.",
            "Give --prevalence and a criterion on sensitivity, or plan them one at a time.",
        )
    subjects = _subjects(splits, power, 1)
    return Plan(None, None, subjects, _joint_power(splits, subjects), exact=False)


def _by_proportion(
    criteria: list[Inequality], expected: list[float]
) -> tuple[dict[str, list[Mark]], dict[str, float]]:
    if not criteria or len(criteria) != len(expected):
        raise InputError(
            "Each criterion needs one expected value.",
            "Give pairs such as --accept 'sensitivity>=0.8' --expect 0.9.",
        )
    marks: dict[str, list[Mark]] = {}
    rates: dict[str, float] = {}
    for criterion, value in zip(criteria, expected, strict=True):
        _check(criterion, value)
        complement = criterion.subject in _COMPLEMENTS
        name = _COMPLEMENTS.get(criterion.subject, criterion.subject)
        rate = 1 - value if complement else value
        if not math.isclose(rates.setdefault(name, rate), rate, abs_tol=1e-12):
            raise InputError(f"Two different values are expected of {name}.", "Make them agree.")
        marks.setdefault(name, []).append(Mark(criterion, complement))
    return marks, rates


def _check(criterion: Inequality, expected: float) -> None:
    if criterion.subject not in _PLANNABLE:
        raise InputError(
            f"There is no exact power for {criterion.subject}.",
            f"Plan for {', '.join(_PLANNABLE[:-1])} or {_PLANNABLE[-1]}.",
        )
    if not (0 < criterion.bound < 1 and 0 <= expected <= 1):
        raise InputError(
            f"'{criterion}', with {expected:g} expected, cannot be planned.",
            "Give the mark and the expected value as proportions between 0 and 1.",
        )
    margin = expected - float(criterion.bound)
    if (margin if points_up(criterion.comparator) else -margin) <= 0:
        raise InputError(
            f"The expected {expected:g} does not beat '{criterion}', so no size makes a pass sure.",
            "Expect a better value, or set an easier mark.",
        )


def _share(name: str, known: dict[str, float]) -> float | None:
    """The share of all subjects in a proportion's denominator, if the known values settle it."""
    # Each known proportion is a linear equation in the four cells, which sum to 1.
    fractions = {key: _fraction(key) for key in known}
    equations = [part - known[key] * whole for key, (part, whole) in fractions.items()]
    system = np.array([np.ones(4), *equations])
    inverse = np.linalg.pinv(system)
    cells, whole = inverse[:, 0], _fraction(name)[1]
    settled = np.allclose(whole @ inverse @ system, whole)
    impossible = np.linalg.matrix_rank(system) == 4 and cells.min() < -1e-9
    if impossible or np.abs(system[1:] @ cells).max() > _ROUNDING:
        raise InputError(
            f"No population has these values of {', '.join(known)} together.",
            "Work the expected values out from one 2×2 table.",
        )
    if whole.all():
        return 1.0
    if "prevalence" in known and name == "sensitivity":
        return known["prevalence"]
    share = float(whole @ cells)
    return share if settled and 1e-12 < share < 1 - 1e-12 else None


def _fraction(name: str) -> tuple[Floats, Floats]:
    """Which cells are in a proportion's numerator, and which in its denominator."""
    fraction = METRICS[name].fraction
    assert fraction is not None
    return fraction(Cells(*np.eye(4)))


def _exact_plan(split: _Split, power: float) -> Plan:
    sizes = _side_sizes(split, power)
    reached = math.prod(float(c.at(n)) for c, n in zip(split.curves, sizes, strict=True) if c)
    if len(split.names) == 1:
        return Plan(None, None, sizes[0], reached)
    subjects = None
    if split.share is not None:
        shares = split.share, 1 - split.share
        on_average = max((n or 0) / share for n, share in zip(sizes, shares, strict=True))
        subjects = _subjects([split], power, math.ceil(round(on_average, 6)))
        reached = split.power(subjects)
    if split.names[0] == "sensitivity":
        return Plan(sizes[0], sizes[1], subjects, reached)
    return Plan(None, None, subjects, reached, flagged=sizes[0], cleared=sizes[1])


def _side_sizes(split: _Split, power: float) -> list[int | None]:
    """With marks on both sides, the pair that takes the fewest subjects."""
    first, second = split.curves[0], split.curves[-1]
    if len(split.curves) == 2 and first and second:
        left_over = power / np.maximum(first.floor().power, power / 2)
        pairs = np.array([first.sizes, second.size_for(left_over)])
        if split.share is None:
            subjects = pairs.sum(axis=0)
        else:
            subjects = np.maximum(pairs[0] / split.share, pairs[1] / (1 - split.share))
        sizes = list(pairs[:, subjects.argmin()])
    else:
        sizes = [curve.size_for(power) if curve else None for curve in split.curves]
    if math.inf in sizes:
        raise _too_large()
    return [None if size is None else int(size) for size in sizes]


def _subjects(splits: list[_Split], power: float, fewest: int) -> int:
    def enough(subjects: int) -> bool:
        return _joint_power(splits, subjects, floor=True) >= power

    most = fewest
    while most <= _MOST_SUBJECTS and not enough(most):
        fewest, most = most, 2 * most
    if most > _MOST_SUBJECTS:
        raise _too_large()
    return fewest + bisect_left(range(fewest, most), True, key=enough)


def _joint_power(splits: list[_Split], subjects: int, floor: bool = False) -> float:
    """Exact for one split, and Bonferroni's lower bound for several."""
    return 1 - sum(1 - split.power(subjects, floor) for split in splits)


def _too_large() -> InputError:
    return InputError(
        f"This study would need over {LARGEST:,} subjects.",
        "Leave more room between each mark and its expected value, or ask for less power.",
    )
