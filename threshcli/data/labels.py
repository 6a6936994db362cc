"""Deciding which labels are positive, and refusing a set of labels that leaves it in doubt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from threshcli.data import arrow
from threshcli.data.cells import categories, category
from threshcli.errors import InputError, listed, quoted
from threshcli.stats.arrays import Flags

_IMPLIED = [("1", "0"), ("1", "-1"), ("true", "false"), ("yes", "no"), ("positive", "negative")]
_POSITIVES, _NEGATIVES = ({pair[side] for pair in _IMPLIED} for side in (0, 1))


@dataclass
class Sighting:
    spelling: str
    rows: int
    place: Callable[[], str]


def _key(label: str) -> str:
    key = category(label).casefold()
    return "1" if key == "+1" else key


class Labels:
    """The labels met so far in one file. `known` are those of the lock's selection data."""

    def __init__(self, positive: str | None, known: Sequence[str], where: str) -> None:
        self.positive, self.known, self.where = positive, set(known), where
        self.seen: dict[str, Sighting] = {}
        key = None if positive is None else _key(positive)
        # A file that says true for the lock's 1 means the same, unless that 1 stood beside a 2.
        self.implied = key is None or (key in _POSITIVES and self.known <= _POSITIVES | _NEGATIVES)
        self.positives = _POSITIVES if key is None else {key}
        self.synonyms = _POSITIVES if self.implied and known else self.positives

    def classify(
        self, column: arrow.Array, place: Callable[[int], str]
    ) -> tuple[Flags, Flags | None, dict[str, Sighting]]:
        """Which rows are positive, which have no label, and the labels met. Safe on any thread."""
        codes, levels = categories(column)
        keys = list(map(_key, levels))
        sizes = np.bincount(codes, minlength=len(levels))
        met: dict[str, Sighting] = {}

        def first_place(code: int) -> str:
            return place(int((codes == code).argmax()))

        for code in np.flatnonzero(sizes).tolist():
            sighting = Sighting(levels[code], 0, partial(first_place, code))
            met.setdefault(keys[code], sighting).rows += int(sizes[code])
        absent = np.array([not key for key in keys]).take(codes) if met.pop("", None) else None
        return np.array([key in self.synonyms for key in keys]).take(codes), absent, met

    def add(self, met: dict[str, Sighting]) -> None:
        for key, sighting in met.items():
            if key in self.seen:
                self.seen[key].rows += sighting.rows
            else:
                self.seen[key] = sighting
        if len(self.seen) > 2:
            odd = min(reversed(self.seen.values()), key=lambda sighting: sighting.rows)
            raise self._refusal(
                odd,
                "is a third label",
                "There must be two. Correct it, or for a numeric outcome use --positive-if.",
            )

    def finish(self) -> tuple[str, ...]:
        found = set(self.seen)
        implied = self.implied and any(found <= set(pair) for pair in _IMPLIED)
        if implied and found & _POSITIVES <= self.synonyms:
            return tuple(sorted(found))
        # Selection data of one class leave room for the other.
        if (
            self.known
            and len(self.known | found | (self.positives if self.positive else set())) > 2
        ):
            raise self._refusal(
                self.seen[min(found - self.known)],
                f"is not one of the lock's labels, {listed(sorted(self.known))}",
                "Code the labels as the selection data did.",
            )
        if self.positive is None:
            raise InputError(
                f"{self.where}: the labels {self._found()} do not say which is positive.",
                "Name it with --positive.",
            )
        all_negative = len(found) == 1 and (found <= self.known or not found & _POSITIVES)
        if not found & self.positives and not all_negative:
            raise InputError(
                f"{self.where}: no label is the positive one, {quoted(self.positive)}. "
                f"The labels are {self._found()}.",
                "Check --positive.",
            )
        return tuple(sorted(found))

    def _found(self) -> str:
        return listed(sighting.spelling for sighting in self.seen.values())

    def _refusal(self, odd: Sighting, problem: str, remedy: str) -> InputError:
        return InputError(
            f"{self.where}, {odd.place()}: {quoted(odd.spelling)} {problem}. "
            f"The labels found are {self._found()}.",
            remedy,
        )
