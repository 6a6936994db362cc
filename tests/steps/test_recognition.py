import numpy as np
import openpyxl
import pytest
from studies import (
    anonymous,
    cohort,
    cutoff,
    forget_cache,
    lock,
    refusal,
    rescored,
    select,
    shuffled,
    status,
)
from workspace import Workspace, codes, subjects

from threshcli.data.fingerprints import array_digest
from threshcli.ledger import excerpts
from threshcli.ledger.cache import Cache
from threshcli.stats.tally import Tally

ROWS = [(f"{7000 + n:06}", score, label) for n, (_, score, label) in enumerate(subjects("val"))]


def through_a_spreadsheet(work, rows, header):
    cells = [
        (f"{int(i)},0", f"{s:.9f}".replace(".", ","), str(bool(y)).upper()) for i, s, y in rows
    ]
    lines = [header.split(","), *(row[-header.count(",") - 1 :] for row in cells)]
    return work.write("copy.csv", "\ufeff" + "".join(";".join(line) + "\r\n" for line in lines))


CHANGES = {
    "shuffled": shuffled,
    "rescored": rescored,
    "with rows dropped": lambda rows: shuffled(rows)[:120],
    "among fresh rows": lambda rows: rows[:60] + subjects("test"),
}


@pytest.mark.parametrize("change", [*CHANGES, "through a spreadsheet"])
@pytest.mark.parametrize("headers", ["both", "neither", "only the copy"])
def test_the_selection_subjects_are_recognised(work, change, headers):
    lock(
        work,
        data=work.table("v.csv", ROWS) if headers == "both" else anonymous(work, "v.csv", ROWS),
    )
    header = "score,label" if headers == "neither" else "id,score,label"
    if change in CHANGES:
        rows = [row[-header.count(",") - 1 :] for row in CHANGES[change](ROWS)]
        copy = work.table("copy.csv", rows, header)
    else:
        copy = through_a_spreadsheet(work, ROWS, header)
    assert "used to select" in refusal(work, "evaluate", copy)
    forget_cache(work)
    assert "used to select" in refusal(work, "evaluate", copy)


def test_one_subject_is_enough_with_ids_whatever_else_changed(work):
    lock(work, data=work.table("v.csv", ROWS))
    said = refusal(work, "evaluate", work.table("t.csv", [*subjects("test"), (" 7003.0", 9, 1)]))
    assert "1 ID is in both" in said and "7003" not in said.replace(work.events()[0].stem[:12], "")


@pytest.mark.parametrize("change", CHANGES)
def test_new_ids_do_not_make_new_subjects(work, change):
    lock(work)
    renamed = CHANGES[change]([(f"other-{name}", *rest) for name, *rest in subjects("val")])
    assert "used to select" in refusal(work, "evaluate", work.table("t.csv", renamed))
    forget_cache(work)
    assert "used to select" in refusal(work, "evaluate", "t.csv")


def test_one_order_of_labels_is_no_leak_unless_the_scores_cannot_be_compared(work):
    lock(work)
    fresh = zip(subjects("test", shift=0), subjects("val"), strict=True)
    work.table("test.csv", [(name, score + y, y) for (name, score, _), (_, _, y) in fresh])
    forget_cache(work)
    (work.dir / "val.csv").rename(work.dir / "moved.csv")
    ids = work.table("ids.csv", [row[:1] for row in subjects("val")], "id")
    assert "same irregular order" in refusal(work, "evaluate", "test.csv", "--selection-data", ids)
    result = work.json("evaluate", "test.csv", "--selection-data", "moved.csv")
    assert result["status"] == "confirmatory" and "overlap-unchecked" not in codes(result)


def test_equal_tallies_of_coarse_scores_are_no_leak(work):
    def coarse(name):
        rows = sorted((round(score), label) for _, score, label in subjects("val"))
        return work.table(f"{name}.csv", [(f"{name}{n}", *row) for n, row in enumerate(rows)])

    lock(work, data=coarse("v"))
    assert status(work, coarse("t")) == "confirmatory"


def test_the_sketch_finds_a_grown_test_set_whose_file_is_gone(work):
    cutoff(work, 0.5)
    status(work, cohort(work, "test", 1000))
    forget_cache(work)
    work.table("test.csv", shuffled(rescored(subjects("test", 1000) + subjects("more", 10))))
    cutoff(work, 0.6)
    assert "sketch" in refusal(work, "evaluate", "test.csv")
    assert "a smaller one went unchecked" in work.run("evaluate", cohort(work, "next")).err


def numbered(work, name, first=1, rows=None):
    rows = rows or subjects(name)
    return work.table(f"{name}.csv", [(first + n, *row[1:]) for n, row in enumerate(rows)])


