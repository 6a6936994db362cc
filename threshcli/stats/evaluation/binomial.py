"""Limits and tails of proportions. Counts may be arrays, and need not be whole."""

import numpy as np

from threshcli.stats.evaluation.analysis import IntervalMethod
from threshcli.stats.evaluation.normal import critical_z
from threshcli.stats.metrics import Number

METHOD_NAMES = {"wilson": "Wilson", "clopper-pearson": "Clopper-Pearson"}


def lower_limit(part: Number, whole: Number, confidence: float, method: IntervalMethod) -> Number:
    if method == "wilson":
        z = critical_z(confidence)
        root = z * np.sqrt(part * (whole - part) / whole + z * z / 4)
        # The product of the two roots gives the lower one without cancellation.
        return part * part / (whole * (part + z * z / 2 + root))
    from scipy.special import betaincinv

    return np.where(part > 0, betaincinv(part, whole - part + 1, (1 - confidence) / 2), 0.0)


def upper_limit(part: Number, whole: Number, confidence: float, method: IntervalMethod) -> Number:
    if method == "wilson":
        z = critical_z(confidence)
        root = z * np.sqrt(part * (whole - part) / whole + z * z / 4)
        return np.where(part < whole, (part + z * z / 2 + root) / (whole + z * z), 1.0)
    from scipy.special import betainccinv

    return np.where(part < whole, betainccinv(part + 1, whole - part, (1 - confidence) / 2), 1.0)


def limits(
    part: float, whole: float, confidence: float, method: IntervalMethod
) -> tuple[float, float]:
    arguments = part, whole, confidence, method
    return float(lower_limit(*arguments)), float(upper_limit(*arguments))


def at_least(count: Number, trials: Number, chance: float) -> Number:
    """The chance of `count` successes or more."""
    from scipy.special import betainc

    tail = betainc(count, trials - count + 1, chance)
    return np.where(count <= 0, 1.0, np.where(count >= trials + 1, 0.0, tail))
