"""A JSON array as blocks of JSON Lines, so that it need not be held whole."""

from collections.abc import Generator

import numpy as np

from threshcli import limits
from threshcli.data.formats.json_text import structure
from threshcli.data.formats.lines import Block, chunks, require_text
from threshcli.data.source import FileSource
from threshcli.errors import InputError


def array_blocks(source: FileSource) -> Generator[Block, None, None]:
    """Each element is put on a line of its own, so a block's line numbers count records."""
    rest, record, pending, closed = b"", 1, 0.0, False  # `rest` starts with the array's bracket
    for chunk, size in chunks(source):
        data, pending = (rest + chunk).lstrip(), pending + size
        if closed and data:
            raise _malformed(source, "has more text after the end of its array")
        places, depths = structure(data)
        view = np.frombuffer(data, np.uint8)
        ends = places[(depths == 0) | ((depths == 1) & (view[places] == ord(",")))]
        if (depths == 0).any():
            last, closed = places[(depths == 0).argmax()], True
            if data[last:].rstrip() != b"]":
                raise _malformed(source, "has more text after the end of its array")
        if not len(ends):
            rest = data
        else:
            rest = b"" if closed else b"[" + data[ends[-1] + 1 :]
            lines = view[: ends[-1] + 1].copy()
            lines[(lines == ord("\n")) | (lines == ord("\r"))] = ord(" ")
            lines[0], lines[ends] = ord(" "), ord("\n")
            block = Block(lines.tobytes(), record, pending)
            require_text(block.data, source, None)
            yield block
            record, pending = record + len(ends), 0
        if len(rest) > limits.LINE_BYTES:
            raise _malformed(source, f"has over {limits.LINE_BYTES:,} bytes in record {record}")
    if not closed:
        raise _malformed(source, f"ends in record {record}, before its array is closed")


def _malformed(source: FileSource, problem: str) -> InputError:
    return InputError(
        f"{source.name} {problem}.",
        "It should be one JSON array of records. Look for a cut-off copy or an unclosed quote.",
    )
