"""Seeded fuzzing of the parsers: any input ends in a result or a clean refusal."""

import csv
import io
import json
import os
import random
import zipfile
from contextlib import suppress

import pandas as pd
import pyreadstat
import pytest
from batches import cells, workbook_of
from reading import pairs, read
from workspace import YOUDEN, subjects

from threshcli.data.formats import lines
from threshcli.data.reader import Kind
from threshcli.errors import InputError, IntegrityError
from threshcli.protocol.assemble import assemble
from threshcli.protocol.file import parse_protocol
from threshcli.stats.expression import parse, spell
from threshcli.stored import documents

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1500))
PIECES = [
    *(bytes([byte]) for byte in b",;\t|\"'\r\n .-+e019:[]{}()*/&!#<>=?%\\\0\xff"),
    *b'NA inf null score label id sep=; "" \r\n --- 1e999 min( abs( youden \xc2\xa0 1,234'.split(
        b" "
    ),
]


def mutants(seeds, rounds=ROUNDS):
    draw = random.Random(0)
    for _ in range(rounds):
        text = draw.choice(seeds)
        for _ in range(draw.randint(1, 4)):
            at, other = draw.randrange(len(text) + 1), draw.randrange(len(text) + 1)
            piece = draw.choice([draw.choice(PIECES), b"", text[other : other + 12]])
            text = text[:at] + piece + text[at + draw.choice([0, 0, 1, 5]) :]
        yield text


def outcomes(function, inputs, refusals=InputError):
    """How many inputs gave a result. Any other exception fails the test."""
    results = 0
    for given in inputs:
        try:
            with suppress(refusals):
                function(given)
                results += 1
        except Exception as error:
            error.add_note(repr(given))
            raise
    return results


def test_data_files():
    seeds = [
        b'Title\n\nid,score,label,note\na,0.5,1,"x, y"\nb,1.5,0,\nc,-2,1,"p\nq"\n',
        b"sep=;\r\nscore;label;\r\n0,5;yes;\r\n1.234,5;no;\r\n;;\r\n",
        b'{"id": 1, "score": 0.5, "label": true}\n{"id": 2, "score": 1, "label": false}\n',
    ]
    assert 0 < outcomes(read, mutants(seeds)) < ROUNDS


def cells_or_refusal(content, *names):
    with suppress(InputError):
        return cells(content, *names)


