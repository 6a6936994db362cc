"""The commands, and the exit code for whatever happens in them."""

import io
import sys
import traceback
from contextvars import copy_context
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from threshcli import __version__
from threshcli.cli.console import refuse, write
from threshcli.errors import InputError, ThreshError

# Each command is the function of that name in its module.
COMMANDS = {
    "select": "select_command",
    "lock": "select_command",
    "evaluate": "evaluate_command",
    "gate": "evaluate_command",
    "report": "report_command",
    "apply": "apply_command",
    "verify": "verify_command",
    "log": "verify_command",
    "sync": "sync_command",
    "plan": "plan_command",
}
_HELP = """Select a decision threshold on some data, lock it, and evaluate it once on others.

\b
threshcli lock selection.csv --maximize youden
threshcli evaluate test.csv
threshcli report -o report.html
"""


class _StrictCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse a single-valued option given twice, where the parser would keep the last."""
        if ctx.resilient_parsing:  # the shell is completing a word
            return super().parse_args(ctx, args)
        given: list[Any] = self.make_parser(ctx).parse_args(list(args))[2]
        for option in given:
            if given.count(option) > 1 and not (option.multiple or option.is_flag):
                raise InputError(f"{option.opts[0]} is given twice.", "Keep one.")
        return super().parse_args(ctx, args)


def _print_version(asked: bool) -> None:
    if asked:
        write(f"threshcli {__version__}\n")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    pass


def build(first_argument: str = "") -> typer.Typer:
    """Where the command is known, only that one is built."""
    app = typer.Typer(
        help=_HELP,
        callback=_root,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [first_argument] if first_argument in COMMANDS else COMMANDS:
        module = import_module(f"threshcli.cli.{COMMANDS[name]}")
        app.command(name, cls=_StrictCommand)(getattr(module, name))
    if first_argument not in COMMANDS:
        from threshcli.cli import key_command

        keys = typer.Typer(help="Show your public key, or trust or retire someone's.")
        for command in (key_command.show, key_command.trust, key_command.retire):
            keys.command(cls=_StrictCommand)(command)
        app.add_typer(keys, name="key")
    return app


def run(arguments: list[str]) -> int:
    """Run a command line, print any refusal, and give the exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = arguments or ["--help"]
    try:
        # In a context of its own, so that its listeners for progress end with it.
        copy_context().run(build(arguments[0]), arguments, prog_name="threshcli")
    except SystemExit as exit:
        return exit.code if isinstance(exit.code, int) else int(exit.code is not None)
    except ThreshError as error:
        refuse(error)
        return error.exit_code
    except MemoryError:
        refuse(InputError("The data do not fit in memory.", "Group the rows, and use --count."))
        return InputError.exit_code
    except OSError as error:
        refuse(InputError(f"{error}.", "Check the path, its permissions and the free space."))
        return InputError.exit_code
    except Exception:
        traceback.print_exc()
        refuse(
            ThreshError("This is a bug in threshcli.", "Please report it, with the lines above.")
        )
        return ThreshError.exit_code
    return 0
