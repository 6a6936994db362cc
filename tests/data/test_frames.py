"""Columns by role, the rows that are dropped, and what readings of one file share."""

import logging
import random
import tracemalloc

import numpy as np
import pytest
from msgspec.structs import replace
from reading import pairs, procedure, read, rows, samples, selected

from threshcli import limits
from threshcli.data import reading as readings
from threshcli.data.column_plan import is_named_like_an_id
from threshcli.data.dataset import Excluded
from threshcli.data.decision_columns import decision_columns, decision_kinds
from threshcli.data.formats.detect import open_reader
from threshcli.data.reading import Renaming, adapted, renamings, selection_reading
from threshcli.data.sample import read_frame
from threshcli.data.scan import scan
from threshcli.data.source import opened
from threshcli.errors import InputError
from threshcli.protocol.given_cutoffs import given_classifier
from threshcli.protocol.schema import Baseline, FileFormat

HEADS = {"heads": "a,b", "score": "p_{head}", "label": "{head}"}
PER = {"per": "g", "threshold": "F=1,M=2,U=3"}
UNLABELLED = {"maximize": "flag_rate", "require": "flag_rate<=0.5"}


def locked(baseline=None, **options):
    given = procedure(**{"threshold": 0.5} | options)
    return readings.evaluation_reading(given, given_classifier(given), baseline)


def test_the_content_of_a_plain_reading_is_that_of_format_1():
    content = (
        "id,score,label,n,g,f,t\n007,.9,1,2,.,1,5\nb,.2,0,1,x,2,6\nc,,0,3,x,2,\nd,.4,1,0,y,1,7\n"
    )
    options = {"count": "n", "by": ("g",), "fold": "f", "time": "t", "drop_missing": True}
    sample = read(content, **options)
    assert (
        sample.dataset.content == "12bf5e410755dd5111a9099fd71dface168be01ebae93eef359743b7d6feca57"
    )
    assert sample.frame.groups["g"].levels == ["x", "(missing)"]


def test_every_column_in_use_is_in_the_content_whatever_the_order(tmp_path):
    options = {**HEADS, "minimize": "cost", "cost_fp": "x", "cost_fn": "y", "weight": "w"}
    options |= {"cluster": "u", "per": "g"}
    names = ["p_a", "a", "p_b", "b", "x", "y", "w", "u", "g", "id"]
    columns = {name: [1, 0] if name in "ab" else [1, 2] for name in names}

    def content(changed):
        return selected(tmp_path, columns | changed, **options).dataset.content

    assert content({}) == content({name: column[::-1] for name, column in columns.items()})
    swapped = {content({name: column[::-1]}) for name, column in columns.items()}
    assert len(swapped | {content({})}) == len(names) + 1


def test_a_row_that_one_head_lacks_is_dropped_for_all(tmp_path):
    content = "p_a,a,p_b,b\n.9,1,.1,0\n,1,.2,0\n.3,0,.8,\n.2,0,.7,1\n"
    sample = selected(tmp_path, content, missing="drop", **HEADS)
    assert [view.scores.tolist() for view in sample.views] == [[0.9, 0.2], [0.1, 0.7]]
    assert [view.excluded for view in sample.dataset.views] == [
        Excluded(positives=1, negatives=1),
        Excluded(negatives=1, unlabelled=1),
    ]


def test_a_missing_heads_column_is_named(tmp_path):
    with pytest.raises(InputError, match="no column 'p_b'"):
        selected(tmp_path, "p_a,a,b\n1,1,1\n", **HEADS)


def test_a_baseline_has_its_own_levels_and_codes(tmp_path):
    old = procedure(score="strip", levels="neg,pos", threshold="pos")
    reading = locked(Baseline(given_classifier(old), na=("void",)), missing="drop", na=-1)
    [sample] = samples(tmp_path, "score,label,strip\n.9,1,pos\n.2,0,neg\n.4,1,void\n", [reading])
    assert [view.scores.tolist() for view in sample.views] == [[0.9, 0.2], [2, 1]]


