"""Finding the header among a file's first rows, below any title lines."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from threshcli import limits
from threshcli.data.dataset import column_key
from threshcli.data.source import Source
from threshcli.errors import InputError, quoted

_NUMBER = re.compile(r"\s*[+-]?[0-9]*[.,]?[0-9]+([eE][+-]?[0-9]+)?\s*")


class Fit(NamedTuple):
    """How well a row serves as the header. More is better, in this order."""

    found: int  # of the needed columns
    even: bool  # the rows below are as wide as it
    width: int


class Header(NamedTuple):
    names: list[str]
    first_row: int  # the index of the row after it
    fit: Fit


def is_blank(row: Sequence[str]) -> bool:
    return not "".join(row).strip(" \t")


def named_width(row: Sequence[str]) -> int:
    """The width without any trailing separators."""
    return next((n for n in range(len(row), 0, -1) if row[n - 1].strip()), 0)


def find_header(rows: Sequence[list[str]], needed: Sequence[str], no_header: bool) -> Header | None:
    """The row that names most of the needed columns, or else the likeliest, to show the user."""
    filled = [index for index, row in enumerate(rows) if not is_blank(row)]
    if not filled:
        return None
    if no_header:
        width = len(rows[filled[0]])
        even = all(len(rows[index]) == width for index in filled)
        numbers = [str(n + 1) for n in range(width)]
        return Header(numbers, filled[0], Fit(0, even and width > 1, width))
    keys, widths = set(map(column_key, needed)), [named_width(rows[index]) for index in filled]
    usual = Counter(widths).most_common(1)[0][0]
    best, names, at = (-1, 0), rows[0], 0
    for place, index in enumerate(filled):
        if best == (len(keys), usual) or (place and index > limits.TITLE_LINES):
            break
        cells = [rows[index][0].removeprefix("# "), *rows[index][1:]]  # numpy.savetxt adds "# "
        merit = len(keys.intersection(map(column_key, cells))), min(widths[place], usual)
        if merit > best:
            best, names, at = merit, cells, place
    below = (rows[index] for index in filled[at + 1 : at + 21])
    even = all(named_width(row) <= len(names) <= len(row) + 1 for row in below)
    return Header(names, filled[at] + 1, Fit(best[0], even, best[1]))


def refuse_lost_rows(
    rows: Sequence[list[str]], header: Header, needed: Sequence[str], source: Source
) -> None:
    """Title lines are skipped, but rows of data must not be, as in a sorted or joined file."""
    if not needed:
        return
    width = len(header.names)
    numbered = all(name.isdecimal() and 0 < int(name[:9]) <= width for name in needed)
    if (
        numbered
        and not source.format.no_header
        and _NUMBER.fullmatch(header.names[int(needed[0]) - 1])
    ):
        raise InputError(
            f"{source.name} seems to start with data, and its columns are given by number.",
            "Add --no-header.",
        )

    def places(names: list[str]) -> list[int]:
        keys = list(map(column_key, names))
        return [keys.index(key) for key in map(column_key, needed) if key in keys]

    layout = places(header.names)
    if len(layout) < len(needed):
        return
    for row in rows[: max(header.first_row - 1, 0)]:
        if len(earlier := places(row)) == len(needed):
            layout = earlier
        cells = [row[place] for place in layout if place < len(row)]
        complete = len(cells) == len(needed) and all(map(str.strip, cells))
        if complete and _NUMBER.fullmatch(cells[0]):
            raise InputError(
                f"{source.name} has rows of data above its header, as in {quoted(','.join(row))}.",
                "Keep one header, at the top.",
            )
