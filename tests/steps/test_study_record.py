"""What `report` gathers, and which rows it may draw from."""

import pytest
from workspace import YOUDEN, subjects

from threshcli.ledger.access import DEFAULT_LOCK, Access, open_locks
from threshcli.steps.study_record import compile_dossier

LOCK = "lock", "val.csv", *YOUDEN, "--resamples", "0"


def rows_of(name):
    return [(*row, "FM"[n % 2]) for n, row in enumerate(subjects(name))]


@pytest.fixture
def files(work):
    for name in ("val", "test", "other"):
        work.table(f"{name}.csv", rows_of(name), "id,score,label,sex")
    return work


def dossier_of(work, *data):
    with work.entered():
        return compile_dossier(open_locks(Access([DEFAULT_LOCK], None, (), None)), data)


def test_data_must_be_the_locks_own(files):
    files.run(*LOCK)
    files.run("report", "--data", "val.csv")
    files.run("report", "--data", "test.csv", code=3)
    files.run("evaluate", "test.csv")
    events = files.events()
    dossier = dossier_of(files, "test.csv", "val.csv")
    assert set(dossier.curves) == {dossier.hash, dossier.standing.hash}
    assert (
        "other.csv" in files.run("report", "--data", "test.csv", "--data", "other.csv", code=3).err
    )
    files.run("report", "--data", "absent.csv", code=2)
    assert files.events() == events


def test_changed_rows_at_the_recorded_path_are_refused(files):
    files.run(*LOCK)
    files.run("evaluate", "test.csv")
    files.table("test.csv", rows_of("test")[1:], "id,score,label,sex")
    files.run("report", "--data", "test.csv", code=3)


def test_data_evaluated_under_another_lock_are_refused(files):
    files.run(*LOCK)
    files.run("evaluate", "test.csv")
    files.run("lock", "--threshold", "0.2")
    files.run("report", "--data", "test.csv", code=3)


def test_the_same_rows_serve_from_a_pipe_or_a_frame(files):
    files.run(*LOCK)
    files.run("evaluate", "test.csv")
    page = files.run("report", "--format", "html", "--data", "test.csv").out
    assert (
        page
        == files.run("report", "--format", "html", "--data", "-", stdin=files.read("test.csv")).out
    )
    frame = dict(
        zip(("id", "score", "label"), map(list, zip(*subjects("test"), strict=True)), strict=True)
    )
    assert dossier_of(files, frame).curves == dossier_of(files, "test.csv").curves


def test_a_renamed_column_is_read_as_it_was_evaluated(files):
    files.run(*LOCK)
    files.table("renamed.csv", subjects("test"), "id,risk,label")
    files.run("evaluate", "renamed.csv", "--score", "risk")
    assert dossier_of(files, "renamed.csv").curves


@pytest.mark.parametrize("with_ids", [True, False])
def test_subjects_that_only_a_gate_has_read_stay_unseen(work, with_ids):
    header = "id,score,label" if with_ids else "score,label"
    work.table("test.csv", [row if with_ids else row[1:] for row in subjects("test")], header)
    work.run("lock", "--threshold", "0", "--accept", "sensitivity>=0.5")
    work.run("gate", "test.csv")
    work.run("report", "--data", "test.csv", code=4)
    if with_ids:
        work.table("rescored.csv", [(id, score + 1, y) for id, score, y in subjects("test")])
        work.run("report", "--data", "rescored.csv", code=4)
    work.run("evaluate", "test.csv")
    work.run("report", "--data", "test.csv")


def test_a_look_at_several_files_needs_them_all(files):
    files.run(*LOCK)
    files.run("evaluate", "test.csv", "other.csv")
    assert "other.csv" in files.run("report", "--data", "test.csv", code=2).err
    [curves] = dossier_of(files, "other.csv", "test.csv").curves.values()
    assert curves["", None].sweep.tables[0].total == 400


def test_an_amendment_lists_only_what_changed(files):
    files.run(*LOCK)
    files.run("evaluate", "test.csv")
    files.run(*LOCK, "--by", "sex")
    files.run("evaluate", "test.csv")
    [original] = dossier_of(files).originals.values()
    assert original.changes == [("by", "none", "sex")]


def test_a_correction_stands_and_has_its_own_curves(files):
    files.run(*LOCK)
    files.run("evaluate", "test.csv")
    (id, score, label), *rest = subjects("test")
    files.table("fixed.csv", [(id, score, 1 - label), *rest])
    files.run("evaluate", "fixed.csv", "--correction", "adjudicated")
    dossier = dossier_of(files, "fixed.csv")
    assert dossier.standing is dossier.tests[1] and list(dossier.curves) == [dossier.standing.hash]
    assert [change.what for change in dossier.originals[dossier.standing.hash].changes] == [
        "test data"
    ]


def test_a_later_look_at_other_subjects_does_not_displace_the_first(files):
    files.run(*LOCK)
    files.run("evaluate", "test.csv")
    files.run("evaluate", "other.csv")
    dossier = dossier_of(files)
    assert len(dossier.tests) == 2 and dossier.standing is dossier.tests[0]


def test_a_look_that_only_the_journal_holds_is_marked_and_does_not_stand(files):
    files.shell("git init -q")
    files.run(*LOCK)
    before = set(files.events())
    files.run("evaluate", "test.csv")
    [look] = set(files.events()) - before
    look.unlink()
    dossier = dossier_of(files)
    [test] = dossier.tests
    assert dossier.journalled == {test.hash} and dossier.standing is None
