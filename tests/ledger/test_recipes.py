"""The recipes of docs/recipes.md, run as they are printed."""

import json
import re
import shutil

import pytest
import yaml
from remotes import checkout, publish, script
from studies import cohort, commit, cutoff, git, lock, logged, rescored, select, status
from workspace import ROOT, subjects

SIGNERS = ".threshcli/allowed_signers"
GATE = "A weekly gate in CI"


def recipe(heading):
    page = (ROOT / "docs/recipes.md").read_text()
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def share(work, colleague):
    """Give the two a common remote."""
    git(colleague, f"clone -q '{publish(work)}' .")


def test_make_clean_all_is_no_second_look(work):
    work.write("Makefile", *recipe("A Makefile"))
    work.write("protocol.yaml", "maximize: youden\n")
    cohort(work, "selection")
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


def test_weekly_jobs_count_each_others_gates_and_a_second_run_is_a_replay(work):
    preparation, workflow, serve = recipe(GATE)
    job_script = yaml.safe_load(workflow)["jobs"]["gate"]["steps"][-1]["run"]
    work.write("protocol.yaml", "maximize: youden\nresamples: 0\naccept: auc >= 0.7\n")
    cohort(work, "selection")
    remote = publish(work)
    work.shell(preparation)
    good, useless = rescored(subjects("test", 600)), subjects("test", 600, shift=0)
    for run, (week, rows, code) in enumerate([(1, useless, 6), (1, useless, 6), (2, good, 0)]):
        job = checkout(work, remote, f"job-{run}", "--depth 1")
        job.env |= {"CI": "true", "THRESHCLI_SIGNING_KEY": (work.home / "ci_key").read_text()}
        job.write("model.bin", f"week {week}")
        job.table("test.csv", rows)
        job.shell(job_script, code=code)
        assert job.json("gate", "test.csv", code=code)["look"] == week
    work.run("sync")
    assert logged(work, "signer", "gate") == ["ci", "ci"]
    work.env["HASH"] = job.json("gate", "test.csv")["lock_hash"]
    work.shell(serve)
    assert work.env["HASH"] in work.read("rule.py")


def test_a_revert_keeps_the_events_that_later_ones_build_on(work):
    cutoff(work, 0.4)
    commit(work)
    cutoff(work, 0.5)
    commit(work)
    work.env["COMMIT"] = git(work, "rev-parse HEAD").strip()
    select(work, cohort(work, "selection"))
    commit(work)
    git(work, "config user.name analyst", "config user.email analyst@example.org")
    work.shell(*recipe("Reverting a release"))
    assert work.json("report")["threshold"] == 0.4 and len(work.events()) == 3


@needs("actionlint")
def test_the_workflow_is_valid(work):
    assert work.shell(f"actionlint {work.write('gate.yml', recipe(GATE)[1])}").out == ""


@needs("dvc")
def test_a_discarded_dvc_experiment_has_spent_the_test_set(work):
    start, pipeline = recipe("DVC")
    work.env |= {"DVC_NO_ANALYTICS": "1", "DVC_SITE_CACHE_DIR": str(work.home / "dvc")}
    work.write("protocol.yaml", "maximize: youden\nresamples: 0\n")
    work.write("dvc.yaml", pipeline)
    work.write(".dvc/config", "[core]\nanalytics = false\ncheck_update = false\n")
    work.write(".dvc/.gitignore", "/config.local\n/tmp\n/cache\n")
    cohort(work, "selection")
    cohort(work, "test")
    commit(work)
    git(work, "config user.name analyst", "config user.email analyst@example.org")
    work.shell(start)
    work.shell("dvc exp run --temp --name first")
    metrics = json.loads(
        git(
            work, "show $(git for-each-ref --format='%(refname)' 'refs/exps/**/first'):metrics.json"
        )
    )
    assert metrics and not (work.dir / "threshold.lock").exists()
    cutoff(work, 0.1)
    assert "were seen in" in work.run("evaluate", "test.csv", code=4).err


def test_the_studies_of_a_monorepo_keep_their_looks_apart(work):
    for study in ("fraud", "spam"):
        work.table(f"{study}/selection.csv", subjects("selection"))
        work.table(f"{study}/test.csv", subjects("test"))
    remote = publish(work)
    work.shell(*recipe("A monorepo"))
    git(work, "push -q")
    for study in ("fraud", "spam"):
        job = checkout(work, remote, study)
        job.dir /= study
        assert status(job) == "confirmatory"
    work.dir /= "fraud"
    cutoff(work, 0.1)
    work.run("evaluate", "test.csv", code=4)


@needs("openssl")
def test_a_timestamp_from_a_local_authority_pins_the_lock(work):
    ask, check = recipe("A third party's timestamp")
    work.write("serial", "01\n")
    work.write(
        "tsa.conf",
        "[tsa]\ndefault_tsa = local\n[local]\nserial = serial\nsigner_digest = sha256\n"
        "default_policy = 1.2.3\ndigests = sha256\n",
    )
    work.shell(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Authority"
        " -addext extendedKeyUsage=critical,timeStamping -keyout tsa.key -out tsa.pem"
    )
    # In the place of the network: the authority answers the file that curl was to post.
    answer = 'openssl ts -reply -config tsa.conf -signer tsa.pem -inkey tsa.key -out "$7"'
    curl = script(work.home / "bin" / "curl", f'{answer} -queryfile "${{5#@}}"')
    work.env |= {"PATH": f"{curl.parent}:{work.env['PATH']}", "TSA_URL": "local"}
    cutoff(work, 0.5)
    work.shell(ask)
    assert re.search("Verification: OK\nTime stamp: .* GMT", work.shell(check).out)
    cutoff(work, 0.6)
    work.shell(check, code=1)


def test_a_custodian_evaluates_with_their_own_key(work, colleague):
    share(work, colleague)
    analyst, custodian = recipe("A custodian")
    cohort(work, "selection")
    colleague.env["LOGNAME"] = "custodian"
    colleague.table("../home/test.csv", subjects("test"))
    colleague.table("../home/selection-ids.csv", [row[:1] for row in subjects("selection")], "id")
    work.env["CUSTODIAN"] = colleague.run("key", "show").out.strip()
    colleague.env["HASH"] = work.shell(analyst).out.split()[0]
    colleague.shell(custodian)
    git(work, "pull -q")
    assert work.json("report")["status"] == "confirmatory"
    assert logged(work, "signer") == ["custodian"]


@pytest.mark.parametrize(
    "fault", [None, "several principals", "edited", "not in the ledger", "untrusted"]
)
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
        work.write(SIGNERS, colleague.run("key", "show").out)
    elif fault == "several principals":
        work.write(SIGNERS, "lab@example.org," + work.read(SIGNERS))
    work.write("audit.sh", *recipe("An auditor with only OpenSSH"))
    said = work.shell("TMPDIR=~ sh audit.sh || echo refused").out
    if fault in (None, "several principals"):
        assert said.count("Good") == len(said.splitlines()) == 3
    else:
        assert said.endswith("refused\n")
