"""What each command prints. It depends on stored events alone, so a replay prints the same."""

from collections.abc import Iterator

from threshcli.events import Lock
from threshcli.report.document import Block, Document, Fact, Facts, Headline, Text
from threshcli.report.sections import estimates
from threshcli.report.sections import event_log as history
from threshcli.report.sections import paired as comparison
from threshcli.report.sections import procedure as rule
from threshcli.report.sections import selection_results as selection
from threshcli.report.sections import subgroup_tables as subgroups
from threshcli.report.sections import test_results as evaluation
from threshcli.report.wording import counted, decision_sentence, given, number, percent, series
from threshcli.stats.classifier import Decision
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.results import Plan
from threshcli.steps.outcomes import Chosen, Evaluated, Log, Verified


def of_choice(chosen: Chosen) -> Document:
    event, found, procedure = chosen.event, chosen.selection, chosen.event.procedure
    decision, locked = Decision(found.comparator, found.threshold), isinstance(event, Lock)
    badge = Text("locked", "good") if locked else Text("not locked", "quiet")
    about = [Fact("Rule", rule.statement(event)), *rule.costs(procedure)]
    blocks: list[Block] = [
        Headline(decision_sentence(procedure.score, decision), [badge]),
        Facts([*about, *(selection.about_data(event.data) if event.data else ())]),
        *selection.distributions(found, procedure.score),
    ]
    if found.counts:
        names = estimates.leading(procedure, found.metrics, tested=False)
        blocks.append(estimates.two_by_two(found.counts))
        blocks.append(estimates.apparent(names, found.metrics, found.counts, procedure))
    closing = list(selection.diagnosis(found, procedure))
    if procedure.accept:
        closing.append(Fact("Pass marks", rule.gate(procedure)))
    if locked:
        closing.append(Fact("Lock", chosen.hash, "code"))
    return Document([*blocks, Facts(closing)])


def of_evaluations(results: list[Evaluated]) -> Document:
    first, *later = results
    blocks = list(_evaluation(first))
    for result in later:
        blocks += _evaluation(result)
        blocks += comparison.against(
            first.evaluation.lock, result.comparison, first.lock.procedure, adjusted=len(later) > 1
        )
    return Document(blocks)


def _evaluation(result: Evaluated) -> Iterator[Block]:
    lock, look, procedure = result.lock, result.evaluation, result.lock.procedure
    found, ruling = look.assessment, look.ruling
    badges = evaluation.badges(ruling.status, found.verdict)
    yield Headline(decision_sentence(procedure.score, lock.decision), badges)
    yield Facts(
        [
            *evaluation.standing(lock, look, ruling.status, ruling.because),
            *selection.about_data(look.data),
            *evaluation.departures(lock, look),
        ]
    )
    yield estimates.two_by_two(found.counts)
    metrics = estimates.trusted(found.metrics)
    names = estimates.leading(procedure, metrics, tested=True)
    yield estimates.with_intervals(names, metrics, found.counts, procedure)
    if len(found.criteria) > 1:
        yield evaluation.criteria(found, procedure)
    yield from map(subgroups.in_brief, subgroups.by_column(found.subgroups))
    notes = [Fact("Note", note) for note in look.notes]
    yield Facts([*rule.costs(procedure), *notes, Fact("Lock", look.lock, "code")])


def of_log(log: Log) -> Document:
    return Document([history.events(log.events) if log.events else Text("The ledger is empty.")])


def of_verification(verified: Verified) -> Document:
    facts = []
    if verified.ledger is None:
        sentence = "The lock is intact"
        facts.append(Fact("Ledger", "Not checked, as the lock is away from it.", "doubt"))
    else:
        sentence = (
            "The lock and the ledger are intact" if verified.lock_hash else "The ledger is intact"
        )
        facts.append(Fact("Ledger", f"{verified.ledger}: {counted(verified.events, 'event')}"))
    if verified.lock_hash:
        facts.append(Fact("Lock", verified.lock_hash, "code"))
    if verified.signer:
        facts.append(Fact("Signer", verified.signer))
    if verified.acknowledged:
        pairs = counted(verified.acknowledged, "pair")
        facts.append(Fact("Merges", f"{pairs} of rival looks, acknowledged by override", "doubt"))
    if verified.recomputed:
        facts.append(Fact("Recomputed", "\n".join(verified.recomputed)))
    if verified.unchecked:
        facts.append(Fact("Unchecked", "\n".join(verified.unchecked), "doubt"))
    return Document([Headline(sentence, [Text("verified", "good")]), Facts(facts)])


def of_plan(plan: Plan, gate: Analysis, expected: list[float]) -> Document:
    sizes = {
        "positive": plan.positives,
        "negative": plan.negatives,
        "flagged subject": plan.flagged,
        "cleared subject": plan.cleared,
    }
    parts = [counted(size, noun) for noun, size in sizes.items() if size is not None]
    facts = []
    if plan.subjects is not None and parts:
        facts.append(Fact("Including", series(parts)))
    needed = series(parts) if plan.subjects is None else counted(plan.subjects, "subject")
    marks = (f"{mark}, expecting {given(x)}" for mark, x in zip(gate.accept, expected, strict=True))
    judged = "the estimate alone"
    if gate.accept_on == "bound":
        judged = f"the whole {percent(gate.confidence)} {gate.interval.title()} interval"
    power = number(plan.power) + ", jointly" * (len(expected) > 1)
    facts += [
        Fact("Pass marks", "\n".join(marks)),
        Fact("Judged on", judged),
        Fact("Power", power if plan.exact else f"at least {power}"),
    ]
    if gate.setting.prevalence is not None:
        facts.append(Fact("Prevalence", given(gate.setting.prevalence)))
    return Document([Headline(f"The test set needs {needed}"), Facts(facts)])
