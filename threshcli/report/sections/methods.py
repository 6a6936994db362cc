"""Methods, as prose for a paper. Each sentence is built from the facts that it states."""

from collections.abc import Iterator

from threshcli.events import Evaluation, Gate, Lock, Reach, Status
from threshcli.messages.ledger_messages import LedgerCode
from threshcli.protocol.interpretation import pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Block, Section, Text
from threshcli.report.sections import (
    decision,
    judgement,
    looks,
    measures,
    rule_statement,
    selection_methods,
    test_results,
)
from threshcli.report.sections.measures import Measure
from threshcli.report.sections.sources import Source, by_method, cited_in
from threshcli.report.wording import (
    COMPARATOR_WORDS,
    at_most,
    counted,
    given,
    in_sentence,
    mark_title,
    percent,
    sentences,
    series,
)
from threshcli.stats.marks import Mark
from threshcli.stats.metrics import TITLES
from threshcli.stats.results import BY_SUBJECT, Assessment, IntervalName
from threshcli.steps.outcomes import Tested
from threshcli.steps.study_record import Dossier

_CUTOFFS_NAMED = 6
_RECORDS: dict[Reach, str] = {
    "ledger": "the study's ledger",
    "clone": "any branch of the local repository",
    "remote": "the team's shared repository",
}
_STANDINGS: dict[Status, str] = {
    "confirmatory": "The lock came before the first look at these subjects recorded in {record}, "
    "so the analysis is confirmatory.",
    "secondary": "The analysis is secondary: the lock came first, but this was not the first "
    "look at these subjects, or not the first test of this rule.",
    "amended": "The analysis is an amendment: it repeats a confirmatory evaluation with the same "
    "subjects, predictions and verdict.",
    "corrected": "The analysis repeats an earlier one on the same subjects and scores, after some "
    "labels were corrected.",
    "gated": "No figure of these subjects had been recorded in {record} before.",
    "exploratory": "The analysis is exploratory, as the record does not establish it as a first "
    "look at held-out subjects.",
}


def blocks(dossier: Dossier) -> Iterator[Block]:
    lock = dossier.lock
    paragraphs = [
        sentences(
            *selection_methods.origin(lock),
            *selection_methods.resampling(lock),
            selection_methods.locking(lock, dossier.hash),
        )
    ]
    if test := dossier.standing:
        paragraphs.append(sentences(*_design(dossier, test)))
        paragraphs.append(sentences(*_analysis(dossier, test)))
        paragraphs.append(sentences(*_acceptance(test, lock.procedure), *_results(dossier)))
    elif dossier.tests:
        lacking = "It was tested, but this copy of the ledger lacks the signed result."
        paragraphs.append(sentences(lacking, *_results(dossier)))
    else:
        paragraphs.append("The rule was not evaluated on test data.")
    paragraphs[-1] = sentences(paragraphs[-1], _elsewhere(dossier))
    yield from (Text(paragraph) for paragraph in paragraphs if paragraph)
    if references := cited_in(" ".join(paragraphs)):
        yield Section("References", [Text(reference, "quiet") for reference in references])


def _design(dossier: Dossier, test: Tested) -> Iterator[str]:
    procedure, event, ruling = dossier.lock.procedure, test.event, test.event.ruling
    date = event.origin.created[:10]
    if isinstance(event, Gate):
        yield f"On {date} the rule was judged on test data, of which only the verdict was revealed."
    else:
        sample = selection_methods.subjects(event.data, procedure)
        pooled = f", pooled from {len(event.data):,} files" if len(event.data) > 1 else ""
        yield f"On {date} the rule was evaluated on test data comprising {sample}{pooled}."
        yield from selection_methods.handling(event.data, procedure)
    if any(notice.code == LedgerCode.SHARED_NUMBERS for notice in test.warnings):
        cohorts = dict.fromkeys(file.cohort for file in event.data if file.cohort)
        named = f" ({series(cohorts)})" if cohorts else ""
        yield (
            f"Each cohort{named} was declared to number its own subjects, so the ID numbers that "
            "recurred between cohorts were taken to be of different subjects."
        )
    yield _STANDINGS[test.standing.status].format(record=_RECORDS[event.origin.reach])
    if test.standing.status == "exploratory" and ruling.override:
        yield f'The reason given for going ahead was "{ruling.override}".'
    if ruling.correction:
        yield f'The reason given for the correction was "{ruling.correction}".'
        yield sentences(test_results.net_changes(test))
    if not (ruling.look and ruling.confidence):
        return
    level = percent(ruling.confidence)
    if judgement.is_planned(test, procedure):
        kind = "an interim look" if judgement.is_interim(test, procedure) else "the final look"
        yield (
            f"Looks were planned at {rule_statement.planned_sizes(procedure)}, with a tenth of "
            f"the error rate shared among the interim ones; this was {kind}, judged at {level}."
        )
    elif test.standing.status == "gated":
        yield (
            f"This was look {ruling.look:,} at these subjects, and it was judged at {level} in "
            f"place of {percent(procedure.confidence)}, so that the chance that they ever pass a "
            "rule that misses a mark stays within that of a single look."
        )
        if looks.is_approximate(dossier.lock, test):
            yield "For these marks and data, that bound is approximate."