def test_a_row_of_no_weight_is_absent(tmp_path):
    clean = "score,label,w\n.9,1,2\n.1,0,.5\n"
    sample = selected(tmp_path, clean + ".5,1,0\n,,0\n", weight="w")
    assert sample.dataset.content == selected(tmp_path, clean, weight="w").dataset.content
    assert sample.frame.dropped is None and sample.frame.weights.tolist() == [2, 0.5]


def test_a_cost_is_needed_only_where_that_error_can_occur(tmp_path):
    options = {"minimize": "cost", "cost_fp": 1, "cost_fn": "c"}
    assert selected(tmp_path, "score,label,c\n.9,1,7\n.1,0,\n", **options).frame.cost_fn[0] == 7
    with pytest.raises(InputError, match=r"line 2.*gives no cost"):
        selected(tmp_path, "score,label,c\n.9,1,\n.1,0,7\n", **options)


def test_dropped_rows_keep_what_the_worst_case_needs(tmp_path):
    content = "id,score,label,w,g\na,.9,1,2,F\nb,.1,0,9,F\na,,1,3,M\n,.5,,,F\n,.6,,1,F\n"
    sample = selected(tmp_path, content, missing="drop", weight="w", by="g")
    dropped, unlabelled = rows(sample).dropped
    assert unlabelled.tolist() == [False, True, True] and dropped.weights.tolist() == [3, 9, 1]
    assert dropped.ids[0] == sample.frame.ids[0] and dropped.subject_count == 3
    assert (sample.frame.groups["g"].levels, dropped.groups["g"].levels) == (["F"], ["F", "M"])


def test_groups_are_spelled_as_their_cutoffs_are(tmp_path):
    sample = selected(tmp_path, "score,label,g\n1,1,1\n0,0,2\n", per="g", threshold="1.0=5,2=6,3=7")
    assert sorted(sample.frame.groups["g"].levels) == ["1.0", "2"]


def test_labels_may_be_absent_only_if_no_metric_needs_them(tmp_path):
    sample = selected(tmp_path, "score\n1\n2\n", **UNLABELLED)
    assert not rows(sample).labelled and sample.dataset.views[0].label is None
    negatives = selected(tmp_path, "score,label\n1,0\n2,0\n", **UNLABELLED)
    assert rows(negatives).labelled and negatives.dataset.content != sample.dataset.content
    for options in (UNLABELLED | {"label": "y"}, UNLABELLED | {"require": "fpr<=0.1"}):
        with pytest.raises(InputError, match="has no column"):
            selected(tmp_path, "score\n1\n2\n", **options)


def test_only_test_data_need_the_subgroups(tmp_path):
    content = "score,label,sex\n1,1,F\n"
    assert selected(tmp_path, content, by=["site", "sex"]).dataset.reading.by == ("sex",)
    with pytest.raises(InputError, match="no column 'site'"):
        samples(tmp_path, content, [locked(by="site")])


def test_an_id_is_one_subject_whatever_its_count():
    data = read("id,score,label,n\na,1,1,100\nb,0,0,100\n", count="n").dataset
    assert (data.subjects, data.repeated) == (2, True)


def test_clusters_repeat_but_ids_count_the_subjects():
    data = read("id,score,label,u\na,1,1,x\nb,0,0,x\nc,0,0,y\n", cluster="u").dataset
    assert (data.subjects, data.clusters, data.repeated) == (3, 2, True)


@pytest.mark.parametrize("name", ["patient_id", "TxnID", "userId", "ID Number", "MRN", "uuid"])
def test_names_of_identifiers(name):
    assert is_named_like_an_id(name)


@pytest.mark.parametrize("name", ["paid", "IDH1", "covid", "valid_idx", "patient_age", "FLUID"])
def test_other_names(name):
    assert not is_named_like_an_id(name)


