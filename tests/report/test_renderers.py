"""Whatever a user writes must come out as that text, and as nothing else."""

import csv
import io
import math
import re
import subprocess
import sys
import zipfile
from html.parser import HTMLParser
from xml.etree import ElementTree

import docx
import matplotlib
import pytest
from markdown_it import MarkdownIt

from threshcli.errors import printable
from threshcli.report import renderers
from threshcli.report.charts import Axis, Forest, Interval
from threshcli.report.document import Document, Fact, Facts, Figure, Headline, Section, Table, Text
from threshcli.report.drawing.text_width import width
from threshcli.report.renderers import html, markdown, terminal
from threshcli.stats.results import Estimate

AWKWARD = [
    "<script>alert(1)</script> &amp; <!-- ",
    '" onload="x" id="y"',
    "![a](x.png) [b](c) <https://example.org>",
    "a | b \\| c `d` \\",
    "@someone #12 www.example.org :smile: $x^$ `@a`",
    "**bold** _it_ ~~no~~",
    "1. one\n\n# two\n- three",
    "\x1b[2J\u202e\x00\uffff",
    "東京大学" * 30,
    "x" * 300,
]


def everywhere(text):
    row = [Text(text), Text("1,234.5", "strong", "1 to 2")]
    table = Table([text, "n"], [row], "<>", note=text, title=text)
    chart = Forest(Axis(text), [Interval(text, Estimate(0.5, 0.4, math.inf), [0.45])])
    blocks = [Text(text), Facts([Fact("Label", text)]), table, Figure(text, text, chart)]
    return Document([Headline(text, [Text("pass", "good")]), Section(text, blocks)], text)


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, [name for name, _ in attributes]))


def from_markdown(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)


@pytest.mark.parametrize("text", AWKWARD)
def test_terminal_fits_and_cannot_be_steered(text):
    shown = terminal.render(everywhere(text), color=False)
    assert max(map(width, shown.splitlines())) <= 80
    assert "1,234.5" in shown and not set(shown) & {"\x1b", "\u202e"}


@pytest.mark.parametrize("text", AWKWARD)
def test_markdown_keeps_its_structure(text):
    def structure(words):
        page = from_markdown(markdown.render(everywhere(words)))
        return [tag for tag, _ in Tags(page).found if tag not in ("code", "br")]

    assert structure(text) == structure("plain")


def test_what_github_would_act_on_is_code():
    page = from_markdown(markdown.escape(AWKWARD[4]))
    assert not re.search(r"[@$#]|www|smile", re.sub("<code>.*?</code>", "", page))
    assert re.sub("<.*?>", "", page).strip() == AWKWARD[4]


def test_html_gains_no_tag_or_attribute():
    def structure(words):
        # Ticks and spacing in a picture vary with the length of its labels.
        return {(tag, *names) for tag, names in Tags(html.render(everywhere(words))).found}

    plain = structure("plain")
    for text in (*AWKWARD[:2], AWKWARD[4], AWKWARD[8]):
        assert structure(text) == plain


def test_painted_figures_ignore_the_users_plotting_style_and_leave_it_alone():
    files = renderers.figure_files(everywhere("plain"))
    with matplotlib.rc_context({"figure.facecolor": "red", "text.usetex": True}):
        assert renderers.figure_files(everywhere("plain")) == files
        assert matplotlib.rcParams["text.usetex"]


def test_colour_changes_nothing_else():
    plain, painted = (terminal.render(everywhere("plain"), color) for color in (False, True))
    assert painted != plain == re.sub(r"\x1b\[[\d;]+m", "", painted)


def test_numbers_too_wide_for_a_table_are_listed_whole():
    numbers = [str(digit) * 30 for digit in range(1, 5)]
    table = Table(list("abcde"), [[Text("row"), *map(Text, numbers)]], "<>>>>")
    shown = terminal.render(Document([table]), color=False)
    assert all(n in shown for n in numbers) and max(map(len, shown.splitlines())) <= 80


