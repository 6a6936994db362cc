"""What a procedure's options amount to, in the terms of the statistics."""

from typing import NamedTuple

from threshcli.protocol.schema import Direction, Procedure
from threshcli.stats.classifier import Comparator, Role
from threshcli.stats.expression import Inequality, Objective, parse, parse_inequality
from threshcli.stats.marks import Mark, parse_mark

HEAD = "{head}"
# What is made as good as it can be, beside each cutoff's own constraint.
_BAND_OBJECTIVES: dict[Role, str] = {"rule_out": "specificity", "rule_in": "sensitivity"}


class Marker(NamedTuple):
    """A score column, and which way it points."""

    score: str
    comparator: Comparator


class Target(NamedTuple):
    """A head before it has a policy. It has several markers only under --score-from."""

    name: str
    label: str
    markers: tuple[Marker, ...]


class Goal(NamedTuple):
    """What one search looks for."""

    objective: Objective
    constraints: tuple[Inequality, ...]


def comparator(direction: Direction, strict: bool) -> Comparator:
    if direction == "higher":
        return ">" if strict else ">="
    return "<" if strict else "<="


def targets(procedure: Procedure) -> tuple[Target, ...]:
    if procedure.score_from:
        markers = tuple(_marker(text, procedure) for text in procedure.score_from)
        return (Target("", procedure.label, markers),)
    usual = comparator(procedure.direction, procedure.strict)
    if not procedure.heads:
        return (Target("", procedure.label, (Marker(procedure.score, usual),)),)
    return tuple(
        Target(
            name,
            procedure.label.replace(HEAD, name),
            (Marker(procedure.score.replace(HEAD, name), usual),),
        )
        for name in procedure.heads
    )


def _marker(text: str, procedure: Procedure) -> Marker:
    column, _, way = text.rpartition(":")
    if column and way == "lower":
        return Marker(column, comparator("lower", procedure.strict))
    if column and way == "higher":
        return Marker(column, comparator("higher", procedure.strict))
    return Marker(text, comparator(procedure.direction, procedure.strict))


def goals(procedure: Procedure) -> dict[Role | None, Goal]:
    """By the role of the cutoff, which is None without a band. Empty if cutoffs are given."""
    if text := procedure.maximize or procedure.minimize:
        objective = Objective(parse(text), maximize=procedure.maximize is not None)
        return {None: Goal(objective, tuple(map(parse_inequality, procedure.require)))}
    return {
        role: Goal(Objective(objective), (parse_inequality(edge),))
        for role, objective in _BAND_OBJECTIVES.items()
        if isinstance(edge := getattr(procedure, role), str)
    }


def pass_marks(procedure: Procedure) -> tuple[Mark, ...]:
    return tuple(map(parse_mark, procedure.accept))


def rule_summary(procedure: Procedure) -> str:
    """The rule in a line, such as "maximize sensitivity with specificity >= 0.8"."""
    if isinstance(procedure.rule_out, str):
        rule = f"rule out at {procedure.rule_out}, rule in at {procedure.rule_in}"
    elif procedure.maximize:
        rule = f"maximize {procedure.maximize}"
    elif procedure.minimize:
        rule = f"minimize {procedure.minimize}"
    elif procedure.bayes:
        return "cost_fp / (cost_fp + cost_fn)"
    elif procedure.rule_out is not None or isinstance(procedure.threshold, dict):
        return "cutoffs given from outside"
    else:
        return "a cutoff given from outside"
    if procedure.require:
        rule += f" with {', '.join(procedure.require)}"
    return f"{rule}, per {procedure.per}" if procedure.per else rule
