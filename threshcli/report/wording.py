"""How numbers, names and short phrases are written."""

import math
import re
from collections.abc import Iterable, Sequence

from threshcli.protocol.interpretation import pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import Comparator, Head, Role
from threshcli.stats.marks import Mark
from threshcli.stats.metrics import TITLES
from threshcli.stats.results import Difference, Estimate

UNDEFINED = "undefined"
ZONE_TITLES = {"ruled_out": "Ruled out", "undecided": "Undecided", "ruled_in": "Ruled in"}
ROLE_TITLES: dict[Role, str] = {"rule_out": "Rule-out", "rule_in": "Rule-in"}
COMPARATOR_WORDS: dict[Comparator, str] = {
    ">=": "at least",
    ">": "above",
    "<=": "at most",
    "<": "below",
}
_TITLES = TITLES | {"undecided_rate": "Undecided share", "dor": "Diagnostic odds ratio"}
_PROPER_NOUNS = "Youden", "Jaccard", "Cohen", "Brier"


def number(value: float | None, marks: Iterable[float] = ()) -> str:
    """About three digits, and more where rounding would reach 1 or reach or cross a mark."""
    if value is None:
        return UNDEFINED
    size = abs(value)
    if size and not 1e-5 <= size < 1e15:
        return f"{value:.3g}"
    if size >= 10 and size == int(size):
        return f"{value:,.0f}"
    landmarks = (1, *marks)
    for digits in range(_decimals(size), 17):
        shown = round(value, digits)
        if all((shown > m, shown < m) == (value > m, value < m) for m in landmarks):
            return f"{value + 0.0:,.{digits}f}"
    return repr(value)


def _decimals(size: float) -> int:
    """Three for a proportion, and otherwise enough for two or three significant digits."""
    if 0 < size < 0.01:
        return 1 - math.floor(math.log10(size))
    if size < 1.1:
        return 3
    return max(0, 2 - math.floor(math.log10(size)))


def signed(value: float | None, marks: Iterable[float] = ()) -> str:
    text = number(value, marks)
    return f"+{text}" if value is not None and value > 0 else text


def given(value: float) -> str:
    """A number with all its digits, as for one that the user typed."""
    return repr(value).removesuffix(".0")


def short(threshold: float, apart_from: Iterable[float] = ()) -> str:
    """A score in three digits, or as many as tell it from the others. Whole digits all stay."""
    others = set(apart_from) - {threshold}
    whole_digits = len(f"{abs(threshold):.0f}") if abs(threshold) < 1e15 else 0
    for digits in range(max(3, whole_digits), 17):
        text = f"{threshold:.{digits}g}"
        if all(text != f"{other:.{digits}g}" for other in others):
            return given(float(text))
    return given(threshold)


def percent(share: float) -> str:
    """A level, as typed or to two digits of what it leaves to chance."""
    typed = f"{share * 100:.12g}"
    if len(typed) <= 6 or share >= 1:
        return f"{typed}%"
    digits = 1 - math.floor(math.log10(100 * (1 - share)))
    return f"{share * 100:.{max(digits, 1)}f}%"


def limits(estimate: Estimate | Difference, marks: Iterable[float] = ()) -> str:
    """Empty if there is no interval."""
    if estimate.low is None or estimate.high is None:
        return ""
    marks = tuple(marks)
    return f"{number(estimate.low, marks)} to {number(estimate.high, marks)}"


def with_limits(estimate: Estimate, marks: Iterable[float] = ()) -> str:
    marks = tuple(marks)
    value, span = number(estimate.value, marks), limits(estimate, marks)
    return f"{value} ({span})" if span else value


def interval_title(confidence: float) -> str:
    return f"{percent(confidence)} interval"


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {number(p, [0.01, 0.05])}"


def plural(count: int, noun: str) -> str:
    return noun if count == 1 else f"{noun}s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {plural(count, noun)}"


def series(items: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def at_most(count: int, items: Sequence[str]) -> list[str]:
    """The items, or the first few and how many more there are."""
    if len(items) <= count + 1:
        return list(items)
    return [*items[:count], f"{len(items) - count:,} more"]


def left_to_report(rows: int) -> str | None:
    """For a table that a summary cuts short."""
    return f"The report has {rows:,} more." if rows else None


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_sentence(title: str) -> str:
    """A metric's title as it is written after the start of a sentence."""
    proper = not title[1:2].islower() or title.startswith(_PROPER_NOUNS)
    return title if proper else title[0].lower() + title[1:]


def title_of(metric: str, role: Role | None = None) -> str:
    """Of a metric, at one cutoff of a band if there is a `role`. An expression is its own title."""
    title = _TITLES.get(metric, metric)
    return f"{ROLE_TITLES[role]} {in_sentence(title)}" if role else title


def mark_title(mark: Mark) -> str:
    """What a pass mark is about, apart from its head and subgroup."""
    title = title_of(mark.inequality.subject, mark.role)
    return f"Difference in {in_sentence(title)}" if mark.diff else title


def marks_on(
    name: str,
    procedure: Procedure,
    head: str = "",
    role: Role | None = None,
    diff: bool = False,
    each: bool = False,
) -> list[float]:
    """The bounds that pass marks set on one figure."""
    return [
        float(mark.inequality.bound)
        for mark in pass_marks(procedure)
        if (mark.inequality.subject, mark.role, mark.diff, mark.each) == (name, role, diff, each)
        and mark.head in (None, head)
    ]


def class_names(procedure: Procedure) -> tuple[str, str]:
    """Labels for the positives and the negatives, such as "Sepsis" and "No sepsis"."""
    if not procedure.condition:
        return "Positive", "Negative"
    name = re.sub("^an? (?=.)", "", procedure.condition)  # "a fracture" stands in a sentence
    return capitalized(name), f"No {name}"


def score_label(head: Head, procedure: Procedure) -> str:
    return f"{head.score} ({procedure.unit})" if procedure.unit else head.score


def cutoff_value(head: Head, threshold: float, procedure: Procedure, exact: bool = True) -> str:
    """Such as "5 ng/L", or "medium" where the scores are words."""
    if head.levels:
        return head.spell(threshold)
    value = given(threshold) if exact else short(threshold, [0, 1])
    return f"{value} {procedure.unit}" if procedure.unit and math.isfinite(threshold) else value
