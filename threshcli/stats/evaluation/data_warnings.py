"""Warnings about what the data can bear, in plain words."""

import math

import numpy as np

from threshcli.stats.classifier import Decision
from threshcli.stats.evaluation.calibration import Calibration
from threshcli.stats.evaluation.influence import Ranked
from threshcli.stats.evaluation.logistic import Coefficient
from threshcli.stats.evaluation.normal import two_sided_p
from threshcli.stats.evaluation.shift import REAL_BELOW
from threshcli.stats.results import Notice, Shift
from threshcli.stats.rows import Rows

FEW_SUBJECTS = 30
MISCALIBRATED_BY = 1.25  # as a factor on the slope or on the odds


def class_subjects(rows: Rows) -> tuple[int, int]:
    """How many subjects have a positive row, and how many a negative one."""
    if rows.clusters is None:
        return rows.tally.positives, rows.tally.negatives
    positive, negative = (np.bincount(rows.clusters[held]) for held in (rows.labels, ~rows.labels))
    return int(np.count_nonzero(positive)), int(np.count_nonzero(negative))


def data_notices(rows: Rows, decision: Decision) -> list[Notice]:
    """The warnings that apply alike to selection data and to test data."""
    tally, messages = rows.tally, {}
    sizes = zip(class_subjects(rows), ("positive", "negative"), strict=True)
    if few := [f"{n} {kind} subject{'s' * (n != 1)}" for n, kind in sizes if n < FEW_SUBJECTS]:
        messages["few-cases"] = (
            f"The data hold {' and '.join(few)}. With under {FEW_SUBJECTS} in a class, the "
            "figures that rest on it are very uncertain."
        )
    if len(tally.scores) == 1:
        messages["constant-scores"] = (
            "Every score is the same, so no threshold can tell the classes apart."
        )
    if (auc := tally.auc(decision.comparator)) is not None and auc < 0.5:
        messages["direction"] = (
            f"The AUC is {auc:.3f}, under 0.5: the scores point away from the positive class. "
            "Check the direction and which label is positive."
        )
    cells = tally.cells(decision.comparator, decision.threshold)
    if not cells.flagged:
        messages["flags-nobody"] = "The threshold flags nobody in these data."
    if not cells.cleared:
        messages["flags-everybody"] = "The threshold flags everybody in these data."
    return [Notice(*item) for item in messages.items()]


def calibration_notices(rows: Rows, prevalence: float | None = None) -> list[Notice]:
    return miscalibration_notices(Calibration.of(Ranked(rows), prevalence))


def miscalibration_notices(calibration: Calibration) -> list[Notice]:
    slope, intercept = calibration
    faults = []
    if intercept and _departs(intercept, 0) and abs(intercept.value) >= math.log(MISCALIBRATED_BY):
        fault = "too low" if intercept.value > 0 else "too high"
        faults.append(
            f"{fault} on average (calibration intercept {intercept.value:.2f}, ideally 0)"
        )
    if slope and _departs(slope, 1) and not 1 / MISCALIBRATED_BY < slope.value < MISCALIBRATED_BY:
        fault = "too timid" if slope.value > 1 else "too extreme" if slope.value > 0 else "reversed"
        faults.append(f"{fault} (calibration slope {slope.value:.2f}, ideally 1)")
    message = f"As probabilities, the scores are {' and '.join(faults)}."
    return [Notice("uncalibrated", message)] if faults else []


def shift_notices(shifts: list[Shift]) -> list[Notice]:
    changes = [_describe(shift) for shift in shifts if shift.matters]
    message = f"The test data differ from the selection data: {'; '.join(changes)}."
    return [Notice("shift", message)] if changes else []


def _departs(fit: Coefficient, ideal: float) -> bool:
    same_side = (fit.centre > ideal) == (fit.value > ideal)
    return same_side and two_sided_p(fit.centre - ideal, fit.variance) < REAL_BELOW


def _describe(shift: Shift) -> str:
    points = f"{100 * abs(shift.size):.3g} percentage points"
    if shift.aspect == "prevalence":
        return f"prevalence is {points} {'higher' if shift.size > 0 else 'lower'}"
    return f"the distribution of {shift.aspect} has moved by up to {points}"
