"""Each refusal of a file's values names a remedy, and following it gives the clean file's rows."""

from typing import NamedTuple

import pytest
from reading import pairs, selected

from threshcli.errors import InputError

CLEAN = [(0.9, True), (0.8, True), (0.3, False), (0.2, False)]
SCORES, LABELS = "0.9 0.8 0.3 0.2", "1 1 0 0"


class Case(NamedTuple):
    """Columns are cells between spaces, with _ for an empty one and ~ for a space."""

    columns: dict
    options: dict
    words: str
    new_columns: dict = {}
    new_options: dict = {}
    expected: list = CLEAN


def csv(columns):
    columns = {"score": SCORES, "label": LABELS} | columns
    cells = {name: column.split() for name, column in columns.items() if column}
    lines = [cells, *zip(*cells.values(), strict=True)]
    spelled = [["" if c == "_" else c.replace("~", " ") for c in line] for line in lines]
    return "".join(",".join(f'"{cell}"' for cell in line) + "\n" for line in spelled)


def fifth(score, label):
    return {"score": f"{SCORES} {score}", "label": f"{LABELS} {label}"}


def mended(column, bad, good, words, **options):
    return Case({column: bad}, options, words, {column: good})


SIX = {"score": f"{SCORES} 0.1 0.1", "label": f"{LABELS} 0 0"}
SIX_ROWS = [*CLEAN, (0.1, False), (0.1, False)]
DROP = {"missing": "drop"}

