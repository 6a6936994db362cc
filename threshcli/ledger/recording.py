"""Adding events: hold the ledger, read it, sign, and write all of them or none.

`recording` stays on this machine. `record_synced` is for an event that must know of all that the
remote has, and `record_look` is that for a look at test data.
"""

import os
import shlex
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from threshcli import __version__, limits, progress
from threshcli.errors import InputError, IntegrityError
from threshcli.events import Event, Origin, Reach
from threshcli.ledger import signers, sshsig, trust
from threshcli.ledger.entry import Entry, entry_for
from threshcli.ledger.event_files import hash_of
from threshcli.ledger.keys import Key, load_key
from threshcli.ledger.remote import Remote, connect, unpushed
from threshcli.ledger.store import FOLDER, Ledger
from threshcli.stored.documents import dump

Result = TypeVar("Result")


class Recorder:
    """Events added here are in `history` at once, and on disk when the recording ends.

    Making one raises IntegrityError unless the ledger trusts the key.
    """

    def __init__(self, ledger: Ledger, key: Key, fetched: bool = False) -> None:
        self.ledger, self.key, self.history = ledger, key, ledger.read()
        self.entries: list[Entry] = []
        self.documents: dict[str, bytes] = {}
        self.reach: Reach = "clone" if ledger.journals else "ledger"
        if fetched:
            self.reach = "remote"
        is_new = not ledger.signers_path.exists() and not self.history.heads()
        self._founder = key.line if is_new else None
        enrolled = signers.parse(self._founder) if self._founder else ledger.enrolled()
        self._check_key(enrolled)
        self.name = enrolled[key.public]

    def origin(self, counted: Iterable[str] | None = None) -> Origin:
        """For the next event. `counted` are journalled events that it declares it knew of.

        By default they are all that read data, but for those that the branch has declared already.
        """
        if counted is None:
            looks = {entry.hash for entry in self.history if entry.journalled and entry.data}
            counted = looks.difference(*(entry.origin.counted for entry in self.history.branch))
        heads = self.history.heads()
        return Origin(
            created=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            signer=self.name,
            version=__version__,
            parents=heads,
            counted=tuple(sorted(counted)),
            reach=self.reach,
            throwaway=_in_ci() and not self.key.given and not heads,
        )

    def add(self, event: Event) -> Entry:
        """Sign the event. Raises InputError if it is too large."""
        document = sshsig.sign(dump(event), self.key.private)
        if len(document) > limits.LOCK_BYTES:
            raise InputError("The result is too large to record.", "Use fewer subgroups.")
        entry = entry_for(event, hash_of(document), self.key.public)
        self.history.add(entry)
        self.entries.append(entry)
        self.documents[entry.hash] = document
        return entry

    def save(self) -> None:
        """Write the events that were added, and start the ledger if it is new."""
        if not self.entries:
            return
        if self._founder:
            self.ledger.enrol(self._founder)
            progress.notify(f"Started a new ledger at {os.path.abspath(self.ledger.root)}.")
        self.ledger.cache.trim(self.history)
        self.ledger.append(self.entries, self.documents)

    def _check_key(self, enrolled: signers.Signers) -> None:
        ledger, key = self.ledger, self.key
        if key.public not in enrolled:
            where = "" if ledger.name == FOLDER else f" --ledger {shlex.quote(ledger.name)}"
            raise IntegrityError(
                f"The ledger {ledger.name} does not trust your key, so nothing was recorded.",
                f"If you belong to this study, run: threshcli key trust '{key.line}'{where}",
            )
        # Or the same command would refuse its own event when run again.
        if ledger.given_signers and key.public not in ledger.trusted():
            raise ledger.untrusted("What you record", key.public)
        for retirement in trust.retirements(self.history):
            if retirement.retires == key.public:
                raise IntegrityError(
                    f"Your key was retired on {retirement.origin.created}, by "
                    f"{retirement.origin.signer}, so nothing was recorded.",
                    "Give another key with --key, and enrol it with `threshcli key trust`.",
                )


@contextmanager
def recording(ledger: Ledger, key_path: Path | None) -> Iterator[Recorder]:
    """Record what the block adds, if it ends well. This needs no network."""
    key = load_key(key_path)  # first, so that nobody waits on a passphrase prompt
    with ledger.exclusive():
        recorder = Recorder(ledger, key)
        yield recorder
        recorder.save()


def record_synced(
    ledger: Ledger, key_path: Path | None, work: Callable[[Recorder], Result]
) -> Result:
    """Run `work`, which may add events, and return what it returns.

    If the ledger syncs, `work` sees the remote's events, and runs again whenever another push comes
    first. Nothing is kept here until the remote has it, so nothing else could be replayed.

    Raises InputError if the remote fails.
    """
    key = load_key(key_path)
    with ledger.exclusive():
        if (name := ledger.remote_name()) is None:
            recorder = Recorder(ledger, key)
            result = work(recorder)
        else:
            recorder, result = _push(ledger, key, connect(ledger, name), work)
        recorder.save()
    return result


def record_look(
    ledger: Ledger, key_path: Path | None, work: Callable[[Recorder], Result]
) -> Result:
    """As `record_synced`. Also raises InputError if the look would be lost with a CI job."""

    def lasting(recorder: Recorder) -> Result:
        # A throwaway ledger makes no claim, so it has nothing to lose.
        if _in_ci() and recorder.reach == "clone" and not recorder.history.throwaway:
            raise InputError(
                f"The ledger {ledger.name} does not sync, so a look taken in this CI job would be "
                "lost with the job, and the next would pass for the first.",
                "Run `threshcli sync` once and commit the ledger. Or take the look on your own "
                "machine, commit it, and replay it here with --frozen.",
            )
        return work(recorder)

    return record_synced(ledger, key_path, lasting)


def _push(
    ledger: Ledger, key: Key, remote: Remote, work: Callable[[Recorder], Result]
) -> tuple[Recorder, Result]:
    remote.fetch()
    while True:  # each round that fails has seen another clone succeed
        recorder = Recorder(ledger, key, fetched=True)
        earlier = unpushed(ledger, recorder.history, remote)
        result = work(recorder)
        if not recorder.documents or remote.push(earlier | recorder.documents, recorder.name):
            return recorder, result


def _in_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")
