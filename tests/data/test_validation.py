import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import pairs, read, rows

from threshcli import limits
from threshcli.data import arrow
from threshcli.data.dataset import Excluded
from threshcli.data.ids import read_ids
from threshcli.errors import InputError
from threshcli.stats.classifier import Cut


def labelled(*labels):
    return "score,label\n" + "".join(f"{n},{label}\n" for n, label in enumerate(labels))


def known(positive="", negative=""):
    """The labels of a lock's selection data."""
    return {"known_positive": tuple(positive.split()), "known_negative": tuple(negative.split())}


@pytest.mark.parametrize(
    "labels, options",
    [
        (["TRUE", "false"], {}),
        (["Positive", "negative"], {}),
        (["Case", "control"], {"positive": "case"}),
        (["0", "1"], {"positive": "0"}),
        (["2.0", "1"], {"positive": "2"}),
        (["None", "some"], {"positive": "none"}),
        (["6", "5"], {"positive_if": ">5"}),
        (["true", "false"], known("1", "0") | {"positive": "1"}),
        (["b", "a"], known(negative="a") | {"positive": "b"}),
    ],
)
def test_the_first_label_is_the_positive_one(labels, options):
    assert rows(read(labelled(*labels), **options)).labels.tolist() == [True, False]


@pytest.mark.parametrize(
    "labels, options, words",
    [
        (["1", "2"], {}, "'1', '2' do not say.*--positive"),
        (["1", "no"], {}, "--positive"),
        (["1", "yes"], {}, "--positive"),
        (["case", "control"], {"positive": "csae"}, "no label is the positive one"),
        (["yes", "no"], {"positive": "1"}, "no label is the positive one"),
        (
            ["case", "unsure"],
            known("case", "control") | {"positive": "case"},
            "line 3, column 'label': 'unsure'",
        ),
        (
            ["1", "0"],
            known("1", "2") | {"positive": "1"},
            "line 3, column 'label': '0' is not one of the lock",
        ),
        (["1", "2"], known("1", "0"), "line 3, column 'label': '2'"),
        (["true", "false"], known("0", "1") | {"positive": "0"}, "not one of the lock"),
    ],
)
def test_doubtful_labels_are_refused(labels, options, words):
    with pytest.raises(InputError, match=words):
        read(labelled(*labels), **options)


@pytest.mark.parametrize("labels", [known(), known("case", "control")])
def test_a_test_set_may_have_only_the_negative_label(labels):
    sample = read(labelled("control"), positive="case", **labels)
    assert pairs(sample) == [(0, False)]


def test_dropped_subjects_are_counted_by_class():
    content = "score,label,n\n1,1,1\n,1,2\nNULL,0,3\n4,,5\n,,7\n,,\n0,0,1\n9,1,0\n"
    plain, counted = read(content, drop_missing=True), read(content, drop_missing=True, count="n")
    assert plain.dataset.views[0].excluded == Excluded(1, 1, 2)
    assert counted.dataset.views[0].excluded == Excluded(2, 3, 12)
    assert pairs(counted) == [(1, True), (0, False)]


def test_counts_are_exact_beyond_32_bits():
    big = 2**40 + 1
    tally = rows(read(f"score,label,n\n2,1,{big}\n2,1,{big}\n1,0,{big}\n3,0,1\n", count="n")).tally
    counts = tally.counts(Cut(">=", 2))
    assert (counts.tp, counts.fp, counts.tn) == (2 * big, 1, big)


