"""Writing columns as CSV, quoting only the cells that need it."""

from collections.abc import Sequence

from threshcli.data import arrow


def csv_lines(columns: Sequence[arrow.Array]) -> bytes:
    """`columns` are arrays of text, or text scalars, which repeat."""
    cells = [_quoted(column) if hasattr(column, "buffers") else column for column in columns]
    last = arrow.compute("binary_join_element_wise", cells[-1], *map(arrow.scalar, ("\n", "")))
    lines = arrow.compute("binary_join_element_wise", *cells[:-1], last, arrow.scalar(","))
    return arrow.text_bytes(lines)[0]


def csv_header(names: Sequence[str]) -> bytes:
    return csv_lines([arrow.from_strings([name]) for name in names])


def _quoted(text: arrow.Array) -> arrow.Array:
    content, _ = arrow.text_bytes(text)
    if not any(special in content for special in b',"\r\n'):
        return text
    special = arrow.compute("match_substring_regex", text, pattern='[,"\r\n]')
    doubled = arrow.compute("replace_substring", text, pattern='"', replacement='""')
    quote = arrow.scalar('"')
    wrapped = arrow.compute("binary_join_element_wise", quote, doubled, quote, arrow.scalar(""))
    return arrow.compute("if_else", special, wrapped, text)
