"""A label column as classes: who is positive, and who has no label."""

from typing import NamedTuple

import numpy as np

from threshcli.data.cells import BadCell, having, refuse
from threshcli.data.column import Column, Use
from threshcli.data.dataset import Pair, Reading
from threshcli.data.labels import OTHERS, Coding, DoubtfulLabels, code_or_text, positives_among
from threshcli.data.table import ColumnTable
from threshcli.errors import InputError, listed, quoted
from threshcli.protocol.spelling import SYSTEM_MISSING, label_key
from threshcli.stats.arrays import Flags
from threshcli.stats.classifier import Cut
from threshcli.stats.expression import split_inequality

_SYSTEM_MISSING = set(map(label_key, SYSTEM_MISSING))


class Outcome(NamedTuple):
    positive: Flags
    unlabelled: Flags  # missing, or left out by --exclude
    positive_labels: tuple[str, ...] = ()
    negative_labels: tuple[str, ...] = ()
    objection: InputError | None = None


def require_given(missing: Flags, reading: Reading) -> None:
    """Raises BadCell for a missing score or label, unless such rows are to be dropped."""
    if not reading.drop_missing:
        remedy = "Fill it in, or leave such rows out with --missing drop."
        refuse(missing, "is a missing value", remedy)


def outcome_of(
    table: ColumnTable, use: Use, reading: Reading, pair: Pair, present: Flags
) -> Outcome:
    """Raises InputError if the labels are in doubt, or a row that is `present` lacks one."""
    if reading.positive_if:
        with table.column(use) as column:
            return _by_condition(column, reading, present)
    column = table.columns[use]
    labels = column.levels or []
    if column.texts:
        labels = code_or_text(labels, column.texts, Coding.of(reading, pair).mentioned)
    keys = [label_key(label) for label in labels]
    coding = Coding.of(reading, pair, keys)
    missing = {""} | (_SYSTEM_MISSING - coding.mentioned)
    objection = None
    if _has_a_dot_for_negatives(set(keys), missing, coding):
        problem = "is how SAS, Stata or SPSS writes a missing value, but no other label is negative"
        remedy = "If it means negative, name it with --negative. If not, name it with --exclude."
        dots = having(column.values, [key in _SYSTEM_MISSING for key in keys])
        objection, missing = table.refusal(use, BadCell.first(dots, problem, remedy)), {""}
    with table.column(use):
        blank = having(column.values, [key in missing for key in keys])
        require_given(blank & present, reading)
    spellings = dict(sorted(zip(keys, labels, strict=True), reverse=True))
    found = {key: spellings[key] for key in sorted(spellings.keys() - missing - coding.excluded)}
    try:
        positives = positives_among(found, coding, reading.only_class)
    except DoubtfulLabels as doubt:
        raise _refusal(table, use, keys, found, doubt) from None
    negatives = tuple(label for key, label in found.items() if key not in positives)
    if negatives and OTHERS in coding.negative:
        negatives = (OTHERS,)  # the ledger is committed, and a rare label may tell of one subject
    return Outcome(
        positive=having(column.values, [key in positives for key in keys]),
        unlabelled=having(column.values, [key not in found for key in keys]),
        positive_labels=tuple(label for key, label in found.items() if key in positives),
        negative_labels=negatives,
        objection=objection,
    )


def _by_condition(column: Column, reading: Reading, present: Flags) -> Outcome:
    _, comparator, bound = split_inequality(reading.positive_if or "", ">5")
    missing = np.isnan(column.values)
    require_given(missing & present, reading)
    excluded = []
    for label in reading.exclude:
        try:
            excluded.append(float(label))
        except ValueError:
            cause = f"--exclude {quoted(label)} is not a number."
            raise InputError(cause, "Under --positive-if, labels are numbers.") from None
    unlabelled = missing | np.isin(column.values, excluded)
    return Outcome(Cut(comparator, bound).flags(column.values) & ~unlabelled, unlabelled)


def _has_a_dot_for_negatives(keys: set[str], missing: set[str], coding: Coding) -> bool:
    """A column may mark its positives and leave the rest as dots."""
    others = keys - coding.positive - {""}
    unnamed = not coding.negative and not coding.known_negative
    return bool(coding.positive) and unnamed and len(others) == 1 and others <= missing


def _refusal(
    table: ColumnTable, use: Use, keys: list[str], found: dict[str, str], doubt: DoubtfulLabels
) -> InputError:
    if not doubt.suspects:
        return InputError(
            f"{table.name}, column {quoted(use.name)}: {doubt.problem}.", doubt.remedy
        )
    codes = table.columns[use].values
    sizes = dict.fromkeys(keys, 0)
    for key, size in zip(keys, np.bincount(codes, minlength=len(keys)), strict=True):
        sizes[key] += size
    suspects = [key for key in reversed(sizes) if key in doubt.suspects]
    rarest = min(suspects, key=sizes.__getitem__)
    problem = f"{doubt.problem}. The labels found are {listed(found.values())}"
    rows = having(codes, [key == rarest for key in keys])
    fault = BadCell.first(rows, problem, doubt.remedy)
    if fault.row == table.length - 1 and rarest == str(sizes.get("1")):
        fault.remedy = f"If this last row holds totals, remove it. {fault.remedy}"
    return table.refusal(use, fault)
