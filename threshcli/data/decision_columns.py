"""The columns that it takes to make calls, a batch at a time, for `apply` and `predict`."""

from typing import NamedTuple

import numpy as np

from threshcli.data.cells import categories, refuse
from threshcli.data.dataset import Pair, Reading
from threshcli.data.groups import cutoff_groups
from threshcli.data.reader import Kind, Needed, Reader, require
from threshcli.data.reading import check_renamed
from threshcli.data.scan import Cursor
from threshcli.data.score_values import in_doubt, read_scores, require_probabilities
from threshcli.stats.arrays import Factor, Floats


class HeadColumns(NamedTuple):
    """What `classifier.calls` takes for one head."""

    scores: Floats  # nan if missing
    groups: dict[str, Factor]
    float32: bool  # if so, use the policy's `for_float32`


def decision_kinds(reader: Reader, reading: Reading) -> dict[int, Kind]:
    """The columns that `decision_columns` reads. Raises InputError if one is absent."""
    scores = {pair.score for pair in reading.pairs}
    for locked, given in reading.aliases:
        if given in scores:
            check_renamed("score", locked, given, reader.names)
    kinds = {_group_column(reader, pair): Kind.TEXT for pair in reading.pairs if pair.per}
    for pair in reading.pairs:
        kinds[_score_column(reader, pair)] = Kind.TEXT if pair.levels else Kind.NUMBER
    return kinds


def decision_columns(cursor: Cursor, reading: Reading) -> list[HeadColumns]:
    """One for each of the reading's pairs.

    Raises InputError, with the line, for a bad score, an unknown or missing group, or a value
    outside the assay's range that leaves its call in doubt. Under `drop_missing` that last is a
    missing score.
    """
    return [_head_columns(cursor, pair, reading.drop_missing) for pair in reading.pairs]


def _head_columns(cursor: Cursor, pair: Pair, drop_missing: bool) -> HeadColumns:
    groups = {}
    if pair.per:
        index = _group_column(cursor.reader, pair)
        with cursor.column(index) as column:
            texts = cursor.reader.value_labels.get(index, {})
            groups[pair.per] = cutoff_groups(*categories(column), texts, pair).take(
                np.arange(len(column))
            )
    index = _score_column(cursor.reader, pair)
    with cursor.column(index) as column:
        scores, censoring = read_scores(cursor, index, pair.levels, pair.na)
        if pair.probability:
            require_probabilities(scores)
        if censoring:
            doubtful = in_doubt(scores, censoring, pair, groups.get(pair.per or ""))
            if not drop_missing:
                remedy = "Give the measured value, or empty the cell to get no call."
                refuse(doubtful, "may lie on either side of the cutoff", remedy)
            scores[doubtful] = np.nan
        return HeadColumns(scores, groups, column.type == "float")


def _score_column(reader: Reader, pair: Pair) -> int:
    return require(reader, Needed(pair.score, "Name the right one with --score."))


def _group_column(reader: Reader, pair: Pair) -> int:
    return require(reader, Needed(pair.per or "", "The lock has a cutoff for each of its groups."))
