"""The journal: a copy of every event in git's own folder, where no checkout or clean reaches it.

It lies at `threshcli/PATH` in the repository's common folder, where PATH is the ledger's path in
the work tree. So all branches and work trees of a clone share it.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from threshcli import files
from threshcli.ledger import signers
from threshcli.ledger.event_files import EVENTS, Documents, EventFiles
from threshcli.ledger.git import Repository, repositories

_REMEDY = "Copy it from a branch or clone that has it, or delete it and run `threshcli sync`."


class Journal(NamedTuple):
    repository: Repository
    place: Path  # of the ledger, in the work tree

    @property
    def folder(self) -> Path:
        return self.repository.common / "threshcli" / self.place

    @property
    def events(self) -> EventFiles:
        return EventFiles(self.folder, _REMEDY)

    @property
    def signers_path(self) -> Path:
        """Whom the ledger last trusted, in case the whole of it is lost."""
        return self.folder / signers.FILE

    @property
    def is_vacated(self) -> bool:
        """Whether the work tree has no ledger at this place, as after a move."""
        return not (self.repository.top / self.place / EVENTS).exists()

    def add(self, documents: Documents, trusted: bytes) -> None:
        """Keep new events, with the text of the ledger's allowed_signers."""
        self.events.write(documents)
        self._keep_signers(trusted)

    def copy(self, hashes: Iterable[str], read: Callable[[str], bytes], trusted: bytes) -> None:
        """Keep events that reached the ledger through git."""
        for hash in hashes:
            self.events.write_copy(hash, read(hash))
        self._keep_signers(trusted)

    def _keep_signers(self, trusted: bytes) -> None:
        files.write(self.signers_path, trusted, sync=False)


def journals_of(root: Path, ledger_events: EventFiles) -> list[Journal]:
    """The journals that the ledger at `root` uses. Outside git it has none.

    A study that is moved would leave its looks behind. So the journal of a place that has no ledger
    is used too, if it shares an event with this one. These come first, and then its own.

    A tool that runs an experiment in a temporary repository, inside the real one's work tree, would
    take its looks away with it. So an enclosing repository's journal is used too, if its ledger at
    the same place shares an event with this one.
    """
    if not (found := list(repositories(root))):
        return []
    own, *enclosing = found
    place = Path(os.path.realpath(root)).relative_to(own.top)
    journals = {own.common: Journal(own, place)}
    for repository in enclosing:
        if repository.common not in journals:
            journal = Journal(repository, place)
            theirs = journal.events.hashes() | EventFiles(repository.top / place, "").hashes()
            if theirs & ledger_events.hashes():
                journals[repository.common] = journal
    vacated = (j for j in _all_in(own) if j.place != place and j.is_vacated)
    former = [j for j in vacated if j.events.hashes() & ledger_events.hashes()]
    return [*former, *journals.values()]


def _all_in(repository: Repository) -> Iterator[Journal]:
    top = Journal(repository, Path()).folder
    for folder, subfolders, _ in os.walk(top):
        if EVENTS in subfolders and os.path.exists(os.path.join(folder, signers.FILE)):
            subfolders.remove(EVENTS)
            yield Journal(repository, Path(folder).relative_to(top))
