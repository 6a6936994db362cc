import json

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from workspace import YOUDEN, subjects

import threshcli
from threshcli.errors import InputError, IntegrityError, OrderingError

FRAMES = {
    "dict": dict,
    "pandas": pd.DataFrame,
    "polars": pl.DataFrame,
    "arrow": pa.table,
    "duckdb": lambda columns: duckdb.from_arrow(pa.table(columns)),
}


def columns(name):
    return dict(
        zip(("id", "score", "label"), map(list, zip(*subjects(name), strict=True)), strict=True)
    )


@pytest.fixture
def study(work):
    with work.entered():
        yield threshcli.Study()


@pytest.mark.parametrize("kind", FRAMES)
def test_frames_and_files_replay_each_other(work, study, kind, capsys):
    lock = study.lock(FRAMES[kind](columns("v")), maximize="youden", accept="sensitivity>=0.5")
    result = study.evaluate(FRAMES[kind](columns("t")), lock=lock)
    assert (result.status, result.verdict) == ("confirmatory", "pass")
    assert capsys.readouterr() == ("", "")
    events = work.events()
    options = *YOUDEN, "--accept", "sensitivity>=0.5"
    assert work.json("lock", work.table("v.csv", subjects("v")), *options) == lock.to_dict()
    assert work.json("evaluate", work.table("t.csv", subjects("t"))) == result.to_dict()
    assert work.events() == events


def test_a_refusal_raises_and_a_missed_mark_does_not(study):
    study.lock(columns("v"), maximize="youden", accept=["sensitivity>=0.99"])
    with pytest.raises(OrderingError):
        study.evaluate(columns("v"))
    with pytest.raises(InputError, match="no option 'positive'"):
        study.evaluate(columns("t"), positive=0)
    with pytest.raises(IntegrityError):
        study.evaluate(columns("t"), expect_lock="0" * 12)
    assert study.evaluate(columns("t")).verdict == "fail"


def test_a_result_shows_and_flattens(work, study):
    study.lock(threshold=0.7, title="<b>")
    result = study.evaluate(columns("t"), metrics="metrics.json")
    assert "<table" in result._repr_html_() and "confirmatory" in repr(result)
    assert result.metrics["sensitivity"].low in result.flat().values()
    assert json.loads(work.read("metrics.json")) == result.flat()


def test_a_gate_has_a_verdict_and_no_figures(study):
    study.lock(threshold=0.7, accept="sensitivity>=0.5")
    result = study.gate(columns("t"))
    assert (result.status, result.verdict, result.heads) == ("gated", "pass", {})
    with pytest.raises(InputError, match="no option 'override'"):
        study.gate(columns("t"), override="weekly")


def test_the_verdict_of_several_locks_is_the_worst(study):
    locks = [study.lock(threshold=t, accept="recall>=0.5", output=f"{t}.lock") for t in (0, 3)]
    result = study.evaluate(columns("t"), lock=locks)
    assert (result.verdict, [other.verdict for other in result.others]) == ("fail", ["fail"])
    assert result.to_dict()["verdict"] == "fail"


def test_frames_are_recomputed_and_drawn_once_they_are_given_again(work, study):
    study.lock(columns("v"), maximize="youden", resamples=0)
    study.evaluate(columns("t"))
    assert len(study.verify(recompute=True).to_dict()["unchecked"]) == 2
    found = study.verify(recompute=True, data=[columns("t"), columns("v")]).to_dict()
    assert (len(found["recomputed"]), found["unchecked"]) == (2, [])
    record = study.report("report.md", data=columns("t"), tables="tables")
    assert record.to_dict()["status"] == "confirmatory"
    assert work.read("report.md") and list(work.dir.glob("tables/*.csv"))
    assert len(study.log().to_dict()["events"]) == 2


def test_a_protocol_takes_further_options(work, study):
    work.write("p.yaml", "maximize: youden\n")
    choice = study.select(columns("v"), protocol="p.yaml", candidates=[0.5, 9])
    assert (choice.threshold, choice.lock_hash) == (0.5, None)


def test_a_baseline_lock_needs_its_own_scores_or_the_same_model(study):
    champion = study.lock(threshold=1, model_id="m1", output="champion.lock")
    with pytest.raises(InputError, match="--baseline-score"):
        study.lock(threshold=0, model_id="m2", baseline=champion)
    study.lock(threshold=0, model_id="m1", baseline=champion, output="same.lock")
    study.lock(threshold=0, model_id="m2", baseline=champion, baseline_score="old")
    test = columns("t") | {"old": [2] * 200}
    assert study.evaluate(test).to_dict()["baseline"]["counts"]["tn"] == 0


@pytest.mark.parametrize("arguments", [{"lock": []}, {"override": True}])
def test_a_senseless_argument_is_bad_input(study, arguments):
    study.lock(threshold=0.5)
    with pytest.raises(InputError, match=r"no lock|takes a reason"):
        study.evaluate(columns("test"), **arguments)
    with pytest.raises(InputError, match="--power takes one number"):
        study.plan(accept="sensitivity>=0.8", expect=0.9, power=[0.8, 0.9])


def test_none_is_no_argument(study):
    study.lock(threshold=0.5)
    assert study.evaluate(columns("test"), expect_lock=None).counts
    assert study.report(data=None).to_dict()
