"""The choice among several score columns."""

from collections.abc import Sequence

import numpy as np

from threshcli.errors import InfeasibleError, quoted
from threshcli.parallel import in_order
from threshcli.stats.classifier import points_up
from threshcli.stats.metrics import Cells
from threshcli.stats.results import defined
from threshcli.stats.selection import exact
from threshcli.stats.selection.batches import Outcomes, winners
from threshcli.stats.selection.choice import Choice, choose, prepare
from threshcli.stats.selection.problem import ScoreColumn
from threshcli.stats.selection_results import Ranked


def choose_on_each(markers: Sequence[ScoreColumn]) -> list[Choice]:
    """Where the rule is infeasible there are no optima. Raises InfeasibleError if all are so."""
    if len(markers) == 1:
        return [choose(markers[0].rows, markers[0].rule)]
    errors = {}

    def attempt(marker: ScoreColumn) -> Choice:
        try:
            return choose(marker.rows, marker.rule)
        except InfeasibleError as error:
            errors[marker.score] = error
        return prepare(marker.rows, marker.rule)  # it may still win a resample

    choices = list(in_order(attempt, markers))
    if not any(choice.optima for choice in choices):
        first = errors[markers[0].score]
        cause = f"The rule is infeasible on every column. On {quoted(markers[0].score)}:"
        raise InfeasibleError(f"{cause} {first.cause}", first.remedy)
    return choices


def best_first(choices: Sequence[Choice]) -> list[int]:
    """By exact objective, and on a tie as they were given. The infeasible come last."""
    feasible = [number for number, choice in enumerate(choices) if choice.optima]
    if len(feasible) > 1:
        cleared, flagged = np.array([_sums(choices[n]) for n in feasible]).transpose(1, 2, 0)
        cells, first = Cells.split(cleared, flagged, flag_high=True), choices[0]
        units, rule = first.rows.tally.units, first.rule
        ranks, _ = exact.ranked(rule.objective.gain, cells, units, rule.setting)
        feasible = [feasible[place] for place in np.argsort(-ranks, kind="stable")]
    return feasible + [number for number, choice in enumerate(choices) if not choice.optima]


def _sums(choice: Choice) -> Sequence[list[float]]:
    """Of the rows that the choice clears, and of those that it flags."""
    tally, comparator = choice.rows.tally, choice.rule.comparator
    sides = tally.sides(tally.cuts(comparator, choice.thresholds[0]))
    return sides if points_up(comparator) else sides[::-1]


def ranking(
    markers: Sequence[ScoreColumn], choices: Sequence[Choice], outcomes: Sequence[Outcomes] | None
) -> list[Ranked]:
    """Empty if there was no choice to make."""
    if len(markers) == 1:
        return []
    won = winners(outcomes) if outcomes else None
    return [
        Ranked(
            score=markers[n].score,
            objective=defined(choices[n].objectives[0]) if choices[n].optima else None,
            threshold=choices[n].thresholds[0] if choices[n].optima else None,
            wins=None if won is None else float((won == n).mean()),
        )
        for n in best_first(choices)
    ]
