"""Where a value lies along an axis, and which values the axis names."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from threshcli.report.charts import Axis

LARGEST = 1e300  # leaves room to subtract


class Scale(NamedTuple):
    """Maps `low` to the position `start`, and `high` to `end`."""

    axis: Axis
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        """The position, which lies beyond the ends for a value that does."""
        low, high = self._linear(self.low), self._linear(self.high)
        share = (self._linear(value) - low) / (high - low)
        return self.start + min(max(share, -1e6), 1e6) * (self.end - self.start)

    def clamped(self, value: float) -> float:
        return self(min(max(value, self.low), self.high))

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def ticks(self, most: int) -> list[tuple[float, str]]:
        """No more than `most` round values with their texts, or all of the axis's own words."""
        if self.axis.words:
            return [(value, word) for value, word in self.axis.words if self.holds(value)]
        values = self._decades(most) if self.axis.log else []
        if len(values) < 2:
            values = self._multiples(most)
        return [(value, _written(value)) for value in values]

    def to_round_ends(self) -> "Scale":
        """Widened a little, so that a tick is likely to stand at each end."""
        rough = (self.high - self.low) / 5
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(unit * power for unit in (1, 2, 5, 10) if unit * power >= rough)
        low, high = math.floor(self.low / step) * step, math.ceil(self.high / step) * step
        return self._replace(low=low - step / 1e6, high=high + step / 1e6)

    def _linear(self, value: float) -> float:
        return math.log(max(value, math.ulp(0))) if self.axis.log else value

    def _multiples(self, most: int) -> list[float]:
        power = math.floor(math.log10((self.high - self.low) / most))
        for unit in (1, 2, 5, 10, 20):
            step = unit * 10.0**power
            near = range(math.floor(self.low / step), math.ceil(self.high / step) + 1)
            values = [value for n in near if self.holds(value := float(f"{n * unit}e{power}"))]
            if len(values) <= most:
                break
        return values

    def _decades(self, most: int) -> list[float]:
        powers = range(math.floor(math.log10(self.low)), math.ceil(math.log10(self.high)) + 1)
        for units in ((1, 2, 5), (1, 3), (1,)):
            values = [v for p in powers for unit in units if self.holds(v := float(f"{unit}e{p}"))]
            if len(values) <= most:
                return values
        return values[:: math.ceil(len(values) / most)]


def scale(axis: Axis, values: Iterable[float | None], start: float, end: float) -> Scale:
    """A scale over the axis's own span, or else over the values that it can show."""
    least = 0 if axis.log else -LARGEST
    shown = [v for v in axis.span or values if v is not None and least < v <= LARGEST] or [1.0]
    low, high = min(shown), max(shown)
    size = max(abs(low), abs(high))
    if high - low <= max(size * 1e-13, 1 / LARGEST):
        margin = size / 10 if size > 1 / LARGEST else 1
        low, high = low - margin, high + margin
    return Scale(axis._replace(log=axis.log and low > 0), low, high, start, end)


def densities(counts: Sequence[float], edges: Sequence[float]) -> list[float]:
    """Each bin's share of the whole, for each unit of its drawn width, which is at least one."""
    total = sum(counts) or 1
    return [n / total / max(b - a, 1) for n, (a, b) in zip(counts, pairwise(edges), strict=True)]


def _written(value: float) -> str:
    text = f"{value:,.14g}"
    if value and not 1e-4 <= abs(value) < 1e7:
        digits, power = f"{value:.13e}".split("e")
        text = f"{digits.rstrip('0').rstrip('.')}e{int(power)}"
    return text.replace("-", "−")
