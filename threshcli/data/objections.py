"""Reasons to refuse a file that can be read. They do not stop the replay of a recorded event."""

from collections.abc import Iterator
from itertools import chain

from threshcli import limits
from threshcli.data.cells import BadCell, having
from threshcli.data.column import Use
from threshcli.data.dataset import same_name
from threshcli.data.ids import are_row_numbers, distinct_ids, text_digests
from threshcli.data.reading import DEFAULT_ID, displacement
from threshcli.data.table import ColumnTable
from threshcli.data.validate import Validated
from threshcli.errors import InputError, quoted
from threshcli.protocol.spelling import SYSTEM_MISSING
from threshcli.stats.arrays import Digests, Flags

_FEWEST_IDS = 5  # a column with fewer values names sites or models, not subjects
_FEW_GROUPS = 10


def objection_to(table: ColumnTable, data: Validated) -> InputError | None:
    """The first reason, if there is any."""
    objections = chain(
        _unsound_cells(table, data),
        _missing_identifier(table, data),
        _too_many_groups(table, data),
    )
    return next(objections, None)


def _unsound_cells(table: ColumnTable, data: Validated) -> Iterator[InputError]:
    for outcome in data.outcomes.values():
        if outcome.objection:
            yield outcome.objection
    for use in data.plan.roles.values():
        if objection := table.columns[use].objection:
            yield objection
        if use.form in ("ids", "groups") and (dots := _dots(table, use) & data.kept).any():
            yield table.refusal(use, BadCell.first(dots, "is a missing value", "Fill it in."))


def _dots(table: ColumnTable, use: Use) -> Flags:
    column = table.columns[use]
    if column.levels:
        return having(column.values, [level in SYSTEM_MISSING for level in column.levels])
    dot, null = text_digests(SYSTEM_MISSING)
    found: Flags = (column.values == dot) | (column.values == null)
    return found


def _missing_identifier(table: ColumnTable, data: Validated) -> Iterator[InputError]:
    """Without the right ID, one subject's rows count as many, and a rescored copy as new."""
    ids = data.frame.ids
    if data.plan.default_id and ids is not None and len(ids) > 1 and (ids == ids[0]).all():
        yield InputError(
            f"{table.name}: the column {quoted(DEFAULT_ID)} has just one value, so all the rows "
            "would be one subject.",
            "Name the subjects' identifier with --id COL, or say that there is none with --no-id.",
        )
    for use in data.plan.possible_ids:
        values = table.columns[use].values
        if data.plan.reading.id:
            if (values != values[0]).any():
                yield displacement("id", use.name, data.plan.reading.id)
        elif _could_be_subjects(values):
            name = quoted(use.name.strip())
            yield InputError(
                f"{table.name}: the column {name} looks like an identifier, but is not in use.",
                f"If it names the subjects, add --id {name}. If not, add --no-id.",
            )


def _could_be_subjects(ids: Digests) -> bool:
    distinct = distinct_ids(ids)
    if len(distinct) < _FEWEST_IDS:
        return False
    return len(distinct) < len(ids) or not are_row_numbers(distinct)


def _too_many_groups(table: ColumnTable, data: Validated) -> Iterator[InputError]:
    """The names of groups go into the ledger, which is committed: they must not name people."""
    reading, groups = data.plan.reading, data.frame.groups
    locked = {pair.per for pair in reading.pairs if pair.cutoffs}
    for name in [name for name in groups if name not in locked]:
        size = len(groups[name].levels)
        crowded = size > _FEW_GROUPS and size > data.first_view.subject_count / 2
        if crowded or same_name(name, reading.id or ""):
            yield InputError(
                f"{table.name}: the column {quoted(name)} has nearly a value for each subject.",
                "Subgroups need a few categories. Group its values first.",
            )
    heads = len({pair.head for pair in reading.pairs})
    total = heads * sum(len(factor.levels) for factor in groups.values())
    if total > limits.SUBGROUPS:
        yield InputError(
            f"{table.name} would have {total:,} subgroups, and the most is {limits.SUBGROUPS:,}.",
            "Use fewer --by columns, or group their values first.",
        )
