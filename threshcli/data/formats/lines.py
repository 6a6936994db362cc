"""Text files as blocks of whole lines in UTF-8, so that blocks can be parsed side by side."""

import io
import re
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain, islice, repeat, takewhile
from typing import IO, NamedTuple

import numpy as np

from threshcli import limits
from threshcli.data.reader import empty
from threshcli.data.source import FileSource
from threshcli.errors import InputError

BLOCK_BYTES = 2 << 20
_GLANCE_BYTES = 64 << 10
_HEAD_LINES = limits.TITLE_LINES + 100
_LINE = re.compile(rb"[^\r\n]*(?:\r\n?|\n)")
_BOM = "\ufeff".encode()


class Block(NamedTuple):
    data: bytes
    line: int  # the number of its first line
    size: float  # its share of the file


def line_count(data: bytes) -> int:
    view = np.frombuffer(data, np.uint8)
    ends = view == ord("\n")
    if b"\r" in data:
        ends[:-1] |= (view[:-1] == ord("\r")) & ~ends[1:]
        ends[-1] |= view[-1] == ord("\r")
    return int(np.count_nonzero(ends))


def _is_filler(data: bytes) -> bool:
    """Whether there is nothing but spaces, line ends and separators."""
    filler = b" \t\r\n,;|"
    return not data[:256].strip(filler) and not data.translate(None, filler)


def after_last_line(data: bytes, before: int) -> int:
    newline = data.rfind(b"\n", 0, before)
    return max(newline, data.rfind(b"\r", newline + 1, before)) + 1


def blocks(source: FileSource, skip: int = 0, glance: bool = False) -> Generator[Block, None, None]:
    """Every block ends with a line end. `skip` lines are left out, and `glance` is of `chunks`."""
    line, rest, pending, blank_lines = 1, b"", 0.0, 0
    for data, size in chunks(source, glance):
        pending += size
        # A final CR may be half of a CRLF, so it waits for the next chunk.
        end = after_last_line(data, len(data) - data.endswith(b"\r"))
        if len(rest) + len(data) > limits.LINE_BYTES:
            first = _LINE.match(data)
            if len(rest) + (first.end() if first else len(data)) > limits.LINE_BYTES:
                raise too_long(source, line)
        if not end:
            rest += data
            continue
        data, rest = b"".join([rest, memoryview(data)[:end]]), data[end:]
        require_text(data, source, line)
        if line <= skip:
            ends = [match.end() for match in islice(_LINE.finditer(data), skip + 1 - line)]
            data, line = data[ends[-1] :], line + len(ends)
        count = line_count(data)
        if _is_filler(data):
            blank_lines += count
        if blank_lines > limits.BLANK_LINES:
            raise InputError(
                f"{source.name} has over {limits.BLANK_LINES:,} blank lines.", "Remove them."
            )
        if data:
            yield Block(data, line, pending)
            line, pending = line + count, 0


def first_lines(source: FileSource) -> list[str]:
    head: list[str] = []
    with closing(blocks(source, glance=True)) as stream:
        for block in stream:
            lines = islice(_LINE.finditer(block.data), _HEAD_LINES - len(head))
            head += (line[0].decode() for line in lines)
            if len(head) == _HEAD_LINES:
                break
    if not any(map(str.strip, head)):
        raise empty(source.name)
    return head


def too_long(source: FileSource, line: int) -> InputError:
    return InputError(
        f"{source.name}, line {line}: the row is over {limits.LINE_BYTES:,} bytes long.",
        "Look for an unclosed quote or missing line ends.",
    )


def chunks(source: FileSource, glance: bool = False) -> Generator[tuple[bytes, float], None, None]:
    """The text as UTF-8, cut anywhere, with each piece's share of the file. A line end is added.

    With `glance` the first piece is small, for a caller that seldom needs a second.
    """
    sizes = chain([min(_GLANCE_BYTES, BLOCK_BYTES)] if glance else [], repeat(BLOCK_BYTES))
    with source.binary() as stream:
        raw, total, done = getattr(stream, "fileobj", stream), source.location.stat().st_size, 0
        for number, data in enumerate(_recoded(stream, source, sizes)):
            yield data if number else data.removeprefix(_BOM), (raw.tell() - done) / max(total, 1)
            done = raw.tell()
    yield b"\n", 0


def _recoded(stream: IO[bytes], source: FileSource, sizes: Iterator[int]) -> Iterator[bytes]:
    if source.format.encoding == "utf-8":
        yield from takewhile(bool, map(stream.read, sizes))
        return
    text = io.TextIOWrapper(stream, source.format.encoding, newline="")
    try:
        while piece := text.read(next(sizes) // 4):
            yield piece.encode()
    except UnicodeError:
        raise _misencoded(source, "") from None
    text.detach()  # or it would close the stream


def first_bytes(source: FileSource, size: int) -> bytes:
    """At least this much of the text, if it is that long."""
    start = bytearray()
    with closing(chunks(source, glance=True)) as stream:
        for data, _ in stream:
            start += data
            if len(start) >= size:
                break
    return bytes(start)


def require_text(data: bytes, source: FileSource, line: int | None) -> None:
    """`line` is the number of the first line, where lines are those of the file."""
    at = data.find(b"\0")
    try:
        if not data.isascii():
            data.decode()
    except UnicodeDecodeError as error:
        at = error.start
    if at >= 0:
        where = "" if line is None else f", line {line + line_count(data[:at])},"
        raise _misencoded(source, where)


def _misencoded(source: FileSource, where: str) -> InputError:
    return InputError(
        f"{source.name}{where} is not {source.format.encoding.upper()} text, or holds a NUL byte.",
        "Name its encoding: --encoding cp1252 suits a CSV from Excel on Windows, and "
        "--encoding utf-16 suits its 'Unicode text'.",
    )
