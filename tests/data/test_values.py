"""Scores, labels and times as people have them."""

import math
import uuid

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from reading import pairs, procedure, read, rows, samples, selected

from threshcli.data import reading as readings
from threshcli.data.dataset import Excluded
from threshcli.errors import InputError
from threshcli.protocol.given_cutoffs import given_classifier


def scored(*cells):
    return "score,label\n" + "".join(f'"{cell}",{n % 2}\n' for n, cell in enumerate(cells))


def labelled(*labels):
    return "score,label\n" + "".join(f"{n},{label}\n" for n, label in enumerate(labels))


def classes(sample):
    return "".join("-+"[label] for label in rows(sample).labels.tolist())


def test_a_value_outside_the_range_ranks_just_beyond_its_limit():
    sample = read(scored("<0.01", "0.01", "> 5000", "≤3", ">=-2", "<0.01"))
    below, above = (lambda x, way=way: math.nextafter(x, way) for way in (-math.inf, math.inf))
    held = [below(0.01), 0.01, above(5000), below(3), above(-2), below(0.01)]
    assert rows(sample).scores.tolist() == held
    censoring = rows(sample).censoring
    assert (censoring.highest_below, censoring.lowest_above) == (3, -2)
    assert sample.dataset.views[0].censored == 5


def test_a_limit_may_have_a_decimal_comma():
    assert rows(read("score;label\n<0,5;0\n1,5;1\n")).scores.tolist() == [0.49999999999999994, 1.5]


@pytest.mark.parametrize(
    "cell, options, doubtful",
    [
        ("<3", {"threshold": 3}, False),
        ("<3", {"threshold": 2.9}, True),
        ("≤3", {"threshold": 3}, True),
        ("<=3", {"threshold": 3, "strict": True}, False),
        (">3", {"threshold": 3, "strict": True}, False),
        ("≥3", {"threshold": 3, "strict": True}, True),
        (">3", {"threshold": 4}, True),
        ("<3", {"threshold": 3, "direction": "lower"}, False),
        (">3", {"threshold": 3, "direction": "lower"}, False),
        ("≥3", {"threshold": 3, "direction": "lower"}, True),
        ("<3", {"rule_out": 2, "rule_in": 9}, True),
        ("<3", {"rule_out": 3, "rule_in": 9}, False),
    ],
)
def test_a_cell_is_dropped_only_if_its_call_is_in_doubt(tmp_path, cell, options, doubtful):
    sample = selected(tmp_path, scored(1, cell), missing="drop", **options)
    assert sample.dataset.views[0].excluded == Excluded(positives=int(doubtful))
    assert bool(sample.dataset.reading.pairs[0].cutoffs) == doubtful
    [again] = samples(tmp_path, scored(1, cell), [sample.dataset.reading])
    assert again.dataset == sample.dataset


def test_only_its_own_groups_cutoff_puts_a_cell_in_doubt(tmp_path):
    content = "score,label,sex\n<3,0,M\n<3,1,F\n9,1,F\n"
    with pytest.raises(InputError, match=r"line 3.*either side"):
        selected(tmp_path, content, per="sex", threshold="F=2,M=5")


def test_whether_a_limit_is_included_is_part_of_the_content():
    assert read(scored("<3", 5)).dataset.content != read(scored("≤3", 5)).dataset.content
    assert read(scored("<3", 5)).dataset.content == read(scored("< 3.0", 5)).dataset.content


@pytest.mark.parametrize(
    "content, na",
    [
        (scored(1, 2, -99), "-99"),
        (scored(1, 2, "-99.0"), "-99"),
        (scored(1, 2, " qns "), "QNS"),
        (scored(1, 2, "inf"), "inf"),
        (scored(1, 2, "<1"), "<1"),
        ({"score": np.float32([1, 2, -99.9]), "label": [0, 1, 0]}, "-99.9"),
    ],
)
def test_a_code_for_no_score(content, na):
    sample = read(content, na=(na,), drop_missing=True)
    assert pairs(sample) == [(1, False), (2, True)]
    assert sample.dataset.views[0].excluded == Excluded(negatives=1)