# fmt: off
CASES = {
    "missing score": Case(fifth("_", 1), {}, "line 6.*--missing drop", {}, DROP),
    "missing label": Case(fifth(0.5, "NA"), {}, "line 6.*--missing drop", {}, DROP),
    "dot score": Case(fifth(".", 1), {}, "missing value.*--missing drop", {}, DROP),
    "dot label": Case(fifth(0.5, "."), {}, "missing value.*--missing drop", {}, DROP),
    "SPSS null": Case(fifth("#NULL!", 1), {}, "missing value.*--missing drop", {}, DROP),
    "stray word": Case(fifth("QNS", 1), {}, "--na QNS --missing drop", {}, DROP | {"na": "QNS"}),
    "formula error": Case(
        fifth("#DIV/0!", 1), {}, "--na '#DIV/0!' --missing", {}, DROP | {"na": "#DIV/0!"}),
    "undetected": Case(
        {"score": "0.9 0.8 0.3 not~detected"}, {}, "write the limit, as in <0.01",
        {"score": "0.9 0.8 0.3 <0.25"}, expected=[*CLEAN[:3], (0.24999999999999997, False)]),
    "words": Case(
        {"score": "high high low none"}, {}, "'high', 'low', 'none'.*--levels", {},
        {"levels": "none,low,high"}, [(3, True), (3, True), (2, False), (1, False)]),
    "grades": Case(
        {"score": "3+ 2+ 1+ 0"}, {}, "'0', '1[+]'.*--levels", {}, {"levels": "0,1+,2+,3+"},
        [(4, True), (3, True), (2, False), (1, False)]),
    "unknown level": Case(
        {"score": "high high mid low"}, {"levels": "low,high"}, "line 4.*add it to --levels", {},
        {"levels": "low,mid,high"}, [(3, True), (3, True), (2, False), (1, False)]),
    "tensor": mended("score", "tensor(0.9) 0.8 0.3 0.2", SCORES, r"float\(x\), x.item\(\)"),
    "list of one": mended("score", "[0.9] [0.8] [0.3] [0.2]", SCORES, "Save plain numbers"),
    "both classes": mended("score", "[0.1,~0.9] 0.8 0.3 0.2", SCORES, "positive class's number"),
    "brackets": Case(
        {"score": "0.9 0.8 0.3 (0.2)"}, {}, "minus sign", {"score": "0.9 0.8 0.3 -0.2"},
        expected=[*CLEAN[:3], (-0.2, False)]),
    "totals": Case(fifth(2.2, 2), {}, "totals, remove it", {"score": SCORES, "label": LABELS}),
    "unit": mended("score", "0.9~ng/mL 0.8 0.3 0.2", SCORES, "no unit or % sign"),
    "infinite": mended("score", "inf 0.8 0.3 0.2", SCORES, "large finite number"),
    "percent": mended("score", "90 80 30 20", SCORES, "from 0 to 1", probability=True),
    "both marks": mended("score", "0,9 0.8 0,3 0,2", "0,9 0,8 0,3 0,2", "one decimal mark"),
    "thousands": Case(
        {"score": "9,000 8,000 300 200"}, {}, "--decimal", {}, {"decimal": "."},
        [(9000, True), (8000, True), (300, False), (200, False)]),
    "doubtful": Case(
        fifth("<3", 1), {"threshold": 0.5}, "'<3' may lie on either.*--missing drop", {}, DROP),
    "no score column": Case(
        {"score": "", "risk": SCORES}, {}, "'risk'.*--score", {}, {"score": "risk"}),
    "no label column": Case({"label": "", "y": LABELS}, {}, "'y'.*--label", {}, {"label": "y"}),
    "which is positive": Case({"label": "2 2 1 1"}, {}, "--positive", {}, {"positive": 2}),
    "numeric outcome": Case({"label": "9 7 4 1"}, {}, "--positive-if", {}, {"positive_if": ">5"}),
    "misspelt positive": Case(
        {"label": "ill ill well well"}, {"positive": "il"}, "Check --positive", {},
        {"positive": "ill"}),
    "third label": Case(fifth(0.5, 9), {}, "'9' is a third.*--exclude", {}, {"exclude": 9}),
    "third label negative": Case(
        {"label": "1 1 0 2"}, {}, r"--positive '1' --negative '\*'", {},
        {"positive": 1, "negative": "*"}),
    "several negatives": Case(
        {"label": "a a b c"}, {"positive": "a"}, "--negative", {}, {"negative": ["b", "c"]}),
    "several positives": Case(
        {"label": "a b c c"}, {"positive": "a", "negative": "c"}, "'b' is a label.*not named",
        {}, {"positive": ["a", "b"]}),
    "dots for negatives": Case(
        {"label": "x x . ."}, {"positive": "x"}, "name it with --negative", {}, {"negative": "."}),
    "weights as counts": Case(
        {"w": "1.5 1 1 1"}, {"count": "w"}, "use --weight", {}, {"count": None, "weight": "w"}),
    "negative weight": mended("w", "1 -1 1 1", "1 1 1 1", "line 3.*from 0", weight="w"),
    "missing weight": mended("w", "1 _ 1 1", "1 1 1 1", "line 3.*gives no weight", weight="w"),
    "negative cost": mended(
        "c", "1 -1 1 1", "1 0 1 1", "line 3.*not a cost", minimize="cost", cost_fp=1, cost_fn="c"),
    "missing group": mended("g", "F M _ F", "F M M F", "line 4.*names no group", per="g"),
    "unknown group": mended(
        "g", "F M X F", "F M M F", "line 4.*'X'.*'F', 'M'", per="g", threshold="F=1,M=2"),
    "missing ID": Case({"id": "a b _ d"}, {}, "line 4.*--no-id", {}, {"no_id": True}),
    "dot ID": mended("id", "a b . d", "a b c d", "line 4.*Fill it in"),
    "missing cluster": mended("u", "a b _ d", "a b c d", "line 4.*Fill it in", cluster="u"),
    "rounded ID": mended("id", "1.23457E+11 2 3 4", "123456789012 2 3 4", "formatted as text"),
    "float ID": mended("id", "1e+17 2 3 4", "100000000000000001 2 3 4", "as text or as integers"),
    "constant ID": Case({"id": "a a a a"}, {}, "--id COL.*--no-id", {}, {"no_id": True}),
    "unused ID": Case(
        SIX | {"TxnID": "a b c d e f"}, {}, "--id 'TxnID'", {}, {"id": "TxnID"}, SIX_ROWS),
    "no ID": Case(SIX | {"mrn": "a b c d e f"}, {}, "--no-id", {}, {"no_id": True}, SIX_ROWS),
    "fold for folds": Case({}, {"fold": 2}, "use --folds 2", {}, {"fold": None, "folds": 2}),
    "day first": mended("t", "03/04/2026 " * 4, "2026-04-03 " * 4, "ISO 8601", time="t"),
}
# fmt: on


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_remedy_gives_the_right_rows(tmp_path, case):
    with pytest.raises(InputError, match=case.words):
        selected(tmp_path, csv(case.columns), **case.options)
    options = {k: v for k, v in (case.options | case.new_options).items() if v is not None}
    sample = selected(tmp_path, csv(case.columns | case.new_columns), **options)
    assert pairs(sample) == case.expected


@pytest.mark.parametrize(
    "cell", ["ND", "<LOD", "undetectable", "tensor(0.93)", "93%", "inf", "0.9ng/L", "\uff19"]
)
def test_a_score_that_says_something_is_never_to_be_dropped(tmp_path, cell):
    with pytest.raises(InputError) as refusal:
        selected(tmp_path, csv(fifth(cell, 1)))
    assert "--missing" not in refusal.value.remedy and "empty" not in refusal.value.remedy
