"""The ledger on disk: finding it, checking it, and adding to it."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from threshcli import __version__, files, limits
from threshcli.errors import InputError, IntegrityError
from threshcli.events import Event
from threshcli.ledger import signers, sshsig
from threshcli.ledger.cache import Cache
from threshcli.ledger.history import Entry, History, entry_for

Kind = TypeVar("Kind", bound=Event)

FOLDER = ".threshcli"
LEDGER_VARIABLE = "THRESHCLI_LEDGER"
_INDEX = f"index-{__version__}"
_GIT_FILES = {
    ".gitignore": b"cache/\n.lock\n.*.tmp\n",
    ".gitattributes": b"allowed_signers merge=union\nevents/* -text\n",
}
_RESTORE = "Restore it from version control."


def normalised(document: bytes) -> bytes:
    """Git on Windows turns LF into CRLF. That is the one change that is forgiven."""
    return document.replace(b"\r\n", b"\n") if b"\r" in document else document


def hash_of(document: bytes) -> str:
    return hashlib.sha256(document).hexdigest()


def locate(given: Path | None, lock: Path | None = None) -> Path:
    """Where the ledger is, or else where a new one would go."""
    if named := given or os.environ.get(LEDGER_VARIABLE):
        return Path(named)
    upwards = [Path(*[os.pardir] * levels) for levels in range(len(Path.cwd().parts))]
    top = next((n for n, folder in enumerate(upwards) if (folder / ".git").exists()), 0)
    folders = [*upwards[: top + 1], *([lock.parent] if lock else [])]
    return next((f for f in folders if (f / FOLDER).is_dir()), upwards[top]) / FOLDER


class Ledger:
    def __init__(self, root: Path, allowed_signers: Path | None = None) -> None:
        """`allowed_signers` stands in for the ledger's own list when events are checked."""
        self.root, self.cache = root, Cache(root / "cache")
        self.signers_path, self._events = root / "allowed_signers", root / "events"
        self.given_signers = allowed_signers
        self._base = os.path.dirname(os.path.realpath(root))
        self._checked: dict[str, Entry] = {}

    @property
    def name(self) -> str:
        return str(self.root)

    def exists(self) -> bool:
        return self.signers_path.exists() or self._events.exists()

    def holds(self, hash: str) -> bool:
        return os.path.exists(self._path(hash))

    def relative(self, path: Path) -> str:
        """A path as events record it. They are UTF-8, which a file's name need not be."""
        real = os.path.join(os.path.realpath(path.parent), path.name)
        relative = Path(os.path.relpath(real, self._base)).as_posix()
        return os.fsencode(relative).decode(errors="replace")

    def resolve(self, recorded: str) -> Path:
        return Path(os.path.relpath(os.path.join(self._base, recorded)))

    def enrolled(self) -> signers.Signers:
        return signers.read(self.signers_path) if self.signers_path.exists() else {}

    def trusted(self) -> signers.Signers:
        return signers.read(self.given_signers) if self.given_signers else self.enrolled()

    def untrusted(self, what: object, key: str) -> IntegrityError:
        where = self.given_signers or self.signers_path
        how = f"to {where}" if self.given_signers else "with `threshcli key trust`"
        return IntegrityError(
            f"{what} is signed by a key that {where} does not list ({sshsig.fingerprint(key)}).",
            f"If you know its holder, add the line from their `threshcli key show` {how}.",
        )

    def read(self, use_cache: bool = True) -> History:
        """Every event's bytes are hashed each time. Only signatures and parsing are remembered."""
        # Listing again catches a parent that a parallel writer added during the first listing.
        while new := self._listing() - self._checked.keys():
            index = self._index() if use_cache else {}
            trusted = self.trusted()
            for hash in sorted(new):
                document = self.document(hash)
                entry = index.get(hash)
                key = entry.key if entry else self._signer_of(hash, document)
                if key not in trusted:
                    raise self.untrusted(self._path(hash), key)
                self._checked[hash] = entry or entry_for(self._parse(hash, document), hash, key)
            if new - index.keys():
                self._save_index()
        return History(self._checked.values())

    def document(self, hash: str) -> bytes:
        path = self._path(hash)
        try:
            with open(path, "rb", buffering=0) as file:
                size = min(os.fstat(file.fileno()).st_size, limits.LOCK_BYTES)
                document = normalised(file.read(size + 1))
        except OSError as error:
            raise IntegrityError(f"Cannot read {path}: {error.strerror}.", _RESTORE) from None
        if hash_of(document) != hash:
            raise IntegrityError(f"{path} has been altered: its hash is not its name.", _RESTORE)
        return document

    def event(self, hash: str, kind: type[Kind]) -> Kind:
        if not isinstance(event := self._parse(hash, self.document(hash)), kind):
            raise IntegrityError(f"{self._path(hash)} is not the kind of event it should be.")
        return event

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep other writers out. This makes the ledger's folder if there is none."""
        from filelock import FileLock

        remedy = "Recording needs a writable ledger. Check its permissions and the free space."
        with files.explained("write to the ledger", self.name, remedy):
            ours = {*_GIT_FILES, "cache", "events", "allowed_signers"}
            present = os.listdir(self.root) if self.root.exists() and not self.exists() else []
            if any(name not in ours and not name.startswith(".") for name in present):
                raise InputError(
                    f"{self.name} holds other files, so it cannot become a ledger.",
                    "Give --ledger a new or empty folder.",
                )
            self.root.mkdir(parents=True, exist_ok=True)
            with FileLock(self.root / ".lock"):
                for name, content in _GIT_FILES.items():
                    if not (self.root / name).exists():
                        files.write(self.root / name, content, sync=False)
                yield

    def enrol(self, line: str) -> None:
        """Only within `exclusive`."""
        lines = self.signers_path.read_bytes().splitlines() if self.signers_path.exists() else []
        files.write(self.signers_path, b"\n".join([*lines, line.encode(), b""]))

    def append(self, signed: list[tuple[Entry, bytes]]) -> None:
        """Only within `exclusive`. Parents must come first."""
        self._events.mkdir(exist_ok=True)
        files.write_together({Path(self._path(entry.hash)): text for entry, text in signed})
        self._checked |= {entry.hash: entry for entry, _ in signed}
        self._save_index()

    def _path(self, hash: str) -> str:
        return f"{self._events}{os.sep}{hash}.yaml"

    def _listing(self) -> set[str]:
        with files.explained("read", self._events):
            names = os.listdir(self._events) if self._events.exists() else []
        return {name[:-5] for name in names if name.endswith(".yaml") and name[0] != "."}

    def _signer_of(self, hash: str, document: bytes) -> str:
        if (key := sshsig.signed_by(document)) is None:
            raise IntegrityError(f"{self._path(hash)} has no valid signature.", _RESTORE)
        return key

    def _parse(self, hash: str, document: bytes) -> Event:
        from threshcli.stored.yaml_text import load

        return load(document, self._path(hash))

    def _index(self) -> dict[str, Entry]:
        content = self.cache.read(_INDEX) or memoryview(b"")
        with suppress(msgspec.DecodeError):
            if hashlib.sha256(content[32:]).digest() == content[:32]:
                entries = msgspec.msgpack.decode(content[32:], type=list[Entry])
                return {entry.hash: entry for entry in entries}
        return {}

    def _save_index(self) -> None:
        content = msgspec.msgpack.encode(list(self._checked.values()))
        self.cache.write(_INDEX, [hashlib.sha256(content).digest(), content])
