"""The `select` and `lock` commands."""

from pathlib import Path
from typing import Annotated, Any

from threshcli.api.study import Study
from threshcli.cli import options as shared
from threshcli.cli.console import Console, next_command
from threshcli.cli.options import OUTPUT, option, with_protocol_options
from threshcli.ledger.access import DEFAULT_LOCK
from threshcli.protocol.schema import COMMON, OPTIONS

Data = Annotated[str | None, shared.data_argument("Selection data.")]
ProtocolPath = Annotated[
    Path | None,
    option(COMMON, "Read options from a YAML file.", "--protocol", "-p", metavar="FILE"),
]
CurvePath = Annotated[
    Path | None, option(OUTPUT, "Write a CSV row per candidate.", "--curve", metavar="FILE")
]
LockOutput = Annotated[
    Path | None,
    option(
        COMMON,
        "Where to write the lock. By default threshold.lock.",
        "--output",
        "-o",
        metavar="FILE",
    ),
]


@with_protocol_options(OPTIONS)
def select(
    data: Data = None,
    *,
    protocol: ProtocolPath = None,
    ledger: shared.LedgerPath = None,
    key: shared.KeyPath = None,
    curve: CurvePath = None,
    metrics: shared.Metrics = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
    verbose: shared.Verbose = False,
    **flags: Any,
) -> None:
    """Choose a threshold and diagnose it. The ledger records the look.

    Example: threshcli select val.csv --maximize youden
    """
    console = Console(json, get, quiet, verbose)
    study = Study(ledger, key, preview=console.prepare)
    choice = study.select(data, protocol=protocol, curve=curve, metrics=metrics, **flags)
    console.show_recorded(choice, "the same command, with `lock` in place of `select`")


@with_protocol_options(OPTIONS)
def lock(
    data: Data = None,
    *,
    protocol: ProtocolPath = None,
    output: LockOutput = None,
    ledger: shared.LedgerPath = None,
    key: shared.KeyPath = None,
    curve: CurvePath = None,
    metrics: shared.Metrics = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
    verbose: shared.Verbose = False,
    **flags: Any,
) -> None:
    """Choose a threshold and write it to a signed lock.

    Example: threshcli lock val.csv --maximize recall --require 'fpr<=0.2'
    """
    console = Console(json, get, quiet, verbose)
    choice = Study(ledger, key, preview=console.prepare).lock(
        data,
        protocol=protocol,
        output=output or DEFAULT_LOCK,
        curve=curve,
        metrics=metrics,
        **flags,
    )
    console.show_recorded(choice, next_command("evaluate TEST", output, ledger))
