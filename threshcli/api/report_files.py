"""The files of a report: the record in one format, and its figures and tables on their own."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from threshcli import files, progress
from threshcli.api.study_results import Result
from threshcli.errors import InputError, quoted
from threshcli.ledger.access import Opened
from threshcli.ledger.output_paths import check_folder, check_output
from threshcli.report import json_mapping, renderers
from threshcli.report.record import record
from threshcli.steps.study_record import Dossier

_BY_SUFFIX = {
    ".html": "html",
    ".htm": "html",
    ".docx": "docx",
    ".md": "md",
    ".json": "json",
    ".txt": "text",
}
FORMATS = tuple(dict.fromkeys(_BY_SUFFIX.values()))


def record_of(dossier: Dossier) -> Result:
    return Result(
        lambda: json_mapping.of_dossier(dossier), cache(lambda: record(dossier)), dossier.warnings
    )


def rendered(result: Result, format: str) -> bytes:
    if format not in FORMATS:
        raise InputError(f"There is no format {quoted(format)}.", f"Use {', '.join(FORMATS)}.")
    if format == "json":
        return json_mapping.as_json(result.data()).encode() + b"\n"
    return renderers.render(result.document(), format)


def report_files(
    result: Result,
    output: Path | None,
    format: str | None,
    figures: Path | None,
    tables: Path | None,
) -> dict[Path, bytes]:
    contents = {}
    with progress.task("Writing the report"):
        if output:
            contents[output] = rendered(result, format or _format_of(output))
        for folder, draw in ((figures, renderers.figure_files), (tables, renderers.table_files)):
            if folder:
                contents |= {folder / name: body for name, body in draw(result.document()).items()}
    return contents


def _format_of(output: Path) -> str:
    if output.suffix.lower() not in _BY_SUFFIX:
        raise InputError(
            f"{output} names no report format.",
            "End it in .html, .docx, .md, .json or .txt, or give --format.",
        )
    return _BY_SUFFIX[output.suffix.lower()]


def write_all(
    contents: dict[Path, bytes],
    folders: Iterable[Path | None],
    inputs: Sequence[str | Path | None],
    opened: Opened,
) -> None:
    """No file is written unless every one can be."""
    for folder in filter(None, folders):
        check_folder(folder, opened.ledger)
        with files.explained("make the folder", folder):
            folder.mkdir(parents=True, exist_ok=True)
    for path in contents:
        check_output(path, inputs, opened.ledger, opened.history)
    files.write_together(contents)
