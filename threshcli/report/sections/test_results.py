"""What a look at test data found, for the summary of `evaluate` and for the record."""

from collections.abc import Iterator

from threshcli.data.reading import evaluation_reading, renamings
from threshcli.events import Evaluation, Lock
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Fact, Table, Text
from threshcli.report.sections import estimates, measures, samples
from threshcli.report.sections.measures import Measure
from threshcli.report.wording import (
    in_sentence,
    number,
    p_value,
    plural,
    sentences,
    series,
    signed,
    with_limits,
)
from threshcli.stats.results import Assessment, Performance, Shift
from threshcli.steps.outcomes import Tested


def tables(
    found: Assessment, head: str, shown: list[Measure], procedure: Procedure
) -> Iterator[Table]:
    """One head's calls and its estimates."""
    performance = found.heads[head].performance
    title = estimates.for_head("Calls in the test data", head)
    yield estimates.calls_by_class(performance, procedure, title, found.confidence)
    yield metrics(found, head, shown, procedure, "Performance in the test data")


def metrics(
    found: Assessment, head: str, shown: list[Measure], procedure: Procedure, title: str
) -> Table:
    return estimates.with_intervals(
        shown,
        found.heads[head].performance,
        procedure,
        confidence=found.confidence,
        head=head,
        title=estimates.for_head(title, head),
    )


def in_a_phrase(performance: Performance, intervals: bool = False) -> str:
    """Such as "sensitivity 0.900 and specificity 0.970"."""
    figures = [
        f"{in_sentence(measure.title)} {with_limits(found) if intervals else number(found.value)}"
        for measure in measures.essential(performance)
        if (found := measure.of(performance))
    ]
    return series(figures) if figures else ""


def about_data(lock: Lock, test: Tested) -> Iterator[Fact]:
    """Who was read, and how. Of a gate, only the files' names."""
    event = test.event
    if not isinstance(event, Evaluation):
        yield Fact("Data", samples.names_of(event.data))
        yield from _departures(lock, test)
        return
    yield from samples.facts(event.data, lock.procedure)
    yield from _departures(lock, test)
    yield from _worst_cases(event.assessment)
    if changes := net_changes(test):
        yield Fact("Corrected", changes, "doubt")


def net_changes(test: Tested) -> str | None:
    """Of a correction: which way the changed labels moved the errors."""
    favouring = test.event.ruling.facts.get("favouring")
    if favouring is None:
        return None
    errors = plural(abs(favouring), "error")
    if favouring > 0:
        return f"On balance, the changes favour the lock: it makes {favouring:,} fewer {errors}."
    if favouring < 0:
        return f"On balance, the changes count against the lock: {-favouring:,} more {errors}."
    return "On balance, the changes neither favour the lock nor count against it."


def _worst_cases(found: Assessment) -> Iterator[Fact]:
    for name, head in found.heads.items():
        if head.worst_case:
            figures = in_a_phrase(head.worst_case, intervals=True)
            whose = f"{name} has " if name else ""
            yield Fact("Worst case", f"With each exclusion counted as an error: {whose}{figures}")


def _departures(lock: Lock, test: Tested) -> Iterator[Fact]:
    """Where the look was not quite what the lock laid down."""
    procedure, event = lock.procedure, test.event
    reading = event.data[0].reading
    planned = evaluation_reading(
        procedure, lock.classifier, lock.baseline, lock.data, lock.training
    )
    renamed = [
        f"the {role} from {read} (the lock names {locked or 'none'})"
        for role, locked, read in renamings(planned, reading)
    ]
    if renamed:
        yield Fact("Columns", f"The evaluation read {series(renamed)}.", "doubt")
    unplanned = reading.drop_missing and procedure.missing != "drop"
    if unplanned and isinstance(event, Evaluation) and _any_excluded(event):
        dropped = "Incomplete rows were dropped at evaluation; the lock did not provide for that."
        yield Fact("Missing", dropped, "doubt")
    if test.model_checked is False:
        unchecked = "The locked model was not checked: it was absent, or its ID was not given."
        yield Fact("Model", unchecked, "doubt")


def _any_excluded(event: Evaluation) -> bool:
    heads = range(len(event.assessment.heads))
    return any(samples.excluded_from(event.data, head).total for head in heads)


def shifts(found: list[Shift], head: str) -> Table:
    def row(shift: Shift) -> list[Text]:
        size = signed if shift.aspect == "prevalence" else number
        finding = Text("differs", "doubt") if shift.matters else Text("no clear shift", "quiet")
        return [
            Text(shift.aspect.capitalize()),
            Text(size(shift.size)),
            Text(p_value(shift.p)),
            finding,
        ]

    note = sentences(
        "For prevalence, the gap is test minus selection.",
        "For scores, it is the largest distance between the two cumulative distributions."
        if any(shift.aspect != "prevalence" for shift in found)
        else None,
        "A shift counts if it is both large and unlikely to be chance.",
    )
    title = estimates.for_head("The test data against the selection data", head)
    return Table(
        ["", "Gap", "Evidence", "Finding"], list(map(row, found)), "<>><", note, title=title
    )
