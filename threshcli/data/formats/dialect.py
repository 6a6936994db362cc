"""How delimited text is laid out, as its first lines show: the separator, header and width."""

import csv
import re
import threading
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from threshcli import limits
from threshcli.data.formats.header import (
    Header,
    find_header,
    is_blank,
    named_width,
    refuse_lost_rows,
)
from threshcli.data.reader import empty
from threshcli.data.source import FileSource

_SEP_LINE = re.compile(r'"?sep=([!#-~\t])"?[,;\t]*[\r\n]+', re.IGNORECASE)
_CSV_MODULE = threading.Lock()


class Dialect(NamedTuple):
    delimiter: str
    aligned: bool  # any run of spaces and tabs separates cells
    names: list[str]
    skip: int  # the lines before the first row
    least: int  # the cells that a row must have
    width: int  # the cells that rows usually have, with any trailing separators
    most: int  # the cells that may hold text in a row of that width
    single_characters: set[int]  # the columns whose first cells have one character each


class _Attempt(NamedTuple):
    delimiter: str
    aligned: bool
    header: Header
    rows: list[list[str]]
    starts: list[int]  # the lines before each row


def find_dialect(source: FileSource, head: list[str], needed: Sequence[str]) -> Dialect:
    """The dialect that names most needed columns. Raises InputError if rows would be lost."""
    best = _best_attempt(source, head, needed)
    refuse_lost_rows(best.rows, best.header, needed, source)
    names, skip = best.header.names, best.starts[best.header.first_row]
    below = [row for row in best.rows[best.header.first_row :] if not is_blank(row)]
    if best.delimiter != "," and _has_row_names(names, below, head[max(skip - 1, 0) :]):
        names = ["", *names]
    least = len(names) if source.format.no_header else named_width(names)
    # Text under no heading is a note where rows are as wide as the header; else a cell split.
    even = all(len(row) == len(names) for row in below)
    columns = enumerate(zip(*below, strict=False))
    return Dialect(
        delimiter=best.delimiter,
        aligned=best.aligned,
        names=names,
        skip=skip,
        least=least,
        width=max(len(below[0]), least) if below else least,
        most=len(names) if even else least,
        single_characters={n for n, cells in columns if set(map(len, cells)) == {1}},
    )


def parsed_rows(
    lines: Iterable[str], most: int | None = None, **dialect: Any
) -> list[tuple[list[str], int]]:
    """Each row's cells, and how many lines were read by its end."""
    with _CSV_MODULE:  # its limit on a cell belongs to the whole process
        limit = csv.field_size_limit(2 * limits.LINE_BYTES)
        try:
            reader = csv.reader(lines, **dialect)
            return [(row, reader.line_num) for row in islice(reader, most)]
        finally:
            csv.field_size_limit(limit)


def _best_attempt(source: FileSource, head: list[str], needed: Sequence[str]) -> _Attempt:
    format, stated = source.format, source.format.delimiter
    if declared := _SEP_LINE.fullmatch(head[0]):
        head, stated = ["\n", *head[1:]], stated or declared[1]
    attempts = []
    for delimiter in stated or _guesses("".join(head), source):
        if attempt := _attempt(head, delimiter, needed, format.no_header):
            attempts.append(attempt)
            if attempt.header.fit >= (len(needed), True, 2):
                break
    if not attempts:
        raise empty(source.name)
    best = max(attempts, key=lambda attempt: attempt.header.fit)
    # Text may hold spaces, and so may 1 234: they separate cells only where nothing else will do.
    if stated == " " or not (stated or _will_do(best, needed, format.no_header)):
        aligned = _attempt(head, " ", needed, format.no_header, aligned=True)
        if aligned and _is_better(aligned, best):
            return aligned
    return best


def _guesses(text: str, source: FileSource) -> list[str]:
    """Possible delimiters, the likeliest first."""
    if not source.format.no_header:
        guesses = [",", ";", "\t", "|"]
        if '" "' in text:  # as R's write.table has them
            guesses.append(" ")
        return guesses
    # With no names to go by, commas come last: they may be decimal marks.
    guesses = [";", "\t", "|"]
    if source.format.decimal != "," or '"' in text:
        guesses.append(",")
    return guesses


def _will_do(attempt: _Attempt, needed: Sequence[str], no_header: bool) -> bool:
    if no_header:
        return attempt.header.fit.even or set(needed) == {"1"}
    return attempt.header.fit.found == len(needed)


def _is_better(aligned: _Attempt, other: _Attempt) -> bool:
    new, old = aligned.header.fit, other.header.fit
    if new.found != old.found:
        return new.found > old.found
    if other.delimiter == " ":  # two spaces may stand round an empty cell
        below = (row for row in other.rows[other.header.first_row :] if not is_blank(row))
        return new.even and any(len(row) != len(other.header.names) for row in below)
    return new.even and (not old.even or old.width == 1)


def _attempt(
    head: list[str], delimiter: str, needed: Sequence[str], no_header: bool, aligned: bool = False
) -> _Attempt | None:
    if aligned:
        head = [line.replace("\t", " ").strip() + "\n" for line in head]
    if aligned and not no_header:
        head = [line.removeprefix("# ") for line in head]  # numpy.savetxt adds it
    rows, starts = _split(head, delimiter=delimiter, skipinitialspace=aligned or delimiter != " ")
    if (header := find_header(rows, needed, no_header)) is None:
        return None
    return _Attempt(delimiter=delimiter, aligned=aligned, header=header, rows=rows, starts=starts)


def _split(lines: list[str], **dialect: Any) -> tuple[list[list[str]], list[int]]:
    """The first rows, and how many lines come before each. A title's stray quote joins none."""
    rows: list[list[str]] = []
    starts = [0]
    while (start := starts[-1]) < len(lines):
        try:
            [(row, taken)] = parsed_rows(lines[start : start + 20], 1, strict=True, **dialect)
        except csv.Error:
            [(row, taken)] = parsed_rows([lines[start].rstrip("\r\n")], **dialect)
        rows.append(row)
        starts.append(start + taken)
    return rows, starts


def _has_row_names(names: list[str], rows: list[list[str]], lines: list[str]) -> bool:
    """R's write.table starts each row with a quoted name, which has no heading.

    Between commas, the same shape could be a number split by its decimal comma.
    """
    quoted_starts = all(line.startswith('"') for line in lines[:2])
    return bool(rows) and quoted_starts and named_width(rows[0]) == len(names) + 1
