from dataclasses import fields, replace

import numpy as np
from rules import normal_rows

from threshcli.stats.arrays import Factor

IDS = np.arange(10, dtype=np.uint64)


def test_an_id_is_one_subject_whatever_its_count():
    counted = normal_rows(10, counts=np.full(10, 100))
    assert (counted.subject_count, counted.repeated, counted.clusters) == (1000, False, None)
    named = replace(counted, ids=IDS)
    assert (named.subject_count, named.repeated) == (10, True)
    assert named.clusters.tolist() == list(range(10))


def test_clusters_stand_in_for_ids():
    rows = normal_rows(10, ids=IDS, cluster_ids=IDS // 5)
    assert (rows.subject_count, rows.cluster_count) == (10, 2)
    assert rows.clusters.tolist() == [0] * 5 + [1] * 5


def test_some_rows_keep_every_column():
    numbers, factor = np.arange(1.0, 11), Factor(np.arange(10) // 4, list("abc"))
    columns = dict.fromkeys(["weights", "cost_fp", "cost_fn"], numbers)
    columns |= {"ids": IDS, "cluster_ids": IDS, "counts": np.arange(1, 11)}
    rows = normal_rows(10, **columns, groups={"g": factor}, folds=factor, float32=True)
    part = rows.take(np.array([0, 9]))
    for field in fields(rows):
        if isinstance(whole := getattr(rows, field.name), np.ndarray):
            assert getattr(part, field.name).tolist() == whole[[0, 9]].tolist()
    assert part.float32 and part.groups["g"].levels == part.folds.levels == ["a", "c"]
    assert part.folds.codes.tolist() == [0, 1]
