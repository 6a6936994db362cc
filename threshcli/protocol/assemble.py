"""Convert given options, merge flags with a protocol file, and check that they fit together."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from threshcli import limits
from threshcli.errors import InputError, quoted
from threshcli.protocol.checks import check
from threshcli.protocol.schema import OPTIONS, Attachments, FileFormat, Procedure, Protocol, flag
from threshcli.stats.results import Record

Part = TypeVar("Part", bound=Record)


@contextmanager
def concerning(where: str) -> Iterator[None]:
    """Say which option a bad value belongs to."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error.cause}", error.remedy) from None


def convert(name: str, texts: Sequence[str], where: str) -> Any:
    option = OPTIONS[name]
    if name == "candidates":  # one value, which may be written as a list
        texts = [",".join(texts)]
    most = limits.CRITERIA if option.repeatable else 1
    if len(texts) > most:
        raise InputError(
            f"{where} has {len(texts)} values.",
            f"Give {most} at most." if most > 1 else "Give one.",
        )
    with concerning(where):
        converted = [option.convert(text) for text in texts or [""]]
    return tuple(dict.fromkeys(converted)) if option.repeatable else converted[0]


def from_flags(flags: Mapping[str, list[str] | str | bool | None]) -> dict[str, Any]:
    return {
        name: convert(name, given if isinstance(given, list) else [str(given)], flag(name))
        for name, given in flags.items()
        if given not in (None, False, [])
    }


def merged(from_file: Mapping[str, Any], flags: Mapping[str, Any]) -> dict[str, Any]:
    options = dict(from_file)
    for name, value in flags.items():
        if OPTIONS[name].repeatable:
            value = tuple(dict.fromkeys(options.get(name, ()) + value))
        elif options.get(name, value) != value:
            raise InputError(
                f"{flag(name)} is {quoted(value)}, but the protocol says {quoted(options[name])}.",
                "Flags may add to a protocol, not contradict it. Change one of them.",
            )
        options[name] = value
    return options


def part(kind: type[Part], options: Mapping[str, Any]) -> Part:
    return kind(**{name: options[name] for name in kind.__struct_fields__ if name in options})


def assemble(options: Mapping[str, Any]) -> Protocol:
    procedure, attachments = part(Procedure, options), part(Attachments, options)
    check(procedure, attachments)
    return Protocol(procedure, attachments, part(FileFormat, options))