RECORDS = [{"p": {"x": [1, n / 4]}, "label": n % 2, "note": 'a", [{\\'} for n in range(4)]
SHAPES = {
    "lines": ("".join(json.dumps(record) + "\n" for record in RECORDS), "p.x.1"),
    "array": (json.dumps(RECORDS, indent=1), "p.x.1"),
    "object": (json.dumps({key: [r[key] for r in RECORDS] for key in RECORDS[0]}), "p.x.1"),
    "aligned": ('  x  label  note\n0.5      1  "a  b"\n -2\t0     c \n3 1 ""\n', "x"),
    "tabs": ('x\tlabel\tnote\n1\t1\t"a\nb"\n2\t0\t5" c\n3\t1\t"d\\""\n', "x"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_other_shapes_read_alike_in_blocks_of_any_size(shape, monkeypatch):
    seed, score = SHAPES[shape]

    def compare(content):
        monkeypatch.setattr(lines, "BLOCK_BYTES", 9)
        in_pieces = cells_or_refusal(content, score, "label")
        monkeypatch.setattr(lines, "BLOCK_BYTES", 1 << 20)
        assert cells_or_refusal(content, score, "label") == in_pieces
        cells(content, score, "label", kind=Kind.NUMBER)

    assert 0 < outcomes(compare, mutants([seed.encode()], ROUNDS // 10)) < ROUNDS // 10


def test_a_json_array_gives_what_the_standard_library_finds(monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 13)
    compared = 0
    for content in mutants([json.dumps(RECORDS).encode()], ROUNDS // 3):
        try:
            labels = [record["label"] for record in json.loads(content)]
        except (ValueError, KeyError, TypeError):
            continue
        if found := cells_or_refusal(content, "label"):
            assert [json.loads(cell or "null") for cell in found[0]] == labels, content
            compared += 1
    assert compared


def damaged(content, rounds):
    """Copies with a few bytes changed, which keeps the offsets of a binary format."""
    draw = random.Random(2)
    for _ in range(rounds):
        copy = bytearray(content)
        for _ in range(draw.randint(1, 3)):
            copy[draw.randrange(len(copy))] = draw.choice([0, 1, 255, draw.randrange(256)])
        yield bytes(copy[: draw.choice([None, None, None, draw.randrange(len(copy))])])


@pytest.mark.parametrize("format", ["parquet", "dta", "sav", "xport"])
def test_binary_files(format, tmp_path):
    frame = pd.DataFrame({"score": [0.5, None, 2], "label": ["a", "b", "a"]})
    if format == "parquet":
        frame.rename_axis("id").to_parquet(tmp_path / "seed")
    else:
        getattr(pyreadstat, f"write_{format}")(frame, tmp_path / "seed")
    copies = damaged((tmp_path / "seed").read_bytes(), ROUNDS // 10)
    assert 0 < outcomes(lambda content: cells(content, "score", "label"), copies) < ROUNDS // 10


def test_workbooks():
    seed = zipfile.ZipFile(io.BytesIO(workbook_of(data=[["score", "x"], [1, "=A2"], [2, "a"]])))

    def with_part(name, text):
        with zipfile.ZipFile(sink := io.BytesIO(), "w") as archive:
            for member in seed.namelist():
                archive.writestr(member, text if member == name else seed.read(member))
        return sink.getvalue()

    parts = "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/worksheets/sheet1.xml"
    books = [with_part(n, text) for n in parts for text in mutants([seed.read(n)], ROUNDS // 30)]
    books += damaged(seed.fp.getvalue(), ROUNDS // 30)
    assert 0 < outcomes(lambda content: cells(content, "score"), books) < len(books)


def test_block_size_changes_no_reading(monkeypatch):
    def reading(content, block):
        monkeypatch.setattr(lines, "BLOCK_BYTES", block)
        with suppress(InputError):
            return pairs(read(content, drop_missing=True))

    seeds = [b'score,label,note\n0.5,1,"x, y"\n1.5,0,a\n-2,1,"p\nq"\n3,0,"""r"""\n4,1,s\n']
    for content in mutants(seeds, ROUNDS // 5):
        assert reading(content, 9) == reading(content, 1 << 20), content


@pytest.mark.parametrize("block", [11, 1 << 20])
def test_no_row_of_a_well_formed_file_vanishes(block, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    draw = random.Random(1)
    for _ in range(ROUNDS // 15):
        text, rows = io.StringIO(), [(draw.random(), draw.random() < 0.5) for _ in range(8)]
        writer = csv.writer(text, delimiter=draw.choice(",;\t|"), quoting=draw.choice([0, 1, 2]))
        notes = ("".join(draw.choices('a ,;"\n\r1', k=draw.randrange(6))) for _ in rows)
        writer.writerow(["note", "score", "label"])
        writer.writerows([note, *row] for note, row in zip(notes, rows, strict=True))
        assert pairs(read(text.getvalue())) == rows, text.getvalue()


def test_protocols():
    seeds = [
        b"maximize: min(ppv, npv)\nrequire: [fpr <= 0.2, tp > 3]\ncandidates: [1, 2]\nstrict: on\n",
        b"threshold: 1e-05\npositive_if: '>5'\nby:\n  - site\nencoding: latin-1\nseed: 3\n",
    ]
    assert 0 < outcomes(lambda text: assemble(parse_protocol(text, "p")), mutants(seeds)) < ROUNDS


def test_expressions_keep_their_meaning_when_respelled():
    def respell(text):
        expression = parse(text.decode(errors="replace"))
        assert parse(spell(expression)) == expression

    seeds = [b"-abs(tpr - tnr) / (2 - sqrt(f1)) * max(fp, 1e-3, -fn)", b"tp-(fp-fn)/(tn/2)"]
    assert 0 < outcomes(respell, mutants(seeds, ROUNDS * 4)) < ROUNDS * 4


def test_locks(work):
    work.run("lock", work.table("val.csv", subjects("v", 10)), *YOUDEN, "--resamples", 0)
    lock = work.read("threshold.lock").encode()
    # Even a trusted signer's malformed document must be refused cleanly.
    refusals = IntegrityError, InputError
    assert outcomes(lambda text: documents.load(text, "x"), mutants([lock], ROUNDS // 5), refusals)
    for text in set(mutants([lock], ROUNDS // 15)) - {lock}:
        work.write("threshold.lock", text)
        work.run("verify", code=0 if text.replace(b"\r\n", b"\n") == lock else 3)
