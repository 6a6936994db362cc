"""Cells between spaces, stray quotes, blank lines and the decimal mark."""

import gzip

import pytest
from batches import cells

from threshcli import limits
from threshcli.data.decimal_mark import settle
from threshcli.data.formats import lines
from threshcli.data.formats.detect import open_reader
from threshcli.data.reader import Kind
from threshcli.data.source import opened
from threshcli.errors import InputError
from threshcli.protocol.schema import FileFormat


@pytest.fixture(params=[7, lines.BLOCK_BYTES], autouse=True)
def any_block_size(request, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", request.param)


SPACED = {
    "single": "score label\n0.9 1\n-0.25 0\n",
    "aligned": "  score   label \r\n    0.9       1\r\n\r\n  -0.25       0  \r\n",
    "with tabs": "score label\n0.9 \t1\n\t-0.25\t0\n",
    "a title, with a comma": "Trials, second run\nscore label\n0.9 1\n-0.25 0\n",
    "savetxt": "# score label\n0.9 1\n-0.25 0\n",
    "quoted text": 'note     score label\n"a  b"     0.9 1\n""       -0.25 0\n',
    "R's table with an empty cell": '"x" "score" "label"\n"a" 0.9 1\n -0.25 0\n',
}


@pytest.mark.parametrize("delimiter", [None, " "])
@pytest.mark.parametrize("name", SPACED)
def test_spaces_may_separate_cells(name, delimiter):
    found = cells(SPACED[name], "score", "label", delimiter=delimiter)
    assert found == [["0.9", "-0.25"], ["1", "0"]]


def test_a_trial_list_without_a_header():
    content = "-1 a.wav 0.3\n" * 300 + " 1 b.wav  0.9\n"
    scores, labels = cells(content, "3", "1", no_header=True)
    assert (scores[-2:], labels[-2:]) == (["0.3", "0.9"], ["-1", "1"])


def test_a_gap_in_aligned_cells_is_refused():
    with pytest.raises(InputError, match=r"line 3.*2 cells where the header has 3"):
        cells("age score label\n 50   0.9     1\n 60           0\n", "score", "label")


def test_spaces_in_a_cell_separate_nothing():
    assert cells("1 234\n5 678\n", "1", no_header=True) == [["1 234", "5 678"]]
    assert cells("a b c,1\nd e f,2\n", "2", no_header=True) == [["1", "2"]]
    assert cells("risk score\n< 1\n> 2\n", "risk score") == [["< 1", "> 2"]]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("delimiter", "\t|")
def test_stray_quotes_swallow_no_rows(delimiter, end):
    def text(rows):
        return end.join(["score,text", "0,fine", *rows, ""]).replace(",", delimiter)

    with pytest.raises(InputError, match=r"line 3: a quote opens a cell that takes in 2 more"):
        cells(text(['1,"Best', "2,dull", "", '3,only 32"']), "score")
    assert cells(text(['1,"""Best"', "2,dull", '3,only 32"']), "score") == [list("0123")]
    assert cells(text(['1,"two', 'lines"', "2,x"]), "score") == [list("012")]


def test_sparks_escaped_quote_may_come_before_a_comma():
    content = 'note,score\n"5\\", black",1\n"C:\\",2\n"a \\"b\\", c",3\n'
    assert cells(content, "note") == [['5", black', "C:\\", 'a "b", c']]


def test_a_column_twice_must_have_the_same_cells():
    assert cells("score,x,Score\n1,a,1.0\n", "score", kind=Kind.NUMBER) == [["1"]]
    with pytest.raises(InputError, match="twice, as columns 1 and 3, which differ at line 3"):
        cells("score,x,Score\n1,a,1\n2,b,3\n", "score")


@pytest.mark.parametrize("blank", [b"\n", b",\r\n"])
def test_endless_blank_lines_are_refused(blank, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 1000)
    monkeypatch.setattr(limits, "BLANK_LINES", 2000)
    assert cells(b"score,x\n1,a\n" + blank * 1500 + b"2,b\n", "score") == [["1", "2"]]
    with pytest.raises(InputError, match="over 2,000 blank lines"):
        cells(gzip.compress(b"score,x\n1,a\n" + blank * 5000), "score")


@pytest.mark.parametrize(
    "content, sign, evidence",
    [
        ("score,x\n1,a\n2,b\n", ".", ""),
        ("score\tx\n" + "1\ta,b\n" * 9 + "<0,5\tc\n", ",", "'<0,5' (line 11, column 'score')"),
        ('score,x\n1,a\n"0,5",b\n', ",", "'0,5' (line 3"),
        ("score;x\n1.234;a\n0.5;b\n", ".", "'0.5' (line 3"),
        ('{"score": 1.5}\n{"score": 2}\n', ".", ""),
    ],
)
def test_the_decimal_mark_is_settled_first(tmp_path, content, sign, evidence):
    (path := tmp_path / "data").write_text(content)
    with opened(path, FileFormat()) as source:
        mark = settle(open_reader(source, ["score"]), [0])
    assert mark.sign == sign and mark.evidence.startswith(evidence)
