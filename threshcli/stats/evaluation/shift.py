"""How the test data differ from the selection data."""

import math
from typing import Literal

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.classifier import Decision
from threshcli.stats.evaluation.contingency import Table
from threshcli.stats.evaluation.influence import class_sizes
from threshcli.stats.evaluation.normal import two_sided_p
from threshcli.stats.floats import as_cells
from threshcli.stats.results import Selection, Shift
from threshcli.stats.rows import Rows

REAL_BELOW = 0.003  # the p-value; three tests together raise a false alarm under 1% of the time
LARGE_GAP = 0.1
LARGE_ODDS_RATIO = 1.5


def shifts(
    rows: Rows,
    table: Table,
    decision: Decision,
    selection: Selection,
    selection_subjects: int | None,
    reweighted: bool,
) -> list[Shift]:
    if selection.counts is None:
        return []
    cells = as_cells(selection.counts)
    before, after = np.array([cells.positives, cells.negatives]), class_sizes(rows)
    # Taking a subject's rows for copies of one another can only understate the evidence.
    rows_each = cells.total / (selection_subjects or cells.total), table.rows_per_subject()
    subjects = before / rows_each[0], after / rows_each[1]
    found = [_prevalence(before, after, 1 / subjects[0].sum() + 1 / subjects[1].sum(), reweighted)]
    if (profile := selection.profile) is None or not profile.thresholds:
        return found
    now = rows.tally.cells(decision.comparator, np.array(profile.thresholds))
    aspects: tuple[Literal["positive scores", "negative scores"], ...]
    aspects = "positive scores", "negative scores"
    for side, flagged in enumerate((profile.tp, profile.fp)):
        if before[side] and after[side]:
            gap = float(np.abs(now[side] / after[side] - np.array(flagged) / before[side]).max())
            # The first term of the Kolmogorov-Smirnov series, which bounds the rest.
            p = min(1.0, 2 * math.exp(-2 * gap**2 / sum(1 / n[side] for n in subjects)))
            found.append(Shift(aspects[side], gap, p, p < REAL_BELOW and gap >= LARGE_GAP))
    return found


def _prevalence(before: Floats, after: Floats, per_subject: float, reweighted: bool) -> Shift:
    change = float(after[0] / after.sum() - before[0] / before.sum())
    pooled = (before[0] + after[0]) / (before.sum() + after.sum())
    p = two_sided_p(change, pooled * (1 - pooled) * per_subject)
    smaller, larger = sorted(before * after[::-1])
    # No figure at a target prevalence depends on the sample's.
    large = bool(larger >= LARGE_ODDS_RATIO * smaller) and not reweighted
    return Shift("prevalence", change, p, p < REAL_BELOW and large)
