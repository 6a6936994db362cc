"""The `evaluate` command."""

from pathlib import Path
from typing import Annotated, Any

import typer

from threshcli.cli import options as shared
from threshcli.cli.console import Console
from threshcli.cli.hints import REPLAY, next_command
from threshcli.cli.options import LEDGER, option, with_protocol_options
from threshcli.protocol import values
from threshcli.protocol.assemble import from_flags, part
from threshcli.protocol.schema import FileFormat

_EXIT_CODES = {"fail": 6, "inconclusive": 7}
_ROLES = ("score", "label", "id", "count", "time")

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
SelectionData = Annotated[
    list[Path] | None,
    option(
        LEDGER, "Where the selection or training data are now.", "--selection-data", metavar="FILE"
    ),
]


@with_protocol_options(
    (*_ROLES, "missing", "model", "model_id", *shared.FORMAT_OPTIONS),
    **{role: f"The {role} column, if the locked one is absent." for role in _ROLES},
    missing="With drop, leave out rows that lack a score or label.",
    model="Where the locked model is now.",
    model_id="The model that made these scores.",
)
def evaluate(
    data: Annotated[str, shared.data_argument("Held-out data.")],
    *,
    lock: Locks = None,
    expect_lock: shared.Expected = None,
    frozen: Frozen = False,
    override: Override = None,
    selection_data: SelectionData = None,
    allowed_signers: shared.AllowedSigners = None,
    ledger: shared.LedgerPath = None,
    key: shared.KeyPath = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
    **flags: Any,
) -> None:
    """Record the one look at held-out data, then show the results.

    Example: threshcli evaluate test.csv --lock threshold.lock
    """
    from threshcli.ledger.access import DEFAULT_LOCK, Access
    from threshcli.report import json_mapping as plain
    from threshcli.report import summaries
    from threshcli.steps import evaluate as step
    from threshcli.steps.held_out import Allowances

    console, given = Console(json, get, quiet), from_flags(flags)
    columns = {role: given[role] for role in _ROLES if role in given}
    request = step.Request(
        data=data,
        format=part(FileFormat, given),
        allowances=Allowances(columns, drop_missing=given.get("missing") == "drop"),
        models=[Path(path) for path in given.get("model", ())],
        model_ids=given.get("model_id", ()),
        selection_data=selection_data or (),
        frozen=frozen,
        override=None if override is None else values.reason(override),
    )
    access = Access(lock or [DEFAULT_LOCK], ledger, expect_lock or (), allowed_signers, key)
    results = step.evaluate(request, access)
    text = console.format(
        lambda: plain.of_evaluations(results), lambda: summaries.of_evaluations(results)
    )
    if all(result.replayed for result in results):
        console.note(REPLAY)
    warnings = [w for result in results for w in (*result.since, *result.evaluation.all_warnings)]
    next_step = next_command("report -o report.html", lock[0] if lock else None, ledger)
    console.summary(text, dict.fromkeys(warnings), next_step)
    raise typer.Exit(_EXIT_CODES.get(results[0].evaluation.assessment.verdict or "", 0))