@pytest.mark.parametrize("first", [1, 101])
def test_a_cohort_separates_numbers_unless_their_labels_agree(work, first):
    lock(work, data=numbered(work, "north"))
    assert "--cohort" in refusal(work, "evaluate", numbered(work, "south", first))
    copy = shuffled(rescored([(n, *row[1:]) for n, row in enumerate(subjects("north"), 1)]))
    work.table("copy.csv", [row for row in copy if row[0] >= first])
    assert "labels agree" in refusal(work, "evaluate", "copy.csv", "--cohort", "Copy")
    result = work.json("evaluate", "south.csv", "--cohort", "South")
    [said] = [w["message"] for w in result["warnings"] if w["code"] == "shared-numbers"]
    assert result["status"] == "confirmatory" and "South" in said and f"{201 - first}" in said


def test_leaving_out_the_cohort_or_losing_its_labels_separates_nobody(work):
    lock(work, "--cohort", "North", data=numbered(work, "north"))
    south = numbered(work, "south", 198)
    assert "3 IDs" in refusal(work, "evaluate", south)
    assert "3 IDs" in refusal(work, "evaluate", south, "--cohort", "north")
    forget_cache(work)
    work.table("north.csv", [(n,) for n in range(1, 201)], "id")
    assert "3 IDs" in refusal(work, "evaluate", south, "--cohort", "South")


def test_a_cohort_separates_neither_other_ids_nor_training_subjects(work):
    work.table("v.csv", [*ROWS, ("A7", 0.5, 1)])
    lock(work, "--training", work.table("fit.csv", [(5,)], "id"), data="v.csv")
    for shared in ("A7", 5):
        test = work.table("t.csv", [*subjects("test"), (7001, 0.1, 0), (shared, 0.2, 0)])
        refusal(work, "evaluate", test, "--cohort", "South")


def test_returning_clusters_are_no_leak(work):
    def month(name):
        rows = [(*row, f"user{n % 40}") for n, row in enumerate(subjects(name))]
        return work.table(f"{name}.csv", rows, "id,score,label,user")

    lock(work, "--cluster", "user", data=month("may"))
    assert status(work, month("june")) == "confirmatory"


def test_the_same_file_is_not_cleared_by_another_id_column(work):
    rows = [(f"visit{n}", *row) for n, row in enumerate(subjects("test"))]
    select(work, work.table("test.csv", rows, "visit,id,score,label"), "--id", "visit")
    lock(work)
    assert "same file" in refusal(work, "evaluate", "test.csv")


def test_rescored_and_reordered_rows_without_ids_are_missed_and_the_result_says_so(work):
    lock(work, data=anonymous(work, "v.csv", ROWS))
    result = work.json("evaluate", anonymous(work, "t.csv", shuffled(rescored(ROWS))))
    assert result["status"] == "confirmatory" and "overlap-unchecked" in codes(result)


@pytest.mark.parametrize("scale", ["two decimals", "percentile ranks"])
def test_independent_files_that_share_their_score_values_are_not_refused(work, scale):
    def rows(name):
        drawn = subjects(name)
        ranks = {s: n / 2 for n, s in enumerate(sorted(s for _, s, _ in drawn))}
        return [
            (i, round(s / 6, 2) if scale == "two decimals" else ranks[s], y) for i, s, y in drawn
        ]

    lock(work, data=anonymous(work, "v.csv", rows("val")))
    assert status(work, anonymous(work, "t.csv", rows("test"))) == "confirmatory"


def test_a_copy_is_recognised_when_the_other_class_is_called_positive(work):
    select(work, anonymous(work, "v.csv", ROWS), "--positive", 0, "--direction", "lower")
    cutoff(work, 0.5)
    assert "copies" in refusal(work, "evaluate", anonymous(work, "t.csv", shuffled(ROWS)))


def test_rows_sorted_by_label_are_known_by_path_and_class_sizes(work):
    ordered = sorted(ROWS, key=lambda row: row[2])
    select(work, anonymous(work, "t.csv", ordered))
    cutoff(work, 0.5)
    assert "the path" in refusal(work, "evaluate", anonymous(work, "t.csv", rescored(ordered)))
    assert work.json("evaluate", "-", stdin=work.read("t.csv"))["status"] == "confirmatory"


