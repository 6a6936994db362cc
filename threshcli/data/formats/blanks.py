"""What is only layout in a block of delimited records: blank rows, and spaces that align cells."""

import re
from collections.abc import Iterator

import numpy as np

from threshcli.data.formats.lines import Block, line_count
from threshcli.data.formats.quotes import quote_places

_LAST_VALUE = re.compile(rb"[^\r\n]*\r*\n?")  # the rest of its line
_GAP = re.compile(rb"(?m)^[ \t]*(\r*\n)")


def without_blank_rows(data: bytes, delimiter: str, width: int) -> bytes:
    """Empty the rows that hold only separators and spaces, for Arrow to skip."""
    if not _may_have_blank_rows(data, delimiter):
        return data
    # In a file of one column, "" is how a missing value is written, not a blank row.
    view = np.frombuffer(data.replace(b'""', b"  ") if width > 1 else data, np.uint8)
    is_end = (view == ord("\n")) | (view == ord("\r"))
    is_content = ~is_end & (view != ord(delimiter)) & (view != ord(" ")) & (view != ord("\t"))
    starts = np.append(0, np.flatnonzero(is_end[:-1]) + 1)
    blank = ~np.logical_or.reduceat(is_content, starts) & ~is_end[starts]
    if blank.any():
        blank &= quote_places(data, delimiter).searchsorted(starts) % 2 == 0
    if not blank.any():
        return data
    emptied = np.frombuffer(data, np.uint8).copy()
    emptied[blank.repeat(np.diff(starts, append=len(data)))] = ord("\n")
    return emptied.tobytes()


def _may_have_blank_rows(data: bytes, delimiter: str) -> bool:
    """Whether any line both starts and ends as a blank one would."""
    view, filler = np.frombuffer(data, np.uint8), list(f'{delimiter} \t"'.encode())
    ends = np.flatnonzero((view == ord("\n")) | (view == ord("\r")))
    starts = np.append(0, ends + 1)[:-1]
    return bool((np.isin(view[starts], filler) & np.isin(view[ends - 1], filler)).any())


def with_gaps_as_cells(blocks: Iterator[Block]) -> Iterator[Block]:
    """In a file of one column, a blank line before the last value is a missing value."""
    held = b""
    for block in blocks:
        data, line = held + block.data, block.line - line_count(held)
        last = _LAST_VALUE.match(data, len(data.rstrip())) if data.strip() else None
        end = last.end() if last else 0
        data, held = data[:end], data[end:]
        if data:
            yield Block(_GAP.sub(rb'""\1', data), line, block.size)


def unaligned(data: bytes) -> bytes:
    """Leave one space between cells, and none at the ends of a line. Quoted cells keep theirs."""
    view = np.frombuffer(data, np.uint8)
    blank = view == ord(" ")
    if b'"' in data and len(quote_places(data, " ")):
        blank &= ~np.logical_xor.accumulate(view == ord('"'))
    # First a run is cut to its last space, or to nothing at a line's end; then a line's first space
    # goes. The data end with a line end, so rolling puts one before the first byte.
    for side in (-1, 1):
        edge = blank | (view == ord("\n")) | (view == ord("\r"))
        kept = ~(blank & np.roll(edge, side))
        if not kept.all():
            view, blank = view[kept], blank[kept]
    return view.tobytes()
