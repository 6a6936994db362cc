"""How numbers and short phrases are written."""

import math
from collections.abc import Iterable

from threshcli.data.dataset import Dataset
from threshcli.stats.classifier import Decision
from threshcli.stats.results import Estimate

UNDEFINED = "undefined"


def number(value: float | None, marks: Iterable[float] = ()) -> str:
    """About three digits, and more where rounding would reach 1 or reach or cross a mark."""
    if value is None:
        return UNDEFINED
    size = abs(value)
    if size and not 1e-5 <= size < 1e15:
        return f"{value:.3g}"
    if size >= 10 and size == int(size):
        return f"{value:,.0f}"
    usual = sum(size < step for step in (10, 100, 1000))
    if 0 < size < 0.01:
        usual = 1 - math.floor(math.log10(size))
    landmarks = (1, *marks)
    for digits in range(usual, 17):
        shown = round(value, digits)
        if all((shown > m, shown < m) == (value > m, value < m) for m in landmarks):
            return f"{value + 0.0:,.{digits}f}"
    return repr(value)


def signed(value: float | None) -> str:
    return "+" * (value is not None and value > 0) + number(value)


def given(value: float) -> str:
    """A number that the user typed."""
    return repr(value).removesuffix(".0")


def percent(share: float) -> str:
    """Of a level that the user typed."""
    return f"{share * 100:.10g}%"


def limits(estimate: Estimate, marks: Iterable[float] = ()) -> str:
    if estimate.low is None or estimate.high is None:
        return ""
    marks = tuple(marks)
    return f"{number(estimate.low, marks)} to {number(estimate.high, marks)}"


def with_limits(estimate: Estimate) -> str:
    return number(estimate.value) + (f" ({span})" if (span := limits(estimate)) else "")


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {number(p, [0.01, 0.05])}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def series(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def in_sentence(title: str) -> str:
    """A metric's title as it is written after the start of a sentence."""
    proper = not title[1].islower() or title.startswith(("Youden", "Jaccard", "Cohen", "Brier"))
    return title if proper else title[0].lower() + title[1:]


def condition(score: str, decision: Decision) -> str:
    return f"{score} {decision.comparator} {decision.threshold!r}"


def decision_sentence(score: str, decision: Decision) -> str:
    extreme = ""
    if math.isinf(decision.threshold):
        extreme = f", which flags {'everybody' if decision.flags(0.0) else 'nobody'}"
    return f"Call positive when {condition(score, decision)}{extreme}"


def size_of(data: Dataset) -> str:
    positives, negatives = data.identity.positives, data.identity.negatives
    whole = counted(data.subjects, "subject")
    if data.repeated:
        whole = f"{counted(positives + negatives, 'observation')} of {whole}"
    return f"{whole} ({positives:,} positive, {negatives:,} negative)"


def exclusions(data: Dataset) -> str:
    out = data.excluded
    return (
        f"{out.total:,} without a score or label ({out.positives:,} positive, "
        f"{out.negatives:,} negative, {out.unlabelled:,} unlabelled)"
    )
