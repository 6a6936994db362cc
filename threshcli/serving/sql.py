"""A classifier as standard SQL."""

import math
import sys
from collections.abc import Callable, Sequence
from itertools import groupby

from threshcli.errors import InputError, quoted
from threshcli.protocol import values
from threshcli.stats.classifier import Classifier, Cut, Cutoff, Head, points_up, roles_of


def as_sql(classifier: Classifier, na: Sequence[str] = (), column: str = "prediction") -> str:
    """A predicate for one cutoff, an expression of text for two, and a select list for heads.

    Each is NULL for a NULL score or an unknown group, and none calls NaN positive.
    """
    first = classifier.heads[0]
    if first.name:
        return ",\n".join(
            f"{_by_group(head, na, _call)} AS {_identifier(head.output_column(column))}"
            for head in classifier.heads
        )
    return _by_group(first, na, _predicate if len(roles_of(first.policy)) == 1 else _call)


def _by_group(head: Head, na: Sequence[str], decide: Callable[[str, list[Cutoff]], str]) -> str:
    score = _score(head, na)
    if head.group_column is None:
        return decide(score, head.policy.cutoffs)
    cases = (
        f"WHEN {_text(group or '')} THEN {decide(score, list(cutoffs))}"
        for group, cutoffs in groupby(head.policy.cutoffs, lambda cutoff: cutoff.group)
    )
    return f"CASE {_identifier(head.group_column)} {' '.join(cases)} END"


def _predicate(score: str, cutoffs: list[Cutoff]) -> str:
    [(cut, *_)] = cutoffs
    if math.isinf(cut.threshold) or not points_up(cut.comparator):
        return _flags(score, cut)
    return f"({_flags(score, cut)} AND {_is_number(score)})"


def _call(score: str, cutoffs: list[Cutoff]) -> str:
    flags = [_flags(score, cutoff.cut) for cutoff in cutoffs]
    if len(flags) == 1:
        cases = f"WHEN {flags[0]} THEN 1 ELSE 0"
    else:
        cases = f"WHEN {flags[1]} THEN '1' WHEN {flags[0]} THEN 'undecided' ELSE '0'"
    return f"CASE WHEN {_is_number(score)} THEN CASE {cases} END END"


def _flags(score: str, cut: Cut) -> str:
    if math.isinf(cut.threshold):  # SQL has no portable infinity
        return _is_number(score) if cut.flags(0.0) else f"{score} <> {score}"
    return f"{score} {cut.comparator} {_double(cut.threshold)}"


def _is_number(score: str) -> str:
    """In DuckDB, PostgreSQL and Spark, NaN is greater than every number."""
    return f"{score} <= {_double(sys.float_info.max)}"


def _score(head: Head, na: Sequence[str]) -> str:
    score = _identifier(head.score)
    if head.levels:
        ranks = (
            f"WHEN LOWER({_text(level)}) THEN {rank}" for rank, level in enumerate(head.levels, 1)
        )
        return f"CASE LOWER(TRIM({score})) {' '.join(ranks)} END"
    for code in map(values.threshold, filter(values.is_number, na)):
        if math.isfinite(code):
            score = f"NULLIF({score}, {_double(code)})"
    return score


def _double(number: float) -> str:
    """With an exponent, the literal is a double rather than a decimal."""
    literal = repr(number)
    return literal if "e" in literal else literal + "e0"


def _identifier(name: str) -> str:
    return _between('"', name)


def _text(value: str) -> str:
    return _between("'", value)


def _between(quote: str, text: str) -> str:
    if "\\" in text:
        raise InputError(
            f"{quoted(text)} has a backslash, which some databases take for an escape.",
            "Rename it, or use --python.",
        )
    return quote + text.replace(quote, quote * 2) + quote
