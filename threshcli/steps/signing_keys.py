"""`key show`, `key trust` and `key retire`."""

from pathlib import Path
from typing import NamedTuple

from threshcli.errors import InputError, listed, quoted
from threshcli.events import Retirement
from threshcli.ledger import signers, sshsig, trust
from threshcli.ledger.access import Access
from threshcli.ledger.keys import load_key
from threshcli.ledger.recording import Recorder, record_synced


class Holder(NamedTuple):
    ledger: str
    name: str  # as the ledger's allowed_signers has it


def show_key(key_path: Path | None) -> str:
    """The user's allowed_signers line. This makes their key if they have none."""
    return load_key(key_path).line


def trust_key(line: str, access: Access) -> Holder:
    """Let the key in a line of `key show`, or in the text of a .pub file, record in the ledger.

    Raises InputError if that is not one key, or the key was retired.
    """
    name, key = signers.parse_one(line)
    ledger = access.existing_ledger()
    with ledger.exclusive():
        if key not in ledger.enrolled():
            ledger.enrol(signers.line(name, key))
        # An unlisted key's events would stop the reading, and a retired key is always listed.
        elif any(entry.retires == key for entry in trust.retirements(ledger.read())):
            raise InputError("That key was retired, which is final.", "Its holder needs a new one.")
        return Holder(ledger.name, ledger.enrolled()[key])


def retire_key(line_or_name: str, access: Access) -> Holder:
    """Record that a key may sign nothing more. Its line stays, so that its past stays valid.

    A ledger that syncs fetches first, so that its past includes what other clones have pushed.
    Raises InputError if the ledger does not list just one such key, if that is the last one, or
    if the remote fails.
    """
    ledger = access.existing_ledger()

    def retire(recorder: Recorder) -> Holder:
        enrolled, history = ledger.enrolled(), recorder.history
        retired = {entry.retires for entry in trust.retirements(history)}
        key = _key_meant(line_or_name, enrolled, retired)
        if not enrolled.keys() - retired - {key}:
            raise InputError(
                "That is the ledger's last key, and without one nobody could record.",
                "First enrol another with `threshcli key trust`.",
            )
        if key not in retired:
            # What it signed on other branches came before, so those may still be merged.
            earlier = [entry.hash for entry in history if entry.journalled and entry.key == key]
            recorder.add(Retirement(recorder.origin(earlier), key, enrolled[key]))
        return Holder(ledger.name, enrolled[key])

    return record_synced(ledger, access.key, retire)


def _key_meant(text: str, enrolled: signers.Signers, retired: set[str]) -> str:
    if sshsig.ALGORITHM in text.split():
        given = signers.parse_one(text)[1]
        keys = [key for key in enrolled if key == given]
    else:
        keys = [key for key, name in enrolled.items() if name == text.strip()]
    keys = [key for key in keys if key not in retired] or keys[:1]
    if not keys:
        raise InputError(
            f"The ledger lists no key {quoted(text)}. It has {listed(enrolled.values())}.",
            "Give one of those names, or a line of its allowed_signers.",
        )
    if len(keys) > 1:
        raise InputError(
            f"{len(keys)} keys have the name {quoted(text)}.",
            "Give the key's whole line from allowed_signers, in single quotes.",
        )
    return keys[0]
