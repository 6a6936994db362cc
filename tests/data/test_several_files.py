"""Two files joined by ID, and several pooled."""

import numpy as np
import pandas as pd
import pytest
from reading import pairs, procedure, samples, selected

from threshcli.data import reading as readings
from threshcli.data.dataset import Excluded
from threshcli.data.pooling import pool
from threshcli.errors import InputError
from threshcli.protocol.given_cutoffs import given_classifier
from threshcli.stats.classifier import Cut

SCORES = "id,score\na,.9\nb,.2\n"


@pytest.mark.parametrize("extra, how", [("missing", "outer"), ("ignore", "left")])
@pytest.mark.parametrize("seed", range(3))
def test_a_join_has_the_content_of_the_merged_file(tmp_path, seed, extra, how):
    rng = np.random.default_rng(seed)
    first = pd.DataFrame({"id": rng.integers(0, 60, 80), "score": rng.random(80)})
    second = pd.DataFrame({"id": rng.permutation(70)[:55], "label": rng.integers(0, 2, 55)})
    second["site"] = rng.choice(["north", "south"], 55)
    options = {"missing": "drop", "by": "site"}
    joined = selected(tmp_path, first, second, join_extra=extra, **options).dataset
    merged = selected(tmp_path, first.merge(second, how, "id"), **options).dataset
    assert (joined.content, joined.ids) == (merged.content, merged.ids)
    assert joined.views[0].excluded == merged.views[0].excluded != Excluded()


def test_each_file_has_its_own_format_and_spelling_of_ids(tmp_path):
    sample = selected(tmp_path, "id;label\n007;1\n8;0\n", "ID,score\n8.0,0.25\n7,<0.5\n")
    assert pairs(sample) == [(0.49999999999999994, True), (0.25, False)]
    assert sample.dataset.joined.path == "joined.csv"


def test_a_subject_with_no_score_is_refused_counted_or_ignored(tmp_path):
    labels = "id,label\nb,0\na,1\nc,1\n"
    with pytest.raises(InputError, match=r"line 4.*'c' has no partner.*--join-extra ignore"):
        selected(tmp_path, SCORES, labels)
    dropped = selected(tmp_path, SCORES, labels, missing="drop")
    ignored = selected(tmp_path, SCORES, labels + "d,unsure\n", join_extra="ignore")
    assert pairs(dropped) == pairs(ignored) == [(0.9, True), (0.2, False)]
    assert [s.dataset.views[0].excluded.total for s in (dropped, ignored)] == [1, 0]


def test_a_column_in_both_files_must_agree(tmp_path):
    scores = "id,score,site\na,.9,N\nb,.2,S\n"
    sample = selected(tmp_path, scores, "id,label,site\nb,0,S\na,1,N\n", by="site")
    assert sample.frame.groups["site"].codes.tolist() == [0, 1]
    with pytest.raises(InputError, match=r"line 3.*'S' differs"):
        selected(tmp_path, scores, "id,label,site\nb,0,N\na,1,N\n", by="site")


@pytest.mark.parametrize(
    "labels, options, words",
    [
        ("id,label\na,1\n", {"join_extra": "ignore"}, "data.csv, line 3.*'b' has no partner"),
        ("id,label\na,1\nb,0\na,1\n", {}, "joined.csv, line 4.*'a' is there twice"),
        ("id,label\nx,1\ny,0\n", {"missing": "drop"}, "no ID in common"),
        ("id,label\nb,\na,1\n", {}, "joined.csv, line 2.*missing value"),
        ("key,label\na,1\nb,0\n", {}, "joined.csv has no column 'id'"),
        ("id,truth\na,1\nb,0\n", {}, "no column 'label'.*'truth'"),
        ("id,label\na,1\nb,0\n", {"no_id": True}, "matches rows by ID"),
    ],
)
def test_a_join_that_cannot_be_made(tmp_path, labels, options, words):
    with pytest.raises(InputError, match=words):
        selected(tmp_path, SCORES, labels, **options)


def site(folder, name, content, cohort=None, **options):
    locked = procedure(threshold=0.7, **options)
    reading = readings.evaluation_reading(locked, given_classifier(locked))
    return samples(folder, content, [reading], name=name, cohort=cohort)[0]


def test_pooling_ignores_the_order_of_the_files(tmp_path):
    options = {"by": "g", "missing": "drop"}
    a = site(tmp_path, "a.csv", "score,label,g\n.9,1,M\n<.1,0,\n", **options)
    b = site(tmp_path, "b.csv", "score,label,g\n.8,1,F\n,1,M\n", **options)
    for frame in (pool([a, b]), pool([b, a])):
        rows = frame.rows("score", "label")
        assert rows.labels.tolist() == [True, False, True] and rows.censoring.highest_below < 0.1
        named = {k: [levels[n] for n in codes] for k, (codes, levels) in rows.groups.items()}
        assert named == {"g": ["M", "(missing)", "F"], "file": ["a.csv", "a.csv", "b.csv"]}
        assert rows.dropped.rows.groups["file"].levels == ["b.csv"]


def test_cohorts_separate_whole_numbers_and_nothing_else(tmp_path):
    def pooled(shared, *cohorts):
        contents = (f"id,score,label\n{shared},.{n},1\nown{n},.1,0\n" for n in (8, 9))
        return pool(list(map(site, [tmp_path] * 2, "ab", contents, cohorts)))

    assert pooled("007", "north", "south").rows("score", "label").subject_count == 4
    for shared, *cohorts in [("7", None, None), ("7", "north", "North"), ("7b", "north", "south")]:
        with pytest.raises(InputError, match=r"a and b share 1 of their IDs.*--cohort"):
            pooled(shared, *cohorts)


def test_a_float32_tie_survives_pooling_with_doubles(tmp_path):
    narrow = site(tmp_path, "", {"score": np.float32([0.7, 0.69]), "label": [1, 0]})
    wide = site(tmp_path, "", {"score": [float(np.float32(0.7))], "label": [0]})
    frame = pool([narrow, wide])
    counts = frame.rows("score", "label").tally.counts(Cut(">=", 0.7))
    assert (counts.tp, counts.tn) == (1, 2)
    assert frame.groups["file"].levels == ["a data frame 1", "a data frame 2"]


@pytest.mark.parametrize(
    "other, words",
    [("score,label\n.9,1\n", "hold the same rows"), ("id,score,label\na,.8,1\n", "Only one of")],
)
def test_files_that_cannot_be_pooled(tmp_path, other, words):
    with pytest.raises(InputError, match=words):
        pool([site(tmp_path, "a", "score,label\n.9,1\n"), site(tmp_path, "b", other)])
