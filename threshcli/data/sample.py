"""Reading a file into a Sample: its rows, and the record of them that the ledger keeps.

A reading is fitted to the file's header (column_plan.py). The columns are then read in one pass
(table.py), in which column.py parses their cells, and are checked (validate.py) and digested
(describe.py).
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from threshcli.data.column import Use
from threshcli.data.column_plan import ColumnPlan, plan_columns
from threshcli.data.dataset import Artifact, Dataset, Reading, Roster
from threshcli.data.describe import dataset_of
from threshcli.data.fingerprints import array_digest
from threshcli.data.formats.detect import open_reader
from threshcli.data.groups import with_dots_missing
from threshcli.data.ids import distinct_ids
from threshcli.data.join import JoinedTable
from threshcli.data.objections import objection_to
from threshcli.data.reader import Needed, empty, require
from threshcli.data.reading import DEFAULT_ID, all_columns, named_columns
from threshcli.data.source import Source, opened
from threshcli.data.table import ColumnTable, FileTable
from threshcli.data.validate import Validated, validate
from threshcli.errors import InputError, listed, quoted
from threshcli.protocol.schema import FileFormat
from threshcli.stats.arrays import Digests, Flags
from threshcli.stats.frame import Frame
from threshcli.stats.rows import Rows

log = logging.getLogger("threshcli")

Relative = Callable[[Path], str]  # spells a path as the ledger records it


class Sample(NamedTuple):
    frame: Frame
    dataset: Dataset
    kept: Flags  # of the file's rows, those that are in the frame
    stamps: list[str]  # the values of its lock_hash column
    objection: InputError | None  # to be raised, unless a recorded event is being replayed
    numbered: Flags | None  # which rows' IDs are whole numbers
    reading: Reading  # as it was asked for

    @property
    def views(self) -> list[Rows]:
        """One for each of the dataset's views."""
        return [self.frame.rows(pair.score, pair.label) for pair in self.reading.pairs]


def read_samples(
    source: Source,
    readings: Sequence[Reading],
    relative: Relative,
    *,
    join: Source | None = None,
    cohort: str | None = None,
) -> list[Sample]:
    """A Sample for each reading, from one pass over the source and over the file to `join`.

    Samples share the arrays and tallies that they have in common. Raises InputError, which names
    the line and column where a cell is at fault.
    """
    distinct = list(dict.fromkeys(readings))
    samples = {}
    for reading, (data, objection) in zip(distinct, _checked(source, distinct, join), strict=True):
        dataset = structs.replace(
            dataset_of(source, data),
            path=relative(source.path) if source.path else None,
            cohort=cohort,
            joined=_artifact(join, relative) if join else None,
        )
        samples[reading] = Sample(
            frame=_finished(data.frame, reading),
            dataset=dataset,
            kept=data.kept,
            stamps=data.stamps,
            objection=objection,
            numbered=data.numbered,
            reading=reading,
        )
    return [samples[reading] for reading in readings]


def read_sample(
    source: Source,
    reading: Reading,
    relative: Relative,
    *,
    join: Source | None = None,
    cohort: str | None = None,
) -> Sample:
    """`read_samples` for one reading."""
    return read_samples(source, [reading], relative, join=join, cohort=cohort)[0]


def read_frame(data: Any, reading: Reading) -> Frame:
    """The rows of a path or a frame, with no digests. Raises InputError, for an objection too."""
    with opened(data, FileFormat(), hashed=False) as source:
        [(valid, objection)] = _checked(source, [reading], None)
    if objection:
        raise objection
    return _finished(valid.frame, reading)


def read_roster(source: Source, column: str, relative: Relative) -> tuple[Roster, Digests]:
    """Only a file's IDs, sorted and distinct. Raises InputError."""
    reader, use = open_reader(source, [column]), Use(column, "ids")
    require(reader, Needed(column, "--training needs the subjects' IDs."))
    found = FileTable(reader, [use]).columns[use]
    if found.objection:
        raise found.objection
    ids = distinct_ids(found.values)
    if not len(ids):
        raise empty(source.name)
    roster = Roster(
        path=relative(source.path) if source.path else None,
        ids=array_digest(ids),
        subjects=len(ids),
        column=column,
        format=source.format,
    )
    return roster, ids


def _checked(
    source: Source, readings: Sequence[Reading], join: Source | None
) -> list[tuple[Validated, InputError | None]]:
    table, plans = _read(source, readings, join)
    validated = validate(table, plans)
    for data in validated:
        _log_labels(data)
    return [(data, objection_to(table, data)) for data in validated]


def _read(
    source: Source, readings: Sequence[Reading], join: Source | None
) -> tuple[ColumnTable, list[ColumnPlan]]:
    columns = list(dict.fromkeys(name for reading in readings for name in all_columns(reading)))
    if join:
        key = _join_key(readings)
        readings = [structs.replace(reading, id=key) for reading in readings]
        readers = [open_reader(each, [key], columns) for each in (source, join)]
    else:
        readers = [open_reader(source, _header_names(readings[0]), columns)]
    plans = [plan_columns(reading, readers) for reading in readings]
    for plan in plans:
        named = named_columns(plan.reading)
        chosen = ", ".join(f"{role} {quoted(plan.spellings[name])}" for role, name in named)
        log.info("Columns of %s: %s", source.name, chosen)
    uses = list(dict.fromkeys(use for plan in plans for use in plan.uses))
    if not join:
        return FileTable(readers[0], uses), plans
    keep_extra = readings[0].join_extra == "missing"
    return JoinedTable(readers[0], readers[1], uses, Use(key, "ids"), keep_extra), plans


def _header_names(reading: Reading) -> list[str]:
    """Those by which the header line is told from a title above it."""
    first = reading.pairs[0]
    if reading.labelled and "label" not in reading.optional:
        return [first.score, first.label]
    return [first.score]


def _join_key(readings: Sequence[Reading]) -> str:
    if not all(reading.id or "id" in reading.optional for reading in readings):
        raise InputError("--join matches rows by ID.", "Lock with --id COL, not with --no-id.")
    ways = {(reading.id or DEFAULT_ID, reading.join_extra) for reading in readings}
    if len(ways) > 1:
        raise InputError(
            "These locks differ in their ID column or in --join-extra.",
            "Merge the two files first, and drop --join.",
        )
    return ways.pop()[0]


def _log_labels(data: Validated) -> None:
    for name, outcome in data.outcomes.items():
        column = quoted(data.plan.spellings[name])
        if condition := data.plan.reading.positive_if:
            log.info("Labels in %s: positive if %s", column, condition)
        else:
            positive = listed(outcome.positive_labels) or "none"
            negative = listed(outcome.negative_labels) or "none"
            log.info("Labels in %s: positive %s, negative %s", column, positive, negative)


def _finished(frame: Frame, reading: Reading) -> Frame:
    """The frame as the statistics want it, once it has been digested as it was written."""
    groups = {name: with_dots_missing(factor) for name, factor in frame.groups.items()}
    dropped = _finished(frame.dropped, reading) if frame.dropped else None
    return replace(frame, groups=groups, dropped=dropped).aliased(reading.aliases)


def _artifact(source: Source, relative: Relative) -> Artifact:
    return Artifact(relative(source.path) if source.path else source.name, source.sha256() or "")
