"""The `evaluate` and `gate` commands."""

from pathlib import Path
from typing import Annotated, Any

import typer

from threshcli.api.arguments import TEST_DATA_OPTIONS
from threshcli.api.study import Study
from threshcli.api.study_results import Look
from threshcli.cli import options as shared
from threshcli.cli.console import Console, next_command
from threshcli.cli.options import LEDGER, option, with_protocol_options
from threshcli.data.reading import RENAMEABLE
from threshcli.ledger.access import DEFAULT_LOCK

_EXIT_CODES = {"fail": 6, "blocked": 6, "inconclusive": 7}

TestData = Annotated[list[str], shared.data_argument("Test data; several files are pooled.")]
Locks = Annotated[
    list[Path] | None,
    option(
        LEDGER,
        "The lock; repeat it to compare. By default threshold.lock.",
        "--lock",
        metavar="FILE",
    ),
]
Frozen = Annotated[bool, option(LEDGER, "Allow only a replay.", "--frozen")]
Override = Annotated[
    str | None,
    option(LEDGER, "Lift exit 4, for an exploratory result.", "--override", metavar="REASON"),
]
Correction = Annotated[
    str | None,
    option(LEDGER, "Only the labels have changed, and why.", "--correction", metavar="REASON"),
]
SelectionData = Annotated[
    list[Path] | None,
    option(
        LEDGER, "Where the selection or training data are now.", "--selection-data", metavar="FILE"
    ),
]

_with_test_data_options = with_protocol_options(
    TEST_DATA_OPTIONS,
    "Test data and model",
    **{role: f"The {role} column, if the locked one is absent." for role in RENAMEABLE},
    no_id="Use no identifier, where the lock has none.",
    missing="With drop, leave out rows that lack a score or label.",
    model="Where the locked model is now.",
    model_id="The model that made these scores.",
)


@_with_test_data_options
def evaluate(
    data: TestData,
    *,
    lock: Locks = None,
    expect_lock: shared.Expected = None,
    frozen: Frozen = False,
    override: Override = None,
    correction: Correction = None,
    selection_data: SelectionData = None,
    allowed_signers: shared.AllowedSigners = None,
    ledger: shared.LedgerPath = None,
    key: shared.KeyPath = None,
    metrics: shared.Metrics = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
    verbose: shared.Verbose = False,
    **flags: Any,
) -> None:
    """Record the one look at test data, then show the results.

    Example: threshcli evaluate test.csv --lock threshold.lock
    """
    console = Console(json, get, quiet, verbose)
    look = Study(ledger, key, allowed_signers, preview=console.prepare).evaluate(
        *data,
        lock=lock or DEFAULT_LOCK,
        expect_lock=expect_lock or (),
        frozen=frozen,
        override=override,
        correction=correction,
        selection_data=selection_data or (),
        metrics=metrics,
        **flags,
    )
    next_step = next_command("report -o report.html", lock[0] if lock else None, ledger)
    _conclude(look, console, next_step)


@_with_test_data_options
def gate(
    data: TestData,
    *,
    lock: shared.LockPath = None,
    expect_lock: shared.Expected = None,
    frozen: Frozen = False,
    selection_data: SelectionData = None,
    allowed_signers: shared.AllowedSigners = None,
    ledger: shared.LedgerPath = None,
    key: shared.KeyPath = None,
    metrics: shared.Metrics = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
    verbose: shared.Verbose = False,
    **flags: Any,
) -> None:
    """Say only whether the pass marks are met, so that the test data can be used again.

    Example: threshcli gate test.csv
    """
    console = Console(json, get, quiet, verbose)
    look = Study(ledger, key, allowed_signers, preview=console.prepare).gate(
        *data,
        lock=lock or DEFAULT_LOCK,
        expect_lock=expect_lock or (),
        frozen=frozen,
        selection_data=selection_data or (),
        metrics=metrics,
        **flags,
    )
    _conclude(look, console)


def _conclude(look: Look, console: Console, next_step: str = "") -> None:
    console.show_recorded(look, next_step)
    raise typer.Exit(_EXIT_CODES.get(look.verdict or "", 0))
