"""What is only layout in a block of delimited records: blank rows, and spaces that align cells."""

import re
from collections.abc import Iterator

import numpy as np

from threshcli.data.formats.lines import Block, is_filler, line_count
from threshcli.data.formats.quotes import quote_places

_LAST_VALUE = re.compile(rb"[^\r\n]*\r*\n?")  # the rest of its line
_GAP = re.compile(rb"(?m)^[ \t]*(\r*\n)")


def without_blank_rows(data: bytes, delimiter: str, width: int) -> bytes:
    """Empty the rows that hold only separators and spaces, for Arrow to skip."""
    if is_filler(data, delimiter.encode()):
        return b"\n"
    view = np.frombuffer(data, np.uint8)
    ends = np.flatnonzero(view <= ord("\r"))
    ends = ends[np.isin(view[ends], list(b"\r\n"), kind="table")]
    starts = np.append(0, ends[:-1] + 1)
    filler = np.zeros(256, dtype=bool)
    filler[list(f' \t"{delimiter}'.encode())] = True
    # Hardly any other line both starts and ends so, and the pattern need look only at those.
    for step in (0, 1):
        likely = (starts < ends) & filler[view[np.minimum(starts + step, ends - 1)]]
        starts, ends = starts[likely], ends[likely]
    likely = filler[view[ends - 1]]
    # In a file of one column, "" is how a missing value is written, not a blank row.
    empty_cell = b'|""' if width > 1 else b""
    blank = re.compile(rb"(?:[ \t]|%s%s)++" % (re.escape(delimiter.encode()), empty_cell))
    spans = zip(starts[likely].tolist(), ends[likely].tolist(), strict=True)
    if not (blanks := [span for span in spans if blank.fullmatch(data, *span)]):
        return data
    quotes = quote_places(data, delimiter)
    emptied = bytearray(data)
    for start, end in blanks:
        if quotes.searchsorted(start) % 2 == 0:
            emptied[start:end] = b"\n" * (end - start)
    return bytes(emptied)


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
