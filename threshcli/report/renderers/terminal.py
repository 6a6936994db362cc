"""A document as lines of at most 80 cells, with ANSI colour if asked.

Tables are fitted here rather than by rich, whose import would add about a tenth to a small run.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from threshcli.report.charts import Distributions
from threshcli.report.document import (
    Block,
    Document,
    Fact,
    Facts,
    Figure,
    Headline,
    Section,
    Table,
    Text,
)
from threshcli.report.drawing.text_plots import CUTOFF, LABEL_WIDTH, Row, sketch
from threshcli.report.drawing.text_width import fit, pad, width, wrap

WIDTH = 80
_LONGEST_LABEL = 14  # leaves a line just long enough for a SHA-256
_GAP = "  "
_STYLES = {
    "strong": "1",
    "quiet": "2",
    "good": "1;32",
    "bad": "1;31",
    "doubt": "33",
    "positives": "33",
    "negatives": "34",
}

Line = Sequence[tuple[str, str]]  # pieces of text, each with its style


def render(document: Document, color: bool = False) -> str:
    title = [Text(document.title, "strong")] if document.title else []
    lines = _blocks([*title, *document.blocks], captions=bool(title))
    return "".join(_painted(line, color) + "\n" for line in lines)


def _painted(line: Line, color: bool) -> str:
    while line and not line[-1][0].strip():
        line = line[:-1]
    if line:
        line = [*line[:-1], (line[-1][0].rstrip(), line[-1][1])]
    return "".join(
        f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if color and style in _STYLES and text else text
        for text, style in line
    )


def _blocks(blocks: Sequence[Block], captions: bool) -> Iterator[Line]:
    """A command's summary is too short to need `captions` over its tables and sketches."""
    parts = filter(None, (list(_block(block, captions)) for block in blocks))
    for position, lines in enumerate(parts):
        if position:
            yield []
        yield from lines


def _block(block: Block, captions: bool = False) -> Iterator[Line]:
    match block:
        case Text():
            yield from ([(line, block.tone)] for line in wrap(block.text, WIDTH))
        case Headline():
            yield from _headline(block)
        case Facts():
            yield from _facts(block.facts)
        case Table():
            if captions and block.title:
                yield from _block(Text(block.title, "strong"))
            yield from _table(block)
        case Figure(chart=Distributions() as chart) if rows := sketch(chart):
            if captions:
                yield from _block(Text(block.title, "strong"))
            yield from _sketch(rows)
        case Section():
            *_, last = title = wrap(block.title, WIDTH - 4)
            yield from ([(line, "strong")] for line in title[:-1])
            yield [(last, "strong"), (" " + "─" * (WIDTH - width(last) - 1), "quiet")]
            yield []
            yield from _blocks(block.blocks, captions)


def _headline(headline: Headline) -> Iterator[Line]:
    lines: list[Line] = [[(line, "strong")] for line in wrap(headline.sentence, WIDTH)]
    badges: Line = [(f"{_GAP}[{badge.text}]", badge.tone) for badge in headline.badges]
    if sum(width(text) for text, _ in [*lines[-1], *badges]) <= WIDTH:
        lines[-1] = [*lines[-1], *badges]
    elif badges:
        lines.append([(badges[0][0].lstrip(), badges[0][1]), *badges[1:]])
    yield from lines


def _facts(facts: Sequence[Fact]) -> Iterator[Line]:
    margin = min(max([LABEL_WIDTH, *(width(fact.label) for fact in facts)]), _LONGEST_LABEL)
    for fact in facts:
        labels, lines = wrap(fact.label, margin), wrap(fact.text, WIDTH - margin - len(_GAP))
        for label, line in zip_longest(labels, lines, fillvalue=""):
            yield [(pad(label, margin) + _GAP, "quiet"), (line, fact.tone)]


def _table(table: Table) -> Iterator[Line]:
    rows = [[Text(title, "quiet") for title in table.header], *table.rows]
    texts = [
        [f"{cell.text}\n{cell.detail}" for cell in column] for column in zip(*rows, strict=True)
    ]
    if widths := fit(texts, table.align, WIDTH - len(_GAP) * (len(texts) - 1)):
        for row in rows:
            yield from _row(row, widths, table.align)
    else:
        for name, *cells in table.rows:
            yield from _block(Text(name.text, "strong"))
            titled = zip(table.header[1:], cells, strict=True)
            yield from _facts(
                [Fact(t, f"{c.text}\n{c.detail}".strip()) for t, c in titled if c.text]
            )
    if table.note:
        yield from _block(Text(table.note, "quiet"))


def _row(row: Sequence[Text], widths: list[int], align: str) -> Iterator[Line]:
    cells: list[Line] = [
        [(line, cell.tone) for line in wrap(cell.text, room)]
        + [(line, "quiet") for line in wrap(cell.detail, room) if line]
        for cell, room in zip(row, widths, strict=True)
    ]
    for pieces in zip_longest(*cells, fillvalue=("", "plain")):
        yield [
            (pad(text, room, side) + _GAP, style)
            for (text, style), room, side in zip(pieces, widths, align, strict=True)
        ]


def _sketch(rows: Sequence[Row]) -> Iterator[Line]:
    for row in rows:
        pieces = re.split(f"({CUTOFF})", row.text)
        yield [
            (pad(row.label, LABEL_WIDTH) + _GAP, "quiet"),
            *((piece, "strong" if piece == CUTOFF else row.series) for piece in pieces),
        ]
