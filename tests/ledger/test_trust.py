import re
import shlex

import pytest
from studies import (
    clone,
    cohort,
    commit,
    cutoff,
    enrol,
    git,
    lock,
    logged,
    make_key,
    refusal,
    select,
    status,
)
from workspace import codes

from threshcli.ledger import signers, sshsig

SIGNERS = ".threshcli/allowed_signers"
KEY = sshsig.key_text(bytes(range(32)))


def test_key_show_makes_one_private_key_and_no_ledger(work):
    line = work.run("key", "show").out
    [key] = work.home.rglob("signing_key")
    assert key.stat().st_mode & 0o777 == 0o600 and not any(work.dir.iterdir())
    assert line.split()[3] == work.shell(f"ssh-keygen -y -f '{key}'").out.split()[1]
    cutoff(work, 0.5)
    assert work.read(SIGNERS) == work.run("key", "show").out == line


def test_a_key_comes_from_the_option_then_the_variable(work):
    first, second = make_key(work, "first"), make_key(work, "second")
    work.env["THRESHCLI_SIGNING_KEY"] = second.read_text().strip().replace("\n", "\r\n")
    for key, options in ((first, ["--key", first]), (second, [])):
        public = key.with_suffix(".pub").read_text().split()[1]
        assert public in work.run("key", "show", *options).out
    cutoff(work, 0.5)
    assert public in work.read(SIGNERS) and not any(work.home.rglob("signing_key"))


def test_a_key_with_a_passphrase(work):
    command = "lock", "--threshold", 0.5, "--key", make_key(work, passphrase="open up")
    assert "THRESHCLI_KEY_PASSPHRASE" in refusal(work, *command, code=2)
    work.env["THRESHCLI_KEY_PASSPHRASE"] = "wrong"
    assert "does not open" in refusal(work, *command, code=2)
    work.env["THRESHCLI_KEY_PASSPHRASE"] = "open up"
    work.run(*command)
    assert len(work.events()) == 1


@pytest.mark.parametrize("name", ["key.pub", "other", "absent"])
def test_what_is_no_ed25519_private_key_is_refused(work, name):
    make_key(work)
    work.shell("ssh-keygen -q -t ecdsa -N '' -f ~/other")
    assert name in refusal(work, "lock", "--threshold", 0.5, "--key", work.home / name, code=2)
    assert not any(work.dir.iterdir())


def test_a_bad_key_in_the_variable_is_not_echoed(work):
    work.env["THRESHCLI_SIGNING_KEY"] = "a secret"
    said = refusal(work, "key", "show", code=2)
    assert "THRESHCLI_SIGNING_KEY" in said and "secret" not in said


def test_a_newcomer_is_refused_and_the_command_in_the_refusal_enrols_them(work, colleague):
    lock(work)
    colleague.env["LOGNAME"] = "custodian"
    evaluate = "evaluate", cohort(colleague, "held"), "--lock", work.dir / "threshold.lock"
    said = refusal(colleague, *evaluate, "--override", "no use", code=3)
    colleague.run(*shlex.split(re.search("threshcli (key trust .*)", said)[1]))
    assert colleague.json(*evaluate)["status"] == "confirmatory"
    assert logged(work, "signer") == ["custodian"]


def test_trusting_takes_a_public_key_file_and_adds_a_key_once(work):
    cutoff(work, 0.5)
    key = make_key(work)
    for line in (key.with_suffix(".pub").read_text(), work.run("key", "show", "--key", key).out):
        work.run("key", "trust", line)
    cutoff(work, 0.6, "--key", key)
    assert len(work.read(SIGNERS).splitlines()) == 2
    assert logged(work, "signer", "lock") == ["analyst", "key@example.org"]


@pytest.mark.parametrize(
    "line", ["", "name", "name ssh-ed25519 AAAA", f"ssh-ed25519 {KEY}\nssh-ed25519 {KEY}"]
)
def test_trusting_refuses_what_is_not_one_key(work, line):
    cutoff(work, 0.5)
    assert "not one" in refusal(work, "key", "trust", line, code=2)


def test_trusting_starts_no_ledger(work):
    assert "no ledger" in refusal(work, "key", "trust", f"name ssh-ed25519 {KEY}", code=2)


