"""One run of a rule on one sample."""

from typing import Any, NamedTuple

import numpy as np

from threshcli.errors import InfeasibleError, InputError, quoted
from threshcli.stats.arrays import Ints
from threshcli.stats.classifier import Band, Comparator, Cut, points_up
from threshcli.stats.expression import metrics_in
from threshcli.stats.floats import value
from threshcli.stats.rows import Rows
from threshcli.stats.selection.curve import Curve, doubts
from threshcli.stats.selection.guarantee import PlainSearch, plain_searches
from threshcli.stats.selection.optimum import break_tie, tied_best, why_infeasible
from threshcli.stats.selection.rule import Rule
from threshcli.stats.selection.smooth import Smoother

# The metrics that mean something in data of one class.
_OF_POSITIVES = {"sensitivity", "fnr", "tp", "fn", "flag_rate"}
_OF_NEGATIVES = {"specificity", "fpr", "tn", "fp", "flag_rate"}


class Optimum(NamedTuple):
    threshold: float
    curve: Curve  # the candidates that it was chosen from
    tied: Ints = np.arange(0)  # positions on that curve


class Choice(NamedTuple):
    """What a rule chose on some rows, with all that it takes to repeat the choice."""

    rows: Rows
    rule: Rule
    curve: Curve
    searches: list[PlainSearch]
    optima: list[Optimum]  # one for each cutoff
    crossed: bool = False
    smoother: Smoother | None = None

    @property
    def thresholds(self) -> list[float]:
        return [optimum.threshold for optimum in self.optima]

    @property
    def policy(self) -> Cut | Band:
        cuts = [Cut(self.rule.comparator, threshold) for threshold in self.thresholds]
        return Band(*cuts) if self.rule.band else cuts[0]

    @property
    def objectives(self) -> list[float]:
        """Each cutoff's objective on the sample; nan if it is undefined."""
        tally, rule = self.rows.tally, self.rule
        return [
            float(value(side.objective.expression, tally.cells(rule.comparator, at), rule.setting))
            for side, at in zip(rule.sides, self.thresholds, strict=True)
        ]

    def estimated(self, threshold: float) -> "Choice":
        """The same choice, with an estimate in place of the sample's optimum."""
        if self.rule.round:
            threshold = self.curve.shortest(threshold)
        return self._replace(optima=[Optimum(threshold, self.curve)])


def choose(rows: Rows, rule: Rule) -> Choice:
    """Run a rule. For `bagged`, this is the choice that gets averaged.

    Raises InputError if the rows cannot bear it, and InfeasibleError if no threshold meets it.
    """
    try:
        return _solve(prepare(rows, rule))
    except InfeasibleError as error:
        if cell := restricting_cell(rows, rule, None):
            cause = f"{error.cause} Others would leave the call of {quoted(cell)} in doubt."
            raise InfeasibleError(cause, error.remedy) from None
        raise


def prepare(rows: Rows, rule: Rule) -> Choice:
    """The candidates and the searches, with nothing chosen yet."""
    _check_rows(rows, rule)
    return _on_curve(Curve.of(rows.tally, rule, rows.censoring), rows, rule)


def _on_curve(curve: Curve, rows: Rows, rule: Rule) -> Choice:
    if not len(curve):
        raise InfeasibleError("No candidate is left.", "Give candidates within the assay's range.")
    searches = plain_searches(rule, rows.tally.positives, rows.tally.negatives, len(curve))
    return Choice(rows=rows, rule=rule, curve=curve, searches=searches, optima=[])


def _solve(choice: Choice) -> Choice:
    rows, rule, curve, searches = choice.rows, choice.rule, choice.curve, choice.searches
    if rule.smooth:
        smoother = Smoother(rows.tally, rule)
        return choice._replace(smoother=smoother).estimated(smoother.optimum())
    choice = choice._replace(optima=[_optimum(curve, search) for search in searches[:2]])
    if not (rule.band and cutoffs_cross(rule.comparator, *choice.thresholds)):
        return choice
    try:
        return choice._replace(optima=[_optimum(curve, searches[2])] * 2, crossed=True)
    except InfeasibleError as error:
        cause = f"The two cutoffs cross, and no one cutoff can replace them. {error.cause}"
        raise InfeasibleError(cause, error.remedy) from None


def cutoffs_cross(comparator: Comparator, rule_out: Any, rule_in: Any) -> Any:
    """Whether the first threshold would clear a score that the second flags."""
    return rule_out > rule_in if points_up(comparator) else rule_out < rule_in


def _optimum(curve: Curve, search: PlainSearch) -> Optimum:
    curve, rule = search.allowed(curve), search.rule
    tied = tied_best(curve, rule.objective.gain, rule.constraints, rule.setting)
    if not len(tied):
        raise why_infeasible(curve, rule)
    return Optimum(break_tie(curve, tied, rule), curve, tied)


def restricting_cell(rows: Rows, rule: Rule, found: Choice | None) -> str | None:
    """The cell outside the assay's range, if any, that ruled out a better cutoff."""
    if not rows.censoring:
        return None
    try:
        free = _solve(_on_curve(Curve.of(rows.tally, rule), rows, rule))
    except InfeasibleError:
        return None
    if found and np.allclose(found.objectives, free.objectives, rtol=1e-12, atol=0):
        return None
    low, high = doubts(rows.censoring, rule.comparator, np.array(free.thresholds))
    if low.any():
        return max(rows.censoring.below).cell
    return min(rows.censoring.above).cell if high.any() else None


def _check_rows(rows: Rows, rule: Rule) -> None:
    if rule.smooth and rows.censoring:
        cell = (*rows.censoring.below, *rows.censoring.above)[0].cell
        raise InputError(
            f"--method {rule.method} fits a curve to every score, and {quoted(cell)} has no value.",
            "Use --method empirical or bagged.",
        )
    tally = rows.tally
    if tally.positives and tally.negatives:
        return
    expressions = [side.objective.expression for side in rule.sides]
    expressions += [constraint.expression for constraint in rule.constraints]
    names = [name for expression in expressions for name in metrics_in(expression)]
    if not rows.labelled:
        defined, lack = {"flag_rate"}, "labels"
    elif tally.positives:
        defined, lack = _OF_POSITIVES, "negative subject"
    else:
        defined, lack = _OF_NEGATIVES, "positive subject"
    if rule.setting.prevalence is not None:
        defined = defined - {"flag_rate"}
    needs = [f"--method {rule.method}"] if rule.smooth else []
    if needs := needs + [name for name in names if name not in defined]:
        raise InputError(
            f"The selection data have no {lack}, and {needs[0]} needs both classes.",
            "Check --label and --positive.",
        )
