import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_curve
from workspace import YOUDEN, subjects

import threshcli
from threshcli.errors import InfeasibleError, InputError, IntegrityError


@pytest.fixture
def rule(work):
    work.run("lock", "--threshold", 0.7)
    with work.entered():
        return threshcli.load_lock()


def test_predict_takes_lists_arrays_and_series(rule):
    assert rule.predict([0.7, 0.69]).tolist() == [1, 0]
    assert rule.predict(np.array([[0.0], [1.0]])).tolist() == [[0], [1]]
    calls = rule.predict(pd.Series([0.7, None, 0.1], index=list("abc"), dtype="Float64"))
    assert calls.equals(pd.Series([1, None, 0], index=list("abc"), dtype="Int8"))


def test_the_threshold_is_not_rounded_to_meet_float32(rule):
    assert float(np.float32(0.7)) < 0.7
    assert rule.predict(np.array([0.7], dtype=np.float32)).tolist() == [0]


@pytest.mark.parametrize("scores", [[1, None], [1, np.inf], ["high"], np.ma.array([1], mask=[1])])
def test_a_bad_score_is_never_called_negative(rule, scores):
    with pytest.raises(InputError):
        rule.predict(scores)


def test_load_lock_verifies(work, colleague, rule):
    path = colleague.dir / colleague.write("copy.lock", work.read("threshold.lock"))
    with colleague.entered():
        assert threshcli.load_lock(path, expect_lock=rule.hash[:12]) == rule
        assert threshcli.load_lock(path, ledger=work.dir / ".threshcli") == rule
        with pytest.raises(IntegrityError, match="no ledger"):
            threshcli.load_lock(path)
        path.write_text(path.read_text().replace("0.7", "0.2"))
        with pytest.raises(IntegrityError, match="edited"):
            threshcli.load_lock(path, allowed_signers=work.dir / ".threshcli/allowed_signers")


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
        (([1, 2],), {}, "no labels"),
        ((pd.Series([1, 2]), pd.Series([0, 1], index=[1, 0])), {}, "different indexes"),
        (([1, 2], [0, 1]), {"directon": "lower"}, "Did you mean 'direction'"),
        (([1, 2], [1, 0]), {"require": "ppv > 0.9"}, "best attainable"),
    ],
)
def test_select_refuses(arguments, options, error):
    with pytest.raises((InputError, InfeasibleError), match=error):
        threshcli.select(*arguments, maximize="f1", **options)
