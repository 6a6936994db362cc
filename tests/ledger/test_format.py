"""docs/lock-format.md, followed in plain Python. Replays of old ledgers depend on all of it."""

import re
import struct
from hashlib import sha256

import msgspec
import pytest
import yaml
from studies import cutoff, status
from workspace import ROOT, subjects

from threshcli.stored import format2

PAGE = (ROOT / "docs/lock-format.md").read_text()
ROWS = subjects("a subject's ", 203)


def mix(word):
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    word = (word ^ word >> 27) * 0x94D049BB133111EB % 2**64
    return word ^ word >> 31


def word_of(text):
    raw = text.encode()
    word = len(raw) * 0x9E3779B97F4A7C15 % 2**64
    for start in range(0, len(raw), 8):
        word = mix(word ^ int.from_bytes(raw[start : start + 8], "little"))
    return word


def row_sum(rows):
    total = 0
    for row in rows:
        word = 1
        for value in row:
            is_double = isinstance(value, float)
            word = mix(
                word ^ (struct.unpack("<Q", struct.pack("<d", value))[0] if is_double else value)
            )
        total += word
    return struct.pack("<Q", total % 2**64)


def digest(*parts):
    return sha256(b"".join(parts)).hexdigest()


def listed(*values):
    return digest(msgspec.msgpack.encode(values))


def packed(kind, values):
    return struct.pack(f"<{len(values)}{kind}", *values)


def test_every_digest_is_as_described(work):
    rows = [(*row, "ab"[n % 2]) for n, row in enumerate(ROWS)]
    work.table("test.csv", [*rows, ("dropped", "", 0, "a")], "id,score,label,site")
    work.write("model/a/weights", "fit")
    hash = cutoff(work, 0.5, "--by", "site", "--missing", "drop", "--model", "model")["lock_hash"]
    status(work)
    events = {e["kind"]: e for e in (yaml.safe_load(path.read_text()) for path in work.events())}
    lock, look = events["lock"], events["evaluate"]

    distinct = sorted({score for _, score, _ in ROWS})
    below = [sum(s < x and y == c for _, s, y in ROWS) for c in (1, 0) for x in [*distinct, 99]]
    scores = digest(packed("d", distinct), packed("i", below))
    links = row_sum((s, y, word_of(i), "ab".index(site)) for i, s, y, site in rows)
    bits = "".join(str(label ^ ROWS[0][2]) for _, _, label in ROWS).ljust(208, "0")
    expected = {
        "sha256": digest(work.read("test.csv").encode()),
        "ids": digest(packed("Q", sorted(word_of(name) for name, _, _ in ROWS))),
        "tally": scores,
        "label_order": digest(b"203 ", int(bits, 2).to_bytes(26)),
        "content": digest(scores.encode(), b"0 1 0 ", packed("Q", [*map(word_of, "ab")]), links),
    }
    [data] = look["data"]
    assert {name: (data | data["views"][0])[name] for name in expected} == expected

    model = digest(f"{digest(b'fit')}  a/weights\n".encode())
    terms = {name: lock[name] for name in ("direction", "options", "rule", "tie_rule")}
    terms["options"] = dict(sorted(terms["options"].items()))
    assert lock["request"] == listed("lock", terms, None, [[model], []], None, None, [])
    assert look["request"] == listed("evaluate", hash, expected["content"])
    calls = row_sum((word_of(i), y, s >= 0.5) for i, s, y in ROWS)
    counts = look["assessment"]["heads"][""]["performance"]["counts"]
    assert look["outcome"] == listed(counts, calls, [[], "bound", 0.95], "clopper-pearson")


@pytest.mark.parametrize("kind", sorted(format2.KINDS.keys() - {"select"}))
def test_the_page_lists_each_events_fields(kind):
    row = re.findall(rf"^\| `{kind}` \|(.*)", PAGE, re.MULTILINE)[-1]
    fields = set(format2.KINDS[kind].__struct_fields__) - set(format2.Envelope.__struct_fields__)
    assert set(re.findall(r"`(\w+)`", row)) == fields


def test_the_page_shows_a_real_lock(work):
    cutoff(work, 0.5, "--accept", "sensitivity>=0.9")
    assert work.read("threshold.lock").startswith(
        re.search("```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
    )