def test_a_code_for_no_score_leaves_stored_numbers_alone():
    columns = {"score": [1.234, math.inf], "label": [1, 0]}
    assert pairs(read(columns, na=("inf",), decimal=",", drop_missing=True)) == [(1.234, True)]


def test_scores_in_words():
    content = scored("Low", " HIGH", "2+", "invalid", ".")
    sample = read(content, levels=("low", "2+", "high"), na=("invalid",), drop_missing=True)
    assert rows(sample).scores.tolist() == [1, 3, 2]


def test_float32_is_noted_and_changes_no_digest():
    narrow = read({"score": np.float32([0.7, 0.1]), "label": [1, 0]})
    wide = read({"score": np.float32([0.7, 0.1]).astype(float), "label": [1, 0]})
    assert rows(narrow).float32 and not rows(wide).float32
    assert narrow.dataset.content == wide.dataset.content


@pytest.mark.parametrize(
    "labels, options, expected",
    [
        ("T1 T2 UA", {"positive": ["T1", "t2"]}, "++-"),
        ("cat dog fox", {"positive": "cat", "negative": "*"}, "+--"),
        ("1 0 2", {"negative": "*"}, "+--"),
        ("ill well", {"negative": "well"}, "+-"),
        ("1 -1 0", {"exclude": -1}, "+-"),
        ("7 -1 3", {"exclude": -1, "positive_if": "<5"}, "-+"),
        ("1 2", {"positive": "01"}, "+-"),
        ("01 02", {"positive": "1"}, "+-"),
        ("01 1", {"positive": "01"}, "+-"),
        ("01 1", {"positive": "1"}, "-+"),
        ("normal normal", {"maximize": "flag_rate", "require": "fpr<=0.05"}, "--"),
        ("fraud fraud", {"minimize": "flag_rate", "require": "recall>=0.9"}, "++"),
    ],
)
def test_named_labels(tmp_path, labels, options, expected):
    assert classes(selected(tmp_path, labelled(*labels.split()), **options)) == expected


@pytest.mark.parametrize(
    "labels, options, words",
    [
        ("2 0 0 1", {"positive": 1}, "line 2.*'2' is a third"),
        ("1 -1", {"negative": 0}, "'-1' is a label that was not named"),
        ("cat dog", {"positive": "cta", "negative": "*"}, "no label is the positive one"),
        ("cat dog", {"negative": "*"}, "do not say which"),
        ("odd odd", {}, "do not say which"),
        ("odd odd", {"maximize": "flag_rate", "require": "flag_rate<=0.1"}, "do not say which"),
    ],
)
def test_labels_that_leave_doubt(tmp_path, labels, options, words):
    with pytest.raises(InputError, match=words):
        selected(tmp_path, labelled(*labels.split()), **options)


def test_excluded_labels_count_as_unlabelled(tmp_path):
    sample = selected(tmp_path, labelled("Ill", "unsure", "well"), positive="ill", exclude="unsure")
    [view] = sample.dataset.views
    assert (view.positive_labels, view.negative_labels) == (("Ill",), ("well",))
    assert view.excluded == Excluded(unlabelled=1)


def test_an_excluded_row_needs_no_score(tmp_path):
    sample = selected(tmp_path, "score,label\n1,1\n,-1\n", exclude=-1)
    assert sample.dataset.views[0].excluded == Excluded(unlabelled=1)


def test_a_long_list_of_other_labels_is_not_kept(tmp_path):
    others = (f"note {n}" for n in range(50))
    sample = selected(tmp_path, labelled("cat", *others), positive="cat", negative="*")
    assert sample.dataset.views[0].negative_labels == ("*",)


def held_out(folder, content, selection, **options):
    locked = procedure(threshold=1, **options)
    reading = readings.evaluation_reading(
        locked, given_classifier(locked), selection=selection.dataset
    )
    return samples(folder, content, [reading])[0]


def test_after_normal_data_the_other_label_is_positive(tmp_path):
    normal = selected(tmp_path, labelled("normal"), maximize="flag_rate", require="fpr<=0.05")
    assert classes(held_out(tmp_path, labelled("attack", "normal"), normal)) == "+-"
    for labels in (["benign"], ["benign", "attack"], ["0", "1"]):
        with pytest.raises(InputError, match="not one of the lock's labels"):
            held_out(tmp_path, labelled(*labels), normal)


