"""A document as one page that needs no network and no script."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from threshcli.errors import printable
from threshcli.report.charts import Chart
from threshcli.report.document import Block, Document, Figure, Section, Table
from threshcli.report.renderers import plots as drawing


def render(document: Document) -> str:
    numbers = count(1)

    def draw(chart: Chart) -> Markup:
        return Markup(drawing.svg(chart, f"figure{next(numbers)}"))

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(draw=draw, rows_of=_rows, kind=lambda block: type(block).__name__)
    with drawing.house_style():
        page = environment.get_template("page.html").render(
            title=document.title,
            opening=[block for block in document.blocks if not isinstance(block, Section)],
            sections=[block for block in document.blocks if isinstance(block, Section)],
        )
    return printable(page) + "\n"


def _rows(blocks: Sequence[Block]) -> Iterator[list[list[Block]] | Block]:
    """Blocks that take the whole width, and lists of tiles that may stand two abreast.

    A tile is a figure, or a stack of narrow tables.
    """
    for narrow, run in groupby(blocks, _is_narrow):
        if not narrow:
            yield from run
            continue
        tiles: list[list[Block]] = []
        for kind, alike in groupby(run, type):
            stack = list(alike)
            tiles += [stack] if kind is Table else [[figure] for figure in stack]
        yield tiles


def _is_narrow(block: Block) -> bool:
    return isinstance(block, Figure) or (isinstance(block, Table) and block.narrow)
