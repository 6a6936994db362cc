"""The study record: all that the lock and the ledger know, starting with the answer."""

from collections.abc import Iterator

from threshcli.events import Evaluation, Lock
from threshcli.messages.ledger_messages import LedgerCode
from threshcli.messages.mentions import SHORT_HASH
from threshcli.protocol.schema import Procedure
from threshcli.report.document import (
    Block,
    Document,
    Fact,
    Facts,
    Figure,
    Headline,
    Highlights,
    Section,
    Text,
)
from threshcli.report.figures import gallery
from threshcli.report.sections import (
    breakdowns,
    checklist,
    decision,
    judgement,
    looks,
    measures,
    methods,
    paired,
    provenance,
    rule_statement,
    samples,
    selection_evidence,
    test_results,
)
from threshcli.report.wording import interval_title, limits, series
from threshcli.stats.results import HeadAssessment, Performance
from threshcli.steps.outcomes import Tested
from threshcli.steps.study_record import Dossier

_HIGHLIGHTS = 4
_MARKS_UNFOLDED = 10
_UNADJUSTED = "These p-values are not adjusted for other comparisons."


def record(dossier: Dossier) -> Document:
    """The report of one lock. What a reader needs comes first, and the rest is marked as long."""
    lock, stands = dossier.lock, dossier.standing
    validation = selection_evidence.internal_validation(lock.selection, lock.procedure, brief=False)
    gated = stands is not None and stands.standing.status == "gated"
    sections = [
        Section("Warnings", list(_warnings(dossier))),
        Section("Test results", list(_results(dossier, stands)) if stands else []),
        Section("Gates", list(_gates(dossier)), long=not gated),
        Section("Internal validation", list(validation), long=stands is not None),
        *_other_looks(dossier),
        Section("Selection", list(_selection(dossier)), long=stands is not None),
        Section("Methods", list(methods.blocks(dossier))),
        Section("The rule", [Facts(list(rule_statement.in_full(lock)))], long=True),
        Section("History", list(looks.history(dossier)), long=True),
        Section("Hashes and signer", [Facts(list(provenance.facts(dossier)))], long=True),
        Section("Limits", list(provenance.limits(dossier)), long=True),
        Section("Reporting guidelines", list(checklist.tables(dossier)), long=True),
    ]
    sections = sorted((s for s in sections if s.blocks), key=lambda section: section.long)
    return Document(
        [*_opening(dossier), *sections], lock.procedure.title or "Threshold study record"
    )


def _opening(dossier: Dossier) -> Iterator[Block]:
    lock, procedure, stands = dossier.lock, dossier.lock.procedure, dossier.standing
    sentence = decision.sentence(lock.classifier, procedure)
    rounded = decision.sentence(lock.classifier, procedure, exact=False)
    facts = [
        Fact("Rule", rule_statement.origin_of_cutoffs(procedure)),
        *rule_statement.baseline(lock),
    ]
    long_cutoffs = decision.has_long_cutoffs(lock.classifier)
    if long_cutoffs and rounded != sentence:
        facts.append(Fact("In full", sentence))
        sentence = f"{rounded} (rounded)"
    if stands:
        badges = judgement.badges(stands, procedure)
        facts = [*judgement.facts(stands, procedure), *looks.others(dossier), *facts]
        facts.append(looks.reach(stands))
    else:
        badges, status = _without_a_result(dossier)
        facts = [Fact("Status", status), *looks.others(dossier), *facts]
    yield Headline(sentence, [*badges, *_differing_verdicts(dossier)])
    yield Facts(facts)
    if not decision.fits_a_sentence(lock.classifier):
        yield decision.table(lock.classifier, procedure, exact=not long_cutoffs)
    yield from _highlights(dossier)


def _without_a_result(dossier: Dossier) -> tuple[list[Text], str]:
    """The badges and the status, where no look stands."""
    if dossier.tests:
        lost = "Tested, but this branch lacks the result. Running the same test again restores it."
        return [Text("result not on this branch", "doubt")], lost
    status, badges = "Locked, but not evaluated on test data.", [Text("not evaluated", "doubt")]
    if any(head.cross_validation for head in dossier.lock.selection.heads.values()):
        status += " The estimates below are from internal validation."
        badges.append(Text("internal validation"))
    return badges, status


