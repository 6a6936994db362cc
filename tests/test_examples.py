import importlib.util
import json
import shutil

import pytest
from workspace import ROOT, YOUDEN, table_of


def run(work, name, arguments=""):
    """Run an example in the workspace's own folder."""
    work.env["STUDY"] = str(work.dir)
    return work.shell(f"sh {ROOT}/examples/{name}/run.sh {arguments}").out


def run_twice(work, name, arguments=""):
    """The example's evaluation. The second run must be a replay."""
    first, events = run(work, name, arguments), work.events()
    assert (run(work, name, arguments), work.events()) == (first, events) and len(events) == 2
    [evaluation] = work.json("report")["evaluations"]
    assert evaluation["status"] == "confirmatory"
    return evaluation


@pytest.mark.parametrize(
    "name, threshold, table, total_cost",
    [
        ("screening-costs", 0.2, (3, 2, 1, 2), 1200),
        ("minimum-specificity", 0.68, (2, 1, 2, 3), None),
        ("empirical-cost", 0.3, (1, 1, 1, 1), 4),
    ],
)
def test_worked_example(work, name, threshold, table, total_cost):
    found = run_twice(work, name)
    assert (found["threshold"], table_of(found)) == (threshold, table)
    assert found["metrics"].get("total_cost", {}).get("value") == total_cost
    assert bool(found["notes"]) == (name == "minimum-specificity")


def test_wine(work):
    rows = '"total sulfur dioxide";"quality"\n97;6\n141.83;7\n120;5\n186;4\n200;3\n'
    assert table_of(run_twice(work, "wine", work.write("wine.csv", rows))) == (1, 1, 1, 2)


def test_breast_cancer(work):
    found = run_twice(work, "breast-cancer")
    rows = [line.split(",") for line in work.read("test.csv").split()[1:]]
    flagged = [diagnosis for _, risk, diagnosis in rows if float(risk) >= found["threshold"]]
    assert table_of(found)[:2] == (flagged.count("malignant"), flagged.count("benign"))
    assert (found["verdict"], found["model_checked"]) == ("pass", True)


def test_the_demo_ends_well_in_ci_though_it_cannot_pass(work):
    work.env["CI"] = "true"
    run(work, "breast-cancer")
    found = work.json("report")
    assert (found["status"], found["verdict"]) == ("exploratory", "inconclusive")


@pytest.mark.parametrize(
    "name, cutoffs, output, verdict",
    [
        ("two-cutoffs", 4, "report.html", "pass"),
        ("heads", 3, "rule.py", "pass"),
        ("clinical-study", 1, "paper.docx", "inconclusive"),
        ("python", 1, "report.html", "pass"),
    ],
)
def test_a_study_of_real_data(work, name, cutoffs, output, verdict):
    run(work, name)
    found = work.json("report")
    assert (found["status"], found["verdict"]) == ("confirmatory", verdict)
    assert len(found["cutoffs"]) == cutoffs and (work.dir / output).stat().st_size


def test_the_breast_cancer_files_come_from_their_script(work):
    shutil.copytree(ROOT / "examples" / "breast-cancer", work.dir / "breast-cancer")
    work.shell("python breast-cancer/prepare.py .")
    assert work.read("training.csv") == work.read("breast-cancer/training.csv")
    made, kept = (json.loads(work.read(f"{at}/model.json")) for at in (".", "breast-cancer"))
    assert made["intercept"] == pytest.approx(kept["intercept"], abs=1e-4)
    for name in ("selection.csv", "test.csv"):
        made, kept = (work.read(f"{at}/{name}").split()[1:] for at in (".", "breast-cancer"))
        made, kept = ([float(line.split(",")[1]) for line in rows] for rows in (made, kept))
        assert made == pytest.approx(kept, abs=1e-4)


def test_tuning_on_the_test_set_flatters_and_locking_does_not(work):
    out = work.shell(f"python {ROOT}/examples/test-set-bias/simulate.py 150").out
    _, tuned, its_truth, locked, truth = map(float, out.splitlines()[-3].split())
    assert tuned - its_truth > 0.1 and abs(locked - truth) < 0.04


@pytest.mark.skipif(
    not (importlib.util.find_spec("pyspark") and shutil.which("java")), reason="needs Spark"
)
def test_spark_counts_give_the_result_of_the_raw_rows(work):
    work.env["SPARK_LOCAL_IP"] = "127.0.0.1"
    counted = run_twice(work, "spark")
    work.env["THRESHCLI_LEDGER"] = "raw"
    grouped = work.json("select", "selection-counts", "--count", "count", *YOUDEN)
    raw = work.json("lock", "selection-rows", *YOUDEN)
    assert all(grouped[key] == raw[key] for key in ("threshold", "counts", "stability"))
    tested = work.json("evaluate", "test-rows")
    assert all(counted[key] == tested[key] for key in ("threshold", "counts", "metrics"))
    assert sum(table_of(tested)) == 300_000