def test_two_sheets_of_one_workbook_are_not_the_same_subjects(work):
    book = openpyxl.Workbook()
    for name in ("val", "test"):
        sheet = book.create_sheet(name)
        for row in [("score", "label"), *(row[1:] for row in subjects(name))]:
            sheet.append(row)
    book.save(work.dir / "study.xlsx")
    lock(work, "--sheet", "val", data="study.xlsx")
    refusal(work, "evaluate", "study.xlsx", "--sheet", 2)
    assert status(work, "study.xlsx", "--sheet", "test") == "confirmatory"


def test_counted_rows_are_recognised_only_by_equal_content(work):
    def counted(*counts):
        rows = zip([1, 1, 2, 2], [0, 1, 0, 1], counts, strict=True)
        return work.table(f"{sum(counts)}.csv", shuffled(list(rows)), "score,label,n")

    lock(work, "--count", "n", data=counted(80, 10, 20, 50))
    work.write("copy.csv", "n,label,score\n40,0,1\n40,0,1\n10,1,1\n20,0,2\n50,1,2\n")
    refusal(work, "evaluate", "copy.csv")
    assert "overlap-unchecked" in codes(work.json("evaluate", counted(79, 10, 20, 50)))


def test_row_numbers_that_restart_are_refused_and_the_hint_works(work):
    for name, size in (("val", 200), ("test", 150)):
        work.table(f"{name}.csv", [(n, *row[1:]) for n, row in enumerate(subjects(name, size), 1)])
    lock(work)
    assert "--no-id" in refusal(work, "evaluate", "test.csv")
    lock(work, "--no-id")
    assert status(work) == "confirmatory"


def test_dropping_the_ids_does_not_get_past_a_lock_that_had_them(work):
    lock(work)
    assert "'id'" in refusal(work, "evaluate", anonymous(work, "t.csv", subjects("val")), code=2)


@pytest.mark.parametrize("offer", ["moved", "only its IDs", "in another encoding"])
def test_lost_selection_subjects_can_be_given_again(work, offer):
    rows = subjects("val")
    utf16 = work.read(cohort(work, "val")).encode("utf-16")
    options = ["--encoding", "utf-16"] if offer == "in another encoding" else []
    lock(work, *options, data=work.write("v.csv", utf16) if options else work.table("v.csv", rows))
    forget_cache(work)
    work.table("v.csv", rows[1:])
    assert "v.csv" in refusal(work, "evaluate", "test.csv", "--selection-data", "v.csv")
    refusal(work, "evaluate", "test.csv", "--selection-data", "absent.csv", code=2)
    if offer == "only its IDs":
        work.table("val.csv", [row[:1] for row in shuffled(rows)], "id")
    given = "--selection-data", "val.csv"
    assert "5 IDs" in refusal(work, "evaluate", work.table("leak.csv", rows[:5]), *given)
    assert status(work, "test.csv", *given) == "confirmatory"


def test_selection_data_with_dropped_rows_are_recovered(work):
    lock(work, "--missing", "drop", data=work.table("v.csv", [*subjects("val"), ("x", "", 1)]))
    forget_cache(work)
    assert status(work) == "confirmatory"


def test_another_events_lost_subjects_block_nobody_but_the_very_same_are_still_known(work):
    select(work, cohort(work, "old"))
    [old] = work.events()
    lock(work)
    forget_cache(work)
    (work.dir / "old.csv").unlink()
    refusal(work, "evaluate", work.table("again.csv", shuffled(rescored(subjects("old")))))
    result = work.json("evaluate", "test.csv")
    [doubt] = [w["message"] for w in result["warnings"] if w["code"] == "overlap-unchecked"]
    assert result["status"] == "confirmatory" and "old.csv" in doubt and old.stem[:12] in doubt


def test_a_cache_of_whole_tallies_still_recognises_lost_subjects(work):
    lock(work, data=anonymous(work, "v.csv", ROWS))
    forget_cache(work)
    (work.dir / "v.csv").unlink()
    copy = anonymous(work, "t.csv", shuffled(ROWS)[:120])
    assert "not in this machine's cache" in refusal(work, "evaluate", copy)
    _, scores, labels = zip(*ROWS, strict=True)
    tally = Tally.of(np.array(scores), np.array(labels, dtype=bool))
    arrays = tally.scores, tally.positives_below, tally.negatives_below
    Cache(work.dir / ".threshcli" / "cache").write(array_digest(*arrays), arrays)
    assert "120 rows are copies" in refusal(work, "evaluate", copy)


def test_a_damaged_cache_hides_no_overlap(work):
    lock(work, data=anonymous(work, "v.csv", ROWS))
    for path in (work.dir / ".threshcli" / "cache").glob("[0-9a-f]*"):
        content = path.read_bytes()
        path.write_bytes(content[:600] + bytes(len(content) - 600))
    assert "copies" in refusal(work, "evaluate", anonymous(work, "t.csv", shuffled(ROWS)[:120]))


