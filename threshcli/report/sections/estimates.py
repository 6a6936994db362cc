"""The tables of one performance: calls against classes, and its metrics."""

from collections.abc import Sequence

from threshcli.protocol.interpretation import goals
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Table, Text, Tone
from threshcli.report.sections.measures import Measure, cells_of, weighting
from threshcli.report.wording import (
    ZONE_TITLES,
    class_names,
    given,
    in_sentence,
    interval_title,
    limits,
    number,
    percent,
    sentences,
    series,
)
from threshcli.stats.results import Counts, Estimate, Performance, Zone


def _count(count: int, tone: Tone = "plain") -> Text:
    return Text(f"{count:,}", tone)


def _class_titles(procedure: Procedure) -> tuple[str, str]:
    return class_names(procedure) if procedure.condition else ("Truly positive", "Truly negative")


def calls_by_class(
    performance: Performance, procedure: Procedure, title: str, confidence: float | None = None
) -> Table:
    """The 2×2 table, or a band's 3×2 one. Given the level, its zones show their intervals."""
    if performance.counts:
        return _two_by_two(performance.counts, procedure, title)
    return _three_by_two(performance.zones, procedure, title, confidence)


def _two_by_two(counts: Counts, procedure: Procedure, title: str) -> Table:
    c = cells_of(counts)
    rows = [
        [Text("Called positive"), _count(c.tp, "strong"), _count(c.fp), _count(c.flagged, "quiet")],
        [Text("Called negative"), _count(c.fn), _count(c.tn, "strong"), _count(c.cleared, "quiet")],
        [
            Text("Total", "quiet"),
            *(_count(n, "quiet") for n in (c.positives, c.negatives, c.total)),
        ],
    ]
    note = "These are rows, without their weights." if procedure.weight else ""
    header = ["", *_class_titles(procedure), "Total"]
    return Table(header, rows, "<>>>", note, narrow=True, title=title)


def _three_by_two(
    zones: dict[str, Zone], procedure: Procedure, title: str, confidence: float | None
) -> Table:
    def figure(estimate: Estimate) -> Text:
        return Text(number(estimate.value), "strong", limits(estimate) if confidence else "")

    rows = [
        [
            Text(ZONE_TITLES[name]),
            _count(zone.positives),
            _count(zone.negatives),
            figure(zone.risk),
            figure(zone.likelihood_ratio),
        ]
        for name, zone in zones.items()
    ]
    positives = sum(zone.positives for zone in zones.values())
    negatives = sum(zone.negatives for zone in zones.values())
    totals = _count(positives, "quiet"), _count(negatives, "quiet")
    rows.append([Text("Total", "quiet"), *totals, Text(""), Text("")])
    prevalence = procedure.prevalence
    note = sentences(
        "Risk is the share of a zone that is truly positive.",
        f"It is at a prevalence of {given(prevalence)}." if prevalence else None,
        f"The intervals are at {percent(confidence)}." if confidence else None,
        "The counts are rows; the rest is weighted." if procedure.weight else None,
    )
    header = ["", *_class_titles(procedure), "Risk", "Likelihood ratio"]
    return Table(header, rows, "<>>>>", note, title=title)


def apparent(
    measures: Sequence[Measure], performance: Performance, procedure: Procedure, title: str
) -> Table:
    """Figures on the selection data. Those that the choice of threshold biases have no interval."""
    searched = goals(procedure).values()
    floors = [float(constraint.bound) for goal in searched for constraint in goal.constraints]
    rows = [
        [
            Text(measure.title),
            Text(measure.spell(found, floors), "strong"),
            Text(measure.fraction(performance, procedure), "quiet"),
            Text(limits(found)),
        ]
        for measure in measures
        if (found := measure.of(performance))
    ]
    kind = "Apparent (optimistic)" if searched else "Estimate"
    header = ["Selection data", kind, "Fraction", interval_title(procedure.confidence)]
    table = Table(header, rows, "<>>>", weighting(measures, procedure), title=title)
    table = without_empty_columns(table)
    return table._replace(narrow=len(table.header) <= 3)


def with_intervals(
    measures: Sequence[Measure],
    performance: Performance,
    procedure: Procedure,
    *,
    confidence: float,
    head: str,
    title: str,
    corner: str = "",
    workings: bool = True,
) -> Table:
    """`workings` are each figure's fraction and the method of its interval."""
    rows, bare = [], []
    for measure in measures:
        if found := measure.of(performance):
            marks = measure.marks(procedure, head)
            if found.value is not None and found.low is None:
                bare.append(in_sentence(measure.title))
            rows.append(
                [
                    Text(measure.title),
                    Text(measure.spell(found, marks), "strong"),
                    Text(limits(found, marks)),
                    Text(measure.fraction(performance, procedure) if workings else "", "quiet"),
                    Text((found.method or "") if workings else "", "quiet"),
                ]
            )
    note = sentences(
        weighting(measures, procedure),
        f"No interval is known to hold here for {series(bare, 'or')}." if bare else None,
    )
    header = [corner, "Estimate", interval_title(confidence), "Fraction", "Method"]
    return without_empty_columns(Table(header, rows, "<>>><", note, title=title))


def without_empty_columns(table: Table) -> Table:
    kept = [n for n in range(len(table.header)) if any(row[n].text for row in table.rows)]
    return table._replace(
        header=[table.header[n] for n in kept],
        rows=[[row[n] for n in kept] for row in table.rows],
        align="".join(table.align[n] for n in kept),
    )


def for_head(title: str, head: str) -> str:
    return f"{title}: {head}" if head else title
