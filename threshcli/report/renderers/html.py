"""A document as one page that needs no network and no script, or as a fragment for a notebook.

Every string of the document passes through `_escape`, and no other text of a user's is written.
"""

import html
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from threshcli.errors import printable
from threshcli.report.document import (
    Block,
    Document,
    Facts,
    Figure,
    Headline,
    Highlights,
    Section,
    Table,
    Text,
)
from threshcli.report.drawing.layout import draw
from threshcli.report.renderers import svg
from threshcli.report.renderers.numbering import numbered

_PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<header>
<h1>{title}</h1>
{opening}
</header>
<nav aria-label="Contents">
{links}
</nav>
<main>
{sections}
</main>
</body>
</html>
"""
_ALIGNMENT = {"<": "words", ">": "number"}


def render(document: Document) -> str:
    blocks = numbered(document.blocks)
    sections = list(enumerate((b for b in blocks if isinstance(b, Section)), start=1))
    return _PAGE.format(
        title=_escape(document.title),
        style=_style_sheet("page.css"),
        opening=_blocks([b for b in blocks if not isinstance(b, Section)], level=2),
        links="\n".join(f'<a href="#section{n}">{_escape(s.title)}</a>' for n, s in sections),
        sections="\n".join(
            f'<section id="section{n}">\n{_block(s, level=2)}\n</section>' for n, s in sections
        ),
    )


def fragment(document: Document) -> str:
    """It has no IDs, and its styles apply only within it."""
    title = [Text(document.title, "strong")] if document.title else []
    blocks = _blocks([*title, *document.blocks], level=4)
    return (
        f'<div class="threshcli">\n<style>{_style_sheet("notebook.css")}</style>\n{blocks}\n</div>'
    )


def _style_sheet(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _escape(text: str) -> str:
    return html.escape(printable(text))


def _element(tag: str, text: str, style: str = "plain") -> str:
    opening = tag if style == "plain" else f'{tag} class="{style}"'
    return f"<{opening}>{_escape(text)}</{tag}>"


def _blocks(blocks: Sequence[Block], level: int) -> str:
    """Figures, and stacks of narrow tables, are tiles that may stand two abreast."""
    parts = []
    for narrow, run in groupby(blocks, _is_narrow):
        if not narrow:
            parts += [_block(block, level) for block in run]
            continue
        tiles = []
        for kind, alike in groupby(run, type):
            stack = [_block(block, level) for block in alike]
            tiles += [f"<div>{''.join(stack)}</div>"] if kind is Table else stack
        parts += ['<div class="tiles">', *tiles, "</div>"]
    return "\n".join(parts)


def _is_narrow(block: Block) -> bool:
    return isinstance(block, Figure) or (isinstance(block, Table) and block.narrow)


def _block(block: Block, level: int) -> str:
    match block:
        case Text():
            return _element("p", block.text, block.tone)
        case Headline():
            badges = " ".join(_element("span", b.text, f"badge {b.tone}") for b in block.badges)
            return f'{_element("p", block.sentence, "decision")}\n<p class="badges">{badges}</p>'
        case Facts():
            return _facts(block)
        case Highlights():
            cards = (f"<div>{_element('dt', n)}<dd>{_cell(t)}</dd></div>" for n, t in block.figures)
            caption = _element("p", block.caption, "note")
            return "\n".join(['<dl class="highlights">', *cards, "</dl>", caption])
        case Table():
            return _table(block)
        case Figure():
            return _figure(block)
        case Section():
            heading = _element(f"h{min(level, 6)}", block.title)
            content = _blocks(block.blocks, level + 1)
            if block.long:
                return f"<details>\n<summary>{heading}</summary>\n{content}\n</details>"
            return f"{heading}\n{content}"


def _facts(facts: Facts) -> str:
    lines = ['<dl class="facts">']
    for fact in facts.facts:
        if fact.label:
            lines.append(_element("dt", fact.label))
        lines.append(_element("dd", fact.text, fact.tone))
    return "\n".join([*lines, "</dl>"])


def _cell(text: Text) -> str:
    detail = _element("small", text.detail) if text.detail else ""
    return _element("span", text.text, text.tone) + detail


def _table(table: Table) -> str:
    styles = [_ALIGNMENT[side] for side in table.align]
    header = "".join(
        f'<th scope="col" class="{style}">{_escape(title)}</th>' if title else "<td></td>"
        for title, style in zip(table.header, styles, strict=True)
    )
    starts = [
        f'<td class="{style}" data-column="{_escape(title)}">'
        for title, style in zip(table.header[1:], styles[1:], strict=True)
    ]
    lines = ['<div class="table">']
    if table.title:
        lines.append(_element("p", table.title, "title"))
    lines.append(f'<div class="scroll">\n<table class="{_on_a_phone(table)}">')
    lines.append(f"<thead><tr>{header}</tr></thead>\n<tbody>")
    for name, *cells in table.rows:
        row = (f"{start}{_cell(cell)}</td>" for start, cell in zip(starts, cells, strict=True))
        lines.append(f'<tr><th scope="row">{_cell(name)}</th>{"".join(row)}</tr>')
    lines.append("</tbody>\n</table>\n</div>")
    if table.note:
        lines.append(_element("p", table.note, "note"))
    return "\n".join([*lines, "</div>"])


def _on_a_phone(table: Table) -> str:
    """The style sheet's name for how the columns give way, as five do not fit side by side."""
    if table.align == "<>>><":  # estimates, and then small print
        return "paired"
    return "cards" if len(table.align) >= 5 else "columns"


def _figure(figure: Figure) -> str:
    spoken = _escape(f"{figure.title}. {figure.description}")
    return (
        f"<figure>\n{_element('p', figure.title, 'title')}\n"
        f'<div role="img" aria-label="{spoken}">{svg.render(draw(figure.chart))}</div>\n'
        f"{_element('figcaption', figure.description)}\n</figure>"
    )
