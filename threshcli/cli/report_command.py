"""The `report` command."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

from threshcli import files, progress
from threshcli.cli import options as shared
from threshcli.cli.console import Console, write
from threshcli.cli.options import OUTPUT, option
from threshcli.errors import InputError

_RENDERERS = {".html": "html", ".htm": "html", ".md": "markdown", ".json": None}

Output = Annotated[
    Path | None,
    option(OUTPUT, "Write a .html, .md or .json file.", "--output", "-o", metavar="FILE"),
]


def report(
    lock: shared.LockPath = None,
    expect_lock: shared.Expected = None,
    allowed_signers: shared.AllowedSigners = None,
    ledger: shared.LedgerPath = None,
    output: Output = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
) -> None:
    """Write the study record, from the lock and the ledger alone.

    Example: threshcli report -o report.html
    """
    from threshcli.ledger.access import DEFAULT_LOCK, Access, open_locks
    from threshcli.ledger.output_paths import check_output
    from threshcli.report import json_mapping as plain
    from threshcli.report.record import record
    from threshcli.steps.study_record import compile_dossier

    console = Console(json, get, quiet)
    if output and output.suffix.lower() not in _RENDERERS:
        raise InputError(f"{output} names no report format.", "End it in .html, .md or .json.")
    access = Access([lock or DEFAULT_LOCK], ledger, expect_lock or (), allowed_signers)
    opened = open_locks(access)
    dossier, text = compile_dossier(opened), ""
    if not (output and console.for_people):
        text = console.format(lambda: plain.of_dossier(dossier), lambda: record(dossier))
    if output:
        check_output(output, [*access.locks, allowed_signers], opened.ledger, opened.history)
        with progress.task("Writing the report"):
            if renderer := _RENDERERS[output.suffix.lower()]:
                content = import_module(f"threshcli.report.renderers.{renderer}").render(
                    record(dossier)
                )
            else:
                content = plain.as_json(plain.of_dossier(dossier)) + "\n"
        files.write(output, content.encode())
        console.note(f"Wrote {output}.")
    write(text)
    console.warn(dossier.warnings)
