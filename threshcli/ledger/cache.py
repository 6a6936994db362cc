"""The ledger's private cache. It can be rebuilt from the files, so failing to write is no error."""

import mmap
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from threshcli import __version__, files
from threshcli.errors import InputError
from threshcli.ledger.history import History

INDEX = f"index-{__version__}"
MOST_BYTES = 2 << 30  # about 250 million IDs
_WORTH_MAPPING = 1 << 22
# No event names the file; it is an excerpt of subjects whom their IDs recognise; it is what
# recognises some subjects; it belongs to the newest event or lock, and is never dropped.
_UNUSED, _SECOND_CHECK, _RECOGNISES, _IN_USE = range(4)


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, name: str) -> memoryview | None:
        with suppress(OSError, ValueError), open(os.path.join(self.folder, name), "rb", 0) as file:
            status = os.fstat(file.fileno())
            # Ours are owner-only. A file that came through git never is, and is not believed.
            if os.name != "posix" or not status.st_mode & 0o077:
                if status.st_size < _WORTH_MAPPING:
                    return memoryview(file.readall())
                return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        return None

    def holds(self, name: str, size: int) -> bool:
        with suppress(OSError):
            status = (self.folder / name).stat()
            return status.st_size == size and (os.name != "posix" or not status.st_mode & 0o077)
        return False

    def write(self, name: str, parts: Iterable[Any]) -> None:
        with suppress(OSError, InputError):
            self.folder.mkdir(0o700, exist_ok=True)
            # In case the ledger's own .gitignore was left behind.
            if not (ignore := self.folder / ".gitignore").exists():
                files.write(ignore, b"*\n", mode=0o600, sync=False)
            with files.staged(self.folder / name, mode=0o600, sync=False) as file:
                file.writelines(parts)

    def trim(self, history: History) -> None:
        """Past MOST_BYTES, drop files until the rest fit, the least needed first."""
        with suppress(OSError):
            with os.scandir(self.folder) as listing:
                sizes = {f.name: f.stat().st_size for f in listing if not f.name.startswith(".")}
            excess = sum(sizes.values()) - MOST_BYTES
            if excess <= 0:
                return
            need = _need_for_files(history)
            for (use, _), name in sorted((need.get(name, (_UNUSED, 0)), name) for name in sizes):
                if excess <= 0 or use == _IN_USE:
                    return
                (self.folder / name).unlink()
                excess -= sizes[name]


def _need_for_files(history: History) -> dict[str, tuple[int, int]]:
    """How much each file is needed, and then how lately it was."""
    entries = list(history)
    locks = [entry for entry in entries if entry.kind == "lock"]
    in_use = {entry.hash for entry in entries[-1:] + locks[-1:]}
    need = {INDEX: (_IN_USE, 0)}
    for position, entry in enumerate(entries):
        uses = [(entry.training.ids, _RECOGNISES)] if entry.training else []
        for data in entry.data:
            if data.ids:
                uses += [(data.ids, _RECOGNISES), (data.content, _SECOND_CHECK)]
            else:  # version 0.1.0 kept tallies in the place of excerpts
                names = [data.content, *(view.tally for view in data.views)]
                uses += [(name, _RECOGNISES) for name in names]
        for digest, use in uses:
            rank = _IN_USE if entry.hash in in_use else use, position
            need[digest] = max(rank, need.get(digest, rank))
    return need
