"""Parquet: one file, or a folder of parts as Spark and Hive write them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.parquet

from threshcli import files
from threshcli.data import arrow
from threshcli.data.formats.foreign import START_BYTES, refuse_foreign
from threshcli.data.formats.nested import column_at, steps_into, type_child
from threshcli.data.formats.pandas_index import stored_ranges
from threshcli.data.reader import BATCH_ROWS, Batch, Job, Kind, Reader, log, position
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted


class _Part(NamedTuple):
    path: Path
    rows: int
    schema: pa.Schema
    implied: dict[str, str | range]  # columns from folder names, or from pandas' metadata


class Parquet(Reader):
    source: FileSource

    def __init__(self, source: FileSource, used: Sequence[str]) -> None:
        self.source, self.is_folder = source, source.location.is_dir()
        with files.explained("read", source.name):
            paths = _parts(source) if self.is_folder else [source.location]
        self.parts = [self._survey(path) for path in paths]
        self.total = sum(part.rows for part in self.parts)
        self.names = []
        for part in self.parts:
            names = [*part.schema.names, *part.implied]
            self.names += [name for name in names if name not in self.names]
        self.paths = [
            name
            for name in dict.fromkeys(used)
            if position(self.names, name) is None
            and any(steps_into(pa.struct(part.schema), name, type_child) for part in self.parts)
        ]
        self.names += self.paths
        log.info("%s: Parquet, with %d rows in %d file(s)", source.name, self.total, len(paths))

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        for part in self.parts:
            if not part.rows:
                continue
            stored = [self._route(part, n)[0] for n in wanted if self.names[n] not in part.implied]
            start = 0
            with self._explained(part.path), _opened(part.path) as file:
                for rows in file.iter_batches(BATCH_ROWS, columns=list(dict.fromkeys(stored))):
                    yield partial(self._decode, part, rows, start, wanted)
                    start += rows.num_rows
                if start != part.rows:
                    raise ValueError(f"its footer counts {part.rows} rows, but it has {start}.")

    def _decode(self, part: _Part, rows: Any, start: int, wanted: Mapping[int, Kind]) -> Batch:
        with self._explained(part.path):
            rows.validate(full=True)  # the reader does not check that text is UTF-8
            columns = {n: self._column(part, rows, start, n) for n in wanted}
        label = f"{part.path.relative_to(self.source.location)}, " if self.is_folder else ""
        return Batch(columns, lambda row: f"{label}row {start + row + 1}", len(rows) / self.total)

    def _column(self, part: _Part, rows: Any, start: int, index: int) -> arrow.Array:
        implied = part.implied.get(self.names[index])
        if isinstance(implied, str):
            return pa.repeat(arrow.scalar(implied), len(rows))
        if isinstance(implied, range):
            values = implied[start : start + len(rows)]
            return arrow.from_numbers(np.arange(values.start, values.stop, values.step))
        name, *steps = self._route(part, index)
        namesakes_before = self.names[:index].count(self.names[index])
        stored = rows.column(rows.schema.get_all_field_indices(name)[namesakes_before])
        return column_at(stored, tuple(steps))

    def _route(self, part: _Part, index: int) -> tuple[Any, ...]:
        """The name of a stored column, and any steps into it."""
        name = self.names[index]
        if name in part.schema.names:
            return (name,)
        if steps := steps_into(pa.struct(part.schema), name, type_child):
            return steps
        raise InputError(
            f"{part.path} has no column {quoted(name)}.", "All parts need the same columns."
        )

    def _survey(self, path: Path) -> _Part:
        with self._explained(path), _opened(path) as file:
            schema, footer = file.schema_arrow, file.metadata
            held = sum(footer.row_group(n).num_rows for n in range(footer.num_row_groups))
            if held != footer.num_rows:
                raise ValueError(f"its footer counts {footer.num_rows} rows, but it has {held}.")
            implied: dict[str, str | range] = dict(stored_ranges(schema, held))
            for folder in path.relative_to(self.source.location).parts[:-1]:
                name, is_partition, value = map(unquote, folder.partition("="))
                if is_partition and name not in schema.names:  # Polars writes it in both places
                    implied[name] = "" if value == "__HIVE_DEFAULT_PARTITION__" else value
        return _Part(path=path, rows=held, schema=schema, implied=implied)

    @contextmanager
    def _explained(self, path: Path) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except (pa.ArrowException, OSError, LookupError, ValueError) as error:
            name = path if self.is_folder else self.source.name
            with files.explained("read", name), path.open("rb") as file:
                start = file.read(START_BYTES)
            if start.startswith(b"PAR1"):
                remedy = "It is damaged or cut off. Copy or export it again."
            elif self.is_folder:
                remedy = "A folder must hold Parquet files only; give text as one file."
            else:
                remedy = "Unpack it: Parquet has compression of its own."
            if not start.startswith(b"\x1f\x8b"):
                refuse_foreign(start, name)
            raise InputError(f"{name} is not readable Parquet: {error}", remedy) from None


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    files.require_regular(path)
    with pa.OSFile(str(path)) as file:
        yield pa.parquet.ParquetFile(
            file,
            pre_buffer=False,
            page_checksum_verification=True,
            coerce_int96_timestamp_unit="us",  # in nanoseconds, years past 2262 wrap round
        )


def _parts(source: FileSource) -> list[Path]:
    """Like Spark, this passes over names that start with an underscore, other than partitions."""
    folder = source.location
    members = files.members(folder)
    real = files.resolved(folder)
    inside = {parent for member in members for parent in member.relative_to(folder).parents}
    for table in (*real.parents, *(real / parent for parent in inside), real):
        if _is_versioned(table, real):
            raise InputError(
                f"{source.name} holds files of a versioned table, and so superseded rows too.",
                "Export the table's current rows as plain Parquet.",
            )
    parts = []
    for member in members:
        names = member.relative_to(folder).parts
        if not any(name.startswith("_") and "=" not in name for name in names):
            parts.append(member)
        elif member.suffix == ".parquet":
            raise InputError(
                f"{member} may be data, or be left from an unfinished write: a name in its path "
                "starts with an underscore.",
                "Rename it to have it read, or move it out of the folder.",
            )
    if not parts:
        raise InputError(f"The folder {source.name} is empty.", "It should hold Parquet files.")
    return parts


def _is_versioned(table: Path, folder: Path) -> bool:
    """Whether `table` is the top of a Delta, Hudi or Iceberg table that `folder` has files of."""
    if (table / "_delta_log").is_dir() or (table / ".hoodie").is_dir():
        return True
    overlaps = folder.is_relative_to(table / "data") or table.is_relative_to(folder)
    return overlaps and any(table.glob("metadata/*.metadata.json*"))
