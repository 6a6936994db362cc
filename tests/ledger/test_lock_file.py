import hashlib
import math
import re

import pytest
import yaml
from studies import cutoff, lock, make_key, refusal, status

from threshcli.errors import IntegrityError
from threshcli.ledger import sshsig
from threshcli.ledger.access import Access, open_anywhere
from threshcli.ledger.keys import load_key

AWKWARD = [
    "no",
    "1e3",
    "0o17",
    "12:30",
    "~",
    "Zoë 試験 🧪",
    "a\x85b\u2028c\u2029d\ufeffe\xa0f",
    "two\nlines\r\nand\ta tab\x1b\x7f",
    "x\n# sshsig: AAAA\ny",
    "word " * 16 + "# sshsig: AAAA " * 20 + "end",
    "'\"\\ {a: [b]} &c *d !e %f --- ...",
]


class Core(yaml.SafeLoader):
    """PyYAML follows YAML 1.1. This resolves plain scalars by the core schema of 1.2 instead."""

    def resolve(self, kind, value, implicit):
        plain = kind is yaml.ScalarNode and implicit[0]
        return "plain" if plain else super().resolve(kind, value, implicit)

    def plain(self, node):
        text = node.value
        if re.fullmatch("null|Null|NULL|~|", text):
            return None
        if re.fullmatch("true|True|TRUE|false|False|FALSE", text):
            return text.lower() == "true"
        if re.fullmatch(r"[-+]?[0-9]+", text):
            return int(text)
        if re.fullmatch(r"[-+]?((\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?|\.inf)", text):
            return float(text.replace(".inf", "inf"))
        assert text.isidentifier() and text.lower() not in ("y", "n"), "it needs quotes"
        return text


Core.add_constructor("plain", Core.plain)


def read_both_ways(text):
    # Only 1.1 takes these for line breaks, so they must be escaped.
    assert not re.search("[\x85\u2028\u2029\r]", text)
    fields = yaml.safe_load(text)
    assert repr(fields) == repr(yaml.load(text, Core))
    return fields


@pytest.mark.parametrize("text", AWKWARD)
def test_any_text_reads_back_under_both_versions_of_yaml(work, text):
    cutoff(work, 0.5, "--title", text, "--model-id", text)
    document = work.read("threshold.lock")
    procedure = read_both_ways(document)["options"]
    assert (procedure["title"], procedure["model_id"]) == (text, [text])
    assert len(re.findall("^# sshsig:", document, re.MULTILINE)) == 1
    assert work.json("report")["lock"]["procedure"]["title"] == text


@pytest.mark.parametrize("threshold", [1e-5, 1e22, 0.1 + 0.2, 5e-324, 3.0, -math.inf])
def test_any_threshold_reads_back_under_both_versions_of_yaml(work, threshold):
    work.run("lock", f"--threshold={threshold!r}")
    assert repr(read_both_ways(work.read("threshold.lock"))["threshold"]) == repr(threshold)


def test_every_event_is_plain_yaml_named_by_its_hash_and_a_lock_is_a_copy(work):
    locked = lock(work, "--require", "specificity>=0.5", "--by", "label")
    cutoff(work, 0.5, "-o", "other.lock")
    status(work, "test.csv", "--lock", "threshold.lock", "--lock", "other.lock")
    for path in work.events():
        assert read_both_ways(path.read_text())["format"] == 2
        assert hashlib.sha256(path.read_bytes()).hexdigest() == path.stem
    document = work.read("threshold.lock")
    assert document == work.read(f".threshcli/events/{locked['lock_hash']}.yaml")
    fields = yaml.safe_load(document)
    assert {"direction", "comparator", "tie_rule", "threshold"} < fields.keys()
    assert fields["rule"] == {"objective": "maximize youden", "constraints": ["specificity >= 0.5"]}


def test_what_ssh_keygen_signs_is_accepted_and_is_what_we_sign(work):
    key = make_key(work)
    work.write("body", "a: 1\n")

    def signed(options):
        armour = work.shell(f"ssh-keygen -q -Y sign -f ~/key {options} < body").out.splitlines()
        return f"a: 1\n# sshsig: {''.join(armour[1:-1])}\n".encode()

    assert signed("-n threshcli") == sshsig.sign(b"a: 1\n", load_key(key).private)
    public = sshsig.signed_by(signed("-n threshcli"))
    assert public == key.with_suffix(".pub").read_text().split()[1]
    assert sshsig.fingerprint(public) in work.shell("ssh-keygen -l -f ~/key.pub").out
    assert sshsig.signed_by(signed("-n git")) is None


