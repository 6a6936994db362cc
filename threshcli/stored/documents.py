"""Events as the text that is signed. Every format is read, and only the newest is written."""

from typing import Any

import msgspec

from threshcli.errors import InputError, IntegrityError
from threshcli.events import Event
from threshcli.stored import format2
from threshcli.stored.conversion import plain, to_stored, to_unsupported, to_working
from threshcli.stored.yaml_text import from_yaml, to_yaml

HEADING = b"# Signed by threshcli. Any edit makes this file invalid.\n"
RESTORE = "Restore it from version control."
# How many levels of a field get lines of their own. What is there for programs goes on few lines,
# so that a person can read a lock in one screen.
_DEPTHS = {"origin": 1, "overlaps": 0, "warnings": 1, "data": 2, "evidence": 2}


def dump(event: Event) -> bytes:
    """The text to sign."""
    kind, record = to_stored(event)
    fields = {"format": format2.FORMAT, "kind": kind, "needs": [], **plain(record)}
    return HEADING + to_yaml(fields, _DEPTHS)


def load(document: bytes, name: str) -> Event:
    """The event in a document whose signature has been checked. `name` is for messages.

    An event that needs what this release lacks is `Unsupported`. Raises IntegrityError if
    threshcli did not write the document, and InputError if even its envelope is of a later format.
    """
    try:
        fields = from_yaml(document)
        version = fields.pop("format", None)
        if version == format2.FORMAT:
            return _of_format_2(fields)
        if version == 1:
            from threshcli.stored.upgrade import of_format_1

            return of_format_1(fields)
    except (ValueError, LookupError, msgspec.ValidationError) as error:
        problem = str(error).splitlines()[0]
        raise IntegrityError(
            f"{name} is signed, but threshcli did not write it so ({problem}).", RESTORE
        ) from None
    if isinstance(version, int) and version > format2.FORMAT:
        raise InputError(f"{name} has format {version}.", "Upgrade threshcli to read it.")
    raise IntegrityError(f"{name} states no known format.", RESTORE)


def _of_format_2(fields: dict[str, Any]) -> Event:
    envelope = msgspec.convert(fields, format2.Envelope)
    lacking = [feature for feature in envelope.needs if feature not in format2.FEATURES]
    if lacking or envelope.kind not in format2.KINDS:
        return to_unsupported(envelope, lacking or [envelope.kind])
    return to_working(envelope.kind, msgspec.convert(fields, format2.KINDS[envelope.kind]))
