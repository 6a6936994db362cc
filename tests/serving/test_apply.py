import csv
import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from threshcli.data.formats import lines
from threshcli.serving.deciding import Decider


@pytest.fixture
def stamp(work):
    return work.json("lock", "--threshold", 0.6)["lock_hash"][:12]


def applied(work, content, *options):
    out = work.run("apply", "-", *options, stdin=content).out
    return list(csv.reader(io.StringIO(out, newline="")))


@pytest.mark.parametrize("block", [10, lines.BLOCK_BYTES])
def test_every_cell_is_kept_as_it_was(work, stamp, block, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    content = 'T\nid;score;a, b\n007;1;NA\n;;\n8; 0,60 ;"x;""y""\r\n,"\n9;0,59;=1+1\n10;NA; é \n'
    assert applied(work, content) == [
        ["id", "score", "a, b", "prediction", "lock_hash"],
        ["007", "1", "NA", "1", stamp],
        ["8", " 0,60 ", 'x;"y"\r\n,', "1", stamp],
        ["9", "0,59", "=1+1", "0", stamp],
        ["10", "NA", " é ", "", stamp],
    ]


@pytest.mark.parametrize("block", [3, lines.BLOCK_BYTES])
@pytest.mark.parametrize(
    "content",
    [
        'score\n0.7\n""\n0.5\n',
        "score\n0,7\nNA\n0,5",
        "score\n0.7\n\n0.5\n\n",
        "score\r\n1\r\n \r\n0\r\n",
    ],
)
def test_a_file_of_one_column(work, stamp, content, block, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    assert [row[1] for row in applied(work, content)] == ["prediction", "1", "", "0"]


def test_columns_locked_by_number_need_no_header_again(work):
    work.run("lock", "--threshold", 0.5, "--score", 1, "--label", 2)
    assert "--no-header" in work.run("apply", "-", stdin="0.2,1\n0.9,0\n", code=2).err
    assert [row[2] for row in applied(work, "0.2,1\n0.9,0\n", "--no-header")] == ["0", "1"]


def test_a_float32_score_equals_the_threshold_that_it_was_rounded_from(work):
    work.run("lock", "--threshold", 0.7)
    pq.write_table(pa.table({"score": pa.array([0.7], pa.float32())}), work.dir / "new.parquet")
    assert work.run("apply", "new.parquet", "-o", "-").out.split()[1].startswith("0.7,1,")


def test_json_lines_keep_late_keys_and_their_numbers(work, stamp, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 20)
    content = '{"score": 0.60}\n{"score": 1}\n{"score": null, "x": {"a": [1.10, "é"]}}\n'
    header, *rows = applied(work, content)
    assert header[:2] == ["score", "x"]
    assert [row[:3] for row in rows] == [
        ["0.60", "", "1"],
        ["1", "", "1"],
        ["", '{"a": [1.10, "é"]}', ""],
    ]
    assert json.loads(rows[2][1]) == {"a": [1.1, "é"]}


def test_parquet(work, stamp):
    pq.write_table(pa.table({"n": [2**60, None], "score": [0.6, None]}), work.dir / "new.parquet")
    work.run("apply", "new.parquet", "-o", "out.csv")
    assert work.read("out.csv").splitlines()[1:] == [f"{2**60},0.6,1,{stamp}", f",,,{stamp}"]


def test_a_late_bad_cell_leaves_no_output(work, stamp, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 50)
    work.write("new.csv", "score\n" + "0.5\n" * 100 + "oops\n")
    work.write("out.csv", "yesterday's")
    assert "line 102" in work.run("apply", "new.csv", code=2).err
    work.run("apply", "new.csv", "-o", "out.csv", code=2)
    assert work.read("out.csv") == "yesterday's"
    assert not list(work.dir.glob(".*.tmp"))


def test_another_column_only_where_the_locked_one_is_absent(work, stamp):
    assert applied(work, "p\n1\n", "--score", "p")[1] == ["1", "1", stamp]
    work.run("apply", "-", "--score", "p", stdin="p,score\n1,0\n", code=2)


def test_an_existing_prediction_column_is_not_doubled(work, stamp):
    assert "--column" in work.run("apply", "-", stdin="score,prediction\n1,0\n", code=2).err
    work.run("apply", "-", "--column", "lock_hash", stdin="score\n1\n", code=2)
    assert applied(work, "score,prediction\n1,0\n", "--column", "call")[0][2] == "call"


def test_an_edited_lock_decides_nothing(work, stamp):
    work.write("threshold.lock", work.read("threshold.lock").replace("0.6", "0.1"))
    work.run("apply", "-", stdin="score\n1\n", code=3)


def test_a_closed_pipe_ends_it_quietly(work, stamp):
    work.write("new.csv", "score\n" + "0.5\n" * 200_000)
    done = work.shell("threshcli apply new.csv | head -n 1")
    assert (done.out, done.err) == ("score,prediction,lock_hash\n", "")


def test_heads_get_a_column_each(work):
    heads = "--heads", "a,b", "--score", "p_{head}", "--threshold", "a=1,b=2"
    stamp = work.json("lock", *heads)["lock_hash"][:12]
    assert applied(work, "p_a,p_b\n1,1\n,2\n") == [
        ["p_a", "p_b", "prediction_a", "prediction_b", "lock_hash"],
        ["1", "1", "1", "0", stamp],
        ["", "2", "", "1", stamp],
    ]


def test_a_nested_score_adds_no_column(work):
    work.run("lock", "--threshold", 0.5, "--score", "p.tox")
    header, row = applied(work, '{"p": {"tox": 0.7}}\n')
    assert (header, row[1]) == (["p", "prediction", "lock_hash"], "1")


def test_a_file_that_changes_meanwhile_gives_no_output(work, stamp, monkeypatch):
    def appending(self, cursor, calls=Decider.calls):
        with (work.dir / "new.csv").open("a") as file:
            file.write("0.9\n")
        monkeypatch.undo()
        return calls(self, cursor)

    monkeypatch.setattr(Decider, "calls", appending)
    work.write("new.csv", "score\n0.5\n")
    assert "changed" in work.run("apply", "new.csv", "-o", "out.csv", code=2).err
    assert not (work.dir / "out.csv").exists()