@pytest.mark.parametrize(
    "cell, options, words",
    [
        ("1.5", {"count": "x"}, "line 3.*not a count"),
        ("-1", {"count": "x"}, "not a count"),
        ("", {"count": "x"}, "not a count"),
        ("1e15", {"count": "x"}, "counts over"),
        ("NA", {"id": "x"}, "line 3.*gives no ID"),
        ("1.23457E+11", {"id": "x"}, "spreadsheet has rounded"),
        ("y" * 2000, {"id": "x"}, "over 1024 bytes"),
        ("", {"fold": "x"}, "line 3.*names no fold"),
        ("03/04/2026", {"time": "x"}, "line 3.*ISO 8601"),
        ("", {"time": "x"}, "gives no time"),
        ("2", {"id": "x", "by": ("x",)}, "a value for each subject"),
        ("1.2", {"score": "x", "probability": True}, "line 3.*not a probability"),
    ],
)
def test_a_bad_cell_in_another_column(cell, options, words):
    with pytest.raises(InputError, match=words):
        read(f"score,label,x\n0,0,1\n1,1,{cell}\n", **options)


def test_too_many_subgroups_are_refused():
    lines = "".join(f"{n},{n % 2},g{n // 3}\n" for n in range(3 * limits.GROUPS + 1))
    with pytest.raises(InputError, match="more than 1,000 different values"):
        read("score,label,site\n" + lines, by=("site",))


def test_subgroups_are_spelled_one_way_and_sorted():
    cells = ["10", " 9", "9.0", "Zu\u0308rich", "Z\u00fcrich", "NA"]
    content = "score,label,site\n" + "".join(f"1,1,{cell}\n" for cell in cells)
    codes, levels = read(content, by=("site",)).frame.groups["site"]
    assert (codes.tolist(), levels) == ([1, 0, 0, 2, 2, 3], ["9", "10", "Z\u00fcrich", "(missing)"])


@pytest.mark.parametrize(
    "cells",
    [
        ["1970-01-02", "1970-01-03"],
        ["1970/01/02", "1970/01/03"],
        ["1970-01-02T01:00+01:00", "1970-01-03T00:00:00Z"],
        ["1970-01-02 00:00:00", "1970-01-03T00:00:00Z"],
        ["86400", "172800.0"],
    ],
)
def test_times(cells):
    content = "score,label,day\n" + "".join(f"1,1,{cell}\n" for cell in cells)
    period = read(content, time="day").dataset.period
    assert (period.earliest, period.latest) == (86400, 172800)


def test_a_thousand_is_not_the_subgroup_one():
    levels = (
        read('score,label,dose\n1,1,1\n1,1,"1,000"\n', by=("dose",)).frame.groups["dose"].levels
    )
    assert levels == ["1", "1,000"]


def test_dropped_rows_need_no_time():
    content = "score,label,day\n" + ",1,\n" * 150 + "1,1,1970-01-02\n"
    assert read(content, time="day", drop_missing=True).dataset.period.latest == 86400


def test_dropped_counts_cannot_overflow():
    with pytest.raises(InputError, match="counts over"):
        read("score,label,n\n1,1,1\n" + ",1,1e15\n" * 10_000, count="n", drop_missing=True)


def test_minus_zero_is_zero():
    plain, signed = (read(f"score,label\n{zero},1\n").dataset for zero in ("0", "-0.0"))
    assert plain.content == signed.content


def digests(*ids):
    return read_ids(arrow.from_strings(ids))[0].tolist()


@pytest.mark.parametrize(
    "same",
    [
        ["7", "007", "7.0", " 7 ", "07,00", "\u00a07"],
        ["0", "000", "0.0"],
        ["100000", "100,000", "1e+05", "100000.0"],
        ["\u00e9", "e\u0301"],
    ],
)
def test_ids_that_a_spreadsheet_rewrites_stay_equal(same):
    assert len({*digests(*same), *(digests(one)[0] for one in same)}) == 1


def test_other_ids_stay_apart():
    ids = [
        "9007199254740992",
        "9007199254740993",
        "7",
        "70",
        "7.5",
        "A07",
        "A7",
        "0A7",
        "7.",
        "a7",
        "7,000",
    ]
    assert len(set(digests(*ids))) == len(ids)


@given(st.lists(st.text("abcdefg1", min_size=1, max_size=40), min_size=1, unique=True))
def test_an_ids_digest_depends_on_it_alone(ids):
    assert digests(*ids) == [digests(one)[0] for one in ids]
    assert len(set(digests(*ids))) == len(ids)
