"""Frames, statistical packages' files, formats that are not read, and what a source knows."""

import bz2
import csv
import gzip
import hashlib
import io
import logging
import lzma
import pickle
import subprocess
import sys
import tarfile
import zipfile

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyreadstat
import pytest
from batches import arrays, cells, workbook_of

from threshcli import limits
from threshcli.data.formats.detect import open_reader
from threshcli.data.reader import Kind
from threshcli.data.scan import scan
from threshcli.data.source import hashing_ahead, opened
from threshcli.errors import InputError
from threshcli.protocol.schema import FileFormat

COLUMNS = {"score": np.float32([0.7, 2, 3]), "label": [1, 0, 1], "site": ["a", None, "é"]}
CELLS = [["0.7", "2", "3"], ["1", "0", "1"], ["a", "", "é"]]
CSV = b"score,label\n0.5,1\n"

FRAMES = {
    "dict": lambda: COLUMNS,
    "NumPy scalars": lambda: COLUMNS | {"score": list(COLUMNS["score"])},
    "strided and big-endian": lambda: (
        COLUMNS | {"score": COLUMNS["score"].repeat(2).astype(">f4")[::2]}
    ),
    "pandas": lambda: pd.DataFrame(COLUMNS),
    "pandas with an index": lambda: pd.DataFrame(COLUMNS).set_index(["site", "label"]),
    "pandas with categories": lambda: pd.DataFrame(COLUMNS).astype({"site": "category"}),
    "pandas with an odd column": lambda: pd.DataFrame(COLUMNS | {"x": [object(), 1, 1j]}),
    "Polars": lambda: pl.DataFrame(COLUMNS),
    "Polars with categories": lambda: pl.DataFrame(COLUMNS).cast({"site": pl.Categorical}),
    "Polars Series": lambda: pl.DataFrame(COLUMNS).to_dict(),
    "DuckDB": lambda: duckdb.connect().from_arrow(pa.table(COLUMNS)),
    "Arrow in chunks": lambda: pa.Table.from_batches(pa.table(COLUMNS).to_batches(2)),
    "a stream for one reading": lambda: pa.table(COLUMNS).to_reader(),
}


@pytest.mark.parametrize("name", FRAMES)
def test_every_frame_gives_the_same_cells(name):
    assert cells(FRAMES[name](), *COLUMNS, kind=Kind.NUMBER) == CELLS
    assert arrays(FRAMES[name](), "score")[0][0].type == pa.float32()


def test_an_array_is_not_copied():
    scores = np.arange(5.0)
    [[found]] = arrays({"score": scores}, "score")
    assert found.buffers()[1].address == scores.ctypes.data


