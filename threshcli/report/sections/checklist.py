"""Which items of two reporting guidelines the record helps with. Topics are paraphrased."""

from collections.abc import Iterator
from typing import NamedTuple

from threshcli.events import Evaluation
from threshcli.report.document import Block, Table, Text
from threshcli.report.sections import looks
from threshcli.stats.results import FILE, HeadAssessment
from threshcli.steps.study_record import Dossier

_MISSING = "The numbers excluded. Add why they were missing."
_RESULTS = "Test results."


class _Item(NamedTuple):
    topic: str
    support: str = ""  # where the record helps, and what to add
    present: bool = True  # whether this record has that
    whole: bool = False  # whether that is all that the item asks about the cutoffs


def tables(dossier: Dossier) -> Iterator[Block]:
    yield Text(
        "Where this record can help with a checklist. It covers the threshold and its evaluation "
        "only; whether a paper meets a guideline is for its authors and reviewers to judge."
    )
    event = dossier.standing.event if dossier.standing else None
    heads = list(event.assessment.heads.values()) if isinstance(event, Evaluation) else []
    guidelines = {"STARD 2015": _stard(dossier, heads), "TRIPOD+AI": _tripod(dossier, heads)}
    for name, items in guidelines.items():
        header = [name, "Support", "Where, and what to add"]
        yield Table(header, list(map(_row, items)), "<<<", title=f"Items of {name}")


def _row(item: _Item) -> list[Text]:
    if not (item.support and item.present):
        return [Text(item.topic), Text("not given", "quiet"), Text("")]
    level = Text("given", "good") if item.whole else Text("in part")
    return [Text(item.topic), level, Text(item.support)]


def _estimates(dossier: Dossier, heads: list[HeadAssessment]) -> tuple[bool, str]:
    """Whether the record has estimates with intervals, and where."""
    if heads:
        return True, _RESULTS
    selected = dossier.lock.selection.heads.values()
    return any(head.cross_validation for head in selected), "Internal validation."


def _stard(dossier: Dossier, heads: list[HeadAssessment]) -> list[_Item]:
    procedure, tested = dossier.lock.procedure, bool(heads)
    counted = tested or dossier.lock.data is not None
    cutoff = "The rule, and the status."
    if not procedure.rationale:
        cutoff += " Add a rationale."
    estimated, accuracy = _estimates(dossier, heads)
    variation = "Subgroups, and Methods."
    if added := looks.subgroups_added(dossier):
        variation += f" Those by {', '.join(added)} were added after the look."
    return [
        _Item(
            "12a. Cutoff of the test, and when it was set", cutoff, whole=bool(procedure.rationale)
        ),
        _Item("12b. Cutoff of the reference standard", "The rule: the positive class. Add why."),
        _Item("14. How accuracy was estimated", "Methods.", estimated, whole=True),
        _Item("15. Results that could not be read", "Only as missing values; see 16.", counted),
        _Item("16. Missing values", _MISSING, counted),
        _Item("17. Variation in accuracy", variation, any(h.subgroups for h in heads), whole=True),
        _Item("18. Planned size of the study", "The rule: looks. Add why.", bool(procedure.looks)),
        _Item("19. Flow of participants", "Flow of subjects. Add their recruitment.", tested),
        _Item("23. Test results against the reference", _RESULTS, tested, whole=True),
        _Item("24. Accuracy with its uncertainty", accuracy, estimated, whole=True),
    ]


def _tripod(dossier: Dossier, heads: list[HeadAssessment]) -> list[_Item]:
    estimated, accuracy = _estimates(dossier, heads)
    counted = bool(heads) or dossier.lock.data is not None
    by_subgroup = any(group.column != FILE for head in heads for group in head.subgroups)
    performance = accuracy if by_subgroup else f"{accuracy} Add key subgroups."
    shift = "Prevalence and scores against the selection data. Add the predictors."
    return [
        _Item("11. Missing values", _MISSING, counted),
        _Item("12e. Performance measures and plots", "Methods. Add why these.", estimated),
        _Item("15. Model output and its threshold", "The rule. Add what the score means."),
        _Item("20a. Flow of participants", "The numbers analysed. Add their recruitment.", counted),
        _Item("20b. Characteristics of participants"),
        _Item("20c. Comparison with the development data", shift, any(h.shift for h in heads)),
        _Item("21. Size of each analysis", "The numbers analysed. Add those for fitting.", counted),
        _Item("23a. Performance with its uncertainty", performance, estimated, whole=by_subgroup),
        _Item(
            "23b. Heterogeneity across clusters",
            "Subgroups: the files.",
            any(head.heterogeneity for head in heads),
            whole=True,
        ),
    ]
