"""The one validation: from a table's columns to a Frame, or to a message that names the cell.

Scores and labels decide which rows are kept. The other roles are then checked on those rows.
"""

from collections.abc import Sequence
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
from threshcli.data.table import ColumnTable
from threshcli.data.times import TimeKind
from threshcli.errors import InputError
from threshcli.stats.arrays import Factor, Flags, Floats
from threshcli.stats.frame import Frame
from threshcli.stats.memo import Memo
from threshcli.stats.rows import Rows


class Validated(NamedTuple):
    """All that is wanted of a table, so that its columns can be let go."""

    plan: ColumnPlan
    frame: Frame  # keyed by the names that were read
    kept: Flags  # of the table's rows, those that are in the frame
    outcomes: dict[str, Outcome]  # by label column, for all the table's rows
    doubtful: bool  # some rows were dropped because a cutoff left their call in doubt
    numbered: Flags | None  # which of the frame's IDs are whole numbers
    time_kind: TimeKind | None
    stamps: list[str]

    @property
    def first_view(self) -> Rows:
        """For what is the same in all views, such as the subjects."""
        pair = self.plan.reading.pairs[0]
        return self.frame.rows(pair.score, pair.label)


def validate(table: ColumnTable, plans: Sequence[ColumnPlan]) -> list[Validated]:
    """One for each plan. They share the arrays that they have in common. Raises InputError."""
    # The first memo holds the table's columns, and ends here. The second stays with the frames.
    memo, frame_memo = Memo(), Memo()
    return [_validated(table, plan, memo, frame_memo) for plan in plans]


def _validated(table: ColumnTable, plan: ColumnPlan, memo: Memo, frame_memo: Memo) -> Validated:
    present = _present(table, plan)
    groups = _groups(table, plan, present)
    outcomes = _outcomes(table, plan, present)
    labelled = present.copy()
    for outcome in outcomes.values():
        labelled &= ~outcome.unlabelled

    scores: dict[str, Floats] = {}
    kept, doubtful = labelled.copy(), False
    for pair in plan.reading.pairs:
        own, any_in_doubt = _scores(table, plan, pair, groups, labelled)
        scores.setdefault(pair.score, own)
        kept &= ~np.isnan(own)
        doubtful |= any_in_doubt
    if not kept.any():
        raise InputError(f"{table.name} has no row that can be used.", "Check the columns.")
    kept = memo.shared(kept)

    columns = {pair.score: table.columns[plan.score(pair)] for pair in plan.reading.pairs}
    whole = Frame(
        scores=scores,
        labels={name: memo.shared(outcome.positive) for name, outcome in outcomes.items()},
        groups={name: Factor(memo.shared(f.codes), f.levels) for name, f in groups.items()},
        float32=frozenset(name for name, column in columns.items() if column.float32),
        censoring={name: column.censoring for name, column in columns.items() if column.censoring},
        memo=memo,
        **_other_roles(table, plan, kept, outcomes, memo),
    )
    if whole.counts is not None and whole.counts.sum(dtype=float) > limits.SUBJECTS:
        cause = f"{table.name} counts over {limits.SUBJECTS:.0e} subjects."
        raise InputError(cause, "Check --count.")

    dropped = None
    if (left_out := present & ~kept).any():
        unlabelled = {name: outcome.unlabelled for name, outcome in outcomes.items()}
        dropped = replace(replace(whole, unlabelled=unlabelled).take(left_out), memo=Memo())
    frame = whole if kept.all() else whole.take(kept)
    return Validated(
        plan=plan,
        frame=replace(frame, dropped=dropped, memo=frame_memo),
        kept=kept,
        outcomes=outcomes,
        doubtful=doubtful,
        numbered=_numbered(table, plan, kept, memo),
        time_kind=_time_kind(table, plan),
        stamps=_stamps(table, plan, kept),
    )


def _present(table: ColumnTable, plan: ColumnPlan) -> Flags:
    """A row whose count or weight is 0 is as good as absent."""
    present = np.ones(table.length, dtype=bool)
    for role, use in plan.roles.items():
        if COLUMN_ROLES[role].holds in ("counts", "weights"):
            present &= table.columns[use].values != 0
    return present


def _groups(table: ColumnTable, plan: ColumnPlan, present: Flags) -> dict[str, Factor]:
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
    table: ColumnTable, plan: ColumnPlan, pair: Pair, groups: dict[str, Factor], needed: Flags
) -> tuple[Floats, bool]:
    """With nan where one is missing or leaves its call in doubt, and whether any does that."""
    with table.column(plan.score(pair)) as column:
        scores = column.values
        require_given(np.isnan(scores) & needed, plan.reading)
        if pair.probability:
            require_probabilities(scores)
        if not column.censoring:
            return scores, False
        doubtful = in_doubt(scores, column.censoring, pair, groups.get(pair.per or "")) & needed
        if not doubtful.any():
            return scores, False
        if not plan.reading.drop_missing:
            remedy = "Give the measured value, or leave such rows out with --missing drop."
            refuse(doubtful, "may lie on either side of the cutoff", remedy)
    return np.where(doubtful, np.nan, scores), True


def _outcomes(table: ColumnTable, plan: ColumnPlan, present: Flags) -> dict[str, Outcome]:
    outcomes: dict[str, Outcome] = {}
    for pair in plan.reading.pairs:
        if plan.reading.labelled and pair.label not in outcomes:
            use = plan.label(pair)
            outcomes[pair.label] = outcome_of(table, use, plan.reading, pair, present)
    return outcomes


def _other_roles(
    table: ColumnTable, plan: ColumnPlan, kept: Flags, outcomes: dict[str, Outcome], memo: Memo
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


def _numbered(table: ColumnTable, plan: ColumnPlan, kept: Flags, memo: Memo) -> Flags | None:
    if "id" not in plan.roles:
        return None
    numbered = table.columns[plan.roles["id"]].numbered
    return numbered if kept.all() else memo(np.compress, kept, numbered)


def _time_kind(table: ColumnTable, plan: ColumnPlan) -> TimeKind | None:
    if "time" not in plan.roles:
        return None
    kind, *others = table.columns[plan.roles["time"]].time_kinds
    if others:
        raise InputError(f"{table.name} mixes dates and numbers as times.", "Use one kind.")
    return kind


def _stamps(table: ColumnTable, plan: ColumnPlan, kept: Flags) -> list[str]:
    if plan.stamp is None:
        return []
    column = table.columns[plan.stamp]
    return sorted(filter(None, Factor(column.values, column.levels or []).take(kept).levels))
