"""What each command prints. It depends on the ledger alone, so a replay prints the same."""

from collections.abc import Iterator, Sequence

from threshcli.events import Evaluation, Lock
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Block, Document, Fact, Facts, Headline, Text
from threshcli.report.figures.scores import score_sketches
from threshcli.report.sections import (
    breakdowns,
    decision,
    event_log,
    judgement,
    measures,
    paired,
    rule_statement,
    samples,
    selection_evidence,
    test_results,
)
from threshcli.report.wording import counted, given, number, percent, series
from threshcli.stats.results import Plan
from threshcli.steps.outcomes import Chosen, Evaluated, Log, Verified

_MOST_ROWS = 24  # of a table; the report has them all


def of_choice(chosen: Chosen) -> Document:
    """Of `select` and `lock`."""
    event, found, procedure = chosen.event, chosen.selection, chosen.event.procedure
    badge = Text("locked", "good") if isinstance(event, Lock) else Text("not locked", "quiet")
    blocks = list(decision.opening(found.classifier, procedure, [badge], _MOST_ROWS))
    about = [Fact("Rule", rule_statement.statement(procedure)), *rule_statement.costs(procedure)]
    if event.data:
        about += samples.facts([event.data], procedure)
    blocks.append(Facts(about))
    if event.data and found.heads:
        blocks += score_sketches(event)
        blocks += selection_evidence.tables(found, event.data, procedure, brief=True)
        blocks += selection_evidence.internal_validation(found, procedure, brief=True)
        blocks += selection_evidence.search_table(found, procedure, _MOST_ROWS)
    closing = list(selection_evidence.diagnosis(found, procedure))
    if procedure.accept:
        closing.append(Fact("Pass marks", rule_statement.pass_marks(procedure)))
    if isinstance(event, Lock):
        closing += [*rule_statement.commitments(event), Fact("Lock", chosen.hash, "code")]
    return Document([*blocks, Facts(closing)])


def of_evaluations(results: Sequence[Evaluated]) -> Document:
    """Each lock's result, and after each later one its comparison with the first."""
    first, *later = results
    adjustment = "The p-values are Holm-adjusted over the later locks." if len(later) > 1 else ""
    blocks = list(_look(first))
    for result in later:
        blocks += _look(result)
        blocks += paired.against_lock(result.lock, first.lock, result.comparison, adjustment)
    if later and any(result.tested.standing.verdict for result in results):
        each = series(result.tested.standing.verdict or "none" for result in results)
        blocks.append(Facts([Fact("Verdicts", f"In order: {each}. The worst one decides.")]))
    return Document(blocks)


def of_gate(result: Evaluated) -> Document:
    """It has the verdict, and nothing else that depends on the labels."""
    return Document(list(_look(result)))


def _look(result: Evaluated) -> Iterator[Block]:
    lock, test, procedure = result.lock, result.tested, result.lock.procedure
    event = test.event
    badges = judgement.badges(test, procedure)
    yield from decision.opening(lock.classifier, procedure, badges, _MOST_ROWS)
    about = list(judgement.facts(test, procedure))
    about += test_results.about_data(lock, test)
    yield Facts([*about, *rule_statement.baseline(lock), Fact("Lock", event.lock, "code")])
    if isinstance(event, Evaluation):
        yield from _figures(lock, event)
        notes = [Fact("Note", note.message) for note in event.assessment.notes]
        yield Facts([*rule_statement.costs(procedure), *notes])


def _figures(lock: Lock, event: Evaluation) -> Iterator[Block]:
    found, procedure = event.assessment, lock.procedure
    if procedure.heads:
        performances = {name: head.performance for name, head in found.heads.items()}
        yield breakdowns.heads(performances, procedure, found.confidence)[0]
    else:
        shown = measures.tested(procedure, found.heads[""].performance, "")
        yield from test_results.tables(found, "", shown, procedure)
    if len(found.criteria) > 1:
        yield judgement.criteria(event, procedure, _MOST_ROWS)
    for name, head in found.heads.items():
        yield from paired.against_baseline(lock, found, name, brief=True)
        if name:  # the report has each head's subgroups
            continue
        for groups in breakdowns.by_column(head.subgroups):
            yield breakdowns.subgroups_in_brief(groups, procedure, name)
        yield Facts(list(breakdowns.heterogeneity(head.heterogeneity)))


def of_log(log: Log) -> Document:
    return Document([event_log.events(log.events) if log.events else Text("The ledger is empty.")])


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


def of_plan(
    plan: Plan, procedure: Procedure, expected: Sequence[float], discordance: Sequence[float] = ()
) -> Document:
    """`expected` has the true value that is assumed for each pass mark."""
    sizes = {
        "positive": plan.positives,
        "negative": plan.negatives,
        "flagged subject": plan.flagged,
        "cleared subject": plan.cleared,
    }
    parts = [counted(size, noun) for noun, size in sizes.items() if size is not None]
    facts = []
    if plan.subjects is not None and parts:
        facts.append(Fact("Or instead", f"{series(parts)}, however many subjects that takes"))
    needed = series(parts) if plan.subjects is None else counted(plan.subjects, "subject")
    marks = zip(procedure.accept, expected, strict=True)
    facts.append(Fact("Pass marks", "\n".join(f"{m}, expecting {given(x)}" for m, x in marks)))
    if discordance:
        shares = series(map(given, discordance))
        facts.append(Fact("Discordance", f"The two tests disagree on {shares} of pairs"))
    facts.append(Fact("Judged on", _planned_interval(plan, procedure)))
    power = number(plan.power) if plan.exact else f"at least {number(plan.power)}"
    facts.append(Fact("Power", f"{power}, jointly" if len(expected) > 1 else power))
    if procedure.prevalence is not None:
        facts.append(Fact("Prevalence", given(procedure.prevalence)))
    return Document([Headline(f"The test set needs {needed}"), Facts(facts)])


def _planned_interval(plan: Plan, procedure: Procedure) -> str:
    if procedure.accept_on == "estimate":
        return "the estimate alone"
    interval = f"the whole {percent(plan.confidence)} interval"
    return f"{interval}, as the last of the planned looks" if procedure.looks else interval
