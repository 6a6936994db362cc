"""The `threshcli` command's process: set up for a short life, and end it promptly."""

import gc
import os
import sys
from contextlib import suppress


def main() -> None:
    # Imports make many objects and no garbage, and no matrix here is big enough for BLAS threads.
    gc.set_threshold(500_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # the shell closed it
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
    from threshcli.cli.app import run

    code = run(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # Every file is closed by now, and unloading the libraries would take a tenth of a small run.
    os._exit(code)


if __name__ == "__main__":
    main()
