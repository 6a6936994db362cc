"""How the looks under a lock relate: corrections, amendments, gates and later tests."""

from collections.abc import Iterator

from threshcli.events import Evaluation, Lock, Reach
from threshcli.messages.mentions import SHORT_HASH
from threshcli.report.document import Block, Fact, Facts, Table, Text
from threshcli.report.sections import event_log, judgement, measures, samples, test_results
from threshcli.report.wording import counted, percent, sentences
from threshcli.stats.results import Assessment
from threshcli.steps.amendments import Original
from threshcli.steps.outcomes import Logged, Tested
from threshcli.steps.study_record import Dossier

_REACHES: dict[Reach, str] = {
    "ledger": "Earlier looks were sought in this ledger only.",
    "clone": "Earlier looks were sought in every branch of this clone, but in no other clone.",
    "remote": "Earlier looks were sought in this clone and on the remote that it syncs with.",
}


def reach(test: Tested) -> Fact:
    return Fact("Checked", _REACHES[test.event.origin.reach])


def _figures(found: Assessment) -> str:
    """Empty for several heads, whose figures would not fit a line."""
    return test_results.in_a_phrase(found.heads[""].performance) if "" in found.heads else ""


def outcome(test: Tested, dossier: Dossier) -> str:
    """Such as "confirmatory, with sensitivity 0.900 and specificity 0.970 (verdict: pass)"."""
    event, standing = test.event, test.standing
    text: str = standing.status
    if judgement.is_interim(test, dossier.lock.procedure):
        text += " and interim"
    if isinstance(event, Evaluation) and (figures := _figures(event.assessment)):
        text += f", with {figures}"
    return f"{text} (verdict: {standing.verdict})" if standing.verdict else text


def others(dossier: Dossier) -> Iterator[Fact]:
    """Every look but the one that stands, so that no result is quoted alone."""
    label = "Earlier look" if dossier.standing else "Look"
    for test in dossier.tests:
        if test is dossier.standing:
            label = "Later look"
            continue
        ruling = test.event.ruling
        text = sentences(
            f"{samples.names_of(test.event.data)}: {outcome(test, dossier)}.",
            event_log.JOURNALLED if test.hash in dossier.journalled else None,
            f"By override: {ruling.override}" if ruling.override else None,
        )
        passed = test.standing.verdict in (None, "pass")
        yield Fact(label, text, "plain" if passed else "doubt")


def why_not_a_pass(test: Tested) -> str | None:
    """For Methods: why figures that meet their marks did not pass."""
    event, standing = test.event, test.standing
    if not isinstance(event, Evaluation) or standing.verdict == "pass":
        return None
    if standing.verdict == "blocked":
        return "The rule had been blocked at a gate on these subjects, and that verdict stands."
    found = event.assessment
    if found.verdict == "pass" and standing.status == "exploratory":
        return "The figures met the marks, but an exploratory analysis cannot pass."
    if found.verdict == "pass" and event.ruling.corrects:
        return "The corrected figures met the marks, but the original ones did not."
    if any(criterion.worst_case for criterion in found.criteria):
        return "A mark that was met was not met in the worst case, and exclusions were not planned."
    return None


def _amended(dossier: Dossier) -> list[Original]:
    amending = (test for test in dossier.tests if test.event.ruling.amends)
    return [dossier.originals[test.hash] for test in amending if test.hash in dossier.originals]


def subgroups_added(dossier: Dossier) -> list[str]:
    """The columns of subgroups that the lock gained after these subjects had been evaluated."""
    return [
        column
        for column in dossier.lock.procedure.by
        if any(column not in original.lock.procedure.by for original in _amended(dossier))
    ]


def lock_came_first(dossier: Dossier) -> bool:
    """Whether the lock, or the one that it amends, is known to precede its first look."""
    statuses = [original.event.ruling.status for original in _amended(dossier)]
    first = statuses[0] if statuses else dossier.tests[0].standing.status
    return first in ("confirmatory", "secondary", "gated")


def amendment(original: Original) -> Iterator[Block]:
    """The evaluation that a look repeats, and what has changed since."""
    event = original.event
    recorded = [event.ruling.status, event.assessment.verdict, _figures(event.assessment)]
    facts = [
        Fact("Original", f"{samples.names_of(event.data)}, {event_log.when_and_who(event.origin)}"),
        Fact("Recorded as", ", ".join(filter(None, recorded))),
        Fact("Its lock", event.lock, "code"),
    ]
    if event.ruling.override:
        facts.append(Fact("Its override", event.ruling.override, "doubt"))
    yield Facts(facts)
    if original.changes:
        rows = [list(map(Text, change)) for change in original.changes]
        yield Table(
            ["What changed", "Original", "Now"], rows, "<<<", title="Changes since the look"
        )
    else:
        yield Text("Neither the options nor the data in use changed.")


def is_approximate(lock: Lock, test: Tested) -> bool:
    """Whether a gate's promise rests on intervals that are not exact."""
    on_auc = any(measure.name == "auc" for measure in measures.of_marks(lock.procedure))
    dependent = any(file.repeated for file in test.event.data)
    return on_auc or dependent or bool(lock.procedure.weight or lock.procedure.cluster)


def about_gates(dossier: Dossier) -> Text:
    blocked = sum(gate.entry.verdict == "blocked" for gate in dossier.gates)
    return Text(
        f"These subjects have judged {counted(len(dossier.gates), 'gate')}, and blocked "
        f"{blocked or 'none'}. Each gate's level is raised so that the chance of ever passing a "
        "lock that misses a mark stays within that of one look. That holds for one fixed test set, "
        "and only if nobody reads its labels another way."
    )


def gates(dossier: Dossier) -> Table:
    """Every gate on these subjects, under any lock."""
    decisions = {event.entry.hash: event.entry.decision for event in dossier.related}
    decisions[dossier.hash] = "this lock"
    rows = [_gate_row(gate, decisions.get(gate.entry.lock, "")) for gate in dossier.gates]
    header = ["Look", "Date", "Lock", "Level", "Verdict", "Decision"]
    return Table(header, rows, "<<<><<", title="Gates on the test subjects")


def _gate_row(gate: Logged, decision: str) -> list[Text]:
    entry, ruling, standing = gate.entry, gate.entry.ruling, gate.standing
    assert ruling and ruling.confidence and standing and standing.verdict
    remarks = [
        "journalled" if gate.journalled else None,
        standing.status if standing.status != "gated" else None,
    ]
    remark = ", ".join(filter(None, remarks))
    return [
        Text(f"{ruling.look}"),
        Text(entry.origin.created[:10]),
        Text(entry.lock[:SHORT_HASH], "code"),
        Text(percent(ruling.confidence)),
        Text(standing.verdict, judgement.VERDICT_TONES[standing.verdict], remark),
        Text(event_log.cutoffs(decision, most=1)),
    ]


def other_events(dossier: Dossier) -> list[Logged]:
    """The other events that bear on these subjects, but for those in the table of gates."""
    tabled = {hash for gate in dossier.gates for hash in (gate.entry.hash, gate.entry.lock)}
    return [event for event in dossier.related if event.entry.hash not in tabled]


def history(dossier: Dossier) -> Iterator[Block]:
    events = other_events(dossier)
    apart = " Gates and their locks have their own table." if len(dossier.gates) > 1 else ""
    if not events:
        yield Text(f"No other rule, lock or look in the ledger bears on these subjects.{apart}")
        return
    yield Text(f"Every other rule tried, lock made and look taken on these subjects.{apart}")
    yield event_log.events(events)