@pytest.mark.parametrize(
    ("start", "trusted"),
    [
        ("name", True),
        ('"a name"', True),
        ('name namespaces="git,thresh*"', True),
        ('name namespaces="git"', False),
        ('name namespaces="*,!threshcli"', False),
        ('name valid-before="20200101"', False),
        ("name cert-authority", False),
        ("# name", False),
    ],
)
def test_a_line_trusts_no_more_than_it_says(start, trusted):
    assert (KEY in signers.parse(f"{start} ssh-ed25519 {KEY} a comment\n")) == trusted


def test_a_list_written_beforehand_is_not_joined_unasked(work):
    work.write(SIGNERS, f'custodian valid-after="20200101" ssh-ed25519 {KEY}\n')
    assert "key trust" in refusal(work, "lock", "--threshold", 0.5, code=3)


def test_a_key_struck_off_the_list_fails_its_events_even_once_cached(work):
    lock(work)
    work.run("verify")
    work.write(SIGNERS, f"name ssh-ed25519 {KEY}\n")
    for command in (["log"], ["verify"], ["evaluate", "test.csv"], ["lock", "--threshold", 1]):
        assert "does not list" in refusal(work, *command, code=3)


def test_an_auditors_own_list_overrules_the_ledgers(work, colleague):
    lock(work)
    clone(work, colleague)
    enrol(colleague)
    own = ("--allowed-signers", colleague.write("agreed", work.read(SIGNERS)))
    colleague.run("verify", *own)
    assert "agreed" in refusal(colleague, "evaluate", "test.csv", *own, code=3)
    status(colleague)
    assert "agreed" in refusal(colleague, "verify", *own, code=3)


def test_a_lock_away_from_its_ledger_needs_vouching_for(work, colleague):
    hash = lock(work)["lock_hash"]
    colleague.write("threshold.lock", work.read("threshold.lock"))
    assert "--expect-lock" in refusal(colleague, "verify", code=3)
    found = colleague.json("verify", "--allowed-signers", work.dir / SIGNERS)
    assert (found["ledger"], found["signer"]) == (None, "analyst")
    stranger = colleague.write("list", f"name ssh-ed25519 {KEY}\n")
    refusal(colleague, "verify", "--allowed-signers", stranger, "--expect-lock", hash, code=3)
    refusal(colleague, "verify", "--expect-lock", hash, "--ledger", "mistyped", code=3)
    refusal(colleague, "evaluate", cohort(colleague, "test"), "--expect-lock", hash, code=3)


def test_vouching_for_a_lock_does_not_skip_the_ledger_that_holds_it(work):
    select(work, cohort(work, "test"))
    [peek] = work.events()
    lock(work)
    (work.dir / SIGNERS).rename(work.dir / "agreed")
    peek.unlink()
    assert "missing" in refusal(work, "verify", "--allowed-signers", "agreed", code=3)


@pytest.mark.parametrize("secret", [{}, {"THRESHCLI_SIGNING_KEY": ""}])
def test_a_ledger_begun_in_ci_without_a_key_stays_exploratory(work, secret):
    work.env |= {"CI": "true"} | secret
    assert "throwaway-ledger" in codes(lock(work))
    del work.env["CI"]
    result = work.json("evaluate", "test.csv")
    assert result["status"] == "exploratory" and "throwaway-ledger" in codes(result)


def test_ci_with_a_given_key_is_confirmatory(work):
    work.env["CI"], key = "true", ("--key", make_key(work))
    assert "throwaway-ledger" not in codes(lock(work, *key))
    assert status(work, "test.csv", *key) == "confirmatory"


def test_ci_without_a_key_cannot_record_in_a_committed_ledger(work, colleague):
    lock(work)
    clone(work, colleague)
    colleague.env["CI"] = "true"
    assert "does not trust" in refusal(colleague, "evaluate", "test.csv", code=3)
    assert "--frozen" in refusal(colleague, "evaluate", "test.csv", "--frozen")


