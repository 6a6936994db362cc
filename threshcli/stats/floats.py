"""Metrics and expressions in plain floats."""

import operator
from collections.abc import Callable

import numpy as np

from threshcli.stats.expression import Expression, fold
from threshcli.stats.metrics import Cells, Number, Setting, measure


def _finite(values: Number) -> Number:
    return np.where(np.isfinite(values), values, np.nan)


_FUNCTIONS: dict[str, Callable[..., Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: _finite(a / b),
    "abs": np.abs,
    "sqrt": np.sqrt,
    "min": np.minimum,
    "max": np.maximum,
}


@np.errstate(all="ignore")
def figure(name: str, cells: Cells, setting: Setting) -> Number:
    """A metric as it is reported: nan for 0/0 and inf for x/0."""
    return measure(name, cells, setting)


@np.errstate(all="ignore")
def value(expression: Expression, cells: Cells, setting: Setting) -> Number:
    """An expression as selection sees it: nan after any division by zero."""
    return fold(expression, lambda n: _finite(measure(n, cells, setting)), np.float64, _FUNCTIONS)
