"""The `apply` command."""

import io
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Annotated, Any

from threshcli import files
from threshcli.cli import options as shared
from threshcli.cli.console import show_progress, write
from threshcli.cli.options import OUTPUT, option, with_protocol_options
from threshcli.errors import InputError, printable
from threshcli.protocol.assemble import from_flags, part
from threshcli.protocol.schema import FileFormat

Output = Annotated[
    Path | None,
    option(OUTPUT, "Write here, not to standard output.", "--output", "-o", metavar="FILE"),
]
Column = Annotated[
    str,
    option(OUTPUT, "Name of the new column. By default prediction.", "--column", metavar="NAME"),
]
Sql = Annotated[bool, option(OUTPUT, "Print the rule as a SQL predicate instead.", "--sql")]


@with_protocol_options(
    ("score", *shared.FORMAT_OPTIONS), score="The score column, if the locked one is absent."
)
def apply(
    data: Annotated[str | None, shared.data_argument("Rows to decide; no labels needed.")] = None,
    *,
    lock: shared.LockPath = None,
    expect_lock: shared.Expected = None,
    allowed_signers: shared.AllowedSigners = None,
    ledger: shared.LedgerPath = None,
    output: Output = None,
    column: Column = "prediction",
    sql: Sql = False,
    quiet: shared.Quiet = False,
    **flags: Any,
) -> None:
    """Add the locked rule's prediction to every row, as CSV.

    Example: threshcli apply new.csv -o decided.csv
    """
    from threshcli.ledger.access import DEFAULT_LOCK, Access, open_locks
    from threshcli.ledger.output_paths import check_output

    show_progress(quiet)
    given = from_flags(flags)
    access = Access([lock or DEFAULT_LOCK], ledger, expect_lock or (), allowed_signers)
    if sql == (data is not None):
        raise InputError("apply takes either DATA or --sql.", "Give one of them.")
    output = None if output == Path("-") else output
    opened = open_locks(access, may_be_away=True)
    if output:
        check_output(output, [data, allowed_signers, *access.locks], opened.ledger, opened.history)
    [locked] = opened.locks
    if data is None:
        predicate = locked.lock.decision.sql(given.get("score", locked.lock.procedure.score)) + "\n"
        if output:
            files.write(output, predicate.encode())
        else:
            write(printable(predicate) if sys.stdout.isatty() else predicate)
        return
    from threshcli.serving import apply as step

    request = step.Request(data, part(FileFormat, given), given.get("score"), column)
    stream: IO[bytes] = _Screen() if sys.stdout.isatty() else sys.stdout.buffer
    with suppress(BrokenPipeError):
        step.apply(request, locked, output or stream)


class _Screen(io.BytesIO):
    """Cells stay as they were in a file or a pipe, but must not steer a terminal."""

    def write(self, content: Any) -> int:
        write(printable(bytes(content).decode(errors="replace")))
        return len(content)
