"""A document as a Word file, with real headings, tables and captions."""

import io
import zipfile
from collections.abc import Sequence
from datetime import UTC, datetime

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Mm, Pt, RGBColor
from docx.table import Table as WordTable
from docx.text.paragraph import Paragraph

from threshcli.errors import printable
from threshcli.report.document import Block, Document, Facts, Figure, Headline, Section, Table, Text
from threshcli.report.drawing.layout import draw
from threshcli.report.drawing.shapes import COLUMN_MM, GREY, INK, RULE
from threshcli.report.drawing.text_width import shorten, width
from threshcli.report.renderers import painted
from threshcli.report.renderers.numbering import numbered

_PAGE, _MARGIN = (210, 297), 22  # A4, in millimetres
_TEXT_WIDTH = _PAGE[0] - 2 * _MARGIN
_LABEL_WIDTH = 32
_COLORS = {"quiet": GREY, "good": "#00664a", "bad": "#b02a12", "doubt": "#7d5200"}
# A style's size, the space before and after it, whether it is bold, and its colour.
_STYLES = {
    "Normal": (10, 0, 6, False, INK),
    "Body Text": (10, 6, 6, False, INK),
    "Body Text 2": (9, 2, 2, False, INK),  # in tables
    "Body Text 3": (8.5, 3, 10, False, GREY),  # notes
    "Title": (12, 0, 4, True, GREY),
    "Subtitle": (18, 0, 6, True, INK),
    "Heading 1": (14, 18, 6, True, INK),
    "Heading 2": (11.5, 14, 4, True, INK),
    "Heading 3": (10, 10, 4, True, INK),
    "Caption": (9, 10, 4, False, INK),
}
_EPOCH = datetime(1980, 1, 1, tzinfo=UTC)  # the earliest that a zip file can record


def render(document: Document) -> bytes:
    writer = _Writer(document.title)
    writer.blocks(numbered(document.blocks), level=1)
    saved, undated = io.BytesIO(), io.BytesIO()
    writer.file.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()


