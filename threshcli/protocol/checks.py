"""Options that make no sense together."""

from threshcli.errors import InputError, listed, quoted
from threshcli.protocol.given_cutoffs import given_classifier
from threshcli.protocol.interpretation import HEAD, goals, pass_marks
from threshcli.protocol.mark_checks import check_pass_marks
from threshcli.protocol.schema import DEFAULTS, Attachments, Procedure, flag
from threshcli.protocol.spelling import label_key
from threshcli.protocol.values import is_comparison
from threshcli.stats.expression import Inequality, metrics_in
from threshcli.stats.marks import SCOPE_WORDS
from threshcli.stats.metrics import METRICS, PROBABILITY_METRICS, Cells
from threshcli.stats.terms import ONE_WAY, PREDICTIVE

_RULES = ("maximize", "minimize", "threshold", "bayes", "rule_out")
_CANDIDATES = ("candidates", "step", "midpoint")
_OF_A_SEARCH = (
    *_CANDIDATES,
    *("round", "method", "require", "guarantee", "fold", "folds", "score_from"),
)
_ONLY_EMPIRICAL = "Only the empirical method takes those."
_ONE_COLUMN = "A marker is chosen for one cutoff on one outcome. Choose it first, with `select`."

# An option, those that it does not go with, and the remedy.
_CLASHES = [
    ("threshold", _OF_A_SEARCH, "A fixed threshold is not searched for. To gate it, use --accept."),
    ("bayes", (*_OF_A_SEARCH, "per"), "The costs alone fix it. To gate it, use --accept."),
    ("bayes", ("direction",), "It needs the probability of the positive class."),
    ("probability", ("direction",), "Give the probability of the positive class."),
    ("method", ("require", "rule_out", "score_from", *_CANDIDATES), _ONLY_EMPIRICAL),
    ("rule_out", ("require",), "Each of the two cutoffs has its own constraint."),
    ("score_from", ("per", "rule_out", "heads"), _ONE_COLUMN),
    ("score_from", ("score",), "Keep one."),
    ("weight", ("guarantee",), "A guarantee needs subjects who all count alike."),
    ("levels", (*_CANDIDATES, "round", "method", "probability", "bayes"), "Words have no scale."),
    ("candidates", ("step", "midpoint", "round"), "Keep one."),
    ("step", ("midpoint", "round"), "Keep one."),
    ("midpoint", ("round",), "Keep one."),
    ("fold", ("folds",), "Keep one."),
    ("positive_if", ("positive", "negative"), "Keep one."),
    ("no_id", ("id",), "Keep one."),
    ("no_id", ("training", "join", "cohort"), "That works by comparing IDs. Drop one of them."),
]
# An option, and one without which it would do nothing.
_NEEDS = [
    ("rule_out", "rule_in"),
    ("rule_in", "rule_out"),
    ("repeats", "folds"),
    ("baseline_score", "baseline"),
]


def check(procedure: Procedure, attachments: Attachments) -> None:
    """Raises InputError, naming the options at fault."""
    given = {
        name
        for options in (procedure, attachments)
        for name in options.__struct_fields__
        if getattr(options, name) != DEFAULTS[name]
    }
    _check_pairs(given)
    _check_method(procedure)
    if attachments.baseline_score and is_comparison(attachments.baseline or ""):
        raise InputError("A baseline rule names its own column.", "Drop --baseline-score.")
    _check_band(procedure, given)
    _check_heads(procedure)
    _check_labels(procedure)
    _check_metrics(procedure)
    _check_guarantee(procedure)
    check_pass_marks(procedure, has_baseline=attachments.baseline is not None)
    given_classifier(procedure)  # for its refusals


def _check_pairs(given: set[str]) -> None:
    for name, needed in _NEEDS:
        if name in given and needed not in given:
            raise InputError(f"{flag(name)} needs {flag(needed)}.", "Give both, or neither.")
    rules = [flag(name) for name in _RULES if name in given]
    if len(rules) != 1:
        raise InputError(
            f"{' and '.join(rules)} are rival rules." if rules else "No rule was given.",
            "Give one of --maximize, --minimize, --threshold, --bayes and --rule-out, as in: "
            "--maximize youden",
        )
    for name, rivals, remedy in _CLASHES:
        for rival in rivals:
            if {name, rival} <= given:
                raise _clash(name, rival, remedy)


def _clash(name: str, rival: str, remedy: str) -> InputError:
    return InputError(f"{flag(name)} does not go with {flag(rival)}.", remedy)


