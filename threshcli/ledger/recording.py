"""Adding events: hold the ledger, read it, sign, and write all of them or none."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from threshcli import __version__, limits
from threshcli.errors import InputError, IntegrityError
from threshcli.events import Event, Origin
from threshcli.ledger import signers, sshsig
from threshcli.ledger.history import Entry, entry_for
from threshcli.ledger.keys import Key, load_key
from threshcli.ledger.store import FOLDER, Ledger, hash_of
from threshcli.stored.yaml_text import dump


class Recorder:
    """Events added here are in `history` at once, and on disk when the recording ends."""

    def __init__(self, ledger: Ledger, key: Key) -> None:
        self.key, self.history = key, ledger.read()
        self.signed: list[tuple[Entry, bytes]] = []
        self.founding = not ledger.signers_path.exists() and not self.history
        enrolled = signers.parse(key.line) if self.founding else ledger.enrolled()
        if key.public not in enrolled:
            where = "" if ledger.name == FOLDER else f" --ledger {shlex.quote(ledger.name)}"
            raise IntegrityError(
                f"The ledger {ledger.name} does not trust your key, so nothing was recorded.",
                f"If you belong to this study, run: threshcli key trust '{key.line}'{where}",
            )
        # Or the same command would refuse its own event when run again.
        if ledger.given_signers and key.public not in ledger.trusted():
            raise ledger.untrusted("What you record", key.public)
        self.name = enrolled[key.public]

    def origin(self) -> Origin:
        in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
        return Origin(
            created=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            signer=self.name,
            version=__version__,
            parents=self.history.heads(),
            throwaway=in_ci and not self.key.given and not self.history,
        )

    def add(self, event: Event) -> Entry:
        document = sshsig.sign(dump(event), self.key.private)
        if len(document) > limits.LOCK_BYTES:
            raise InputError("The result is too large to record.", "Use fewer subgroups.")
        entry = entry_for(event, hash_of(document), self.key.public)
        self.history.add(entry)
        self.signed.append((entry, document))
        return entry


@contextmanager
def recording(ledger: Ledger, key_path: Path | None) -> Iterator[Recorder]:
    key = load_key(key_path)  # first, so that nobody waits on a passphrase prompt
    with ledger.exclusive():
        recorder = Recorder(ledger, key)
        yield recorder
        if recorder.signed:
            if recorder.founding:
                ledger.enrol(key.line)
            ledger.append(recorder.signed)
