"""A look's status and verdict, and why."""

from collections.abc import Iterator

from threshcli.events import Evaluation, FinalVerdict, Gate, Status
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Fact, Table, Text, Tone
from threshcli.report.sections.estimates import without_empty_columns
from threshcli.report.sections.rule_statement import planned_sizes
from threshcli.report.wording import (
    COMPARATOR_WORDS,
    at_most,
    given,
    in_sentence,
    interval_title,
    left_to_report,
    limits,
    mark_title,
    number,
    percent,
    sentences,
    series,
)
from threshcli.stats.classifier import COMPARE
from threshcli.stats.marks import parse_mark
from threshcli.stats.results import OTHER, Criterion, Estimate
from threshcli.steps.outcomes import Tested

STATUS_TONES: dict[Status, Tone] = {
    "confirmatory": "good",
    "secondary": "plain",
    "amended": "plain",
    "corrected": "plain",
    "gated": "plain",
    "exploratory": "doubt",
}
VERDICT_TONES: dict[FinalVerdict, Tone] = {
    "pass": "good",
    "fail": "bad",
    "inconclusive": "doubt",
    "blocked": "bad",
}
_JUDGED = {"bound": "interval", "estimate": "estimate"}
# A mark can be met by a result that does not pass, as when it is exploratory.
_FINDINGS = {"pass": "met", "fail": "missed", "inconclusive": "unsettled"}
_REASONS_SHOWN = 2


def badges(test: Tested, procedure: Procedure) -> list[Text]:
    standing = test.standing
    found = [Text(standing.status, STATUS_TONES[standing.status])]
    if standing.verdict:
        found.append(Text(standing.verdict, VERDICT_TONES[standing.verdict]))
    if is_interim(test, procedure):
        found.append(Text("interim", "doubt"))
    return found


def facts(test: Tested, procedure: Procedure) -> Iterator[Fact]:
    standing, ruling = test.standing, test.event.ruling
    yield Fact("Status", f"{standing.status.capitalize()}. {standing.because}")
    if ruling.override:
        yield Fact("Override", ruling.override, "doubt")
    if ruling.correction:
        yield Fact("Correction", ruling.correction, "doubt")
    if ruling.look and ruling.confidence:
        yield Fact(
            "Level", f"{_which_look(test, procedure)}, judged at {percent(ruling.confidence)}"
        )
    if standing.verdict:
        yield Fact("Verdict", _verdict(test, standing.verdict, procedure))


def is_interim(test: Tested, procedure: Procedure) -> bool:
    look = test.event.ruling.look
    return is_planned(test, procedure) and look is not None and look < len(procedure.looks)


def is_planned(test: Tested, procedure: Procedure) -> bool:
    ruling = test.event.ruling
    return bool(procedure.looks and ruling.look) and ruling.status != "gated"


def _which_look(test: Tested, procedure: Procedure) -> str:
    look = test.event.ruling.look
    if is_planned(test, procedure):
        kind = "An interim look" if is_interim(test, procedure) else "The final look"
        return f"{kind} of those planned at {planned_sizes(procedure)}"
    return f"Look {look} at these subjects"


def _verdict(test: Tested, verdict: FinalVerdict, procedure: Procedure) -> str:
    event, lowered = test.event, test.standing.verdict_because
    word = verdict.capitalize()
    if lowered is None:
        why = _one_bit(event, procedure) if isinstance(event, Gate) else _why(event, procedure)
        return f"{word}: {why}."
    parts = [f"{word}."]
    if lowered != test.standing.because:
        parts.append(lowered)
    if isinstance(event, Evaluation) and event.assessment.criteria:
        parts.append(f"On the figures alone, {_why(event, procedure)}.")
    return sentences(*parts)


def _one_bit(gate: Gate, procedure: Procedure) -> str:
    marks = series(procedure.accept)
    if gate.passed:
        return f"every mark is met ({marks})"
    return f"not every mark is shown to be met ({marks}). A gate says no more"


