"""Parquet: one file, or a folder of parts as Spark and Hive write them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.parquet

from threshcli import files
from threshcli.data import arrow
from threshcli.data.reader import BATCH_ROWS, Batch, Kind, Reader
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted


class Parquet(Reader):
    def __init__(self, source: FileSource) -> None:
        self.source, self.is_folder = source, source.location.is_dir()
        self.parts = (
            files.members(source.location, (".", "_")) if self.is_folder else [source.location]
        )
        if self.is_folder and any(
            (source.location / log).exists() for log in ("_delta_log", ".hoodie")
        ):
            raise InputError(
                f"{source.name} is a versioned table, whose folder also holds superseded rows.",
                "Export its current rows as plain Parquet.",
            )
        if not self.parts:
            raise InputError(f"The folder {source.name} is empty.", "It should hold Parquet files.")
        self.names: list[str] = []
        self.total = 0
        for part in self.parts:
            with self._opened(part) as file:
                names = [*file.schema_arrow.names, *self._partitions(part)]
                self.names += [name for name in names if name not in self.names]
                self.total += file.metadata.num_rows

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Callable[[], Batch]]:
        for part in self.parts:
            label = f"{part.relative_to(self.source.location)}, " if self.is_folder else ""
            with self._opened(part) as file:
                held, partitions = file.schema_arrow.names, self._partitions(part)
                names = {n: self.names[n] for n in wanted}
                fixed = {
                    n: partitions[k] for n, k in names.items() if k in partitions.keys() - held
                }
                stored = {n: name for n, name in names.items() if n not in fixed}
                if absent := set(stored.values()) - set(held):
                    cause = f"{part} has no column {quoted(min(absent))}."
                    raise InputError(cause, "All parts need the same columns.")
                start = 1
                for batch in file.iter_batches(BATCH_ROWS, columns=list(stored.values())):
                    columns = {n: batch[name] for n, name in stored.items()}
                    for n, value in fixed.items():
                        columns[n] = pa.repeat(arrow.scalar(value), batch.num_rows)
                    place = partial(_place, label, start)
                    yield partial(Batch, columns, place, batch.num_rows / self.total)
                    start += batch.num_rows

    def _partitions(self, part: Path) -> dict[str, str]:
        """Columns that are written in the folder names, as in site=north/."""
        folders = part.relative_to(self.source.location).parts[:-1]
        pairs = (folder.split("=", 1) for folder in folders if "=" in folder)
        return {
            unquote(name): "" if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value)
            for name, value in pairs
        }

    @contextmanager
    def _opened(self, part: Path) -> Iterator[Any]:
        try:
            with pa.parquet.ParquetFile(pa.OSFile(str(part)), pre_buffer=False) as file:
                yield file
        except (pa.ArrowException, OSError, KeyError, UnicodeError) as error:
            raise InputError(
                f"{part if self.is_folder else self.source.name} is not readable Parquet: {error}",
                "A folder must hold Parquet files only; give text as one file.",
            ) from None


def _place(label: str, start: int, row: int) -> str:
    return f"{label}row {start + row}"
