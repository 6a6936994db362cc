"""The ledger on disk: finding it, checking it, and adding to it."""

import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from threshcli import files, progress
from threshcli.errors import InputError, IntegrityError
from threshcli.events import Evaluation, Event, Lock
from threshcli.ledger import signers, sshsig, trust
from threshcli.ledger.cache import Cache
from threshcli.ledger.entry import Entry
from threshcli.ledger.event_files import Documents, EventFiles
from threshcli.ledger.history import History
from threshcli.ledger.index import Index
from threshcli.ledger.journal import Journal, journals_of
from threshcli.stored.documents import RESTORE

Kind = TypeVar("Kind", bound=Event)

FOLDER = ".threshcli"
LEDGER_VARIABLE = "THRESHCLI_LEDGER"
_GIT_FILES = {
    ".gitignore": b"cache/\n.lock\n.*.tmp\n",
    ".gitattributes": b"allowed_signers merge=union\nevents/* -text\n",
}
_SILENT_WAIT = 1  # seconds
_log = logging.getLogger("threshcli")


def locate(given: Path | None, lock: Path | None = None) -> Path:
    """Where the ledger is, or else where a new one would go."""
    if named := given or os.environ.get(LEDGER_VARIABLE):
        return Path(named)
    upwards = [Path(*[os.pardir] * levels) for levels in range(len(Path.cwd().parts))]
    top = next((n for n, folder in enumerate(upwards) if (folder / ".git").exists()), 0)
    folders = upwards[: top + 1]
    if lock:
        folders.append(lock.parent)
    return next((f for f in folders if (f / FOLDER).is_dir()), upwards[top]) / FOLDER


