import datetime
import gzip
import os
import uuid
from decimal import Decimal

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from batches import arrays, cells, parquet_of

from threshcli.errors import InputError

PART = parquet_of({"score": [0.2, 0.9]})


def folder_of(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return root


def test_paths_lead_into_structs_lists_and_maps():
    table = {
        "p": [{"Tox": 0.5}, None, {"Tox": 0.75}],
        "q": pa.array([[0.1, 0.9], None, [0.3]], pa.list_(pa.float32())),
        "v": pa.array([[1, 2], [3, 4], [5, 6]], pa.list_(pa.int8(), 2)),
        "m": pa.array([[("a", 1)], [], [("b", 2), ("a", 3)]], pa.map_(pa.string(), pa.int8())),
        "q.0": [7, 8, 9],
    }
    expected = [["0.5", "", "0.75"], ["0.9", "", ""], list("246"), ["1", "", "3"], list("789")]
    for data in (parquet_of(table), pa.table(table)):
        assert cells(data, "p.tox", "q.1", "v.1", "m.a", "q.0") == expected
        assert arrays(data, "q.1")[0][0].type == pa.float32()
        with pytest.raises(InputError, match=r"no column 'p\.other'"):
            cells(data, "p.other")


LAST_DAY = datetime.datetime(9999, 12, 31)
AN_ID = uuid.UUID(int=0x41 * (256**16 - 1) // 255)  # its bytes are also valid text
SPELLED = {
    "INT96": (pa.array([LAST_DAY]), ["9999-12-31 00:00:00.000000"]),
    "decimals": (
        pa.array([Decimal(0), Decimal("1e-8"), Decimal(12), None], pa.decimal128(20, 9)),
        ["0.000000000", "0.000000010", "12.000000000", ""],
    ),
    "UUIDs": (pa.array([AN_ID.bytes, None], pa.uuid()), [str(AN_ID), ""]),
    "zone Z": (pa.array([0], pa.timestamp("ms", "Z")), ["1970-01-01 00:00:00.000Z"]),
}


@pytest.mark.parametrize("name", SPELLED)
def test_a_value_is_spelled_as_in_csv(name):
    column, expected = SPELLED[name]
    content = parquet_of({"x": column}, use_deprecated_int96_timestamps=name == "INT96")
    assert cells(content, "x") == [expected]


def test_a_named_range_index_is_a_column():
    frame = pd.DataFrame({"score": [1, 2, 3]}, pd.RangeIndex(10, 16, 2, name="id"))
    for data in (frame.to_parquet(), pa.Table.from_pandas(frame)):
        assert cells(data, "id", "score") == [["10", "12", "14"], ["1", "2", "3"]]
    with pytest.raises(InputError, match="no column 'id'"):
        cells(parquet_of(pa.Table.from_pandas(frame).slice(1)), "id")


def test_polars_partitions_give_their_column_once(tmp_path):
    pl.DataFrame({"score": [1, 2], "site": ["a", "b"]}).write_parquet(tmp_path, partition_by="site")
    assert cells(tmp_path, "score", "site") == [["1", "2"], ["a", "b"]]


def test_a_column_twice_must_have_the_same_cells():
    assert cells(parquet_of(pa.table([[1, 2], [1, 2]], ["x", "x"])), "x") == [["1", "2"]]
    with pytest.raises(InputError, match=r"twice.*row 2"):
        cells(parquet_of(pa.table([[1, 2], [1, 3]], ["x", "x"])), "x")


@pytest.mark.parametrize(
    "log, given",
    [
        ("t/_delta_log/0.json", "t/data/day=1"),
        ("t/_delta_log/0.json", "."),
        ("t/.hoodie/hoodie.properties", "t/data"),
        ("t/metadata/v1.metadata.json", "t"),
        ("t/metadata/v1.metadata.json", "t/data"),
        ("t/metadata/v1.metadata.json", "t/data/day=1"),
    ],
)
def test_no_folder_of_a_versioned_table_is_read(tmp_path, log, given):
    folder_of(tmp_path, {log: b"{}", "t/data/day=1/part.parquet": PART})
    with pytest.raises(InputError, match="superseded"):
        cells(tmp_path / given, "score")


def test_no_part_is_passed_over_for_its_name(tmp_path):
    folder_of(tmp_path, {"_day=1/a.parquet": PART, "_SUCCESS": b"", "_metadata": PART})
    assert cells(tmp_path, "score", "_day") == [["0.2", "0.9"], ["1", "1"]]
    folder_of(tmp_path, {"_b.parquet": PART})
    with pytest.raises(InputError, match=r"_b\.parquet.*underscore"):
        cells(tmp_path, "score")


def test_a_part_that_was_not_fetched_is_named(tmp_path):
    folder_of(tmp_path, {"a.parquet": b"version https://git-lfs.github.com/spec/v1\n"})
    with pytest.raises(InputError, match=r"a\.parquet is a Git LFS pointer"):
        cells(tmp_path, "score")


def test_a_named_pipe_among_the_parts_is_refused(tmp_path):
    os.mkfifo(folder_of(tmp_path, {"a.parquet": PART}) / "b.parquet")
    with pytest.raises(InputError, match="is a pipe"):
        cells(tmp_path, "score")


def plain(column, **options):
    return parquet_of({"x": column}, compression="none", write_statistics=False, **options)


DAMAGED = {
    "a changed page": (plain(["abcd"], write_page_checksum=True).replace(b"abcd", b"abce"), "CRC"),
    "invalid UTF-8": (plain(["abcd"]).replace(b"abcd", b"ab\xff\xfe"), "UTF"),
    # In the footer, the count of 37 rows stands just before the list of row groups.
    "a footer of no rows": (
        plain([1] * 37).replace(b"\x16\x4a\x19\x1c", b"\x16\0\x19\x1c", 1),
        "0",
    ),
    "gzipped": (gzip.compress(plain([1])), "Unpack it"),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_file_is_refused(name):
    content, words = DAMAGED[name]
    with pytest.raises(InputError, match=f"(?s)not readable Parquet.*{words}"):
        cells(content, "x")
