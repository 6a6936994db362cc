"""Protocol files: YAML read as plain text, so that `no` is a label and `1e-05` a number."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from threshcli import files, limits
from threshcli.errors import InputError, quoted, suggestion
from threshcli.protocol.assemble import convert
from threshcli.protocol.schema import CUTOFF_OPTIONS, OPTIONS
from threshcli.protocol.values import is_comparison

_FRAMING = (yaml.StreamStartEvent, yaml.DocumentStartEvent, yaml.DocumentEndEvent)
_SHAPE = "A protocol is one list of `option: value` lines, such as `maximize: youden`."


def read_protocol(path: Path) -> dict[str, Any]:
    content = files.read_limited(path, limits.PROTOCOL_BYTES)
    if content is None:
        raise InputError(f"{path} is over {limits.PROTOCOL_BYTES:,} bytes.", _SHAPE)
    options = parse_protocol(content, str(path))
    # A protocol's paths are relative to the protocol, so that it works from any folder.
    for name, value in options.items():
        if not OPTIONS[name].is_path or (name == "baseline" and is_comparison(value)):
            continue
        if OPTIONS[name].repeatable:
            options[name] = tuple(str(path.parent / given) for given in value)
        else:
            options[name] = str(path.parent / value)
    return options


def parse_protocol(content: bytes, source: str) -> dict[str, Any]:
    """The converted options. Raises InputError, which names `source` and the line."""
    options: dict[str, Any] = {}
    try:
        for key, texts, line in _entries(content, source):
            where = f"{source}, line {line}"
            if key not in OPTIONS:
                raise InputError(
                    f"{where}: there is no option {quoted(key)}.",
                    suggestion(key, OPTIONS) + "`threshcli lock --help` lists them; write - as _.",
                )
            if key in options:
                raise InputError(f"{where}: {key} is given twice.", "Keep one, or make a list.")
            options[key] = convert(key, texts, f"{where}, {key}")
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(
            f"{source}, line {line}: this is not valid YAML ({error.problem}).",
            "Indent with spaces, and put quotes round a value that starts with > or holds a colon.",
        ) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError(f"{source} is not UTF-8 text.", "Save it as UTF-8.") from None
    return options


def _entries(content: bytes, source: str) -> Iterator[tuple[str, list[str], int]]:
    """Each key with its values and its line. Working on events leaves no room for nesting."""
    # Text pasted from a web page has no-break spaces, which YAML takes for letters.
    parsed = yaml.parse(content.replace("\u00a0".encode(), b" "), yaml.CBaseLoader)
    events = (event for event in parsed if not isinstance(event, _FRAMING))

    def misplaced(event: Any) -> InputError:
        found = "an alias" if isinstance(event, yaml.AliasEvent) else "this shape"
        return InputError(f"{source}, line {_line(event)}: a protocol cannot hold {found}.", _SHAPE)

    def scalar(event: Any) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            raise misplaced(event)
        return "" if not event.style and event.value in ("~", "null") else str(event.value)

    if isinstance(first := next(events), yaml.StreamEndEvent):
        raise InputError(f"{source} is empty.", _SHAPE)
    if not isinstance(first, yaml.MappingStartEvent):
        raise misplaced(first)
    while not isinstance(key := next(events), yaml.MappingEndEvent):
        name, texts = scalar(key), []
        if isinstance(value := next(events), yaml.SequenceStartEvent):
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                texts.append(scalar(item))
        elif isinstance(value, yaml.MappingStartEvent) and name in CUTOFF_OPTIONS:
            while not isinstance(item := next(events), yaml.MappingEndEvent):
                texts.append(f"{scalar(item)}={scalar(next(events))}")
            texts = [",".join(texts)]
        else:
            texts.append(scalar(value))
        yield name, texts, _line(key)
    for extra in events:
        if not isinstance(extra, yaml.StreamEndEvent) and scalar(extra):
            raise misplaced(extra)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
