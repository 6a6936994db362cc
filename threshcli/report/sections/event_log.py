"""Events of the ledger, for `log` and for the record."""

from collections.abc import Iterable, Iterator

from threshcli.events import Origin
from threshcli.messages.mentions import SHORT_HASH
from threshcli.report.document import Fact, Facts
from threshcli.report.sections.samples import names_of
from threshcli.report.wording import at_most, percent
from threshcli.steps.outcomes import Logged

JOURNALLED = "Journalled: this branch lacks it, and it still counts."
_CUTOFFS_SHOWN = 4


def when_and_who(origin: Origin) -> str:
    return f"{origin.created} by {origin.signer}"


def cutoffs(decision: str, most: int) -> str:
    """The first few of an entry's cutoffs."""
    return "; ".join(at_most(most, decision.split("; ")))


def events(logged: Iterable[Logged]) -> Facts:
    return Facts([Fact(event.entry.short, "\n".join(_lines(event))) for event in logged])


def _lines(logged: Logged) -> Iterator[str]:
    entry = logged.entry
    what = f"{entry.kind} {names_of(entry.data)}" if entry.data else entry.kind
    yield f"{what}, {when_and_who(entry.origin)}"
    if entry.ruling:
        yield from _look(logged)
    elif entry.kind == "override":
        yield f"Reason: {entry.summary}"
    elif entry.kind == "retire":
        yield f"The key of {entry.summary} can sign nothing further."
    elif entry.kind == "unsupported":
        yield f"A later release wrote this ({entry.summary}). Upgrade threshcli to read it."
    else:
        yield f"{entry.summary}: {cutoffs(entry.decision, _CUTOFFS_SHOWN) or 'infeasible'}"
    if logged.journalled:
        yield JOURNALLED


def _look(logged: Logged) -> Iterator[str]:
    ruling, standing = logged.entry.ruling, logged.standing
    assert ruling is not None and standing is not None
    outcome = [standing.status, standing.verdict, f"under lock {logged.entry.lock[:SHORT_HASH]}"]
    if ruling.look and ruling.confidence:
        outcome.append(f"look {ruling.look} at {percent(ruling.confidence)}")
    yield ", ".join(filter(None, outcome))
    if standing.status != ruling.status:
        yield f"Recorded as {ruling.status}. {standing.because}"
    if ruling.override:
        yield f"Override: {ruling.override}"
    if ruling.correction:
        yield f"Correction: {ruling.correction}"
