"""The `plan` command."""

from typing import Annotated, Any

from threshcli.cli import options as shared
from threshcli.cli.console import Console, write
from threshcli.cli.options import option, with_protocol_options
from threshcli.errors import InputError
from threshcli.protocol import interpretation as meaning
from threshcli.protocol import values
from threshcli.protocol.assemble import concerning, from_flags, part
from threshcli.protocol.schema import TESTING, Procedure

Expect = Annotated[
    list[str] | None,
    option(TESTING, "The true value you expect; one per --accept.", "--expect", metavar="X"),
]
Power = Annotated[
    str, option(TESTING, "The chance of passing. By default 0.8.", "--power", metavar="P")
]


@with_protocol_options(
    ("accept", "accept_on", "confidence", "interval", "prevalence"),
    prevalence="The share of positives among the subjects to be recruited.",
)
def plan(
    *,
    expect: Expect = None,
    power: Power = "0.8",
    ledger: shared.LedgerPath = None,
    json: shared.Json = False,
    get: shared.Get = None,
    **flags: Any,
) -> None:
    """Work out how large a test set must be to pass its marks.

    Example: threshcli plan --accept 'sensitivity>=0.8' --expect 0.9
    """
    from threshcli.report import json_mapping as plain
    from threshcli.report import summaries
    from threshcli.stats.evaluation.power import plan as smallest_study

    console, procedure = Console(json, get), part(Procedure, from_flags(flags))
    gate = meaning.analysis(procedure)
    if not gate.accept or len(gate.accept) != len(expect or ()):
        raise InputError(
            "plan needs pairs of a pass mark and the value that you expect.",
            "For example: --accept 'sensitivity>=0.8' --expect 0.9",
        )
    with concerning("--expect"):
        expected = [values.finite(text) for text in expect or ()]
    with concerning("--power"):
        chance = values.share(power)
    terms = procedure.prevalence, gate.confidence, gate.interval, gate.accept_on
    found = smallest_study(list(gate.accept), expected, chance, *terms)
    write(
        console.format(
            lambda: plain.of_plan(found), lambda: summaries.of_plan(found, gate, expected)
        )
    )