@pytest.mark.parametrize("cached", [True, False])
def test_a_test_set_without_ids_that_has_grown_and_been_rescored(work, cached):
    cutoff(work, 0.5)
    status(work, anonymous(work, "t.csv", ROWS))
    if not cached:
        forget_cache(work)
    cutoff(work, 0.6)
    grown = anonymous(work, "t.csv", rescored(ROWS) + subjects("more", 10))
    assert "same irregular order" in refusal(work, "evaluate", grown)


@pytest.mark.parametrize("command", ["evaluate", "gate"])
def test_a_lost_test_set_too_small_for_a_sketch_that_has_grown(work, command):
    cutoff(work, 0.5, "--accept", "sensitivity>=0.3")
    work.run(command, work.table("t.csv", ROWS[:120]))
    forget_cache(work)
    cutoff(work, 0.6)
    result = work.attempt("evaluate", work.table("t.csv", rescored(ROWS[:130])), "--get", "status")
    assert result.out == "gated\n" if command == "gate" else "120 IDs" in result.err


@pytest.mark.parametrize("scale", [round, float])
def test_scores_without_ids_are_recognised_under_new_labels(work, scale):
    rows = [(name, scale(score), label) for name, score, label in ROWS]
    select(work, anonymous(work, "t.csv", rows))
    cutoff(work, 1)
    relabelled = [
        (name, score, label ^ (n % 9 == 0)) for n, (name, score, label) in enumerate(rows)
    ]
    assert "scores come in the same" in refusal(
        work, "evaluate", anonymous(work, "t.csv", relabelled)
    )


def test_coarse_scores_that_were_selected_on_before_their_labels_came(work):
    rows = [(name, round(score), label) for name, score, label in ROWS]
    unlabelled = work.table("v.csv", [row[1:2] for row in rows], "score")
    work.run("lock", unlabelled, "--maximize", "flag_rate", "--require", "flag_rate<=0.3")
    assert "used to select" in refusal(work, "evaluate", anonymous(work, "t.csv", rows))


def test_a_marker_that_lost_the_choice_is_no_test_set_under_the_winners_name(work):
    rows = [
        (s + 3 * y, other, y) for (_, s, y), (_, other, _) in zip(ROWS, rescored(ROWS), strict=True)
    ]
    lock(work, "--score-from", "score,other", data=work.table("v.csv", rows, "score,other,label"))
    assert "copies" in refusal(work, "evaluate", anonymous(work, "t.csv", shuffled(rows)[:120]))


@pytest.mark.parametrize("writers", [(anonymous, anonymous), (Workspace.table, anonymous)])
@pytest.mark.parametrize("order", [1, -1])
def test_every_row_is_compared_unless_both_large_files_have_ids(work, monkeypatch, writers, order):
    monkeypatch.setattr(excerpts, "_MOST_KEPT", 8)
    first, second = writers[::order]
    select(work, first(work, "v.csv", ROWS))
    cutoff(work, 0.5)
    mixed = second(work, "t.csv", shuffled(ROWS[:40] + subjects("test")))
    assert "40 rows are copies" in refusal(work, "evaluate", mixed)


def test_a_gates_cached_rows_are_recognised_after_its_file_has_gone(work):
    cutoff(work, 0.5, "--accept", "sensitivity>=0.3")
    work.run("gate", work.table("t.csv", ROWS))
    renamed = [(f"new-{name}", *rest) for name, *rest in shuffled(ROWS)]
    assert work.json("gate", work.table("t.csv", renamed))["look"] == 2


def test_earlier_scores_of_the_selection_subjects_are_not_missed(work):
    lock(work)
    work.table("val.csv", rescored(subjects("val")))
    lock(work)
    forget_cache(work)
    assert not work.json("evaluate", "test.csv")["warnings"]


def test_sites_that_share_numbers_get_a_warning_each_not_one_for_each_pair(work):
    lock(work, data=numbered(work, "north"))
    sites = [numbered(work, name) for name in "abc"]
    result = work.json("evaluate", *sites, *(f"--cohort={name}" for name in "ABC"))
    assert [w["code"] for w in result["warnings"]].count("shared-numbers") == 3


def test_a_cohort_does_not_separate_controls_that_were_used_again(work):
    lock(work, data=work.table("v.csv", ROWS))
    controls = [row for row in rescored(ROWS) if not row[2]]
    cases = [row for row in subjects("test") if row[2]]
    test = work.table("t.csv", shuffled(controls + cases))
    assert "labels agree" in refusal(work, "evaluate", test, "--cohort", "New")
