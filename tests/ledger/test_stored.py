"""Format 2 holds all of every working event, and tolerates the events of later releases."""

import ast
import types
import typing
from functools import partial
from operator import ne

import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec import Struct, structs
from studies import cohort, cutoff, lock, make_key, refusal, status
from workspace import ROOT

from threshcli import events
from threshcli.ledger import sshsig
from threshcli.ledger.event_files import hash_of
from threshcli.ledger.keys import load_key
from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import Band, ByGroup, Classifier, Cut, Cutoff, Head, Policy
from threshcli.stats.selection_results import HeadSelection, Selection
from threshcli.stored import format2
from threshcli.stored.conversion import WORKING_TYPES
from threshcli.stored.documents import dump, load

# Fields that are never stored, because they say how an event was read or a file is about to be.
UNSTORED = {"Origin.format", "Reading.optional", "Reading.aliases"}
UNSTORED |= {"Notice.text", "Ruling.text"}  # the sentences of format 1
TEXTS = st.sampled_from(["a", "no", "n", "1e3", "Zoë: {x}", "two\nlines"])
NUMBERS = st.floats(allow_nan=False)


def values_of(hint):
    """Values of a working type in which no field is at its default, so that a lost one shows."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if hint in SPECIAL:
        return SPECIAL[hint]
    if origin is typing.Annotated:
        return values_of(arguments[0])
    if origin is typing.Literal:
        return st.sampled_from(arguments)
    if origin in (typing.Union, types.UnionType):
        return st.one_of([values_of(member) for member in arguments if member is not type(None)])
    if origin is dict:
        return st.dictionaries(*map(values_of, arguments), min_size=1, max_size=1)
    if origin is list or ... in arguments:
        return values_of(arguments[0]).map(lambda item: origin([item]))
    if origin is tuple:
        return st.tuples(*map(values_of, arguments))
    return records_of(hint)


def records_of(record, **fixed):
    fields, defaults = dict(fixed), defaults_of(record)
    for name, hint in typing.get_type_hints(record).items():
        if name in fixed or f"{record.__name__}.{name}" in UNSTORED:
            continue
        if record in typing.get_args(hint):  # it holds more of its own kind: one level will do
            inner = st.deferred(lambda name=name: records_of(record, **{name: st.just({})}))
            fields[name] = st.dictionaries(values_of(typing.get_args(hint)[0]), inner, min_size=1)
        else:
            fields[name] = values_of(hint).filter(partial(ne, defaults.get(name)))
    return st.builds(record, **fields)


def defaults_of(record):
    if issubclass(record, Struct):
        return {field.name: field.default for field in structs.fields(record)}
    return record._field_defaults


@st.composite
def classifiers(draw):
    cuts = records_of(Cut, threshold=NUMBERS)
    simple = draw(st.sampled_from([cuts, records_of(Band)]))
    policies = simple | records_of(ByGroup, policies=st.dictionaries(TEXTS, simple, min_size=1))
    names = draw(st.just([""]) | st.lists(TEXTS, min_size=1, max_size=2, unique=True))
    heads = (records_of(Head, name=st.just(name), policy=policies) for name in names)
    return draw(records_of(Classifier, heads=st.tuples(*heads)))


@st.composite
def selections(draw):
    classifier = draw(classifiers())
    heads = {head.name: draw(values_of(HeadSelection)) for head in classifier.heads}
    return draw(records_of(Selection, classifier=st.just(classifier), heads=st.just(heads)))


SPECIAL = {
    str: TEXTS,
    int: st.integers(1, 19),
    float: NUMBERS.filter(bool),
    bool: st.booleans(),
    typing.Any: st.sampled_from([1, 0.5, "text", [1, "a"], {"a": [True]}]),
    Classifier: classifiers(),
    Selection: selections(),
    Cutoff: st.deferred(lambda: records_of(Cutoff, head=st.none())),  # its holder names the head
    Procedure: st.deferred(
        lambda: (
            records_of(Procedure, maximize=st.none()) | records_of(Procedure, minimize=st.none())
        )
    ),
}


def differences(a, b, path="event"):
    """The paths of the fields in which two values differ."""
    if a == b:
        return []
    parts = []
    if type(a) is type(b) and isinstance(a, Struct):
        parts = [(getattr(a, name), getattr(b, name), name) for name in a.__struct_fields__]
    elif type(a) is type(b) and isinstance(a, dict):
        parts = [(a.get(key), b[key], key) for key in b]
    elif type(a) is type(b) and isinstance(a, list | tuple):
        parts = zip(a, b, range(len(a)), strict=False)
    return [p for x, y, name in parts for p in differences(x, y, f"{path}.{name}")] or [path]


@pytest.mark.parametrize("kind", WORKING_TYPES)
@settings(max_examples=12, phases=[Phase.generate])  # shrinking a whole event takes minutes
@given(st.data())
def test_every_working_field_has_a_stored_place(kind, data):
    event = data.draw(values_of(WORKING_TYPES[kind]))
    document = dump(event)
    assert not differences(load(document, "event"), event)
    assert yaml.safe_load(document)["kind"] == kind


@settings(max_examples=100)
@given(classifiers())
def test_every_form_of_classifier_reads_back(classifier):
    origin = events.Origin(created="", signer="", version="", parents=())
    event = events.Lock(origin, "", Procedure(), None, Selection(classifier))
    assert load(dump(event), "event") == event
    assert "null" not in dump(event).decode()


def words_in(hint, seen):
    """Every word that a Literal allows, anywhere within a type."""
    if typing.get_origin(hint) is typing.Literal:
        return set(typing.get_args(hint))
    parts = typing.get_args(hint)
    if isinstance(hint, type) and issubclass(hint, Struct | tuple) and hint not in seen:
        seen.add(hint)
        hints = typing.get_type_hints(hint)
        parts = [hints[name] for name in hints if f"{hint.__name__}.{name}" not in UNSTORED]
    return {word for part in parts for word in words_in(part, seen)}


@pytest.mark.parametrize("kind", WORKING_TYPES)
def test_every_word_that_a_working_field_allows_can_be_stored(kind):
    """Drawn values may miss one word of many."""
    assert words_in(WORKING_TYPES[kind], set()) <= words_in(format2.KINDS[kind], set())


def test_every_kind_of_event_and_of_policy_is_stored():
    assert set(typing.get_args(Policy)) == {Cut, Band, ByGroup}  # those that `classifiers` draws
    assert {*WORKING_TYPES.values(), events.Unsupported} == set(typing.get_args(events.Event))


@pytest.mark.parametrize("module", ["format1", "format2", "format2_data", "format2_evidence"])
def test_a_format_imports_no_working_type(module):
    tree = ast.parse((ROOT / "threshcli" / "stored" / f"{module}.py").read_text())
    imported = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    ours = [name for name in imported if name.startswith("threshcli")]
    assert all(name.startswith("threshcli.stored.format") for name in ours)


def test_a_lock_fits_a_screen_and_no_event_has_a_null(work):
    lock(work, "--require", "specificity>=0.5", "--accept", "npv>=0.1")
    assert len(work.read("threshold.lock").splitlines()) <= 45
    status(work)
    cutoff(work, 99)  # which leaves PPV undefined
    status(work, cohort(work, "fresh"))
    assert not any("null" in path.read_text() for path in work.events())


def from_a_later_release(work, key, **changes):
    """Add a lock that follows threshold.lock and differs by `changes`, and name its file."""
    fields = yaml.safe_load(work.read("threshold.lock")) | changes
    fields["origin"]["parents"] = [hash_of(work.read("threshold.lock").encode())]
    fields["request"] = "another"
    document = sshsig.sign(yaml.safe_dump(fields).encode(), load_key(key).private)
    work.write(f".threshcli/events/{hash_of(document)}.yaml", document)
    return work.write("later.lock", document)


@pytest.mark.parametrize(
    "changes", [{"needs": ["splines"], "threshold": {"knots": [1, 2]}}, {"kind": "splines"}]
)
def test_an_unknown_feature_stops_only_what_depends_on_it(work, changes):
    key = "--key", make_key(work)
    lock(work, "--accept", "sensitivity>=0.1", *key)
    later = from_a_later_release(work, key[1], **changes)
    for command in (["apply", "test.csv"], ["report"], ["log"], ["verify"]):
        work.run(*command)
    for command in ("evaluate", "gate"):
        assert "Upgrade" in refusal(work, command, "test.csv", *key, code=2)
    assert "splines" in refusal(work, "apply", "test.csv", "--lock", later, code=2)


def test_an_addition_that_needs_no_understanding_is_passed_over(work):
    key = "--key", make_key(work)
    cutoff(work, 0.5, *key)
    later = from_a_later_release(work, key[1], reviewed_by="maintainers")
    assert status(work, cohort(work, "test"), "--lock", later, *key) == "confirmatory"
