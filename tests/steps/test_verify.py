import pytest
from msgspec.structs import replace
from studies import cohort, cutoff, lock, refusal, select, shuffled, status
from workspace import YOUDEN, subjects

from threshcli.stats.evaluation import assess
from threshcli.steps import lock as selecting


def test_the_log_is_the_history_in_order(work):
    select(work, cohort(work, "val"))
    locked = lock(work)
    status(work)
    events = work.json("log")["events"]
    assert [(e["kind"], e["data"], e["lock_hash"], e["status"]) for e in events] == [
        ("select", "val.csv", None, None),
        ("lock", "val.csv", locked["lock_hash"], None),
        ("evaluate", "test.csv", locked["lock_hash"], "confirmatory"),
    ]
    assert events[1]["decision"] == f"score >= {locked['threshold']!r}"


def test_a_ledger_verifies_without_a_lock_and_without_its_data(work):
    select(work, cohort(work, "val"))
    (work.dir / "val.csv").unlink()
    found = work.json("verify")
    assert (found["events"], found["lock_hash"]) == (1, None)
    refusal(work, "verify", "--lock", "absent.lock", code=2)
    refusal(work, "verify", "--recompute", code=2)
    assert "--recompute" in refusal(work, "verify", "--data", cohort(work, "val"), code=2)


@pytest.mark.parametrize(
    "options",
    [
        "--maximize youden --midpoint --strict --fold site --by site",
        "--maximize sensitivity --require specificity>=0.7 --guarantee 0.9",
        "--minimize cost --cost-fp 1 --cost-fn 3 --prevalence 0.1 --step 0.1",
        "--maximize f1 --method binormal",
        "--maximize youden --method kernel",
        "--maximize youden --direction lower --positive 0",
        "--maximize youden --method bagged",
        "--threshold inf",
        "--rule-out sensitivity>=0.9 --rule-in specificity>=0.9 --per site --round",
        "--maximize youden --folds 5 --repeats 2 --baseline score>1 --accept diff.recall>-0.9",
    ],
)
def test_an_honest_record_recomputes_in_any_row_order(work, options):
    def write(order):
        for name in ("val", "test"):
            rows = [(*row, n % 3) for n, row in enumerate([*subjects(name), (name, "", 1)])]
            work.table(f"{name}.csv", order(rows), "id,score,label,site")

    write(list)
    work.run("lock", "val.csv", *options.split(), "--missing", "drop", "--resamples", 10)
    status(work)
    write(shuffled)
    found = work.json("verify", "--recompute")
    assert len(found["recomputed"]) == 2
    assert any("threshold" in item for item in found["unchecked"]) == ("bagged" in options)
    assert not any("evaluation" in item for item in found["unchecked"])


@pytest.mark.parametrize("name", ["val", "test"])
def test_a_changed_or_absent_file_fails_recomputing(work, name):
    lock(work)
    status(work)
    work.table(f"{name}.csv", subjects(name)[1:])
    assert f"{name}.csv has changed" in refusal(work, "verify", "--recompute", code=3)
    (work.dir / f"{name}.csv").unlink()
    assert f"{name}.csv is absent" in refusal(work, "verify", "--recompute", code=3)


def test_piped_data_are_unchecked_until_they_are_given(work):
    work.run("lock", "-", *YOUDEN, stdin=work.read(cohort(work, "val")))
    work.run("evaluate", "-", stdin=work.read(cohort(work, "test")))
    found = work.json("verify", "--recompute")
    assert (found["recomputed"], len(found["unchecked"])) == ([], 2)
    found = work.json("verify", "--recompute", "--data", "val.csv", "--data", "test.csv")
    assert len(found["recomputed"]) == 2


def test_a_signed_threshold_that_the_rule_does_not_give(work, monkeypatch):
    def dishonest(procedure, frame, honest=selecting.run_procedure):
        return honest(replace(procedure, candidates=(0.25,)), frame)

    monkeypatch.setattr(selecting, "run_procedure", dishonest)
    lock(work)
    work.run("verify")
    assert "0.25 for the threshold" in refusal(work, "verify", "--recompute", code=3)


def edited(record, path, value):
    """A copy of nested records, lists and dicts, with another value at the end of the path."""
    if not path:
        return value
    step, *rest = path
    if isinstance(record, dict):
        return record | {step: edited(record[step], rest, value)}
    if isinstance(record, list):
        return [edited(x, rest, value) if n == step else x for n, x in enumerate(record)]
    return replace(record, **{step: edited(getattr(record, step), rest, value)})


@pytest.mark.parametrize(
    "path, value, named",
    [
        (["heads", "", "performance", "counts", "fp"], 0, "counts.fp"),
        (["heads", "", "performance", "metrics", "auc", "value"], 0.99, "auc"),
        (["heads", "", "performance", "metrics", "ppv", "low"], 0.123, "ppv.low"),
        (["heads", "", "subgroups", 0, "performance", "counts", "fn"], 99, "subgroups"),
        (["verdict"], "pass", "verdict"),
    ],
)
def test_a_signed_result_that_the_data_do_not_give(work, monkeypatch, path, value, named):
    def dishonest(*arguments, honest=assess.assess):
        return edited(honest(*arguments), path, value)

    cutoff(work, 0.5, "--accept", "sensitivity>=0.99", "--by", "site")
    rows = [(*row, n % 2) for n, row in enumerate(subjects("test"))]
    with monkeypatch.context() as patch:
        patch.setattr(assess, "assess", dishonest)
        work.attempt("evaluate", work.table("test.csv", rows, "id,score,label,site"))
    assert named in refusal(work, "verify", "--recompute", code=3)


def test_a_signed_gate_that_the_data_do_not_give(work, monkeypatch):
    cutoff(work, 0.5, "--accept", "sensitivity>=0.99")
    with monkeypatch.context() as patch:
        patch.setattr(assess, "passes", lambda *arguments: True)
        work.run("gate", cohort(work, "test"))
    assert "a pass of test.csv" in refusal(work, "verify", "--recompute", code=3)
