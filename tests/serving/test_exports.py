"""`apply`, `predict`, the generated module and the SQL make the same calls."""

import csv
import io
import math
import random
import sqlite3

import duckdb
import numpy as np
import pandas as pd
import pytest
from workspace import YOUDEN, subjects

import threshcli

EDGES = [-3.0, 0.0, 1e-05, 0.3, 0.1 + 0.2, 0.7, 12.5]
GROUPS = ["F", "it's", 'a "b"; --']
COLUMN = 'p "{head}"; --'


def random_options(draw):
    """A lock of any form, and a plain statement of its rule."""
    heads, groups = draw.choice([[""], ["a", "b"]]), draw.choice([[""], GROUPS])
    band, lower, strict = (draw.random() < 0.5 for _ in range(3))
    cutoffs = {
        (head, group): sorted(
            draw.choices([*EDGES, math.inf, -math.inf], k=1 + band), reverse=lower
        )
        for head in heads
        for group in groups
    }
    options = {"direction": "lower" if lower else "higher", "strict": strict, "na": -99}
    for place, name in enumerate(["rule_out", "rule_in"] if band else ["threshold"]):
        named = {".".join(filter(None, key)): edges[place] for key, edges in cutoffs.items()}
        options[name] = named.get("", named)
    if groups != [""]:
        options["per"] = "group"
    if heads != [""]:
        options |= {"heads": heads, "score": COLUMN}

    def call(head, score, group):
        if score is None or score == -99:
            return None
        edges = cutoffs[head, group if groups != [""] else ""]
        beyond = [(score < t if lower else score > t) or (score == t and not strict) for t in edges]
        return 1 if all(beyond) else "undecided" if any(beyond) else 0

    return options, {h: COLUMN.replace("{head}", h) if h else "score" for h in heads}, call


def module(work):
    names = {}
    exec(work.run("apply", "--python").out, names)
    return names["decide"]


def spelled(call):
    if call is None or call is pd.NA:
        return ""
    return str(int(call) if isinstance(call, bool) else call)


@pytest.mark.parametrize("seed", range(30))
def test_every_way_to_decide_agrees(work, seed):
    draw = random.Random(seed)
    options, columns, call = random_options(draw)
    scores = [*EDGES, *(math.nextafter(x, 1) for x in EDGES if x), None, -99.0]
    rows = [
        {"group": group, **{column: draw.choice(scores) for column in columns.values()}}
        for group in GROUPS * 20
    ]
    expected = [[spelled(call(h, r[c], r["group"])) for h, c in columns.items()] for r in rows]
    frame = pd.DataFrame(rows)
    with work.entered():
        threshcli.Study().lock(**options)
        rule = threshcli.load_lock()

    applied = csv.reader(io.StringIO(work.run("apply", "-", stdin=frame.to_csv(index=False)).out))
    found = {"apply": [row[len(frame.columns) : -1] for row in applied][1:]}
    found["predict"] = pd.DataFrame(rule.predict(frame)).astype(object).to_numpy().tolist()
    decided = map(module(work), rows)
    found["module"] = [list(d.values()) if isinstance(d, dict) else [d] for d in decided]
    for engine in (sqlite3, duckdb):
        database = engine.connect(":memory:")
        names = ", ".join('"{}" double'.format(c.replace('"', '""')) for c in columns.values())
        database.execute(f'create table t ("group" text, {names})')
        marks = ", ".join("?" * len(frame.columns))
        database.executemany(f"insert into t values ({marks})", [[*r.values()] for r in rows])
        found[engine.__name__] = database.execute(f"select {rule.sql()} from t").fetchall()
        database.close()
    for way, calls in found.items():
        assert [list(map(spelled, row)) for row in calls] == expected, way


@pytest.mark.parametrize("rule", ["--threshold 1", "--threshold -inf", "--rule-out 1 --rule-in 2"])
def test_sql_never_calls_nan_positive(work, rule):
    work.run("lock", *rule.split())
    rows = "(values ('nan'::double), (3)) t(score)"
    found = duckdb.sql(f"select ({work.run('apply', '--sql').out})::int from {rows}").fetchall()
    assert not found[0][0] and found[1] == (1,)


def test_sql_spells_the_column_as_the_file_did_in_any_locale(work):
    work.run(
        "lock",
        work.table("v.csv", subjects("v"), "id,Größe  A,label"),
        *YOUDEN,
        "--score",
        "größe a",
    )
    assert work.shell("PYTHONIOENCODING=ascii threshcli apply --sql").out.startswith(
        '("Größe  A" >='
    )


def test_a_backslash_is_not_left_to_the_database(work):
    work.run("lock", "--per", "site", "--threshold", "north\\=1")
    assert "backslash" in work.run("apply", "--sql", code=2).err
    assert module(work)({"site": "north\\", "score": 1}) == 1


def test_words_are_ranked_everywhere(work):
    work.run("lock", "--levels", "low,Mid,high", "--threshold", "mid")
    cells = ["LOW", " mid", "high", None]
    assert [module(work)({"score": cell}) for cell in cells] == [0, 1, 1, None]
    rows = "(values ('LOW'), (' mid'), ('high'), (null)) t(score)"
    found = duckdb.sql(f"select {work.run('apply', '--sql').out} from {rows}").fetchall()
    assert [call for [call] in found] == [False, True, True, None]


def test_the_module_spells_levels_as_apply_does(work):
    work.run("lock", "--levels", "−,0,+1,+2", "--threshold", "+1")
    cells = ["−", "0,0", "+1", "1", "1.0", "+2"]
    assert [module(work)({"score": cell}) for cell in cells] == [0, 0, 1, 1, 1, 1]


@pytest.mark.parametrize("export", ["--sql", "--python"])
@pytest.mark.parametrize("option", [("--column", "call"), ("--decimal", ",")])
def test_an_export_refuses_an_option_that_it_would_ignore(work, export, option):
    work.run("lock", "--threshold", 1)
    assert option[0] in work.run("apply", export, *option, code=2).err


def test_the_module_reads_cells_as_apply_does(work):
    work.run("lock", "--threshold", 0.7, "--score", "p.risk", "--na", "QNS")
    decide = module(work)
    cells = ["0.7", "<0.7", "> 5", "NA", "qns", ".", math.nan, np.float32(0.7), np.float32(0.69)]
    assert [decide({" P.Risk": c}) for c in cells] == [1, 0, 1, None, None, None, None, 1, 0]
    assert decide({"p": {"risk": 1}}) == 1
    for cell in ("≤0.7", "high", math.inf, "1_0"):
        with pytest.raises(ValueError, match=r"either side|not a number|out of range"):
            decide({"p.risk": cell})


def test_the_module_refuses_an_unknown_group(work):
    work.run("lock", "--per", "site", "--threshold", "1=5")
    assert module(work)({"site": 1.0, "score": 5}) == 1
    with pytest.raises(ValueError, match="no cutoff for site '2'"):
        module(work)({"site": 2, "score": 5})
