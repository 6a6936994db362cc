"""Writing files whole or not at all, and hashing them."""

import errno
import hashlib
import os
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from threshcli.errors import InputError

_HASHED_AT_ONCE = 4 << 20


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


def paths_among(given: Iterable[object]) -> list[str]:
    """Without the frames, and without what is None."""
    return [os.fspath(each) for each in given if isinstance(each, str | os.PathLike)]


def resolved(path: Path) -> Path:
    """The path without symbolic links. It need not exist. Raises InputError if the links loop."""
    with explained("follow", path, "Check the path and its links."):
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            path.stat()
        return path.resolve()


@contextmanager
def staged(path: Path, mode: int = 0o666, sync: bool = True) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` only if the block ends well."""
    with explained("write", path):
        # A device or a pipe must not be replaced, nor a file that the shell opened as one.
        if path.exists() and (
            not path.is_file() or path.as_posix().startswith(("/dev/std", "/dev/fd/"))
        ):
            with suppress(BrokenPipeError), path.open("ab") as device, held_back(device) as file:
                yield file
            return
        path = resolved(path)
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


def temporary_space() -> AbstractContextManager[None]:
    """Turn a failure to write in the temporary folder into a refusal that says so."""
    remedy = "Free some space there, or name another folder in TMPDIR."
    return explained("write in", "the temporary folder", remedy)


@contextmanager
def held_back(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """A file whose bytes reach `stream` only if the block ends well."""
    with temporary_space(), tempfile.TemporaryFile() as file:
        yield file
        file.seek(0)
        with suppress(BrokenPipeError), explained("write to", "the output"):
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
    """The files below a folder, in a fixed order, except under names with these beginnings.

    Links are followed. Raises InputError if one leads back to a folder that holds it.
    """
    found: list[Path] = []
    pending: list[tuple[Path, tuple[Path, ...]]] = [(folder, ())]
    while pending:
        current, above = pending.pop()
        if (real := resolved(current)) in above:
            raise InputError(f"{current} links back to a folder that holds it.", "Remove the link.")
        for path in current.iterdir():
            if path.name.startswith(skipped):
                continue
            if path.is_dir():
                pending.append((path, (*above, real)))
            else:
                found.append(path)
    return sorted(found, key=Path.as_posix)


def require_regular(path: Path) -> None:
    """Opening a named pipe, or reading a device, may never end."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise InputError(
            f"{path} is a pipe, a socket or a device, not a file.",
            "Put an ordinary file in its place, or remove it.",
        )


def sha256(path: Path) -> str:
    """A file's hash, or for a folder the hash of its files' names and hashes.

    Raises InputError for what cannot be read, what is not an ordinary file, and an empty folder.
    """
    with explained("read", path):
        if not path.is_dir():
            require_regular(path)
            # The small pieces of `hashlib.file_digest` each wait for the interpreter's lock.
            total = hashlib.sha256()
            with path.open("rb", buffering=0) as file:
                while piece := file.read(_HASHED_AT_ONCE):
                    total.update(piece)
            return total.hexdigest()
        if not (files := members(path, (".", "__pycache__"))):
            raise InputError(
                f"The folder {path} is empty, apart from any hidden files.",
                "Check the path, and that its files were fetched.",
            )
        listing = "".join(f"{sha256(f)}  {f.relative_to(path).as_posix()}\n" for f in files)
        return hashlib.sha256(os.fsencode(listing)).hexdigest()
