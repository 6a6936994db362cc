import numpy as np
import pandas as pd
import pytest
from workspace import subjects

import threshcli
from threshcli.errors import InputError, IntegrityError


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


def test_a_float32_score_equals_the_threshold_that_it_was_rounded_from(rule):
    assert float(np.float32(0.7)) < 0.7
    assert rule.predict(np.float32([0.7, 0.69])).tolist() == [1, 0]
    assert rule.predict([float(np.float32(0.7))]).tolist() == [0]


def test_one_score_and_none(rule):
    assert rule.predict(0.8) == 1 and rule.predict([]).tolist() == []


def test_both_columns_of_predict_proba_are_refused(rule):
    with pytest.raises(InputError, match=r"\[:, 1\]"):
        rule.predict(np.array([[0.2, 0.8], [0.9, 0.1]]))


def test_a_rule_on_several_columns_takes_a_frame(work):
    work.run("lock", "--per", "sex", "--rule-out", "F=1,M=2", "--rule-in", 5)
    frame = pd.DataFrame({"score": [1, 1, 5, None], "sex": list("FMMF")}, index=list("abcd"))
    with work.entered():
        rule = threshcli.load_lock()
    assert rule.predict(frame).fillna("none").to_dict() == {
        "a": "undecided",
        "b": 0,
        "c": 1,
        "d": "none",
    }
    with pytest.raises(InputError, match="'score', 'sex'"):
        rule.predict([1, 2])


def test_a_lock_that_failed_its_test_warns(work):
    work.run("lock", "--threshold", 3, "--accept", "sensitivity>=0.9")
    work.run("evaluate", work.table("test.csv", subjects("t")), code=6)
    with work.entered(), pytest.warns(UserWarning, match="failed-test"):
        assert [warning.code for warning in threshcli.load_lock().warnings] == ["failed-test"]
    assert "failed-test" in work.run("apply", "--sql", "--quiet").err


@pytest.mark.parametrize("scores", [[1, None], [1, np.inf], ["high"], np.ma.array([1], mask=[1])])
def test_a_bad_score_is_never_called_negative(rule, scores):
    with pytest.raises(InputError):
        rule.predict(scores)


def test_load_lock_verifies(work, colleague, rule):
    path = colleague.dir / colleague.write("copy.lock", work.read("threshold.lock"))
    with colleague.entered():
        assert threshcli.load_lock(path, expect_lock=rule.hash[:32]) == rule
        assert threshcli.load_lock(path, ledger=work.dir / ".threshcli") == rule
        with pytest.raises(IntegrityError, match="no ledger"):
            threshcli.load_lock(path)
        path.write_text(path.read_text().replace("0.7", "0.2"))
        with pytest.raises(IntegrityError, match="edited"):
            threshcli.load_lock(path, allowed_signers=work.dir / ".threshcli/allowed_signers")
