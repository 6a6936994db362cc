"""The normal distribution, from the standard library because SciPy is slow to import."""

import math
from statistics import NormalDist


def critical_z(confidence: float) -> float:
    return -NormalDist().inv_cdf((1 - confidence) / 2)


def two_sided_p(difference: float, variance: float) -> float:
    if variance <= 0:
        return float(difference == 0)
    return math.erfc(abs(difference) / math.sqrt(2 * variance))


def wald(value: float, variance: float, confidence: float) -> tuple[float, float]:
    margin = critical_z(confidence) * math.sqrt(variance)
    return value - margin, value + margin
