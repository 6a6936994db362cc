from types import SimpleNamespace

import pytest
from entries import Story

from threshcli.data.dataset import Artifact
from threshcli.errors import InputError, IntegrityError
from threshcli.ledger.rules import integrity

HASH = "0123abcd" * 8


def lock(models=(), ids=(), seals=()):
    return SimpleNamespace(
        models=[Artifact(f"{name}.bin", name) for name in models],
        seals=[Artifact(f"{name}.csv", name) for name in seals],
        procedure=SimpleNamespace(model_id=ids),
        origin=SimpleNamespace(created="2026-03-01"),
    )


def test_using_another_lock_than_the_one_agreed_on():
    integrity.check_expected([HASH, HASH[:12].upper()], ["f" * 64, HASH])
    with pytest.raises(IntegrityError, match=HASH):
        integrity.check_expected([HASH[:12], "f" * 12], [HASH])


@pytest.mark.parametrize("prefix", ["", HASH[:11], HASH + "0", "g" * 12, HASH[:12] + "\n"])
def test_expecting_a_hash_that_pins_nothing(prefix):
    with pytest.raises(InputError):
        integrity.check_expected([prefix], [HASH])


def test_swapping_the_sealed_test_file():
    sealed = lock(seals=["north", "south"])
    assert integrity.unsealed_file(sealed, [Artifact("moved.csv", "south")]) is None
    edited = Artifact("moved.csv", "edited")
    assert integrity.unsealed_file(sealed, [edited]) == edited
    said = str(integrity.broken_seal(sealed, "moved.csv", only_line_ends=False))
    assert "2026-03-01" in said and "north.csv" in said


def test_editing_one_of_two_sealed_files_that_are_joined():
    scores, edited = Artifact("scores.csv", "scores"), Artifact("labels.csv", "edited")
    assert integrity.unsealed_file(lock(seals=["scores"]), [edited, scores]) is None
    assert integrity.unsealed_file(lock(seals=["scores", "labels"]), [scores, edited]) == edited


@pytest.mark.parametrize("stamp", ["ffffffffffff", "0123", "123", "nan"])
def test_evaluating_predictions_that_another_lock_made(stamp):
    integrity.check_stamps([HASH[:12], HASH.upper()], [HASH], "test.csv")
    with pytest.raises(IntegrityError, match=stamp):
        integrity.check_stamps([HASH[:12], stamp], [HASH], "test.csv")


@pytest.mark.parametrize(
    ("start", "stamp"),
    [("123456789012", "1.23457E+11"), ("123456789012", "1,23457E+11"), ("000000012345", "12345")],
)
def test_a_stamp_that_a_spreadsheet_rewrote_is_not_taken_for_another(start, stamp):
    integrity.check_stamps([stamp], [start + "a" * 52], "test.csv")
    with pytest.raises(IntegrityError):
        integrity.check_stamps([stamp], ["9" + start[1:] + "a" * 52], "test.csv")


def test_retraining_the_model_in_place():
    with pytest.raises(IntegrityError, match=r"b\.bin"):
        integrity.check_model(lock("ab"), [], [], {"a.bin": "a", "b.bin": "refit"})


@pytest.mark.parametrize(
    ("files", "ids"), [({"new.bin": "refit"}, []), ({}, ["v2"]), ({"moved.bin": "a"}, ["v2"])]
)
def test_naming_another_model(files, ids):
    with pytest.raises(IntegrityError, match="is not the one locked"):
        integrity.check_named_models([lock("a", ["v1"])], files, ids)


def test_believing_that_a_model_was_checked_against_a_lock_that_has_none():
    with pytest.raises(IntegrityError, match="without --model,"):
        integrity.check_named_models([lock(ids=["v1"])], {"a.bin": "a"}, [])


def test_one_locks_model_is_not_held_against_its_challenger():
    locks = [lock("a", ["v1"]), lock("b", ["v2"])]
    integrity.check_named_models(locks, {"x": "a", "y": "b"}, ["v1", "v2"])
    assert [integrity.check_model(each, ["a", "b"], [], {}) for each in locks] == [True, True]


@pytest.mark.parametrize(
    ("locked", "hashes", "ids", "in_place", "checked"),
    [
        (lock(), [], [], {}, None),
        (lock("a"), [], [], {}, False),
        (lock("a"), [], [], {"a.bin": "a"}, True),
        (lock("a"), ["a"], [], {"a.bin": "its successor"}, True),
        (lock("ab"), ["a"], [], {}, False),
        (lock("ab"), ["a"], [], {"b.bin": "b"}, True),
        (lock(ids=["v1"]), [], [], {}, False),
        (lock(ids=["v1", "scaler"]), [], ["v1"], {}, False),
        (lock(ids=["v1"]), [], ["v1", "a challenger's"], {}, True),
    ],
)
def test_calling_an_absent_model_checked(locked, hashes, ids, in_place, checked):
    assert integrity.check_model(locked, hashes, ids, in_place) is checked


@pytest.mark.parametrize("locks", [(lock("a"), lock("b")), (lock(ids=["v1"]), lock(ids=["v2"]))])
def test_crediting_two_models_with_one_column_of_scores(locks):
    integrity.check_one_model_a_column(locks, [{"old"}, {"new"}])
    integrity.check_one_model_a_column([locks[0], locks[0], lock()], [{"score"}] * 3)
    with pytest.raises(InputError, match="different models"):
        integrity.check_one_model_a_column(locks, [{"score"}, {"score"}])


def test_looking_past_an_event_that_is_not_understood():
    story = Story()
    story.event("unsupported", needs=("quorum",), journalled=True, replayable=False)
    integrity.check_understood(story)
    story.event("unsupported", needs=("quorum",))
    with pytest.raises(InputError, match=r"quorum.*Upgrade"):
        integrity.check_understood(story)
