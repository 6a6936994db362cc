"""Events as YAML that every YAML reader, of version 1.1 or 1.2, takes the same way."""

from typing import Any

import msgspec
import yaml

from threshcli.errors import InputError, IntegrityError
from threshcli.events import FORMAT, Event

HEADING = b"# Signed by threshcli. Any edit makes this file invalid.\n"


def _is_brief(value: object) -> bool:
    return not isinstance(value, dict | list | tuple) and len(str(value)) <= 30


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, value: str) -> yaml.Node:
        return yaml.ScalarNode("tag:yaml.org,2002:str", value, style='"')

    def mapping(self, value: dict[str, Any]) -> yaml.Node:
        node = self.represent_dict(value)
        for key, _ in node.value:
            key.style = None if key.value.isidentifier() else '"'
        node.flow_style = len(value) <= 5 and all(map(_is_brief, value.values()))
        return node


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(dict, _Dumper.mapping)


def dump(event: Event) -> bytes:
    fields = {"format": FORMAT, **msgspec.to_builtins(event)}
    style: dict[str, Any] = {"default_flow_style": None, "allow_unicode": True, "width": 100}
    text: str = yaml.dump(fields, Dumper=_Dumper, sort_keys=False, **style)
    return HEADING + text.encode()


def load(document: bytes, name: str) -> Event:
    """Only for a document whose signature and signer have been checked."""
    try:
        fields = yaml.load(document, yaml.CSafeLoader)
        if not isinstance(fields, dict):
            raise ValueError("it is not a mapping")
        if (version := fields.pop("format", None)) in range(1, FORMAT + 1):
            event: Event = msgspec.convert(fields, Event)
            return event
    except (yaml.YAMLError, ValueError, msgspec.ValidationError) as error:
        problem = str(error).splitlines()[0]
        raise IntegrityError(
            f"{name} is signed, but threshcli did not write it so ({problem}).",
            "Restore it from version control.",
        ) from None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(f"{name} has format {version}.", "Upgrade threshcli to read it.")
    raise IntegrityError(f"{name} states no known format.", "Restore it from version control.")
