"""The manual's commands run, and its tables match the code."""

import json
import math
import re
import shutil

import generate
import jsonschema
import pytest
import yaml
from workspace import ROOT, YOUDEN, subjects

from threshcli.stats.floats import figure
from threshcli.stats.metrics import ALIASES, METRICS, Cells, Setting

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "examples" / "README.md"]
REFERENCE = (ROOT / "docs" / "reference.md").read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


def test_the_tutorial(work):
    shutil.copytree(ROOT / "examples" / "breast-cancer", work.dir / "examples" / "breast-cancer")
    work.env["TMPDIR"] = str(work.dir)
    done = work.shell("".join(blocks("docs/tutorial.md", "sh")))
    assert re.search(r"confirmatory.*^exit 4\nexploratory$", done.out, re.M | re.S | re.I)
    [page] = work.dir.glob("tmp*/report.html")
    assert "<svg" in page.read_text("utf-8")


def test_the_readme(work):
    for name in ("validation", "test"):
        work.table(f"{name}.csv", subjects(name))
    # Its other blocks install the project, which takes the network.
    work.shell("".join(b for b in blocks("README.md", "sh") if b.startswith("threshcli")))
    assert work.json("report")["status"] == "confirmatory"


def test_the_page_on_files(work):
    work.write("page.py", "".join(blocks("docs/files.md", "python")))
    out = work.shell("".join(blocks("docs/files.md", "sh")) + "python page.py").out
    assert "007,0.20,1," in out and '"risk" >= 0.2e0' in out and ">= 0.2 [0 1 1]" in out


@pytest.mark.parametrize("path, text", generate.outputs().items(), ids=["commands", "schema"])
def test_generated_files_are_current(path, text):
    assert path.read_text("utf-8") == text, "Run ./dev docs"


@pytest.mark.parametrize("name", sorted(generate.commands().keys() - {"key"}))
def test_the_command_page_matches_help(work, name):
    def section(command):
        page = (ROOT / "docs" / "commands.md").read_text("utf-8")
        return re.search(rf"^## `{command}\b.*?(?=^## |\Z)", page, re.M | re.S)[0]

    work.env["COLUMNS"] = "200"
    shown = work.run(*name.split(), "--help").out
    documented = section(name) + (section("select") if name == "lock" else "")
    listed = set(re.findall(r"^\W+(--[a-z-]+)", shown, re.M)) - {"--help"}
    assert listed == set(re.findall(r"^\| `(--[a-z-]+)", documented, re.M))
    assert f"Example: threshcli {name}" in shown


def test_the_metric_formulas():
    cells, setting = Cells(7.0, 3.0, 5.0, 11.0), Setting(2, 9)
    names = cells._asdict() | {"n": 26, "cost_fp": 2, "cost_fn": 9, "sqrt": math.sqrt}
    for spelled, star, formula in re.findall(r"^\| (`.*`)( \*)? \| `([^`]*)` \|$", REFERENCE, re.M):
        for name in re.findall("`(.*?)`", spelled):
            names[name] = eval(formula, {}, names)
            known = ALIASES.get(name, name)
            assert names[name] == pytest.approx(figure(known, cells, setting))
            assert bool(star) == METRICS[known].reweighted
    assert {*METRICS, *ALIASES} <= names.keys()


def test_every_json_key_and_warning_is_in_the_reference(work):
    keys = {*work.json("lock", work.table("val.csv", subjects("v")), *YOUDEN)}
    keys |= {*work.json("evaluate", work.table("test.csv", subjects("t")))}
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("threshcli/**/*.py"))
    warnings = set(re.findall(r'(?:Notice\(\s*|messages\[)"([a-z-]+)"', source))
    assert len(warnings) > 15
    assert not {word for word in keys | warnings if f"`{word}`" not in REFERENCE}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("template", sorted(ROOT.glob("protocols/*.yaml")), ids=lambda p: p.stem)
def test_a_template_fits_the_schema_and_runs(work, template):
    schema = json.loads((ROOT / "protocols" / "schema.json").read_text())
    jsonschema.validate(yaml.safe_load(template.read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(template.read_text()) | {"directon": "lower"}, schema)
    for name in ("val", "test"):
        rows = subjects(name, 1500, shift=2)
        work.table(f"{name}.csv", [(i, 1 / (1 + math.exp(2.6 - 2 * s)), y) for i, s, y in rows])
    work.run("lock", "val.csv", "-p", template)
    assert work.json("evaluate", "test.csv")["status"] == "confirmatory"
