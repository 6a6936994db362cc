"""Options that make no sense together."""

from collections.abc import Sequence
from itertools import permutations

from threshcli.errors import InputError
from threshcli.protocol import interpretation as meaning
from threshcli.protocol.schema import DEFAULTS, Attachments, Procedure, flag
from threshcli.stats.classifier import COMPARE, points_up
from threshcli.stats.expression import Inequality, metrics_in
from threshcli.stats.metrics import METRICS, PROBABILITY_METRICS, Cells
from threshcli.stats.selection.rule import ONE_WAY, PREDICTIVE

_RULES = ("maximize", "minimize", "threshold", "bayes")
_SEARCHES = ("candidates", "step", "midpoint")
_OF_A_SEARCH = (*_SEARCHES, "method", "require", "guarantee", "fold")

_CLASHES = [
    ("threshold", _OF_A_SEARCH, "A fixed threshold is not searched for. To gate it, use --accept."),
    ("bayes", _OF_A_SEARCH, "The costs alone fix this threshold. To gate it, use --accept."),
    ("bayes", ("direction",), "It needs the probability of the positive class."),
    ("probability", ("direction",), "Give the probability of the positive class."),
    ("method", ("require", *_SEARCHES), "Only the empirical method takes those."),
    ("candidates", ("step", "midpoint"), "Keep one."),
    ("step", ("midpoint",), "Keep one."),
    ("positive", ("positive_if",), "Keep one."),
    ("no_id", ("id",), "Keep one."),
]


def check(procedure: Procedure, attachments: Attachments) -> None:
    given = {n for n in procedure.__struct_fields__ if getattr(procedure, n) != DEFAULTS[n]}
    rules = [flag(name) for name in _RULES if name in given]
    if len(rules) != 1:
        raise InputError(
            f"{' and '.join(rules)} are rival rules." if rules else "No rule was given.",
            "Give one of --maximize, --minimize, --threshold and --bayes, as in: --maximize youden",
        )
    for name, rivals, remedy in _CLASHES:
        for rival in rivals:
            if {name, rival} <= given:
                raise InputError(f"{flag(name)} does not go with {flag(rival)}.", remedy)
    if procedure.method == "bagged" and procedure.resamples == 0:
        raise InputError("--method bagged averages over resamples.", "Drop --resamples 0.")
    if procedure.no_id and attachments.training:
        raise InputError("--training works by comparing IDs.", "Drop it, or drop --no-id.")
    _check_metrics(procedure)
    _check_pass_marks(meaning.pass_marks(procedure))
    if procedure.guarantee is not None:
        if not procedure.require:
            raise InputError("--guarantee has nothing to guarantee.", "Add a --require.")
        for constraint in meaning.constraints(procedure):
            _check_guarantee(constraint, procedure)


def _check_metrics(procedure: Procedure) -> None:
    marks = (*meaning.constraints(procedure), *meaning.pass_marks(procedure))
    goals = filter(None, [*marks, meaning.objective(procedure)])
    expressions = [metrics_in(goal.expression) for goal in goals]
    used = {name for names in expressions for name in names}
    if procedure.prevalence and any(
        names[1:] and {*names} & {*Cells._fields} for names in expressions
    ):
        raise InputError(
            "tp, fp, fn and tn are raw counts, so arithmetic on them would ignore --prevalence.",
            "Use --minimize cost, or rates: fn is in proportion to fnr * prevalence.",
        )
    costs = [cost is not None for cost in (procedure.cost_fp, procedure.cost_fn)]
    costed = procedure.bayes or any(METRICS[name].needs_costs for name in used & METRICS.keys())
    if (costed or any(costs)) and not all(costs):
        raise InputError("Both error costs are needed.", "Give --cost-fp and --cost-fn.")
    if (calibration := used & PROBABILITY_METRICS.keys()) and not meaning.probabilities(procedure):
        raise InputError(f"{min(calibration)} is defined for probabilities.", "Add --probability.")


def _check_pass_marks(marks: Sequence[Inequality]) -> None:
    """Marks that exclude each other would spend the test set on a certain failure."""
    for floor, ceiling in permutations(marks, 2):
        opposed = points_up(floor.comparator) and not points_up(ceiling.comparator)
        middle = (floor.bound + ceiling.bound) / 2
        met = all(COMPARE[mark.comparator](middle, mark.bound) for mark in (floor, ceiling))
        if floor.subject == ceiling.subject and opposed and not met:
            raise InputError(f"No result can meet both {floor} and {ceiling}.", "Correct --accept.")


def _check_guarantee(constraint: Inequality, procedure: Procedure) -> None:
    name = constraint.subject
    if name not in ONE_WAY | PREDICTIVE or not 1e-12 < constraint.bound < 1:
        raise InputError(
            f"{constraint} cannot be guaranteed.",
            f"Constrain {', '.join(ONE_WAY | PREDICTIVE)}, to a bound between 0 and 1.",
        )
    if procedure.prevalence is not None and METRICS[name].reweighted:
        raise InputError(
            f"A guarantee on {name} does not hold under --prevalence.",
            "Guarantee sensitivity or specificity instead, or drop --prevalence.",
        )
    if procedure.midpoint and name in PREDICTIVE:
        raise InputError(
            f"A guarantee on {name} holds only at the tested thresholds.", "Drop --midpoint."
        )
