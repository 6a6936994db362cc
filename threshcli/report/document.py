"""What a reader is shown, before any format is chosen.

Every string here is plain text, whoever wrote it. Each renderer escapes all of them.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from threshcli.report.charts import Chart

Tone = Literal["plain", "strong", "quiet", "good", "bad", "doubt", "code"]


class Text(NamedTuple):
    """A paragraph, a badge, or a cell of a table."""

    text: str
    tone: Tone = "plain"
    detail: str = ""  # a line of small print under a cell


class Headline(NamedTuple):
    sentence: str
    badges: Sequence[Text] = ()


class Fact(NamedTuple):
    label: str  # empty if it continues the fact before
    text: str
    tone: Tone = "plain"


class Facts(NamedTuple):
    facts: Sequence[Fact]


class Table(NamedTuple):
    """The first cell of a row names it."""

    header: Sequence[str]
    rows: Sequence[Sequence[Text]]
    align: str  # "<" or ">" for each column
    note: str = ""
    narrow: bool = False  # it can stand beside a figure
    title: str = ""  # its caption in a paper, and the name of its file


class Highlights(NamedTuple):
    """A few figures in large type. They repeat a table, so plain formats leave them out."""

    caption: str
    figures: Sequence[tuple[str, Text]]


class Figure(NamedTuple):
    title: str
    description: str  # serves in place of the picture, too
    chart: Chart


class Section(NamedTuple):
    title: str
    blocks: Sequence["Block"]
    long: bool = False  # a format that has to be brief may fold it away


Block = Text | Headline | Facts | Table | Highlights | Figure | Section


class Document(NamedTuple):
    blocks: Sequence[Block]
    title: str = ""
