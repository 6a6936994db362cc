"""Pass marks that no result could meet. Each would spend a test set for nothing."""

from itertools import permutations

from threshcli.errors import InputError, listed, quoted
from threshcli.protocol.interpretation import pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import COMPARE, points_up
from threshcli.stats.expression import metrics_in
from threshcli.stats.marks import Mark
from threshcli.stats.metrics import BAND_METRICS, METRICS


def check_pass_marks(procedure: Procedure, has_baseline: bool) -> None:
    marks = pass_marks(procedure)
    for mark in marks:
        _check_scope(mark, procedure, has_baseline)
        _check_cutoff(mark, is_band=procedure.rule_out is not None)
    for floor, ceiling in permutations(marks, 2):
        if _exclude_each_other(floor, ceiling):
            raise InputError(f"No result can meet both {floor} and {ceiling}.", "Correct --accept.")


def _check_scope(mark: Mark, procedure: Procedure, has_baseline: bool) -> None:
    if mark.head is not None and mark.head not in procedure.heads:
        scopes = [*procedure.heads, "each", "diff", "rule_out", "rule_in"]
        raise InputError(
            f"{mark}: there is no scope {quoted(mark.head)}.", f"The scopes are {listed(scopes)}."
        )
    if mark.each and not (procedure.by or procedure.per):
        raise InputError(f"{mark} has no subgroups to apply to.", "Add --by or --per.")
    if mark.diff and not has_baseline:
        raise InputError(f"{mark} has nothing to compare with.", "Add --baseline.")


def _check_cutoff(mark: Mark, is_band: bool) -> None:
    """A metric of the 2×2 table needs one cutoff, and a band has two."""
    names = set(metrics_in(mark.inequality.expression))
    if not is_band:
        if mark.role or names & BAND_METRICS.keys():
            raise InputError(f"{mark} needs two cutoffs.", "Add --rule-out and --rule-in.")
    elif mark.role is None and names & METRICS.keys():
        raise InputError(
            f"{mark} does not say at which of the two cutoffs.",
            f"Write rule_out.{mark.inequality.subject} or rule_in.{mark.inequality.subject}.",
        )
    elif mark.role and names - METRICS.keys():
        raise InputError(f"{mark} is not a figure of one cutoff.", f"Drop '{mark.role}.'.")


def _exclude_each_other(floor: Mark, ceiling: Mark) -> bool:
    low, high = floor.inequality, ceiling.inequality
    if (floor.scope, low.subject) != (ceiling.scope, high.subject):
        return False
    if not points_up(low.comparator) or points_up(high.comparator):
        return False
    middle = (low.bound + high.bound) / 2
    return not all(COMPARE[limit.comparator](middle, limit.bound) for limit in (low, high))
