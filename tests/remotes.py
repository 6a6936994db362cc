"""Bare repositories on local paths, and clones of them."""

from studies import commit, git
from workspace import Workspace


def publish(work):
    """Commit the workspace and push it to a new bare repository, its `origin`."""
    commit(work)
    remote = work.home / "remote.git"
    git(
        work,
        f"clone -q --bare . '{remote}'",
        f"remote add origin '{remote}'",
        "push -qu origin main",
    )
    return remote


def start_syncing(work):
    remote = publish(work)
    work.run("sync")
    commit(work)
    git(work, "push -q")
    return remote


def checkout(work, remote, name, *options):
    """Another clone, whose user has the same home and so the same key."""
    other = Workspace(work.home.parent / name)
    other.home, other.env = work.home, dict(work.env)
    git(other, f"clone -q {' '.join(options)} '{remote.as_uri()}' .")
    return other


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path
