"""Reading a file into a Sample: its rows, and the record of them that the ledger keeps."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from threshcli import files, progress
from threshcli.data import fingerprints
from threshcli.data.dataset import Dataset, Identity, Period, Reading, Roster, column_key
from threshcli.data.ids import id_digests
from threshcli.data.scan import Cursor, scan
from threshcli.data.source import Source, open_table
from threshcli.data.table import Kind, Needed, Table, empty, position, require
from threshcli.data.validate import validate
from threshcli.errors import InputError
from threshcli.parallel import meanwhile
from threshcli.stats.arrays import Digests, Flags, run_starts
from threshcli.stats.rows import Rows

DEFAULT_ID = "id"


class Sample(NamedTuple):
    rows: Rows
    dataset: Dataset
    kept: Flags  # of the file's rows, those that are in `rows`
    stamps: list[str]  # the values of its lock_hash column
    columns: list[str]


def with_default_id(reading: Reading, table: Table, source: str) -> Reading:
    found = reading.id is None and position(table.names, DEFAULT_ID, source) is not None
    return replace(reading, id=DEFAULT_ID) if found else reading


def read_sample(
    source: Source,
    reading: Reading,
    relative: Callable[[Path], str],
    default_id: bool = False,
    known: Sequence[str] = (),
) -> Sample:
    """With `default_id`, a column named id is used if there is one and no other was named."""
    state = _state(source)
    table = open_table(source, [reading.score, reading.label], reading.other_columns)
    if default_id:
        reading = with_default_id(reading, table, source.name)
    data = validate(table, source.name, reading, source.format.decimal, known)
    rows = data.rows

    def apart_from_the_tally() -> tuple[str | None, bytes, str]:
        ids = None if rows.subjects is None else fingerprints.digest([rows.subjects])
        return ids, fingerprints.links(data), fingerprints.label_order(rows.labels)

    # Parsing fills every core, but sorting leaves room for hashing.
    sha256 = meanwhile(lambda: files.sha256(source.path))
    others = meanwhile(apart_from_the_tally)
    with progress.task("Sorting"):
        tally = rows.tally
    scores = fingerprints.digest([tally.scores, tally.positives_below, tally.negatives_below])
    ids, links, label_order = others.result()
    identity = Identity(
        path=None if source.piped else relative(source.path),
        sha256=sha256.result(),
        content=fingerprints.digest([scores.encode(), links]),
        scores=scores,
        ids=ids,
        label_order=label_order,
        label_column=column_key(reading.label),
        positives=tally.positives,
        negatives=tally.negatives,
    )
    if _state(source) != state:
        raise InputError(
            f"{source.name} changed while it was being read.", "Let its writer finish."
        )
    period = None
    if data.times is not None and data.time_kind:
        period = Period(data.time_kind, float(data.times.min()), float(data.times.max()))
    dataset = Dataset(
        identity=identity,
        reading=reading,
        format=source.format,
        rows=len(rows.scores),
        subjects=rows.subject_count,
        repeated=rows.repeated,
        labels=data.labels,
        excluded=data.excluded,
        period=period,
        stamped=bool(data.stamps),
    )
    return Sample(rows, dataset, data.kept, data.stamps, table.names)


def _state(source: Source) -> list[tuple[int, ...]]:
    """Enough to tell that the bytes that were hashed are those that were parsed."""
    with files.explained("read", source.name):
        paths = files.members(source.path) if source.path.is_dir() else [source.path]
        return [(s.st_ino, s.st_size, s.st_mtime_ns) for s in map(Path.stat, paths)]


def read_roster(
    source: Source, column: str, relative: Callable[[Path], str]
) -> tuple[Roster, Digests]:
    """Only a file's IDs, sorted and distinct."""
    table = open_table(source, [column])
    index = require(table.names, Needed(column, "--training needs the subjects' IDs."), source.name)

    def present(cursor: Cursor) -> Digests:
        with cursor.column(index) as cells:
            digests, missing = id_digests(cells)
        return digests[~missing]

    def collect(parts: Iterator[Digests]) -> Digests:
        return np.sort(np.concatenate([np.empty(0, np.uint64), *parts]))

    ids = scan(table, source.name, None, {index: Kind.TEXT}, [], present, collect)
    if not len(ids := ids[run_starts(ids)]):
        raise empty(source.name)
    path = None if source.piped else relative(source.path)
    return Roster(path, fingerprints.digest([ids]), len(ids), column, source.format), ids
