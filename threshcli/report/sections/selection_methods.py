"""The sentences of Methods on how the cutoffs were chosen and locked."""

from collections.abc import Iterator, Sequence

from threshcli.data.dataset import Dataset
from threshcli.events import Lock
from threshcli.messages.mentions import SHORT_HASH
from threshcli.protocol.interpretation import goals, targets
from threshcli.protocol.schema import Procedure
from threshcli.report.sections import (
    decision,
    measures,
    rule_statement,
    samples,
    selection_evidence,
)
from threshcli.report.sections.sources import Source, by_method
from threshcli.report.wording import (
    at_most,
    counted,
    given,
    in_sentence,
    interval_title,
    plural,
    series,
)
from threshcli.stats.selection_results import CrossValidation
from threshcli.stats.terms import ONE_WAY, PREDICTIVE


def subjects(data: Sequence[Dataset], procedure: Procedure) -> str:
    """Such as "200 subjects (80 with sepsis and 120 without)"."""
    size = samples.size_of(data)
    if not samples.is_labelled(data[0]):
        return f"{size} of unknown class"
    if procedure.heads:
        return size
    positives, negatives = samples.class_sizes(data)
    if procedure.condition:
        return f"{size} ({positives:,} with {procedure.condition} and {negatives:,} without)"
    return f"{size} ({positives:,} positive and {negatives:,} negative)"


def handling(data: Sequence[Dataset], procedure: Procedure) -> Iterator[str]:
    """What was done about missing and censored values."""
    heads = range(len(procedure.heads) or 1)
    excluded = max(samples.excluded_from(data, head).total for head in heads)
    censored = sum(samples.censored_in(data, head) for head in heads)
    if excluded:
        amount = "For each outcome, up to a further" if procedure.heads else "A further"
        verb = "was" if excluded == 1 else "were"
        yield f"{amount} {excluded:,} had no usable score or label, and {verb} excluded."
    if censored:
        outside = f"Scores outside the assay's range (n = {censored:,})"
        yield f"{outside} were ranked just beyond their limit."


def origin(lock: Lock) -> Iterator[str]:
    """Where the cutoffs came from."""
    procedure = lock.procedure
    several = len(lock.classifier.cutoffs) > 1
    cutoffs = "The cutoffs were" if several else "The cutoff was"
    if procedure.bayes:
        yield (
            f"{cutoffs} derived from the error costs, as the cost of a false positive divided by "
            "the sum of the two costs."
        )
    elif not (rule_statement.is_searched(procedure) and lock.data):
        yield f"{cutoffs} given from outside, and not selected in this study."
    else:
        sample = subjects([lock.data], procedure)
        colon = ":" if decision.is_band(lock.classifier) else ","
        aim = rule_statement.aim(procedure)
        yield f"{cutoffs} chosen on selection data comprising {sample}{colon} {aim}."
        yield from handling([lock.data], procedure)
        yield from _search(lock)
        yield from _guarantee(procedure, several)
    if costs := rule_statement.error_costs(procedure):
        yield f"The costs were {costs}."
    if procedure.weight:
        yield f"All figures but the counts used sampling weights ({procedure.weight})."
    if procedure.prevalence is not None:
        target = given(procedure.prevalence)
        yield f"Figures that depend on prevalence were reweighted to a prevalence of {target}."


def _search(lock: Lock) -> Iterator[str]:
    procedure, heads = lock.procedure, lock.classifier.heads
    places = []
    if procedure.heads:
        places.append(f"each of {counted(len(heads), 'outcome')} ({series(procedure.heads)})")
    if procedure.per:
        places.append(f"each value of {procedure.per}")
    if places:
        yield f"Selection was done separately for {series(places)}."
    if procedure.score_from:
        markers = [marker.score for marker in targets(procedure)[0].markers]
        tried = f"{counted(len(markers), 'marker')} ({series(at_most(10, markers))})"
        yield (
            f"Selection was done for {tried} on the subjects who had them all, and the best, "
            f"{heads[0].score}, was kept."
        )
    source = "" if procedure.method == "empirical" else f" ({Source.CUTPOINTR})"
    yield (
        f"The candidates were {rule_statement.candidates(procedure)}, and the estimate was "
        f"{rule_statement.estimator(procedure)}{source}."
    )
    if any(search.tied_count > 1 for search in selection_evidence.searches_of(lock.selection)):
        yield f"Where candidates tied, the choice was {rule_statement.tie_rule(procedure)}."
    if _crossed(lock):
        yield (
            "Where the two cutoffs met or crossed, both became the one with the best Youden index "
            "among those that met both constraints."
        )


def _crossed(lock: Lock) -> bool:
    cutoffs = lock.classifier.cutoffs
    places = {cutoff._replace(role=None) for cutoff in cutoffs}
    return len(places) < len(cutoffs)


def _guarantee(procedure: Procedure, several: bool) -> Iterator[str]:
    constrained = {c.subject for goal in goals(procedure).values() for c in goal.constraints}
    if not constrained:
        return
    if not procedure.guarantee:
        yield "The constraints applied to the sample, with no guarantee for the population."
        return
    means = []
    if constrained & ONE_WAY.keys():
        means.append(f"order statistics ({Source.NEYMAN_PEARSON})")
    if constrained & PREDICTIVE.keys():
        means.append(f"exact binomial tests ({Source.LEARN_THEN_TEST})")
    yield f"The constraints were guaranteed by {series(means)}."
    yield selection_evidence.guarantee(procedure.guarantee, several)


def resampling(lock: Lock) -> Iterator[str]:
    """The bootstrap and the folds."""
    searches = selection_evidence.searches_of(lock.selection)
    if runs := {search.stability.resamples for search in searches if search.stability}:
        amount = counted(max(runs), "bootstrap resample")
        yield (
            f"To show its stability, selection was repeated on {'up to ' if len(runs) > 1 else ''}"
            f"{amount}, with the scores held fixed."
        )
    validations = (head.cross_validation for head in lock.selection.heads.values())
    if validation := next(filter(None, validations), None):
        yield from _internal_validation(validation, lock.procedure)


def _internal_validation(validation: CrossValidation, procedure: Procedure) -> Iterator[str]:
    whole = (
        "the whole rule, including the choice of marker," if procedure.score_from else "the rule"
    )
    folds = f"{validation.fold_count:,} stratified random folds of subjects"
    if procedure.fold:
        folds = f"the {validation.fold_count:,} folds given by the column {procedure.fold}"
    elif validation.repeats > 1:
        folds += f", averaged over {validation.repeats:,} repeats"
    yield f"For internal validation, {whole} was cross-validated on {folds}."
    if named := by_method(measures.interval_methods(procedure, validation.performance, "")):
        yield (
            f"Each cross-validated {interval_title(procedure.confidence)} is the smallest that "
            "holds both the interval of the cross-validated counts and that of the apparent "
            f"counts. These used {named}."
        )
        if procedure.score_from:
            yield "The apparent ones were widened by Bonferroni's correction for the markers tried."


def locking(lock: Lock, lock_hash: str) -> str:
    classifier, procedure, signed = lock.classifier, lock.procedure, lock.origin
    what = f"The decision rule, with the {plural(len(classifier.cutoffs), 'cutoff')} as tabulated,"
    if decision.fits_a_sentence(classifier):
        what = f"The decision rule ({in_sentence(decision.sentence(classifier, procedure))})"
    return (
        f"{what} was signed and locked on {signed.created[:10]} with threshcli {signed.version} "
        f"(lock {lock_hash[:SHORT_HASH]})."
    )
