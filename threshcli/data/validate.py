"""The one validation: from any table's cells to Rows, or to a message that names the cell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np

from threshcli import limits
from threshcli.data.cells import BadCell, categories
from threshcli.data.dataset import Excluded, Reading
from threshcli.data.growing import Growing
from threshcli.data.ids import id_digests
from threshcli.data.labels import Labels, Sighting
from threshcli.data.numbers import require_probabilities
from threshcli.data.scan import Cursor, scan
from threshcli.data.table import Kind, Needed, Table, empty, position, require
from threshcli.errors import InputError, quoted
from threshcli.stats.arrays import Flags, Floats, Ints
from threshcli.stats.classifier import Decision
from threshcli.stats.expression import split_inequality
from threshcli.stats.rows import Factor, Rows

STAMP = "lock_hash"  # the column that `apply` adds
_DROP = "Fill it in, or leave such rows out with --missing drop."


class Validated(NamedTuple):
    rows: Rows
    kept: Flags  # of the file's rows, those that are in `rows`
    excluded: Excluded
    labels: tuple[str, ...]
    times: Floats | None
    time_kind: Literal["number", "date"] | None
    stamps: list[str]


@dataclass
class _Part:
    """One batch's share of the result. Arrays are keyed by role, or for a factor by column."""

    share: float
    kept: Flags
    arrays: dict[str | int, Any]
    met: dict[str, Sighting]
    excluded: tuple[int, ...] = (0, 0, 0)
    levels: dict[int, list[str]] = field(default_factory=dict)
    time_kind: Literal["number", "date"] | None = None


def validate(
    table: Table, source: str, reading: Reading, decimal: str | None, known: Sequence[str] = ()
) -> Validated:
    """`known` are the labels that the lock's selection data had."""
    return _Validation(table, source, reading, known).run(decimal)


