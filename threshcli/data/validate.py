"""The one validation: from a table's columns to a Frame, or to a message that names the cell.

Scores and labels decide which rows are kept. The other roles are then checked on those rows.
"""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from threshcli import limits
from threshcli.data.cells import refuse
from threshcli.data.classes import Outcome, outcome_of, require_given
from threshcli.data.column_plan import ColumnPlan
from threshcli.data.dataset import Pair
from threshcli.data.groups import cutoff_groups, subgroups
from threshcli.data.reading import COLUMN_ROLES
from threshcli.data.roles import CHECKS
from threshcli.data.score_values import in_doubt, require_probabilities
from threshcli.data.table import Table
from threshcli.errors import InputError
from threshcli.stats.arrays import Factor, Flags, Floats
from threshcli.stats.frame import Frame
from threshcli.stats.memo import Memo


class Validated(NamedTuple):
    frame: Frame  # keyed by the names that were read
    kept: Flags  # of the table's rows, those that are in the frame
    outcomes: dict[str, Outcome]  # by label column, for all the table's rows
    doubtful: bool  # some rows were dropped because a cutoff left their call in doubt


def validate(table: Table, plan: ColumnPlan, memo: Memo) -> Validated:
    """Raises InputError. Frames that share a `memo` share the arrays that they have in common."""
    reading = plan.reading
    present = _present(table, plan)
    groups = _groups(table, plan, present)
    scores: dict[str, Floats] = {}
    kept, doubtful = present.copy(), False
    for pair in reading.pairs:
        own, any_in_doubt = _scores(table, plan, pair, groups, present)
        scores.setdefault(pair.score, own)
        kept &= ~np.isnan(own)
        doubtful |= any_in_doubt
    outcomes = _outcomes(table, plan, present)
    for outcome in outcomes.values():
        kept &= ~outcome.unlabelled
    if not kept.any():
        raise InputError(f"{table.name} has no row that can be used.", "Check the columns.")
    kept = memo.shared(kept)
    columns = {pair.score: table.columns[plan.score(pair)] for pair in reading.pairs}
    whole = Frame(
        scores=scores,
        labels={name: memo.shared(outcome.positive) for name, outcome in outcomes.items()},
        groups={name: Factor(memo.shared(f.codes), f.levels) for name, f in groups.items()},
        float32=frozenset(name for name, column in columns.items() if column.float32),
        censoring={name: column.censoring for name, column in columns.items() if column.censoring},
        memo=memo,
        **_other_roles(table, plan, kept, outcomes, memo),
    )
    _check_totals(table, plan, whole)
    frame = whole if kept.all() else whole.take(kept)
    if (dropped := present & ~kept).any():
        unlabelled = {name: outcome.unlabelled for name, outcome in outcomes.items()}
        frame = replace(frame, dropped=replace(whole, unlabelled=unlabelled).take(dropped))
    return Validated(frame, kept, outcomes, doubtful)


def _present(table: Table, plan: ColumnPlan) -> Flags:
    """A row whose count or weight is 0 is as good as absent."""
    present = np.ones(table.length, dtype=bool)
    for role, use in plan.roles.items():
        if COLUMN_ROLES[role].holds in ("counts", "weights"):
            present &= table.columns[use].values != 0
    return present


def _groups(table: Table, plan: ColumnPlan, present: Flags) -> dict[str, Factor]:
    groups = {}
    for name in plan.reading.by:
        column = table.columns[plan.group(name)]
        groups[name] = subgroups(column.values, column.levels or [], column.texts)
    for pair in plan.reading.pairs:
        if pair.per:
            with table.column(plan.group(pair.per)) as column:
                levels = column.levels or []
                groups[pair.per] = cutoff_groups(column.values, levels, column.texts, pair, present)
    return groups


def _scores(
    table: Table, plan: ColumnPlan, pair: Pair, groups: dict[str, Factor], present: Flags
) -> tuple[Floats, bool]:
    """With nan where one is missing or leaves its call in doubt, and whether any does that."""
    with table.column(plan.score(pair)) as column:
        scores = column.values
        require_given(np.isnan(scores) & present, plan.reading)
        if pair.probability:
            require_probabilities(scores)
        if not column.censoring:
            return scores, False
        doubtful = in_doubt(scores, column.censoring, pair, groups.get(pair.per or "")) & present
        if not doubtful.any():
            return scores, False
        if not plan.reading.drop_missing:
            remedy = "Give the measured value, or leave such rows out with --missing drop."
            refuse(doubtful, "may lie on either side of the cutoff", remedy)
    return np.where(doubtful, np.nan, scores), True


def _outcomes(table: Table, plan: ColumnPlan, present: Flags) -> dict[str, Outcome]:
    outcomes: dict[str, Outcome] = {}
    for pair in plan.reading.pairs:
        if plan.reading.labelled and pair.label not in outcomes:
            use = plan.label(pair)
            outcomes[pair.label] = outcome_of(table, use, plan.reading, pair, present)
    return outcomes


def _other_roles(
    table: Table, plan: ColumnPlan, kept: Flags, outcomes: dict[str, Outcome], memo: Memo
) -> dict[str, Any]:
    """By the Frame's field."""
    fields = {}
    for name, use in plan.roles.items():
        role = COLUMN_ROLES[name]
        needed = memo.shared(_needing(name, kept, outcomes))
        with table.column(use) as column:
            fields[role.field] = memo(CHECKS[role.holds], column, needed)
    return fields


def _needing(role: str, kept: Flags, outcomes: dict[str, Outcome]) -> Flags:
    """The rows that need a value. Only a positive can be missed, and a negative wrongly flagged."""
    if not outcomes or role not in ("cost_fn", "cost_fp"):
        return kept
    at_risk = np.zeros_like(kept)
    for outcome in outcomes.values():
        at_risk |= outcome.positive if role == "cost_fn" else ~outcome.positive
    return kept & at_risk


def _check_totals(table: Table, plan: ColumnPlan, whole: Frame) -> None:
    if whole.counts is not None and whole.counts.sum(dtype=float) > limits.SUBJECTS:
        cause = f"{table.name} counts over {limits.SUBJECTS:.0e} subjects."
        raise InputError(cause, "Check --count.")
    if "time" in plan.roles and len(table.columns[plan.roles["time"]].time_kinds) > 1:
        raise InputError(f"{table.name} mixes dates and numbers as times.", "Use one kind.")
