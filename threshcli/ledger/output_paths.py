"""No output may take the place of an input, a lock or the ledger."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from threshcli import files
from threshcli.errors import InputError
from threshcli.ledger.history import History
from threshcli.ledger.sshsig import TRAILER
from threshcli.ledger.store import Ledger
from threshcli.stored.yaml_text import HEADING

_ELSEWHERE = "Write to another path."
_GLANCE = 400  # bytes at each end of a file: enough for a lock's heading or its signature


def check_output(
    output: Path,
    inputs: Iterable[str | Path | None],
    ledger: Ledger,
    history: History | None,
    is_lock: bool = False,
) -> None:
    """Files that the ledger records count as inputs too."""
    if str(output) == "-":
        raise InputError("An output cannot be -.", "Name a file, or /dev/stdout.")
    real = output.resolve()
    if real.is_dir() or not real.parent.is_dir():
        problem = "it is a folder" if real.is_dir() else "its folder does not exist"
        raise InputError(f"Cannot write {output}: {problem}.", _ELSEWHERE)
    if real.is_relative_to(ledger.root.resolve()):
        raise InputError(f"{output} is inside the ledger.", _ELSEWHERE)
    for given in filter(None, inputs):
        if _is_or_holds(given, real):
            raise InputError(f"Writing {output} would change the input {given}.", _ELSEWHERE)
    if not real.is_file() or not real.stat().st_size:
        return
    if is_lock != _looks_like_a_lock(real):
        found = "is not a lock" if is_lock else "is a lock"
        raise InputError(f"{output} exists and {found}, so it will not be replaced.", _ELSEWHERE)
    if is_lock:
        return
    for entry in history or ():
        # A file that `apply` wrote may be made again, even after it was evaluated.
        data = entry.data.identity.path if entry.data and not entry.data.stamped else None
        for path in filter(None, (data, *entry.attached)):
            if path.endswith(real.name) and _is_or_holds(ledger.resolve(path), real):
                raise InputError(f"{output} is an input of the {entry}.", _ELSEWHERE)


def _is_or_holds(given: str | Path, output: Path) -> bool:
    with suppress(OSError):
        if given != "-" and Path(given).is_dir():
            return output.is_relative_to(Path(given).resolve())
        same = os.path.samestat(os.fstat(0) if given == "-" else os.stat(given), output.stat())
        return same and output.is_file()
    return False


def _looks_like_a_lock(path: Path) -> bool:
    with files.explained("read", path), path.open("rb") as file:
        start = file.read(_GLANCE)
        file.seek(max(0, path.stat().st_size - _GLANCE))
        return HEADING.strip() in start or b"\n" + TRAILER in file.read()