class _Validation:
    def __init__(self, table: Table, source: str, reading: Reading, known: Sequence[str]) -> None:
        self.table, self.source, self.reading, self.known = table, source, reading, known
        self.at = {
            role: require(table.names, Needed(name, f"Name the right one with --{role}."), source)
            for role in ("score", "label", "id", "count", "time", "fold")
            if (name := getattr(reading, role))
        }
        self.groups = {
            name: require(table.names, Needed(name, "The subgroups of --by need it."), source)
            for name in reading.by
        }
        self.stamp = position(table.names, STAMP, source)
        named = (*self.groups.values(), self.at.get("fold"), self.stamp)
        self.factors = list(dict.fromkeys(index for index in named if index is not None))
        self.labels, self.condition = self.no_labels_yet(), None
        if reading.positive_if:
            self.condition = Decision(*split_inequality(reading.positive_if, ">5")[1:])

    def no_labels_yet(self) -> Labels:
        where = f"{self.source}, column {quoted(self.reading.label)}"
        return Labels(self.reading.positive, self.known, where)

    def run(self, decimal: str | None) -> Validated:
        label = Kind.NUMBER if self.reading.positive_if else Kind.CATEGORY
        kinds = {"score": Kind.NUMBER, "count": Kind.NUMBER, "label": label, "fold": Kind.CATEGORY}
        uses = [(index, kinds.get(role, Kind.TEXT)) for role, index in self.at.items()]
        uses += [(index, Kind.CATEGORY) for index in self.factors]
        wanted: dict[int, Kind] = {}
        for index, kind in uses:
            wanted[index] = kind if wanted.get(index, kind) is kind else Kind.TEXT
        numeric = [index for index, kind in uses if kind is Kind.NUMBER]
        return scan(self.table, self.source, decimal, wanted, numeric, self.part, self.collect)

    def part(self, cursor: Cursor) -> _Part:
        with cursor.column(self.at["score"]):
            scores = cursor.numbers(self.at["score"])
            absent = self.allowed(np.isnan(scores))
            if self.reading.probability:
                require_probabilities(scores)
        labels, unlabelled, met = self.classes(cursor)
        arrays: dict[str | int, Any] = {"scores": scores, "labels": labels}
        part = _Part(cursor.batch.size, ~(absent | unlabelled), arrays, met)
        dropped = ~part.kept
        if "count" in self.at:
            arrays["weights"] = self.weights(cursor)
            part.kept &= arrays["weights"] > 0
        if dropped.any():
            classes = (labels & ~unlabelled, ~labels & ~unlabelled, unlabelled)
            weights = arrays.get("weights", 1)
            part.excluded = tuple(
                int(((dropped & held) * weights).sum(dtype=float)) for held in classes
            )
        self.add_extras(cursor, part)
        if not part.kept.all():
            part.arrays = {role: array[part.kept] for role, array in arrays.items()}
        return part

    def allowed(self, missing: Flags) -> Flags:
        if not self.reading.drop_missing and missing.any():
            raise BadCell.first(missing, "is a missing value", _DROP)
        return missing

    def classes(self, cursor: Cursor) -> tuple[Flags, Flags, dict[str, Sighting]]:
        with cursor.column(self.at["label"]) as column:
            if self.condition:
                outcome = cursor.numbers(self.at["label"])
                return self.condition.flags(outcome), self.allowed(np.isnan(outcome)), {}
            labels, absent, met = self.labels.classify(column, cursor.batch.place)
            return labels, np.zeros_like(labels) if absent is None else self.allowed(absent), met

    def weights(self, cursor: Cursor) -> Any:
        with cursor.column(self.at["count"]):
            counts = cursor.numbers(self.at["count"])
            valid = (counts >= 0) & (counts <= limits.SUBJECTS) & (counts == np.floor(counts))
            if not valid.all():
                remedy = f"Counts are whole numbers from 0 to {limits.SUBJECTS:.0e}."
                raise BadCell.first(~valid, "is not a count", remedy)
        return counts.astype(np.int64)

    def add_extras(self, cursor: Cursor, part: _Part) -> None:
        if "id" in self.at:
            with cursor.column(self.at["id"]) as column:
                part.arrays["ids"], missing = id_digests(column)
                if (missing := missing & part.kept).any():
                    raise BadCell.first(missing, "gives no ID", "Fill it in, or lock with --no-id.")
        if "time" in self.at and len(part.kept):
            from threshcli.data.times import times

            with cursor.column(self.at["time"]) as column:
                part.arrays["times"], part.time_kind = times(
                    column, partial(cursor.numbers, self.at["time"])
                )
                if (missing := np.isnan(part.arrays["times"]) & part.kept).any():
                    raise BadCell.first(missing, "gives no time", "Fill it in.")
        for index in self.factors:
            with cursor.column(index) as column:
                codes, levels = categories(column)
                used = np.bincount(codes[part.kept], minlength=len(levels)) > 0
                part.levels[index] = [levels[n] for n in np.flatnonzero(used)]
                part.arrays[index] = (used.cumsum() - 1).astype(np.int32).take(codes)
                if index == self.at.get("fold") and "" in part.levels[index]:
                    missing = np.array([not level for level in levels]).take(codes) & part.kept
                    raise BadCell.first(missing, "names no fold", "Fill it in.")

    def collect(self, parts: Iterator[_Part]) -> Validated:
        self.labels, excluded, time_kinds = self.no_labels_yet(), [0, 0, 0], set()
        codes: dict[int, dict[str, int]] = {index: {} for index in self.factors}
        growing: dict[str | int, Growing] = {}
        for part in (part for part in parts if len(part.kept)):
            self.labels.add(part.met)
            excluded = [a + b for a, b in zip(excluded, part.excluded, strict=True)]
            time_kinds |= {part.time_kind} if part.kept.any() else set()
            for index, code in codes.items():
                recoded = [code.setdefault(level, len(code)) for level in part.levels[index]]
                if len(code) > limits.GROUPS:
                    raise self.too_many(index, f"more than {limits.GROUPS:,} different values")
                part.arrays[index] = np.array(recoded, np.int16).take(part.arrays[index])
            arrays = part.arrays | {"kept": part.kept}
            expected = min(int(1.25 * len(part.kept) / max(part.share, 1e-4)), 1 << 27)
            growing = growing or {role: Growing(array, expected) for role, array in arrays.items()}
            for role, array in arrays.items():
                growing[role].extend(array)
        if not growing:
            raise empty(self.source)
        whole: dict[str | int, Any] = {role: grown.array for role, grown in growing.items()}
        if not len(whole["scores"]):
            raise InputError(f"{self.source} has no row that can be used.", "Check the columns.")
        if len(time_kinds) > 1:
            raise InputError(f"{self.source} mixes dates and numbers as times.", "Use one kind.")
        factors = {index: _sorted_factor(whole[index], list(code)) for index, code in codes.items()}
        rows = Rows(
            whole["scores"],
            whole["labels"],
            whole.get("weights"),
            whole.get("ids"),
            groups={name: factors[index] for name, index in self.groups.items()},
            folds=factors.get(self.at.get("fold", -1)),
        )
        self.check_totals(rows, factors, sum(excluded))
        return Validated(
            rows,
            whole["kept"],
            Excluded(*excluded),
            () if self.reading.positive_if else self.labels.finish(),
            whole.get("times"),
            time_kinds.pop(),
            [] if self.stamp is None else sorted(filter(None, codes[self.stamp])),
        )

    def check_totals(self, rows: Rows, factors: dict[int, Factor], excluded: int) -> None:
        subjects = len(rows.scores) if rows.weights is None else rows.weights.sum(dtype=float)
        if subjects + excluded > limits.SUBJECTS:
            raise InputError(
                f"{self.source} counts over {limits.SUBJECTS:.0e} subjects.", "Check --count."
            )
        # Subgroup and fold names go into the ledger, which is committed: they must not name people.
        for index, factor in factors.items():
            crowded = len(factor.levels) > 10 and len(factor.levels) > rows.subject_count / 2
            if crowded or index == self.at.get("id"):
                raise self.too_many(index, "nearly a value for each subject")

    def too_many(self, index: int, what: str) -> InputError:
        return InputError(
            f"{self.source}: the column {quoted(self.table.names[index])} has {what}.",
            "Subgroups and folds need a few categories. Group its values first.",
        )


def _sorted_factor(codes: Ints, levels: list[str]) -> Factor:
    """Whole numbers in their own order, then text, then the missing value."""
    ordered = sorted(levels, key=lambda v: (not v, not v.isdecimal(), len(v) * v.isdecimal(), v))
    places = np.array([ordered.index(level) for level in levels], np.int16)
    return Factor(places[codes], [level or "(missing)" for level in ordered])
