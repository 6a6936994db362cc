"""Limits and tails of proportions. Counts may be arrays, and need not be whole."""

import numpy as np

from threshcli.stats.evaluation.analysis import IntervalMethod
from threshcli.stats.evaluation.normal import critical_z
from threshcli.stats.metrics import Number

METHOD_NAMES = {"wilson": "Wilson", "clopper-pearson": "Clopper-Pearson"}


def lower_limit(part: Number, whole: Number, confidence: float, method: IntervalMethod) -> Number:
    if method == "wilson":
        return _wilson(part, whole, confidence)[0]
    from scipy.special import betainc, betaincinv

    shape, tail = (part, whole - part + 1), (1 - confidence) / 2
    limit = betaincinv(*shape, tail)
    corrected = _wilson(np.maximum(part - 0.5, 0), whole, confidence)[0]
    return np.where((part > 0) & _inverts(betainc(*shape, limit), tail), limit, corrected)


def upper_limit(part: Number, whole: Number, confidence: float, method: IntervalMethod) -> Number:
    if method == "wilson":
        return _wilson(part, whole, confidence)[1]
    from scipy.special import betaincc, betainccinv

    shape, tail = (part + 1, whole - part), (1 - confidence) / 2
    limit = betainccinv(*shape, tail)
    corrected = _wilson(np.minimum(part + 0.5, whole), whole, confidence)[1]
    return np.where((part < whole) & _inverts(betaincc(*shape, limit), tail), limit, corrected)


def _inverts(reached: Number, tail: float) -> Number:
    """SciPy's inverse is wrong at some huge sizes, such as 1,000 in 10 billion.

    There, Wilson's limit with a continuity correction is within 0.05% of the exact one.
    """
    return np.abs(reached - tail) <= 1e-4 * tail


def _wilson(part: Number, whole: Number, confidence: float) -> tuple[Number, Number]:
    z = critical_z(confidence)
    outer = part + z * z / 2 + z * np.sqrt(part * (whole - part) / whole + z * z / 4)
    # The product of the two roots gives the lower one without cancellation.
    return part * part / (whole * outer), np.where(part < whole, outer / (whole + z * z), 1.0)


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
