"""The manual's commands run, and its tables match the code."""

import json
import math
import random
import re
import shlex
import shutil

import generate
import jsonschema
import pytest
import yaml
from remotes import publish
from workspace import ROOT, subjects

from threshcli import limits
from threshcli.messages.evaluation_messages import EvaluationCode
from threshcli.messages.ledger_messages import LedgerCode
from threshcli.messages.selection_messages import SelectionCode
from threshcli.stats.floats import figure
from threshcli.stats.metrics import ALIASES, METRICS, Cells, Setting

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md")), ROOT / "examples/README.md"]
TEMPLATES = sorted(ROOT.glob("protocols/*.yaml"))


def read(page):
    return (ROOT / page).read_text("utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


def sections(page):
    return dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", read(page), re.M | re.S))


def follow(work, text):
    """Write a text's protocol, and run its commands. A comment gives an exit code that is not 0."""
    for protocol in blocks(text, "yaml"):
        work.write("protocol.yaml", protocol)
    commands = "".join(blocks(text, "sh")).replace("\\\n", "").splitlines()
    assert commands
    for command in commands:
        stated = re.search(r"# exit (\d)", command)
        code = int(stated[1]) if stated else 0
        program, *arguments = shlex.split(command, comments=True)
        if program == "threshcli" and "$" not in command:
            work.run(*arguments, code=code)
        else:
            work.shell(command, code)


def write(work, name, records):
    work.table(name, [record.values() for record in records], ",".join(records[0]))


def patients(name, size, first_id):
    draw = random.Random(name)
    records = []
    for number in range(first_id, first_id + size):
        label = int(draw.random() < 0.3)
        troponin = round(draw.lognormvariate(1.7 + 2.1 * label, 1), 1)
        record = {
            "id": number,
            "sex": draw.choice("FM"),
            "troponin": "<2" if troponin < 2 else troponin,
            "ckmb": round(draw.lognormvariate(0.7 + 0.8 * label, 0.7), 1),
            "myoglobin": round(draw.lognormvariate(3.6 + 0.5 * label, 0.6)),
            "risk_score": round(draw.gauss(3.5 + 1.7 * label, 1.5)),
            "label": label,
        }
        records.append(record)
    return records


def transactions(name, size=1000):
    """With every column that the release gate, the Python page or a template names."""
    draw = random.Random(name)

    def risk(label, separation):
        return 1 / (1 + math.exp(separation / 2 - draw.gauss(separation * label)))

    records = []
    for number in range(size):
        label, toxic, spam = (int(draw.random() < 0.35) for _ in range(3))
        record = {
            "id": f"{name}{number}",
            "score": risk(label, 2.2),
            "old": risk(label, 1) - 0.1,
            "label": label,
            "region": draw.choice(["east", "west"]),
            "weight": 1 if label else 10,
            "amount": round(draw.lognormvariate(4, 1), 2),
            "p_toxic": risk(toxic, 2.2),
            "toxic": toxic,
            "p_spam": risk(spam, 2.2),
            "spam": spam,
            "sex": draw.choice("FM"),
            "glucose": round(draw.gauss(100 + 30 * label, 25)),
            "bmi": round(draw.gauss(26 + 3 * label, 5), 1),
            "hdl": round(draw.gauss(55 - 8 * label, 12)),
        }
        records.append(record)
    return records


@pytest.fixture
def team(work):
    for name in ("selection", "test"):
        write(work, f"{name}.csv", transactions(name))
    return work


def test_the_readme(work):
    for name in ("selection", "test"):
        work.table(f"{name}.csv", subjects(name))
    # What comes before installs the project, which takes the network.
    follow(work, read("README.md").split("On your own files")[1])
    assert work.json("report")["status"] == "confirmatory"


def test_the_tutorial(work):
    shutil.copytree(ROOT / "examples" / "breast-cancer", work.dir / "examples" / "breast-cancer")
    work.env["TMPDIR"] = str(work.dir)
    done = work.shell("".join(blocks(read("docs/tutorial.md"), "sh")))
    assert re.search(r"confirmatory.*^exit 4\nexploratory$", done.out, re.M | re.S | re.I)
    [page] = work.dir.glob("tmp*/report.html")
    assert "<svg" in page.read_text("utf-8")


@pytest.mark.parametrize("heading", sections("docs/clinical-study.md"))
def test_a_clinical_study(work, heading):
    tested = patients("test", 400, first_id=2001)
    write(work, "selection.csv", patients("selection", 400, first_id=1001))
    write(work, "test.csv", tested)
    write(work, "first-200.csv", tested[:200])
    write(work, "adjudicated.csv", [tested[0] | {"label": 1 - tested[0]["label"]}, *tested[1:]])
    flagged = [p for p in tested if p["troponin"] != "<2" and p["troponin"] >= 14]
    sampled = [p | {"weight": 3} for p in tested if p not in flagged][::3]
    write(work, "verified.csv", [p | {"weight": 1} for p in flagged] + sampled)
    for site in ("north", "south"):
        write(work, f"{site}.csv", patients(site, 250, first_id=1))
    text = sections("docs/clinical-study.md")[heading]
    follow(work, text)
    if "threshcli evaluate" in text:
        expected = "corrected" if "--correction" in text else "confirmatory"
        assert work.json("report")["status"] == expected


@pytest.mark.parametrize("heading", sections("docs/release-gate.md"))
def test_a_release_gate(team, colleague, heading):
    text = sections("docs/release-gate.md")[heading]
    team.write("model.bin", "weights")
    team.table("training.csv", [[f"training{number}"] for number in range(50)], "id")
    kind, key = colleague.run("key", "show").out.split()[-2:]
    team.write("colleague.pub", f"{kind} {key} colleague@example.org\n")
    if "git push" in text:
        publish(team)
    follow(team, text)
    if re.search("threshcli (evaluate|gate)", text):
        assert team.json("report")["verdict"] == "pass"


def test_production(work):
    page = read("docs/production.md")
    out = work.shell("".join(blocks(page, "sh"))).out
    assert "007,0.20,1," in out and "008,,," in out and out.count('"risk" >= 0.2e0') == 2
    work.write("page.py", "".join(blocks(page, "python")))
    assert work.shell("python page.py").out.endswith(" 1\n>= 0.2 [0 1 1]\n")


def test_the_python_page(team, capsys):
    with team.entered():
        exec("".join(blocks(read("docs/python.md"), "python")), {})
    result, refusal, unrecorded, *_ = capsys.readouterr().out.splitlines()
    assert " confirmatory pass " in result and "did not come before" in refusal
    assert unrecorded.startswith("0.6 1.0 ")


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda path: path.stem)
def test_a_template_fits_the_schema_and_runs(team, template):
    schema, options = json.loads(read("protocols/schema.json")), yaml.safe_load(read(template))
    jsonschema.validate(options, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(options | {"directon": "lower"}, schema)
    team.run("lock", "selection.csv", "-p", template)
    result = json.loads(team.attempt("evaluate", "test.csv", "--json").out)
    assert result["status"] == "confirmatory"
    assert (result["verdict"] is not None) == ("accept" in options)
    assert f"(../protocols/{template.name})" in read("docs/rules.md")


@pytest.mark.parametrize("path, text", generate.outputs().items(), ids=["commands", "schema"])
def test_generated_files_are_current(path, text):
    assert path.read_text("utf-8") == text, "Run ./dev docs"


@pytest.mark.parametrize("name", sorted(generate.commands().keys() - {"key"}))
def test_the_command_page_matches_help(work, name):
    def options(command):
        page = read("docs/commands.md")
        section = re.search(rf"^## `{command}\b.*?(?=^## |\Z)", page, re.M | re.S)[0]
        return set(re.findall(r"^\| `(--[a-z-]+)", section, re.M))

    work.env["COLUMNS"] = "200"
    shown = work.run(*name.split(), "--help").out
    listed = set(re.findall(r"^\W+(--[a-z-]+)", shown, re.M)) - {"--help"}
    documented = options(name)
    if name in generate.ALIKE:
        other, sentence = generate.ALIKE[name]
        documented |= options(other) - set(re.findall(r"`(--[a-z-]+)`", sentence))
    assert listed == documented
    assert f"Example: threshcli {name}" in shown


def test_the_metric_formulas():
    cells, setting = Cells(7.0, 3.0, 5.0, 11.0), Setting(2, 9)
    names = cells._asdict() | {"n": 26, "cost_fp": 2, "cost_fn": 9, "sqrt": math.sqrt}
    reference = read("docs/reference.md")
    for spelled, star, formula in re.findall(r"^\| (`.*`)( \*)? \| `([^`]*)` \|$", reference, re.M):
        for name in re.findall("`(.*?)`", spelled):
            names[name] = eval(formula, {}, names)
            known = ALIASES.get(name, name)
            assert names[name] == pytest.approx(figure(known, cells, setting))
            assert bool(star) == METRICS[known].reweighted
    assert {*METRICS, *ALIASES} <= names.keys()


def test_the_reference_has_every_warning_and_no_other():
    notes = {
        SelectionCode.GUARANTEE_ALLOWANCE,
        SelectionCode.GUARANTEE_TEST,
        EvaluationCode.CONSTRAINT_SHORT,
    }
    first_cells = re.findall(r"^\| (`.*?`) \|", sections("docs/reference.md")["Warnings"], re.M)
    listed = re.findall("`(.*?)`", " ".join(first_cells))
    assert sorted(listed) == sorted({*SelectionCode, *EvaluationCode, *LedgerCode} - notes)


def test_the_reference_has_every_limit_and_no_other():
    units = {"": 1, " KiB": 2**10, " MiB": 2**20, "¹⁵": 10**14}
    table = sections("docs/reference.md")["Limits"]
    cells = re.findall(r"\| ([0-9,]+)([^|]*) \|$", table, re.M)
    listed = [int(digits.replace(",", "")) * units[unit] for digits, unit in cells]
    assert sorted(listed) == sorted(size for name, size in vars(limits).items() if name.isupper())


FORMS = {
    "Groups": "--per sex",
    "Two cutoffs": "--rule-out sensitivity>=0.9 --rule-in specificity>=0.9",
    "Heads": "--heads toxic,spam --score p_{head} --label {head}",
    "Choice of marker": "--score-from score,glucose",
    "Weights": "--weight weight",
    "Costs by row": "--cost-fp 20 --cost-fn amount",
}


def test_forms_combine_as_the_table_says(team):
    table = read("docs/rules.md").split("### What combines")[1].split("\n\n")[1]
    header, _, *rows = (
        [cell.strip() for cell in line.split("|")[1:-1]] for line in table.split("\n")
    )
    answers = {
        (form, other): answer
        for form, *cells in rows
        for other, answer in zip(header[1:], cells, strict=True)
        if answer
    }
    assert len(answers) == math.comb(len(FORMS), 2)
    for pair, answer in answers.items():
        rule = "" if "Two cutoffs" in pair else "--maximize f1"
        options = " ".join([rule, *map(FORMS.get, pair), "--resamples 0"]).split()
        team.run("select", "selection.csv", *options, code={"Yes": 0, "No": 2}[answer])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
