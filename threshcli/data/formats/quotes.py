"""Cutting delimited text between records, never inside a quoted cell.

Arrow reads on past a quote that never closes and swallows rows, so quotes are checked here first.
"""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from threshcli import limits
from threshcli.data.formats.lines import Block, after_last_line, blocks, line_count, too_long
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted
from threshcli.stats.arrays import Ints

_QUOTE, _SPACE = b'" '
_LAST_VALUE = re.compile(rb"[^\r\n]*\r*\n?")  # the rest of its line
_GAP = re.compile(rb"(?m)^[ \t]*(\r*\n)")


def records(source: FileSource, delimiter: str, skip: int) -> Iterator[Block]:
    """Blocks of whole records, in which each quoted cell is well formed."""
    rest = Block(b"", 0, 0)
    for block in blocks(source, skip):
        if rest.data:
            block = Block(rest.data + block.data, rest.line, block.size)
        if b'"' not in block.data:
            yield block
            continue
        data, quotes = _tidied(block.data, delimiter) or _requoted(block, delimiter, source)
        end = len(data)
        while (before := int(quotes.searchsorted(end))) % 2:
            end = after_last_line(data, quotes[before - 1])
        if end:
            yield block._replace(data=data[:end])
        rest = Block(data[end:], block.line + line_count(data[:end]) if data[end:] else 0, 0)
        if len(rest.data) > limits.LINE_BYTES:
            raise too_long(source, rest.line)
    if rest.data:
        yield rest._replace(data=_requoted(rest, delimiter, source, is_last=True)[0])


def without_blank_rows(data: bytes, delimiter: str, width: int) -> bytes:
    """Empty the rows that hold only separators and spaces, for Arrow to skip."""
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
    blank = re.compile(rb"(?:[ \t]|%s%s)++" % (re.escape(delimiter.encode()), b'|""' * (width > 1)))
    spans = zip(starts[likely].tolist(), ends[likely].tolist(), strict=True)
    if not (blanks := [span for span in spans if blank.fullmatch(data, *span)]):
        return data
    quotes = _tidied(data, delimiter) if b'"' in data else None
    emptied = bytearray(data)
    for start, end in blanks:
        if not (quotes and quotes[1].searchsorted(start) % 2):
            emptied[start:end] = b"\n" * (end - start)
    return bytes(emptied)


def with_gaps_as_cells(blocks: Iterator[Block]) -> Iterator[Block]:
    """In a file of one column, a blank line before the last value is a missing value."""
    held = b""
    for block in blocks:
        data, line = held + block.data, block.line - (line_count(held) if held else 0)
        last = _LAST_VALUE.match(data, len(data.rstrip())) if data.strip() else None
        end = last.end() if last else 0
        data, held = data[:end], data[end:]
        if data:
            yield Block(_GAP.sub(rb'""\1', data), line, block.size)


def _tidied(data: bytes, delimiter: str) -> tuple[bytes, Ints] | None:
    """The usual case: quotes pair up at the edges of cells. Spaces outside them are dropped."""
    view = np.frombuffer(data, np.uint8)
    quotes = np.flatnonzero(view == _QUOTE)
    edge = np.zeros(256, dtype=bool)
    edge[list(f"{delimiter}\r\n".encode())] = True
    padding: list[Any] = []
    # The data end with a line end, so index -1 serves as the edge before the first byte.
    for at, step in ((quotes[0::2] - 1, -1), (quotes[1::2] + 1, 1)):
        at = at[view[at] != _QUOTE]
        while len(at := at[~edge[view[at]]]):
            if (view[at] != _SPACE).any() or len(padding) > 200:
                return (data, quotes[:0]) if _all_literal(view, quotes, edge) else None
            padding.append(at)
            at = at + step
    if padding:
        view = np.delete(view, np.concatenate(padding))
        return view.tobytes(), np.flatnonzero(view == _QUOTE)
    return data, quotes


def _all_literal(view: Any, quotes: Ints, edge: Any) -> bool:
    """No quote opens a cell, as where they only mark inches."""
    before = view[quotes - 1]
    return not (edge[before] | (before == _SPACE)).any()


def _requoted(
    block: Block, delimiter: str, source: FileSource, is_last: bool = False
) -> tuple[bytes, Ints]:
    """The slow way, cell by cell: for quotes that are only text, and for Spark's backslashes."""
    ends = re.escape(delimiter.encode()) + rb"\r\n"
    space = b"" if delimiter == " " else b" *+"
    standard = rb'("(?:[^"]++|"")*+(?:"%s))' % (b"" if is_last else rb"|\Z")
    escaped = rb'"((?:[^"\\\r\n]++|\\.)*+)"'
    whole = rb"%s(?:%s|%s)%s(?![^%s])" % (space, standard, escaped, space, ends)
    cell = re.compile(rb'(?<![^%s])(?:%s|[^%s"]*+"[^%s]*+)' % (ends, whole, ends, ends))

    def rewrite(match: re.Match[bytes]) -> bytes:
        if match[1]:
            return match[1]
        if match[2]:
            return b'"' + re.sub(rb'\\(["\\])', rb"\1", match[2]).replace(b'"', b'""') + b'"'
        if match[0].lstrip().startswith(b'"') and match[0].count(b'"') % 2:
            raise _unclosed(source, block.line + line_count(block.data[: match.start()]), match[0])
        return b'"' + match[0].replace(b'"', b'""') + b'"'

    data = cell.sub(rewrite, block.data)
    return data, np.flatnonzero(np.frombuffer(data, np.uint8) == _QUOTE)


def _unclosed(source: FileSource, line: int, text: bytes) -> InputError:
    shown = quoted(text[:400].splitlines()[0].decode(errors="ignore"))
    return InputError(
        f"{source.name}, line {line}: a quote is never closed, in {shown}.",
        'Close it or remove it. Inside a quoted cell, write a quote as "".',
    )
