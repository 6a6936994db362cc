"""No output may take the place of an input, a lock, a key or the ledger."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from threshcli import files
from threshcli.errors import InputError
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.sshsig import TRAILER
from threshcli.ledger.store import Ledger
from threshcli.stored.documents import HEADING

_ELSEWHERE = "Write to another path."
_GLANCE = 400  # bytes at each end of a file: enough for a lock's heading or its signature


def check_output(
    output: Path,
    inputs: Iterable[str | os.PathLike[str] | None],
    ledger: Ledger,
    history: History,
    is_lock: bool = False,
) -> None:
    """Raises InputError unless `output` may be written, as a lock if `is_lock`.

    `inputs` are the command's other files, whether it reads them or has yet to write them. Files
    that the ledger records count too. Only a lock replaces a lock, and it replaces nothing else.
    """
    if str(output) == "-":
        raise InputError("An output cannot be -.", "Name a file, or /dev/stdout.")
    real = _outside_the_ledger(output, ledger)
    if real.is_dir() or not real.parent.is_dir():
        problem = "it is a folder" if real.is_dir() else "its folder does not exist"
        raise InputError(f"Cannot write {output}: {problem}.", _ELSEWHERE)
    for given in filter(None, inputs):
        if not real.exists() and given != "-" and Path(os.path.realpath(given)) == real:
            raise InputError(f"{output} is named twice in this command.", _ELSEWHERE)
        if _is_or_holds(given, real):
            raise InputError(f"Writing {output} would change the input {given}.", _ELSEWHERE)
    if not real.is_file() or not real.stat().st_size:
        return
    _check_replaceable(output, is_lock)
    if is_lock:
        return
    for entry in history:
        for path in _inputs_of(entry):
            if path.endswith(real.name) and _is_or_holds(ledger.resolve(path), real):
                raise InputError(f"{output} is an input of the {entry}.", _ELSEWHERE)


def check_folder(folder: Path, ledger: Ledger) -> None:
    """For a folder of outputs, which need not exist yet."""
    _outside_the_ledger(folder, ledger)


def _outside_the_ledger(output: Path, ledger: Ledger) -> Path:
    real = files.resolved(output)
    if real.is_relative_to(files.resolved(ledger.root)):
        raise InputError(f"{output} is inside the ledger.", _ELSEWHERE)
    return real


def _inputs_of(entry: Entry) -> Iterator[str]:
    yield from entry.attached
    for data in entry.data:
        # A file that `apply` wrote may be made again, even after it was evaluated.
        if data.path and not data.stamped:
            yield data.path
        if data.joined:
            yield data.joined.path


def _is_or_holds(given: str | os.PathLike[str], output: Path) -> bool:
    with suppress(OSError):
        if given != "-" and Path(given).is_dir():
            return output.is_relative_to(Path(given).resolve())
        same = os.path.samestat(os.fstat(0) if given == "-" else os.stat(given), output.stat())
        return same and output.is_file()
    return False


def _check_replaceable(path: Path, by_lock: bool) -> None:
    with files.explained("read", path), path.open("rb") as file:
        start = file.read(_GLANCE)
        file.seek(max(0, path.stat().st_size - _GLANCE))
        is_lock = HEADING.splitlines()[0] in start or b"\n" + TRAILER in file.read()
    if b"PRIVATE KEY-----" in start and not is_lock:
        found = "a private key"
    elif is_lock != by_lock:
        found = "a lock" if is_lock else "not a lock"
    else:
        return
    raise InputError(f"{path} exists and is {found}, so it will not be replaced.", _ELSEWHERE)
