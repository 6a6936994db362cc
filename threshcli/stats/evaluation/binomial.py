"""Limits and tails of one proportion. Counts need not be whole."""

import math
from typing import NamedTuple

import numpy as np

from threshcli.stats.evaluation.normal import critical_z
from threshcli.stats.evaluation.quadrature import Distribution, logit_beta
from threshcli.stats.metrics import Number

Limits = tuple[float, float]


class Amount(NamedTuple):
    """One side of a proportion: a sum of weights, which without weights is a count."""

    total: float
    squares: float  # the sum of the squared weights
    unseen: float  # the weight of one more row that the sample might have put here

    @classmethod
    def of_count(cls, count: float) -> "Amount":
        return cls(count, count, 1.0)

    def joined(self, other: "Amount") -> "Amount":
        unseen = max(self.unseen, other.unseen)
        return Amount(self.total + other.total, self.squares + other.squares, unseen)

    def reduced(self, design_effect: float) -> "Amount":
        """To that many times fewer rows of the same weights."""
        return Amount(self.total / design_effect, self.squares / design_effect, self.unseen)

    def padded(self) -> "Amount":
        return Amount(self.total + self.unseen, self.squares + self.unseen**2, self.unseen)

    @property
    def scale(self) -> float:
        """Of the gamma variable with this mean and variance (Fay and Feuer 1997)."""
        return self.squares / self.total

    @property
    def shape(self) -> float:
        return self.total / self.scale


class Proportion(NamedTuple):
    """part / (part + rest).

    Its lower limit is a quantile of the ratio of two gamma variables, one for the part and one for
    the rest with a row added. For counts that is Beta(part, rest + 1), Clopper and Pearson's
    limit. The ratio of Fay-Feuer limits, for weights, is ours.
    """

    part: Amount
    rest: Amount

    @classmethod
    def of_counts(cls, part: float, whole: float) -> "Proportion":
        return cls(Amount.of_count(part), Amount.of_count(whole - part))

    @property
    def complement(self) -> "Proportion":
        return Proportion(self.rest, self.part)

    def lower_logits(self) -> Distribution:
        """The distribution whose quantiles are the lower limits of the logit."""
        if not self.part.total:
            return Distribution(np.full(2, -math.inf), np.ones(1))
        rest = self.rest.padded()
        shift = math.log(self.part.scale / rest.scale)
        return logit_beta(self.part.shape, rest.shape).distribution.mapped(lambda z: z + shift)

    def lower_logit(self, risk: float) -> float:
        """The logit of the one-sided lower limit that is too high with this chance."""
        if not self.part.total or not risk:
            return -math.inf
        rest = self.rest.padded()
        shift = math.log(self.part.scale / rest.scale)
        return logit_beta(self.part.shape, rest.shape).quantile(risk) + shift

    def limits(self, confidence: float) -> Limits:
        risk = (1 - confidence) / 2
        low, high = self.lower_logit(risk), -self.complement.lower_logit(risk)
        return float(expit(low)), float(expit(high))

    def sign_test(self) -> float:
        """The two-sided p-value of a half, which these limits exclude just when it is small."""

        def one_sided(side: Proportion) -> float:
            if not side.part.total:
                return 1.0
            part, rest = side.part, side.rest.padded()
            even = rest.scale / (rest.scale + part.scale)
            return float(at_least(part.shape, part.shape + rest.shape - 1, even))

        return min(1.0, 2 * one_sided(self), 2 * one_sided(self.complement))


def log_expit(logits: Number) -> Number:
    return -np.logaddexp(0, -logits)


@np.errstate(over="ignore")
def expit(logits: Number) -> Number:
    return 1 / (1 + np.exp(-logits))


def wilson(part: Number, whole: Number, confidence: float) -> tuple[Number, Number]:
    """Wilson's score limits, with no continuity correction. The counts may be arrays."""
    z = critical_z(confidence)
    outer = part + z * z / 2 + z * np.sqrt(part * (whole - part) / whole + z * z / 4)
    # The product of the two roots gives the lower one without cancellation.
    return part * part / (whole * outer), np.where(part < whole, outer / (whole + z * z), 1.0)


def at_least(count: Number, trials: Number, chance: float) -> Number:
    """The binomial chance of `count` successes or more. The counts may be arrays."""
    from scipy.special import betainc

    tail = betainc(count, trials - count + 1, chance)
    return np.where(count <= 0, 1.0, np.where(count >= trials + 1, 0.0, tail))