def test_a_dict_is_read_without_pandas():
    program = """
import sys, numpy
from threshcli.data.formats.detect import open_reader
from threshcli.data.source import hashing_ahead, opened
data = {"a": numpy.ones(2), "b": [1, None], "c": ["x", None], "d": [True, False], "e": range(2)}
with opened(data, None) as source:
    [job] = open_reader(source, ["a"]).batches(dict.fromkeys(range(5)), ".")
    print(len(job().columns), "pandas" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "5 False\n"


@pytest.mark.parametrize(
    "data, words",
    [
        ([0.1, 0.2], "A list cannot be read as a table"),
        (pd.Series([0.1]), "A Series cannot be read"),
        ({"score": [1, 2], "label": [1]}, "equally long"),
        ({"score": np.ones((2, 2)), "label": [1, 0]}, "one-dimensional"),
        ({"score": pd.Series([1], [0]), "label": pd.Series([1], [1])}, "different indexes"),
    ],
)
def test_what_is_no_table_is_refused(data, words):
    with pytest.raises(InputError, match=words):
        cells(data, "score", "label")


def test_a_source_gives_its_path_and_hash(tmp_path):
    (path := tmp_path / "a.csv").write_bytes(CSV)
    with opened(path, FileFormat()) as file, opened(COLUMNS, FileFormat()) as frame:
        assert (file.path, file.sha256()) == (path, hashlib.sha256(CSV).hexdigest())
        assert (frame.path, frame.sha256()) == (None, None)


@pytest.mark.parametrize("added", [b"0.7,1\n", b"0.7"], ids=["a row", "half a row"])
def test_a_file_that_changes_while_it_is_read_is_refused(tmp_path, added):
    (path := tmp_path / "a.csv").write_bytes(CSV)
    with pytest.raises(InputError, match="changed while"), opened(path, FileFormat()) as source:
        reader = open_reader(source, ["score"])
        path.write_bytes(CSV + added)
        with scan(reader, {0: Kind.TEXT}, lambda cursor: None) as results:
            list(results)


def test_a_reader_says_what_it_chose(caplog):
    with caplog.at_level(logging.INFO, "threshcli"):
        cells("Export\n\nscore;label\n1;1\n", "score")
        cells(workbook_of(about=[["x"]], rows=[["Export"], ["score"], [1]]), "score")
    assert "separated by ';', with its header on line 3" in caplog.text
    assert "sheet 'rows', with its header in row 2" in caplog.text


def test_a_long_cell_leaves_the_csv_modules_limit_alone():
    before = csv.field_size_limit()
    assert cells(f"score,note\n1,{'x' * 200_000}\n2,y,\n", "score") == [["1", "2"]]
    assert csv.field_size_limit() == before


STUDY = pd.DataFrame({"score": [0.25, None, 3], "label": [1, 2, 1], "site": ["a", "b", ""]})


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    "format, options",
    [
        ("dta", {}),
        ("dta", {"version": 10}),
        ("sav", {}),
        ("sav", {"compress": True}),
        ("xport", {}),
    ],
)
def test_a_statistical_packages_file_is_read(tmp_path, format, options, pack):
    getattr(pyreadstat, f"write_{format}")(STUDY, tmp_path / "file", **options)
    content = pack((tmp_path / "file").read_bytes())
    for kind in (Kind.NUMBER, Kind.TEXT):
        assert cells(content, *STUDY, kind=kind) == [["0.25", "", "3"], list("121"), ["a", "b", ""]]


def test_value_labels_and_declared_missing_values(tmp_path):
    labels = {"label": {1: "Case", 2: "Control"}}
    path = tmp_path / "file.sav"
    pyreadstat.write_sav(STUDY, path, variable_value_labels=labels, missing_ranges={"score": [3]})
    with opened(path, FileFormat()) as source:
        assert open_reader(source, ["score"]).value_labels == {1: {"1": "Case", "2": "Control"}}
    assert cells(path, "score") == [["0.25", "", ""]]


def test_a_stata_file_keeps_float32_and_has_limits(tmp_path, monkeypatch):
    pd.DataFrame({"score": COLUMNS["score"]}).to_stata(path := tmp_path / "file.dta")
    assert arrays(path, "score")[0][0].type == pa.float32()
    with pytest.raises(InputError, match="not a readable Stata file"):
        cells(path.read_bytes()[:-5], "score")
    monkeypatch.setattr(limits, "WHOLE_CELLS", 2)
    with pytest.raises(InputError, match="over 2 cells"):
        cells(path, "score")


def saved(write):
    write(sink := io.BytesIO())
    return sink.getvalue()


def zipped(sink):
    with zipfile.ZipFile(sink, "w") as archive:
        archive.writestr("scores.csv", CSV)


def tarred(sink):
    with tarfile.open(fileobj=sink, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("scores.csv"))


FOREIGN = {
    r"NumPy array \(\.npy\)": saved(lambda sink: np.save(sink, [0.1])),
    r"NumPy archive \(\.npz\)": saved(lambda sink: np.savez(sink, score=[0.1])),
    "pickle": pickle.dumps(COLUMNS),
    "ARFF": b"% Notes\n\n@RELATION s\n@attribute score numeric\n@data\n0.5\n",
    "zip archive": saved(zipped),
    "tar archive": saved(tarred),
    "bzip2": bz2.compress(CSV, 1),
    "xz": lzma.compress(CSV),
    "zstd": pa.compress(CSV, "zstd", asbytes=True),
    "LZ4": pa.compress(CSV, "lz4", asbytes=True),
    "gzip twice": gzip.compress(gzip.compress(CSV)),
    "Feather": saved(STUDY.to_feather),
    "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n",
    "HTML": b"<!DOCTYPE html>\n<title>Not found</title>",
}


@pytest.mark.parametrize("name", FOREIGN)
def test_another_format_is_refused_by_its_name(name):
    with pytest.raises(InputError, match=name) as refusal:
        cells(FOREIGN[name], "score")
    assert "--encoding" not in str(refusal.value)


@pytest.mark.parametrize("name", ["ORC", "ORC1", "BZh9", "ARROW1", "[1]", "[id]", "%"])
def test_a_column_may_be_named_like_a_format(name):
    assert cells(f"{name},score\n1,2\n", "score") == [["2"]]


def test_a_hash_begun_early_is_never_that_of_other_bytes(tmp_path):
    path, semicolons = tmp_path / "data.csv", FileFormat(delimiter=";")
    path.write_bytes(b"score\n1\n")
    with hashing_ahead([path, "-", {}, tmp_path / "absent"]), opened(path, semicolons) as source:
        assert source.format == semicolons
        assert source.sha256() == hashlib.sha256(b"score\n1\n").hexdigest()
    with hashing_ahead([path]):
        path.write_bytes(b"score\n1\n2\n")
        with pytest.raises(InputError, match="changed"), opened(path, FileFormat()) as source:
            source.sha256()
    with opened(path, FileFormat()) as source:
        assert source.sha256() == hashlib.sha256(path.read_bytes()).hexdigest()
