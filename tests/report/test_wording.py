import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threshcli.report.drawing.text_width import shorten, width, wrap
from threshcli.report.wording import number, percent, short


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (None, "undefined"),
        (math.inf, "inf"),
        (-0.0, "0.000"),
        (2 / 3, "0.667"),
        (0.99996, "0.99996"),
        (0.00012, "0.00012"),
        (3.14159, "3.14"),
        (1.0004, "1.0004"),
        (150.0, "150"),
        (418849.2, "418,849"),
        (1e300, "1e+300"),
    ],
)
def test_numbers(value, written):
    assert number(value) == written


@given(st.floats(0.001, 1), st.sampled_from([0.5, 0.8, 0.8005, 0.95]))
def test_rounding_never_hides_which_side_of_a_mark_a_figure_is_on(value, mark):
    shown = float(number(value, [mark]))
    assert (shown < mark, shown > mark) == (value < mark, value > mark)


def test_a_limit_just_under_its_mark_gets_more_digits():
    assert (number(0.79996), number(0.79996, [0.8])) == ("0.800", "0.79996")


@pytest.mark.parametrize(
    ("threshold", "others", "written"),
    [
        (0.425159348385057, [], "0.425"),
        (0.99991, [0.99996], "0.9999"),
        (123456.789, [], "123457"),
        (3.0, [7.0], "3"),
        (-math.inf, [], "-inf"),
    ],
)
def test_a_threshold_in_few_digits(threshold, others, written):
    assert short(threshold, others) == written


@given(st.floats(allow_nan=False), st.floats(allow_nan=False))
def test_different_thresholds_are_never_written_alike(a, b):
    assert a == b or short(a, [b]) != short(b, [a])


def test_levels():
    levels = 0.95, 0.955, 1 - 0.05 / 3, 1 - 0.05 / 53 / 22100
    assert list(map(percent, levels)) == ["95%", "95.5%", "98.3%", "99.9999957%"]


@given(st.text(), st.integers(6, 80))
def test_any_text_fits(text, room):
    assert all(width(line) <= room for line in [*wrap(text, room), shorten(text, room)])


def test_wide_characters_take_two_cells_and_accents_none():
    assert (width("東京"), width("e\u0301")) == (4, 1)


def test_a_condition_stays_on_one_line():
    assert wrap("positive when score >= 0.68", 22) == ["positive when", "score >= 0.68"]
