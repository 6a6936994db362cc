"""Results to standard output; warnings, progress and errors to standard error."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import IO, TYPE_CHECKING, Any

import typer

from threshcli import files, progress
from threshcli.errors import InputError, ThreshError, printable
from threshcli.stats.results import Notice

if TYPE_CHECKING:
    from threshcli.report.document import Document


class Console:
    def __init__(self, json: bool = False, get: str | None = None, quiet: bool = False) -> None:
        if json and get is not None:
            raise InputError("--json and --get are rival formats.", "Keep one.")
        self.for_people, self.get, self.quiet = not json and get is None, get, quiet
        show_progress(quiet)

    def format(self, data: Callable[[], dict[str, Any]], view: Callable[[], "Document"]) -> str:
        if self.for_people:
            from threshcli.report.renderers import terminal

            return terminal.render(view(), color=_has_color(sys.stdout))
        from threshcli.report.json_mapping import as_json, pick

        text = as_json(data()) if self.get is None else pick(data(), self.get)
        return (printable(text) if sys.stdout.isatty() else text) + "\n"

    def summary(self, text: str, warnings: Iterable[Notice], next_step: str = "") -> None:
        """Output that --quiet drops, unless a script asked for it."""
        if not (self.quiet and self.for_people):
            write(text)
        self.warn(warnings)
        if next_step and self.for_people and not self.quiet:
            write(f"\nNext: {printable(next_step)}\n")

    def warn(self, warnings: Iterable[Notice]) -> None:
        for warning in warnings:
            # Even --quiet must not hide that a replayed status no longer stands.
            if not self.quiet or warning.code == "merged-looks":
                _say(f"warning ({warning.code}):", warning.message, "yellow")

    def note(self, message: str) -> None:
        if not self.quiet:
            _say("note:", message, "cyan")


def show_progress(quiet: bool) -> None:
    if sys.stderr.isatty() and not quiet:
        from threshcli.cli.progress_bars import Bars

        progress.listener.set(Bars().task)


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
