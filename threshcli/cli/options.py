"""Options that several commands share, and typer parameters made from the protocol's schema."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from threshcli.protocol import schema

Command = TypeVar("Command", bound=Callable[..., None])

LEDGER, OUTPUT = "Lock and ledger", "Output"
_WIDEST_METAVAR = 14  # a wider one would squeeze every help text


def option(section: str, help: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(
        *names, help=help, metavar=metavar, rich_help_panel=section, show_default=False
    )


def data_argument(help: str) -> Any:
    return typer.Argument(
        metavar="DATA", help=f"{help} A path, or - for a pipe.", show_default=False
    )


LockPath = Annotated[
    Path | None, option(LEDGER, "The lock. By default threshold.lock.", "--lock", metavar="FILE")
]
Expected = Annotated[
    list[str] | None,
    option(LEDGER, "Refuse a lock with another hash.", "--expect-lock", metavar="HASH"),
]
AllowedSigners = Annotated[
    Path | None,
    option(LEDGER, "Trust these keys, not the ledger's list.", "--allowed-signers", metavar="FILE"),
]
LedgerPath = Annotated[
    Path | None,
    option(LEDGER, "The ledger. By default the nearest .threshcli.", "--ledger", metavar="DIR"),
]
KeyPath = Annotated[
    Path | None, option(LEDGER, "Sign with this OpenSSH Ed25519 key.", "--key", metavar="FILE")
]
Json = Annotated[bool, option(OUTPUT, "Print one JSON object.", "--json")]
Get = Annotated[
    str | None, option(OUTPUT, "Print one value of the JSON, by its path.", "--get", metavar="KEY")
]
Quiet = Annotated[bool, option(OUTPUT, "No summary, warnings or progress.", "--quiet", "-q")]

Verbose = Annotated[
    bool, option(OUTPUT, "Say how the files were read, and which ledger and key.", "--verbose")
]
Metrics = Annotated[
    Path | None, option(OUTPUT, "Write the numbers as flat JSON.", "--metrics", metavar="FILE")
]


def with_protocol_options(
    names: Iterable[str], section: str | None = None, **help: str
) -> Callable[[Command], Command]:
    """Give a command these options of the schema. They arrive as text in its `**flags`.

    With `section`, all but those of the file's format are shown under that heading.
    """

    def parameter(name: str) -> inspect.Parameter:
        declared, default = schema.OPTIONS[name], schema.DEFAULTS[name]
        words = declared.help
        if declared.repeatable:
            words += " Repeatable."
        if declared.metavar and default not in (None, ()):
            words += f" By default {default}."
        metavar = declared.metavar or None
        if len(declared.metavar) > _WIDEST_METAVAR:  # a long list of choices
            metavar, words = "NAME", f"{words} One of {declared.metavar.replace('|', ', ')}."
        kind: Any = (list[str] if declared.repeatable else str) | None if declared.metavar else bool
        heading = section if section and declared.section != schema.FORMAT else declared.section
        info = option(heading, help.get(name, words), schema.flag(name), metavar=metavar)
        return inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None if declared.metavar else False,
            annotation=Annotated[kind, info],
        )

    def extend(command: Command) -> Command:
        *own, _ = inspect.signature(command).parameters.values()
        arguments = [p for p in own if p.kind is not p.KEYWORD_ONLY]
        ordered = sorted(names, key=lambda n: schema.SECTIONS.index(schema.OPTIONS[n].section))
        parameters = [*arguments, *map(parameter, ordered), *own[len(arguments) :]]
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {p.name: p.annotation for p in parameters}
        return command

    return extend
