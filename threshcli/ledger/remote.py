"""The journal's branch on a git remote.

Only git's plumbing is used, so the index, the work tree and the user's branches stay as they are.
The branch holds each event at the path that it has in the work tree, and serves all of a
repository's ledgers.
"""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from threshcli import limits
from threshcli.errors import InputError, listed, quoted
from threshcli.ledger.event_files import EVENTS, SUFFIX, Documents, hash_of
from threshcli.ledger.git import GitError
from threshcli.ledger.history import History
from threshcli.ledger.journal import Journal
from threshcli.ledger.signers import plain_name
from threshcli.ledger.store import Ledger

BRANCH = "threshcli-journal"
_HEAD = f"refs/heads/{BRANCH}"
Listing = list[tuple[str, str]]  # the hash of each event, and git's name for its file


class Remote:
    """One ledger's events on one remote, as they were at the last `fetch`.

    Use it only while holding the ledger. Every method raises InputError if git fails.
    """

    def __init__(self, journal: Journal, name: str) -> None:
        self.name, self._journal, self._git = name, journal, journal.repository
        self._folder = (journal.place / EVENTS).as_posix()
        # A ref for each ledger, since two of them may fetch at once.
        self._ref = f"refs/threshcli/{hash_of(os.fsencode(self._folder))[:16]}"
        self._tip: str | None = None  # None until the branch is there
        self.held: set[str] = set()  # the hashes of its events
        # The name comes from a committed file, so git must never take it for an option or a URL.
        with self._explained("use"):
            known = self._git.text("remote").splitlines()
        if name not in known:
            others = f" It has {listed(known)}." if known else ""
            raise InputError(
                f"This clone has no git remote called {quoted(name)}.{others}",
                "Add it with `git remote add`, or name another with `threshcli sync REMOTE`.",
            )

    def has_branch(self) -> bool:
        with self._explained("reach"):
            return _HEAD in self._git.text("ls-remote", "--", self.name, _HEAD).split()

    def fetch(self) -> None:
        """Bring the remote's events into the journal."""
        alone = ["--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--refmap="]
        with self._explained(f"fetch the branch {BRANCH} from"):
            wanted = f"+{_HEAD}:{self._ref}"
            self._git.run("fetch", "--quiet", "--no-filter", *alone, "--", self.name, wanted)
            self._tip = self._git.text("rev-parse", "--verify", self._ref)
            listings, kept = self._listings(self._tip), self._journal.events.hashes()
            own = listings.pop(self._journal, [])
            listing = list(own)
            for journal, events in listings.items():  # of the places that it was moved from
                if journal.is_vacated and any(hash in kept for hash, _ in events):
                    listing += events
            new = self._read([(hash, blob) for hash, blob in listing if hash not in kept])
        for hash, document in new.items():
            self._journal.events.write_copy(hash, document)
        self.held = {hash for hash, _ in own if hash in kept or hash in new}

    def push(self, documents: Documents, signer: str) -> bool:
        """Add events in one commit on the tip that was fetched.

        False if another push came first. Its events are then in the journal, and these are not on
        the remote.
        """
        base = self._tip
        with self._explained("push to"):
            commit = self._commit(documents, signer)
            # A pre-push hook is for the user's own branches, and may itself run threshcli.
            alone = ["--no-verify", "--no-follow-tags", "--recurse-submodules=no"]
            try:
                self._git.run("push", "--quiet", *alone, "--", self.name, f"{commit}:{_HEAD}")
            except GitError:
                if self.has_branch():
                    self.fetch()
                if self._tip == base:
                    raise
                # The remote may have taken the commit, and only its answer been lost.
                return documents.keys() <= self.held
        self._tip = commit
        self.held |= documents.keys()
        return True

    def _listings(self, tip: str) -> dict[Journal, Listing]:
        """The events that the branch ever held, for each ledger.

        A protected branch still takes a commit that deletes a file, and that must hide no look.
        """
        changes = self._git.run(
            *("diff-tree", "--stdin", "-r", "-m", "-z", "--root", "--no-commit-id"),
            "--diff-filter=AM",
            given=self._git.run("rev-list", tip),
        ).split(b"\0")
        found: dict[str, Listing] = defaultdict(list)
        for change, path in zip(changes[0::2], changes[1::2], strict=False):
            mode, blob = change.split()[1::2]
            folder, _, name = os.fsdecode(path).rpartition("/")
            if mode == b"100644":
                found[folder].append((name.removesuffix(SUFFIX), blob.decode()))
        return {
            Journal(self._git, Path(folder).parent): listing
            for folder, listing in found.items()
            if Path(folder).name == EVENTS
        }

    def _read(self, listing: Listing) -> dict[str, bytes]:
        """Leaves out any file that is not named by its hash."""
        if not listing:
            return {}
        names = "".join(f"{blob}\n" for _, blob in listing)
        answers = BytesIO(self._git.run("cat-file", "--batch", given=names.encode()))
        documents = {}
        for hash, _ in listing:
            size = int(answers.readline().split()[-1])
            document = answers.read(size + 1)[:-1]
            if size <= limits.LOCK_BYTES and hash_of(document) == hash:
                documents[hash] = document
        return documents

    def _commit(self, documents: Documents, signer: str) -> str:
        """No ref is left pointing to the commit, so a look that is not pushed is not kept."""
        draft = f"{self._ref}-draft"
        lines = [
            f"commit {draft}\nmark :1\ncommitter threshcli <{plain_name(signer)}> now".encode(),
            _data(b"Record events\n"),
        ]
        if self._tip:
            lines.append(f"from {self._tip}".encode())
        path = "".join(f"\\{byte:03o}" for byte in os.fsencode(self._folder))
        for hash, document in documents.items():
            lines += [f'M 100644 inline "{path}/{hash}{SUFFIX}"'.encode(), _data(document)]
        lines += [b"", b"get-mark :1", f"reset {draft}".encode(), b""]
        return self._git.text(
            "fast-import", "--quiet", "--date-format=now", given=b"\n".join(lines)
        )

    @contextmanager
    def _explained(self, action: str) -> Iterator[None]:
        try:
            yield
        except GitError as error:
            raise InputError(
                f"Cannot {action} the git remote {quoted(self.name)}: {error.cause}.",
                f"Check that you can fetch and push its branch {BRANCH}, which `threshcli sync` "
                "starts. Then run this again.",
            ) from None


def connect(ledger: Ledger, name: str) -> Remote:
    """A temporary repository has no remotes of its own, so the outermost journal is the one."""
    if not ledger.journals:
        raise InputError(
            f"The ledger {ledger.name} is not in a git work tree, so it cannot sync with "
            f"{quoted(name)}.",
            "Run this in a clone of the study's repository.",
        )
    return Remote(ledger.journals[-1], name)


def unpushed(ledger: Ledger, history: History, remote: Remote) -> dict[str, bytes]:
    return {e.hash: ledger.document(e.hash) for e in history if e.hash not in remote.held}


def _data(content: bytes) -> bytes:
    return b"data %d\n%b" % (len(content), content)
