"""The classifier of a procedure that needs no search."""

from threshcli.errors import InputError, listed, quoted
from threshcli.protocol.interpretation import Target, goals, targets
from threshcli.protocol.schema import Cutoffs, Procedure
from threshcli.stats.classifier import (
    Band,
    ByGroup,
    Classifier,
    Comparator,
    Cut,
    Head,
    Policy,
    points_up,
)
from threshcli.stats.metrics import as_written


def given_classifier(procedure: Procedure) -> Classifier | None:
    """None if the cutoffs are to be searched for. Raises InputError if they do not fit the form."""
    if goals(procedure):
        return None
    return Classifier(tuple(_head(procedure, target) for target in targets(procedure)))


def _head(procedure: Procedure, target: Target) -> Head:
    [(score, comparator)] = target.markers
    edges = [_for_head(cutoffs, target.name, procedure) for cutoffs in _edges(procedure)]
    groups = list(dict.fromkeys(g for edge in edges if isinstance(edge, dict) for g in edge))
    policy: Policy
    if procedure.per and groups:
        policies = {g: _policy([_for_group(e, g) for e in edges], comparator) for g in groups}
        policy = ByGroup(procedure.per, policies)
    elif procedure.per:
        raise InputError("--per needs a cutoff for each group.", "Write them like F=16,M=34.")
    elif groups:
        raise InputError(
            f"Cutoffs are given for {listed(groups)}, but for no column.",
            "Name the column of groups with --per, or the outcomes with --heads.",
        )
    else:
        policy = _policy([_for_group(edge, "") for edge in edges], comparator)
    return Head(target.name, score, target.label, policy, procedure.levels)


def _edges(procedure: Procedure) -> list[Cutoffs]:
    """The one cutoff, or those that rule out and rule in."""
    if procedure.bayes:
        assert isinstance(procedure.cost_fp, float) and isinstance(procedure.cost_fn, float)
        cost_fp, cost_fn = as_written(procedure.cost_fp), as_written(procedure.cost_fn)
        return [float(cost_fp / (cost_fp + cost_fn))]
    given = procedure.threshold, procedure.rule_out, procedure.rule_in
    return [edge for edge in given if isinstance(edge, float | dict)]


def _for_head(cutoffs: Cutoffs, head: str, procedure: Procedure) -> Cutoffs:
    if not (head and isinstance(cutoffs, dict)):
        return cutoffs
    keyed = {key: key.partition(".")[0] if procedure.per else key for key in cutoffs}
    strangers = [key for key, name in keyed.items() if name not in procedure.heads]
    if procedure.per and len(strangers) == len(cutoffs):
        return cutoffs  # by group, and the same for every head
    remedy = f"Write them like {head}{'.GROUP' if procedure.per else ''}=0.5, for every head."
    if strangers:
        raise InputError(f"{quoted(strangers[0])} is not one of --heads.", remedy)
    own = {key[len(head) + 1 :]: cutoffs[key] for key, name in keyed.items() if name == head}
    if not own:
        raise InputError(f"The head {quoted(head)} has no cutoff.", remedy)
    return own.get("", own)


def _for_group(cutoffs: Cutoffs, group: str) -> float:
    if not isinstance(cutoffs, dict):
        return cutoffs
    if group not in cutoffs:
        raise InputError(
            f"The group {quoted(group)} has only one of its two cutoffs.",
            "Name the same groups in --rule-out and --rule-in.",
        )
    return cutoffs[group]


def _policy(thresholds: list[float], comparator: Comparator) -> Cut | Band:
    if len(thresholds) == 1:
        return Cut(comparator, thresholds[0])
    rule_out, rule_in = thresholds
    if rule_out != rule_in and (rule_out < rule_in) != points_up(comparator):
        raise InputError(
            f"The cutoffs cross: --rule-out {rule_out:g} would clear subjects whom --rule-in "
            f"{rule_in:g} flags.",
            "Swap them, or check --direction.",
        )
    return Band(Cut(comparator, rule_out), Cut(comparator, rule_in))
