import gzip

import pytest
from reading import pairs, read, rows

from threshcli import limits
from threshcli.data.formats import lines
from threshcli.errors import InputError

ROWS = [(0.25, True), (1.5, False), (-3.0, True), (1234.125, False), (1e-05, False)]
CLEAN = "score,label,note\n" + "".join(f"{s},{int(y)},n{n}\n" for n, (s, y) in enumerate(ROWS))
QUOTED_HEADER = '"score","label","note"\n'
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


def each_line(text, change):
    return "".join(change(line) + "\n" for line in text.splitlines())


def quote_all(line, separator=","):
    return separator.join(f'"{cell}"' for cell in line.split(","))


ORDINARY = {
    "clean": CLEAN,
    "no final line end": CLEAN.strip(),
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "doubled carriage returns": CLEAN.replace("\n", "\r\r\n"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "decimal commas": GERMAN,
    "decimal commas and thousands": GERMAN.replace("1234", "1.234"),
    "quoted decimal commas": each_line(CLEAN, quote_all).replace(".", ","),
    "thousands": CLEAN.replace("1234.125", '"1,234.125"'),
    "swiss thousands": CLEAN.replace("1234", "1'234"),
    "typeset minus": CLEAN.replace("-3", "\u22123"),
    "sep line": "sep=;\n" + GERMAN,
    "titles": 'Lab "B, export\nscore and label, by site\n,,\n\n' + CLEAN,
    "a title that is a column's name": "Score\n" + CLEAN,
    "a title with a number": "Exported by,3\n12\n" + CLEAN,
    "a first column called PAR1": each_line(CLEAN, "PAR1,{}".format),
    "savetxt": "# " + CLEAN,
    "header case": CLEAN.replace("score,label", " SCORE ,Label\u00a0"),
    "a header of two lines": CLEAN.replace("note", '"long\nnote"'),
    "spaces": CLEAN.replace(",", " , "),
    "spaces round quotes": each_line(CLEAN, lambda line: quote_all(line, " ,  ")),
    "blank rows": CLEAN.replace("n1\n", 'n1\n\n,,\n  \n,\n"","",""\n') + ",,\n\n",
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "trailing separators below the header": CLEAN.replace("\n", ",\n").replace("note,", "note"),
    "a trailing separator in the header": CLEAN.replace("note", "note,"),
    "a note under no heading": CLEAN.replace("\n", ",\n").replace("n2,", "n2,42"),
    "one trailing separator": CLEAN.replace("n2", "n2,"),
    "quoted newlines": CLEAN.replace("n1", '"a\n9,1,""b""\r\n"'),
    "quoted newlines and blank rows": CLEAN.replace("n1", '"a\n,,\nb"\n,,'),
    "inch marks": CLEAN.replace("n1", '5" nail'),
    "inch marks among quoted cells": CLEAN.replace("n1", '5" nail').replace("n2", '"a,\nb"'),
    "a cell that starts with a quotation": CLEAN.replace("n1", '"best" guess'),
    "R's row names": (QUOTED_HEADER + each_line(CLEAN[17:], '"7",{}'.format)).replace(",", "\t"),
    "R's default table": (QUOTED_HEADER + each_line(CLEAN[17:], '"7",{}'.format)).replace(",", " "),
    "Spark's backslashes": CLEAN.replace("n0", r'"5\" a, b"')
    .replace("n2", r'"6\""')
    .replace("n4", r'"7\""'),
    "words": CLEAN.replace(",1,", ",Yes,").replace(",0,", ", NO ,").replace("Yes", "yes", 1),
    "floats": CLEAN.replace(",1,", ",1.0,").replace(",0,", ",0.00,"),
    "signs": CLEAN.replace(",1,", ",+1,").replace(",0,", ",-1,"),
    "gzip": gzip.compress(GERMAN.encode()),
    "gzip files joined": gzip.compress(CLEAN[:30].encode()) + gzip.compress(CLEAN[30:].encode()),
}


@pytest.fixture(params=[7, 64, lines.BLOCK_BYTES])
def any_block_size(request, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", request.param)


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_file_reads_like_a_clean_one(name, any_block_size):
    assert pairs(read(ORDINARY[name])) == ROWS


REFUSED = {
    "text": (CLEAN.replace("1.5", "hgih"), "line 3, column 'score': 'hgih' is not a number"),
    "percent": (CLEAN.replace("1.5", "15%"), "line 3.*'15%'"),
    "infinity": (CLEAN.replace("1.5", "-Inf"), "line 3.*'-Inf' is infinite"),
    "overflow": (CLEAN.replace("1.5", "1e999"), "line 3.*'1e999' is infinite"),
    "missing score": (CLEAN.replace("1.5", "NaN"), "line 3.*'NaN'.*--missing drop"),
    "missing label": (CLEAN.replace("1.5,0", "1.5, n/A"), "line 3, column 'label'.*--missing"),
    "a row with only a note": (CLEAN.replace("1.5,0", ","), "line 3.*--missing"),
    "third label": (CLEAN.replace("1e-05,0", "1e-05,None"), "line 6.*'None'"),
    "short row": (CLEAN.replace(",n1", ""), "line 3.*2 cells where the header has 3"),
    "unquoted decimal comma": ("score,label\n0,25,1\n0,5,0\n", "line 2.*3 cells"),
    "a split number before a trailing separator": (
        "label,score,\n1,0.9,\n1,0,8,\n",
        "line 3.*4 cells",
    ),
    "split numbers before trailing separators": ("label,score,\n1,0,9,\n1,0,8,\n", "line 2"),
    "a split number under a trailing separator": ("label,score,\n1,0,8\n1,0.9\n", "line 2"),
    "a late split number": ("label,score,\n" + "1,0.9,\n" * 300 + "1,0,8,\n", "line 302"),
    "a late split number that fills the header": (
        "label,score,\n" + "1,0.9\n" * 300 + "1,0,8\n",
        "line 302",
    ),
    "unclosed quote": (CLEAN.replace("n1", '"n1'), "line 3: a quote is never closed"),
    "two unclosed quotes": (CLEAN.replace("n1", '"a').replace("n3", '"b'), "line 3: a quote"),
    "column twice": (CLEAN.replace("note", "Score "), "'score' appears twice"),
    "misspelt column": (CLEAN.replace("score", "scorre"), "'note'. Did you mean 'scorre'"),
    "two readings": (CLEAN.replace("1.5", '"1,234"'), "line 3.*'1,234'.*--decimal"),
    "two readings of a point": ("score;label\n1.234;1\n987;0\n", "line 2.*'1.234'.*--decimal"),
    "two readings of a late point": (
        "score;label\n" + "987;0\n" * 50 + "1.234;1\n",
        "line 52.*'1.234'.*--decimal",
    ),
    "mixed marks": (CLEAN.replace("1.5", '"1,5"'), "(?=.*line 2)(?=.*line 3)(?=.*'0.25').*'1,5'"),
    "sorted with its header": ("0.1,0,a\n" + CLEAN, "rows of data above its header"),
    "sorted, with an empty last cell": ("0.1,0,\n" + CLEAN, "above its header"),
    "joined to a wider export": ("label,x,score\n1,,2\n" + CLEAN.replace("\n", ",y\n"), "above"),
    "a split number among quotes": ('"name","score","label"\n"a",0,5,1\n', "line 2.*4 cells"),
    "header repeated": (CLEAN + CLEAN, "line 7.*'score' is not a number"),
    "after titles and blanks": ("T\n\n" + CLEAN.replace("n0", '"a\nb"\n,,') + "x,1,\n", "line 11"),
    "cp1252": (CLEAN.replace("n2", "é").encode("cp1252"), "line 4.*--encoding"),
    "utf-16": (CLEAN.encode("utf-16"), "--encoding"),
    "utf-16 without a mark": (CLEAN.encode("utf-16-le"), "--encoding"),
    "cut-off gzip": (gzip.compress(CLEAN.encode())[:-9], "gzip"),
    "gzip with a wrong checksum": (gzip.compress(CLEAN.encode())[:-8] + bytes(8), "gzip"),
    "garbled gzip": (gzip.compress(CLEAN.encode())[:10] + b"\xff" * 40, "gzip"),
    "nothing": ("", "empty"),
    "only a header": ("score,label\n,\n", "empty"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(name, any_block_size):
    content, words = REFUSED[name]
    with pytest.raises(InputError, match=words):
        read(content)


@pytest.mark.parametrize("decimal, score", [(",", 1.234), (".", 1234)])
def test_decimal_settles_two_readings(decimal, score):
    assert pairs(read('score,label\n"1,234",1\n', decimal=decimal)) == [(score, True)]


def test_other_cells_settle_two_readings():
    assert pairs(read("score;label\n1,234;1\n0,567;0\n")) == [(1.234, True), (0.567, False)]


def test_a_late_plain_point_settles_two_readings(any_block_size):
    found = pairs(read("score;label\n" + "1.234;0\n" * 50 + "0.5;1\n"))
    assert found[-2:] == [(1.234, False), (0.5, True)]


def test_a_late_decimal_comma_is_read(any_block_size):
    assert pairs(read("score;label\n" + "1;0\n" * 50 + "0,5;1\n"))[-2:] == [(1, False), (0.5, True)]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_encoding(encoding):
    content = CLEAN.replace("score", "Größe").encode(encoding)
    assert pairs(read(content, score="größe", encoding=encoding)) == ROWS


def test_no_header_and_a_given_delimiter():
    content = CLEAN[17:].replace(",", " ")
    assert pairs(read(content, score="1", label="2", no_header=True, delimiter=" ")) == ROWS


@pytest.mark.parametrize("decimal", [None, ","])
@pytest.mark.parametrize("delimiter", ";\t")
def test_without_a_header_a_decimal_comma_is_no_delimiter(delimiter, decimal):
    content = f"0,9{delimiter}1\n0,1{delimiter}0\n"
    found = read(content, score="1", label="2", no_header=True, decimal=decimal)
    assert pairs(found) == [(0.9, True), (0.1, False)]


def test_seventeen_digits_are_rounded_correctly():
    cells = ["0.30000000000000004", "-0.33446709030362043", "2.2250738585072011e-308"]
    for padding in ("", "\u00a0"):
        content = "score,label\n" + "".join(f"{padding}{cell},1\n" for cell in cells)
        assert rows(read(content)).scores.tolist() == list(map(float, cells))


@pytest.mark.parametrize("start", ["0.5,1,", '0.5,1,"\n'])
def test_an_endless_row_is_refused(start):
    filler = "x" if start.endswith(",") else "xxxxxxx\n"
    with pytest.raises(InputError, match=r"line 7: the row is over"):
        read(CLEAN + start + filler * (2 * limits.LINE_BYTES // len(filler)))
