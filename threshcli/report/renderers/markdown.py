"""A document as GitHub-flavoured Markdown, for a pull-request comment or a job summary."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from threshcli.errors import printable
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
from threshcli.report.drawing.text_plots import LABEL_WIDTH, sketch
from threshcli.report.drawing.text_width import pad, shorten
from threshcli.report.renderers.numbering import numbered

LIMIT = 65_536  # characters in a comment on GitHub
_LEFT_OUT = "Left out to fit a comment. The HTML report has it all."
_TOKEN = re.compile(r"[^\s|`]+|[|`\n]")
# GitHub finds mentions, links, references, emoji and math after it has undone backslashes.
# Only a code span stops it.
_ACTIVE = re.compile(r"[@$]|://|www\.|#\d|gh-\d|(?<!\d):[\w+-]+:", re.IGNORECASE)
_MARKUP = re.compile(r"[\\*\[\]~&#]|<(?!=|$)|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=>|[-+=](?![\d.])))")
_SEPARATORS = {"|": r"\|", "`": "&#96;", "\n": "<br>"}
_SIGNS = {"good": "✅ ", "bad": "❌ ", "doubt": "⚠️ "}


def render(document: Document) -> str:
    """Within LIMIT: the largest of the folded sections are left out first, and then the end."""
    title = [f"## {escape(document.title)}"] if document.title else []
    blocks = numbered(document.blocks)
    whole = "\n\n".join([*title, *_blocks(blocks, level=3)]) + "\n"
    folded = ("\n\n".join(_blocks(s.blocks, level)) for s, level in _folded(blocks, 3))
    for content in sorted(folded, key=len, reverse=True):
        if len(whole) <= LIMIT or len(content) <= len(_LEFT_OUT):
            break
        whole = whole.replace(f"</summary>\n\n{content}", f"</summary>\n\n{_LEFT_OUT}", 1)
    if len(whole) <= LIMIT:
        return whole
    ending = f"\n\n{_LEFT_OUT}\n"
    return whole[: whole.rfind("\n", 0, LIMIT - len(ending)) + 1].rstrip() + ending


def _folded(blocks: Sequence[Block], level: int) -> Iterator[tuple[Section, int]]:
    """The outermost folded sections, each with the level of the headings within it."""
    for block in blocks:
        if isinstance(block, Section):
            yield from [(block, level + 1)] if block.long else _folded(block.blocks, level + 1)


def escape(text: str) -> str:
    """On one line, and read as nothing but the text itself."""
    return _TOKEN.sub(_token, printable(text).strip())


def _token(match: re.Match[str]) -> str:
    if (token := match[0]) in _SEPARATORS:
        return _SEPARATORS[token]
    return f"`{token}`" if _ACTIVE.search(token) else _MARKUP.sub(r"\\\g<0>", token)


def _blocks(blocks: Iterable[Block], level: int) -> Iterator[str]:
    for block in blocks:
        match block:
            case Text():
                yield _paragraph(block)
            case Headline():
                yield f"**{escape(block.sentence)}**"
                yield " · ".join(
                    _SIGNS.get(b.tone, "") + f"**{escape(b.text)}**" for b in block.badges
                )
            case Facts() if block.facts:
                yield "\n".join(_fact(fact) for fact in block.facts)
            case Table():
                yield from _table(block)
            case Figure(chart=Distributions() as chart) if rows := sketch(chart):
                lines = [f"{pad(row.label, LABEL_WIDTH)} {row.text}".rstrip() for row in rows]
                picture = "\n".join(lines).replace("`", "'")  # which could end the fence
                yield f"**{escape(block.title)}**"
                yield f"```text\n{picture}\n```"
                yield _paragraph(Text(block.description))
            case Section(long=True):
                yield f"<details>\n<summary>{html.escape(shorten(block.title, 200))}</summary>"
                yield from _blocks(block.blocks, level + 1)
                yield "</details>"
            case Section():
                yield f"{'#' * level} {escape(block.title)}"
                yield from _blocks(block.blocks, level + 1)


def _paragraph(text: Text) -> str:
    return _BLOCK_START.sub(r"\1\\", _text(text))


def _fact(fact: Fact) -> str:
    bullet = f"- **{escape(fact.label)}:**" if fact.label else "  -"
    return f"{bullet} {_text(Text(fact.text, fact.tone))}"


def _text(text: Text) -> str:
    words = escape(text.text)
    if text.tone == "code" and re.fullmatch(r"[\w:+/=]+", text.text):
        words = f"`{text.text}`"
    elif words and text.tone in ("strong", "good", "bad"):
        words = f"**{words}**"
    return words + (f"<br><sub>{escape(text.detail)}</sub>" if text.detail else "")


def _table(table: Table) -> Iterator[str]:
    rows = [
        map(escape, table.header),
        ("--:" if side == ">" else ":--" for side in table.align),
        *(map(_text, row) for row in table.rows),
    ]
    yield f"**{escape(table.title)}**"
    yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if table.note:
        yield _paragraph(Text(table.note))
