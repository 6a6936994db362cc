"""Warnings about what the data can bear."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from threshcli.messages.evaluation_messages import EvaluationCode as Code
from threshcli.messages.notice import Notice
from threshcli.stats.evaluation.calibration import Calibration
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.contingency import by_class
from threshcli.stats.evaluation.logistic import Coefficient
from threshcli.stats.evaluation.normal import two_sided_p
from threshcli.stats.evaluation.shift import REAL_BELOW
from threshcli.stats.results import Shift

FEW_SUBJECTS = 30
_SUSPICIOUS_SUBJECTS = 100  # from this many, a real score seldom separates the classes
_MISCALIBRATED_BY = 1.25  # as a factor on the slope or on the odds
_MANY_EXCLUDED = 0.05


def notice(code: Code, head: str | None, **facts: Any) -> Notice:
    """One that names its head, if there are several."""
    return Notice.of(code, **facts, head=head) if head else Notice.of(code, **facts)


def class_subjects(calls: Calls) -> tuple[int, int]:
    """How many subjects have a positive row, and how many a negative one."""
    table = calls.table
    positives, negatives = by_class(table.counts) if table.subjects is None else table.subjects
    return int(positives), int(negatives)


def data_notices(calls: Calls, head: str | None = None, both_classes: bool = False) -> list[Notice]:
    """The warnings that apply alike to selection data and to test data.

    An absent class draws one only if `both_classes` are expected.
    """
    return [notice(code, head, **facts) for code, facts in _data_faults(calls, both_classes)]


def _data_faults(calls: Calls, both_classes: bool) -> Iterator[tuple[Code, dict[str, Any]]]:
    positives, negatives = class_subjects(calls)
    sizes = {"positives": positives, "negatives": negatives}
    few = {kind: n for kind, n in sizes.items() if n < FEW_SUBJECTS and (n or both_classes)}
    if few and calls.rows.labelled:
        unit = {} if calls.rows.cluster_ids is None else {"unit": "cluster"}
        yield Code.FEW_CASES, {**few, "few": FEW_SUBJECTS, **unit}
    scores = calls.rows.tally.scores
    if len(scores) == 1:
        yield Code.CONSTANT_SCORES, {}
    if len(scores) == 2 and scores.tolist() == [0, 1]:
        yield Code.BINARY_SCORES, {}
    auc = calls.ranked.auc
    if auc is not None and auc < 0.5:
        yield Code.DIRECTION, {"auc": auc}
    if auc == 1 and positives + negatives >= _SUSPICIOUS_SUBJECTS:
        yield Code.PERFECT_SEPARATION, {}
    if not calls.flagged("rule_out").any():
        yield Code.FLAGS_NOBODY, {}
    if calls.flagged("rule_in").all():
        yield Code.FLAGS_EVERYBODY, {}


def exclusion_notices(calls: Calls, head: str | None = None) -> list[Notice]:
    """If over 5% of a class, or of all rows, were left out."""
    if calls.rows.dropped is None:
        return []
    rows, unlabelled = calls.rows.dropped
    kinds = np.where(unlabelled, 2, ~rows.labels)
    lost = np.bincount(kinds, rows.counts, 3).astype(np.int64).tolist()
    kept = by_class(calls.table.counts).astype(np.int64).tolist()
    losses = {
        "positives": [lost[0], lost[0] + kept[0]],
        "negatives": [lost[1], lost[1] + kept[1]],
        "rows": [sum(lost), sum(lost) + sum(kept)],
    }
    large = {kind: pair for kind, pair in losses.items() if pair[0] > _MANY_EXCLUDED * pair[1]}
    return [notice(Code.EXCLUSIONS, head, **large)] if large else []


def calibration_notices(
    calls: Calls, prevalence: float | None = None, head: str | None = None
) -> list[Notice]:
    """If the slope or the intercept is off by an amount that is both real and large."""
    if not calls.rows.labelled:
        return []
    slope, intercept = Calibration.of(calls.ranked, prevalence)
    faults = {}
    if intercept and _departs(intercept, 0) and abs(intercept.value) >= math.log(_MISCALIBRATED_BY):
        faults["intercept"] = intercept.value
    if slope and _departs(slope, 1) and not 1 / _MISCALIBRATED_BY < slope.value < _MISCALIBRATED_BY:
        faults["slope"] = slope.value
    return [notice(Code.UNCALIBRATED, head, **faults)] if faults else []


def shift_notices(shifts: Sequence[Shift], head: str | None = None) -> list[Notice]:
    changes = [[shift.aspect, shift.size] for shift in shifts if shift.matters]
    return [notice(Code.SHIFT, head, changes=changes)] if changes else []


def _departs(fit: Coefficient, ideal: float) -> bool:
    same_side = (fit.centre > ideal) == (fit.value > ideal)
    return same_side and two_sided_p(fit.centre - ideal, fit.variance) < REAL_BELOW
