"""The `select` and `lock` commands."""

from pathlib import Path
from typing import Annotated, Any

from threshcli.cli import options as shared
from threshcli.cli.console import Console
from threshcli.cli.hints import REPLAY, next_command
from threshcli.cli.options import LEDGER, OUTPUT, option, with_protocol_options
from threshcli.protocol.schema import OPTIONS, RULE

Data = Annotated[str | None, shared.data_argument("Selection data.")]
ProtocolPath = Annotated[
    Path | None, option(RULE, "Read options from a YAML file.", "--protocol", "-p", metavar="FILE")
]
CurvePath = Annotated[
    Path | None, option(OUTPUT, "Write a CSV row per candidate.", "--curve", metavar="FILE")
]
LockOutput = Annotated[
    Path | None,
    option(
        LEDGER,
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
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
    **flags: Any,
) -> None:
    """Choose a threshold and diagnose it. The ledger records the look.

    Example: threshcli select val.csv --maximize youden
    """
    next_step = "the same command, with `lock` in place of `select`"
    _choose(data, flags, protocol, ledger, key, None, curve, Console(json, get, quiet), next_step)


@with_protocol_options(OPTIONS)
def lock(
    data: Data = None,
    *,
    protocol: ProtocolPath = None,
    output: LockOutput = None,
    ledger: shared.LedgerPath = None,
    key: shared.KeyPath = None,
    curve: CurvePath = None,
    json: shared.Json = False,
    get: shared.Get = None,
    quiet: shared.Quiet = False,
    **flags: Any,
) -> None:
    """Choose a threshold and write it to a signed lock.

    Example: threshcli lock val.csv --maximize recall --require 'fpr<=0.2'
    """
    from threshcli.ledger.access import DEFAULT_LOCK

    console, next_step = Console(json, get, quiet), next_command("evaluate TEST", output, ledger)
    _choose(data, flags, protocol, ledger, key, output or DEFAULT_LOCK, curve, console, next_step)


def _choose(
    data: str | None,
    flags: dict[str, Any],
    protocol_path: Path | None,
    ledger: Path | None,
    key: Path | None,
    lock_path: Path | None,
    curve_path: Path | None,
    console: Console,
    next_step: str,
) -> None:
    from threshcli.protocol.assemble import assemble, from_flags, merged
    from threshcli.protocol.file import read_protocol

    from_file = read_protocol(protocol_path) if protocol_path else {}
    protocol = assemble(merged(from_file, from_flags(flags)))

    from threshcli.ledger.access import Access
    from threshcli.report import json_mapping as plain
    from threshcli.report import summaries
    from threshcli.steps.lock import selecting

    access = Access([lock_path] if lock_path else [], ledger, key=key)
    with selecting(data, protocol, access, lock_path, curve_path, protocol_path) as chosen:
        text = console.format(lambda: plain.of_choice(chosen), lambda: summaries.of_choice(chosen))
    if chosen.replayed:
        console.note(REPLAY)
    console.summary(text, chosen.selection.warnings, next_step)
