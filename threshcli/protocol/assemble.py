"""Convert given options, merge flags with a protocol file, and check that they fit together."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from threshcli import limits
from threshcli.errors import InputError, quoted, suggestion
from threshcli.protocol import values
from threshcli.protocol.baselines import baseline_of_rule, ranks_by_levels
from threshcli.protocol.checks import check
from threshcli.protocol.schema import (
    CUTOFF_OPTIONS,
    OPTIONS,
    Attachments,
    FileFormat,
    Procedure,
    Protocol,
    flag,
)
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
    if option.is_list:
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


def from_flags(flags: Mapping[str, Any]) -> dict[str, Any]:
    """From the command line's text, or from Python's values, which are read as that text."""
    options = {}
    for name, given in flags.items():
        if name not in OPTIONS:
            raise InputError(f"There is no option {quoted(name)}.", suggestion(name, OPTIONS))
        is_switch = not OPTIONS[name].metavar
        if given is None or (is_switch and given is False):
            continue
        texts = as_texts(given)
        if not texts and OPTIONS[name].repeatable:
            continue
        options[name] = convert(name, texts, flag(name))
    return options


def as_texts(given: Any) -> list[str]:
    if hasattr(given, "tolist"):  # NumPy's and pandas' own; a float32 is widened exactly
        given = given.tolist()
    if isinstance(given, os.PathLike):
        return [os.fspath(given)]
    if isinstance(given, Mapping):
        return [",".join(f"{name}={text}" for name, x in given.items() for text in as_texts(x))]
    if isinstance(given, Iterable) and not isinstance(given, str):
        return [text for item in given for text in as_texts(item)]
    return [str(given)]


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
    """From converted options. Raises InputError if they do not fit together."""
    own, levels = dict(options), options.get("levels", ())
    rule = options.get("baseline", "")
    if ranks_by_levels(rule, levels) and not _names_a_level(options):
        del own["levels"]  # they are the baseline's
    for name in own.keys() & set(CUTOFF_OPTIONS):
        with concerning(flag(name)):
            own[name] = _ranked(own[name], own.get("levels", ()))
    procedure, attachments = part(Procedure, own), part(Attachments, own)
    check(procedure, attachments)
    baseline = None
    if values.is_comparison(rule):
        with concerning("--baseline"):
            baseline = baseline_of_rule(rule, procedure, levels)
    return Protocol(
        procedure=procedure,
        attachments=attachments,
        format=part(FileFormat, own),
        given=frozenset(own),
        baseline=baseline,
    )


def _names_a_level(options: Mapping[str, Any]) -> bool:
    given = [options.get(name) for name in CUTOFF_OPTIONS]
    given += [x for cutoffs in given if isinstance(cutoffs, dict) for x in cutoffs.values()]
    return any(isinstance(cutoff, values.Word) for cutoff in given)


def _ranked(given: Any, levels: Sequence[str]) -> Any:
    if isinstance(given, dict):
        return {name: values.ranked(cutoff, levels) for name, cutoff in given.items()}
    if isinstance(given, float | values.Word):
        return values.ranked(given, levels)
    return given  # a constraint
