"""Figures of who went where: the flow of subjects, the zones of a band, and a test set's gates."""

from collections.abc import Iterator, Sequence

from threshcli.events import Evaluation, Gate, Lock
from threshcli.report.charts import Axis, Box, Curves, Flow, Line, Point, Zones
from threshcli.report.document import Figure
from threshcli.report.wording import (
    ZONE_TITLES,
    class_names,
    counted,
    cutoff_value,
    percent,
    sentences,
    series,
)
from threshcli.stats.classifier import Band, Cut, Head
from threshcli.stats.results import Estimate, HeadAssessment, Performance

_SIGNS = {">=": "≥", "<=": "≤", ">": ">", "<": "<"}
_OPPOSITE = {">=": "<", "<=": ">", ">": "≤", "<": "≥"}
_MOST_GROUPS = 6


def flow(lock: Lock, look: Evaluation, head: Head) -> Figure:
    """The diagram of STARD 2015, from the rows that were read: the files say nothing earlier."""
    position = lock.classifier.heads.index(head)
    left_out = [data.views[position].excluded for data in look.data]
    no_score = sum(out.positives + out.negatives for out in left_out)
    no_label = sum(out.unlabelled for out in left_out)
    calls = _calls(look.assessment.heads[head.name].performance)
    analysed = sum(map(sum, calls.values()))
    noun = "observation" if any(data.repeated for data in look.data) else "subject"

    files = f", in {len(look.data)} files" if len(look.data) > 1 else ""
    read = Box("Test data", [counted(analysed + no_score + no_label, noun) + files])
    reasons = {"No score": no_score, "No usable label": no_label}
    excluded = Box(
        f"Excluded (n = {no_score + no_label:,})",
        [f"{reason}: {count:,}" for reason, count in reasons.items() if count],
    )
    classes = class_names(lock.procedure)
    branches = [
        (
            Box(call, [*rule, f"n = {sum(counts):,}"]),
            Box("True class", [f"{name}: {n:,}" for name, n in zip(classes, counts, strict=True)]),
        )
        for (call, counts), rule in zip(calls.items(), _rules(lock, head, len(calls)), strict=True)
    ]
    outcomes = series(f"{sum(counts):,} {call.lower()}" for call, counts in calls.items())
    description = sentences(
        f"Of {counted(analysed, noun)} analysed, there were {outcomes}.",
        f"Another {no_score + no_label:,} were excluded."
        if excluded.lines
        else "None was excluded.",
    )
    chart = Flow(
        read=read,
        excluded=excluded if excluded.lines else None,
        analysed=Box("Analysed", [f"n = {analysed:,}"]),
        branches=branches,
    )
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
        return [f"{signs[cut.comparator]} {cutoff_value(head, cut.threshold, lock.procedure)}"]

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
        "Test data. The bars carry their counts.",
        f"Left undecided: {counted(undecided.positives, 'positive')}",
        f"and {counted(undecided.negatives, 'negative')}.",
        "The shares are not weighted." if lock.procedure.weight else None,
    )
    yield Figure(
        f"Zones of {head.name}" if head.name else "Zones by class", description, Zones(rows)
    )


def gates(events: Sequence[Gate], lock: str) -> Iterator[Figure]:
    """Every gate on one test set, in order, with those of the lock that has this hash ringed."""
    if len(events) < 2:
        return
    numbers = range(1, len(events) + 1)
    errors = [100 * (1 - (event.ruling.confidence or 0)) for event in events]
    points = []
    for position, error, event in zip(numbers, errors, events, strict=True):
        at = Estimate(position), Estimate(error)
        points.append(
            Point("Passed", *at, "dot") if event.passed else Point("Blocked", *at, "cross")
        )
        if event.lock == lock:
            points.append(Point("This lock", *at, "ring"))
    step = 1 if len(events) <= 8 else 5 * (1 + len(events) // 40)
    ticks = [(n, str(n)) for n in numbers if n == 1 or n % step == 0]
    chart = Curves(
        x=Axis("Gate", (0.5, len(events) + 0.5), words=ticks),
        y=Axis("Error allowed (%, log scale)", (min(errors) / 2, max(errors) * 2), log=True),
        lines=[Line("", numbers, errors, guide=True)],
        points=points,
    )
    passes = sum(event.passed for event in events)
    description = (
        f"{len(events):,} gates on these subjects: {passes:,} passed and {len(events) - passes:,} "
        f"blocked. Each tightens the level of the next, from {percent(1 - errors[0] / 100)} at "
        f"the first to {percent(1 - errors[-1] / 100)} at the latest."
    )
    yield Figure("Gates on this test set", description, chart)