def _analysis(dossier: Dossier, test: Tested) -> Iterator[str]:
    if not isinstance(event := test.event, Evaluation):
        return
    lock, found = dossier.lock, event.assessment
    used = [
        use
        for name, head in found.heads.items()
        for use in measures.interval_methods(lock.procedure, head.performance, name)
    ]
    if named := by_method(use for use in used if use[0] != "auc_delong"):
        yield f"The {percent(found.confidence)} confidence intervals used {named}."
    if dict(used).get("auc_delong"):
        yield f"The asymptotic interval of the AUC ({Source.DELONG}) is given for comparison."
    if any(method and method.endswith(BY_SUBJECT) for _, method in used):
        unit = f"value of {lock.procedure.cluster}" if lock.procedure.cluster else "subject"
        yield f"All were widened, approximately, for correlation within each {unit}."
    elif lock.procedure.weight:
        yield "With sampling weights, the intervals are approximate."
    if any(head.worst_case for head in found.heads.values()):
        yield "In a worst-case analysis, every excluded subject was counted as an error."
    yield from _comparison(lock, found)
    yield from _subgroups(dossier)
    if any(head.heterogeneity for head in found.heads.values()):
        yield "Sensitivity and specificity were compared between the files by Pearson's χ² test."


def _comparison(lock: Lock, found: Assessment) -> Iterator[str]:
    compared = [head.baseline.comparison for head in found.heads.values() if head.baseline]
    if not (compared and lock.baseline):
        return
    name = series(at_most(_CUTOFFS_NAMED, decision.phrases(lock.baseline.classifier)))
    yield f"The rule was compared on the same subjects with a baseline fixed in the lock ({name})."
    differences, (head, own) = compared[0].differences, next(iter(found.heads.items()))
    shown = measures.published(lock.procedure, own.performance, head)
    used = [(Measure.parse(key), difference.method) for key, difference in differences.items()]
    if named := by_method((measure.name, method) for measure, method in used if measure in shown):
        yield f"The intervals of the differences used {named}."
    if any(d.p is not None and d.method == IntervalName.FAY_LUMBARD for d in differences.values()):
        yield "Discordant pairs were compared within each class by McNemar's exact test."


def _subgroups(dossier: Dossier) -> Iterator[str]:
    added = looks.subgroups_added(dossier)
    others = [column for column in dossier.lock.procedure.by if column not in added]
    if others and looks.lock_came_first(dossier):
        yield f"The lock specified subgroups by {series(others)}."
    elif others:
        yield f"Results are also given by {series(others)}."
    if added:
        yield f"Subgroups by {series(added)} were added after the look."


def _mark(mark: Mark, procedure: Procedure) -> str:
    inequality = mark.inequality
    outcome = mark.head or ("every outcome" if procedure.heads else None)
    return sentences(
        "the" if inequality.subject in TITLES or mark.diff else "the value of",
        f"{in_sentence(mark_title(mark))} to be",
        COMPARATOR_WORDS[inequality.comparator],
        given(float(inequality.bound)),
        f"for {outcome}" if outcome else None,
        "in every subgroup of the test data" if mark.each else None,
    )


def _acceptance(test: Tested, procedure: Procedure) -> Iterator[str]:
    if not (marks := pass_marks(procedure)):
        return
    judged = "the whole interval" if procedure.accept_on == "bound" else "the estimate alone"
    required = series(_mark(mark, procedure) for mark in marks)
    yield f"Acceptance required {required}, judged on {judged}."
    yield f'The verdict was "{test.standing.verdict}".'
    if reason := looks.why_not_a_pass(test):
        yield reason


def _elsewhere(dossier: Dossier) -> str | None:
    """What else was tried, so that this result is not read as the only one."""
    events = looks.other_events(dossier)
    tried = sum(event.entry.kind in ("select", "lock") for event in events)
    standings = [event.standing for event in events if event.standing]
    parts = [f"{counted(tried, 'other choice')} of cutoff"] if tried else []
    if standings:
        outcomes = (", ".join(filter(None, [s.status, s.verdict])) for s in standings)
        listed = "; ".join(dict.fromkeys(outcomes))
        parts.append(f"{counted(len(standings), 'look')} under other locks ({listed})")
    if not parts:
        return None
    return f"Bearing on these subjects or this rule, the ledger also records {series(parts)}."


def _results(dossier: Dossier) -> Iterator[str]:
    """What each look gave, unless the one that stands is the only one."""
    if all(test is dossier.standing for test in dossier.tests):
        return
    yield "Every analysis under the lock is reported."  # a correction is one, but is no look
    for position, test in enumerate(dossier.tests, start=1):
        stands = ", which stands" if test is dossier.standing else ""
        label = f"Analysis {position} ({test.event.origin.created[:10]}{stands})"
        yield f"{label} was {looks.outcome(test, dossier)}."