@pytest.mark.parametrize(
    "values, options, refused",
    [
        (range(100, 130), {}, True),
        ([n // 3 for n in range(30)], {}, True),
        (["1.23457E+11", *range(29)], {}, True),
        (range(30), {}, False),
        (range(30, 0, -1), {}, False),
        ([n % 4 for n in range(30)], {}, False),
        ([n % 6 for n in range(30)], {"by": "user_id"}, False),
        (range(100, 130), {"cluster": "user_id"}, False),
        (range(100, 130), {"no_id": True}, False),
    ],
)
def test_an_identifier_that_is_not_in_use(tmp_path, values, options, refused):
    content = "user_id,score,label\n" + "".join(f"{v},{n},{n % 2}\n" for n, v in enumerate(values))
    [sample] = samples(tmp_path, content, [selection_reading(procedure(**options))])
    assert (sample.objection is not None) == refused
    assert samples(tmp_path, content, [sample.dataset.reading])[0].objection is None


def test_folds_may_be_many_since_their_names_are_not_kept():
    content = "score,label,mrn\n" + "".join(f"{n},{n % 2},m{n}\n" for n in range(100))
    assert len(read(content, fold="mrn").frame.folds.levels) == 100


def test_too_many_subgroups_in_all(tmp_path):
    size, names = 2 * limits.GROUPS, [f"g{n}" for n in range(50)]
    columns = dict.fromkeys(names, np.arange(size) // 2)
    columns |= {"score": np.arange(size), "label": np.arange(size) % 2}
    with pytest.raises(InputError, match="50,000 subgroups"):
        selected(tmp_path, columns, by=names)


def test_a_fault_is_placed_in_a_later_batch():
    size = 150_000
    scores = np.append(np.arange(size), np.nan)
    with pytest.raises(InputError, match=f"position {size}, column 'score'"):
        read({"score": scores, "label": np.arange(size + 1) % 2})


def test_labels_and_limits_are_gathered_across_batches():
    half = 140_000
    columns = {"score": ["<1"] * half + [">2"] * half, "label": ["no"] * half + ["yes"] * half}
    sample = read(columns)
    assert rows(sample).labels.tolist() == [False] * half + [True] * half
    assert [len(side) for side in rows(sample).censoring] == [1, 1]


def test_renamed_columns_keep_the_locks_names(tmp_path):
    lock = locked(**HEADS)
    reading = adapted(lock, {"score": "q_{head}", "id": "who"})
    [sample] = samples(tmp_path, "who,q_a,a,q_b,b\nx,.9,1,.1,0\n", [reading])
    assert sample.frame.rows("p_b", "b").scores.tolist() == [0.1]
    assert renamings(lock, sample.dataset.reading) == [
        Renaming("score", "p_a", "q_a"),
        Renaming("score", "p_b", "q_b"),
        Renaming("id", None, "who"),
    ]
    again = readings.with_locked_names(sample.dataset.reading, lock)
    assert "p_a" in samples(tmp_path, tmp_path / "data.csv", [again])[0].frame.scores


@pytest.mark.parametrize(
    "options, columns, no_id, words",
    [
        ({}, {"score": "other"}, False, "cannot take its place"),
        ({"id": "id"}, {"id": "other"}, False, "cannot take its place"),
        ({"id": "id"}, {}, True, "Drop --no-id"),
        ({"no_id": True}, {"id": "id"}, False, "made with --no-id"),
        ({}, {"weight": "other"}, False, "no weight column"),
        (HEADS, {"score": "other"}, False, "for each head"),
    ],
)
def test_options_cannot_undo_a_lock(tmp_path, options, columns, no_id, words):
    with pytest.raises(InputError, match=words):
        reading = adapted(locked(**options), columns, no_id)
        samples(tmp_path, "id,score,label,other\na,1,1,1\n", [reading])


@pytest.mark.parametrize("second, refused", [("b", True), ("a", False)])
def test_another_column_replaces_the_default_id_only_if_that_is_constant(tmp_path, second, refused):
    content = f"id,mrn,score,label\na,x,1,1\n{second},y,0,0\n"
    [sample] = samples(tmp_path, content, [adapted(locked(), {"id": "mrn"})])
    assert ("cannot take its place" in str(sample.objection)) == refused
    again = readings.with_locked_names(sample.dataset.reading, locked())
    assert samples(tmp_path, content, [again])[0].dataset == sample.dataset


def test_the_files_own_spelling_is_kept(tmp_path):
    data = selected(tmp_path, "Risk  Score,label\n1,1\n", score="risk score").dataset
    assert (data.spelling("risk score"), data.spelling("label")) == ("Risk  Score", "label")


def test_five_locks_take_little_more_memory_than_one(tmp_path):
    rng, size = np.random.default_rng(0), 200_000
    columns = {"score": rng.random(size), "label": rng.integers(0, 2, size), "id": np.arange(size)}
    columns["score"][::50] = np.nan
    five = [locked(threshold=n / 10, missing="drop") for n in range(5)]
    five[1] = replace(five[1], positive=("1",))

    def kept_in_memory(readings):
        tracemalloc.start()
        found = samples(tmp_path, columns, readings)
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert len({id(rows(sample).tally) for sample in found}) == 1
        return size

    assert kept_in_memory(five) < 1.3 * kept_in_memory(five[:1])


def test_a_frame_without_digests_has_the_same_rows_and_refusals():
    rng = random.Random(0)
    columns = {"score": [rng.random() for _ in range(9)], "label": [n % 2 for n in range(9)]}
    reading = selection_reading(procedure())
    found = read_frame(columns, reading).rows("score", "label")
    assert list(zip(found.scores, found.labels, strict=True)) == pairs(read(columns))
    with pytest.raises(InputError, match="--no-id"):
        read_frame(columns | {"id": ["fold"] * 9}, reading)


def test_what_was_chosen_is_logged(tmp_path, caplog):
    with caplog.at_level(logging.INFO, "threshcli"):
        selected(tmp_path, "ID,score,label\na,1,ill\nb,0,well\n", positive="ill")
    assert "score 'score', label 'label', id 'ID'" in caplog.text
    assert "positive 'ill', negative 'well'" in caplog.text


def decided(columns, **options):
    reading = locked(**options)
    with opened(columns, FileFormat()) as source:
        reader = open_reader(source, ["score"])
        kinds = decision_kinds(reader, reading)
        with scan(reader, kinds, lambda cursor: decision_columns(cursor, reading)) as batches:
            [[head]] = batches
    return head


def test_calls_need_no_label():
    head = decided({"score": ["<0.1", "-99", "", "7"], "g": list("FFMF")}, na=-99, **PER)
    assert np.isnan(head.scores).tolist() == [False, True, True, False]
    assert head.groups["g"].levels == ["F", "M"]
    assert decided({"score": np.float32([0.7])}).float32
    assert np.isnan(decided({"score": ["<3"]}, missing="drop").scores).all()


@pytest.mark.parametrize(
    "columns, options, words",
    [
        ({"score": ["1", "<3"]}, {}, "position 1.*'<3' may lie on either side"),
        ({"score": [0.5, 3]}, {"probability": True}, "position 1.*not a probability"),
        ({"score": [1, 2], "g": ["F", "X"]}, PER, "position 1.*'X' is not one"),
        ({"score": [1, 2], "g": ["F", None]}, PER, "position 1.*names no group"),
        ({"score": [1, 2]}, PER, "no column 'g'"),
    ],
)
def test_a_call_is_never_guessed(columns, options, words):
    with pytest.raises(InputError, match=words):
        decided(columns, **options)