def _differing_verdicts(dossier: Dossier) -> Iterator[Text]:
    """A verdict never stands alone where another look gave a different one."""
    own = dossier.standing.standing.verdict if dossier.standing else None
    every = dict.fromkeys(test.standing.verdict for test in dossier.tests)
    if differing := [verdict for verdict in every if verdict and verdict != own]:
        look = "another look" if dossier.standing else "journalled look"
        yield Text(f"{look}: {series(differing)}", "doubt")


def _highlights(dossier: Dossier) -> Iterator[Highlights]:
    """Of the look that stands or, in a study of one cohort, of its internal validation."""
    procedure, stands = dossier.lock.procedure, dossier.standing
    if procedure.heads:
        return
    selected = dossier.lock.selection.heads.get("")
    if stands and isinstance(stands.event, Evaluation):
        found = stands.event.assessment
        yield _foremost(
            found.heads[""].performance, procedure, "On the test data", found.confidence
        )
    elif not dossier.tests and selected and selected.cross_validation:
        performance = selected.cross_validation.performance
        if performance.metrics:
            yield _foremost(performance, procedure, "Cross-validated", procedure.confidence)


def _foremost(
    performance: Performance, procedure: Procedure, source: str, confidence: float
) -> Highlights:
    figures = []
    for measure in measures.foremost(procedure, performance, _HIGHLIGHTS):
        if found := measure.of(performance):
            marks = measure.marks(procedure, "")
            figure = Text(measure.spell(found, marks), detail=limits(found, marks))
            figures.append((measure.title, figure))
    return Highlights(f"{source}, with {interval_title(confidence)}s", figures)


def _warnings(dossier: Dossier) -> Iterator[Facts]:
    stages = [("Selection", dossier.lock.selection.warnings)]
    for position, test in enumerate(dossier.tests, start=1):
        stages.append(("Test" if test is dossier.standing else f"Look {position}", test.warnings))
    stages.append(("Ledger", dossier.warnings))
    facts: dict[str, Fact] = {}
    for label, warnings in stages:
        for warning in warnings:
            if warning.code == LedgerCode.SUPERSEDED:  # the opening says which look stands
                continue
            text = f"{warning.message} ({warning.code})"
            facts.setdefault(text, Fact(label, text))
    if facts:
        yield Facts(list(facts.values()))


def _results(dossier: Dossier, test: Tested) -> Iterator[Block]:
    lock, procedure, event = dossier.lock, dossier.lock.procedure, test.event
    yield Facts(list(test_results.about_data(lock, test)))
    if not isinstance(event, Evaluation):
        yield Text("A gate reveals its verdict alone, so the ledger holds no figure of these data.")
        return
    flow: list[Block] = list(gallery.flow_figures(dossier, test))
    flow.append(samples.flow(lock.data, event.data, procedure))
    if procedure.heads:
        yield from _heads(dossier, test, event, flow)
    else:
        yield from flow
        yield from _leading(lock, event, "")
        yield from _judgement(event, procedure)
        yield from gallery.test_figures(dossier, test)
        yield from _details(dossier, event, "", gallery.subgroup_figures(dossier, test))
    yield from _comparisons(dossier, event)
    if event.ruling.amends and test.hash in dossier.originals:
        yield Section("What this amends", list(looks.amendment(dossier.originals[test.hash])))


def _heads(dossier: Dossier, test: Tested, event: Evaluation, flow: list[Block]) -> Iterator[Block]:
    """One table for all the outcomes, and each one's own results folded away."""
    lock, found = dossier.lock, event.assessment
    performances = {name: head.performance for name, head in found.heads.items()}
    chief, *others = breakdowns.heads(performances, lock.procedure, found.confidence)
    yield chief
    yield from gallery.test_figures(dossier, test)
    yield from _judgement(event, lock.procedure)
    yield from gallery.subgroup_figures(dossier, test)
    if others:
        yield Section("More metrics of each outcome", others, long=True)
    yield Section("Flow of subjects", flow, long=True)
    for name in found.heads:
        own = [*_leading(lock, event, name), *_details(dossier, event, name, [])]
        yield Section(f"Outcome: {name}", own, long=True)