def test_what_we_sign_is_accepted_by_ssh_keygen(work):
    cutoff(work, 0.5, "--title", "\n".join(AWKWARD))
    body, signature = work.read("threshold.lock").rsplit("# sshsig: ", 1)
    work.write("sig", f"-----BEGIN SSH SIGNATURE-----\n{signature}-----END SSH SIGNATURE-----\n")
    check = "ssh-keygen -Y verify -f .threshcli/allowed_signers -I analyst -n threshcli -s sig <"
    assert "Good" in work.shell(check + work.write("body", body)).out
    work.shell(check + work.write("body", body.replace("0.5", "0.6")), code=255)


@pytest.mark.parametrize("where", ["beside its ledger", "with its signers", "with its hash"])
def test_a_change_at_any_byte_is_refused(work, colleague, where):
    hash = cutoff(work, 0.5)["lock_hash"]
    original, trusted = (
        work.read("threshold.lock").encode(),
        work.dir / ".threshcli/allowed_signers",
    )
    place, access, options = {
        "beside its ledger": (work, Access(), ()),
        "with its signers": (
            colleague,
            Access(allowed_signers=trusted),
            ("--allowed-signers", trusted),
        ),
        "with its hash": (colleague, Access(expected=[hash]), ("--expect-lock", hash)),
    }[where]
    place.write("threshold.lock", original)
    assert place.json("verify", *options)["lock_hash"] == hash
    with place.entered(), open("threshold.lock", "r+b", buffering=0) as file:
        for at, byte in enumerate(original):
            before, rest = original[:at], original[at + 1 :]
            for middle in (bytes([byte ^ 1 << at % 8]), b"", bytes([32, byte])):
                file.seek(0)
                file.truncate(file.write(before + middle + rest))
                with pytest.raises(IntegrityError):
                    open_anywhere(access)
    for at in [*range(0, len(original), 97), len(original) - 1]:
        place.write("threshold.lock", original[:at] + b"\r" + original[at + 1 :])
        assert "edited" in refusal(place, "verify", *options, code=3)


def test_no_other_spelling_of_the_signature_line_passes(work):
    signed = sshsig.sign(b"a: 1\n", load_key(make_key(work)).private)
    assert sshsig.signed_by(signed)
    # Base64 decoders forgive stray characters, and spare bits in the last digits.
    for at in [*range(5, 20), *range(len(signed) - 5, len(signed))]:
        for byte in set(range(256)) - {signed[at]}:
            assert not sshsig.signed_by(signed[:at] + bytes([byte]) + signed[at + 1 :])
    assert not any(sshsig.signed_by(signed + extra) for extra in (b"\n", b" ", b"a: 2\n"))


def test_windows_line_ends_keep_the_hash(work):
    hash = lock(work)["lock_hash"]
    for path in [
        work.dir / "threshold.lock",
        work.dir / ".threshcli/allowed_signers",
        *work.events(),
    ]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert work.json("evaluate", "test.csv", "--expect-lock", hash)["lock_hash"] == hash


def sign_again(work, key, old, new):
    body = work.read("threshold.lock").rsplit("# sshsig: ", 1)[0].replace(old, new)
    document = sshsig.sign(body.encode(), load_key(key).private)
    work.write("threshold.lock", document)
    return hashlib.sha256(document).hexdigest()


def test_an_edit_signed_by_the_keys_owner_is_not_in_the_ledger(work):
    key = make_key(work)
    cutoff(work, 0.5, "--key", key)
    hash = sign_again(work, key, "0.5", "0.6")
    for vouching in (
        [],
        ["--allowed-signers", ".threshcli/allowed_signers"],
        ["--expect-lock", hash],
    ):
        assert "not in the ledger" in refusal(work, "verify", *vouching, code=3)


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("format: 2", "format: 3", 2, "Upgrade"),
        ("format: 2\n", "", 3, "no known format"),
        ("format: 2", "format: 1", 3, "unknown field"),
        ("format: 2", "format: [", 3, "did not write it"),
        ("needs: []\n", "", 3, "needs"),
        ("threshold: 0.5\n", "", 3, "did not write it"),
    ],
)
def test_a_signed_file_of_another_shape_is_refused(work, colleague, old, new, code, said):
    key = make_key(work)
    cutoff(work, 0.5, "--key", key)
    hash = sign_again(work, key, old, new)
    colleague.write("threshold.lock", work.read("threshold.lock"))
    assert said in refusal(colleague, "verify", "--expect-lock", hash, code=code)
