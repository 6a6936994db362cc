"""How the test data differ from the selection data."""

import math
from typing import Literal, NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.classifier import Comparator
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.contingency import by_class
from threshcli.stats.evaluation.normal import two_sided_p
from threshcli.stats.results import Shift
from threshcli.stats.selection_results import Profile

REAL_BELOW = 0.003  # the p-value; three tests together raise a false alarm under 1% of the time
LARGE_GAP = 0.1
LARGE_ODDS_RATIO = 1.5
_ASPECTS: list[Literal["positive scores", "negative scores"]]
_ASPECTS = ["positive scores", "negative scores"]


class SelectionData(NamedTuple):
    """What a lock keeps of the data that it was chosen on."""

    positives: int
    negatives: int
    rows_per_subject: float
    profile: Profile | None


def shifts(
    calls: Calls, comparator: Comparator, earlier: SelectionData, reweighted: bool
) -> list[Shift]:
    """In prevalence (a two-proportion test) and in each class's scores (Kolmogorov-Smirnov)."""
    before = np.array([earlier.positives, earlier.negatives], dtype=float)
    after = by_class(calls.table.counts)
    # Taking a subject's rows for copies of one another can only understate the evidence.
    subjects = before / earlier.rows_per_subject, after / calls.table.rows_per_subject()
    found = []
    if before.all():
        per_subject = 1 / subjects[0].sum() + 1 / subjects[1].sum()
        found.append(_prevalence(before, after, per_subject, reweighted))
    profile, tally = earlier.profile, calls.rows.tally
    if profile is None or not profile.thresholds:
        return found
    now = tally.counts_at(comparator, tally.cuts(comparator, np.array(profile.thresholds)))
    for side, flagged in enumerate((profile.tp, profile.fp)):
        if before[side] and after[side]:
            gap = float(np.abs(now[side] / after[side] - np.array(flagged) / before[side]).max())
            # The first term of the Kolmogorov-Smirnov series, which bounds the rest.
            p = min(1.0, 2 * math.exp(-2 * gap**2 / sum(1 / n[side] for n in subjects)))
            matters = p < REAL_BELOW and gap >= LARGE_GAP
            found.append(Shift(aspect=_ASPECTS[side], size=gap, p=p, matters=matters))
    return found


def _prevalence(before: Floats, after: Floats, per_subject: float, reweighted: bool) -> Shift:
    change = float(after[0] / after.sum() - before[0] / before.sum())
    pooled = (before[0] + after[0]) / (before.sum() + after.sum())
    p = two_sided_p(change, pooled * (1 - pooled) * per_subject)
    smaller, larger = sorted(before * after[::-1])
    # No figure at a target prevalence depends on the sample's.
    large = bool(larger >= LARGE_ODDS_RATIO * smaller) and not reweighted
    return Shift(aspect="prevalence", size=change, p=p, matters=p < REAL_BELOW and large)
