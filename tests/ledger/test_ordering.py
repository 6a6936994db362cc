import re
from math import comb

import pytest
from entries import CREATED, Story, dataset
from workspace import ROOT

from threshcli.data.dataset import Period, Roster
from threshcli.errors import OrderingError
from threshcli.ledger.rules.look import Measured, PendingLook
from threshcli.ledger.rules.merges import Conflict
from threshcli.ledger.rules.ordering import TABLE, rule_on
from threshcli.ledger.rules.recognition import Overlap
from threshcli.ledger.rules.standing import Standings
from threshcli.messages.mentions import Sign
from threshcli.messages.ruling_messages import Reason, because, remedy
from threshcli.protocol.schema import FileFormat

SHARED = Overlap(Sign.SHARED_IDS, 3, "test.csv")
TRAINING = Roster("train.csv", "digest", 9, "id", FileFormat())


@pytest.fixture
def story():
    return Story()


def rule(story, lock, seen=(), data=None, conflicts=(), command="evaluate", **facts):
    result = {"outcome": "other calls", "aucs": (0.8,)}
    result |= {name: facts.pop(name) for name in Measured._fields if name in facts}
    look = PendingLook(
        command=command,
        history=story,
        lock=lock,
        data=(data or dataset("test.csv"),),
        standings=Standings(story, conflicts),
        shared={entry.hash: SHARED for entry in seen},
        result=Measured(**result),
        **facts,
    )
    return rule_on(look)


def why(ruling):
    return because(ruling.reason, ruling.facts)


def refused(*arguments, **facts):
    with pytest.raises(OrderingError) as caught:
        rule(*arguments, **facts)
    return str(caught.value)


def test_an_honest_first_look_is_not_held_against_rules_tried_on_other_subjects(story):
    story.event("select", "val.csv")
    story.evaluation(story.lock(), "last-year.csv")
    assert rule(story, story.lock()).status == "confirmatory"


def test_testing_without_the_selection_subjects_to_compare(story):
    lock = story.lock()
    said = refused(story, lock, lost={lock.hash})
    assert "val.csv" in said and "--selection-data" in said


def test_lost_selection_subjects_hidden_behind_an_amendment(story):
    first = story.evaluation(story.lock())
    lock = story.lock()
    assert "val.csv" in refused(story, lock, [first], lost={lock.hash}, outcome="calls")


@pytest.mark.parametrize("auc", [0.8, 0.8009, 0.7991])
def test_a_corrected_title_is_not_taken_for_a_second_look(story, auc):
    first = story.evaluation(story.lock())
    ruling = rule(story, story.lock(), [first], outcome="calls", aucs=(auc,))
    assert (ruling.status, ruling.amends) == ("amended", first.hash)


def test_an_undefined_auc_does_not_block_an_amendment(story):
    first = story.evaluation(story.lock(), aucs=(None,))
    assert rule(story, story.lock(), [first], outcome="calls", aucs=(None,)).status == "amended"


