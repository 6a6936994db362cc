"""The chance that a paired difference passes its mark, by the number of pairs."""

import math

import numpy as np

from threshcli.errors import InputError
from threshcli.stats.classifier import COMPARE, is_strict, points_up
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.binomial import Proportion, at_least
from threshcli.stats.evaluation.melded import least_change
from threshcli.stats.evaluation.normal import critical_z
from threshcli.stats.evaluation.power_curve import LARGEST, Curve, binomial_blocks
from threshcli.stats.expression import Inequality

_FINE, _COARSE = 1.03, 1.3  # the steps between the sizes that are tried
_NEGLIGIBLE = 1e-5


def paired_curve(
    mark: Inequality, change: float, discordance: float, power: float, analysis: Analysis
) -> Curve:
    """For a true `change`, where the two decisions differ on a share `discordance` of subjects.

    Each size takes many intervals, so sizes are 3% apart near the `power` that is sought.
    """
    if not abs(change) <= discordance <= 1 or not -1 < mark.bound < 1:
        raise InputError(
            f"'diff.{mark}' cannot be planned with a change of {change:g} and a discordance of "
            f"{discordance:g}.",
            "Give proportions. The discordance counts gains and losses, so it is at least as large "
            "as the change.",
        )
    sign = 1 if points_up(mark.comparator) else -1
    upward = mark._replace(
        comparator=">" if is_strict(mark.comparator) else ">=", bound=sign * mark.bound
    )
    gain_share = (1 + sign * change / discordance) / 2
    sizes, powers = [0], [0.0]
    while powers[-1] < 1 - min(1e-3, (1 - power) / 100) and sizes[-1] < LARGEST:
        near = power - 0.25 < powers[-1] < 1 - (1 - power) / 8
        sizes.append(max(sizes[-1] + 1, round(sizes[-1] * (_FINE if near else _COARSE))))
        powers.append(_power(sizes[-1], upward, discordance, gain_share, analysis))
    return Curve(np.array(sizes, dtype=float), np.array(powers))


def _power(
    pairs: int, mark: Inequality, discordance: float, gain_share: float, analysis: Analysis
) -> float:
    """Summed over the number of discordant pairs, and then over how many of those are gains."""
    counts, chances = binomial_blocks(pairs, discordance, 100)
    likely = chances > _NEGLIGIBLE
    discordant = np.round(counts[likely])
    needed = np.array([_gains_needed(int(each), pairs, mark, analysis) for each in discordant])
    return float(chances[likely] @ at_least(needed, discordant, gain_share))


def _gains_needed(discordant: int, pairs: int, mark: Inequality, analysis: Analysis) -> int:
    """The fewest with which the mark passes; one more than `discordant` if none will do."""
    bound, risk = float(mark.bound), (1 - analysis.confidence) / 2

    def passes(gains: int) -> bool:
        judged = (2 * gains - discordant) / pairs
        if analysis.accept_on == "bound":
            shares = (
                Proportion.of_counts(discordant, pairs),
                Proportion.of_counts(gains, discordant),
            )
            judged = least_change(*shares, risk)
        return bool(COMPARE[mark.comparator](judged, bound))

    # Start from the normal approximation and let the interval itself correct it.
    z = critical_z(analysis.confidence) if analysis.accept_on == "bound" else 0
    lead = bound * pairs + z * math.sqrt(max(discordant - bound**2 * pairs, 0))
    gains = min(max(math.ceil((discordant + lead + 1) / 2), 0), discordant + 1)
    while gains <= discordant and not passes(gains):
        gains += 1
    while gains > 0 and passes(gains - 1):
        gains -= 1
    return gains
