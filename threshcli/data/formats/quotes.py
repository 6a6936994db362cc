"""Cutting delimited text between records, never inside a quoted cell.

Arrow reads on past a quote that never closes and swallows rows, so quotes are checked here first.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from threshcli import limits
from threshcli.data.formats.lines import Block, after_last_line, line_count, too_long
from threshcli.data.source import FileSource
from threshcli.errors import InputError, quoted
from threshcli.stats.arrays import Flags, Ints

_QUOTE, _SPACE = b'" '


def records(blocks: Iterable[Block], delimiter: str, source: FileSource) -> Iterator[Block]:
    """Blocks of whole records, in which each quoted cell is well formed."""
    rest = Block(b"", 0, 0)
    for block in blocks:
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
        rest = Block(data[end:], block.line + line_count(data[:end]), 0)
        if len(rest.data) > limits.LINE_BYTES:
            raise too_long(source, rest.line)
    if rest.data:
        yield rest._replace(data=_requoted(rest, delimiter, source, is_last=True)[0])


def quote_places(data: bytes, delimiter: str) -> Ints:
    """A byte of a block of records is in a quoted cell if an odd number of these precede it."""
    view = np.frombuffer(data, np.uint8)
    quotes = np.flatnonzero(view == _QUOTE)
    return quotes[:0] if _all_literal(view, quotes, _edges(delimiter)) else quotes


def refuse_swallowed_rows(block: Block, delimiter: str, width: int, source: FileSource) -> None:
    """Where text is not quoted, one that starts with a quote seems to run to the next quote."""
    view = np.frombuffer(block.data, np.uint8)
    ends = np.flatnonzero((view == ord("\n")) | (view == ord("\r")))
    continued = quote_places(block.data, delimiter).searchsorted(ends) % 2 == 1
    if not continued.any():
        return
    cells = 1 + np.diff(np.flatnonzero(view == ord(delimiter)).searchsorted(ends), prepend=0)
    filled = np.diff(ends, prepend=-1) > 1
    firsts = np.flatnonzero(np.append(True, ~continued[:-1]))  # each record's first line
    lines, rows = (np.add.reduceat(x.astype(int), firsts) for x in (filled, cells >= width))
    if (swallowing := (rows > 1) & (rows == lines)).any():
        start = np.append(0, ends + 1)[firsts[swallowing.argmax()]]
        raise InputError(
            f"{source.name}, line {block.line + line_count(block.data[:start])}: a quote opens a "
            f"cell that takes in {rows[swallowing.argmax()] - 1} more lines, which look like rows.",
            'Remove the quote, or put quotes round its text and write the quote itself as "".',
        )


def _edges(delimiter: str) -> Flags:
    """For each value of a byte, whether it ends a cell."""
    edge = np.zeros(256, dtype=bool)
    edge[list(f"{delimiter}\r\n".encode())] = True
    return edge


def _tidied(data: bytes, delimiter: str) -> tuple[bytes, Ints] | None:
    """The usual case: quotes pair up at the edges of cells. Spaces outside them are dropped."""
    view = np.frombuffer(data, np.uint8)
    quotes = np.flatnonzero(view == _QUOTE)
    edge = _edges(delimiter)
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


def _all_literal(view: Any, quotes: Ints, edge: Flags) -> bool:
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
    # A quote after a backslash closes the cell only if it cannot be read as an escaped one.
    unescaped = standard + rb'(?<!\\")'
    whole = rb"%s(?:%s|%s|%s)%s(?![^%s])" % (space, unescaped, escaped, standard, space, ends)
    cell = re.compile(rb'(?<![^%s])(?:%s|[^%s"]*+"[^%s]*+)' % (ends, whole, ends, ends))

    def rewrite(match: re.Match[bytes]) -> bytes:
        if well_formed := match[1] or match[3]:
            return well_formed
        if match[2]:
            return b'"' + re.sub(rb'\\(["\\])', rb"\1", match[2]).replace(b'"', b'""') + b'"'
        if match[0].lstrip().startswith(b'"') and match[0].count(b'"') % 2:
            raise _unclosed(source, block.line + line_count(block.data[: match.start()]), match[0])
        return b'"' + match[0].replace(b'"', b'""') + b'"'

    data = cell.sub(rewrite, block.data)
    return data, quote_places(data, delimiter)


def _unclosed(source: FileSource, line: int, text: bytes) -> InputError:
    shown = quoted(text[:400].splitlines()[0].decode(errors="ignore"))
    return InputError(
        f"{source.name}, line {line}: a quote is never closed, in {shown}.",
        'Close it or remove it. Inside a quoted cell, write a quote as "".',
    )
