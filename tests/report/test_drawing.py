"""Pictures put each value where it belongs, and stay within their frame whatever they are given."""

import math
from itertools import pairwise

import pytest

from threshcli.report.charts import (
    Axis,
    Box,
    Curves,
    Distributions,
    Flow,
    Forest,
    Interval,
    Line,
    Point,
    Resamples,
    ScorePanel,
    Zones,
)
from threshcli.report.drawing import shapes
from threshcli.report.drawing.axes import visible
from threshcli.report.drawing.layout import draw
from threshcli.report.drawing.scale import scale
from threshcli.report.drawing.shapes import WIDTH, Label, Shape
from threshcli.report.drawing.text_plots import CUTOFF, sketch
from threshcli.stats.results import Estimate
from threshcli.stats.selection_results import Histogram, Spread

HISTOGRAM = Histogram([0.0, 1.0, 2.0, 3.0, 4.0], [0, 1, 5, 900], [9, 4, 1, 0])
SPANS = [(0, 1), (-3, -3), (0, 0), (-1e300, 1e300), (1e-300, 3e-300), (1e15, 1e15 + 1), (0.1, 9e4)]


def scores(histogram=HISTOGRAM, thresholds=(2.0,), upward=True, name="", count=1):
    panel = ScorePanel(
        name=name,
        axis=Axis(name, log=histogram.log),
        histogram=histogram,
        thresholds=thresholds,
        upward=upward,
        cutoffs=name,
    )
    return Distributions([panel] * count, (name, f"No {name}"))


def every_chart(low, high, text):
    estimate, box = Estimate(low, -math.inf, high), Box(text, [text, "n = 1"])
    line = Line(text, [low, math.nan, low, high], [high, 0, low, high])
    return [
        *(
            scores(Histogram([low, high], [5], [0]), [low, math.inf], name=text, count=count)
            for count in (1, 3, 12)
        ),
        Resamples(Axis(text), Spread([low, high], [7]), math.inf),
        Curves(Axis(text), Axis(text, log=True), [line], [Point(text, estimate, estimate, "dot")]),
        Forest(
            Axis(text), [Interval(text, e, [high]) for e in (estimate, None, Estimate(None))], 0
        ),
        Zones([(text, [1, 0, 10**9])]),
        Flow(box, box, box, [(box, box)] * 3),
    ]


@pytest.mark.parametrize("text", ["", "W" * 300, "東京" * 50, "a b " * 80])
@pytest.mark.parametrize("span", SPANS)
def test_nothing_leaves_the_frame(span, text):
    for chart in every_chart(*map(float, span), text):
        drawing = draw(chart)
        for item in drawing.items:
            if isinstance(item, Shape):
                points = item.points
            else:
                (x, y), size = item.at, 0 if item.upright else shapes.length(item.text, item.size)
                start = x - size * {"start": 0, "middle": 0.5, "end": 1}[item.anchor]
                points = [(start, y), (start + size, y)]
            inside = (-3 <= x <= WIDTH + 3 and 0 <= y <= drawing.height for x, y in points)
            assert all(inside), (type(chart), item)


@pytest.mark.parametrize(
    ("span", "log", "texts"),
    [
        ((0, 1), False, "0 0.2 0.4 0.6 0.8 1"),
        ((-0.31, 0.12), False, "−0.3 −0.2 −0.1 0 0.1"),
        ((0.007, 4000), True, "0.01 0.1 1 10 100 1,000"),
        ((0.9, 30), True, "1 2 5 10 20"),
        ((0, 6e9), False, "0 2e9 4e9 6e9"),
    ],
)
def test_ticks_are_round(span, log, texts):
    assert [text for _, text in scale(Axis("", span, log), [], 0, 1).ticks(6)] == texts.split()


def test_a_line_is_cut_where_it_leaves_the_plot_and_at_a_gap():
    unit = scale(Axis("", (0, 1)), [], 0, 100)
    runs = visible([0, 0.2, 0.4, 0.6, 0.8, 1], [1, -1, 1, math.nan, 0.5, 0.5], unit, unit)
    rounded = [[(round(x), round(y)) for x, y in run] for run in runs]
    assert rounded == [[(0, 100), (10, 0)], [(30, 0), (40, 100)], [(80, 50), (100, 50)]]


def test_a_forest_plot_puts_limits_and_marks_at_their_ticks():
    rows = [Interval("a", Estimate(0.6, 0.2, 0.8), [0.4])]
    items = draw(Forest(Axis(""), rows)).items
    ticks = {item.text: item.at[0] for item in items if isinstance(item, Label)}
    [bar] = [item for item in items if getattr(item, "stroke", None) == shapes.BLUE]
    *_, mark = (item for item in items if getattr(item, "stroke", None) == shapes.ORANGE)
    drawn = [bar.points[0][0], mark.points[0][0], bar.points[1][0]]
    assert drawn == pytest.approx([ticks["0.2"], ticks["0.4"], ticks["0.8"]])


@pytest.mark.parametrize("log", [False, True])
def test_a_bars_area_is_its_share_of_the_class(log):
    histogram = Histogram([1.0, 2.0, 10.0, 100.0], [5, 5, 10], [30, 10, 0], log)
    items = draw(scores(histogram, [10.0])).items
    areas = []
    for fill in (shapes.PALE_ORANGE, shapes.PALE_BLUE):
        *_, outline = (item.points for item in items if getattr(item, "fill", None) == fill)
        base = outline[0][1]
        areas += [(b[0] - a[0]) * abs(a[1] - base) for a, b in pairwise(outline) if b[0] > a[0]]
    shares = [2 * area / sum(areas) for area in areas]
    assert shares == pytest.approx([0.25, 0.25, 0.5, 0.75, 0.25, 0])


@pytest.mark.parametrize("upward", [True, False])
@pytest.mark.parametrize("threshold", [-math.inf, -5.0, 0.0, 0.1, 2.0, 3.9, 4.0, math.inf])
def test_sketch_points_from_the_cutoff(threshold, upward):
    pointer, *bars, ticks = sketch(scores(thresholds=[threshold], upward=upward))
    cut = round(min(max(threshold / 4, 0), 1) * (len(bars[0].text) - 1))
    assert {row.text.index(CUTOFF) for row in bars} == {cut}
    assert pointer.text[cut] == ("┌" if upward else "┐") and len(pointer.text) <= 68
    assert ("off the scale" in pointer.text) == (not 0 <= threshold <= 4)
    assert ticks.text.split() == list("01234")


@pytest.mark.parametrize("thresholds", [(1.0, 3.0), (2.0, 2.0), (0.0, 4.0)])
def test_sketch_of_a_band_points_away_from_both_cutoffs(thresholds):
    pointer, bars, *_ = sketch(scores(thresholds=thresholds))
    cuts = bars.text.index(CUTOFF), bars.text.rindex(CUTOFF)
    assert (pointer.text.index("┐"), pointer.text.index("┌")) == cuts and len(pointer.text) <= 68


def test_sketch_shows_a_bin_of_one_subject():
    positives = sketch(scores())[2]
    assert set(positives.text.split(CUTOFF)[0]) == {" ", "▁"}


def test_sketch_of_skewed_scores_has_a_log_scale():
    histogram = Histogram([1.0, 10.0, 100.0], [5, 5], [5, 5], log=True)
    _, bars, *_, ticks = sketch(scores(histogram, [10.0]))
    left, right = bars.text.split(CUTOFF)
    assert left == right == "█" * len(left) and ticks.label == "log scale"
