"""Finding the data of an earlier event again, and reading them as it did."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from threshcli.data.dataset import Dataset, Reading, Roster
from threshcli.data.reading import with_locked_names
from threshcli.data.sample import Sample, read_roster, read_sample
from threshcli.data.source import opened
from threshcli.errors import InputError
from threshcli.ledger.rules.recognition import is_concealed
from threshcli.ledger.store import Ledger
from threshcli.ledger.subjects import Files, Subjects
from threshcli.protocol.schema import FileFormat
from threshcli.stats.arrays import Digests
from threshcli.steps.row_digests import concealed

Place = Path | int  # a recorded path, or the position of something that was offered


class Rereader:
    """Finds recorded data again: at their recorded path, or among the paths and frames offered."""

    def __init__(self, ledger: Ledger, offered: Sequence[Any] = ()) -> None:
        self._ledger, self._offered = ledger, offered
        # Many events may name one path, whose file has since been replaced.
        self._sample_in = lru_cache(maxsize=4)(self._read_sample)
        self._roster_in = lru_cache(maxsize=4)(self._read_roster)

    def sample(self, data: Dataset, locked: Reading | None = None) -> Sample | None:
        """A sample with the recorded content. `locked` gives its columns the lock's names too."""
        reading = with_locked_names(data.reading, locked) if locked else data.reading
        return self._first(data, reading, lambda sample: _content(sample, data) == data.content)

    def rows(self, data: Dataset) -> Sample | None:
        """A sample with the recorded IDs, scores and labels, whatever its other columns."""
        if is_concealed(data):
            return self.sample(data)
        wanted = _rows_key(data)
        return self._first(data, data.reading, lambda sample: _rows_key(sample.dataset) == wanted)

    def ids(self, data: Dataset | Roster) -> Digests | None:
        """The recorded IDs, which may have outlived the scores."""
        if isinstance(data, Roster):
            column = data.column
        elif sample := self._first(data, data.reading, lambda s: s.dataset.ids == data.ids):
            return sample.views[0].subjects
        else:
            column = data.reading.id or ""
        for place, format in self._places(data.path, data.format):
            if (found := self._roster_in(place, format, column)) and found[0].ids == data.ids:
                return found[1]
        return None

    def _first(
        self, data: Dataset, reading: Reading, matches: Callable[[Sample], bool]
    ) -> Sample | None:
        joins = list(self._places(data.joined.path, data.format)) if data.joined else [None]
        for (place, format), join in product(self._places(data.path, data.format), joins):
            sample = self._sample_in(place, format, reading, join, data.cohort)
            if sample and matches(sample):
                return sample
        return None

    def _places(self, path: str | None, format: FileFormat) -> Iterator[tuple[Place, FileFormat]]:
        places: list[Place] = list(range(len(self._offered)))
        if path and (os.path.isfile(found := self._ledger.resolve(path)) or os.path.isdir(found)):
            places.insert(0, found)
        # It may have been saved in another way since.
        return product(places, dict.fromkeys([format, FileFormat()]))

    def _read_sample(
        self,
        place: Place,
        format: FileFormat,
        reading: Reading,
        join: tuple[Place, FileFormat] | None,
        cohort: str | None,
    ) -> Sample | None:
        with suppress(InputError), ExitStack() as sources:
            source = sources.enter_context(opened(self._at(place), format))
            joined = sources.enter_context(opened(self._at(join[0]), join[1])) if join else None
            return read_sample(source, reading, self._ledger.relative, join=joined, cohort=cohort)
        return None

    def _read_roster(
        self, place: Place, format: FileFormat, column: str
    ) -> tuple[Roster, Digests] | None:
        with suppress(InputError), opened(self._at(place), format, hashed=False) as source:
            return read_roster(source, column, str)
        return None

    def _at(self, place: Place) -> Any:
        return self._offered[place] if isinstance(place, int) else place


def reread(
    data: Dataset, ledger: Ledger, offered: Sequence[Any] = (), locked: Reading | None = None
) -> Sample | None:
    """Recorded data, read again; None if no file has them. See `Rereader.sample`."""
    return Rereader(ledger, offered).sample(data, locked)


def subjects_of(ledger: Ledger, offered: Sequence[Any] = ()) -> Subjects:
    """`offered` are paths or frames to try when a recorded path has lost its subjects."""
    rereader = Rereader(ledger, offered)
    return Subjects(ledger.cache, Files(ids=rereader.ids, sample=rereader.rows))


def _content(sample: Sample, recorded: Dataset) -> str:
    return concealed(sample).content if is_concealed(recorded) else sample.dataset.content


def _rows_key(data: Dataset) -> list[str | None]:
    return [data.ids, *(view.tally for view in data.views)]
