"""Several files, corrections, planned looks and baselines are no way round the ledger."""

import shutil

import pyarrow.parquet as pq
import pytest
from studies import (
    anonymous,
    cohort,
    commit,
    cutoff,
    enrol,
    forget_cache,
    git,
    lock,
    logged,
    refusal,
    rescored,
    shuffled,
    status,
)
from workspace import ROOT, codes, subjects

ROWS = subjects("test")
CORRECTION = "--correction", "Second reading"


def relabelled(rows, label):
    return [(name, score, label(score, old)) for name, score, old in rows]


def test_several_files_are_one_look_in_any_order_and_each_is_then_spent(work):
    lock(work)
    sites = [cohort(work, name) for name in "abc"]
    refusal(work, "evaluate", *sites, "val.csv")
    result = work.json("evaluate", *sites)
    assert result["status"] == "confirmatory" and sum(result["counts"].values()) == 600
    assert work.json("evaluate", *sites[::-1], "--frozen") == result
    refusal(work, "evaluate", *sites[:2])


def test_doubling_the_sample_with_a_copy(work):
    cutoff(work, 0.5)
    renamed = work.table("b.csv", [(f"new-{name}", *rest) for name, *rest in shuffled(ROWS)])
    assert "counted twice" in refusal(work, "evaluate", cohort(work, "test"), renamed, code=2)
    copies = anonymous(work, "c.csv", ROWS), anonymous(work, "d.csv", shuffled(ROWS))
    assert "counted twice" in refusal(work, "evaluate", *copies, code=2)


def test_sites_that_share_numbers_need_a_cohort_each(work):
    cutoff(work, 0.5)
    sites = [
        work.table(f"{site}.csv", [(n, *row[1:]) for n, row in enumerate(subjects(site))])
        for site in "ab"
    ]
    assert "--cohort" in refusal(work, "evaluate", *sites, code=2)
    assert "for each file" in refusal(work, "evaluate", *sites, "--cohort", "A", code=2)
    result = work.json("evaluate", *sites, "--cohort", "A", "--cohort", "B")
    assert result["status"] == "confirmatory" and "shared-numbers" in codes(result)


def test_slipping_an_unsealed_file_in_among_sealed_ones(work):
    cutoff(work, 0.5, "--seal", cohort(work, "a"), "--seal", cohort(work, "b"))
    assert "c.csv" in refusal(work, "evaluate", "a.csv", "b.csv", cohort(work, "c"), code=3)
    assert status(work, "b.csv", "a.csv") == "confirmatory"


def test_a_seal_pins_either_of_two_joined_files(work):
    scores = work.table("scores.csv", [row[:2] for row in ROWS], "id,score")
    labels = work.table("labels.csv", [row[::2] for row in ROWS], "id,label")
    cutoff(work, 0.5, "--seal", labels)
    other = work.table("other.csv", [(name, 1 - label) for name, _, label in ROWS], "id,label")
    refusal(work, "evaluate", scores, "--join", other, code=3)
    assert status(work, scores, "--join", labels) == "confirmatory"
    forget_cache(work)
    cutoff(work, 0.6)
    assert "50 IDs" in refusal(work, "evaluate", work.table("part.csv", ROWS[:50]))


def test_a_correction_needs_neither_the_cache_nor_the_old_file_and_then_stands(work):
    cutoff(work, 0.5, "--accept", "sensitivity>=0.5")
    status(work, cohort(work, "test"))
    forget_cache(work)
    work.table("test.csv", shuffled(relabelled(ROWS, lambda score, old: int(old or score < 0.5))))
    assert "--correction" in refusal(work, "evaluate", "test.csv")
    result = work.json("evaluate", "test.csv", *CORRECTION, code=6)
    assert (result["status"], result["verdict"]) == ("corrected", "fail")
    work.run("verify", "--recompute")
    assert "superseded" in codes(work.json("evaluate", cohort(work, "test"), code=6))


def test_reading_only_the_errors_again_buys_no_pass_and_is_counted(work):
    cutoff(work, 1.5, "--accept", "sensitivity>=0.8")
    missed = work.json("evaluate", cohort(work, "test"), code=6)["counts"]["fn"]
    work.table("test.csv", relabelled(ROWS, lambda score, old: int(old and score >= 1.5)))
    work.run("evaluate", "test.csv", *CORRECTION, code=7)
    assert any(f"favouring: {missed}" in event.read_text() for event in work.events())


@pytest.mark.parametrize(
    "change",
    [
        rescored,
        lambda rows: rows[1:],
        lambda rows: [*rows, ("new", 1, 1)],
        lambda rows: [(a[0], *b[1:]) for a, b in zip(rows, shuffled(rows), strict=True)],
    ],
)
def test_changing_more_than_labels_as_a_correction(work, change):
    cutoff(work, 0.5, "--seal", cohort(work, "test"))
    status(work)
    work.table("new.csv", change(ROWS))
    refusal(work, "evaluate", "new.csv", *CORRECTION, "--override", "no", code=3)
    work.table("new.csv", relabelled(ROWS, lambda score, old: int(score > 1)))
    assert status(work, "new.csv", *CORRECTION) == "corrected"
    cutoff(work, 0.5)
    status(work, work.table("test.csv", subjects("next")))
    assert "labels alone" in refusal(
        work, "evaluate", work.table("new.csv", change(subjects("next"))), *CORRECTION
    )


