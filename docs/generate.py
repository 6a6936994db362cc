"""Write docs/commands.md and protocols/schema.json from the code. Run it as `./dev docs`."""

import json
from pathlib import Path

import typer

from threshcli.cli.app import build
from threshcli.protocol.schema import CUTOFF_OPTIONS, DEFAULTS, OPTIONS

ROOT = Path(__file__).parent.parent
INTRODUCTION = """# Commands

<!-- Written by docs/generate.py. Change the options' declarations, not this page. -->

`DATA` is a path, or `-` for standard input. `threshcli --version` prints the version, and
`threshcli --install-completion` sets up your shell. The [reference](reference.md) has protocol
files, metrics and exit codes, and [JSON](json.md) has the keys of `--json`.
"""
LONG_TABLE = 20
ALIKE = {
    "lock": ("select", "It takes every option of `select`, and one more."),
    "gate": (
        "evaluate",
        "It takes the options of `evaluate` but `--override` and `--correction`, and one lock.",
    ),
}


def commands():
    found = dict(typer.main.get_command(build()).commands)
    return found | {f"key {name}": command for name, command in found.pop("key").commands.items()}


def row(option):
    spelled = " ".join(filter(None, [", ".join(option.opts), option.metavar]))
    return "| `{}` | {} |".format(*(text.replace("|", "\\|") for text in (spelled, option.help)))


def table(options):
    """A long one has the groups of `--help`."""
    yield from ("| Option | Meaning |", "|---|---|")
    groups = {}
    for option in options:
        groups.setdefault(option.rich_help_panel, []).append(row(option))
    for title, rows in groups.items():
        if len(options) > LONG_TABLE:
            yield f"| **{title}** | |"
        yield from rows


def page():
    lines, rows_of = [INTRODUCTION], {}
    for name, command in commands().items():
        if name == "key":
            continue
        summary, example = command.help.split("\n\n")
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        usage = "".join(f" {p.metavar}" if p.required else f" [{p.metavar}]" for p in arguments)
        lines += [f"## `{name}{usage}`\n", f"{summary}\n", f"    {example.split(': ', 1)[1]}\n"]
        options = [p for p in command.params if p not in arguments]
        rows_of[name] = set(map(row, options))
        if name in ALIKE:
            other, sentence = ALIKE[name]
            lines.append(f"{sentence}\n")
            options = [option for option in options if row(option) not in rows_of[other]]
        lines += [*table(options), ""]
    return "\n".join(lines)


def json_schema():
    """For editors, which complete and check protocol files from it."""

    def describe(name):
        option = OPTIONS[name]
        shape = {"type": ["string", "number", "boolean"]}
        if not option.metavar:
            shape = {"type": "boolean"}
        elif name in CUTOFF_OPTIONS:
            shape = {"type": ["number", "string", "object"]}
        elif "|" in option.metavar and option.metavar == option.metavar.lower():
            shape = {"enum": option.metavar.split("|")}
        elif option.metavar in ("X", "P", "N"):
            shape = {"type": "integer" if option.metavar == "N" else "number"}
        if option.repeatable or option.is_list:
            shape = {"anyOf": [shape, {"type": "array", "items": shape, "minItems": 1}]}
        default = {} if DEFAULTS[name] in (None, ()) else {"default": DEFAULTS[name]}
        return {"description": option.help, **shape, **default}

    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "threshcli protocol",
        "type": "object",
        "additionalProperties": False,
        "properties": {name: describe(name) for name in OPTIONS},
    }


def outputs():
    return {
        ROOT / "docs" / "commands.md": page(),
        ROOT / "protocols" / "schema.json": json.dumps(json_schema(), indent=2) + "\n",
    }


if __name__ == "__main__":
    for path, text in outputs().items():
        path.write_text(text, "utf-8", newline="\n")
