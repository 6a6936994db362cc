"""Which items of two reporting guidelines the record helps with. Topics are paraphrased."""

from collections.abc import Iterator
from typing import NamedTuple

from threshcli.report.document import Block, Table, Text
from threshcli.steps.outcomes import Dossier

_MISSING = "Selection, Test results: rows refused or excluded. Add why they were missing."
_FLOW = "Selection, Test results: numbers analysed and excluded."


class _Item(NamedTuple):
    number: str
    topic: str
    support: str  # where the record helps; empty if it does not
    whole: bool = False


def tables(dossier: Dossier) -> Iterator[Block]:
    yield Text(
        "Where this record can help with a checklist. It covers the threshold and its evaluation "
        "only; whether a paper meets a guideline is for its authors and reviewers to judge."
    )
    for guideline, items in (("STARD 2015", _stard(dossier)), ("TRIPOD+AI", _tripod(dossier))):
        yield Table([guideline, "Support", "Where, and what to add"], list(map(_row, items)), "<<<")


def _row(item: _Item) -> list[Text]:
    level = Text("given", "good") if item.whole else Text("in part")
    if not item.support:
        level = Text("not given", "quiet")
    return [Text(f"{item.number}. {item.topic}"), level, Text(item.support)]


def _stard(dossier: Dossier) -> list[_Item]:
    procedure, tested = dossier.lock.procedure, bool(dossier.tests)
    cutoff = "The rule, and the status." + " Add a rationale." * (not procedure.rationale)
    reference = "The rule: the positive class. Add why it is defined so."
    variation = "Subgroups, which the lock specified." * (tested and bool(procedure.by))
    counted = tested or bool(dossier.lock.data)
    return [
        _Item("12a", "Cutoff of the test, and when it was set", cutoff, bool(procedure.rationale)),
        _Item("12b", "Cutoff of the reference standard", reference),
        _Item("14", "How accuracy was estimated", "Methods." * tested, True),
        _Item("15", "Results that could not be read", "Only as missing values; see 16." * counted),
        _Item("16", "Missing values", _MISSING * counted),
        _Item("17", "Variation in accuracy", variation, True),
        _Item("18", "Planned size of the study", ""),
        _Item("19", "Flow of participants", f"{_FLOW} Add recruitment and a diagram." * counted),
        _Item("23", "Test results against the reference", "Test results." * tested, True),
        _Item("24", "Accuracy with its uncertainty", "Test results." * tested, True),
    ]


def _tripod(dossier: Dossier) -> list[_Item]:
    tested = bool(dossier.tests)
    counted = tested or bool(dossier.lock.data)
    return [
        _Item("11", "Missing values", _MISSING * counted),
        _Item("12e", "Performance measures and plots", "Methods. Add why these." * tested),
        _Item("15", "Model output and its threshold", "The rule. Add what the score means."),
        _Item("20", "Participants", f"{_FLOW} Add who they were." * counted),
        _Item("21", "Size of each analysis", f"{_FLOW} Add those for fitting the model." * counted),
        _Item("23a", "Performance with its uncertainty", "Test results." * tested, True),
    ]
