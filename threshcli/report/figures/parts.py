"""What figures of scores are drawn from: one part for each head, or for each of its groups."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from threshcli.protocol.schema import Procedure
from threshcli.report.charts import Axis
from threshcli.report.wording import given, score_label, short
from threshcli.stats.classifier import Band, Classifier, Cut, Head
from threshcli.stats.metrics import Cells
from threshcli.stats.results import HeadAssessment, Performance
from threshcli.stats.selection_results import HeadSelection, Histogram, Profile, Selection
from threshcli.stats.sweep import MOST_DRAWN, RowCurves, ScoreCurves, Sweep


class Part(NamedTuple):
    """Subjects who share a score and a policy."""

    name: str  # of the head and the group; empty if the lock has neither
    head: Head
    policy: Cut | Band
    performance: Performance | None  # None for a group too small to have its own
    histogram: Histogram | None
    sweep: Sweep | None

    @property
    def cuts(self) -> list[Cut]:
        return [cutoff.cut for cutoff in self.policy.cutoffs]


def parts_of(
    classifier: Classifier,
    results: Mapping[str, HeadSelection | HeadAssessment],
    curves: RowCurves,
) -> list[Part]:
    parts = []
    for head in classifier.heads:
        for group, policy, performance in _groups(head, results[head.name]):
            found = curves.get((head.name, group), ScoreCurves(None, None))
            parts.append(
                Part(
                    name=", ".join(filter(None, [head.name, group])),
                    head=head,
                    policy=policy,
                    performance=performance,
                    histogram=found.histogram,
                    sweep=found.sweep,
                )
            )
    return parts


def _groups(
    head: Head, result: HeadSelection | HeadAssessment
) -> Iterator[tuple[str | None, Cut | Band, Performance | None]]:
    known = {s.value: s.performance for s in result.subgroups if s.column == head.group_column}
    for group, policy in head.by_group.items():
        yield group, policy, result.performance if group is None else known.get(group)


def stored_curves(selection: Selection) -> RowCurves:
    """What the lock itself keeps of the selection data's scores."""
    curves: RowCurves = {}
    for head in selection.classifier.heads:
        found = selection.heads[head.name]
        for group, policy, performance in _groups(head, found):
            histogram, profile = found.histogram, found.profile
            if group is not None:
                histogram, profile = (
                    found.group_histograms.get(group),
                    found.group_profiles.get(group),
                )
            sweep = None
            if profile and performance and (performance.counts or performance.sides):
                sweep = _sweep(profile, policy, performance)
            curves[head.name, group] = ScoreCurves(histogram, sweep)
    return curves


def _sweep(profile: Profile, policy: Cut | Band, performance: Performance) -> Sweep:
    """The profile's tables, and those of the locked cutoffs, which it may lack."""
    whole = cells_of(performance)
    tables = {
        threshold: Cells(tp, fp, whole.positives - tp, whole.negatives - fp)
        for threshold, tp, fp in zip(profile.thresholds, profile.tp, profile.fp, strict=True)
    }
    for cut, role, *_ in policy.cutoffs:
        if math.isfinite(cut.threshold):
            tables[cut.threshold] = cells_of(performance.sides[role] if role else performance)
    return Sweep(sorted(tables), [tables[threshold] for threshold in sorted(tables)])


def cells_of(performance: Performance) -> Cells:
    """The table of the one cutoff or, of a band, of the one that rules in. Weighted, if it is."""
    side = performance.sides.get("rule_in", performance)
    table = side.totals or side.counts
    assert table is not None
    return Cells(table.tp, table.fp, table.fn, table.tn)


def score_axis(part: Part, procedure: Procedure) -> Axis:
    words = list(enumerate(part.head.levels, start=1))
    log = part.histogram is not None and part.histogram.log
    return Axis(score_label(part.head, procedure), log=log, words=words)


def quotable(head: Head, threshold: float) -> str:
    """A cutoff as it is, or visibly rounded if it has too many digits to quote."""
    if head.levels:
        return head.spell(threshold)
    return given(threshold) if float(f"{threshold:.6g}") == threshold else f"≈{short(threshold)}"


def first_of(parts: list[Part]) -> str | None:
    """The sentence that owns up to parts that are not drawn."""
    return f"The first {MOST_DRAWN} of {len(parts):,} are drawn." if parts[MOST_DRAWN:] else None
