"""Stata, SPSS and SAS files. The columns that are used are held whole."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import pyarrow as pa
import pyreadstat

from threshcli import limits
from threshcli.data.formats.objects import batches_of, spell
from threshcli.data.reader import Batch, Job, Kind, Reader, log
from threshcli.data.source import FileSource
from threshcli.errors import InputError

_PACKAGES = {"dta": "Stata", "sav": "SPSS", "sas7bdat": "SAS", "xport": "SAS transport"}
_ODD_VALUES = (
    ValueError,
    OverflowError,
    TypeError,
    LookupError,
)  # such as a date past the calendar


class StatisticalFile(Reader):
    """Cells are the stored codes, and values that the file declares missing are missing."""

    source: FileSource

    def __init__(self, source: FileSource, extension: str) -> None:
        self.source, self.extension = source, extension
        source.require_within_limit(source.unpacked_size())
        _, self.metadata = self._read(metadataonly=True)
        self.names = [name or "" for name in self.metadata.column_names]
        self.value_labels = {
            self.names.index(name): {spell(code): str(text) for code, text in labels.items()}
            for name, labels in self.metadata.variable_value_labels.items()
            if name in self.names
        }
        self.held: dict[int, list[Any]] = {}
        log.info("%s: a %s file", source.name, _PACKAGES[extension])

    def batches(self, wanted: Mapping[int, Kind], mark: str) -> Iterator[Job]:
        self._hold([n for n in wanted if n not in self.held])
        columns = {n: self.held[n] for n in wanted}
        narrow = {n: Kind.NUMBER for n in wanted if self._stored_type(n) == "float"}
        jobs = batches_of(columns, {**wanted, **narrow}, spell, lambda row: f"row {row + 1}")
        return (partial(self._with_float32, job) for job in jobs)

    def batches_with_marks(self, columns: Sequence[int]) -> Iterator[Job]:
        text = [n for n in columns if self._stored_type(n) == "string"]
        return super().batches_with_marks(columns) if text else iter(())

    def _stored_type(self, index: int) -> str | None:
        kind: str | None = self.metadata.readstat_variable_types.get(self.names[index])
        return kind

    def _hold(self, indexes: list[int]) -> None:
        if not indexes:
            return
        most = limits.WHOLE_CELLS // (len(indexes) + len(self.held))
        stated = self.metadata.number_rows  # some formats leave it out
        if (stated or 0) > most:
            raise self.source.too_large(
                f"{limits.WHOLE_CELLS:,} cells in the columns that are used"
            )
        columns, _ = self._read(usecols=[self.names[n] for n in indexes])
        for n in indexes:
            self.held[n] = list(columns.get(self.names[n], ()))
            if len(self.held[n]) != (stated or len(self.held[indexes[0]])):
                raise self._damaged(f"it has {len(self.held[n])} of its {stated} rows")

    def _with_float32(self, job: Job) -> Batch:
        """Stata's default type is narrow, and a stored 0.7 must still tie with a cutoff of 0.7."""
        batch = job()
        columns = dict(batch.columns)
        for n in columns:
            if self._stored_type(n) == "float" and columns[n].type == pa.float64():
                columns[n] = columns[n].cast(pa.float32())
        return batch._replace(columns=columns)

    def _read(self, **options: Any) -> Any:
        read = getattr(pyreadstat, f"read_{self.extension}")
        if self.source.format.encoding != "utf-8":
            options["encoding"] = self.source.format.encoding
        with self.source.binary() as stream:
            try:
                return read(stream, output_format="dict", **options)
            except UnicodeError as error:
                raise InputError(
                    f"{self.source.name} has text in another encoding than it says ({error}).",
                    "Name its encoding, as in --encoding cp1252.",
                ) from None
            except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, *_ODD_VALUES) as error:
                raise self._damaged(str(error)) from None

    def _damaged(self, cause: str) -> InputError:
        return InputError(
            f"{self.source.name} is not a readable {_PACKAGES[self.extension]} file: {cause}.",
            "Copy it again, or export it as CSV.",
        )
