"""Figures along the score: each class's distribution, the cutoff's stability, and rival markers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from threshcli.events import Lock, Trial
from threshcli.protocol.schema import Procedure
from threshcli.report.charts import Axis, Distributions, Forest, Interval, Resamples, ScorePanel
from threshcli.report.document import Figure
from threshcli.report.figures.parts import (
    Part,
    first_of,
    parts_of,
    quotable,
    score_axis,
    stored_curves,
)
from threshcli.report.wording import (
    class_names,
    counted,
    score_label,
    sentences,
    title_of,
)
from threshcli.stats.classifier import Head, equal_is_high, points_up
from threshcli.stats.results import Estimate
from threshcli.stats.selection_results import HeadSelection, Histogram
from threshcli.stats.sweep import MOST_DRAWN

_FEWEST_BINS = 3  # fewer show no shape
_MOST_CUTOFFS = 2  # for a figure of each one's stability
_MOST_MARKERS = 20


def score_sketches(event: Trial | Lock) -> list[Figure]:
    """Scores by class, for the summary of `select` and `lock`."""
    selection = event.selection
    if not (selection and selection.heads):
        return []
    parts = parts_of(selection.classifier, selection.heads, stored_curves(selection))
    return list(by_class(parts, event.procedure))


def by_class(parts: list[Part], procedure: Procedure) -> Iterator[Figure]:
    """A panel for each part."""
    drawn = [(part, part.histogram) for part in parts[:MOST_DRAWN] if part.histogram]
    if not any(len(histogram.positives) >= _FEWEST_BINS for _, histogram in drawn):
        return
    panels = [_panel(part, histogram, procedure) for part, histogram in drawn]
    panels = _on_one_axis(panels, one_score=len({part.head.score for part, _ in drawn}) == 1)
    off_scale = any(
        not panel.histogram.edges[0] <= threshold <= panel.histogram.edges[-1]
        for panel in panels
        for threshold in panel.thresholds
    )
    labelled = any(p.performance and (p.performance.counts or p.performance.sides) for p in parts)
    description = sentences(
        _flagged(parts[0]) if len(parts) == 1 else None,
        "A cutoff lies off the scale." if off_scale else None,
        "Rows are not weighted here." if procedure.weight else None,
        "Each class has the same area." if labelled else None,
        "Sparse bars are merged, and the outer ones hold any outliers.",
        first_of(parts),
    )
    classes = class_names(procedure) if labelled else ("", "Subjects")
    yield Figure("Scores by class", description, Distributions(panels, classes))


def _panel(part: Part, histogram: Histogram, procedure: Procedure) -> ScorePanel:
    cuts, axis = part.cuts, score_axis(part, procedure)
    thresholds = [cut.threshold for cut in cuts]
    if axis.words:
        # A level's bar is centred on its word, and a cutoff falls between two bars.
        histogram = replace(histogram, edges=[edge - 0.5 for edge in histogram.edges], log=False)
        thresholds = [c.threshold + (-0.5 if equal_is_high(c.comparator) else 0.5) for c in cuts]
    elif len(cuts) == 1:
        histogram = _on_the_right_side(histogram, part)
    return ScorePanel(
        name=part.name,
        axis=axis._replace(log=histogram.log),
        histogram=histogram,
        thresholds=thresholds,
        upward=points_up(cuts[0].comparator),
        cutoffs=" and ".join(quotable(part.head, cut.threshold) for cut in cuts),
    )


def _on_the_right_side(histogram: Histogram, part: Part) -> Histogram:
    """Under <= and >, the bar of a rating equal to the threshold must end at it, not start."""
    [cut], edges = part.cuts, histogram.edges
    counts = part.performance.counts if part.performance else None
    if equal_is_high(cut.comparator) or cut.threshold not in edges[:-1] or not counts:
        return histogram
    own = edges.index(cut.threshold)
    sizes = [p + n for p, n in zip(histogram.positives, histogram.negatives, strict=True)]
    at_or_below = counts.tp + counts.fp if cut.comparator == "<=" else counts.fn + counts.tn
    if not sizes[own] or sum(sizes[: own + 1]) != at_or_below or histogram.log:
        return histogram
    step = min(right - left for left, right in pairwise(edges))
    return replace(histogram, edges=[float(f"{edge - step:.15g}") for edge in edges])


def _on_one_axis(panels: Sequence[ScorePanel], one_score: bool) -> list[ScorePanel]:
    """Groups share the span of their one score. Heads share only the kind of scale."""
    edges = [edge for panel in panels for edge in panel.histogram.edges]
    axis = panels[0].axis._replace(log=min(edges) > 0 and any(panel.axis.log for panel in panels))
    if one_score:
        axis = axis._replace(span=(min(edges), max(edges)))
    else:
        axis = axis._replace(label="Score")
    return [panel._replace(axis=axis) for panel in panels]


def _flagged(part: Part) -> str | None:
    if not (part.performance and (c := part.performance.counts)):
        return None
    return (
        f"The cutoff flags {c.tp:,} of {counted(c.tp + c.fn, 'positive')} "
        f"and {c.fp:,} of {counted(c.fp + c.tn, 'negative')}."
    )


def stability(head: Head, found: HeadSelection, procedure: Procedure) -> Iterator[Figure]:
    """For each cutoff on which the resamples disagreed."""
    if head.levels or not 0 < len(found.searches) <= _MOST_CUTOFFS:
        return
    for search, cutoff in zip(found.searches, head.policy.cutoffs, strict=True):
        if not search.stability or sum(n > 0 for n in search.stability.spread.counts) < 2:
            continue
        spread = search.stability.spread
        axis = Axis(f"Cutoff chosen: {score_label(head, procedure)}")
        which = f"{cutoff.role.replace('_', '-')} cutoff" if cutoff.role else "cutoff"
        title = f"Stability of the {which}" + (f" for {cutoff.group}" if cutoff.group else "")
        description = (
            f"What the rule chose on {counted(sum(spread.counts), 'resample')}. "
            "This is not a confidence interval."
        )
        yield Figure(title, description, Resamples(axis, spread, cutoff.cut.threshold))


def ranking(found: HeadSelection, procedure: Procedure) -> Iterator[Figure]:
    """The objective that each column of a choice of marker reached."""
    if len(found.ranking) < 2:
        return
    objective = title_of(procedure.maximize or procedure.minimize or "objective")
    best, *_ = shown = found.ranking[:_MOST_MARKERS]
    rows = [Interval(ranked.score, Estimate(ranked.objective)) for ranked in shown]
    description = sentences(
        "Each marker is at its own best cutoff, so every figure is optimistic.",
        None if best.wins is None else f"Resamples chose {best.score} {best.wins:.0%} of the time.",
        f"The best {len(shown)} of {len(found.ranking):,} are drawn."
        if found.ranking[_MOST_MARKERS:]
        else None,
    )
    yield Figure("Ranking of the markers", description, Forest(Axis(objective), rows))
