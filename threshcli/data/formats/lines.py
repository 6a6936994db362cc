"""Text files as blocks of whole lines in UTF-8, so that blocks can be parsed side by side."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

import numpy as np

from threshcli import limits
from threshcli.data.reader import empty
from threshcli.data.source import FileSource
from threshcli.errors import InputError

BLOCK_BYTES = 2 << 20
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


def after_last_line(data: bytes, before: int) -> int:
    newline = data.rfind(b"\n", 0, before)
    return max(newline, data.rfind(b"\r", newline + 1, before)) + 1


def blocks(source: FileSource, skip: int = 0) -> Iterator[Block]:
    """`skip` lines are left out. Every block ends with a line end."""
    line, rest, pending = 1, b"", 0.0
    for data, size in _chunks(source):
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
        _check_text(data, source, line)
        if line <= skip:
            ends = [match.end() for match in islice(_LINE.finditer(data), skip + 1 - line)]
            data, line = data[ends[-1] :], line + len(ends)
        if data:
            yield Block(data, line, pending)
            line, pending = line + line_count(data), 0


def first_lines(source: FileSource) -> list[str]:
    head: list[str] = []
    with closing(blocks(source)) as stream:  # type: ignore[type-var]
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


def _chunks(source: FileSource) -> Iterator[tuple[bytes, float]]:
    with source.binary() as stream:
        read: Callable[[int], bytes] = stream.read
        if source.format.encoding != "utf-8":
            text = io.TextIOWrapper(stream, source.format.encoding, newline="")
            read = lambda size: text.read(size // 4).encode()  # noqa: E731
        raw, total, done = getattr(stream, "fileobj", stream), source.location.stat().st_size, 0
        try:
            data = read(BLOCK_BYTES).removeprefix(_BOM)
            while data:
                yield data, (raw.tell() - done) / total
                done, data = raw.tell(), read(BLOCK_BYTES)
        except UnicodeError:
            raise _misencoded(source, "") from None
    yield b"\n", 0


def _check_text(data: bytes, source: FileSource, line: int) -> None:
    at = data.find(b"\0")
    try:
        if not data.isascii():
            data.decode()
    except UnicodeDecodeError as error:
        at = error.start
    if at >= 0:
        raise _misencoded(source, f", line {line + line_count(data[:at])},")


def _misencoded(source: FileSource, where: str) -> InputError:
    return InputError(
        f"{source.name}{where} is not {source.format.encoding.upper()} text, or holds a NUL byte.",
        "Name its encoding: --encoding cp1252 suits a CSV from Excel on Windows, and "
        "--encoding utf-16 suits its 'Unicode text'.",
    )