def test_correcting_a_format_1_evaluation_takes_its_file(work):
    shutil.copytree(ROOT / "tests" / "frozen" / "format-1-inputs", work.dir, dirs_exist_ok=True)
    enrol(work)
    table = pq.read_table((work.dir / "test.parquet").rename(work.dir / "old.parquet"))
    rows = [(row["id"], row["score"], int(row["score"] > 1)) for row in table.to_pylist()]
    command = "evaluate", work.table("new.csv", rows), *CORRECTION
    assert "--selection-data" in refusal(work, *command)
    result = work.json(*command, "--selection-data", "old.parquet")
    assert result["status"] == "corrected"


def test_a_label_may_arrive_late(work):
    cutoff(work, 0.5, "--missing", "drop")
    status(work, work.table("test.csv", relabelled(ROWS, lambda s, old: "" if s > 2 else old)))
    assert status(work, cohort(work, "test"), *CORRECTION) == "corrected"


def test_a_final_look_finds_the_interim_rows_by_place_or_by_id_or_is_refused(work):
    cutoff(work, 0.5, "--looks", "200,400")
    status(work, work.table("interim.csv", ROWS))
    forget_cache(work)
    (work.dir / "interim.csv").rename(work.dir / "moved.csv")
    final = work.table("final.csv", shuffled(ROWS + subjects("late")))
    assert "--selection-data" in refusal(work, "evaluate", final)
    edited = work.table(
        "edited.csv", [(*ROWS[0][:2], 1 - ROWS[0][2]), *ROWS[1:], *subjects("late")]
    )
    refusal(work, "evaluate", edited, "--selection-data", "moved.csv")
    result = work.json("evaluate", final)
    assert (result["status"], result["look"]) == ("confirmatory", 2)
    assert result["confidence"] == pytest.approx(0.955)


@pytest.mark.parametrize("write", [lambda work, *given: work.table(*given), anonymous])
def test_a_discarded_interim_look_still_binds_the_final_one(work, write):
    cutoff(work, 0.5, "--looks", "200,400")
    commit(work)
    status(work, write(work, "test.csv", ROWS))
    git(work, "clean -qfdx")
    refusal(work, "evaluate", write(work, "test.csv", subjects("other", 400)))
    refusal(work, "evaluate", write(work, "test.csv", ROWS + subjects("late", 100)))
    assert status(work, write(work, "test.csv", ROWS + subjects("late"))) == "confirmatory"
    assert len(work.events()) == 3 and work.json("report")["stands"] == logged(work, "hash")[-1]


def test_correcting_the_interim_errors_buys_no_final_pass(work):
    cutoff(work, 0.5, "--looks", "200,400", "--accept", "accuracy>=0.8")
    work.run("evaluate", cohort(work, "test"), code=7)
    flattering = relabelled(ROWS, lambda score, old: int(score >= 0.5))
    work.run("evaluate", work.table("test.csv", flattering), *CORRECTION, code=7)
    final = work.json("evaluate", work.table("test.csv", flattering + subjects("late")), code=7)
    assert (final["status"], final["criteria"][0]["verdict"]) == ("corrected", "pass")


def test_a_baseline_brings_its_selection_subjects_with_it(work):
    lock(work, "-o", "champion.lock")
    cutoff(work, 0.5, "--score", "new", "--baseline", "champion.lock")
    test = work.table("t.csv", [(*row, row[1] + 1) for row in ROWS], "id,score,label,new")
    assert "need IDs" in refusal(work, "evaluate", test, "--no-id", code=2)
    forget_cache(work)
    (work.dir / "val.csv").rename(work.dir / "moved.csv")
    assert "val.csv" in refusal(work, "evaluate", test)
    assert status(work, test, "--selection-data", "moved.csv") == "confirmatory"
    assert status(work, cohort(work, "next"), "--lock", "champion.lock") == "secondary"


def fewer_misses(rows):
    return relabelled(rows, lambda score, old: int(old and score >= 0.5))


def more_misses(rows):
    return relabelled(rows, lambda score, old: int(old or score < 0.5))


def test_a_second_correction_does_not_undo_one_that_failed(work):
    cutoff(work, 0.5, "--accept", "sensitivity>=0.5")
    status(work, cohort(work, "test"))
    work.run("evaluate", work.table("b.csv", more_misses(ROWS)), *CORRECTION, code=6)
    work.run("evaluate", work.table("c.csv", fewer_misses(ROWS)), *CORRECTION, code=7)
    work.run("evaluate", "test.csv", code=7)
    assert work.json("report")["verdict"] == "inconclusive"
    assert "failed-test" in work.run("apply", "test.csv").err


