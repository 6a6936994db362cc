"""Figures of who went where: the flow of subjects, the zones of a band, and a test set's gates."""

import math
from collections.abc import Iterator, Sequence

from threshcli.events import Evaluation, Lock
from threshcli.report.charts import Axis, Box, Curves, Flow, Line, Marker, Point, Zones
from threshcli.report.document import Figure
from threshcli.report.figures.parts import quotable
from threshcli.report.sections.samples import excluded_from
from threshcli.report.wording import (
    ZONE_TITLES,
    capitalized,
    class_names,
    counted,
    percent,
    sentences,
    series,
)
from threshcli.stats.classifier import Band, Cut, Head
from threshcli.stats.results import Estimate, HeadAssessment, Performance
from threshcli.steps.outcomes import Logged

_SIGNS = {">=": "≥", "<=": "≤", ">": ">", "<": "<"}
_OPPOSITE = {">=": "<", "<=": ">", ">": "≤", "<": "≥"}
_MOST_GROUPS = 6


def flow(lock: Lock, look: Evaluation, head: Head, alone: bool) -> Figure:
    """The diagram of STARD 2015, from the rows that were read: the files say nothing earlier.

    Unless it is for this head `alone`, it ends at those who were analysed.
    """
    left_out = excluded_from(look.data, lock.classifier.heads.index(head))
    no_score, no_label = left_out.positives + left_out.negatives, left_out.unlabelled
    calls = _calls(look.assessment.heads[head.name].performance)
    analysed = sum(map(sum, calls.values()))
    noun = "observation" if any(data.repeated for data in look.data) else "subject"

    files = f", in {len(look.data)} files" if len(look.data) > 1 else ""
    read = Box("Test data", [counted(analysed + left_out.total, noun) + files])
    reasons = {"No score": no_score, "No usable label": no_label}
    if head.name:  # what a row lacks may be another head's
        reasons = {"No score or label": left_out.total}
    excluded = Box(
        f"Excluded (n = {left_out.total:,})",
        [f"{reason}: {count:,}" for reason, count in reasons.items() if count],
    )
    truth, classes = "True class", ("Positive", "Negative")
    if lock.procedure.condition:
        truth, classes = class_names(lock.procedure)[0], ("Present", "Absent")
    branches = [
        (
            Box(call, [*rule, f"n = {sum(counts):,}"]),
            Box(truth, [f"{name}: {n:,}" for name, n in zip(classes, counts, strict=True)]),
        )
        for (call, counts), rule in zip(calls.items(), _rules(lock, head, len(calls)), strict=True)
    ]
    outcomes = series(f"{sum(counts):,} {call.lower()}" for call, counts in calls.items())
    description = f"Of {counted(analysed, noun)} analysed: {outcomes}."
    chart = Flow(
        read=read,
        excluded=excluded,
        analysed=Box("Analysed", [f"n = {analysed:,}"]),
        branches=branches,
    )
    if not alone:
        description = f"The same {counted(analysed, noun)} were analysed for every outcome."
        return Figure("Flow of subjects", description, chart._replace(branches=[]))
    title = f"Flow of subjects for {head.name}" if head.name else "Flow of subjects"
    return Figure(title, description, chart)


def _calls(performance: Performance) -> dict[str, tuple[int, int]]:
    """The positives and the negatives who were given each call."""
    if counts := performance.counts:
        return {
            "Called negative": (counts.fn, counts.tn),
            "Called positive": (counts.tp, counts.fp),
        }
    zones = performance.zones
    return {
        title: (zones[name].positives, zones[name].negatives) for name, title in ZONE_TITLES.items()
    }


def _rules(lock: Lock, head: Head, calls: int) -> list[list[str]]:
    """The scores that lead to each call, unless they differ by group."""

    def side(cut: Cut, signs: dict[str, str]) -> list[str]:
        value = quotable(head, cut.threshold)
        rounded = ["(rounded)"] if value.startswith("≈") else []
        words = [signs[cut.comparator], value.removeprefix("≈"), lock.procedure.unit, *rounded]
        return [sentences(*words)]

    match head.policy:
        case Cut() as cut:
            return [side(cut, _OPPOSITE), side(cut, _SIGNS)]
        case Band(rule_out, rule_in):
            return [side(rule_out, _OPPOSITE), ["in between"], side(rule_in, _SIGNS)]
    return [[]] * calls


def zones(lock: Lock, head: Head, found: HeadAssessment) -> Iterator[Figure]:
    """Each class by zone, overall and in each group that has its own band."""
    whole = found.performance
    if not whole.zones:
        return
    parts = {"": whole}
    groups = [group for group in found.subgroups if group.column == head.group_column]
    if len(groups) <= _MOST_GROUPS:
        parts |= {f"{group.value}: ": group.performance for group in groups}
    rows = [
        (f"{prefix}{name}", counts)
        for prefix, performance in parts.items()
        for name, counts in zip(
            class_names(lock.procedure),
            zip(*_calls(performance).values(), strict=True),
            strict=True,
        )
        if any(counts)
    ]
    undecided = whole.zones["undecided"]
    description = sentences(
        "The bars carry their counts.",
        f"Left undecided: {counted(undecided.positives, 'positive')}",
        f"and {counted(undecided.negatives, 'negative')}.",
        "The shares are not weighted." if lock.procedure.weight else None,
    )
    yield Figure(
        f"Zones of {head.name}" if head.name else "Zones by class", description, Zones(rows)
    )


def gates(looks: Sequence[Logged], lock: str) -> Iterator[Figure]:
    """Every gate on one test set, in order, with those of the lock that has this hash ringed."""
    if len(looks) < 2:
        return
    numbers, levels, points = range(1, len(looks) + 1), [], []
    for position, (entry, standing, _) in zip(numbers, looks, strict=True):
        assert entry.ruling and entry.ruling.confidence and standing and standing.verdict
        levels.append(entry.ruling.confidence)
        at = Estimate(position), Estimate(_nines(levels[-1]))
        marker: Marker = "dot" if standing.verdict == "pass" else "cross"
        points.append(Point(capitalized(standing.verdict), *at, marker))
        if entry.lock == lock:
            points.append(Point("This lock", *at, "ring"))
    step = 1 if len(looks) <= 8 else 5 * (1 + len(looks) // 40)
    heights = [_nines(level) for level in levels]
    low, high = math.floor(min(heights)), math.ceil(max(heights) + 0.1)
    marked = [(n, f"{100 - 100 / 10**n:.{max(n - 2, 0)}f}%") for n in range(low, high + 1)]
    chart = Curves(
        x=Axis("Gate", (0, len(looks) + 1), words=[(n, str(n)) for n in numbers if n % step == 0]),
        y=Axis("Level of the intervals", (low, high), words=marked),
        lines=[Line("", numbers, heights, guide=True)],
        points=points,
    )
    description = (
        "Every gate, and a block most of all, makes the next stricter. The first of these "
        f"{len(looks):,} judged at {percent(levels[0])}, and the latest at {percent(levels[-1])}."
    )
    yield Figure("Gates on the test subjects", description, chart)


def _nines(level: float) -> float:
    """2 for 99%, 3 for 99.9%, and so on."""
    return -math.log10(max(1 - level, 1e-15))
