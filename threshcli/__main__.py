"""The `threshcli` command's process: set up for a short life, and end it promptly."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import Any

_STOPPING = {"SIGINT", "SIGTERM", "SIGHUP"}


class _Pipe(io.FileIO):
    """Output whose reader may go away, as `head` does, without changing the exit code."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


def main() -> None:
    code = 1
    try:
        _unwind_on_signals()
        _prepare_streams()
        _tune()
        from threshcli.cli.app import run

        code = run(sys.argv[1:])
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError):
                stream.flush()
    except SystemExit as stop:
        code = stop.code if isinstance(stop.code, int) else code
    # Every file is closed by now, and unloading the libraries would take a tenth of a small run.
    os._exit(code)


def _tune() -> None:
    gc.set_threshold(500_000)  # imports make many objects and no garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # no matrix here needs them
    # Once glibc has freed a block this large, it reuses smaller ones in place of mapping each anew.
    bytes(16 << 20)


def _unwind_on_signals() -> None:
    """Leave by an exception, so that drafts and copies of the subjects' rows are removed."""

    def stop(number: int, frame: object) -> None:
        if not isinstance(sys.exception(), SystemExit):  # a second signal must not cut that short
            raise SystemExit(128 + number)

    for number in signal.Signals:
        if number.name in _STOPPING and signal.getsignal(number) is not signal.SIG_IGN:  # nohup
            signal.signal(number, stop)


def _prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # the shell closed it
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
    if not sys.stdout.isatty():
        pipe = io.BufferedWriter(_Pipe(os.dup(sys.stdout.fileno()), "w"))
        sys.stdout = io.TextIOWrapper(pipe, sys.stdout.encoding)


if __name__ == "__main__":
    main()
