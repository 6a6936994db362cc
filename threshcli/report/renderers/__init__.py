"""A document in each format that it can be written in. Each renderer is imported when used."""

import re
from collections.abc import Iterator, Sequence
from importlib import import_module

from threshcli.report.document import Block, Document, Figure, Section, Table
from threshcli.report.renderers.numbering import numbered

_MODULES = {"text": "terminal", "md": "markdown", "html": "html", "docx": "word"}
FORMATS = tuple(_MODULES)


def render(document: Document, format: str) -> bytes:
    """The document in one of FORMATS. The same document always gives the same bytes."""
    content: str | bytes = import_module(f"{__name__}.{_MODULES[format]}").render(document)
    return content.encode() if isinstance(content, str) else content


def notebook_html(document: Document) -> str:
    """A fragment for `_repr_html_`, whose styles reach nothing outside it."""
    from threshcli.report.renderers import html

    return html.fragment(document)


def figure_files(document: Document) -> dict[str, bytes]:
    """Each figure as SVG and PDF, by file name."""
    from threshcli.report.drawing.layout import draw
    from threshcli.report.renderers import painted, svg

    figures = [block for block in _leaves(numbered(document.blocks)) if isinstance(block, Figure)]
    files = {}
    for figure in figures:
        name, drawing = _file_name(figure.title), draw(figure.chart)
        files[f"{name}.svg"] = svg.render(drawing).encode()
        files[f"{name}.pdf"] = painted.render(drawing, "pdf")
    return files


def table_files(document: Document) -> dict[str, bytes]:
    """Each table as CSV, by file name."""
    from threshcli.report.renderers import spreadsheet

    tables = [block for block in _leaves(numbered(document.blocks)) if isinstance(block, Table)]
    return {f"{_file_name(table.title)}.csv": spreadsheet.render(table) for table in tables}


def _leaves(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Section):
            yield from _leaves(block.blocks)
        else:
            yield block


def _file_name(title: str) -> str:
    """Such as "figure-02-roc-curve". A title may hold a user's text, so little of it is kept."""
    kind, number, *words = re.findall("[a-z0-9]+", title.lower()[:70])
    return "-".join([kind, number.zfill(2), *words])
