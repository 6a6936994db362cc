"""Comparing a sample's subjects with those of earlier events, rebuilding the cache as needed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from threshcli.data.dataset import Dataset, Reading, Roster
from threshcli.data.sample import read_roster, read_sample
from threshcli.data.source import opened
from threshcli.errors import InputError
from threshcli.ledger.history import Entry
from threshcli.ledger.rules.recognition import Overlap, evident_overlap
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

    read = lru_cache(maxsize=8)(_arrays_in)

    def rebuild(data: Dataset | Roster, digest: str) -> Arrays:
        recorded = data.path if isinstance(data, Roster) else data.identity.path
        paths = [ledger.resolve(recorded)] if recorded else []
        places = [(path, data.format) for path in paths if path.is_file() or path.is_dir()]
        # A file that is offered may have been saved in another way since.
        places += product(offered, dict.fromkeys([data.format, FileFormat()]))
        for (path, format), (reading, known) in product(places, _readings(data, digest)):
            if digest in (arrays := read(path, format, reading, known)):
                return arrays
        return {}

    return Subjects(ledger.cache, rebuild)


def _readings(data: Dataset | Roster, digest: str) -> list[tuple[Reading | str, tuple[str, ...]]]:
    """The ways to get at a digest, with the labels known. IDs may have outlived the scores."""
    if isinstance(data, Roster):
        return [(data.column, ())]
    if data.reading.id and digest == data.identity.ids:
        return [(data.reading.id, ()), (data.reading, data.labels)]
    return [(data.reading, data.labels)]


def _arrays_in(
    path: Path, format: FileFormat, reading: Reading | str, known: tuple[str, ...]
) -> Arrays:
    """`reading` may be just the name of the ID column. A file that cannot be read gives nothing."""
    with suppress(InputError), opened(str(path), format) as source:
        if isinstance(reading, str):
            roster, ids = read_roster(source, reading, str)
            return {roster.ids: [ids]}
        sample = read_sample(source, reading, str, known=known)
        return arrays_of(sample.dataset.identity, sample.rows)
    return {}


def survey(subjects: Subjects, data: Dataset, entries: Iterable[Entry]) -> Survey:
    shared, lost, partial = {}, [], set()
    for entry in entries:
        if entry.data is None:
            continue
        try:
            if overlap := subjects.overlap(data, entry.data):
                shared[entry.hash] = overlap
                if not evident_overlap(data, entry.data):
                    partial.add(entry.data.identity.content)
        except Unrecoverable:
            lost.append(entry)
    return Survey(shared, lost, tuple(sorted(partial)))
