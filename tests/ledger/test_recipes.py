"""The recipes of docs/ledger.md, run as they are printed."""

import re

import pytest
from studies import cohort, commit, cutoff, git, lock, logged, status
from workspace import ROOT, subjects


def recipe(heading):
    section = (
        (ROOT / "docs/ledger.md").read_text().split(f"\n### {heading}\n")[1].split("\n### ")[0]
    )
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def share(work, colleague):
    """Give the two a common remote."""
    commit(work)
    remote = work.home / "remote.git"
    git(
        work,
        f"clone -q --bare . '{remote}'",
        f"remote add origin '{remote}'",
        "push -qu origin main",
    )
    git(colleague, f"clone -q '{remote}' .")


def test_make_clean_all_is_no_second_look(work):
    work.write("Makefile", *recipe("A Makefile"))
    work.write("protocol.yaml", "maximize: youden\n")
    cohort(work, "validation")
    cohort(work, "test")
    work.shell("make -j 2")
    first = work.read("threshold.lock"), work.read("report.html"), work.events()
    work.shell("make clean all")
    assert (work.read("threshold.lock"), work.read("report.html"), work.events()) == first
    assert logged(work) == ["confirmatory"]


def test_ci_replays_without_a_key(work, colleague):
    lock(work)
    status(work)
    share(work, colleague)
    colleague.env["CI"] = "true"
    colleague.shell(*recipe("CI that replays"))
    assert git(colleague, "status --porcelain") == "" and not any(colleague.home.iterdir())


def test_ci_pushes_even_a_failure_and_a_retry_adds_nothing(work, colleague):
    lock(work, "--accept", "sensitivity>=0.99")
    share(work, colleague)
    preparation, job = recipe("CI that records")
    work.shell(preparation)
    colleague.env |= {"CI": "true", "THRESHCLI_SIGNING_KEY": (work.home / "ci_key").read_text()}
    git(colleague, "pull -q")
    for _ in range(2):
        colleague.shell(job, code=6)
    git(work, "pull -q")
    assert (logged(work), logged(work, "signer")) == (["confirmatory"], ["ci"])


def test_a_custodian_evaluates_with_their_own_key(work, colleague):
    share(work, colleague)
    analyst, custodian = recipe("A custodian")
    cohort(work, "validation")
    colleague.env["LOGNAME"] = "custodian"
    colleague.table("../home/test.csv", subjects("test"))
    colleague.table("../home/validation-ids.csv", [row[:1] for row in subjects("validation")], "id")
    work.env["CUSTODIAN"] = colleague.run("key", "show").out.strip()
    colleague.env["HASH"] = work.shell(analyst).out.split()[0]
    colleague.shell(custodian)
    git(work, "pull -q")
    assert work.json("report")["status"] == "confirmatory"
    assert logged(work, "signer") == ["custodian"]


@pytest.mark.parametrize("fault", [None, "edited", "not in the ledger", "untrusted"])
def test_an_auditor_needs_only_openssh(work, colleague, fault):
    cutoff(work, 0.5, "--title", "Zoë\r\n# sshsig: AAAA")
    status(work, cohort(work, "test"))
    document = work.read("threshold.lock")
    work.write("threshold.lock", document.replace("\n", "\r\n"))
    if fault == "edited":
        work.write("threshold.lock", document.replace("0.5", "0.6"))
    elif fault == "not in the ledger":
        cutoff(work, 0.6, "--ledger", "other")
    elif fault == "untrusted":
        work.write(".threshcli/allowed_signers", colleague.run("key", "show").out)
    work.write("audit.sh", *recipe("An auditor with only OpenSSH"))
    said = work.shell("TMPDIR=~ sh audit.sh || echo refused").out
    assert (
        said.endswith("refused\n") if fault else said.count("Good") == len(said.splitlines()) == 3
    )
