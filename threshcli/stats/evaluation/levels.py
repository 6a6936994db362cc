"""The confidence levels of looks that share one error rate, alpha = 1 − confidence."""

from math import comb

_INTERIM_SHARE = 0.1


def look_confidence(confidence: float, looks: int, look: int) -> float:
    """Of a planned look, from 1. The interim ones share a tenth of alpha equally."""
    if looks == 1:
        return confidence
    share = 1 - _INTERIM_SHARE if look == looks else _INTERIM_SHARE / (looks - 1)
    return 1 - (1 - confidence) * share


def gate_confidence(confidence: float, earlier: int, blocked: int) -> float:
    """After n `earlier` gates, f of them `blocked`: 1 − alpha / ((n + 2) · C(n + 1, f)).

    The divisor is one over the chance that Laplace's rule of succession gives to those verdicts
    and then a pass. Over all the ways to a first false pass, these chances sum to at most 1.
    """
    return reveal_confidence(confidence, earlier + 1, blocked)


def reveal_confidence(confidence: float, earlier: int, blocked: int) -> float:
    """Of the evaluation that ends the gates: 1 − alpha / ((n + 1) · C(n, f)).

    It is 1 when the risk is too small for a float to hold. No interval then has any limit.
    """
    return 1 - (1 - confidence) * (1 / ((earlier + 1) * comb(earlier, blocked)))
