"""Cross-validation of a rule: select on the other folds, measure on each."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import astuple

from threshcli import progress
from threshcli.errors import InfeasibleError, InputError, quoted
from threshcli.stats.classifier import Decision
from threshcli.stats.floats import point_estimates
from threshcli.stats.results import Counts, CrossValidation, Fold
from threshcli.stats.rows import Factor, Rows
from threshcli.stats.selection.rule import Rule


def cross_validate(
    rows: Rows, folds: Factor, rule: Rule, threshold_for: Callable[[Rows], float]
) -> CrossValidation:
    _check(rows, folds)
    results = []
    with progress.task("Cross-validating", len(folds.levels)) as advance:
        for code, name in enumerate(folds.levels):
            held_out = folds.codes == code
            others = rows.take(~held_out)
            if not (others.tally.positives and others.tally.negatives):
                raise InputError(
                    f"Fold {quoted(name)} holds all of one class, so the others cannot select.",
                    "Spread both classes over the folds.",
                )
            try:
                decision = Decision(rule.comparator, threshold_for(others))
            except InfeasibleError:
                results.append(Fold(name, None, None))
            else:
                counts = rows.take(held_out).tally.counts(decision)
                results.append(Fold(name, decision.threshold, counts))
            advance(1)
    tables = [astuple(fold.counts) for fold in results if fold.counts]
    pooled = Counts(*(sum(table[cell] for table in tables) for cell in range(4)))
    return CrossValidation(results, pooled, point_estimates(pooled, rule.setting))


def _check(rows: Rows, folds: Factor) -> None:
    if len(folds.levels) < 2:
        raise InputError("The --fold column has only one value.", "It needs at least two folds.")
    if rows.clusters is not None:
        fold_of = np.zeros(len(rows.clusters), dtype=folds.codes.dtype)
        fold_of[rows.clusters] = folds.codes
        if (fold_of[rows.clusters] != folds.codes).any():
            raise InputError(
                "Some subjects have rows in more than one fold, which would flatter the estimate.",
                "Assign folds by subject, not by row.",
            )
