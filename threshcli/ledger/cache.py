"""The ledger's private cache. Everything in it can be rebuilt, so failing to write is no error."""

import mmap
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from threshcli import files
from threshcli.errors import InputError

_WORTH_MAPPING = 1 << 22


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