class Ledger:
    """A folder of signed events, the keys that may sign them, and in git their journal.

    Making one touches nothing on disk, and the folder need not exist. `allowed_signers` stands in
    for the ledger's own list when events are checked.
    """

    def __init__(self, root: Path, allowed_signers: Path | None = None) -> None:
        self.root, self.cache = root, Cache(root / "cache")
        self.events = EventFiles(root, RESTORE)
        self.signers_path, self.given_signers = root / signers.FILE, allowed_signers
        self.remote_path = root / "remote"  # names the git remote that it syncs with
        self._base = os.path.dirname(os.path.realpath(root))
        self._index: Index | None = None

    @property
    def name(self) -> str:
        return str(self.root)

    @cached_property
    def journals(self) -> list[Journal]:
        journals = journals_of(self.root, self.events)
        _log.info("Ledger: %s", os.path.abspath(self.root))
        for journal in journals:
            _log.info("Journal: %s", journal.folder)
        return journals

    def exists(self) -> bool:
        return self.signers_path.exists() or self.events.folder.exists()

    def remote_name(self) -> str | None:
        if not self.remote_path.exists():
            return None
        with files.explained("read", self.remote_path):
            return self.remote_path.read_text("utf-8-sig", errors="replace").strip()

    def relative(self, path: Path) -> str:
        """A path as events record it. They are UTF-8, which a file's name need not be."""
        real = os.path.join(os.path.realpath(path.parent), path.name)
        return os.fsencode(_relative(real, self._base).as_posix()).decode(errors="replace")

    def resolve(self, recorded: str) -> Path:
        """A recorded path, as seen from the current folder."""
        return _relative(os.path.join(self._base, recorded), os.curdir)

    def enrolled(self) -> signers.Signers:
        """The keys in the ledger's own list, which may record."""
        return signers.read(self.signers_path) if self.signers_path.exists() else {}

    def trusted(self) -> signers.Signers:
        """The keys whose events are believed: those of the list that was given, or else its own."""
        path = self.given_signers or self._own_signers()
        return signers.read(path) if path else {}

    def untrusted(self, what: object, key: str) -> IntegrityError:
        where = self.given_signers or self.signers_path
        how = f"to {where}" if self.given_signers else "with `threshcli key trust`"
        return IntegrityError(
            f"{what} is signed by a key that {where} does not list ({sshsig.fingerprint(key)}).",
            f"If you know its holder, add the line from their `threshcli key show` {how}.",
        )

    def read(self, use_cache: bool = True) -> History:
        """The events of this branch, and those that only the journal has.

        Every event's bytes are hashed; only signatures and parsing are remembered between runs.
        Where it can, this writes that to the cache, and copies the branch's events to the journal.
        Raises IntegrityError if an event of the branch is altered, missing or untrusted.
        """
        index = self._index = self._index or Index(self.cache, use_cache)
        branch: dict[str, Entry] = {}
        # Listing again catches a parent that a parallel writer added during the first listing.
        while new := self.events.hashes() - branch.keys():
            trusted = self.trusted()
            branch |= {hash: self._own_entry(hash, index, trusted) for hash in sorted(new)}
        history = History([*branch.values(), *self._journalled(branch, index)])
        trust.check_retired_keys(history)
        index.save()
        # A look that came by `git pull` has been seen here too. Reading needs no writable disk.
        with suppress(InputError):
            for journal in self.journals:
                if lacking := branch.keys() - journal.events.hashes():
                    journal.copy(lacking, self.events.read, self._signers_text())
        return history

    def document(self, hash: str) -> bytes:
        """An event's signed bytes, from the branch or else from the journal."""
        return self._holder(hash).read(hash)

    def event(self, hash: str, kind: type[Kind]) -> Kind:
        """The whole of an event that `read` has listed."""
        holder = self._holder(hash)
        event = holder.event(hash)
        if isinstance(event, Evaluation) and event.origin.format == 1:
            from threshcli.stored.upgrade import with_confidence

            event = with_confidence(event, self.event(event.lock, Lock))
        if not isinstance(event, kind):
            raise IntegrityError(f"{holder.path(hash)} is not the kind of event it should be.")
        return event

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep other writers out, in every work tree. This makes the folder if there is none."""
        remedy = "Recording needs to write there. Check its permissions and the free space."
        with ExitStack() as held:
            with files.explained("write to the ledger", self.name, remedy):
                self._check_vacant()
                held.enter_context(_locked(self.root))
                for name, content in _GIT_FILES.items():
                    if not (self.root / name).exists():
                        files.write(self.root / name, content, sync=False)
            # In one order for all, so that two writers never wait for each other.
            for journal in sorted(self.journals):
                with files.explained("write to the journal", journal.folder, remedy):
                    held.enter_context(_locked(journal.folder))
            yield

    def enrol(self, line: str) -> None:
        """Only within `exclusive`."""
        listed = self._signers_text() if self.signers_path.exists() else b""
        if listed and not listed.endswith(b"\n"):
            listed += b"\n"
        files.write(self.signers_path, listed + line.encode() + b"\n")

    def append(self, entries: Iterable[Entry], documents: Documents) -> None:
        """Only within `exclusive`. The journal comes first, since a replay restores from it."""
        for journal in self.journals:
            journal.add(documents, self._signers_text())
        self.events.write(documents)
        if self._index:
            self._index.add(entries)

    def restore(self, entry: Entry) -> None:
        """Put a replayed event back on this branch, with any ancestors that the branch lacks."""
        if not entry.journalled:
            return
        with self.exclusive():
            history = self.read()
            lost, wanted = [], {entry.hash}
            for other in reversed(list(history)):
                if other.hash in wanted and other.journalled:
                    lost.append(other.hash)
                    wanted.update(other.origin.parents)
            if not self.exists():
                files.write(self.signers_path, self._signers_text())
            for hash in reversed(lost):
                self.events.write_copy(hash, self.document(hash))

    def _own_signers(self) -> Path | None:
        """If the whole ledger was lost, the journal knows whom it trusted."""
        paths = [self.signers_path]
        if not self.exists():
            paths += [journal.signers_path for journal in self.journals]
        return next((path for path in paths if path.exists()), None)

    def _signers_text(self) -> bytes:
        path = self._own_signers() or self.signers_path
        with files.explained("read", path):
            return path.read_bytes()

    def _holder(self, hash: str) -> EventFiles:
        places = [self.events, *(journal.events for journal in self.journals)]
        return next((place for place in places if place.holds(hash)), self.events)

    def _own_entry(self, hash: str, index: Index, trusted: signers.Signers) -> Entry:
        key = index.signer_of(hash, self.events)
        if key is None:
            raise IntegrityError(f"{self.events.path(hash)} has no valid signature.", RESTORE)
        if key not in trusted:
            raise self.untrusted(self.events.path(hash), key)
        return index.entry(hash, self.events, key)

    def _journalled(self, branch: dict[str, Entry], index: Index) -> list[Entry]:
        """Whoever signed them. A file that threshcli did not write is no look, and is left out."""
        found = {}
        for events in (journal.events for journal in self.journals):
            for hash in events.hashes() - branch.keys():
                if key := index.signer_of(hash, events):
                    with suppress(IntegrityError):
                        found[hash] = index.entry(hash, events, key)
        if not found:
            return []
        sound = trust.restorable(found, branch, self.trusted())
        return [replace(e, journalled=True, replayable=e.hash in sound) for e in found.values()]

    def _check_vacant(self) -> None:
        if self.exists() or not self.root.exists():
            return
        ours = {"cache", self.remote_path.name}
        if any(name not in ours and not name.startswith(".") for name in os.listdir(self.root)):
            raise InputError(
                f"{self.name} holds other files, so it cannot become a ledger.",
                "Give --ledger a new or empty folder.",
            )


def _relative(path: str, start: str) -> Path:
    try:
        return Path(os.path.relpath(path, start))
    except ValueError:  # Windows has no relative path to another drive
        return Path(path)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        held = lock.acquire(timeout=_SILENT_WAIT)
    except Timeout:
        progress.notify(f"Waiting for another threshcli to finish writing to {folder}.")
        held = lock.acquire()
    with held:
        yield
