"""The choice of a number between two neighbouring scores."""

import math
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from threshcli.stats.metrics import as_written

_COARSEST = -300  # places; rounding to fewer could overflow


class Gap(NamedTuple):
    """The thresholds that make the same calls: one score, and all up to but not its neighbour."""

    closed: float
    open: float
    as_compared: Callable[[float], float]

    def holds(self, threshold: float) -> bool:
        seen = self.as_compared(threshold)
        low, high = sorted((self.closed, self.open))
        return bool(seen == self.closed or low < seen < high)

    def middle(self) -> float:
        if math.isinf(self.closed) or math.isinf(self.open):
            return self.closed
        middle = float((as_written(self.closed) + as_written(self.open)) / 2)
        # Between neighbouring doubles the middle can round to the far one, changing the counts.
        return middle if self.holds(middle) else self.closed

    def shortest(self, near: float) -> float:
        """The decimal in the gap with the fewest places: `near` rounded, or else the middle."""
        if math.isinf(near) or not self.holds(near):
            return near
        size = max(abs(end) for end in (near, self.closed, self.open) if math.isfinite(end))
        for places in count(max(-math.ceil(math.log10(size or 1)), _COARSEST)):
            # An infinite end is as good as one a step away.
            closed, other = (
                near + math.copysign(10.0**-places, end) if math.isinf(end) else end
                for end in (self.closed, self.open)
            )
            for start in (near, closed / 2 + other / 2, closed):
                if math.isfinite(start) and self.holds(rounded := round(start, places)):
                    return rounded + 0.0  # never -0.0
        raise AssertionError("with enough places, `near` is itself")
