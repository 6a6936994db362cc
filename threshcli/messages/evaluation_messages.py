"""Remarks about data and the figures measured on them."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from threshcli.messages.selection_messages import placed


class EvaluationCode(StrEnum):
    FEW_CASES = "few-cases"
    CONSTANT_SCORES = "constant-scores"
    BINARY_SCORES = "binary-scores"
    DIRECTION = "direction"
    PERFECT_SEPARATION = "perfect-separation"
    FLAGS_NOBODY = "flags-nobody"
    FLAGS_EVERYBODY = "flags-everybody"
    UNCALIBRATED = "uncalibrated"
    SHIFT = "shift"
    EXCLUSIONS = "exclusions"
    CONSTRAINT_MISSED = "constraint-missed"
    CONSTRAINT_SHORT = "constraint-short"  # a note, not a warning


def _few_cases(
    few: int, positives: int | None = None, negatives: int | None = None, unit: str = "subject"
) -> str:
    sizes = [
        f"{size} {kind} {unit if size == 1 else unit + 's'}"
        for size, kind in ((positives, "positive"), (negatives, "negative"))
        if size is not None
    ]
    return (
        f"The data hold {' and '.join(sizes)}. With under {few} in a class, the figures that rest "
        "on it are very uncertain."
    )


def _constant_scores() -> str:
    return "Every score is the same, so no threshold can tell the classes apart."


def _binary_scores() -> str:
    return (
        "Every score is 0 or 1. If these are a model's calls, give its scores instead: a threshold "
        "has nothing to choose from."
    )


def _direction(auc: float) -> str:
    shown = min(auc, 0.499)  # so that it does not round up to a half
    return (
        f"The AUC is {shown:.3f}, under 0.5: the scores point away from the positive class. "
        "Check the direction and which label is positive."
    )


def _perfect_separation() -> str:
    return (
        "Every positive outranks every negative. Check that the labels are the true outcomes, and "
        "were not made from the scores."
    )


def _flags_nobody() -> str:
    return "The threshold flags nobody in these data."


def _flags_everybody() -> str:
    return "The threshold flags everybody in these data."


def _uncalibrated(intercept: float | None = None, slope: float | None = None) -> str:
    faults = []
    if intercept is not None:
        fault = "too low" if intercept > 0 else "too high"
        faults.append(f"{fault} on average (calibration intercept {intercept:.2f}, ideally 0)")
    if slope is not None:
        fault = "too timid" if slope > 1 else "too extreme"
        faults.append(
            f"{fault if slope > 0 else 'reversed'} (calibration slope {slope:.2f}, ideally 1)"
        )
    return f"As probabilities, the scores are {' and '.join(faults)}."


def _shift(changes: Sequence[tuple[str, float]]) -> str:
    def describe(aspect: str, size: float) -> str:
        points = f"{100 * abs(size):.3g} percentage points"
        if aspect == "prevalence":
            return f"prevalence is {points} {'higher' if size > 0 else 'lower'}"
        return f"the distribution of {aspect} has moved by up to {points}"

    described = "; ".join(describe(*change) for change in changes)
    return f"The test data differ from the selection data: {described}."


def _exclusions(**losses: Sequence[int]) -> str:
    shares = [
        f"{losses[kind][0]:,} of {losses[kind][1]:,} {kind}"
        for kind in ("positives", "negatives", "rows")
        if kind in losses
    ]
    return (
        f"Left out for want of a score or a label: {', '.join(shares)}. They may differ from the "
        "rest. The worst case counts each as an error."
    )


def _shortfall(constraint: str, value: float, bound: float) -> str:
    """With enough digits that the value does not seem to meet the constraint."""
    rounded = float(f"{value:.4g}")
    clear = (rounded - bound) * (value - bound) > 0
    shown = f"{value:.4g}" if clear or value == bound else repr(value)
    return f"Selection required {constraint}, and the test data give {shown}."


def _constraint_missed(constraint: str, value: float, bound: float) -> str:
    return (
        f"{_shortfall(constraint, value, bound)} The whole interval misses the constraint, so "
        "sampling variation in the test data is unlikely to explain it."
    )


def _constraint_short(constraint: str, value: float, bound: float, within_interval: bool) -> str:
    shortfall = _shortfall(constraint, value, bound)
    if not within_interval:
        return f"{shortfall} Only --accept sets a pass mark."
    return (
        f"{shortfall} The interval reaches it, and sampling variation alone often gives such a "
        "shortfall, so it is no failure. Only --accept sets a pass mark."
    )


_SENTENCES: dict[EvaluationCode, Callable[..., str]] = {
    EvaluationCode.FEW_CASES: _few_cases,
    EvaluationCode.CONSTANT_SCORES: _constant_scores,
    EvaluationCode.BINARY_SCORES: _binary_scores,
    EvaluationCode.DIRECTION: _direction,
    EvaluationCode.PERFECT_SEPARATION: _perfect_separation,
    EvaluationCode.FLAGS_NOBODY: _flags_nobody,
    EvaluationCode.FLAGS_EVERYBODY: _flags_everybody,
    EvaluationCode.UNCALIBRATED: _uncalibrated,
    EvaluationCode.SHIFT: _shift,
    EvaluationCode.EXCLUSIONS: _exclusions,
    EvaluationCode.CONSTRAINT_MISSED: _constraint_missed,
    EvaluationCode.CONSTRAINT_SHORT: _constraint_short,
}
WORDING: dict[str, Callable[..., str]] = {
    code: placed(sentence) for code, sentence in _SENTENCES.items()
}
