import pytest
from msgspec.structs import replace
from studies import cohort, cutoff, lock, refusal, select, shuffled, status
from workspace import YOUDEN, subjects

from threshcli.steps import assessment as measuring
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
    assert (len(found["recomputed"]), len(found["unchecked"])) == (2, "bagged" in options)


@pytest.mark.parametrize("name", ["val", "test"])
def test_a_changed_or_absent_file_fails_recomputing(work, name):
    lock(work)
    status(work)
    work.table(f"{name}.csv", subjects(name)[1:])
    assert f"{name}.csv has changed" in refusal(work, "verify", "--recompute", code=3)
    (work.dir / f"{name}.csv").unlink()
    assert f"{name}.csv is absent" in refusal(work, "verify", "--recompute", code=3)


def test_piped_data_are_listed_as_unchecked(work):
    work.run("lock", "-", *YOUDEN, stdin=work.read(cohort(work, "val")))
    work.run("evaluate", "-", stdin=work.read(cohort(work, "test")))
    found = work.json("verify", "--recompute")
    assert (found["recomputed"], len(found["unchecked"])) == ([], 2)


def test_a_signed_threshold_that_the_rule_does_not_give(work, monkeypatch):
    honest = selecting.run_procedure
    monkeypatch.setattr(selecting, "run_procedure", lambda *a: replace(honest(*a), threshold=0.25))
    lock(work)
    work.run("verify")
    assert "0.25 for the threshold" in refusal(work, "verify", "--recompute", code=3)


@pytest.mark.parametrize("what", ["counts", "auc"])
def test_a_signed_result_that_the_data_do_not_give(work, monkeypatch, what):
    def flattering(*arguments, honest=measuring.assess_lock):
        found = honest(*arguments)
        if what == "counts":
            return replace(found, counts=replace(found.counts, fp=0))
        better = replace(found.metrics["auc"], value=0.99)
        return replace(found, metrics=found.metrics | {"auc": better})

    cutoff(work, 0.5)
    with monkeypatch.context() as patch:
        patch.setattr(measuring, "assess_lock", flattering)
        status(work, cohort(work, "test"))
    assert f"{what} of test.csv" in refusal(work, "verify", "--recompute", code=3)
