"""The `plan` command."""

from typing import Annotated, Any

from threshcli.api.arguments import PLAN_OPTIONS
from threshcli.api.study import Study
from threshcli.cli import options as shared
from threshcli.cli.console import Console
from threshcli.cli.options import option, with_protocol_options
from threshcli.protocol.schema import TESTING

Expect = Annotated[
    list[str] | None,
    option(TESTING, "The true value you expect; one per --accept.", "--expect", metavar="X"),
]
Power = Annotated[
    str, option(TESTING, "The chance of passing. By default 0.8.", "--power", metavar="P")
]
Discordance = Annotated[
    list[str] | None,
    option(
        TESTING,
        "For a diff. mark, the share on whom the two tests will disagree.",
        "--discordance",
        metavar="P",
    ),
]


@with_protocol_options(
    PLAN_OPTIONS,
    TESTING,
    prevalence="The share of positives among the subjects to be recruited.",
    looks="The looks that the lock will plan. The last is sized, at its own level.",
)
def plan(
    *,
    expect: Expect = None,
    power: Power = "0.8",
    discordance: Discordance = None,
    json: shared.Json = False,
    get: shared.Get = None,
    **flags: Any,
) -> None:
    """Work out how large a test set must be to pass its marks.

    Example: threshcli plan --accept 'sensitivity>=0.8' --expect 0.9
    """
    console = Console(json, get)
    found = Study().plan(expect=expect or (), power=power, discordance=discordance or (), **flags)
    console.show_in_full(found)
