"""The entries of events whose signatures were good, so that each is checked and parsed once."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress

import msgspec

from threshcli.ledger import sshsig
from threshcli.ledger.cache import INDEX, Cache
from threshcli.ledger.entry import Entry, entry_for
from threshcli.ledger.event_files import EventFiles


class Index:
    """It knows who signed an event, and leaves it to the caller whether they are trusted."""

    def __init__(self, cache: Cache, use_cache: bool) -> None:
        self._cache = cache
        self._entries = _saved_in(cache) if use_cache else {}
        self._saved = len(self._entries)
        self._hashed: set[str] = set()  # paths, in this run

    def signer_of(self, hash: str, events: EventFiles) -> str | None:
        """None if the signature is not valid. Raises IntegrityError if the file was altered."""
        if hash not in self._entries:
            return sshsig.signed_by(events.read(hash))
        if (path := events.path(hash)) not in self._hashed:
            events.read(hash)
            self._hashed.add(path)
        return self._entries[hash].key

    def entry(self, hash: str, events: EventFiles, key: str) -> Entry:
        """`key` is what `signer_of` gave."""
        if hash not in self._entries:
            self._entries[hash] = entry_for(events.event(hash), hash, key)
        return self._entries[hash]

    def add(self, entries: Iterable[Entry]) -> None:
        self._entries |= {entry.hash: entry for entry in entries}
        self.save()

    def save(self) -> None:
        if len(self._entries) > self._saved:
            content = msgspec.msgpack.encode(list(self._entries.values()))
            self._cache.write(INDEX, [hashlib.sha256(content).digest(), content])
            self._saved = len(self._entries)


def _saved_in(cache: Cache) -> dict[str, Entry]:
    content = cache.read(INDEX) or memoryview(b"")
    with suppress(msgspec.DecodeError):
        if hashlib.sha256(content[32:]).digest() == content[:32]:
            entries = msgspec.msgpack.decode(content[32:], type=list[Entry])
            return {entry.hash: entry for entry in entries}
    return {}
