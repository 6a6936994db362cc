import datetime
import gzip
import io
import json
from decimal import Decimal

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from batches import parquet_of, workbook_of
from reading import pairs, read, rows

from threshcli.data.formats import lines
from threshcli.errors import InputError

NAMES = ["id", "score", "label", "site", "day"]
ROWS = [
    [7, 0.1, 1, "north", datetime.date(2026, 3, 1)],
    [8, 2, 0, "south", datetime.date(2026, 3, 2)],
    [9007199254, 0.30000000000004, 0, "north", datetime.date(2026, 3, 3)],
]
COLUMNS = dict(zip(NAMES, map(list, zip(*ROWS, strict=True)), strict=True))
CSV = "".join(",".join(map(str, row)) + "\n" for row in [NAMES, *ROWS])


def content_of(source, **options):
    return read(source, by=("site",), time="day", **options).dataset.content


def parquet(**changes):
    return parquet_of(COLUMNS | changes)


def jsonl():
    return "".join(json.dumps(dict(zip(NAMES, r, strict=True)), default=str) + "\n" for r in ROWS)


def stata():
    frame = pd.DataFrame(COLUMNS).astype({"day": "datetime64[s]", "id": float})
    frame.to_stata(sink := io.BytesIO(), write_index=False, convert_dates={"day": "td"})
    return sink.getvalue()


SAME = {
    "jsonl": jsonl,
    "jsonl, gzipped": lambda: gzip.compress(jsonl().encode()),
    "jsonl from Windows": lambda: "\ufeff" + jsonl().replace("\n", "\r\n\r\n"),
    "jsonl of mixed types": lambda: jsonl().replace("2,", '"2",').replace('l": 1', 'l": "1"'),
    "jsonl with float IDs": lambda: jsonl().replace('"id": 7', '"id": 7.0'),
    "JSON array": lambda: f"[{','.join(jsonl().splitlines())}]",
    "JSON object": lambda: json.dumps(COLUMNS, default=str),
    "spaces": lambda: CSV.replace(",", "   "),
    "dict": lambda: COLUMNS,
    "pandas": lambda: pd.DataFrame(COLUMNS).set_index("id"),
    "Polars": lambda: pl.DataFrame(COLUMNS),
    "Stata": stata,
    "parquet": parquet,
    "parquet of booleans": lambda: parquet(label=[True, False, False]),
    "parquet of floats": lambda: parquet(label=[1.0, 0, 0], id=[7.0, 8, 9007199254]),
    "parquet of decimals": lambda: parquet(score=[Decimal(str(s)) for s in COLUMNS["score"]]),
    "parquet of categories": lambda: parquet(site=pa.array(COLUMNS["site"]).dictionary_encode()),
    "parquet of large strings": lambda: parquet(site=pa.array(COLUMNS["site"], pa.large_string())),
    "workbook": lambda: workbook_of(data=[NAMES, *ROWS]),
    "workbook with notes": lambda: workbook_of(
        notes=[["About"]], data=[["Export"], [], [None, *NAMES], [], *([None, *r] for r in ROWS)]
    ),
    "workbook with a typed comma": lambda: workbook_of(
        data=[NAMES, [7, "0,1", *ROWS[0][2:]], *ROWS[1:]], blank=[]
    ),
}


@pytest.mark.parametrize("name", SAME)
def test_every_format_gives_the_same_content(name):
    assert content_of(SAME[name]()) == content_of(CSV)


def test_content_differs_when_a_subgroup_does():
    assert content_of(CSV.replace("south", "north")) != content_of(CSV)


def test_parquet_folder_with_partitions(tmp_path):
    pq.write_to_dataset(pa.table(COLUMNS), tmp_path, partition_cols=["site"])
    (tmp_path / "_SUCCESS").touch()
    (tmp_path / ".part.crc").write_bytes(b"x")
    assert content_of(tmp_path) == content_of(CSV)
    (tmp_path / "_delta_log").mkdir()
    with pytest.raises(InputError, match="superseded"):
        read(tmp_path)
    (tmp_path / "_delta_log").rmdir()
    (tmp_path / "stray.csv").write_text(CSV)
    with pytest.raises(InputError, match=r"stray\.csv is not readable Parquet"):
        read(tmp_path)


