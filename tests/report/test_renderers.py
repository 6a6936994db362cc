"""Whatever a user writes must come out as that text, and as nothing else."""

import math
import re
from html.parser import HTMLParser

import matplotlib
import pytest
from markdown_it import MarkdownIt
from threshcli.report.renderers.text_plots import sketch
from threshcli.report.renderers.text_width import width

from threshcli.report.charts import Distributions, Interval, Intervals
from threshcli.report.document import Document, Fact, Facts, Figure, Headline, Section, Table, Text
from threshcli.report.renderers import html, markdown, terminal
from threshcli.stats.classifier import Decision
from threshcli.stats.results import Estimate, Histogram

AWKWARD = [
    "<script>alert(1)</script> &amp; <!-- ",
    '" onload="x" id="y"',
    "![a](x.png) [b](c) <https://example.org>",
    "a | b \\| c `d` \\",
    "@someone #12 www.example.org :smile: $x^$ `@a`",
    "**bold** _it_ ~~no~~",
    "1. one\n\n# two\n- three",
    "\x1b[2J\u202e",
    "東京大学" * 30,
    "x" * 300,
]
HISTOGRAM = Histogram([0.0, 1.0, 2.0, 3.0, 4.0], [0, 1, 5, 900], [9, 4, 1, 0])


def everywhere(text):
    table = Table([text, "n"], [[Text(text), Text("1,234.5", "strong", "1 to 2")]], "<>", text)
    chart = Intervals("Estimate", [Interval(text, Estimate(0.5, 0.4, math.inf), [0.45])])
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


def test_html_ignores_the_users_plotting_style():
    page = html.render(everywhere("plain"))
    with matplotlib.rc_context({"axes.facecolor": "red", "text.usetex": True}):
        assert html.render(everywhere("plain")) == page


def test_colour_changes_nothing_else():
    plain, painted = (terminal.render(everywhere("plain"), color) for color in (False, True))
    assert painted != plain == re.sub(r"\x1b\[[\d;]+m", "", painted)


def test_numbers_too_wide_for_a_table_are_listed_whole():
    numbers = [str(digit) * 30 for digit in range(1, 5)]
    table = Table(list("abcde"), [[Text("row"), *map(Text, numbers)]], "<>>>>")
    shown = terminal.render(Document([table]), color=False)
    assert all(n in shown for n in numbers) and max(map(len, shown.splitlines())) <= 80


@pytest.mark.parametrize("comparator", [">=", "<"])
@pytest.mark.parametrize("threshold", [-math.inf, -5.0, 0.0, 0.1, 2.0, 3.9, 4.0, math.inf])
def test_sketch_points_from_the_cutoff(threshold, comparator):
    pointer, *bars, ends = sketch(
        Distributions(HISTOGRAM, Decision(comparator, threshold), "score")
    )
    size = len(bars[0].left + bars[0].right)
    cut = round(min(max(threshold / 4, 0), 1) * size)
    assert {len(row.left) for row in bars} == {cut}
    assert pointer.left[cut] == ("┌" if comparator == ">=" else "┐") and len(pointer.left) <= 68
    assert ("off the scale" in pointer.left) == (not 0 <= threshold <= 4)
    assert ends.left.split() == ["0", "4"] and len(ends.left) == size + 1


def test_sketch_shows_a_bin_of_one_subject():
    positives = sketch(Distributions(HISTOGRAM, Decision(">=", 2.0), "score"))[2]
    assert set(positives.left) == {" ", "▁"}
