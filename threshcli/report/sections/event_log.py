"""Events of the ledger, for `log` and for the record."""

from collections.abc import Iterable

from threshcli.events import Origin
from threshcli.ledger.history import SHORT_HASH
from threshcli.report.document import Fact, Facts
from threshcli.steps.outcomes import Logged


def when_and_who(origin: Origin) -> str:
    return f"{origin.created} by {origin.signer}"


def events(logged: Iterable[Logged]) -> Facts:
    return Facts(list(map(_event, logged)))


def _event(logged: Logged) -> Fact:
    entry = logged.entry
    what = f"{entry.kind} {entry.data.name}" if entry.data else entry.kind
    lines = [f"{what}, {when_and_who(entry.origin)}"]
    if ruling := entry.ruling:
        outcome = ", ".join(filter(None, [logged.status, entry.verdict]))
        lines.append(f"{outcome}, under lock {entry.lock[:SHORT_HASH]}")
        if logged.status != ruling.status:
            lines.append(f"Recorded as {ruling.status}. {logged.because}")
        if ruling.override:
            lines.append(f"Override: {ruling.override}")
    elif entry.kind == "override":
        lines.append(f"Reason: {entry.summary}")
    else:
        lines.append(f"{entry.summary}: {entry.decision or 'infeasible'}")
    return Fact(entry.short, "\n".join(lines))
