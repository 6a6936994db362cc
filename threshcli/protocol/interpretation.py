"""What a procedure's options amount to, in the terms of the statistics."""

from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import Comparator, Decision
from threshcli.stats.evaluation.analysis import Analysis, IntervalMethod
from threshcli.stats.expression import Inequality, parse, parse_inequality
from threshcli.stats.metrics import TITLES, Setting, as_written
from threshcli.stats.selection.rule import Objective, Resampling, Rule


def comparator(procedure: Procedure) -> Comparator:
    if procedure.direction == "higher":
        return ">" if procedure.strict else ">="
    return "<" if procedure.strict else "<="


def setting(procedure: Procedure) -> Setting:
    return Setting(procedure.cost_fp, procedure.cost_fn, procedure.prevalence)


def probabilities(procedure: Procedure) -> bool:
    return procedure.probability or procedure.bayes


def interval(procedure: Procedure) -> IntervalMethod:
    # Wilson's interval passes a false claim too often to gate on.
    return procedure.interval or ("clopper-pearson" if procedure.accept else "wilson")


def objective(procedure: Procedure) -> Objective | None:
    text = procedure.maximize or procedure.minimize
    return Objective(parse(text), procedure.maximize is not None) if text else None


def constraints(procedure: Procedure) -> tuple[Inequality, ...]:
    return tuple(map(parse_inequality, procedure.require))


def pass_marks(procedure: Procedure) -> tuple[Inequality, ...]:
    return tuple(parse_inequality(mark, TITLES) for mark in procedure.accept)


def rule(procedure: Procedure) -> Rule | Decision:
    """The rule to run on selection data, or the decision itself where no search is needed."""
    if goal := objective(procedure):
        return Rule(
            objective=goal,
            comparator=comparator(procedure),
            constraints=constraints(procedure),
            setting=setting(procedure),
            guarantee=procedure.guarantee,
            tie=procedure.tie,
            candidates=procedure.candidates,
            step=procedure.step,
            midpoint=procedure.midpoint,
            method=procedure.method,
        )
    if procedure.threshold is not None:
        return Decision(comparator(procedure), procedure.threshold)
    cost_fp, cost_fn = map(as_written, setting(procedure)[:2])
    return Decision(comparator(procedure), float(cost_fp / (cost_fp + cost_fn)))


def resampling(procedure: Procedure) -> Resampling:
    return Resampling(procedure.resamples, procedure.seed, procedure.confidence)


def analysis(procedure: Procedure) -> Analysis:
    return Analysis(
        setting=setting(procedure),
        confidence=procedure.confidence,
        interval=interval(procedure),
        accept=pass_marks(procedure),
        accept_on=procedure.accept_on,
        probability=probabilities(procedure),
        seed=procedure.seed,
    )
