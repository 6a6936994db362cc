"""The next command to run, carrying over the options that it needs."""

import shlex
from pathlib import Path

REPLAY = "This is a replay of the recorded result; nothing was added to the ledger."


def next_command(words: str, lock: Path | None, ledger: Path | None) -> str:
    carried = {"--lock": lock, "--ledger": ledger}
    options = (f" {flag} {shlex.quote(str(path))}" for flag, path in carried.items() if path)
    return f"threshcli {words}{''.join(options)}"
