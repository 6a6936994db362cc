import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_curve
from workspace import YOUDEN, subjects

import threshcli
from threshcli.errors import InfeasibleError, InputError


def test_select_agrees_with_the_command_and_records_nothing(work):
    frame = pd.DataFrame(subjects("v"), columns=["id", "score", "label"])
    with work.entered():
        found = threshcli.select(frame, maximize="youden", require=["fpr <= 0.3"])
    assert not list(work.dir.iterdir()) and not list(work.home.iterdir())
    options = *YOUDEN, "--require", "fpr<=0.3", "--curve", "curve.csv"
    command = work.json("select", work.table("val.csv", subjects("v")), *options)
    assert (found.threshold, found.stability.low) == (
        command["threshold"],
        command["stability"]["low"],
    )
    written = pd.read_csv(work.dir / "curve.csv")
    pd.testing.assert_frame_equal(written, found.curve.astype({"feasible": int}), check_dtype=False)


def test_the_curve_is_scikit_learns():
    _, scores, labels = map(np.array, zip(*subjects("v"), strict=True))
    curve = threshcli.select(scores.round(1), labels, maximize="youden").curve[::-1]
    expected = roc_curve(labels, scores.round(1), drop_intermediate=False)
    np.testing.assert_allclose(curve[["fpr", "sensitivity", "threshold"]].T, expected)


def test_float32_candidates_meet_float32_scores():
    scores = np.array([0.1, 0.3, 0.7, 0.9], dtype=np.float32)
    found = threshcli.select(scores, [0, 0, 1, 1], maximize="youden", candidates=scores, require=[])
    assert found.counts.tp == 2


def test_na_among_mixed_labels_is_missing():
    labels = pd.Series([1, "0", pd.NA, pd.NaT], dtype=object)
    assert threshcli.select([4, 3, 2, 1], labels, maximize="f1", missing="drop").excluded == 2


def test_select_on_untidy_columns():
    frame = pd.DataFrame({"Risk": [1, "2", None, 4.0], "y": pd.Categorical(list("abbb"))})
    options = {"score": "risk", "label": "y", "positive": "b", "maximize": "f1"}
    assert threshcli.select(frame, **options, missing="drop").threshold == 2
    with pytest.raises(InputError, match="position 2"):
        threshcli.select(frame, **options)


@pytest.mark.parametrize(
    "arguments, options, error",
    [
        (([1, 2], [0]), {}, "equally long"),
        (([[1], [2, 3]], [0, 1]), {}, "not a number"),
        (([1, 2], [0, 1]), {"score": "y", "label": "y"}, "same column"),
        (([1, 2],), {}, "no column 'label'"),
        ((pd.Series([1, 2]), pd.Series([0, 1], index=[1, 0])), {}, "different indexes"),
        (([1, 2], [0, 1]), {"directon": "lower"}, "Did you mean 'direction'"),
        (([1, 2], [0, 1]), {"candidates": []}, "empty"),
        (([1, 2], [1, 0]), {"require": "ppv > 0.9"}, "best attainable"),
    ],
)
def test_select_refuses(arguments, options, error):
    with pytest.raises((InputError, InfeasibleError), match=error):
        threshcli.select(*arguments, maximize="f1", **options)


def test_a_result_with_several_cutoffs_has_no_one_threshold():
    frame = {"score": [1, 2, 3, 4], "label": [0, 1, 0, 1], "sex": list("FFMM")}
    found = threshcli.select(frame, maximize="youden", per="sex")
    assert found.threshold is None and found.counts.tp == 2
    assert {c.group: c.cut.threshold for c in found.cutoffs} == {"F": 2, "M": 4}
