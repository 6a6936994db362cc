import gzip
import json

import pandas as pd
import pytest
from batches import arrays, cells

from threshcli import limits
from threshcli.data.formats import lines
from threshcli.data.reader import Kind
from threshcli.errors import InputError

RECORDS = [
    {"score": 0.25, "label": 1, "note": 'a "], {" b\\'},
    {"score": -3, "label": 0, "note": "é, [", "extra": [{"a": 1}, {"a": 2}]},
    {"score": 1.5, "label": 0, "note": None},
]
NAMES = ["score", "label", "note"]
COLUMNS = {name: [record[name] for record in RECORDS] for name in NAMES}
CELLS = [["0.25", "-3", "1.5"], ["1", "0", "0"], ['a "], {" b\\', "é, [", ""]]


def one_a_line(records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.fixture(params=[7, lines.BLOCK_BYTES], autouse=True)
def any_block_size(request, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", request.param)


SHAPES = {
    "lines": one_a_line(RECORDS),
    "indented lines": one_a_line(RECORDS).replace("\n", " \n  "),
    "array": json.dumps(RECORDS, ensure_ascii=False),
    "indented array": "\ufeff\r\n" + json.dumps(RECORDS, indent=2).replace("\n", "\r\n") + "\r\n",
    "gzipped array": gzip.compress(json.dumps(RECORDS).encode()),
    "columns": json.dumps({"model": "v2"} | COLUMNS),
    "indented columns": json.dumps(COLUMNS, indent=1),
    "gzipped columns": gzip.compress(json.dumps(COLUMNS).encode()),
    "pandas' default": pd.DataFrame(COLUMNS, dtype=object).to_json(),
}


@pytest.mark.parametrize("name", SHAPES)
def test_every_shape_gives_the_same_cells(name):
    assert cells(SHAPES[name], *NAMES) == CELLS
    assert cells(SHAPES[name], "score", kind=Kind.NUMBER) == CELLS[:1]


NESTED = [
    {"p": {"Tox": 0.5, "a.b": [1, 2]}, "q": [0.1, 0.9], "r": [{"s": 3}], "p.own": 7},
    {"p": {"Tox": 0.75, "own": 8}, "q": [0.2], "r": None, "p.own": 9},
    {"p": None, "q": [0.3, 0.7], "r": [], "p.own": None},
]
PATHS = {
    "p.tox": ["0.5", "0.75", ""],
    "p.a.b.1": ["2", "", ""],
    "q.0": ["0.1", "0.2", "0.3"],
    "q.1": ["0.9", "", "0.7"],
    "r.0.s": ["3", "", ""],
    "p.own": ["7", "9", ""],
}


@pytest.mark.parametrize("kind", [Kind.NUMBER, Kind.TEXT])
@pytest.mark.parametrize(
    "content",
    [
        one_a_line(NESTED),
        json.dumps(NESTED),
        json.dumps({key: [record[key] for record in NESTED] for key in NESTED[0]}),
    ],
)
def test_paths_lead_into_nested_values(content, kind):
    assert cells(content, *PATHS, kind=kind) == list(PATHS.values())


def test_a_path_beside_its_whole_column():
    assert cells(one_a_line(NESTED[:2]), "q.0", "q") == [["0.1", "0.2"], ["[0.1, 0.9]", "[0.2]"]]


def test_one_line_is_a_record_if_its_score_is_one_value():
    assert cells('{"p": [0.1, 0.9], "y": 1}', "p.1", "y") == [["0.9"], ["1"]]
    assert cells('{"p": [0.1, 0.9], "y": [1, 0]}', "p", "y") == [["0.1", "0.9"], ["1", "0"]]


def test_wrapped_records_are_refused_with_a_path_that_works():
    content = json.dumps({"count": 3, "data": RECORDS})
    with pytest.raises(InputError, match=r"inside 'data'.*'data\.score'"):
        cells(content, "score")
    assert cells(content, "data.score", "data.label") == CELLS[:2]


@pytest.mark.parametrize("name, late", [("id", {"ID": 5}), ("m.site", {"m": {"site": 5}})])
def test_an_optional_key_may_first_appear_late(name, late):
    records = [{"score": 1, "m": {}}] * 1100 + [{"score": 2} | late]
    assert cells(one_a_line(records), "score", others=[name])[1] == [""] * 1100 + ["5"]


@pytest.mark.parametrize("content", ['[{"id": 1}, {"id": %s}]', '{"id": [1, %s]}'])
def test_a_long_id_keeps_its_digits(content):
    assert cells(content % ("9" * 25), "id", kind=Kind.CATEGORY) == [["1", "9" * 25]]


def test_a_nan_from_python_is_read():
    [[found]] = arrays('{"score": [1.5, NaN]}', "score", kind=Kind.NUMBER)
    assert found.to_pylist() == [1.5, None]


DEEP = "[" * 600 + "]" * 600
REFUSED = {
    "cut-off array": (json.dumps(RECORDS)[:-1], "ends in record 3"),
    "two arrays": (json.dumps(RECORDS) + "\n" + json.dumps(RECORDS), "after the end"),
    "a missing comma": ('[{"score": 1} {"score": 2}]', "record 1.*not one JSON object"),
    "an array of rows": ("[[0.5, 1], [0.2, 0]]", "record 1.*not one JSON object"),
    "a null record": ('[{"score": 1}, null]', "record 2.*not one JSON object"),
    "an empty array": ("[]", "empty"),
    "uneven columns": ('{"score": [1, 2], "label": [1]}', "same rows. They have 2 and 1"),
    "other rows": ('{"score": {"0": 1}, "label": {"1": 1}}', "same rows"),
    "a column twice": ('{"score": [1], "score": [2]}', "key twice"),
    "indented records": ('{\n "score": 1\n}\n{\n "score": 2\n}\n', "line 4.*jq -c"),
    "deep lines": (f'{{"score": 1}}\n{{"score": 1, "x": {DEEP}}}\n', "line 2.*nested over 100"),
    "deep array": (f'[{{"score": 1, "x": {DEEP}}}]', "record 1.*nested over 100"),
    "deep object": (f'{{"score": [1], "x": {DEEP}}}', "nested over 100"),
    "depth behind brackets in text": (
        f'{{"score": 1}}\n{{"t": "{"]" * 600}", "x": {DEEP}}}\n',
        "nested over 100",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(name):
    content, words = REFUSED[name]
    with pytest.raises(InputError, match=words):
        cells(content, "score", "label")


def test_brackets_in_text_are_no_nesting():
    assert cells(one_a_line([{"score": 1, "t": "[" * 200}] * 2), "score") == [["1", "1"]]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("limit", ["WHOLE_BYTES", "WHOLE_CELLS", "WHOLE_BRACKETS"])
def test_only_an_object_is_held_whole(limit, pack, monkeypatch):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(InputError, match=r"held in memory whole.*JSON Lines"):
        cells(pack(json.dumps(COLUMNS).encode()), "score")
    assert cells(pack(json.dumps(RECORDS).encode()), "score") == CELLS[:1]
