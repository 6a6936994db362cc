"""What a look at test data found, for the summary of `evaluate` and for the record."""

from collections.abc import Iterator

from threshcli.data.dataset import same_name
from threshcli.events import Evaluation, Lock, Status
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Fact, Table, Text, Tone
from threshcli.report.sections import estimates
from threshcli.report.wording import given, in_sentence, limits, number, p_value, series, signed
from threshcli.stats.metrics import TITLES
from threshcli.stats.results import Assessment, Criterion, Shift, Verdict

STATUS_TONES: dict[Status, Tone] = {
    "confirmatory": "good",
    "secondary": "plain",
    "amended": "plain",
    "exploratory": "doubt",
}
VERDICT_TONES: dict[Verdict, Tone] = {"pass": "good", "fail": "bad", "inconclusive": "doubt"}
_RELATIONS = {"pass": "meets", "fail": "misses", "inconclusive": "straddles"}
_JUDGED = {"bound": "interval", "estimate": "estimate"}
_COMPARATORS = {">=": "at least", ">": "above", "<=": "at most", "<": "below"}


def badges(status: Status, verdict: Verdict | None) -> list[Text]:
    judged = [Text(verdict, VERDICT_TONES[verdict])] if verdict else []
    return [Text(status, STATUS_TONES[status]), *judged]


def with_reason(status: Status, evaluation: Evaluation) -> str:
    reason = evaluation.ruling.override
    return f"{status}, by override: {reason}" if reason and status == "exploratory" else status


def standing(lock: Lock, evaluation: Evaluation, status: Status, because: str) -> Iterator[Fact]:
    yield Fact("Status", f"{status.capitalize()}. {because}")
    if reason := evaluation.ruling.override:
        yield Fact("Override", reason, "doubt")
    if (found := evaluation.assessment).verdict:
        yield Fact("Verdict", f"{found.verdict.capitalize()}: {_why(found, lock.procedure)}.")


def _why(found: Assessment, procedure: Procedure) -> str:
    deciding = [criterion for criterion in found.criteria if criterion.verdict == found.verdict]
    if found.verdict == "pass" and len(deciding) > 1:
        return f"every {_JUDGED[procedure.accept_on]} meets its mark ({series(procedure.accept)})"
    return "; ".join(_against_mark(criterion, procedure) for criterion in deciding)


def _title(criterion: Criterion) -> str:
    return TITLES[estimates.plain_name(criterion.metric)]


def _judged(criterion: Criterion, procedure: Procedure) -> str:
    """The figure or the interval that met the mark or did not. Empty if it is undefined."""
    found, marks = criterion.estimate, [criterion.mark]
    if procedure.accept_on == "bound":
        return limits(found, marks)
    return "" if found.value is None else number(found.value, marks)


def _against_mark(criterion: Criterion, procedure: Procedure) -> str:
    name = in_sentence(_title(criterion))
    kind = _JUDGED[procedure.accept_on]
    mark = f"its mark ({_COMPARATORS[criterion.comparator]} {given(criterion.mark)})"
    if not (judged := _judged(criterion, procedure)):
        return f"{name} has no {kind} to hold against {mark}"
    return f"the {name} {kind}, {judged}, {_RELATIONS[criterion.verdict]} {mark}"


def criteria(found: Assessment, procedure: Procedure) -> Table:
    rows = [
        [
            Text(f"{_title(criterion)} {criterion.comparator} {given(criterion.mark)}"),
            Text(_judged(criterion, procedure) or number(None)),
            Text(criterion.verdict, VERDICT_TONES[criterion.verdict]),
        ]
        for criterion in found.criteria
    ]
    judged = estimates.interval_title(procedure) if procedure.accept_on == "bound" else "Estimate"
    return Table(["Pass mark", judged, "Verdict"], rows, "<><", narrow=True)


def departures(lock: Lock, evaluation: Evaluation) -> Iterator[Fact]:
    """Where the look was not quite what the lock laid down."""
    procedure, reading = lock.procedure, evaluation.data.reading
    locked_id = (lock.data and lock.data.reading.id) or procedure.id
    if lock.training and not locked_id:
        locked_id = lock.training.column
    columns = {
        "score": (procedure.score, reading.score),
        "label": (procedure.label, reading.label),
        "ID": (locked_id or "id", reading.id),
        "count": (procedure.count, reading.count),
        "time": (procedure.time, reading.time),
    }
    renamed = [
        f"the {role} from {read} (the lock names {locked or 'none'})"
        for role, (locked, read) in columns.items()
        if read and not same_name(read, locked or "")
    ]
    if renamed:
        yield Fact("Columns", f"The evaluation read {series(renamed)}.", "doubt")
    if reading.drop_missing and procedure.missing != "drop" and evaluation.data.excluded.total:
        dropped = "Incomplete rows were dropped at evaluation; the lock did not provide for that."
        yield Fact("Missing", dropped, "doubt")
    if evaluation.model_checked is False:
        yield Fact("Model", "The locked model was not checked, as it was absent.", "doubt")


def shifts(found: list[Shift]) -> Table:
    def row(shift: Shift) -> list[Text]:
        size = signed if shift.aspect == "prevalence" else number
        finding = Text("differs", "doubt") if shift.matters else Text("no clear shift", "quiet")
        return [
            Text(shift.aspect.capitalize()),
            Text(size(shift.size)),
            Text(p_value(shift.p)),
            finding,
        ]

    note = (
        "For prevalence, the gap is test minus selection. For scores, it is the largest distance "
        "between the two cumulative distributions. A shift counts if it is both large and unlikely "
        "to be chance."
    )
    return Table(["", "Gap", "Evidence", "Finding"], list(map(row, found)), "<>><", note)