TYPED = {
    "workbook": lambda: workbook_of(data=[["score", "label"], [1.234, 0], ["2,125", 1]]),
    "jsonl": lambda: '{"score": 1.234, "label": 0}\n{"score": "2,125", "label": 1}',
    "parquet": lambda: parquet(score=[Decimal("1.234"), Decimal("2.125"), None]),
}


@pytest.mark.parametrize("name", TYPED)
def test_the_decimal_mark_never_touches_a_stored_number(work, name):
    assert rows(read(TYPED[name](), decimal=",", drop_missing=True)).scores.tolist() == [
        1.234,
        2.125,
    ]
    work.run("lock", "--threshold", 2)
    lines = work.run("apply", "-", "--decimal", ",", stdin=TYPED[name]()).out.splitlines()
    assert [line.split(",")[-2] for line in lines[1:3]] == ["0", "1"]


def test_a_row_of_error_cells_is_not_blank():
    content = workbook_of(data=[["score", "label"], [1, 0], ["#N/A", "#N/A"], [3, 1]])
    assert read(content, drop_missing=True).dataset.views[0].excluded.unlabelled == 1
    with pytest.raises(InputError, match=r"row 2.*'#DIV/0!' is not a number"):
        read(workbook_of(data=[["score", "label"], ["#DIV/0!", 0]]), drop_missing=True)


def test_a_subgroup_of_uuids():
    sites = pa.array([bytes(16)] * 3, pa.uuid())
    assert len(read(parquet(site=sites), by=("site",)).frame.groups["site"].levels) == 1


@pytest.mark.parametrize("start", ['{"label": 0, "site": "a"}', '{"score": 0, "label": 0}'])
def test_a_json_key_may_first_appear_late(start):
    content = f"{start}\n" * 1500 + '{"score": 2, "label": 1, "site": "b"}\n'
    found = read(content, by=("site",), drop_missing=True)
    assert pairs(found)[-1] == (2, True)
    assert "b" in found.frame.groups["site"].levels
    assert found.dataset.rows + found.dataset.views[0].excluded.total == 1501


def test_several_sheets_with_the_columns_need_a_choice():
    content = workbook_of(first=[NAMES, ROWS[0]], second=[NAMES, ROWS[1]])
    with pytest.raises(InputError, match=r"'first', 'second'.*--sheet"):
        read(content)
    assert pairs(read(content, sheet="Second")) == pairs(read(content, sheet="2")) == [(2, False)]


@pytest.mark.parametrize(
    "content, words",
    [
        (lambda: jsonl() + "\n" + '{"score": "high", "label": 1}', "line 5.*'high'"),
        (lambda: jsonl() + '{"id": 1, "label": 1}', "line 4, column 'score'.*--missing"),
        (lambda: jsonl() + '{"score": 1e999, "label": 1}', "line 4.*'1e999' is infinite"),
        (lambda: jsonl() + '{"score": 1, "score": 2, "label": 1}', "line 4.*twice"),
        (lambda: jsonl() + '{"score": 1, "lab', "line 4.*not one JSON object"),
        (lambda: "// exported\n" + jsonl(), "line 1.*not one JSON object"),
        (lambda: "```json\n" + jsonl() + "```\n", "line 1.*not one JSON object"),
        (lambda: jsonl() + "null\n", "line 4.*not one JSON object"),
        (lambda: jsonl() + '{"a": ' + "[" * 100_000, "line 4.*nested over 100"),
        (lambda: parquet(score=[1, None, 2]), "row 2, column 'score'.*--missing"),
        (lambda: parquet(score=[[1], [2], [3]]), r"row 1.*'\[1\]' is not a number"),
        (lambda: parquet()[:-20], "not readable Parquet"),
        (lambda: workbook_of(data=[["T"], NAMES, [1, "x", 0]]), "sheet 'data', row 3.*'x'"),
        (lambda: workbook_of(data=[NAMES])[:-30], "not a readable workbook"),
    ],
)
@pytest.mark.parametrize("block", [100, lines.BLOCK_BYTES])
def test_a_refusal_names_its_place(content, words, block, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    with pytest.raises(InputError, match=words):
        read(content())


@pytest.mark.parametrize("name", ["jsonl, gzipped", "parquet", "workbook"])
def test_a_pipe_reads_like_a_file(work, name):
    found = work.json("select", "-", "--maximize", "tp", stdin=SAME[name]())
    assert (found["threshold"], found["counts"]["fp"]) == (0.1, 2)