class _Writer:
    def __init__(self, title: str) -> None:
        self.file = docx.Document()
        about = self.file.core_properties
        about.title, about.author, about.comments = shorten(title, 200), "", ""
        about.created = about.modified = _EPOCH
        page = self.file.sections[0]
        page.page_width, page.page_height = map(Mm, _PAGE)
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(_MARGIN)
        [footer] = page.footer.paragraphs
        footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
        footer._p.append(
            parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r/></w:fldSimple>')
        )
        for name, (size, before, after, bold, color) in _STYLES.items():
            style = self.file.styles[name]
            # The template's own borders and theme fonts would win over what is set here.
            for setting in style.element.xpath("w:rPr | w:pPr/w:pBdr"):
                setting.getparent().remove(setting)
            font, spacing = style.font, style.paragraph_format
            font.name, font.size, font.bold, font.color.rgb = "Arial", Pt(size), bold, _rgb(color)
            spacing.space_before, spacing.space_after = Pt(before), Pt(after)
            spacing.line_spacing = 1.1
        if title:
            self.paragraph("Title", Text(title))

    def paragraph(self, style: str, *texts: Text) -> Paragraph:
        paragraph = self.file.add_paragraph(style=style)
        for text in texts:
            _write(paragraph, text)
        return paragraph

    def blocks(self, blocks: Sequence[Block], level: int) -> None:
        for block in blocks:
            match block:
                case Text():
                    self.paragraph("Body Text", block)
                case Headline():
                    self.paragraph("Subtitle", Text(block.sentence))
                    badges = (Text(f"[{badge.text}]  ", badge.tone) for badge in block.badges)
                    self.paragraph("Body Text", *badges)
                case Facts() if block.facts:
                    rows = [[Text(f.label, "quiet"), Text(f.text, f.tone)] for f in block.facts]
                    self.grid(rows, "<<", [_LABEL_WIDTH, _TEXT_WIDTH - _LABEL_WIDTH])
                    self.paragraph("Body Text 2")  # or Word would join it to the next table
                case Table():
                    self.table(block)
                case Figure():
                    self.figure(block)
                case Section():
                    self.paragraph(f"Heading {min(level, 3)}", Text(block.title))
                    self.blocks(block.blocks, level + 1)

    def caption(self, title: str, description: str = "") -> Paragraph:
        return self.paragraph("Caption", Text(f"{title}. ", "strong"), Text(description))

    def figure(self, figure: Figure) -> None:
        paragraph = self.paragraph("Body Text")
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        paragraph.paragraph_format.keep_with_next = True
        paragraph.paragraph_format.space_before = Pt(16)
        png = io.BytesIO(painted.render(draw(figure.chart), "png"))
        picture = paragraph.add_run().add_picture(png, width=Mm(COLUMN_MM))
        picture._inline.docPr.set("descr", printable(figure.description))
        self.caption(figure.title, figure.description)

    def table(self, table: Table) -> None:
        """Ruled as journals rule them: above, under the header, and below."""
        self.caption(table.title).paragraph_format.keep_with_next = True
        rows = [[Text(title, "strong") for title in table.header], *table.rows]
        grid = self.grid(rows, table.align, _column_widths(rows), together=len(rows) <= 15)
        sides = _border("top", INK) + _border("bottom", INK) + _border("insideH", RULE)
        layout = grid._tbl.tblPr.xpath("w:tblLayout")[0]  # the schema has borders before it
        layout.addprevious(parse_xml(f"<w:tblBorders {nsdecls('w')}>{sides}</w:tblBorders>"))
        header = grid.rows[0]
        header._tr.get_or_add_trPr().append(parse_xml(f"<w:tblHeader {nsdecls('w')}/>"))
        for cell in header.cells:
            under = f"<w:tcBorders {nsdecls('w')}>{_border('bottom', INK)}</w:tcBorders>"
            cell._tc.get_or_add_tcPr().append(parse_xml(under))
        self.paragraph("Body Text 3", Text(table.note))

    def grid(
        self,
        rows: Sequence[Sequence[Text]],
        align: str,
        widths: Sequence[float],
        together: bool = False,
    ) -> WordTable:
        grid: WordTable = self.file.add_table(0, len(widths))
        grid.autofit = False
        for column, millimetres in zip(grid.columns, widths, strict=True):
            column.width = Mm(millimetres)
        style = self.file.styles["Body Text 2"].style_id
        for row in rows:
            added = grid.add_row()  # type: ignore[no-untyped-call]
            added._tr.get_or_add_trPr().append(parse_xml(f"<w:cantSplit {nsdecls('w')}/>"))
            for cell, text, side in zip(added.cells, row, align, strict=True):
                [paragraph] = cell.paragraphs
                paragraph._p.style = style  # by name, python-docx searches the styles each time
                if together:
                    paragraph.paragraph_format.keep_with_next = True
                if side == ">":
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
                _write(paragraph, text)
        return grid


def _write(paragraph: Paragraph, text: Text) -> None:
    font = paragraph.add_run(printable(text.text)).font
    if text.tone in ("strong", "good", "bad"):
        font.bold = True
    if text.tone in _COLORS:
        font.color.rgb = _rgb(_COLORS[text.tone])
    if text.tone == "code":
        font.name, font.size = "Courier New", Pt(8)
    if text.detail:
        _write(paragraph, Text(f"\n{text.detail}", "quiet"))


def _column_widths(rows: Sequence[Sequence[Text]]) -> list[float]:
    """Each column has room for its longest word, and a share of the rest for its longest line."""
    columns = [[f"{c.text}\n{c.detail}" for c in column] for column in zip(*rows, strict=True)]
    words = [max(map(width, " ".join(column).split()), default=0) for column in columns]
    lines = [max(map(width, "\n".join(column).split("\n"))) for column in columns]
    least = [4.5 + 1.8 * min(word, 20) for word in words]
    wanted = [1 + max(min(line, 60) - word, 0) for line, word in zip(lines, words, strict=True)]
    spare = max(_TEXT_WIDTH - sum(least), 0)
    widths = [room + spare * more / sum(wanted) for room, more in zip(least, wanted, strict=True)]
    return [room * _TEXT_WIDTH / sum(widths) for room in widths]


def _border(side: str, color: str) -> str:
    return f'<w:{side} w:val="single" w:sz="4" w:color="{color[1:]}"/>'


def _rgb(color: str) -> RGBColor:
    return RGBColor.from_string(color[1:].upper())
