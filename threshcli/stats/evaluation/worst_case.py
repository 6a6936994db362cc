"""The calls as they would stand if every excluded subject had been an error."""

from dataclasses import replace
from typing import Any

import numpy as np

from threshcli.stats.arrays import Factor, Flags
from threshcli.stats.classifier import ROLES, Policy
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.contingency import by_class
from threshcli.stats.rows import Rows

_ROW_COLUMNS = "scores", "labels", "counts", "ids", "cluster_ids", "weights", "cost_fp", "cost_fn"


def worst_cases(
    calls: Calls, policy: Policy, baseline: Policy | None, probability: bool
) -> list[Calls]:
    """The kept and the excluded subjects together; empty if none was excluded.

    A subject with no score is called wrongly, and by the baseline rightly. One with no label has
    the label that makes its call wrong. One with no label and no definite call could be an error
    of either class, so there is then a case for each, that of the smaller class first.
    """
    if calls.rows.dropped is None or not len(calls.rows.dropped.unlabelled):
        return []
    rows, unlabelled = calls.rows.dropped
    lenient, strict = map(Calls.of(rows, policy).flagged, ROLES)
    either = unlabelled & (np.isnan(rows.scores) | (lenient != strict))
    positives, negatives = by_class(calls.table.totals)
    classes = [bool(positives <= negatives)]
    if either.any():
        classes.append(not classes[0])
    cases = []
    for positive in classes:
        labels = np.where(either, positive, np.where(unlabelled, ~strict, rows.labels))
        case = _with_excluded(calls, policy, labels, ~labels, probability)
        if calls.baseline and baseline:
            rival = _with_excluded(calls.baseline, baseline, labels, labels, probability=False)
            case = replace(case, baseline=rival)
        cases.append(case)
    return cases


def _with_excluded(
    kept: Calls, policy: Policy, labels: Flags, flagged: Flags, probability: bool
) -> Calls:
    """An excluded row with no score is `flagged` or not, with the most extreme score for that."""
    assert kept.rows.dropped is not None
    rows = kept.rows.dropped.rows
    unscored = np.isnan(rows.scores)
    lowest, highest = (0.0, 1.0) if probability else (-np.inf, np.inf)
    scores = np.where(unscored, np.where(flagged == kept.upward, highest, lowest), rows.scores)
    flags = {
        role: np.append(kept.flags[role], np.where(unscored, flagged, own))
        for role, own in Calls.of(rows, policy).flags.items()
    }
    return Calls(
        _joined(kept.rows, replace(rows, scores=scores, labels=labels)), flags, kept.upward
    )


def _joined(first: Rows, second: Rows) -> Rows:
    columns: dict[str, Any] = {
        name: np.append(getattr(first, name), getattr(second, name))
        for name in _ROW_COLUMNS
        if getattr(first, name) is not None
    }
    groups = {name: _joined_factor(own, second.groups[name]) for name, own in first.groups.items()}
    return Rows(**columns, groups=groups)


def _joined_factor(*factors: Factor) -> Factor:
    levels = sorted({level for factor in factors for level in factor.levels})
    places = {level: place for place, level in enumerate(levels)}
    codes = [np.array([places[v] for v in f.levels], np.int32).take(f.codes) for f in factors]
    return Factor(np.concatenate(codes), levels)