def test_html_needs_no_plotting_library():
    program = (
        "import sys, threshcli.report.renderers.html; "
        "print(sorted({'matplotlib', 'numpy', 'docx'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr


def test_a_notebook_fragment_styles_nothing_outside_itself():
    fragment = renderers.notebook_html(everywhere(AWKWARD[0]))
    style = re.search("<style>(.*)</style>", fragment, re.DOTALL)[1]
    selectors = [part for rule in re.findall("([^{}]+){", style) for part in rule.split(",")]
    assert all(selector.strip().startswith(".threshcli") for selector in selectors)
    tags = Tags(fragment).found
    assert {tag for tag, _ in tags} >= {"table", "svg"}
    assert not any(tag in ("script", "html", "body") or "id" in names for tag, names in tags)


@pytest.mark.parametrize("text", [AWKWARD[0], AWKWARD[6], AWKWARD[7], AWKWARD[8]])
def test_word_holds_the_text_in_real_tables_and_captions(text):
    file = docx.Document(io.BytesIO(renderers.render(everywhere(text), "docx")))
    facts, table = ([cell.text for row in t.rows for cell in row.cells] for t in file.tables)
    shown = printable(text)
    assert facts == ["Label", shown] and table == [shown, "n", shown, "1,234.5\n1 to 2"]
    captions = [p.text for p in file.paragraphs if p.style.name == "Caption"]
    assert [caption.split(".")[0] for caption in captions] == ["Table 1", "Figure 1"]
    [picture] = file.inline_shapes
    assert round(picture.width.mm) == 89


def test_word_file_has_the_same_bytes_whenever_it_is_written():
    content = renderers.render(everywhere("plain"), "docx")
    assert renderers.render(everywhere("plain"), "docx") == content
    assert {member.date_time[0] for member in zipfile.ZipFile(io.BytesIO(content)).filelist} == {
        1980
    }


@pytest.mark.parametrize("text", ["../../ROC: curve?", AWKWARD[0], AWKWARD[7], AWKWARD[8]])
def test_figure_files_are_safely_named_and_a_column_wide(text):
    files = renderers.figure_files(everywhere(text))
    assert all(re.fullmatch(r"figure-01[-a-z0-9]*\.(svg|pdf)", name) for name in files)
    svg, pdf = files.values()
    assert ElementTree.fromstring(svg).get("width") == "89mm"
    points = float(re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", pdf)[1])
    assert points / 72 * 25.4 == pytest.approx(89)
    assert b"/Type3" not in pdf and b"CreationDate" not in pdf


def in_a_spreadsheet(text, align):
    table = Table(["name", "cell"], [[Text("row"), Text(text)]], f"<{align}", title="Results")
    [(name, content)] = renderers.table_files(Document([Section("Part", [table])])).items()
    assert name == "table-01-results.csv"
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))[1][1]


@pytest.mark.parametrize(
    "text", ["=1+1", " =A1", "@SUM(A1)", "+x", "-2+3", "007", "1-5", "3/4", "1e5", "SEPT2", "TRUE"]
)
def test_text_stays_text_in_a_spreadsheet(text):
    assert in_a_spreadsheet(text, "<") == f"'{text}"


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("1,234", "1234"),
        ("-0.05", "-0.05"),
        ("+0.05", "0.05"),
        ("3/4", "3 of 4"),
        ("0.1 to 0.2", "0.1 to 0.2"),
        ("-0.2 to -0.1", "−0.2 to −0.1"),
        ("=A1", "'=A1"),
        ("+1 +A1", "'+1 +A1"),
        ("+1 =A1", "'+1 =A1"),
    ],
)
def test_figures_stay_figures_in_a_spreadsheet(text, cell):
    assert in_a_spreadsheet(text, ">") == cell


def long_table(rows):
    return Table(["Group", "n"], [[Text(f"group {n}"), Text("12")] for n in range(rows)], "<>")


def test_markdown_gives_up_its_largest_fold_to_fit_a_comment():
    results = [Text("The result"), Section("Subgroups", [long_table(5000)], long=True)]
    document = Document([Section("Results", results), Section("Log", [long_table(9)], long=True)])
    shown = markdown.render(document)
    assert len(shown) <= markdown.LIMIT and shown.count("Left out to fit") == 1
    assert "The result" in shown and "Subgroups" in shown and shown.count("group 8 ") == 1


@pytest.mark.parametrize("block", [long_table(5000), Text("word " * 20_000)])
def test_markdown_is_cut_short_if_nothing_folds(block):
    shown = markdown.render(Document([Text("The result"), block]))
    assert len(shown) <= markdown.LIMIT and shown.startswith("The result")
    assert shown.splitlines()[-1].startswith("Left out to fit")
