"""Hashing the test files and the models, to check them against those that a lock pinned."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from threshcli import files
from threshcli.data.dataset import Artifact
from threshcli.data.source import FileSource, Source
from threshcli.errors import IntegrityError
from threshcli.events import Lock
from threshcli.ledger.rules import integrity
from threshcli.ledger.store import Ledger


def seal_refusal(lock: Lock, sources: Sequence[Source], ledger: Ledger) -> IntegrityError | None:
    """`sources` are a test file and the file that is joined to it."""
    if not lock.seals:
        return None
    by_artifact = {
        Artifact(ledger.relative(s.path) if s.path else s.name, s.sha256() or ""): s
        for s in sources
    }
    if (unsealed := integrity.unsealed_file(lock, list(by_artifact))) is None:
        return None
    source = by_artifact[unsealed]
    converted = _hashes_with_other_line_ends(source)
    only_line_ends = any(seal.sha256 in converted for seal in lock.seals)
    return integrity.broken_seal(lock, source.name, only_line_ends)


def _hashes_with_other_line_ends(source: Source) -> set[str]:
    if not isinstance(source, FileSource) or source.location.is_dir():
        return set()
    unix, windows = hashlib.sha256(), hashlib.sha256()
    with files.explained("read", source.name), source.location.open("rb") as file:
        while block := file.read(1 << 20):
            if block.endswith(b"\r"):
                block += file.read(1)
            block = block.replace(b"\r\n", b"\n")
            unix.update(block)
            windows.update(block.replace(b"\n", b"\r\n"))
    return {unix.hexdigest(), windows.hexdigest()}


def check_models(
    locks: Sequence[Lock], paths: Sequence[Path], ids: Sequence[str], ledger: Ledger
) -> list[bool | None]:
    """For each lock, whether its model could be checked; None if it names none."""
    given = {str(path): files.sha256(path) for path in paths}
    integrity.check_named_models(locks, given, ids)
    unnamed = {m.path for lock in locks for m in lock.models if m.sha256 not in given.values()}
    in_place = {
        name: files.sha256(path) for name in unnamed if (path := ledger.resolve(name)).exists()
    }
    return [integrity.check_model(lock, given.values(), ids, in_place) for lock in locks]
