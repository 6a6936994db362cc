"""How large a test set must be to pass its marks."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from threshcli.errors import InputError
from threshcli.stats.arrays import Floats
from threshcli.stats.classifier import points_up
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.formulas import cells_of
from threshcli.stats.evaluation.paired_power import paired_curve
from threshcli.stats.evaluation.power_curve import LARGEST, Curve, Demand, binomial_blocks
from threshcli.stats.expression import Inequality
from threshcli.stats.marks import Mark
from threshcli.stats.results import Plan

# Each metric is a proportion of one side of a split of the subjects, or one minus that. Given the
# sizes of a split's two sides, their proportions are independent.
_SPLITS = [("sensitivity", "specificity"), ("ppv", "npv"), ("accuracy",), ("flag_rate",)]
_PAIRED_SPLITS = [("diff.sensitivity", "diff.specificity"), ("diff.accuracy",), ("diff.flag_rate",)]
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
        first, chances = binomial_blocks(subjects, self.share, 4000)
        for curve, sizes in zip(self.curves, (first, subjects - first), strict=False):
            if curve:
                chances *= (curve.floor() if floor else curve).at(sizes)
        return float(chances.sum())


def smallest_study(
    analysis: Analysis,
    expected: Sequence[float],
    power: float,
    prevalence: float | None = None,
    discordance: Sequence[float] = (),
) -> Plan:
    """The sizes from which all the marks pass together with at least this power.

    `expected` has the true value for each mark. `discordance` has the share of subjects on whom the
    lock and the baseline differ, for each `diff.` mark or once for all of them.
    Raises InputError if the marks cannot be planned, or no size will do.
    """
    for name, value in (("power", power), ("prevalence", prevalence)):
        if value is not None and not 0 < value < 1:
            raise InputError(f"The {name} is {value:g}.", "Give a number between 0 and 1.")
    _check_scopes(analysis.marks, expected)
    pairs = list(zip(analysis.marks, expected, strict=True))
    demands, rates = _by_proportion([(m.inequality, value) for m, value in pairs if not m.diff])
    curves = {name: Curve.of(demands[name], rates[name], analysis) for name in demands}
    curves |= _paired_curves([pair for pair in pairs if pair[0].diff], discordance, power, analysis)
    known = rates if prevalence is None else rates | {"prevalence": prevalence}
    splits = [
        _Split(names, [*map(curves.get, names)], _share(names[0].removeprefix("diff."), known))
        for names in _SPLITS + _PAIRED_SPLITS
        if curves.keys() & set(names)
    ]
    found = _exact_plan(splits[0], power) if len(splits) == 1 else _bounded_plan(splits, power)
    return replace(found, confidence=analysis.confidence)


def _check_scopes(marks: Sequence[Mark], expected: Sequence[float]) -> None:
    if not marks or len(marks) != len(expected):
        raise InputError(
            "Each pass mark needs one expected value.",
            "Give pairs such as --accept 'sensitivity>=0.8' --expect 0.9.",
        )
    if any(mark.each for mark in marks):
        raise InputError(
            "An each. mark has no one size, as every subgroup needs its own.",
            "Plan the mark without each., and recruit that many in every subgroup.",
        )
    if len({(mark.head, mark.role) for mark in marks}) > 1:
        raise InputError(
            "These marks are on different heads or cutoffs, whose joint power is unknown.",
            "Plan them one at a time, each with a share of the risk: --power 0.9 for two at 0.8.",
        )


def _by_proportion(
    criteria: list[tuple[Inequality, float]],
) -> tuple[dict[str, list[Demand]], dict[str, float]]:
    demands: dict[str, list[Demand]] = {}
    rates: dict[str, float] = {}
    for criterion, value in criteria:
        _check(criterion, value)
        complement = criterion.subject in _COMPLEMENTS
        name = _COMPLEMENTS.get(criterion.subject, criterion.subject)
        rate = 1 - value if complement else value
        if not math.isclose(rates.setdefault(name, rate), rate, abs_tol=1e-12):
            raise InputError(f"Two different values are expected of {name}.", "Make them agree.")
        demands.setdefault(name, []).append(Demand(criterion, complement))
    return demands, rates


def _paired_curves(
    pairs: list[tuple[Mark, float]], discordance: Sequence[float], power: float, analysis: Analysis
) -> dict[str, Curve]:
    if len(discordance) == 1 and pairs:
        discordance = list(discordance) * len(pairs)
    if len(discordance) != len(pairs):
        raise InputError(
            "--discordance goes with diff. marks: one for each, or one for all.",
            "It is the share of a mark's subjects whom the lock and the baseline call differently.",
        )
    curves = {}
    for (mark, change), discordant in zip(pairs, discordance, strict=True):
        name = "diff." + _COMPLEMENTS.get(mark.inequality.subject, mark.inequality.subject)
        if name in curves or not any(name in split for split in _PAIRED_SPLITS):
            raise InputError(
                f"There is no exact power for {mark} here.",
                "Plan one diff. mark each on sensitivity, specificity, accuracy or flag_rate.",
            )
        _check_margin(mark.inequality, change)
        curves[name] = paired_curve(mark.inequality, change, discordant, power, analysis)
    return curves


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
    _check_margin(criterion, expected)


def _check_margin(criterion: Inequality, expected: float) -> None:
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
    if impossible or np.abs(system[1:] @ cells).max(initial=0) > _ROUNDING:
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
    part, rest = cells_of(name)
    return part.astype(float), (part | rest).astype(float)


def _bounded_plan(splits: list[_Split], power: float) -> Plan:
    if any(split.share is None for split in splits):
        raise InputError(
            "These marks have different denominators, and the expected values do not say how "
            "large each will be.",
            "Give --prevalence and a mark on sensitivity, or plan them one at a time.",
        )
    subjects = _subjects(splits, power, 1)
    return Plan(subjects=subjects, power=_joint_power(splits, subjects), exact=False)


def _exact_plan(split: _Split, power: float) -> Plan:
    sizes = _side_sizes(split, power)
    reached = math.prod(float(c.at(n)) for c, n in zip(split.curves, sizes, strict=True) if c)
    if len(split.names) == 1:
        return Plan(subjects=sizes[0], power=reached)
    subjects = None
    if split.share is not None:
        shares = split.share, 1 - split.share
        on_average = max((n or 0) / share for n, share in zip(sizes, shares, strict=True))
        subjects = _subjects([split], power, math.ceil(round(on_average, 6)))
        reached = split.power(subjects)
    if split.names[0].endswith("sensitivity"):
        return Plan(positives=sizes[0], negatives=sizes[1], subjects=subjects, power=reached)
    return Plan(flagged=sizes[0], cleared=sizes[1], subjects=subjects, power=reached)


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
