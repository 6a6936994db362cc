"""Where data come from: a file, a folder, a pipe or a frame in memory.

This imports neither NumPy nor Arrow, so that a file can be hashed while they load.
"""

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from copy import copy
from functools import partial
from io import BufferedReader
from pathlib import Path
from types import MappingProxyType
from typing import IO, Any, cast

from isal import igzip, isal_zlib  # twice as fast as the standard library's

from threshcli import files, limits, progress
from threshcli.errors import InputError
from threshcli.parallel import meanwhile
from threshcli.protocol.schema import FileFormat

_ahead: ContextVar[Mapping[str, "FileSource"]] = ContextVar("ahead", default=MappingProxyType({}))


class Source:
    """Data that can be read as often as needed."""

    def __init__(self, name: str, path: Path | None, format: FileFormat) -> None:
        self.name = name  # for messages
        self.path = path  # None for a pipe or a frame
        self.format = format

    def sha256(self) -> str | None:
        """The hash of the bytes as they were given, or None for a frame."""
        return None

    def require_unchanged(self) -> None:
        """Raises InputError if the data were written to since they were opened."""


class FrameSource(Source):
    """A mapping of names to columns, a pandas DataFrame, or an Arrow table."""

    def __init__(self, frame: Any, format: FileFormat) -> None:
        super().__init__("the data", None, format)
        is_pandas = hasattr(frame, "iloc") and frame.ndim == 2
        self.frame = frame if is_pandas or isinstance(frame, Mapping) else _collected(frame)


class FileSource(Source):
    """Bytes on a disk. `location` is the path, or for a pipe its private copy."""

    def __init__(self, name: str, path: Path | None, format: FileFormat, location: Path) -> None:
        super().__init__(name, path, format)
        self.location = location
        self._opened_as = self._state()
        self._hashing: Future[str] | None = None

    def start_hashing(self) -> Future[str]:
        if self._hashing is None:
            self._hashing = meanwhile(partial(files.sha256, self.location))
        return self._hashing

    def sha256(self) -> str:
        digest = self.start_hashing().result()
        self.require_unchanged()
        return digest

    def require_unchanged(self) -> None:
        if self._state() != self._opened_as:
            raise InputError(
                f"{self.name} changed while it was being read.", "Let its writer finish."
            ) from None

    @contextmanager
    def binary(self) -> Iterator[IO[bytes]]:
        """The bytes, unpacked if they are gzipped."""
        with files.explained("read", self.name), self.location.open("rb") as raw:
            if raw.peek(2)[:2] != b"\x1f\x8b":
                yield raw
                return
            try:
                yield cast(IO[bytes], igzip.IGzipFile(fileobj=raw))
            except (EOFError, isal_zlib.error, igzip.BadGzipFile) as error:
                raise InputError(
                    f"{self.name} is a damaged or cut-off gzip file ({error}).", "Copy it again."
                ) from None

    def require_within_limit(self, size: int) -> None:
        """For a format that is held whole, and has this many bytes when unpacked."""
        if size > limits.WHOLE_BYTES:
            raise self.too_large(f"{limits.WHOLE_BYTES >> 20} MiB")

    def too_large(self, limit: str) -> InputError:
        return InputError(
            f"{self.name} must be held in memory whole, and has over {limit}.",
            "Save it as CSV, JSON Lines or Parquet, which are read piece by piece.",
        )

    def unpacked_size(self) -> int:
        """Counted no further than the limit for a file that is held whole."""
        with self.binary() as stream:
            if isinstance(stream, igzip.IGzipFile):
                return int(stream.seek(limits.WHOLE_BYTES + 1))
            return stream.seek(0, os.SEEK_END)

    def _state(self) -> list[tuple[int, int, int]]:
        with files.explained("read", self.name):
            paths = files.members(self.location) if self.location.is_dir() else [self.location]
            return [(s.st_ino, s.st_size, s.st_mtime_ns) for s in map(Path.stat, paths)]


@contextmanager
def hashing_ahead(data: Iterable[Any]) -> Iterator[None]:
    """Start on the hashes of files that the block will open, so that it can import meanwhile."""
    sources = {}
    for given in filter(_is_stored, files.paths_among(data)):
        with suppress(InputError):  # `opened` raises it in its turn
            sources[given] = FileSource(given, Path(given), FileFormat(), location=Path(given))
            sources[given].start_hashing()
    token = _ahead.set(sources)
    try:
        yield
    finally:
        _ahead.reset(token)


@contextmanager
def opened(data: Any, format: FileFormat, hashed: bool = True) -> Iterator[Source]:
    """A Source for a path, "-" for standard input, or a frame.

    A frame is a mapping of names to columns, or has the Arrow stream interface. With `hashed`, work
    on the hash starts at once. Raises InputError if the data cannot be read.
    """
    if not isinstance(data, str | os.PathLike):
        yield FrameSource(data, format)
        return
    with _on_disk(os.fspath(data), format) as source:
        if hashed:
            source.start_hashing()
        try:
            yield source
        except InputError:
            source.require_unchanged()  # a row that was only half written is not the cause
            raise


@contextmanager
def _on_disk(given: str, format: FileFormat) -> Iterator[FileSource]:
    """A pipe is copied to a private temporary file, so that it is read exactly like a file."""
    if early := _ahead.get().get(given):
        source = copy(early)
        source.format = format
        yield source
        return
    if _is_stored(given):
        yield FileSource(given, Path(given), format, location=Path(given))
        return
    name = "standard input" if given == "-" else given
    with ExitStack() as stack:
        with files.temporary_space(), progress.task(f"Receiving {name}"):
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="threshcli-"))
            with (spool := Path(folder, "data")).open("wb") as file:
                file.writelines(_received(given, name))
        yield FileSource(name, None, format, location=spool)


def _is_stored(given: str) -> bool:
    is_file = os.path.isfile(given) and not given.startswith("/dev/std")
    return given != "-" and (is_file or os.path.isdir(given))


def _received(given: str, name: str) -> Iterator[bytes]:
    with (
        files.explained("read", name),
        nullcontext(sys.stdin.buffer) if given == "-" else open(given, "rb") as pipe,
    ):
        # Unlike `read`, this returns to Python after each piece, where a signal can be handled.
        yield from iter(partial(cast(BufferedReader, pipe).read1, 1 << 20), b"")


def _collected(stream: Any) -> Any:
    """A stream may be good for one reading only, and a query may give other rows the next time."""
    import pyarrow as pa

    try:
        return pa.RecordBatchReader.from_stream(stream).read_all()
    except (TypeError, pa.ArrowException, OSError) as error:
        raise InputError(
            f"A {type(stream).__name__} cannot be read as a table: {error}",
            "Pass a path, a dict of columns, or a pandas, Polars, DuckDB or Arrow frame.",
        ) from None
