"""The `apply` command."""

import io
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from threshcli import files
from threshcli.api.arguments import FORMAT_OPTIONS
from threshcli.cli import options as shared
from threshcli.cli.console import Console, write_bytes
from threshcli.cli.options import OUTPUT, option, with_protocol_options
from threshcli.errors import InputError
from threshcli.ledger.access import DEFAULT_LOCK, Access, OpenLock, open_anywhere
from threshcli.ledger.output_paths import check_output
from threshcli.ledger.rules.standing import failed_test
from threshcli.protocol.assemble import from_flags, part
from threshcli.protocol.schema import FileFormat, flag

_PREDICTION = "prediction"

Output = Annotated[
    Path | None,
    option(OUTPUT, "Write here, not to standard output.", "--output", "-o", metavar="FILE"),
]
Column = Annotated[
    str,
    option(OUTPUT, "Name of the new column. By default prediction.", "--column", metavar="NAME"),
]
Sql = Annotated[bool, option(OUTPUT, "Print the rule as SQL instead.", "--sql")]
Python = Annotated[
    bool, option(OUTPUT, "Print the rule as a Python module that needs no library.", "--python")
]


@with_protocol_options(
    ("score", *FORMAT_OPTIONS), "Data", score="The score column, if the locked one is absent."
)
def apply(
    data: Annotated[str | None, shared.data_argument("Rows to decide; no labels needed.")] = None,
    *,
    lock: shared.LockPath = None,
    expect_lock: shared.Expected = None,
    allowed_signers: shared.AllowedSigners = None,
    ledger: shared.LedgerPath = None,
    output: Output = None,
    column: Column = _PREDICTION,
    sql: Sql = False,
    python: Python = False,
    quiet: shared.Quiet = False,
    verbose: shared.Verbose = False,
    **flags: Any,
) -> None:
    """Add the locked rule's prediction to every row, as CSV.

    Example: threshcli apply new.csv -o decided.csv
    """
    console, given = Console(quiet=quiet, verbose=verbose), from_flags(flags)
    if [data is not None, sql, python].count(True) != 1:
        raise InputError("apply takes one of DATA, --sql and --python.", "Give one of them.")
    if data is None and (unused := [name for name in FORMAT_OPTIONS if name in given]):
        raise InputError(f"{flag(unused[0])} describes DATA, and there is none.", "Drop it.")
    access = Access(
        locks=[lock or DEFAULT_LOCK],
        ledger=ledger,
        expected=expect_lock or (),
        allowed_signers=allowed_signers,
    )
    store, history, [locked] = open_anywhere(access)
    if output == Path("-"):
        output = None
    if output:
        check_output(output, [data, allowed_signers, *access.locks], store, history)
    if failure := failed_test(history, locked.hash):
        console.warn([failure])
    if data is None:
        content = _exported(locked, sql, given.get("score"), column).encode()
        if output:
            files.write(output, content)
        else:
            write_bytes(content)
        return
    from threshcli.serving.apply import apply as decide_rows

    target = output or (_Screen() if sys.stdout.isatty() else sys.stdout.buffer)
    format = part(FileFormat, given)
    with suppress(BrokenPipeError):
        decide_rows(data, locked, target, format=format, score=given.get("score"), column=column)


def _exported(locked: OpenLock, sql: bool, score: str | None, column: str) -> str:
    from threshcli.serving.column_names import as_spelled
    from threshcli.serving.python_module import as_python
    from threshcli.serving.sql import as_sql

    classifier, procedure = as_spelled(locked.lock, score), locked.lock.procedure
    if column != _PREDICTION and not (sql and classifier.heads[0].name):
        raise InputError("--column names a column, and this export has none.", "Drop it.")
    if sql:
        return as_sql(classifier, procedure.na, column) + "\n"
    return as_python(classifier, locked.hash, procedure.na, procedure.probabilities)


class _Screen(io.BytesIO):
    """Cells stay as they were in a file or a pipe, but must not steer a terminal."""

    def write(self, content: Any) -> int:
        write_bytes(bytes(content))
        return len(content)
