"""Writing files whole or not at all, and hashing them."""

import errno
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, NoReturn

from threshcli.errors import InputError


@contextmanager
def explained(action: str, path: object, remedy: str = "") -> Iterator[None]:
    """Turn the system's refusal into ours."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            f"Cannot {action} {path}: {error.strerror or error}.",
            remedy or "Check the path, its permissions and the free space.",
        ) from error


@contextmanager
def staged(path: Path, mode: int = 0o666, sync: bool = True) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` only if the block ends well."""
    with explained("write", path):
        # A device or a pipe must not be replaced, nor a file that the shell opened as one.
        if path.exists() and (
            not path.is_file() or path.as_posix().startswith(("/dev/std", "/dev/fd/"))
        ):
            with path.open("ab") as device, held_back(device) as file:
                yield file
            return
        path = path.resolve()
        draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                if mode == 0o666 and path.exists():
                    shutil.copymode(path, draft)
                yield file
                if sync:
                    _sync(file)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        if sync and os.name == "posix":
            _sync_folder(path.parent)


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


def _sync_folder(path: Path) -> None:
    folder = os.open(path, os.O_RDONLY)
    try:
        os.fsync(folder)
    except OSError as error:
        # Some network and virtual file systems cannot sync a folder.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(folder)


@contextmanager
def held_back(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """A file whose bytes reach `stream` only if the block ends well."""
    with explained("write to", "the output or the temporary folder"):
        with tempfile.TemporaryFile() as file:
            yield file
            file.seek(0)
            shutil.copyfileobj(file, stream, 1 << 20)
        stream.flush()


def write(path: Path, content: bytes, mode: int = 0o666, sync: bool = True) -> None:
    with staged(path, mode, sync) as file:
        file.write(content)


def write_together(contents: Mapping[Path, bytes]) -> None:
    """The files appear in this order, and none does until the disk has taken them all."""
    with ExitStack() as drafts:
        for path in reversed(list(contents)):
            file = drafts.enter_context(staged(path))
            file.write(contents[path])
            if len(contents) > 1:
                _sync(file)


def read_limited(path: Path, limit: int, remedy: str = "") -> bytes | None:
    """None if the file is larger than the limit."""
    with explained("read", path, remedy), path.open("rb") as file:
        content = file.read(limit + 1)
    return content if len(content) <= limit else None


def members(folder: Path, skipped: tuple[str, ...] = (".",)) -> list[Path]:
    """The files below a folder, in a fixed order, except under names with these beginnings."""

    def unreadable(error: OSError) -> NoReturn:
        raise error

    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith(skipped)]
        found += (Path(parent, name) for name in names if not name.startswith(skipped))
    return sorted(found, key=Path.as_posix)


def sha256(path: Path) -> str:
    """A file's hash, or for a folder the hash of its files' names and hashes."""
    with explained("read", path):
        if path.is_dir():
            files = members(path, (".", "__pycache__"))
            listing = "".join(f"{sha256(f)}  {f.relative_to(path).as_posix()}\n" for f in files)
            return hashlib.sha256(os.fsencode(listing)).hexdigest()
        digest, buffer = hashlib.sha256(), memoryview(bytearray(1 << 20))
        # Large reads, because each return to Python waits for the threads that parse the file.
        with path.open("rb", buffering=0) as file:
            while size := file.readinto(buffer):
                digest.update(buffer[:size])
        return digest.hexdigest()
