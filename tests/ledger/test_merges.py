import random

import pytest
from entries import Story

from threshcli.errors import IntegrityError
from threshcli.ledger.history import History
from threshcli.ledger.rules.merges import conflicts, standing


def found(story):
    return conflicts(story, lambda a, b: a.data == b.data)


def statuses(story):
    return [standing(entry, found(story))[0] for entry in story if entry.ruling]


@pytest.fixture
def story():
    return Story()


def test_a_first_look_on_each_of_two_branches(story):
    locks = [story.lock(), story.lock()]
    first, second = (story.evaluation(lock, after=locks) for lock in locks)
    assert [conflict.events for conflict in found(story)] == [{first.hash, second.hash}]
    assert statuses(story) == ["exploratory"] * 2
    assert second.short in standing(first, found(story))[1]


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
    story.evaluation(lock, "south.csv", after=[lock])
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
    assert story.replay_of("the same") == twins[1]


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
    concurrent = [(a.hash, b.hash) for a, b in history.concurrent_pairs()]
    assert len(concurrent) == 60 * 59 // 2 - len(pairs) and pairs.isdisjoint(concurrent)