def _judgement(event: Evaluation, procedure: Procedure) -> Iterator[Block]:
    found = event.assessment
    if len(found.criteria) > _MARKS_UNFOLDED:
        yield Section("Every pass mark", [judgement.criteria(event, procedure)], long=True)
    elif found.criteria:
        yield judgement.criteria(event, procedure)
    yield from (Text(note.message) for note in found.notes)


def _leading(lock: Lock, event: Evaluation, head: str) -> Iterator[Block]:
    shown = measures.published(lock.procedure, event.assessment.heads[head].performance, head)
    yield from test_results.tables(event.assessment, head, shown, lock.procedure)


def _details(
    dossier: Dossier, event: Evaluation, name: str, forests: list[Figure]
) -> Iterator[Section]:
    """One head's baseline, subgroups, shift and remaining metrics."""
    lock, procedure, found = dossier.lock, dossier.lock.procedure, event.assessment
    head = found.heads[name]
    if comparison := list(paired.against_baseline(lock, found, name, brief=False)):
        yield Section("Against the baseline", comparison)
    if head.subgroups:
        blocks: list[Block] = [Facts(list(_about_subgroups(dossier, head))), *forests]
        for groups in breakdowns.by_column(head.subgroups):
            blocks += breakdowns.subgroups_in_full(groups, procedure, name, found.confidence)
        judged = any(criterion.subgroup for criterion in found.criteria)
        central = judged or procedure.per is not None or len(event.data) > 1
        yield Section("Subgroups", blocks, long=not central)
    if head.shift:
        shifts = test_results.shifts(head.shift, name)
        yield Section("How the test data differ from the selection data", [shifts], long=True)
    shown = measures.published(procedure, head.performance, name)
    if rest := measures.remaining(head.performance, shown):
        table = test_results.metrics(found, name, rest, procedure, "Other metrics in the test data")
        yield Section("Other metrics", [table], long=True)


def _about_subgroups(dossier: Dossier, head: HeadAssessment) -> Iterator[Fact]:
    if added := looks.subgroups_added(dossier):
        yield Fact("Added", f"Subgroups by {series(added)} were added after the look.", "doubt")
    yield from breakdowns.heterogeneity(head.heterogeneity)
    yield Fact("Intervals", "They are not adjusted for the number of subgroups.")


def _comparisons(dossier: Dossier, event: Evaluation) -> Iterator[Section]:
    for hash, compared in event.comparisons.items():
        if other := dossier.rivals.get(hash):
            blocks = paired.against_lock(dossier.lock, other, compared, _UNADJUSTED)
            yield Section(f"Against lock {hash[:SHORT_HASH]}", list(blocks), long=True)


def _other_looks(dossier: Dossier) -> Iterator[Section]:
    for position, test in enumerate(dossier.tests, start=1):
        if test is not dossier.standing:
            standing = Facts(list(judgement.facts(test, dossier.lock.procedure)))
            lacking = ", journalled" if test.hash in dossier.journalled else ""
            title = f"Look {position} ({test.standing.status}{lacking})"
            yield Section(title, [standing, *_results(dossier, test)], long=True)


def _selection(dossier: Dossier) -> Iterator[Block]:
    lock, found, procedure = dossier.lock, dossier.lock.selection, dossier.lock.procedure
    if not (lock.data and found.heads):
        return
    yield Facts(
        [*samples.facts([lock.data], procedure), *selection_evidence.diagnosis(found, procedure)]
    )
    yield from selection_evidence.tables(found, lock.data, procedure, brief=False)
    yield from selection_evidence.search_table(found, procedure, None)
    yield from gallery.selection_figures(dossier)


def _gates(dossier: Dossier) -> Iterator[Block]:
    if dossier.gates:
        yield looks.about_gates(dossier)
        yield from gallery.gate_figures(dossier)
        yield Section("Every gate", [looks.gates(dossier)], long=True)
