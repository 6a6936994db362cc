import pytest
from entries import CREATED, Story, dataset

from threshcli.data.dataset import Period
from threshcli.errors import OrderingError
from threshcli.ledger.rules.ordering import Look, frozen, rule_on
from threshcli.ledger.rules.recognition import Overlap

SHARED = Overlap("3 IDs are in both", by_ids=True)


@pytest.fixture
def story():
    return Story()


def rule(story, lock, seen=(), override=None, today=None, **facts):
    facts = {"data": dataset("test.csv"), "outcome": "other calls", "auc": 0.8} | facts
    look = Look(lock, shared={entry.hash: SHARED for entry in seen}, **facts)
    return rule_on(look, story, lambda entry: today or entry.ruling.status, override)


def refused(*arguments, **facts):
    with pytest.raises(OrderingError) as caught:
        rule(*arguments, **facts)
    return str(caught.value)


def test_an_honest_first_look_is_not_held_against_rules_tried_on_other_subjects(story):
    story.event("select", "val.csv")
    story.evaluation(story.lock(), "last-year.csv")
    assert rule(story, story.lock()).status == "confirmatory"


def test_testing_without_the_selection_subjects_to_compare(story):
    said = refused(story, story.lock(), selection_lost=True)
    assert "val.csv" in said and "--selection-data" in said


def test_lost_selection_subjects_hidden_behind_an_amendment(story):
    first = story.evaluation(story.lock())
    assert "val.csv" in refused(story, story.lock(), [first], selection_lost=True, outcome="calls")


@pytest.mark.parametrize("auc", [0.8, 0.8009, 0.7991])
def test_a_corrected_title_is_not_taken_for_a_second_look(story, auc):
    first = story.evaluation(story.lock())
    ruling = rule(story, story.lock(), [first], outcome="calls", auc=auc)
    assert (ruling.status, ruling.amends) == ("amended", first.hash)


def test_an_undefined_auc_does_not_block_an_amendment(story):
    first = story.evaluation(story.lock(), auc=None)
    assert rule(story, story.lock(), [first], outcome="calls", auc=None).status == "amended"


@pytest.mark.parametrize(
    "change", [{"outcome": "other calls"}, {"auc": 0.802}, {"auc": None}, {"verdict": "pass"}]
)
def test_a_changed_result_passed_off_as_an_amendment(story, change):
    first = story.evaluation(story.lock())
    assert first.short in refused(story, story.lock(), [first], **{"outcome": "calls"} | change)


def test_equal_counts_on_other_subjects_taken_for_an_amendment(story):
    story.evaluation(story.lock(), "other.csv")
    assert rule(story, story.lock(), outcome="calls").status == "confirmatory"


@pytest.mark.parametrize("status", ["secondary", "exploratory"])
def test_raising_a_status_by_amending_it(story, status):
    first = story.evaluation(story.lock(), status=status)
    assert rule(story, story.lock(), [first], outcome="calls").status == status


def test_amending_a_result_that_a_merge_has_lowered(story):
    first = story.evaluation(story.lock())
    ruling = rule(story, story.lock(), [first], outcome="calls", today="exploratory")
    assert ruling.status == "exploratory"


def test_testing_on_the_selection_subjects(story):
    lock = story.lock()
    said = refused(story, lock, [lock])
    assert "used to select" in said and "held out" in said


def test_testing_on_the_training_subjects(story):
    assert "--training" in refused(story, story.lock(), trained_on=SHARED)


@pytest.mark.parametrize("kind", ["select", "lock", "evaluate"])
def test_locking_after_a_look(story, kind):
    peek = story.evaluation(story.lock()) if kind == "evaluate" else story.event(kind, "test.csv")
    lock = story.lock()
    said = refused(story, lock, [peek])
    facts = ("test.csv", peek.short, lock.short, CREATED, "analyst", SHARED.evidence)
    assert all(fact in said for fact in (*facts, "fresh subjects", "--override"))


def test_trusting_the_clock_about_a_look_on_a_merged_branch(story):
    lock = story.lock()
    peek = story.event("select", "test.csv", after=[], created="2030-01-01T00:00:00Z")
    assert peek.short in refused(story, lock, [peek])