def _check_method(procedure: Procedure) -> None:
    if procedure.method == "bagged" and procedure.resamples == 0:
        raise InputError("--method bagged averages over resamples.", "Drop --resamples 0.")
    if procedure.method in ("binormal", "kernel"):
        remedy = "It fits a distribution to subjects who all count alike. Use empirical or bagged."
        if procedure.weight:
            raise _clash("method", "weight", remedy)
        if columns := _cost_columns(procedure):
            raise _clash("method", columns[0], remedy)


def _check_band(procedure: Procedure, given: set[str]) -> None:
    if procedure.rule_out is None:
        return
    if isinstance(procedure.rule_out, str) != isinstance(procedure.rule_in, str):
        raise InputError(
            "One of --rule-out and --rule-in is a cutoff, and the other a constraint.",
            "Give two cutoffs, or two constraints.",
        )
    if not goals(procedure) and (searching := given.intersection(_OF_A_SEARCH)):
        raise _clash("rule_out", min(searching), "Given cutoffs are not searched for.")
    if columns := _cost_columns(procedure):
        raise InputError(
            f"--rule-out does not go with a column for {flag(columns[0])}.",
            "An undecided subject has no cost of its own. Use one cutoff.",
        )


def _cost_columns(procedure: Procedure) -> list[str]:
    return [name for name in ("cost_fp", "cost_fn") if isinstance(getattr(procedure, name), str)]


def _check_heads(procedure: Procedure) -> None:
    example = "Write them like: --heads toxic,spam --score 'p_{head}' --label '{head}'"
    placed = HEAD in procedure.score or HEAD in procedure.label
    if procedure.heads and not placed:
        raise InputError(f"--heads needs {HEAD} in --score or --label.", example)
    if placed and not procedure.heads:
        raise InputError(f"{HEAD} stands for each of --heads, and there are none.", example)
    for head in procedure.heads:
        if head.lower() in SCOPE_WORDS or set(head) & set(".<>=()*/+"):
            raise InputError(
                f"{quoted(head)} cannot name a head, as a pass mark could not refer to it.",
                f"Use none of . < > = ( ) * / +, and none of {listed(SCOPE_WORDS)}.",
            )


def _check_labels(procedure: Procedure) -> None:
    named = [label_key(x) for x in (*procedure.positive, *procedure.negative, *procedure.exclude)]
    for label in named:
        if named.count(label) > 1:
            raise InputError(
                f"The label {quoted(label)} is named twice.",
                "Give it to just one of --positive, --negative and --exclude.",
            )


def _check_metrics(procedure: Procedure) -> None:
    expressions = [mark.inequality.expression for mark in pass_marks(procedure)]
    for objective, constraints in goals(procedure).values():
        expressions += [objective.expression, *(c.expression for c in constraints)]
    for names in map(metrics_in, expressions):
        if procedure.prevalence and len(names) > 1 and set(names) & set(Cells._fields):
            raise InputError(
                "tp, fp, fn and tn are raw counts, so arithmetic on them would ignore "
                "--prevalence.",
                "Use --minimize cost, or rates: fn is in proportion to fnr * prevalence.",
            )
    used = {name for expression in expressions for name in metrics_in(expression)}
    costs = [cost is not None for cost in (procedure.cost_fp, procedure.cost_fn)]
    costed = procedure.bayes or any(METRICS[name].needs_costs for name in used & METRICS.keys())
    if (costed or any(costs)) and not all(costs):
        raise InputError("Both error costs are needed.", "Give --cost-fp and --cost-fn.")
    if "net_benefit" in used and _cost_columns(procedure):
        raise InputError("net_benefit needs costs that are numbers.", "Use cost.")
    if procedure.bayes and _cost_columns(procedure):
        raise InputError("--bayes needs costs that are numbers.", "Use --minimize cost.")
    if (calibration := used & PROBABILITY_METRICS.keys()) and not procedure.probabilities:
        raise InputError(f"{min(calibration)} is defined for probabilities.", "Add --probability.")


def _check_guarantee(procedure: Procedure) -> None:
    if procedure.guarantee is None:
        return
    constraints = [c for goal in goals(procedure).values() for c in goal.constraints]
    if not constraints:
        raise InputError("--guarantee has nothing to guarantee.", "Add a --require.")
    for constraint in constraints:
        _check_guaranteed(constraint, procedure)


def _check_guaranteed(constraint: Inequality, procedure: Procedure) -> None:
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
    for moving in ("midpoint", "round"):
        if getattr(procedure, moving) and name in PREDICTIVE:
            raise InputError(
                f"A guarantee on {name} holds only at the tested thresholds.",
                f"Drop {flag(moving)}.",
            )