def _why(evaluation: Evaluation, procedure: Procedure) -> str:
    found = evaluation.assessment
    deciding = [criterion for criterion in found.criteria if criterion.verdict == found.verdict]
    if found.verdict == "pass" and len(deciding) > 1:
        return f"every {_JUDGED[procedure.accept_on]} meets its mark ({series(procedure.accept)})"
    reasons = [_against_mark(criterion, procedure) for criterion in deciding]
    return "; ".join(at_most(_REASONS_SHOWN, reasons))


def _place(criterion: Criterion) -> str:
    """The head and the subgroup, where they apply."""
    subgroup = " ".join(criterion.subgroup) if criterion.subgroup else None
    return ", ".join(filter(None, [criterion.head, subgroup]))


def _judged(estimate: Estimate, bound: float, procedure: Procedure) -> str:
    """The figure or the interval that was held against the mark. Empty if it is undefined."""
    if procedure.accept_on == "bound":
        return limits(estimate, [bound])
    return "" if estimate.value is None else number(estimate.value, [bound])


def _against_mark(criterion: Criterion, procedure: Procedure) -> str:
    mark, found, kind = parse_mark(criterion.mark), criterion.estimate, _JUDGED[procedure.accept_on]
    comparator, bound = mark.inequality.comparator, float(mark.inequality.bound)
    name = in_sentence(mark_title(mark))
    place = f" for {where}" if (where := _place(criterion)) else ""
    its_mark = f"its mark ({COMPARATOR_WORDS[comparator]} {given(bound)})"
    if not (judged := _judged(found, bound, procedure)):
        return f"{name}{place} has no {kind} to hold against {its_mark}"
    figure = f"{kind} of the {name}" if mark.diff else f"{name} {kind}"
    subject = f"the {figure}{place}, {judged},"
    if criterion.worst_case:
        worst = _judged(criterion.worst_case, bound, procedure) or number(None)
        return (
            f"{subject} meets {its_mark}, but not in the worst case for the excluded subjects "
            f"({worst}), and the lock did not provide for exclusions"
        )
    ends = (found.low, found.high) if procedure.accept_on == "bound" else (found.value,)
    met = {COMPARE[comparator](end, bound) for end in ends}
    if len(met) > 1:
        return f"{subject} straddles {its_mark}"
    if (
        criterion.subgroup
        and criterion.subgroup[1] == OTHER
        and criterion.verdict == "inconclusive"
    ):
        return f"{subject} pools small subgroups, so it cannot settle {its_mark} for each"
    if criterion.verdict == "inconclusive":
        return f"{subject} cannot settle {its_mark}"
    return f"{subject} {'meets' if criterion.verdict == 'pass' else 'misses'} {its_mark}"


def criteria(evaluation: Evaluation, procedure: Procedure, most: int | None = None) -> Table:
    """Each mark at each place. If there are over `most`, those that were not met come first."""
    found = evaluation.assessment
    shown = found.criteria
    if most and len(shown) > most:
        shown = sorted(shown, key=lambda criterion: criterion.verdict == "pass")[:most]
    rows = []
    for criterion in shown:
        mark = parse_mark(criterion.mark)
        bound = float(mark.inequality.bound)
        worst = criterion.worst_case
        rows.append(
            [
                Text(f"{mark_title(mark)} {mark.inequality.comparator} {given(bound)}"),
                Text(_place(criterion)),
                Text(_judged(criterion.estimate, bound, procedure) or number(None)),
                Text(_judged(worst, bound, procedure) if worst else ""),
                Text(_FINDINGS[criterion.verdict], VERDICT_TONES[criterion.verdict]),
            ]
        )
    judged = interval_title(found.confidence) if procedure.accept_on == "bound" else "Estimate"
    more = len(found.criteria) - len(shown)
    note = sentences(left_to_report(more))
    header = ["Pass mark", "For", judged, "Worst case", "Finding"]
    table = without_empty_columns(Table(header, rows, "<<>><", note, title="Pass marks"))
    return table._replace(narrow=len(table.header) <= 3)