def test_a_slow_clock_does_not_put_a_look_before_its_lock(story):
    lock = story.lock()
    later = story.event("select", "test.csv", created="1999-01-01T00:00:00Z")
    assert rule(story, lock, [later]).status == "secondary"


def test_hiding_an_early_look_behind_a_later_one(story):
    early, lock = story.event("select", "test.csv"), story.lock()
    assert early.short in refused(story, lock, [early, story.event("select", "test.csv")])


def test_evaluating_again_after_changing_the_test_rows(story):
    lock = story.lock()
    first = story.evaluation(lock)
    said = refused(story, lock, [first])
    assert first.short in said and "That result stands" in said


@pytest.mark.parametrize(
    ("kind", "earliest", "shown"),
    [("number", 86400, "86400,"), ("number", 2.5, "2.5,"), ("date", 0, "1970-01-01,")],
)
def test_testing_on_rows_no_later_than_the_selection_rows(story, kind, earliest, shown):
    lock = story.lock(dataset("val.csv", Period(kind, 0.0, 86400.0)))
    assert shown in refused(story, lock, data=dataset("t", Period(kind, float(earliest), 1e6)))
    later = dataset("t", Period(kind, 86400.5, 1e6))
    assert rule(story, lock, data=later).status == "confirmatory"


def test_calling_a_challenger_on_the_same_subjects_confirmatory(story):
    champion, challenger = story.lock(), story.lock()
    first = story.evaluation(champion)
    ruling = rule(story, challenger, [first])
    assert ruling.status == "secondary" and first.short in ruling.because


def test_trying_test_sets_until_one_passes(story):
    lock = story.lock()
    story.evaluation(lock, "first.csv")
    assert rule(story, lock).status == "secondary"
    assert rule(story, story.lock(classifier=lock.classifier)).status == "secondary"


def test_a_cohort_sealed_beforehand_is_not_held_against_the_others(story):
    lock = story.lock()
    story.evaluation(lock, "first.csv")
    assert rule(story, lock, sealed=True).status == "confirmatory"


def test_a_seal_used_to_excuse_a_second_look(story):
    champion, challenger = story.lock(), story.lock()
    assert rule(story, challenger, [story.evaluation(champion)], sealed=True).status == "secondary"


def test_an_override_that_keeps_a_better_status_or_loses_its_reason(story):
    peek = story.event("select", "test.csv")
    lock = story.lock(dataset("val.csv", Period("number", 0.0, 9.0)))
    first = story.evaluation(lock)
    for facts in (
        {"selection_lost": True},
        {"seen": [lock]},
        {"trained_on": SHARED},
        {"seen": [peek]},
        {"seen": [first]},
        {"data": dataset("test.csv", Period("number", 1.0, 20.0))},
    ):
        assert "--override" in refused(story, lock, **facts)
        ruling = rule(story, lock, override="a rerun", **facts)
        assert (ruling.status, ruling.override) == ("exploratory", "a rerun")


def test_a_needless_override_does_not_spoil_a_first_look(story):
    ruling = rule(story, story.lock(), override="in case")
    assert (ruling.status, ruling.override) == ("confirmatory", "in case")


def test_a_new_ledger_in_each_ci_run_making_every_look_the_first(story):
    story.event("select", "val.csv", throwaway=True)
    lock = story.lock()
    assert rule(story, lock).status == "exploratory"
    assert "used to select" in refused(story, lock, [lock])


def test_row_numbers_mistaken_for_subjects_get_a_way_out(story):
    lock = story.lock()
    assert "--no-id" not in refused(story, lock, [lock])
    said = refused(story, lock, [lock], row_numbers=True)
    assert "--no-id" in said and "--ledger" in said


def test_a_frozen_run_names_the_evaluation_that_it_failed_to_match(story):
    lock = story.lock()
    assert lock.short in str(frozen(dataset("new.csv"), lock, story))
    first = story.evaluation(lock)
    assert first.short in str(frozen(dataset("new.csv"), lock, story))
