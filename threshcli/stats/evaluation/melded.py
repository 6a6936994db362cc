"""Melded intervals: for a function of two proportions, from the limits of each.

A lower limit is a quantile of the function, with each proportion drawn from the distribution of
whichever of its own limits lowers the result (Fay, Proschan and Brittain 2015).
"""

import math
from collections.abc import Callable

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.evaluation.binomial import Amount, Limits, Proportion, expit, log_expit
from threshcli.stats.evaluation.quadrature import quantile_of_sum

Scale = Callable[[Floats], Floats]  # an increasing function of a proportion's logit


def difference(first: Proportion, second: Proportion, confidence: float) -> Limits:
    """Of first − second, for independent proportions."""
    low, high = _contrast(first, second, expit, confidence)
    return max(low, -1.0), min(high, 1.0)


def ratio(first: Proportion, second: Proportion, confidence: float) -> Limits:
    """Of first / second, for independent proportions."""
    return _exponentials(_contrast(first, second, log_expit, confidence))


def odds_ratio(first: Proportion, second: Proportion, confidence: float) -> Limits:
    """Of the odds of the first over the odds of the second, for independent proportions."""
    return _exponentials(_contrast(first, second, lambda logits: logits, confidence))


def paired_difference(discordant: Proportion, gains: Proportion, confidence: float) -> Limits:
    """Of the change in a proportion between paired calls (Fay and Lumbard 2021).

    The change is t × (2b − 1), where t is the share of pairs that are `discordant` and b the share
    of those that are `gains`. The interval excludes 0 just when McNemar's exact test rejects.
    """
    risk = (1 - confidence) / 2
    if not risk:
        return -1.0, 1.0
    low = least_change(discordant, gains, risk)
    return low, -least_change(discordant, gains.complement, risk)


def weighted_change(gained: Amount, lost: Amount, agreed: Amount, confidence: float) -> Limits:
    """Of a paired change under unequal weights, as the share gained less the share lost.

    `paired_difference` needs t and b to be independent, and one heavy gain raises both. These two
    shares are not independent either, so the delta method's variance, with half a row added to each
    side, sets a design effect. The method is ours.
    """
    sides = gained, lost, agreed
    totals = np.array([side.total + side.unseen / 2 for side in sides])
    squares = np.array([side.squares + side.unseen**2 / 2 for side in sides])
    up, down = np.eye(3)[:2] - totals[:2, None] / totals.sum()  # in proportion to the slopes
    effect = max(1.0, float((up - down) ** 2 @ squares / ((up**2 + down**2) @ squares)))
    gained, lost, agreed = (side.reduced(effect) for side in sides)
    shares = Proportion(gained, lost.joined(agreed)), Proportion(lost, gained.joined(agreed))
    return difference(*shares, confidence)


def _contrast(first: Proportion, second: Proportion, scale: Scale, confidence: float) -> Limits:
    def lower(left: Proportion, right: Proportion) -> float:
        # A proportion's upper logit is minus its complement's lower one.
        minus_right = right.complement.lower_logits().mapped(lambda logits: -scale(-logits))
        return quantile_of_sum(left.lower_logits().mapped(scale), minus_right, (1 - confidence) / 2)

    return lower(first, second), -lower(second, first)


@np.errstate(over="ignore")
def _exponentials(limits: Limits) -> Limits:
    return float(np.exp(limits[0])), float(np.exp(limits[1]))


def least_change(discordant: Proportion, gains: Proportion, risk: float) -> float:
    """The lower limit of `paired_difference`, which is too high with this chance.

    A gain is least when t is low, and a loss when t is high. The product's logarithm is a sum.
    """
    lowest_balance = math.tanh(gains.lower_logit(risk) / 2)  # 2b − 1
    if lowest_balance == 0:
        return 0.0
    sign = math.copysign(1, lowest_balance)
    shares = (discordant if sign > 0 else discordant.complement).lower_logits()
    # Balances of the other sign lie beyond the limit whatever t is. Any small size stands for them.
    small = abs(lowest_balance) * 1e-6
    balances = gains.lower_logits().mapped(
        lambda logits: sign * np.log(np.maximum(sign * np.tanh(logits / 2), small))
    )
    log_shares = shares.mapped(lambda logits: sign * log_expit(sign * logits))
    return sign * math.exp(sign * quantile_of_sum(log_shares, balances, risk))
