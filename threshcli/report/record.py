"""The study record: all that the lock and the ledger know, starting with the answer."""

from collections.abc import Iterator

from threshcli.events import Evaluation, Lock
from threshcli.ledger.history import SHORT_HASH
from threshcli.report.document import (
    Block,
    Document,
    Fact,
    Facts,
    Headline,
    Highlights,
    Section,
    Table,
    Text,
)
from threshcli.report.figures import curves
from threshcli.report.figures import intervals as figures
from threshcli.report.sections import checklist, estimates, methods, provenance
from threshcli.report.sections import event_log as history
from threshcli.report.sections import paired as comparison
from threshcli.report.sections import procedure as rule
from threshcli.report.sections import selection_results as selection
from threshcli.report.sections import subgroup_tables as subgroups
from threshcli.report.sections import test_results as evaluation
from threshcli.report.wording import decision_sentence, limits
from threshcli.stats.metrics import TITLES
from threshcli.steps.outcomes import Dossier, Tested

_HIGHLIGHTS = 4


def record(dossier: Dossier) -> Document:
    lock, tests = dossier.lock, dossier.tests
    blocks = list(_opening(dossier))
    if warnings := list(_warnings(dossier)):
        blocks.append(Section("Warnings", [Facts(warnings)]))
    if tests:
        blocks.append(Section("Test results", list(_look(lock, tests[0]))))
    for position, test in enumerate(tests[1:], start=2):
        standing = Facts(
            list(evaluation.standing(lock, test.evaluation, test.status, test.because))
        )
        title = f"Evaluation {position} ({test.status})"
        blocks.append(Section(title, [standing, *_look(lock, test)], long=True))
    blocks += [
        Section("The rule", [Facts(list(rule.in_full(lock)))], long=True),
        Section("Selection", list(_selection(dossier)), long=True),
        Section("History", list(_history(dossier)), long=True),
        Section("Hashes and signer", [Facts(list(provenance.facts(dossier)))], long=True),
        Section("Methods", [methods.paragraph(dossier)], long=True),
        Section("Limits", methods.LIMITS, long=True),
        Section("Reporting guidelines", list(checklist.tables(dossier)), long=True),
    ]
    return Document(blocks, lock.procedure.title or "Threshold study record")


def _opening(dossier: Dossier) -> Iterator[Block]:
    lock, procedure = dossier.lock, dossier.lock.procedure
    sentence = decision_sentence(procedure.score, lock.decision)
    chosen = [Fact("Rule", rule.statement(lock))]
    if procedure.threshold is not None:
        chosen = [Fact("Rule", rule.FROM_OUTSIDE)]
    if not dossier.tests:
        yield Headline(sentence, [Text("not evaluated", "doubt")])
        yield Facts([Fact("Status", "Locked, but not evaluated on test data."), *chosen])
        return
    first, *later = dossier.tests
    found = first.evaluation.assessment
    yield Headline(sentence, evaluation.badges(first.status, found.verdict))
    facts = [*evaluation.standing(lock, first.evaluation, first.status, first.because), *chosen]
    if later:
        facts.append(Fact("Later looks", "\n".join(map(_in_a_line, later))))
    yield Facts(facts)
    metrics = estimates.trusted(found.metrics)
    yield Highlights(
        f"On the test data, with {estimates.interval_title(procedure)}s",
        [
            (TITLES[name], _highlight(name, metrics, lock))
            for name in estimates.leading(procedure, metrics, tested=True)[:_HIGHLIGHTS]
        ],
    )


def _in_a_line(test: Tested) -> str:
    look = test.evaluation
    outcome = [look.assessment.verdict, evaluation.with_reason(test.status, look)]
    return f"{look.data.name}: {', '.join(filter(None, outcome))}"


def _highlight(name: str, metrics: estimates.Metrics, lock: Lock) -> Text:
    found, marks = metrics[name], estimates.marks_on(name, lock.procedure)
    return Text(estimates.value_of(name, found, marks), detail=limits(found, marks))


