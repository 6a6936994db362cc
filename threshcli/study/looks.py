"""Comparing a sample's subjects with those of earlier events, rebuilding the cache as needed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from threshcli.data.dataset import Dataset, Reading, Roster
from threshcli.data.sample import read_roster, read_sample
from threshcli.data.source import opened
from threshcli.errors import InputError
from threshcli.ledger.history import Entry
from threshcli.ledger.recognition import Overlap, evident_overlap
from threshcli.ledger.store import Ledger
from threshcli.ledger.subjects import Arrays, Subjects, Unrecoverable, arrays_of
from threshcli.protocol.schema import FileFormat
from threshcli.stats.results import Notice

THROWAWAY = Notice(
    "throwaway-ledger",
    "This ledger was begun in CI with a key made on the spot, so its evaluations are exploratory. "
    "Commit a ledger and replay with --frozen, or give CI a key and push the new events.",
)


class Survey(NamedTuple):
    shared: dict[str, Overlap]  # by event
    lost: list[Entry]  # events whose subjects could not be recovered
    partial: tuple[str, ...]  # content digests of the overlaps that hashes alone do not show


def subjects_of(ledger: Ledger, offered: Sequence[Path] = ()) -> Subjects:
    """`offered` are files to try when the recorded path no longer has the subjects."""

    @lru_cache(maxsize=8)
    def read(
        path: Path, reading: Reading | str, format: FileFormat, known: tuple[str, ...]
    ) -> Arrays:
        with suppress(InputError), opened(str(path), format) as source:
            if isinstance(reading, str):
                roster, ids = read_roster(source, reading, ledger.relative)
                return {roster.ids: [ids]}
            sample = read_sample(source, reading, ledger.relative, known=known)
            return arrays_of(sample.dataset.identity, sample.rows)
        return {}

    def rebuild(data: Dataset | Roster, digest: str) -> Arrays:
        recorded = data.path if isinstance(data, Roster) else data.identity.path
        how = (data.column, ()) if isinstance(data, Roster) else (data.reading, data.labels)
        paths = [ledger.resolve(recorded)] if recorded else []
        for path in (*offered, *(path for path in paths if path.is_file() or path.is_dir())):
            if digest in (arrays := read(path, how[0], data.format, how[1])):
                return arrays
        return {}

    return Subjects(ledger.cache, rebuild)


def survey(subjects: Subjects, data: Dataset, entries: Iterable[Entry]) -> Survey:
    shared, lost, partial = {}, [], set()
    for entry in entries:
        if entry.data is None:
            continue
        try:
            if overlap := subjects.overlap(data, entry.data):
                shared[entry.hash] = overlap
                if not evident_overlap(data.identity, entry.data.identity):
                    partial.add(entry.data.identity.content)
        except Unrecoverable:
            lost.append(entry)
    return Survey(shared, lost, tuple(sorted(partial)))
