"""The procedure in words."""

from collections.abc import Iterator

from threshcli.events import Lock, Trial
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Fact
from threshcli.report.wording import given, percent, series
from threshcli.stats.classifier import is_strict

FROM_OUTSIDE = (
    "The cutoff was given from outside. threshcli cannot know how it was chosen, or whether the "
    "test subjects played a part in that."
)
_ESTIMATORS = {
    "empirical": "the best threshold on the sample itself",
    "bagged": "the mean of the finite thresholds chosen on the resamples",
    "binormal": "the best threshold under a normal distribution fitted to each class",
    "kernel": "the best threshold under a Gaussian kernel estimate of each class",
}


def searched(procedure: Procedure) -> bool:
    return bool(procedure.maximize or procedure.minimize)


def aim(event: Trial | Lock) -> str:
    rule = event.rule
    return rule.objective + (f" with {series(rule.constraints)}" if rule.constraints else "")


def statement(event: Trial | Lock) -> str:
    method = event.procedure.method
    return aim(event) + (f" ({method})" if method != "empirical" else "")


def estimator(procedure: Procedure) -> str:
    moved = ", moved halfway to the neighbouring score" * procedure.midpoint
    return _ESTIMATORS[procedure.method] + moved


def candidates(procedure: Procedure) -> str:
    if procedure.candidates:
        return "only " + series(map(repr, procedure.candidates))
    return f"multiples of {given(procedure.step)}" if procedure.step else "every observed score"


def costs(procedure: Procedure) -> Iterator[Fact]:
    if procedure.cost_fp is not None and procedure.cost_fn is not None:
        fp, fn = given(procedure.cost_fp), given(procedure.cost_fn)
        yield Fact("Costs", f"{fp} per false positive, {fn} per false negative")


def positive_class(lock: Lock) -> str:
    procedure = lock.procedure
    if procedure.positive_if:
        return f"{procedure.label} {procedure.positive_if}"
    return f"{procedure.label} is {procedure.positive or '1, true, yes or positive'}"


def gate(procedure: Procedure) -> str:
    whole = f"the whole {percent(procedure.confidence)} interval"
    judged = whole if procedure.accept_on == "bound" else "the estimate alone"
    return f"{series(procedure.accept)}, judged on {judged}"


def in_full(lock: Lock) -> Iterator[Fact]:
    procedure = lock.procedure
    yield Fact("Rule", statement(lock))
    yield Fact("Rationale", procedure.rationale or "None was given.")
    if procedure.population:
        yield Fact("Population", procedure.population)
    yield Fact("Threshold", repr(lock.threshold), "strong")
    equal = "negative" if is_strict(lock.comparator) else "positive"
    yield Fact("Comparator", f"{lock.comparator}, so a score equal to the threshold is {equal}")
    yield Fact("Direction", f"{lock.direction} values of {procedure.score} point to positive")
    yield Fact("Positive", positive_class(lock))
    if searched(procedure):
        yield Fact("Candidates", candidates(procedure))
        yield Fact("Estimator", f"{procedure.method}: {estimator(procedure)}")
        yield Fact("Tie rule", f"{lock.tie_rule}: {lock.tie_steps}")
    yield from costs(procedure)
    if procedure.prevalence is not None:
        yield Fact("Prevalence", f"{given(procedure.prevalence)}, in place of the sample's")
    if procedure.time:
        yield Fact("Time", f"test rows must be later than selection rows, by {procedure.time}")
    yield Fact("Pass marks", gate(procedure) if procedure.accept else "None were set.")