def test_test_data_may_have_new_labels_only_under_a_star(tmp_path):
    star = {"positive": "cat", "negative": "*"}
    selection = selected(tmp_path, labelled("cat", "dog"), **star)
    assert selection.dataset.views[0].negative_labels == ("*",)
    assert classes(held_out(tmp_path, labelled("cat", "fox"), selection, **star)) == "+-"
    with pytest.raises(InputError, match="no label is the positive one"):
        held_out(tmp_path, labelled(1, 0), selection, **star)
    selection = selected(tmp_path, labelled("cat", "dog"), positive="cat")
    with pytest.raises(InputError, match="'fox' is not one of the lock's"):
        held_out(tmp_path, labelled("cat", "fox"), selection, positive="cat")


@pytest.mark.parametrize(
    "codes, texts, options",
    [
        ([2, 1], ["ill", "well"], {"positive": "ill"}),
        ([2, 1], ["ill", "well"], {"positive": "2"}),
        ([2, 1], ["ill", "well"], {"positive": "2", "negative": "well"}),
        ([1, 0], ["ill", "well"], {}),
        ([1, 2], ["Yes", "No"], {}),
        ([0, 1], ["Yes", "No"], {}),
    ],
)
def test_a_stata_label_by_its_code_or_its_text(tmp_path, codes, texts, options):
    data = pd.DataFrame({"score": [0.9, 0.1], "label": codes, "sex": [1, 2]})
    meanings = {"label": dict(zip(codes, texts, strict=True)), "sex": {1: "F", 2: "M"}}
    data.to_stata(tmp_path / "data.dta", write_index=False, value_labels=meanings)
    sample = selected(tmp_path, tmp_path / "data.dta", by="sex", **options)
    assert classes(sample) == "+-" and sample.frame.groups["sex"].levels == ["F", "M"]


@pytest.mark.parametrize(
    "cell",
    [
        "2026-03-28 00:00:00 UTC",
        "2026-03-28 00:00:00.000 UTC",
        "2026-03-28 01:00:00 +0100",
        "2026-03-28 01:00:00 +01:00",
        "2026-03-28 00:00:00 +0000 UTC",
        "20260328T000000Z",
        "2026/03/28 00:00:00 GMT",
    ],
)
@pytest.mark.parametrize("other", [None, "2026-03-28"])
def test_spellings_of_a_time(cell, other):
    period = read(f"score,label,t\n1,1,{cell}\n0,0,{other or cell}\n", time="t").dataset.period
    assert (period.kind, period.earliest, period.latest) == ("date", 1774656000, 1774656000)


@pytest.mark.parametrize(
    "ids, rounded",
    [
        (pa.array([1e15, 2.0]), True),
        (pa.array([1e15 - 1, 2.0]), False),
        (pa.array([2.0**24, 2.0], "float32"), True),
        (pa.array([10**17, 2]), False),
        (pa.array(["1.2345678901234568e+17", "2"]), True),
        (pa.array(["1.2345678901234568E17", "2"]).cast("large_string"), True),
        (pa.array(["1e17", "2"]), False),
        ('{"id": 1e17, "score": 1, "label": 1}\n{"id": 2, "score": 0, "label": 0}', True),
        (pa.array(["1234567890123456.0", "2"]), True),
        (pa.array(["1234567890123456", "2.0"]), False),
    ],
)
def test_ids_that_a_float_may_have_rounded(tmp_path, ids, rounded):
    reading = readings.selection_reading(procedure())
    content = ids if isinstance(ids, str) else {"id": ids, "score": [1, 2], "label": [0, 1]}
    [sample] = samples(tmp_path, content, [reading])
    assert ("floating-point" in str(sample.objection)) == rounded


def test_a_uuid_is_its_text():
    ids = [uuid.UUID(int=7919**9 * n) for n in (1, 2)]
    stored = pa.array([one.bytes for one in ids], pa.uuid())
    first, second = (
        read({"id": column, "score": [1, 2], "label": [0, 1]}).dataset
        for column in (stored, list(map(str, ids)))
    )
    assert first.ids == second.ids
