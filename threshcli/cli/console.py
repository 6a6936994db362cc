"""Results to standard output; warnings, progress and errors to standard error."""

import logging
import os
import shlex
import shutil
import sys
import textwrap
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import typer

from threshcli import files, progress
from threshcli.errors import InputError, ThreshError, printable
from threshcli.messages.ledger_messages import LedgerCode
from threshcli.messages.notice import Notice

if TYPE_CHECKING:
    from threshcli.api.study_results import Choice, Look, Result

_REPLAY = "This is a replay of the recorded result; nothing was added to the ledger."
# Even --quiet must not hide that a result no longer stands.
_NEVER_QUIET = LedgerCode.MERGED_LOOKS, LedgerCode.FAILED_TEST


class Console:
    """The output options of one command. Making one also directs progress and notes here."""

    def __init__(
        self, json: bool = False, get: str | None = None, quiet: bool = False, verbose: bool = False
    ) -> None:
        if json and get is not None:
            raise InputError("--json and --get are rival formats.", "Keep one.")
        self.for_people, self.get, self.quiet = not json and get is None, get, quiet
        self.text = ""
        progress.notified.set(lambda message: _say("note:", message, "cyan"))
        logger = logging.getLogger("threshcli")
        logger.handlers = [_Verbose()] if verbose else []
        logger.setLevel(logging.INFO if verbose else logging.NOTSET)
        if sys.stderr.isatty() and not quiet:
            from threshcli.cli.progress_bars import Bars

            progress.listener.set(Bars().task)

    def prepare(self, result: "Result") -> None:
        """Work out the text, so that a bad --get is refused before any file is written."""
        if not self.for_people:
            from threshcli.report.json_mapping import as_json, pick

            text = as_json(result.data()) if self.get is None else pick(result.data(), self.get)
            self.text = (printable(text) if sys.stdout.isatty() else text) + "\n"
        elif not self.quiet:
            self.text = as_text(result)

    def show(self, result: "Result", next_step: str = "") -> None:
        """The prepared text, and then the warnings."""
        write(self.text)
        self.warn(result.warnings)
        if next_step and self.for_people and not self.quiet:
            write(f"\nNext: {printable(next_step)}\n")

    def show_recorded(self, result: "Choice | Look", next_step: str = "") -> None:
        """For a result that the ledger holds, which may have been there already."""
        if result.replayed:
            self.note(_REPLAY)
        self.show(result, next_step)

    def show_in_full(self, result: "Result") -> None:
        """For a command whose text is its whole purpose, which --quiet does not drop."""
        if self.for_people:
            self.text = as_text(result)
        else:
            self.prepare(result)
        self.show(result)

    def warn(self, warnings: Iterable[Notice]) -> None:
        for warning in warnings:
            if not self.quiet or warning.code in _NEVER_QUIET:
                _say(f"warning ({warning.code}):", warning.message, "yellow")

    def note(self, message: str) -> None:
        if not self.quiet:
            _say("note:", message, "cyan")


class _Verbose(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _say("info:", record.getMessage(), "cyan")


def as_text(result: "Result") -> str:
    from threshcli.report.renderers import terminal

    return terminal.render(result.document(), color=_has_color(sys.stdout))


def next_command(words: str, lock: Path | None, ledger: Path | None) -> str:
    """A command to suggest, with the options that it needs carried over."""
    carried = {"--lock": lock, "--ledger": ledger}
    options = (f" {flag} {shlex.quote(str(path))}" for flag, path in carried.items() if path)
    return f"threshcli {words}{''.join(options)}"


def write_bytes(content: bytes) -> None:
    """A file's content, which stays UTF-8 whatever the locale. It cannot steer a terminal."""
    if sys.stdout.isatty():
        write(printable(content.decode(errors="replace")))
        return
    with suppress(BrokenPipeError), files.explained("write to", "standard output"):
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()


def write(text: str) -> None:
    """A reader that has gone away changes nothing, least of all the exit code."""
    with suppress(BrokenPipeError), files.explained("write to", "standard output"):
        sys.stdout.write(text)
        sys.stdout.flush()


def refuse(error: ThreshError) -> None:
    _say("error:", error.cause, "red")
    if error.remedy:
        _say("hint:", error.remedy.strip(), "cyan")


def _say(label: str, message: str, color: str) -> None:
    text = f"{label} {printable(message).replace(chr(10), ' ')}"
    # Logs and pipes get whole lines, which can be searched.
    if sys.stderr.isatty():
        width = min(shutil.get_terminal_size().columns, 80)
        whole_words: dict[str, Any] = {"break_long_words": False, "break_on_hyphens": False}
        text = textwrap.fill(text, width, subsequent_indent="  ", **whole_words)
    if _has_color(sys.stderr):
        text = text.replace(label, typer.style(label, color, bold=True), 1)
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def _has_color(stream: IO[str]) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
