"""The procedure in words."""

from collections.abc import Iterator

from threshcli.events import Lock
from threshcli.protocol.interpretation import goals, rule_summary
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Fact
from threshcli.report.sections import decision
from threshcli.report.wording import (
    COMPARATOR_WORDS,
    counted,
    given,
    in_sentence,
    percent,
    series,
    title_of,
)
from threshcli.stats.classifier import comparator_of, is_strict, points_up
from threshcli.stats.expression import Inequality, spell
from threshcli.stats.metrics import TITLES

_FROM_OUTSIDE = (
    "Given from outside. threshcli cannot know how it was chosen, or whether the test subjects "
    "played a part in that."
)
_ESTIMATORS = {
    "empirical": "the best threshold on the sample itself",
    "bagged": "the mean of the finite thresholds chosen on the resamples",
    "binormal": "the best threshold under a normal distribution fitted to each class",
    "kernel": "the best threshold under a Gaussian kernel estimate of each class",
}
_TIE_RULES = {"fewest-positives": "flags the fewest", "most-positives": "flags the most"}


def is_searched(procedure: Procedure) -> bool:
    return bool(goals(procedure))


def statement(procedure: Procedure) -> str:
    """The rule in a line."""
    rule = rule_summary(procedure)
    if procedure.score_from:
        rule += f", on the best of {counted(len(procedure.score_from), 'marker')}"
    return rule if procedure.method == "empirical" else f"{rule} ({procedure.method})"


def _requirement(inequality: Inequality) -> str:
    """Such as "specificity at least 0.8"."""
    name = in_sentence(title_of(inequality.subject))
    return f"{name} {COMPARATOR_WORDS[inequality.comparator]} {given(float(inequality.bound))}"


def aim(procedure: Procedure) -> str:
    """What the search was for, in words that can follow "chosen"."""
    found = goals(procedure)
    if None not in found:
        low, high = (_requirement(found[role].constraints[0]) for role in ("rule_out", "rule_in"))
        return (
            f"the rule-out cutoff to maximize specificity with {low}, and the rule-in cutoff to "
            f"maximize sensitivity with {high}"
        )
    objective, constraints = found[None]
    name = spell(objective.expression)
    title = in_sentence(TITLES[name]) if name in TITLES else f"the expression {name}"
    if title.endswith(("index", "rate", "ratio", "mean", "distance")):
        title = f"the {title}"
    aim = f"to {'maximize' if objective.maximize else 'minimize'} {title}"
    return f"{aim}, with {series(map(_requirement, constraints))}" if constraints else aim


def origin_of_cutoffs(procedure: Procedure) -> str:
    if procedure.bayes:
        return "Derived from the costs of the two kinds of error."
    if not is_searched(procedure):
        return _FROM_OUTSIDE
    markers = counted(len(procedure.score_from), "marker")
    among = f", from among {markers}" if procedure.score_from else ""
    colon = ":" if procedure.rule_out else ""
    return f"Chosen on the selection data{colon} {aim(procedure)}{among}."


def estimator(procedure: Procedure) -> str:
    steps = [_ESTIMATORS[procedure.method]]
    if procedure.midpoint:
        steps.append("moved halfway to the neighbouring score")
    if procedure.round:
        steps.append("rounded to the shortest decimal that makes the same calls")
    return ", ".join(steps)


def candidates(procedure: Procedure) -> str:
    if procedure.candidates:
        return "only " + series(map(given, procedure.candidates))
    if procedure.step:
        return f"multiples of {given(procedure.step)}"
    if procedure.method in ("binormal", "kernel"):
        return "all values on the scale of the fitted distributions"
    return "the observed scores"


def tie_rule(procedure: Procedure) -> str:
    return f"the one that {_TIE_RULES[procedure.tie]}, of those that no other dominates"


def error_costs(procedure: Procedure) -> str | None:
    def cost(amount: float | str) -> str:
        return f"the subject's own {amount}" if isinstance(amount, str) else given(amount)

    if procedure.cost_fp is None or procedure.cost_fn is None:
        return None
    fp, fn = cost(procedure.cost_fp), cost(procedure.cost_fn)
    return f"{fp} per false positive and {fn} per false negative"


def costs(procedure: Procedure) -> Iterator[Fact]:
    if text := error_costs(procedure):
        yield Fact("Costs", text)


def pass_marks(procedure: Procedure) -> str:
    judged = f"the whole {percent(procedure.confidence)} interval"
    if procedure.accept_on == "estimate":
        judged = "the estimate alone"
    elif procedure.looks:
        judged = "the whole interval, at each look's own level"
    return f"{series(procedure.accept)}, judged on {judged}"


def planned_sizes(procedure: Procedure) -> str:
    return f"{series(f'{size:,}' for size in procedure.looks)} subjects"


def baseline(lock: Lock) -> Iterator[Fact]:
    if lock.baseline:
        yield Fact("Baseline", "\n".join(decision.phrases(lock.baseline.classifier)))


def commitments(lock: Lock) -> Iterator[Fact]:
    """What the lock fixes about the test."""
    procedure = lock.procedure
    yield from baseline(lock)
    if procedure.looks:
        yield Fact("Looks", f"Planned at {planned_sizes(procedure)}")


def in_full(lock: Lock) -> Iterator[Fact]:
    procedure = lock.procedure
    comparator = comparator_of(lock.classifier.heads[0].policy)
    yield Fact("Rule", statement(procedure))
    yield Fact("Rationale", procedure.rationale or "None was given.")
    if procedure.population:
        yield Fact("Population", procedure.population)
    yield Fact("Flagged", "\n".join(decision.phrases(lock.classifier)), "strong")
    equal = "is not" if is_strict(comparator) else "is"
    direction = "Higher" if points_up(comparator) else "Lower"
    yield Fact(
        "Direction", f"{direction} scores point to positive; one at a cutoff {equal} flagged."
    )
    if procedure.levels:
        yield Fact("Levels", " < ".join(procedure.levels))
    yield from _classes(procedure)
    if is_searched(procedure):
        yield Fact("Candidates", candidates(procedure))
        yield Fact("Estimator", f"{procedure.method}: {estimator(procedure)}")
        yield Fact("Tie rule", f"{procedure.tie}: {tie_rule(procedure)}")
    yield from costs(procedure)
    if procedure.weight:
        yield Fact("Weights", procedure.weight)
    if procedure.cluster:
        yield Fact("Clusters", procedure.cluster)
    if procedure.prevalence is not None:
        yield Fact("Prevalence", f"{given(procedure.prevalence)}, in place of the sample's")
    if procedure.time:
        yield Fact("Time", f"test rows must be later than selection rows, by {procedure.time}")
    yield from commitments(lock)
    yield Fact("Pass marks", pass_marks(procedure) if procedure.accept else "None were set.")


def _classes(procedure: Procedure) -> Iterator[Fact]:
    label = procedure.label
    if procedure.positive_if:
        yield Fact("Positive", f"{label} {procedure.positive_if}")
    else:
        positives = procedure.positive or ("1", "true", "yes", "positive")
        yield Fact("Positive", f"{label} is {series(positives, 'or')}")
    if "*" in procedure.negative:
        yield Fact("Negative", "every other label")
    elif procedure.negative:
        yield Fact("Negative", f"{label} is {series(procedure.negative, 'or')}")
    if procedure.exclude:
        yield Fact("Left out", f"{label} is {series(procedure.exclude, 'or')}")
    if procedure.na:
        yield Fact("Missing", f"a score of {series(procedure.na, 'or')}")