@pytest.mark.parametrize("end", ["\f", "\v", "\r", "\x1c", "\x85", "\u2028"])
def test_only_a_line_feed_ends_a_comment(work, end):
    cutoff(work, 0.5)
    work.write(SIGNERS, f"# a comment{end}{work.read(SIGNERS)}")
    assert "does not list" in refusal(work, "verify", code=3)


def test_a_new_key_takes_gits_email(work):
    git(work, "init -q", "config user.email lab@example.org")
    cutoff(work, 0.5)
    assert logged(work, "signer", "lock") == ["lab@example.org"]


def test_with_no_home_folder_a_key_must_be_given(work, monkeypatch):
    key = make_key(work)
    del work.env["HOME"]
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    assert "--key" in refusal(work, "lock", "--threshold", 0.5, code=2)
    assert not any(work.dir.iterdir())
    cutoff(work, 0.5, "--key", key)


@pytest.mark.parametrize(
    ("cipher", "said"),
    [("aes256-gcm@openssh.com", "does not open"), ("chacha20-poly1305@openssh.com", "cipher")],
)
def test_a_key_that_cannot_be_decrypted_is_refused_with_the_cause(work, cipher, said):
    work.shell(f"ssh-keygen -q -t ed25519 -a 1 -Z {cipher} -N secret -f ~/key")
    work.env["THRESHCLI_KEY_PASSPHRASE"] = "wrong"
    show = "key", "show", "--key", work.home / "key"
    assert said in refusal(work, *show, code=2)
    work.shell("ssh-keygen -p -a 1 -Z aes256-ctr -P secret -N wrong -f ~/key")
    work.run(*show)


def test_a_hash_that_alone_vouches_for_a_lock_must_be_long(work, colleague):
    hash = cutoff(work, 0.5)["lock_hash"]
    colleague.write("threshold.lock", work.read("threshold.lock"))
    assert "32 digits" in refusal(colleague, "verify", "--expect-lock", hash[:31], code=2)
    colleague.run("verify", "--expect-lock", hash[:32].upper())
    colleague.run("verify", "--expect-lock", hash[:12], "--allowed-signers", work.dir / SIGNERS)
    work.run("verify", "--expect-lock", hash[:12])


@pytest.fixture
def leaver(work):
    """The options of a second trusted key, which has signed the lock."""
    cutoff(work, 0.4)
    key = make_key(work, "leaver")
    work.run("key", "trust", key.with_suffix(".pub").read_text())
    cutoff(work, 0.5, "--key", key)
    return "--key", key


@pytest.mark.parametrize("by", ["name", "line", "itself"])
def test_a_retired_key_keeps_its_past_and_signs_nothing_more(work, leaver, by):
    line = work.read(SIGNERS).splitlines()[1]
    which = "leaver@example.org" if by == "name" else line
    work.run("key", "retire", which, *(leaver if by == "itself" else ()))
    work.run("key", "retire", which)
    assert len(work.events()) == 3
    assert "retired" in refusal(work, "evaluate", cohort(work, "test"), *leaver, code=3)
    assert "retired" in refusal(work, "key", "trust", line, code=2)
    assert status(work) == "confirmatory"


@pytest.mark.parametrize("signed", ["before", "after"])
def test_a_retired_keys_branch_merges_only_if_the_retirement_knew_of_it(work, leaver, signed):
    def sign():
        git(work, "switch -q side")
        select(work, cohort(work, "val"), *leaver)
        commit(work)
        git(work, "switch -q main")

    commit(work)
    git(work, "branch side")
    if signed == "before":
        sign()
    work.run("key", "retire", "leaver@example.org")
    commit(work)
    if signed == "after":
        sign()
    work.run("verify")
    git(work, "merge -q --no-edit side")
    work.run("verify", code=0 if signed == "before" else 3)


def test_retiring_needs_one_listed_key_that_is_not_the_last(work, leaver):
    assert "lists no key" in refusal(work, "key", "retire", "nobody", code=2)
    work.run("key", "retire", "leaver@example.org")
    assert "last key" in refusal(work, "key", "retire", "analyst", code=2)
    work.run("key", "trust", f"analyst ssh-ed25519 {KEY}")
    assert "2 keys" in refusal(work, "key", "retire", "analyst", code=2)
