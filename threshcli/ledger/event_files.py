"""A folder of signed events, each in a file that is named by its hash."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from threshcli import files, limits
from threshcli.errors import IntegrityError
from threshcli.events import Event
from threshcli.stored.documents import load

EVENTS, SUFFIX = "events", ".yaml"
Documents = Mapping[str, bytes]  # the signed bytes of events, by hash, with parents first


def normalised(document: bytes) -> bytes:
    """Git on Windows turns LF into CRLF. That is the one change that is forgiven."""
    return document.replace(b"\r\n", b"\n") if b"\r" in document else document


def hash_of(document: bytes) -> str:
    return hashlib.sha256(document).hexdigest()


class EventFiles:
    def __init__(self, parent: Path, remedy: str) -> None:
        """`parent` is a ledger or a journal. `remedy` says what to do about a damaged file."""
        self.folder, self.remedy = parent / EVENTS, remedy

    def path(self, hash: str) -> str:
        return f"{self.folder}{os.sep}{hash}{SUFFIX}"

    def holds(self, hash: str) -> bool:
        return os.path.exists(self.path(hash))

    def hashes(self) -> set[str]:
        with files.explained("read", self.folder):
            names = os.listdir(self.folder) if self.folder.exists() else []
        events = (name for name in names if name.endswith(SUFFIX) and not name.startswith("."))
        return {name.removesuffix(SUFFIX) for name in events}

    def read(self, hash: str) -> bytes:
        """Raises IntegrityError unless the file is there and its bytes have this hash."""
        path = self.path(hash)
        try:
            with open(path, "rb", buffering=0) as file:
                size = min(os.fstat(file.fileno()).st_size, limits.LOCK_BYTES)
                document = normalised(file.read(size + 1))
        except OSError as error:
            raise IntegrityError(f"Cannot read {path}: {error.strerror}.", self.remedy) from None
        if hash_of(document) != hash:
            raise IntegrityError(f"{path} has been altered: its hash is not its name.", self.remedy)
        return document

    def event(self, hash: str) -> Event:
        """Only once its signature has been checked."""
        return load(self.read(hash), self.path(hash))

    def write(self, documents: Documents) -> None:
        """The files appear in this order, and none does until the disk has taken them all."""
        self._make_folder()
        files.write_together({Path(self.path(hash)): text for hash, text in documents.items()})

    def write_copy(self, hash: str, document: bytes) -> None:
        """For an event that is safe elsewhere, so that there is no need to wait for the disk."""
        self._make_folder()
        files.write(Path(self.path(hash)), document, sync=False)

    def _make_folder(self) -> None:
        with files.explained("write to", self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