def _warnings(dossier: Dossier) -> Iterator[Fact]:
    stages = [("Selection", dossier.lock.selection.warnings)]
    for position, test in enumerate(dossier.tests, start=1):
        label = "Test" if position == 1 else f"Evaluation {position}"
        stages.append((label, test.evaluation.all_warnings))
    for label, warnings in (*stages, ("Ledger", dossier.warnings)):
        yield from (Fact(label, f"{warning.message} ({warning.code})") for warning in warnings)


def _look(lock: Lock, test: Tested) -> Iterator[Block]:
    look, procedure = test.evaluation, lock.procedure
    found, metrics = look.assessment, estimates.trusted(look.assessment.metrics)
    yield Facts([*selection.about_data(look.data, always=True), *evaluation.departures(lock, look)])
    yield estimates.two_by_two(found.counts)
    if found.criteria:
        yield evaluation.criteria(found, procedure)
    yield from figures.against_marks(metrics, procedure)
    names = estimates.leading(procedure, metrics, tested=True)
    yield estimates.with_intervals(names, metrics, found.counts, procedure)
    yield from map(Text, look.notes)
    yield from figures.calibration(found)
    if test.original:
        yield Section("What this amends", list(_amendment(test, test.original)))
    if found.subgroups:
        yield Section("Subgroups", list(_subgroups(lock, look)), long=True)
    if found.shift:
        shifts = evaluation.shifts(found.shift)
        yield Section("How the test data differ from the selection data", [shifts], long=True)
    for other, compared in look.comparisons.items():
        title = f"Against lock {other[:SHORT_HASH]}"
        unadjusted = Text("These p-values are not adjusted for other comparisons.", "quiet")
        paired = comparison.against(other, compared, None, adjusted=False)
        yield Section(title, [*paired, unadjusted], long=True)
    rest = estimates.remaining(metrics, names)
    table = estimates.with_intervals(rest, metrics, found.counts, procedure)
    yield Section("Other metrics", [table], long=True)


def _subgroups(lock: Lock, look: Evaluation) -> Iterator[Block]:
    for groups in subgroups.by_column(look.assessment.subgroups):
        yield from figures.by_subgroup(groups, look.assessment, lock.procedure)
        yield from subgroups.in_full(groups, lock.procedure)


def _amendment(test: Tested, original: Evaluation) -> Iterator[Block]:
    cells = estimates.cells_of(original.assessment.counts)._asdict()
    counts = ", ".join(f"{name.upper()} {count:,}" for name, count in cells.items())
    outcome = ", ".join(filter(None, [original.ruling.status, original.assessment.verdict]))
    facts = [
        Fact("Original", f"{original.data.name}, {history.when_and_who(original.origin)}"),
        Fact("Recorded as", f"{outcome}; {counts}"),
        Fact("Its lock", original.lock, "code"),
    ]
    if original.ruling.override:
        facts.append(Fact("Its override", original.ruling.override, "doubt"))
    yield Facts(facts)
    if test.changes:
        rows = [list(map(Text, change)) for change in test.changes]
        yield Table(["What changed", "Original", "Now"], rows, "<<<")
    else:
        yield Text("Neither the options nor the data in use changed.")


def _selection(dossier: Dossier) -> Iterator[Block]:
    lock, found, procedure = dossier.lock, dossier.lock.selection, dossier.lock.procedure
    if not (lock.data and found.counts):
        yield Text("The lock was made without selection data.")
        return
    yield Facts(
        [*selection.about_data(lock.data, always=True), *selection.diagnosis(found, procedure)]
    )
    yield estimates.two_by_two(found.counts)
    names = estimates.leading(procedure, found.metrics, tested=False)
    yield estimates.apparent(names, found.metrics, found.counts, procedure)
    yield from selection.distributions(found, procedure.score)
    yield from curves.figures(
        lock, dossier.tests[0].evaluation.assessment if dossier.tests else None
    )
    yield from figures.stability(lock)
    if found.cross_validation:
        yield selection.folds(found.cross_validation)


def _history(dossier: Dossier) -> Iterator[Block]:
    if not dossier.related:
        yield Text("The ledger holds no other rule, lock or look that bears on these subjects.")
        return
    yield Text("Every other rule tried, lock made and look taken on these subjects:")
    yield history.events(dossier.related)
