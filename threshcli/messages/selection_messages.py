"""Remarks about a choice of threshold."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any

from threshcli.errors import quoted


class SelectionCode(StrEnum):
    BEYOND_RANGE = "beyond-range"
    CUTOFFS_CROSSED = "cutoffs-crossed"
    FEW_DECIDED = "few-decided"
    FLAT_OPTIMUM = "flat-optimum"
    FOLDS_INFEASIBLE = "folds-infeasible"
    MORE_GROUPS = "more-groups"
    POOR_FIT = "poor-fit"
    SMALL_GROUP = "small-group"
    STABILITY_SKIPPED = "stability-skipped"
    THIN_CONSTRAINT = "thin-constraint"
    UNSTABLE = "unstable"
    WEAK_SEPARATION = "weak-separation"
    # These two are no warnings. They say what a guarantee demanded of the sample.
    GUARANTEE_ALLOWANCE = "guarantee-allowance"
    GUARANTEE_TEST = "guarantee-test"


def _beyond_range(cell: str) -> str:
    return (
        f"A cutoff that did better was passed over, since it would leave the call of "
        f"{quoted(cell)} in doubt. To allow it, measure such subjects within the assay's range."
    )


def _cutoffs_crossed() -> str:
    return (
        "The rule-out and rule-in cutoffs crossed, so both are the one with the best Youden index "
        "that meets both constraints. Nobody is undecided."
    )


def _few_decided(flagged: bool, size: int, total: int) -> str:
    return (
        f"The threshold {'flags' if flagged else 'clears'} only {size} of {total:,} subjects, so "
        "the optimum rests on a handful of cases."
    )


def _flat_optimum(fewest: float, most: float, objective: str) -> str:
    return (
        f"Thresholds that flag {fewest:.0%} and {most:.0%} of subjects are about equally good on "
        f"{objective}. Add a constraint or costs to choose between them."
    )


def _folds_infeasible(failed: int, runs: int) -> str:
    return (
        f"No threshold met the rule in {failed:,} of {runs:,} runs of cross-validation. Their "
        "folds are left out of its figures, which may be too good as a result."
    )


def _more_groups(warning: str, others: int) -> str:
    groups = "group" if others == 1 else "groups"
    return f"The warning {warning} applies to {others:,} more {groups}."


def _poor_fit(classes: Sequence[str], distance: float) -> str:
    return (
        f"A normal curve fits the {' and the '.join(classes)} poorly (it is off by up to "
        f"{100 * distance:.0f} points), so the binormal threshold may be far from the best. "
        "Transform the scores, or use --method empirical."
    )


def _small_group(fewest: int) -> str:
    return f"A class has under {fewest} subjects, so a cutoff chosen on them is very uncertain."


def _stability_skipped() -> str:
    return (
        "Resampling this rule on this much data would be slow, so stability was left out. "
        "Ask for it with --resamples."
    )


def _thin_constraint(
    constraint: str, size: int, now: float | None = None, after: float = 0, met: bool = False
) -> str:
    message = f"{constraint} rests on {size} {'subject' if size == 1 else 'subjects'}."
    if now is None:
        return message
    return (
        f"{message} One more error would take it from {now:.3g} to {after:.3g}, which "
        f"{'still meets' if met else 'breaks'} it."
    )


def _unstable(
    infeasible: float | None = None, metric: str = "", swing: float = 0, role: str = ""
) -> str:
    if infeasible is not None:
        return (
            f"No threshold met the rule in {infeasible:.0%} of resamples, so it may well fail on "
            "new data."
        )
    chosen = f"{role.replace('_', '-')} cutoffs" if role else "thresholds"
    return (
        f"Over the range of {chosen} that resamples chose, {metric} moves by {100 * swing:.0f} "
        "points. More selection data would steady it."
    )


def _weak_separation(auc: float) -> str:
    return f"The classes overlap almost entirely (AUC {auc:.2f}). No threshold will help much."


def _guarantee_allowance(constraint: str, among: str, allowed: int, size: int) -> str:
    return f"{constraint}: at most {allowed:,} of {size:,} {among} may count against it"


def _guarantee_test(constraint: str, tests: int) -> str:
    return f"{constraint}: passed an exact test, one of {tests} made"


def in_place(sentence: str, head: str | None, group: str | None) -> str:
    """After the head and the group that it is about, if any."""
    places = (("head", head), ("group", group))
    where = ", ".join(f"{kind} {quoted(name)}" for kind, name in places if name)
    return f"In {where}: {sentence}" if where else sentence


def placed(wording: Callable[..., str]) -> Callable[..., str]:
    def sentence(head: str | None = None, group: str | None = None, **facts: Any) -> str:
        return in_place(wording(**facts), head, group)

    return sentence


_SENTENCES: dict[SelectionCode, Callable[..., str]] = {
    SelectionCode.BEYOND_RANGE: _beyond_range,
    SelectionCode.CUTOFFS_CROSSED: _cutoffs_crossed,
    SelectionCode.FEW_DECIDED: _few_decided,
    SelectionCode.FLAT_OPTIMUM: _flat_optimum,
    SelectionCode.FOLDS_INFEASIBLE: _folds_infeasible,
    SelectionCode.MORE_GROUPS: _more_groups,
    SelectionCode.POOR_FIT: _poor_fit,
    SelectionCode.SMALL_GROUP: _small_group,
    SelectionCode.STABILITY_SKIPPED: _stability_skipped,
    SelectionCode.THIN_CONSTRAINT: _thin_constraint,
    SelectionCode.UNSTABLE: _unstable,
    SelectionCode.WEAK_SEPARATION: _weak_separation,
    SelectionCode.GUARANTEE_ALLOWANCE: _guarantee_allowance,
    SelectionCode.GUARANTEE_TEST: _guarantee_test,
}
WORDING: dict[str, Callable[..., str]] = {
    code.value: placed(wording) for code, wording in _SENTENCES.items()
}
