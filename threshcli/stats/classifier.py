"""The decision rule that selection, evaluation, `apply` and SQL all share."""

import math
import operator
from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

Comparator = Literal[">=", ">", "<=", "<"]

COMPARE: dict[Comparator, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
}


def points_up(comparator: Comparator) -> bool:
    return comparator in (">=", ">")


def is_strict(comparator: Comparator) -> bool:
    return comparator in (">", "<")


def equal_is_high(comparator: Comparator) -> bool:
    """Whether a score equal to the threshold goes with those above it."""
    return points_up(comparator) != is_strict(comparator)


class Decision(Struct, frozen=True):
    comparator: Comparator
    threshold: float

    def flags(self, scores: Any) -> Any:
        """True for each score that is called positive."""
        return COMPARE[self.comparator](scores, self.threshold)

    def sql(self, column: str) -> str:
        name = '"' + column.replace('"', '""') + '"'
        if math.isinf(self.threshold):
            # SQL has no portable infinity. Either form is still NULL for a missing score.
            return f"{name} {'=' if self.flags(0.0) else '<>'} {name}"
        # With an exponent, the literal is a double rather than a decimal.
        literal = repr(self.threshold)
        return f"{name} {self.comparator} {literal if 'e' in literal else literal + 'e0'}"