@pytest.mark.parametrize(
    "change",
    [{"outcome": "other calls"}, {"aucs": (0.802,)}, {"aucs": (None,)}, {"verdict": "pass"}],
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
    conflict = Conflict(first, story.event("select", "test.csv", after=[]), False)
    ruling = rule(story, story.lock(), [first], outcome="calls", conflicts=[conflict])
    assert ruling.status == "exploratory"


def test_testing_on_the_selection_subjects(story):
    lock = story.lock()
    said = refused(story, lock, [lock])
    assert "used to select" in said and "held out" in said


def test_testing_on_the_training_subjects(story):
    lock = story.lock()
    assert "--training" in refused(story, lock, trained_on={lock.hash: SHARED})


@pytest.mark.parametrize("kind", ["select", "lock", "evaluate"])
def test_locking_after_a_look(story, kind):
    peek = story.evaluation(story.lock()) if kind == "evaluate" else story.event(kind, "test.csv")
    lock = story.lock()
    said = refused(story, lock, [peek])
    facts = ("test.csv", peek.short, lock.short, CREATED, "analyst", "3 IDs are in both")
    assert all(fact in said for fact in (*facts, "fresh subjects", "gate", "--override"))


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
    lock = story.lock(dataset("val.csv", period=Period(kind, 0.0, 86400.0)))
    assert shown in refused(
        story, lock, data=dataset("t", period=Period(kind, float(earliest), 1e6))
    )
    later = dataset("t", period=Period(kind, 86400.5, 1e6))
    assert rule(story, lock, data=later).status == "confirmatory"


def test_calling_a_challenger_on_the_same_subjects_confirmatory(story):
    champion, challenger = story.lock(), story.lock()
    first = story.evaluation(champion)
    ruling = rule(story, challenger, [first])
    assert ruling.status == "secondary" and first.short in why(ruling)


def test_trying_test_sets_until_one_passes(story):
    lock = story.lock()
    story.evaluation(lock, "first.csv")
    assert rule(story, lock).status == "secondary"
    assert rule(story, story.lock(classifier=lock.classifier)).status == "secondary"


def test_a_cohort_sealed_beforehand_is_not_held_against_the_others(story):
    lock = story.lock(seals=("first.csv", "test.csv"))
    story.evaluation(lock, "first.csv")
    assert rule(story, lock).status == "confirmatory"


def test_a_seal_used_to_excuse_a_second_look(story):
    champion, challenger = story.lock(), story.lock(seals=("test.csv",))
    assert rule(story, challenger, [story.evaluation(champion)]).status == "secondary"


def test_an_override_that_keeps_a_better_status_or_loses_its_reason(story):
    peek = story.event("select", "test.csv")
    lock = story.lock(dataset("val.csv", period=Period("number", 0.0, 9.0)))
    first = story.evaluation(lock)
    for facts in (
        {"lost": {lock.hash}},
        {"seen": [lock]},
        {"trained_on": {lock.hash: SHARED}},
        {"seen": [peek]},
        {"seen": [first]},
        {"data": dataset("test.csv", period=Period("number", 1.0, 20.0))},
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


def test_a_refusal_that_a_cohort_could_lift_says_so(story):
    lock = story.lock(training=TRAINING)
    assert "--cohort" in refused(story, lock, [lock], numbered=True)
    assert "--cohort" not in refused(story, lock, [lock])
    assert "--cohort" not in refused(story, lock, trained_on={lock.hash: SHARED}, numbered=True)
    for data in (dataset("test.csv", cohort="South"), dataset("test.csv", content="val.csv")):
        assert "add --cohort" not in refused(story, lock, [lock], data=data, numbered=True)


def test_a_lock_that_differs_only_in_its_terms_is_told_how_to_amend(story):
    first = story.evaluation(story.lock(classifier="it", terms="wilson"))
    assert "To amend" in refused(story, story.lock(classifier="it", terms="exact"), [first])
    assert "To amend" not in refused(story, story.lock(terms="exact"), [first])


def test_every_refusal_has_a_remedy_and_every_row_its_own_reason():
    assert all(remedy(row.reason) for row in TABLE if row.status is None)
    assert [row.reason for row in TABLE] == list(Reason)[: len(TABLE)]


def test_the_manual_has_the_same_table():
    def cell(row, command):
        if command not in row.commands:
            return ""
        return f"`{row.status}`" if row.status else "exit 4"

    manual = (ROOT / "docs" / "ledger.md").read_text().replace(", blocked |", " |")
    rows = re.findall(r"(?m)^\| `([a-z-]+)` \|[^|]+\| ?([^|]*) \| ?([^|]*) \|$", manual)
    assert rows == [(row.reason, cell(row, "evaluate"), cell(row, "gate")) for row in TABLE]


def test_a_leak_hidden_behind_an_amendment(story):
    first = story.evaluation(story.lock("other.csv"))
    lock = story.lock(dataset("val.csv", period=Period("number", 0.0, 9.0)), training=TRAINING)
    early = dataset("test.csv", period=Period("number", 1.0, 20.0))
    assert rule(story, lock, [first], outcome="calls").status == "amended"
    assert "used to select" in refused(story, lock, [first, lock], outcome="calls")
    assert "--time" in refused(story, lock, [first], data=early, outcome="calls")
    for facts in ({"trained_on": {lock.hash: SHARED}}, {"training_lost": {lock.hash}}):
        assert "training" in refused(story, lock, [first], outcome="calls", **facts)


def test_changing_the_marks_or_the_baseline_under_cover_of_an_amendment(story):
    first = story.evaluation(story.lock(terms="as planned"))
    assert "did not come" in refused(story, story.lock(terms="new"), [first], outcome="calls")


def test_sealing_another_test_set_after_the_first_has_failed(story):
    lock = story.lock()
    story.evaluation(lock, "first.csv", verdict="fail")
    again = story.lock(classifier=lock.classifier, seals=("test.csv",))
    assert rule(story, again).status == "secondary"


def test_trying_parts_of_one_sealed_file_until_one_passes(story):
    lock = story.lock(seals=("test.csv",))
    story.evaluation(lock, dataset("first sheet", sha256="test.csv"))
    assert rule(story, lock).status == "secondary"


def test_unlabelled_data_spend_nobody_but_are_their_own_locks_selection_data(story):
    unlabelled = story.lock(dataset("test.csv", label=None))
    assert rule(story, story.lock(), [unlabelled]).status == "confirmatory"
    assert rule(story, story.lock(), [unlabelled], command="gate").status == "gated"
    assert "used to select" in refused(story, unlabelled, [unlabelled])


class TestJournal:
    def test_discarding_the_branch_that_looked(self, story):
        base = story.lock()
        lost = story.evaluation(base, journalled=True)
        said = refused(story, story.lock(counted=[lost]), [lost])
        assert lost.short in said and "journal" in said

    def test_a_lock_that_came_first_is_only_lowered(self, story):
        champion, challenger = story.lock(), story.lock()
        lost = story.evaluation(champion, journalled=True)
        assert rule(story, challenger, [lost]).status == "secondary"

    def test_an_untrusted_look_planted_to_be_amended(self, story):
        planted = story.evaluation(story.lock(), journalled=True, replayable=False)
        assert "did not come" in refused(story, story.lock(), [planted], outcome="calls")

    def test_a_lost_look_that_would_excuse_a_peek_on_this_branch(self, story):
        lost = story.evaluation(story.lock(), journalled=True)
        assert rule(story, story.lock(), [lost], outcome="calls").status == "amended"
        peek = story.event("select", "test.csv", counted=[lost])
        assert "did not come" in refused(story, story.lock(), [lost, peek], outcome="calls")


class TestBaseline:
    def test_testing_on_the_subjects_that_the_baseline_was_made_from(self, story):
        champion = story.lock(dataset("old.csv", label=None), training=TRAINING)
        lock = story.lock(baseline=champion.hash)
        assert champion.short in refused(story, lock, [champion])
        assert "old.csv" in refused(story, lock, lost={champion.hash})
        assert "train.csv" in refused(story, lock, training_lost={champion.hash})

    def test_trying_a_threshold_as_a_baseline_before_its_own_test(self, story):
        champion = story.lock()
        story.evaluation(story.lock(baseline=champion.hash), "first.csv")
        assert rule(story, champion).status == "secondary"

    def test_reusing_the_baselines_test_set(self, story):
        champion = story.lock()
        first = story.evaluation(champion)
        assert "did not come" in refused(story, story.lock(baseline=champion.hash), [first])


class TestGate:
    @pytest.mark.parametrize(("passed", "blocked"), [(0, 0), (3, 0), (2, 3)])
    def test_the_level_counts_earlier_gates_and_blocks(self, story, passed, blocked):
        gates = [story.gate(story.lock(), v) for v in ["pass"] * passed + ["blocked"] * blocked]
        story.gate(story.lock(), data="unrelated.csv")
        n, lock = len(gates), story.lock()
        ruling = rule(story, lock, gates, command="gate")
        assert (ruling.status, ruling.look) == ("gated", n + 1)
        assert 1 - ruling.confidence == pytest.approx(0.05 / ((n + 2) * comb(n + 1, blocked)))
        if gates:
            last = rule(story, lock, gates)
            assert (last.status, last.reason) == ("gated", "reveal")
            assert 1 - last.confidence == pytest.approx(0.05 / ((n + 1) * comb(n, blocked)))

    def test_resetting_the_count_by_losing_the_subjects(self, story):
        unknown = story.gate(story.lock(), "blocked", data="gone.csv")
        assert rule(story, story.lock(), command="gate", maybe_shared={unknown.hash}).look == 2

    def test_one_gate_on_two_branches_counts_once(self, story):
        lock = story.lock()
        twins = [story.gate(lock, after=[lock], request="the same") for _ in range(2)]
        assert rule(story, story.lock(), twins, command="gate").look == 2

    @pytest.mark.parametrize("kind", ["select", "evaluate"])
    def test_gating_subjects_whose_figures_were_seen_even_after_the_lock(self, story, kind):
        lock, other = story.lock(), story.lock()
        peek = story.evaluation(other) if kind == "evaluate" else story.event(kind, "test.csv")
        said = refused(story, lock, [peek], command="gate")
        assert peek.short in said and "--override" not in said

    @pytest.mark.parametrize("command", ["evaluate", "gate"])
    def test_another_look_after_the_figures_were_shown(self, story, command):
        early, last = story.lock(), story.lock()
        looks = [story.gate(last), story.evaluation(last, status="gated")]
        for lock in (early, story.lock()):
            assert "last look" in refused(story, lock, looks, command=command, outcome="calls")

    @pytest.mark.parametrize("command", ["evaluate", "gate"])
    def test_asking_again_for_a_blocked_lock_under_any_title(self, story, command):
        lock = story.lock()
        gate = story.gate(lock, "blocked")
        retitled, same = story.lock(classifier=lock.classifier), {"same_scores": {gate.hash}}
        assert rule(story, lock, [gate], command=command).reason == "stays-blocked"
        assert rule(story, retitled, [gate], command=command, **same).reason == "stays-blocked"
        assert rule(story, retitled, [gate], command=command).reason != "stays-blocked"

    @pytest.mark.parametrize(
        ("verdict", "status"), [("blocked", "secondary"), ("pass", "confirmatory")]
    )
    def test_taking_a_blocked_lock_to_another_test_set(self, story, verdict, status):
        lock = story.lock()
        story.gate(lock, verdict, data="standing.csv")
        assert rule(story, lock).status == status


class TestCorrection:
    def test_it_keeps_the_original_and_its_level(self, story):
        lock = story.lock()
        first = story.evaluation(lock, look=2)
        ruling = rule(
            story, lock, [first], correction="why", corrected_look=first, errors_removed=3
        )
        assert (ruling.status, ruling.corrects, ruling.look) == ("corrected", first.hash, 2)
        assert (ruling.correction, ruling.facts["favouring"]) == ("why", 3)

    def test_changing_more_than_labels(self, story):
        lock = story.lock()
        first = story.evaluation(lock)
        assert "labels alone" in refused(story, lock, [first], correction="why", outcome="calls")

    def test_laundering_an_exploratory_result(self, story):
        lock = story.lock()
        first = story.evaluation(lock, status="exploratory")
        ruling = rule(story, lock, [lock, first], correction="why", corrected_look=first)
        assert (ruling.status, ruling.corrects) == ("exploratory", first.hash)

    def test_bringing_back_the_uncorrected_result_as_an_amendment(self, story):
        lock = story.lock()
        first = story.evaluation(lock)
        fixed = story.evaluation(lock, status="corrected", corrects=first.hash, outcome="new")
        assert "did not come" in refused(story, story.lock(), [first, fixed], outcome="calls")
        assert rule(story, story.lock(), [first, fixed], outcome="new").status == "corrected"


class TestPlannedLooks:
    def look(self, story, lock, subjects, seen=(), **facts):
        data = dataset("test.csv", subjects=subjects)
        return rule(story, lock, seen, data=data, planned_sizes=(200, 400), **facts)

    @pytest.mark.parametrize(
        ("subjects", "number", "level"), [(190, 1, 0.995), (210, 1, 0.995), (400, 2, 0.955)]
    )
    def test_each_has_its_share_of_the_risk(self, story, subjects, number, level):
        ruling = self.look(story, story.lock(), subjects)
        assert (ruling.status, ruling.look) == ("confirmatory", number)
        assert ruling.confidence == pytest.approx(level)

    @pytest.mark.parametrize("subjects", [189, 200, 300, 421])
    def test_choosing_the_size_after_the_interim_figures(self, story, subjects):
        lock = story.lock()
        interim = story.evaluation(lock, look=1)
        with pytest.raises(OrderingError, match="within 5%"):
            self.look(story, lock, subjects, [interim], extended_look=interim)

    def test_starting_afresh_after_a_poor_interim_look(self, story):
        lock = story.lock()
        story.evaluation(lock, "interim.csv", look=1)
        with pytest.raises(OrderingError, match="must hold the rows"):
            self.look(story, lock, 400)

    @pytest.mark.parametrize("status", ["confirmatory", "secondary", "corrected", "exploratory"])
    def test_raising_a_status_at_the_final_look(self, story, status):
        lock = story.lock()
        interim = story.evaluation(lock, "interim.csv", status, look=1)
        rival = story.evaluation(story.lock(), "interim.csv", "exploratory")
        ruling = self.look(story, lock, 400, [interim, rival], extended_look=interim)
        assert (ruling.status, ruling.extends) == (status, interim.hash)

    def test_peeking_at_the_later_subjects_between_looks(self, story):
        lock = story.lock()
        interim = story.evaluation(lock, "interim.csv", look=1)
        peek = story.event("select", "later.csv")
        assert (
            self.look(story, lock, 400, [interim, peek], extended_look=interim).status
            == "secondary"
        )
