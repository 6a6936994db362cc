import random

import pytest
from entries import Story, dataset

from threshcli.errors import IntegrityError
from threshcli.ledger.history import History
from threshcli.ledger.rules.merges import conflicts, rival_looks
from threshcli.ledger.rules.standing import Standings, failed_test, standing_look


def found(story):
    return conflicts(story, [(a, b) for a, b in rival_looks(story) if a.data == b.data])


def standing(story, entry, **options):
    return Standings(story, found(story)).of(entry, **options)


def statuses(story):
    return [standing(story, entry).status for entry in story if entry.ruling]


@pytest.fixture
def story():
    return Story()


def test_a_first_look_on_each_of_two_branches(story):
    locks = [story.lock(), story.lock()]
    first, second = (story.evaluation(lock, after=locks) for lock in locks)
    assert [conflict.events for conflict in found(story)] == [{first.hash, second.hash}]
    assert statuses(story) == ["exploratory"] * 2
    assert second.short in standing(story, first).because


@pytest.mark.parametrize("kind", ["select", "lock"])
def test_tuning_on_the_test_set_on_a_side_branch(story, kind):
    story.evaluation(story.lock())
    story.event(kind, "test.csv", after=[])
    assert statuses(story) == ["exploratory"]


def test_ordinary_work_on_two_branches_is_no_conflict(story):
    lock = story.lock()
    story.event("select", "val.csv", after=[])
    story.lock(None, after=[])
    story.evaluation(lock, "north.csv", after=[lock])
    story.evaluation(story.lock(after=[]), "south.csv", after=[list(story)[-1]])
    story.event("select", dataset("north.csv", label=None), after=[])
    story.event("select", "north.csv")
    assert not found(story) and statuses(story) == ["confirmatory"] * 2


def test_one_evaluation_run_on_both_branches_is_not_two_looks(story):
    lock = story.lock()
    for _ in range(2):
        story.evaluation(lock, after=[lock], request="the same")
    assert statuses(story) == ["confirmatory"] * 2


def test_escaping_a_conflict_through_an_amendment(story):
    first = story.evaluation(story.lock())
    story.event("select", "test.csv", after=[])
    story.evaluation(story.lock(), status="amended", amends=first.hash)
    assert statuses(story) == ["exploratory"] * 2


def test_an_acknowledgement_that_restores_the_status(story):
    pair = story.evaluation(story.lock()), story.event("select", "test.csv", after=[])
    story.event("override", settles=tuple(entry.hash for entry in pair))
    assert found(story)[0].acknowledged and statuses(story) == ["exploratory"]


def test_an_acknowledgement_that_covers_a_conflict_nobody_was_shown(story):
    first = story.evaluation(story.lock())
    shown, unseen = (story.event("select", "test.csv", after=[]) for _ in range(2))
    story.event("override", settles=(first.hash, shown.hash))
    assert [c.events for c in found(story) if not c.acknowledged] == [{first.hash, unseen.hash}]


def test_replaying_the_twin_lock_that_was_never_evaluated(story):
    twins = [story.lock(after=[], request="the same") for _ in range(3)]
    story.evaluation(twins[1])
    assert story.replay_of(["the same"]) == twins[1]


def test_deleting_an_event_that_others_follow(story):
    peek, _ = story.event("select", "test.csv"), story.lock()
    with pytest.raises(IntegrityError, match=peek.hash):
        History(entry for entry in story if entry is not peek)


def test_order_is_ancestry_whatever_the_clocks_and_the_listing(story):
    draw, ancestors = random.Random(1), {}
    for _ in range(60):
        parents = draw.sample(list(story), min(len(story), draw.randrange(3)))
        entry = story.event("select", after=parents, created=str(draw.random()))
        ancestors[entry.hash] = {a for p in parents for a in (p.hash, *ancestors[p.hash])}
    history = History(draw.sample(list(story), 60))
    assert list(history) == list(History(story))
    pairs = {(a.hash, b.hash) for a in story for b in story if history.precedes(a, b)}
    assert pairs == {(a, b) for b in ancestors for a in ancestors[b]}
    everyone, few = set(ancestors), set(draw.sample(sorted(ancestors), 9))
    concurrent = [(a.hash, b.hash) for a, b in history.concurrent_pairs(everyone, everyone)]
    theirs = [(a.hash, b.hash) for a, b in history.concurrent_pairs(few, everyone)]
    assert theirs == [pair for pair in concurrent if few.intersection(pair)]
    assert len(concurrent) == 60 * 59 // 2 - len(pairs) and pairs.isdisjoint(concurrent)


