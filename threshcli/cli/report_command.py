"""The `report` command."""

import sys
from pathlib import Path
from typing import Annotated

from threshcli.api.study import Study
from threshcli.api.study_results import Result
from threshcli.cli import options as shared
from threshcli.cli.console import Console, write_bytes
from threshcli.cli.options import OUTPUT, option
from threshcli.errors import InputError
from threshcli.ledger.access import DEFAULT_LOCK

Output = Annotated[
    Path | None,
    option(OUTPUT, "Write a .html, .docx, .md or .json file.", "--output", "-o", metavar="FILE"),
]
Format = Annotated[
    str | None, option(OUTPUT, "One of text, md, html, json and docx.", "--format", metavar="NAME")
]
Recorded = Annotated[
    list[Path] | None,
    option(OUTPUT, "Draw curves from these recorded data. Repeatable.", "--data", metavar="FILE"),
]
Figures = Annotated[
    Path | None, option(OUTPUT, "Write each figure as SVG and PDF.", "--figures", metavar="DIR")
]
Tables = Annotated[
    Path | None, option(OUTPUT, "Write each table as CSV.", "--tables", metavar="DIR")
]


def report(
    output: Output = None,
    format: Format = None,
    data: Recorded = None,
    figures: Figures = None,
    tables: Tables = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
    verbose: shared.Verbose = False,
    lock: shared.LockPath = None,
    expect_lock: shared.Expected = None,
    allowed_signers: shared.AllowedSigners = None,
    ledger: shared.LedgerPath = None,
) -> None:
    """Write the study record, from the lock and the ledger.

    Example: threshcli report -o report.html
    """
    from threshcli.api.report_files import rendered

    console = Console(json, get, quiet, verbose)
    if format and not output and not console.for_people:
        raise InputError("--format does not go with --json or --get.", "Keep one.")
    if format == "docx" and not output and sys.stdout.isatty():
        raise InputError("A terminal cannot show a Word file.", "Add -o report.docx.")

    def preview(result: Result) -> None:
        if not console.for_people:
            console.prepare(result)

    record = Study(ledger, allowed_signers=allowed_signers, preview=preview).report(
        output,
        lock=lock or DEFAULT_LOCK,
        expect_lock=expect_lock or (),
        format=format,
        data=data or (),
        figures=figures,
        tables=tables,
    )
    written = [str(path) for path in (output, figures, tables) if path]
    if written:
        console.note(f"Wrote {', '.join(written)}.")
    if format and not output:
        write_bytes(rendered(record, format))
    if written or format:
        console.show(record)
    else:
        console.show_in_full(record)