def test_an_interim_pass_does_not_vouch_for_a_correction_of_the_final_look(work):
    cutoff(work, 0.5, "--looks", "200,400", "--accept", "sensitivity>=0.7")
    status(work, work.table("test.csv", fewer_misses(ROWS)))
    interim = [(*ROWS[0][:2], 1 - fewer_misses(ROWS)[0][2]), *fewer_misses(ROWS)[1:]]
    status(work, work.table("test.csv", interim), *CORRECTION)
    late = subjects("late")
    work.run("evaluate", work.table("test.csv", interim + more_misses(late)), code=6)
    work.table("test.csv", interim + fewer_misses(late))
    assert "--correction" in refusal(work, "evaluate", "test.csv")
    assert (
        work.json("evaluate", "test.csv", *CORRECTION, code=7)["criteria"][0]["verdict"] == "pass"
    )


def test_apply_warns_of_a_failure_after_a_correction_or_a_new_title(work):
    options = "--accept", "sensitivity>=0.9"
    cutoff(work, 0.5, *options)
    work.run("evaluate", work.table("test.csv", more_misses(ROWS)), code=6)
    work.run("evaluate", work.table("test.csv", fewer_misses(ROWS)), *CORRECTION, code=7)
    assert "failed-test" in work.run("apply", "test.csv").err
    cutoff(work, 0.5, *options, "--title", "Renamed")
    assert "failed-test" in work.run("apply", "test.csv").err
    cutoff(work, 0.5, *options, "--model-id", "Retrained")
    assert not work.run("apply", "test.csv").err


@pytest.mark.parametrize("passed", ["sealed", "gated", "after a discarded failure"])
def test_a_report_does_not_pass_a_lock_that_failed_a_confirmatory_look(work, passed):
    good, bad = cohort(work, "test"), work.table("bad.csv", more_misses(subjects("bad")))
    seals = ["--seal", good, "--seal", bad] if passed == "sealed" else []
    cutoff(work, 0.5, "--accept", "sensitivity>=0.5", *seals)
    if passed == "after a discarded failure":
        commit(work)
        work.run("evaluate", bad, code=6)
        git(work, "clean -qfdx")
        assert status(work, good) == "secondary"
    else:
        first = work.json("gate" if passed == "gated" else "evaluate", good)
        assert ("seal-unused" in codes(first)) == bool(seals)
        work.run("evaluate", bad, code=6)
    report = work.json("report")
    assert (report["status"], report["verdict"]) == ("confirmatory", "fail")
    assert "another look: pass" in work.run("report").out


def test_a_cohort_whose_neighbour_has_moved_is_told_what_it_needs(work):
    def site(name):
        return work.table(f"{name}.csv", [(n, *row[1:]) for n, row in enumerate(subjects(name))])

    cutoff(work, 0.5)
    status(work, site("a"))
    forget_cache(work)
    (work.dir / "a.csv").rename(work.dir / "moved.csv")
    cutoff(work, 0.6)
    assert "--no-id" not in refusal(work, "evaluate", "moved.csv")
    forget_cache(work)
    assert "--selection-data" in refusal(work, "evaluate", site("b"), "--cohort", "B")
    assert status(work, "b.csv", "--cohort", "B", "--selection-data", "moved.csv") == "confirmatory"


def test_a_correction_of_a_sealed_file_replays_and_excuses_no_other_change(work):
    cutoff(work, 0.5, "--accept", "sensitivity>=0.5", "--seal", cohort(work, "test"))
    status(work)
    corrected = work.json("evaluate", work.table("test.csv", fewer_misses(ROWS)), *CORRECTION)
    assert work.json("evaluate", "test.csv", "--frozen") == corrected
    for command in ("evaluate", "gate"):
        refusal(work, command, cohort(work, "other"), "--frozen", code=3)
    refusal(work, "evaluate", work.table("test.csv", shuffled(ROWS)), code=3)


def test_sites_without_ids_grow_under_new_names(work):
    cutoff(work, 0.5, "--looks", "200,400")
    for size in (100, 200):
        sites = [anonymous(work, f"{name}-{size}.csv", subjects(name)[:size]) for name in "ab"]
        assert status(work, *sites) == "confirmatory"


def test_sites_that_share_numbers_take_their_planned_looks_and_a_correction(work):
    def look(size, *options, change=list):
        for name in "ab":
            rows = [(n, *row[1:]) for n, row in enumerate(change(subjects(name))[:size])]
            work.table(f"{name}.csv", shuffled(rows))
        return status(work, "a.csv", "b.csv", "--cohort", "A", "--cohort", "B", *options)

    cutoff(work, 0.5, "--looks", "200,400")
    assert look(100) == look(200) == "confirmatory"
    assert look(200, *CORRECTION, change=fewer_misses) == "corrected"
    work.run("verify", "--recompute")
