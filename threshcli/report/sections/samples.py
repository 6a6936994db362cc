"""Who was read, who was left out and who was analysed."""

from collections.abc import Iterator, Sequence

from threshcli.data.dataset import Dataset, Excluded, View
from threshcli.errors import quoted
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Fact, Table, Text
from threshcli.report.wording import at_most, class_names, counted, sentences, series

_NAMES_SHOWN = 4
_CLASSES = "positive", "negative"


def _views(data: Sequence[Dataset], head: int) -> list[View]:
    return [file.views[head] for file in data]


def excluded_from(data: Sequence[Dataset], head: int = 0) -> Excluded:
    """Over all the files, for the head at this position."""
    parts = [view.excluded for view in _views(data, head)]
    return Excluded(
        positives=sum(part.positives for part in parts),
        negatives=sum(part.negatives for part in parts),
        unlabelled=sum(part.unlabelled for part in parts),
    )


def class_sizes(data: Sequence[Dataset], head: int = 0) -> tuple[int, int]:
    views = _views(data, head)
    return sum(view.positives for view in views), sum(view.negatives for view in views)


def is_labelled(data: Dataset) -> bool:
    return data.views[0].label is not None


def names_of(data: Sequence[Dataset]) -> str:
    return series(at_most(_NAMES_SHOWN, [file.name for file in data]))


def size_of(data: Sequence[Dataset]) -> str:
    """Such as "200 subjects", or "900 observations of 200 subjects"."""
    subjects = sum(file.subjects for file in data)
    observations = sum(class_sizes(data))
    size = counted(subjects, "subject")
    if any(file.repeated for file in data) and observations > subjects:
        size = f"{counted(observations, 'observation')} of {size}"
    if len(data) == 1 and data[0].clusters:
        size += f" in {counted(data[0].clusters, 'cluster')}"
    return size


def _labels(views: Sequence[View], procedure: Procedure) -> tuple[str, str]:
    """What made a subject positive, and what negative. Empty for a class that was not found."""
    if procedure.positive_if:
        return procedure.positive_if, "the rest"

    def spell(labels: Iterator[str]) -> str:
        found = ["the rest" if label == "*" else quoted(label) for label in dict.fromkeys(labels)]
        return series(at_most(_NAMES_SHOWN, found), "or") if found else ""

    return (
        spell(label for view in views for label in view.positive_labels),
        spell(label for view in views for label in view.negative_labels),
    )


def _classes(data: Sequence[Dataset], procedure: Procedure) -> str:
    """Such as "80 positive ('sick'), 120 negative ('well')"."""
    classes = zip(class_sizes(data), _CLASSES, _labels(_views(data, 0), procedure), strict=True)
    return ", ".join(sentences(f"{n:,} {word}", f"({of})" if of else "") for n, word, of in classes)


def _labels_of_heads(data: Sequence[Dataset], procedure: Procedure) -> str:
    views = [view for head in range(len(procedure.heads)) for view in _views(data, head)]
    labels = zip(_CLASSES, _labels(views, procedure), strict=True)
    return "; ".join(f"{word}: {spelled}" for word, spelled in labels if spelled)


def exclusions(excluded: Excluded) -> str:
    return (
        f"{excluded.total:,} without a usable score or label ({excluded.positives:,} positive, "
        f"{excluded.negatives:,} negative, {excluded.unlabelled:,} unlabelled)"
    )


def facts(data: Sequence[Dataset], procedure: Procedure) -> Iterator[Fact]:
    """The files, their classes under their own labels, and anyone left out."""
    whole = f"{names_of(data)}: {size_of(data)}"
    if not is_labelled(data[0]):
        yield Fact("Data", f"{whole}, without labels")
    elif procedure.heads:
        yield Fact("Data", whole)
        yield Fact("Labels", _labels_of_heads(data, procedure))
    else:
        yield Fact("Data", f"{whole}; {_classes(data, procedure)}")
    if cohorts := [file.cohort for file in data if file.cohort]:
        yield Fact("Cohort", series(dict.fromkeys(cohorts)))
    for position, name in enumerate(procedure.heads or [""]):
        of_head = f"{name}: " if name else ""
        if (excluded := excluded_from(data, position)).total:
            yield Fact("Excluded", of_head + exclusions(excluded), "doubt")
        if censored := censored_in(data, position):
            ranked = "outside the assay's range, each ranked just beyond its limit"
            yield Fact("Censored", f"{of_head}{counted(censored, 'score')} {ranked}")


def censored_in(data: Sequence[Dataset], head: int = 0) -> int:
    return sum(view.censored for view in _views(data, head))


def flow(selection: Dataset | None, test: Sequence[Dataset], procedure: Procedure) -> Table:
    """From the rows read to the two classes, for each file, or with heads for each outcome."""
    stages = {"Selection data": [selection] if selection else [], "Test data": list(test)}
    rows = []
    for stage, data in stages.items():
        if not data:
            continue
        for position, head in enumerate(procedure.heads):
            rows.append(_flow_row(f"{stage}, {head}", data, position))
        if not procedure.heads:
            rows.append(_flow_row(stage, data, 0))
        if not procedure.heads and len(data) > 1:
            rows += [_flow_row(f"– {file.name}", [file], 0) for file in data]
    header = ["", "Read", "No score", "No label", "Analysed", *class_names(procedure)]
    repeated = any(file.repeated for data in stages.values() for file in data)
    note = "These are observations, of which some belong together." if repeated else ""
    if all(read.text == analysed.text for _, read, _, _, analysed, *_ in rows):
        header, rows = [header[0], *header[4:]], [[row[0], *row[4:]] for row in rows]
        note = sentences("Nobody was excluded.", note)
    align = "<" + ">" * (len(header) - 1)
    return Table(header, rows, align, note, narrow=len(header) <= 4, title="Flow of subjects")


def _flow_row(name: str, data: Sequence[Dataset], head: int) -> list[Text]:
    excluded, classes = excluded_from(data, head), class_sizes(data, head)
    analysed, unscored = sum(classes), excluded.positives + excluded.negatives
    sizes = [analysed + excluded.total, unscored, excluded.unlabelled, analysed]
    by_class = [f"{size:,}" if is_labelled(data[0]) else "" for size in classes]
    return [Text(text) for text in (name, *(f"{size:,}" for size in sizes), *by_class)]
