"""The git repositories round a folder, and the `git` command run in one of them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from threshcli.errors import InputError

# A git hook sets these for its own repository, which need not be the one that is meant.
_REDIRECTIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE")


class GitError(InputError):
    """The `git` command failed. The cause is what it said."""


class Repository(NamedTuple):
    top: Path  # of the work tree
    common: Path  # git's own folder, which all of the repository's work trees share

    def run(self, *arguments: str, given: bytes = b"") -> bytes:
        """Git's standard output, with `given` as its input. Raises GitError."""
        import subprocess

        environment = {k: v for k, v in os.environ.items() if k not in _REDIRECTIONS}
        try:
            done = subprocess.run(
                ["git", *arguments], input=given, capture_output=True, cwd=self.top, env=environment
            )
        except OSError as error:
            raise GitError(f"Cannot run git: {error.strerror}") from None
        if done.returncode:
            lines = done.stderr.decode(errors="replace").splitlines()
            said = " ".join(line for line in lines if not line.startswith("hint:"))
            raise GitError(" ".join(said.split()).rstrip("."))
        return done.stdout

    def text(self, *arguments: str, given: bytes = b"") -> str:
        return self.run(*arguments, given=given).decode(errors="replace").strip()


def repositories(folder: Path) -> Iterator[Repository]:
    """Those whose work trees hold the folder, from the innermost. The folder need not exist.

    Every command asks this, so it reads git's files (see gitrepository-layout) and starts nothing.
    """
    real = Path(os.path.realpath(folder))
    for top in (real, *real.parents):
        if common := _common_folder(top / ".git"):
            yield Repository(top, common)


def _common_folder(own: Path) -> Path | None:
    with suppress(OSError, ValueError):
        if own.is_file():  # a linked work tree or a submodule
            own = own.parent / _line_of(own).removeprefix("gitdir: ")
        if (own / "commondir").is_file():
            own = own / _line_of(own / "commondir")
        if (own / "HEAD").exists():
            return Path(os.path.realpath(own))
    return None


def _line_of(path: Path) -> str:
    return os.fsdecode(path.read_bytes()).rstrip("\r\n")


def user_email() -> str:
    """Git's `user.email` in the current folder, or "" if there is none, or no git."""
    with suppress(GitError):
        return Repository(Path(), Path()).text("config", "--get", "user.email")
    return ""