@pytest.mark.parametrize(
    ("seals", "status"), [((), "secondary"), (("north.csv", "south.csv"), "confirmatory")]
)
def test_trying_a_threshold_on_another_test_set_on_each_branch(story, seals, status):
    lock = story.lock(seals=seals)
    for name in ("north.csv", "south.csv"):
        story.evaluation(lock, name, after=[lock])
    assert not found(story) and statuses(story) == [status] * 2


def test_two_gates_that_each_took_itself_for_the_first(story):
    locks = [story.lock(), story.lock()]
    passed, blocked = (
        story.gate(locks[0], after=locks),
        story.gate(locks[1], "blocked", after=locks),
    )
    assert statuses(story) == ["exploratory"] * 2
    assert [standing(story, gate).verdict for gate in (passed, blocked)] == [
        "inconclusive",
        "blocked",
    ]


def test_a_journalled_look_conflicts_unless_it_was_counted(story):
    locks = [story.lock(), story.lock()]
    lost = story.gate(locks[0], journalled=True)
    story.gate(locks[1], counted=[lost])
    assert statuses(story) == ["gated"] * 2 and lost.hash not in story.heads()
    story.event("select", "test.csv", after=[], journalled=True)
    assert statuses(story) == ["exploratory"] * 2


def test_an_acknowledgement_on_a_discarded_branch(story):
    pair = story.evaluation(story.lock()), story.event("select", "test.csv", after=[])
    story.event("override", settles=tuple(entry.hash for entry in pair), journalled=True)
    assert not found(story)[0].acknowledged


def test_only_the_journal_may_lack_a_parent(story):
    first, second = story.event("select", journalled=True), story.lock(journalled=True)
    story.evaluation(second, after=[first, second], journalled=True)
    assert len(History(list(story)[2:])) == 1
    story.event("select", after=[first])
    with pytest.raises(IntegrityError, match=first.hash):
        History(story)


def test_replaying_an_untrusted_look(story):
    story.event("select", request="it", journalled=True, replayable=False)
    assert story.replay_of(["it"]) is None
    story.event("select", request="it", journalled=True)
    ours = story.event("select", request="older digest")
    assert story.replay_of(["it", "older digest"]) == ours


@pytest.mark.parametrize("verdict", ["pass", "fail", "inconclusive", None])
def test_passing_with_an_exploratory_result(story, verdict):
    today = standing(story, story.evaluation(story.lock(), status="exploratory", verdict=verdict))
    assert today.verdict == ("inconclusive" if verdict == "pass" else verdict)
    assert bool(today.verdict_because) == (verdict == "pass")


@pytest.mark.parametrize(("before", "after"), [("pass", "pass"), ("fail", "inconclusive")])
def test_buying_a_pass_with_a_correction_or_what_builds_on_one(story, before, after):
    lock, fixed = story.lock(), {"status": "corrected", "verdict": "pass"}
    first = story.evaluation(lock, verdict=before, look=1)
    correction = story.evaluation(lock, corrects=first.hash, look=1, **fixed)
    amendment = story.evaluation(story.lock(), amends=correction.hash, look=1, **fixed)
    final = story.evaluation(lock, extends=correction.hash, look=2, **fixed)
    assert {standing(story, entry).verdict for entry in (correction, amendment, final)} == {after}
    assert standing_look(story, lock.hash) == final


def test_showing_a_pass_that_a_correction_has_replaced(story):
    lock, retitled = story.lock(), story.lock()
    first = story.evaluation(lock, verdict="pass")
    amendment = story.evaluation(retitled, status="amended", amends=first.hash, verdict="pass")
    assert failed_test(story, lock.hash) is None
    fixed = story.evaluation(lock, status="corrected", corrects=first.hash, verdict="fail")
    assert standing_look(story, lock.hash) == fixed and standing(story, first).verdict == "pass"
    assert (
        standing(story, first, alone=True).verdict == standing(story, amendment).verdict == "fail"
    )
    assert all(fixed.short in failed_test(story, each.hash).message for each in (lock, retitled))


@pytest.mark.parametrize(("kept", "lost"), [("pass", "fail"), ("fail", "pass")])
def test_a_final_look_on_a_discarded_branch_lowers_and_never_raises(story, kept, lost):
    lock = story.lock()
    interim = story.evaluation(lock, verdict=kept, look=1)
    story.evaluation(lock, verdict=lost, extends=interim.hash, look=2, journalled=True)
    assert standing_look(story, lock.hash) == interim and standing(story, interim).verdict == "fail"
    assert failed_test(story, lock.hash)


def test_a_failed_interim_look_is_no_failed_test_once_the_final_one_passes(story):
    lock = story.lock()
    interim = story.evaluation(lock, verdict="fail", look=1)
    assert failed_test(story, lock.hash).code == "failed-test"
    story.evaluation(lock, verdict="pass", extends=interim.hash, look=2)
    assert failed_test(story, lock.hash) is None
